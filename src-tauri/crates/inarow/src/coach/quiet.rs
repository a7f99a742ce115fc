//! What a move does when it neither forces a win nor stops one.

use super::{
    Makes, Ply, Theme,
    stones::{Stones, is_unbroken},
    wins::Wins,
};
use crate::{
    Board, Idea,
    position::{Pattern, Position},
};

/// Until there are this many stones, a quiet move belongs to the start of the game.
pub(super) const OPENING_STONES: usize = 6;

/// With the idea and the stones. `None` if the move cannot be played.
pub(super) fn quiet_theme(
    board: &Board,
    position: &Position,
    wins: &mut Wins,
    ply: Ply,
) -> Option<(Theme, Idea, Vec<usize>)> {
    let (shape, stones, side, cell) = (board.shape(), Stones::of(board), board.to_move(), ply.cell);
    let own = |least| stones.making(side, cell, position.patterns(position.mover(), cell), least);
    let their_patterns = position.patterns(position.waiter(), cell);
    let theirs = |least| stones.making(side.other(), cell, their_patterns, least);
    if shape.is_small() {
        let lines =
            position.patterns(position.mover(), cell).into_iter().filter(|&line| line > Pattern::Dead);
        let spoilt = stones.strongest(side.other(), cell, their_patterns);
        return Some(match lines.count() {
            _ if ply.makes < Makes::Block => (Theme::Threaten, Idea::Win, ply.stones),
            2.. => (Theme::ManyLines, Idea::Fork, own(Pattern::One)),
            _ if !spoilt.is_empty() => (Theme::SpoilLine, Idea::Block, spoilt),
            _ => (Theme::NoLines, Idea::Block, Vec::new()),
        });
    }
    match ply.makes {
        Makes::Block | Makes::Quiet => {}
        Makes::Three | Makes::DoubleThree => {
            let is_broken =
                ply.makes == Makes::Three && !is_unbroken(shape, &[&ply.stones[..], &[cell]].concat());
            return Some((
                Theme::MakeThree,
                if is_broken { Idea::BrokenThree } else { Idea::OpenThree },
                ply.stones,
            ));
        }
        _ => return Some((Theme::MakeFour, Idea::Four, own(Pattern::Four))),
    }
    let is_opening = board.stone_count() < OPENING_STONES;
    let early = |idea| if is_opening { Idea::SoundStart } else { idea };
    let threat = wins.threat(&board.after(shape.point(cell)?).ok()?).filter(|_| !is_opening);
    let choices = [
        (Theme::SpoilThree, Idea::Four, theirs(Pattern::Four)),
        (Theme::SpoilTwo, early(Idea::OpenThree), theirs(Pattern::OpenThree)),
        (Theme::MakeTwo, early(Idea::OpenThree), own(Pattern::OpenTwo)),
        (Theme::StayClose, Idea::SoundStart, stones.nearest(cell)),
    ];
    let prepared = threat.map(|threat| {
        let used = threat.stones.into_iter().filter(|&stone| stone != cell);
        (Theme::Prepare, threat.idea, used.collect::<Vec<_>>())
    });
    let choice = prepared.into_iter().chain(choices).find(|(.., cells)| !cells.is_empty());
    Some(choice.unwrap_or((Theme::Centre, Idea::SoundStart, Vec::new())))
}
