//! What a whole game shows: how each habit was kept, where the game went wrong, and what to learn next.

use serde::Serialize;
use ts_rs::TS;

use super::{
    Stretch,
    home::Home,
    push::Position,
    rules::{BIG, Options},
};
use crate::{Board, Direction, Idea, Record};

/// A habit broken fewer times than this was a slip of the hand.
const LEAST_BREAKS: usize = 3;
/// The moves on either side of one that show which wall the player was using.
const NEARBY: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "Twenty48Habits")]
pub struct Habits {
    /// In the order of `Idea::ALL`.
    pub bars: Vec<Habit>,
    /// `None` if the board stayed in good shape.
    pub stretch: Option<Stretch>,
    /// The lesson that would help most. `None` if no habit was broken more than once or twice.
    pub lesson: Option<Idea>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "Twenty48Habit")]
pub struct Habit {
    pub idea: Idea,
    pub kept: usize,
    /// The moves on which the idea made a difference. It may be 0. For the corner, also those made without one.
    pub of: usize,
}

impl Habits {
    /// Of the moves that the player made.
    pub fn of(record: &Record) -> Self {
        let mut bars = Idea::ALL.map(|idea| Habit { idea, kept: 0, of: 0 });
        for (index, &(board, played)) in
            record.moves.iter().enumerate().filter(|&(index, _)| record.is_own(index))
        {
            let options = Options::new(Position::at(home_in_use(record, index), &board));
            for bar in &mut bars {
                if let Some(is_kept) = options.is_kept(bar.idea, played) {
                    bar.of += 1;
                    bar.kept += usize::from(is_kept);
                }
            }
        }
        let stretch = Stretch::worst(record);
        let lesson = lesson(&bars, stretch.as_ref());
        // Else one who never had a corner would seem to have kept it well.
        let is_adrift = |board: &Board| board.top_rank() >= BIG && !board.is_cornered();
        let own = (0..record.moves.len()).filter(|&index| record.is_own(index));
        let adrift = own.filter(|&index| is_adrift(&record.board_at(index))).count();
        bars.iter_mut().filter(|bar| bar.idea == Idea::Corner).for_each(|bar| bar.of += adrift);
        Self { bars: bars.into(), stretch, lesson }
    }
}

impl Idea {
    /// Whether `played` kept this idea. `None` if the idea made no difference to it.
    ///
    /// ```
    /// use twenty48::{Direction, Idea};
    /// let board = "128 32 8 0/8 4 0 2/2 0 0 0/0 0 0 0".parse()?;
    /// assert_eq!(Idea::Corner.is_kept(&board, Direction::Right), Some(false));
    /// assert_eq!(Idea::Corner.is_kept(&board, Direction::Up), Some(true));
    /// # Ok::<(), twenty48::BoardError>(())
    /// ```
    pub fn is_kept(self, board: &Board, played: Direction) -> Option<bool> {
        Options::new(Position::of(board)).is_kept(self, played)
    }
}

/// A board alone may not show which of the corner's two walls is home, but the player's moves do: they
/// seldom lead away from it.
fn home_in_use(record: &Record, index: usize) -> Home {
    let board = &record.moves[index].0;
    let home = Home::of(board);
    let other = Home { wall: home.end, end: home.wall };
    let nearby = index.saturating_sub(NEARBY)..index + NEARBY;
    let moves_away = |home: Home| {
        let own = nearby.clone().filter(|&near| record.is_own(near));
        own.filter(|&near| home.turned(record.moves[near].1) == Direction::Down).count()
    };
    let is_cornered = board.ranks[home.cell(board.side(), 0, 0)] == board.top_rank();
    if is_cornered && 2 * moves_away(other) + 1 < moves_away(home) { other } else { home }
}

fn lesson(bars: &[Habit], stretch: Option<&Stretch>) -> Option<Idea> {
    let harm = |bar: &&Habit| (bar.of - bar.kept) as u64 * harm_of_a_break(bar.idea);
    let broken = || bars.iter().filter(|bar| bar.of - bar.kept >= LEAST_BREAKS);
    let lost_corner = stretch.is_some_and(|stretch| stretch.idea == Idea::CornerBack && stretch.is_grave());
    if lost_corner {
        // Winning the corner back is of no use to one who does not try to keep it.
        let gives_it_up = broken().any(|bar| bar.idea == Idea::Corner && bar.kept * 10 < bar.of * 9);
        return Some(if gives_it_up { Idea::Corner } else { Idea::CornerBack });
    }
    broken().rev().max_by_key(harm).map(|bar| bar.idea)
}

/// In hundredths of a percent of the score: the last column of `suan-cli 2048 pupil habits --games 8000`.
fn harm_of_a_break(idea: Idea) -> u64 {
    match idea {
        Idea::Corner => 1041,
        Idea::ThreeDirections => 250,
        Idea::LockedRow => 656,
        Idea::Chain => 20,
        Idea::LineUp => 100,
        Idea::WaitToMerge => 39,
        Idea::Room => 878,
        Idea::TrappedTile => 58,
        Idea::ForcedMove => 126,
        Idea::CornerBack => 57,
    }
}
