//! Replays of 2048verse (.vrs): a header such as `4x4-1_`, then three characters for each new tile.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Direction, NewTile, Record};

/// More than the longest game on 4×4, of about 131,000 moves.
pub const MOST_REPLAY_MOVES: usize = 150_000;
const MOST_MEGABYTES: usize = 2;
pub const MOST_REPLAY_BYTES: usize = MOST_MEGABYTES << 20;
const OPENING_TILES: usize = 2;
const SLIDES: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// Why a replay cannot be read. A `number` is that of a move, from 1, or 0 for the opening tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "cause", rename_all = "snake_case")]
#[ts(rename = "Twenty48ReplayError")]
pub enum ReplayError {
    #[error("it is not a 2048verse replay, which starts like 4x4-1_")]
    Foreign,
    #[error("it is a REPLAY_v1RPL file, and only 2048verse replays can be read")]
    OtherSite,
    #[error("it holds several 2048verse replays: give one")]
    Several,
    #[error("it is a 2048verse replay on {size}, and the boards here are 3x3, 4x4 and 5x5")]
    Size { size: String },
    #[error("a 2048verse replay is at most {megabytes} MB")]
    TooLarge { megabytes: usize },
    #[error("a 2048verse replay is at most {limit} moves long")]
    TooLong { limit: usize },
    #[error("{}: it is cut short", Place(*number))]
    CutShort { number: usize },
    #[error("{}: {word:?} is not one of its characters. It must be saved as UTF-8", Place(*number))]
    Character { number: usize, word: String },
    #[error("{}: that slide moves nothing", Place(*number))]
    Slide { number: usize },
    #[error("{}: the new tile cannot be placed", Place(*number))]
    Tile { number: usize },
}

impl ReplayError {
    pub const TOO_LARGE: Self = Self::TooLarge { megabytes: MOST_MEGABYTES };
}

struct Place(usize);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => write!(f, "2048verse replay, opening tiles"),
            number => write!(f, "2048verse replay, move {number}"),
        }
    }
}

/// The moves' times are not kept.
pub fn read_replay(bytes: &[u8]) -> Result<Record, ReplayError> {
    if bytes.len() > MOST_REPLAY_BYTES {
        return Err(ReplayError::TOO_LARGE);
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let foreign = if text.contains("REPLAY_v1RPL") { ReplayError::OtherSite } else { ReplayError::Foreign };
    let (size, body) = header(&text).ok_or(foreign)?;
    if header(body).is_some() {
        return Err(ReplayError::Several);
    }
    let side = size.split_once(['x', 'X']).filter(|(width, height)| width == height);
    let board = side.and_then(|(side, _)| Board::empty(side.parse().ok()?).ok());
    let mut board = board.ok_or_else(|| ReplayError::Size { size: size.to_owned() })?;

    // A mail program may have wrapped the text, and a spreadsheet quoted it. Nothing else is normalised,
    // since case matters, and `¾` is one digit.
    let characters = body.trim_end().trim_end_matches(['"', ',', ';']).chars().filter(|c| !c.is_whitespace());
    let characters = Vec::from_iter(characters);
    if characters.len() > 3 * (OPENING_TILES + MOST_REPLAY_MOVES) {
        return Err(ReplayError::TooLong { limit: MOST_REPLAY_MOVES });
    }
    let mut moves = Vec::new();
    for (count, digits) in (1_usize..).zip(characters.chunks(3)) {
        let number = count.saturating_sub(OPENING_TILES);
        let bits = digits.iter().try_fold(0, |bits, &character| {
            let refuse = || ReplayError::Character { number, word: character.to_string() };
            Ok(bits << 7 | digit(character).ok_or_else(refuse)?)
        })?;
        if digits.len() < 3 {
            return Err(ReplayError::CutShort { number });
        }
        if number > 0 {
            let direction = SLIDES[bits & 3];
            moves.push((board, direction));
            board = Some(board.slid(direction).0)
                .filter(|&slid| slid != board)
                .ok_or(ReplayError::Slide { number })?;
        }
        let tile = new_tile(bits, board.side());
        board = tile.and_then(|tile| board.with_tile(tile)).ok_or(ReplayError::Tile { number })?;
    }
    if characters.len() < 3 * OPENING_TILES {
        return Err(ReplayError::CutShort { number: 0 });
    }
    Ok(Record::new(moves, board))
}

/// The size, and what follows the header. No digit is `-` or `_`, so a title above is passed over.
fn header(text: &str) -> Option<(&str, &str)> {
    const LONGEST_MODE: usize = 16;
    text.match_indices('-').find_map(|(at, _)| {
        let size = text.get(at.checked_sub(3)?..at)?;
        let is_size = matches!(size.as_bytes(), [b'0'..=b'9', b'x' | b'X', b'0'..=b'9']);
        let rest = &text[at + 1..];
        let mode = rest.bytes().take(LONGEST_MODE).take_while(u8::is_ascii_alphanumeric).count();
        Some((size, rest[mode..].strip_prefix('_').filter(|_| is_size)?))
    })
}

fn digit(character: char) -> Option<usize> {
    let from = |first: char| character as usize - first as usize;
    Some(match character {
        '0'..='9' => from('0'),
        'a'..='z' => 10 + from('a'),
        'A'..='Z' => 36 + from('A'),
        'À'..='ÿ' => 62 + from('À'),
        '¤' => 126,
        '¾' => 127,
        _ => return None,
    })
}

fn new_tile(bits: usize, side: usize) -> Option<NewTile> {
    let (kind, column, row) = (bits >> 2 & 3, bits >> 4 & 7, bits >> 7 & 7);
    (kind < 2 && column < side && row < side)
        .then(|| NewTile { cell: (row * side + column) as u8, is_four: kind == 1 })
}
