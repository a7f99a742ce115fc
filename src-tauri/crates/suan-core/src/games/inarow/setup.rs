//! The ways that a game in a row can begin.

use inarow::{Board, Opponent, Point, Shape, Side, Strength};
use rand::Rng;

use super::board::{Record, Size};
use super::clock::TimeControl;
use crate::play::*;

const FIVE_TRACK: &str = "row.five";
const RENJU_TRACK: &str = "row.renju";
/// The level above this one opens only when this one is beaten.
pub(super) const STRONG: u8 = Strength::STRONG.level();
/// The small boards with tables, and whether perfect play draws on them.
pub(super) const RANKED_SIZES: [(Size, bool); 3] =
    [(Size::plain(3, 3, 3), true), (Size::plain(4, 4, 4), true), (Size::plain(6, 5, 4), false)];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Rival {
    Small(Opponent),
    Strength(u8),
}

impl Rival {
    /// Boards too large to solve get a level of five in a row instead.
    fn on(shape: Shape, opponent: Opponent) -> Self {
        match opponent {
            _ if shape.is_solvable() => Self::Small(opponent),
            Opponent::Easy => Self::Strength(1),
            Opponent::Normal => Self::Strength(3),
            Opponent::Perfect => Self::Strength(STRONG),
        }
    }

    pub fn choose(self, board: &Board, chance: &mut impl Rng, cancelled: &AtomicBool) -> Option<Point> {
        match self {
            Self::Small(opponent) => opponent.choose(board, chance),
            Self::Strength(level) => Strength::new(level)?.choose(board, chance, cancelled),
        }
    }
}

/// What a game plays for.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Stakes {
    pub table: String,
    pub level: u32,
    /// Holding this opponent to a draw reaches its level.
    pub draw_is_enough: bool,
    /// Nobody can win, so a streak is one of draws.
    pub is_unbeatable: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// `None` for two people.
    pub rival: Option<Rival>,
    pub person: Side,
    /// The side drawn as purple squares. Outside a study, that is the person's.
    pub squares: Side,
    pub stakes: Option<Stakes>,
}

pub(crate) trait Setup: Settings {
    const ID: &'static str;
    /// Each opponent is opened by beating the one before.
    const IS_LADDER: bool = false;

    fn opening(&self) -> Result<(Board, Terms)>;

    fn clock(&self) -> Option<TimeControl> {
        None
    }

    /// The person's side is then only a seat: the first side opens, and the colours are chosen later.
    fn is_swap2(&self) -> bool {
        false
    }

    /// Where the strongest opponent beaten on this board is kept.
    fn track(size: Size) -> Option<String> {
        let is_ranked = RANKED_SIZES.iter().any(|(ranked, _)| *ranked == size);
        is_ranked.then(|| format!("row.{}x{}", size.width, size.height))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct TicTacToe {
    pub opponent: Option<Opponent>,
    pub squares: Side,
}

impl Default for TicTacToe {
    fn default() -> Self {
        Self { opponent: Some(Opponent::Easy), squares: Side::First }
    }
}

impl Setup for TicTacToe {
    const ID: &'static str = "row";

    fn opening(&self) -> Result<(Board, Terms)> {
        let Self { opponent, squares } = *self;
        AnyBoard { size: Size::plain(3, 3, 3), opponent, squares, clock: None }.opening()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct AnyBoard {
    pub size: Size,
    pub opponent: Option<Opponent>,
    pub squares: Side,
    pub clock: Option<TimeControl>,
}

impl Default for AnyBoard {
    fn default() -> Self {
        Self { size: Size::plain(4, 4, 4), opponent: Some(Opponent::Easy), squares: Side::First, clock: None }
    }
}

impl Setup for AnyBoard {
    const ID: &'static str = "boardrow";

    fn clock(&self) -> Option<TimeControl> {
        self.clock
    }

    fn opening(&self) -> Result<(Board, Terms)> {
        let shape = self.size.shape()?;
        let ranked = RANKED_SIZES.iter().find(|(size, _)| *size == self.size);
        let stakes = ranked.zip(self.opponent).and_then(|(&(size, is_drawn), opponent)| {
            let (name, level) = match opponent {
                Opponent::Easy => ("easy", 1),
                Opponent::Normal => ("normal", 2),
                Opponent::Perfect => ("perfect", 3),
            };
            let table = format!("{}.{name}", Self::track(size)?);
            let is_unbeatable = is_drawn && opponent == Opponent::Perfect;
            Some(Stakes { table, level, draw_is_enough: true, is_unbeatable })
        });
        let rival = self.opponent.map(|opponent| Rival::on(shape, opponent));
        Ok((Board::new(shape), Terms { rival, person: self.squares, squares: self.squares, stakes }))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct Five {
    /// From 1 to 7, or `None` for two people.
    pub strength: Option<u8>,
    pub exact: bool,
    /// It takes the place of `exact`.
    pub renju: bool,
    pub swap2: bool,
    pub squares: Side,
    pub clock: Option<TimeControl>,
}

impl Default for Five {
    fn default() -> Self {
        Self {
            strength: Some(1),
            exact: false,
            renju: false,
            swap2: false,
            squares: Side::First,
            clock: None,
        }
    }
}

impl Setup for Five {
    const ID: &'static str = "fiverow";
    const IS_LADDER: bool = true;

    fn track(size: Size) -> Option<String> {
        Some(if size.renju { RENJU_TRACK } else { FIVE_TRACK }.into())
    }

    fn clock(&self) -> Option<TimeControl> {
        self.clock
    }

    fn is_swap2(&self) -> bool {
        self.swap2
    }

    fn opening(&self) -> Result<(Board, Terms)> {
        if self.strength.is_some_and(|level| Strength::new(level).is_none()) {
            return Err(Error::BadSettings);
        }
        let rule = match self {
            Self { renju: true, .. } => "renju",
            Self { exact: true, .. } => "exact",
            _ => "free",
        };
        // Neither Swap2 nor a clock makes a win easier, so they play for the same table.
        let stakes = self.strength.map(|level| Stakes {
            table: format!("{FIVE_TRACK}.{rule}.{level}"),
            level: level.into(),
            draw_is_enough: false,
            is_unbeatable: false,
        });
        let board = Board::new(Size { exact: self.exact, renju: self.renju, ..Size::FIVE }.shape()?);
        let rival = self.strength.map(Rival::Strength);
        Ok((board, Terms { rival, person: self.squares, squares: self.squares, stakes }))
    }
}

/// A position from a review, played on against a strong opponent. It is never ranked.
#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct InarowStudy {
    pub from: Record,
    pub squares: Side,
}

impl Default for InarowStudy {
    fn default() -> Self {
        Self { from: Record { size: Size::FIVE, moves: String::new() }, squares: Side::First }
    }
}

impl Setup for InarowStudy {
    const ID: &'static str = "studyrow";

    fn opening(&self) -> Result<(Board, Terms)> {
        let board =
            Some(self.from.board()?).filter(|board| board.ending().is_none()).ok_or(Error::IllegalAction)?;
        let rival = Some(Rival::on(board.shape(), Opponent::Perfect));
        let terms = Terms { rival, person: board.to_move(), squares: self.squares, stakes: None };
        Ok((board, terms))
    }
}
