//! Positions as text: Black's stones, White's, and the side to move, as in `h8 i9 / g7 / white`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{
    BadMove, BadMoveCause, narrowed, point, quoted,
    words::{Word, main_line, pattern, without_heading},
};
use crate::{Board, Shape, Side};

static TO_MOVE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^\s*(?:(?<black>black|b|黑[棋方子]?)|white|w|白[棋方子]?)(?: to (?:move|play)|先行?|走|下)?[\s.]*$",
    )
});

impl Board {
    /// Reads a position or a list of moves. In a position, an error's number counts the stones.
    pub fn from_text(shape: Shape, text: &str) -> Result<Self, BadMove> {
        let narrow = narrowed(text)?;
        let parts = Vec::from_iter(without_heading(narrow.trim_end()).split('/'));
        if let [black, white, side] = parts[..]
            && let Some(side) = TO_MOVE.captures(side)
        {
            let to_move = if side.name("black").is_some() { Side::First } else { Side::Second };
            return position(shape, [black, white], to_move);
        }
        Self::from_move_list(shape, text)
    }

    pub fn position_text(&self) -> String {
        let [black, white] = [Side::First, Side::Second].map(|side| self.shape().names(self.stones(side)));
        let to_move = if self.to_move() == Side::First { "black" } else { "white" };
        let parts = [black.as_str(), "/", &white, "/", to_move];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ")
    }
}

fn position(shape: Shape, texts: [&str; 2], to_move: Side) -> Result<Board, BadMove> {
    let mut stones = [Vec::new(), Vec::new()];
    for (side, text) in texts.into_iter().enumerate() {
        // A dash may stand for no stones.
        for word in main_line(text.trim().trim_start_matches(['-', '–', '—'])) {
            let number = stones[0].len() + stones[1].len() + 1;
            let refuse = |word, cause| BadMove { number, word: quoted(word), cause };
            match word {
                Word::Cell(word) => match point(shape, word).map_err(|cause| refuse(word, cause))? {
                    point if stones.iter().any(|held| held.contains(&point)) => {
                        return Err(refuse(word, BadMoveCause::Taken));
                    }
                    point => stones[side].push(point),
                },
                Word::Colour { is_black } if is_black == (side == 0) => {}
                Word::Colour { .. } | Word::Result => return Err(refuse(text.trim(), BadMoveCause::Colours)),
                Word::Number(word) | Word::Unreadable(word) => {
                    return Err(refuse(word, BadMoveCause::Unreadable));
                }
            }
        }
    }
    Board::set_up(shape, &stones[0], &stones[1], to_move).map_err(|error| BadMove {
        number: 1,
        word: quoted(texts[0]),
        cause: error.into(),
    })
}
