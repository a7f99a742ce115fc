//! Each idea as a rule that prefers one move to another. Lessons, reviews and the pupil all use these.
//!
//! The rules are ranked, and each speaks only between moves that the rules above it find equal. So "line up
//! equal tiles" never asks for a move that gives up the corner.

use std::cell::OnceCell;

use super::push::{Position, Push, cells_of};
use crate::{Board, Direction, Idea};

/// Until the largest tile is 32, there is nothing to keep in a corner.
pub(super) const BIG: u8 = 5;
/// A board with no more free cells than this is crowded.
const CROWDED: usize = 1;
/// Pairs below 16 are not worth planning for.
const WORTH_LINING_UP: u8 = 4;
const SAFE_MOVES: [Direction; 3] = [Direction::Left, Direction::Up, Direction::Right];

/// What a move costs under a rule. Less is better.
type Cost = fn(&Position, &Push) -> i64;

const RULES: [(Idea, Cost); 12] = [
    (Idea::Room, may_end_game),
    (Idea::Corner, leaves_corner),
    (Idea::CornerBack, moves_to_corner),
    (Idea::ThreeDirections, |_, push| (push.direction == Direction::Down).into()),
    (Idea::ForcedMove, may_leave_no_safe_move),
    (Idea::Chain, |_, push| -(push.board.chain_sum() as i64)),
    (Idea::Room, crowding),
    (Idea::LockedRow, leaves_row_open),
    (Idea::LineUp, |_, push| -i64::from(push.largest_pair_in_hand().max(WORTH_LINING_UP - 1))),
    (Idea::WaitToMerge, |_, push| -i64::from(push.largest_join_beside_twin().max(WORTH_LINING_UP - 1))),
    (Idea::TrappedTile, |_, push| push.board.walled_in(1).count() as i64),
    (Idea::WaitToMerge, |_, push| -i64::from(push.joins_in_hand())),
];

/// The moves of one board, with what each costs under each rule.
pub(super) struct Options {
    position: Position,
    costs: [[OnceCell<i64>; RULES.len()]; 4],
}

impl Options {
    pub fn new(position: Position) -> Self {
        Self { position, costs: Default::default() }
    }

    pub fn is_kept(&self, idea: Idea, played: Direction) -> Option<bool> {
        let played = played as usize;
        let decides = |better, worse| {
            (0..RULES.len())
                .any(|rule| self.is_part_of(idea, rule, worse) && self.decides(rule, better, worse))
        };
        let is_broken = (0..4).any(|other| decides(other, played));
        (is_broken || (0..4).any(|other| decides(played, other))).then_some(!is_broken)
    }

    /// The moves that the weightiest of `habits` would make in place of `played`, if any objects to it.
    pub fn corrections(&self, habits: &[Idea], played: Direction) -> Option<[bool; 4]> {
        let is_known =
            |&rule: &usize| habits.iter().any(|&idea| self.is_part_of(idea, rule, played as usize));
        (0..RULES.len()).filter(is_known).find_map(|rule| {
            let objections = [0, 1, 2, 3].map(|other| self.decides(rule, other, played as usize));
            objections.contains(&true).then_some(objections)
        })
    }

    /// A move that loses the corner breaks a second idea too: along the wall it pushed an open row, and away
    /// from the wall it used the fourth direction.
    fn is_part_of(&self, idea: Idea, rule: usize, worse: usize) -> bool {
        let second = match (RULES[rule].0, self.position.pushes[worse].as_ref().map(|push| push.direction)) {
            (Idea::Corner, Some(Direction::Right)) => Some(Idea::LockedRow),
            (Idea::Corner | Idea::CornerBack, Some(Direction::Down)) => Some(Idea::ThreeDirections),
            _ => None,
        };
        RULES[rule].0 == idea || second == Some(idea)
    }

    /// Whether `rule` prefers `better`, and no rule above it tells the two moves apart.
    fn decides(&self, rule: usize, better: usize, worse: usize) -> bool {
        let is_silent = |rule| !self.prefers(rule, better, worse) && !self.prefers(rule, worse, better);
        better != worse && self.prefers(rule, better, worse) && (0..rule).all(is_silent)
    }

    fn prefers(&self, rule: usize, better: usize, worse: usize) -> bool {
        let pushes = &self.position.pushes;
        let (Some(good), Some(bad)) = (&pushes[better], &pushes[worse]) else { return false };
        let cost =
            |way: usize, push| *self.costs[way][rule].get_or_init(|| RULES[rule].1(&self.position, push));
        let is_about_them = match RULES[rule].0 {
            // These two say when to prepare a join, and nothing in favour of making one.
            Idea::LineUp => good.lines.largest_pair == good.largest_pair_in_hand(),
            Idea::WaitToMerge => {
                good.gained < bad.gained && good.largest_pair_in_hand() >= bad.largest_joined()
            }
            _ => true,
        };
        is_about_them && cost(better, good) < cost(worse, bad)
    }
}

fn may_end_game(_: &Position, push: &Push) -> i64 {
    push.may_leave(|board| Direction::ALL.into_iter().all(|direction| board.push(direction).is_none())).into()
}

fn leaves_corner(Position { board, .. }: &Position, push: &Push) -> i64 {
    let top = board.top_rank();
    (top >= BIG && board.ranks[0] == top && push.board.ranks[0] < top).into()
}

/// 0 if the largest tile is then in a corner, 1 if the next move can put it there, and else 2.
fn moves_to_corner(Position { board, .. }: &Position, push: &Push) -> i64 {
    if board.top_rank() < BIG || board.is_cornered() || push.board.is_cornered() {
        return 0;
    }
    let mut next = SAFE_MOVES.into_iter().filter_map(|direction| push.board.push(direction));
    if next.any(|next| next.board.is_cornered()) { 1 } else { 2 }
}

/// A safe move is not away from the wall, and leaves the largest tile in its corner.
fn may_leave_no_safe_move(_: &Position, push: &Push) -> i64 {
    let top = push.board.top_rank();
    let is_safe = |board: &Board, next: Push| board.ranks[0] < top || next.board.ranks[0] >= top;
    let has_none = |board: &Board| {
        !SAFE_MOVES.into_iter().filter_map(|way| board.push(way)).any(|next| is_safe(board, next))
    };
    (top >= BIG && push.may_leave(has_none)).into()
}

/// Counts the cells that are free now, and those that the next move can free.
fn crowding(Position { board, .. }: &Position, push: &Push) -> i64 {
    let ready = push.lines.paired.map(u32::count_ones).into_iter().max().unwrap_or(0) / 2;
    if board.free_count() <= CROWDED { -i64::from(push.joined.count_ones() + ready) } else { 0 }
}

/// A join in the home row is worth the gap that it leaves.
fn leaves_row_open(Position { board, .. }: &Position, push: &Push) -> i64 {
    let top = board.top_rank();
    let is_open = top >= BIG && board.ranks[0] == top && board.home_row().contains(&0);
    (is_open && !push.board.is_locked() && cells_of(push.joined).all(|cell| cell >= board.side())).into()
}

impl Push {
    /// Whether some new tile leaves a board that `is_stuck`, which no board with a pair can be.
    fn may_leave(&self, is_stuck: impl Fn(&Board) -> bool) -> bool {
        let free = (0..self.board.cells().len()).filter(|&cell| self.board.ranks[cell] == 0);
        let dealt = |(cell, rank): (usize, u8)| {
            let mut board = self.board;
            board.ranks[cell] = rank;
            board
        };
        self.lines.largest_pair == 0
            && free.flat_map(|cell| [(cell, 1), (cell, 2)]).map(dealt).any(|board| is_stuck(&board))
    }

    /// The rank of the largest tile that this move or the next makes in line with its equal.
    fn largest_join_beside_twin(&self) -> u8 {
        let made = |push: Push| {
            let [across, along] = push.lines.paired;
            cells_of(push.joined & (across | along)).map(|cell| push.board.ranks[cell]).max()
        };
        let next = SAFE_MOVES.into_iter().filter_map(|direction| self.board.push(direction));
        next.chain([*self]).filter_map(made).max().unwrap_or(0)
    }

    fn largest_joined(&self) -> u8 {
        cells_of(self.joined).map(|cell| self.board.ranks[cell] - 1).max().unwrap_or(0)
    }

    /// The rank of the largest pair that this move joins, or that the next can.
    fn largest_pair_in_hand(&self) -> u8 {
        self.largest_joined().max(self.lines.largest_pair)
    }

    /// The ranks of all the pairs that this move joins and that the next can, summed.
    fn joins_in_hand(&self) -> u32 {
        let ranks = |cells| cells_of(cells).map(|cell| u32::from(self.board.ranks[cell])).sum::<u32>();
        let ready = self.lines.paired.map(ranks).into_iter().max().unwrap_or(0) / 2;
        ranks(self.joined) - self.joined.count_ones() + ready
    }
}
