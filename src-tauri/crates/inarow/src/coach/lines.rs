//! The best few moves of a position, each with the play that the engine expects, searched ever deeper.

use std::{num::NonZeroUsize, sync::atomic::AtomicBool, thread};

use serde::Serialize;
use ts_rs::TS;

use super::{ForcedWin, Makes, Ply, stones::Stones, wins::Wins};
use crate::{
    Board, Engine, Idea, Limit, Point, Value,
    budget::Budget,
    engine::Choice,
    position::{CellSet, Position, chance},
    solver::Solver,
};

const MOST_LINES: usize = 5;
const NEAR_CENTRE: u8 = 2;
const MOST_PLIES: usize = 12;
/// For each line. The first round takes a few milliseconds, and the last some seconds.
const NODES_A_ROUND: [u64; 9] =
    [1_500, 20_000, 60_000, 150_000, 400_000, 800_000, 1_500_000, 3_000_000, 6_000_000];
/// Only a proof is certain.
const SUREST_GUESS: f32 = 0.99;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "InarowLines")]
pub struct Lines {
    /// In plies, of the best line's search.
    pub depth: u8,
    /// The best first. Where most moves lose at once, only the others are listed. A solved board has all.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "InarowLine")]
pub struct Line {
    /// The move, then the replies in turn.
    pub cells: Vec<usize>,
    /// That the side to move wins, with a draw as a half.
    pub chance: f32,
    pub makes: Makes,
    pub proof: Option<Proof>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "InarowProof")]
pub struct Proof {
    pub value: Value,
    /// How the winner wins, and in how many of its own moves, where the line could be played out.
    pub win: Option<(Idea, usize)>,
}

/// Reports after each round, until all is proven, the last round is over, or it is cancelled.
pub fn lines(board: &Board, report: impl FnMut(&Lines), cancel: &AtomicBool) -> Option<()> {
    lines_on(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN), board, report, cancel)
}

/// As [`lines`], which takes a thread for each core. Beyond six, more threads search the lesser moves further.
pub fn lines_on(
    threads: NonZeroUsize,
    board: &Board,
    mut report: impl FnMut(&Lines),
    cancel: &AtomicBool,
) -> Option<()> {
    if board.ending().is_some() {
        return Some(());
    }
    let mut analyst = Analyst { threads, board, engine: Engine::default(), wins: Wins::new(cancel), cancel };
    let (mut proven, mut last) = (Vec::new(), Vec::new());
    for (round, nodes) in NODES_A_ROUND.into_iter().enumerate() {
        let found = analyst.round(&proven, &last, nodes)?;
        last.clone_from(&found.lines);
        report(&found);
        if let Some(solver) = Solver::new(board.shape()) {
            return analyst.solve(solver, &found).map(|solved| report(&solved));
        }
        proven = found.lines.iter().filter(|line| line.proof.is_some()).cloned().collect();
        if proven.len() == found.lines.len() {
            break;
        }
        if round == 0
            && let Some(win) = analyst.wins.quickest(board)
        {
            proven.push(analyst.proven(win.first(), Value::Win, Some(win)));
        }
    }
    Some(())
}

struct Analyst<'a> {
    threads: NonZeroUsize,
    board: &'a Board,
    engine: Engine,
    wins: Wins<'a>,
    cancel: &'a AtomicBool,
}

impl Analyst<'_> {
    /// Without lines from a `last` round, this is the first, and proves nothing.
    fn round(&mut self, proven: &[Line], last: &[Line], nodes: u64) -> Option<Lines> {
        let leaders = &Vec::from_iter(last.iter().map(|line| line.cells[0]));
        let position = &mut Position::new(self.board);
        let is_won = |line: &&Line| line.proof.is_some_and(|proof| proof.value == Value::Win);
        let mut lines = Vec::from_iter(proven.iter().filter(is_won).cloned());
        let left =
            lines.iter().fold(self.candidates(position), |left, line| left - CellSet::of(line.cells[0]));
        let (choices, may_prove) = (self.choices(position, left, leaders, nodes), !leaders.is_empty());
        let depth = choices.first().map(|choice| choice.depth);
        // With a plain win on the board, every search answers with that alone.
        for choice in choices {
            if lines.len() >= MOST_LINES || lines.iter().any(|line| line.cells[0] == choice.cell) {
                continue;
            }
            let known = proven.iter().find(|line| line.cells[0] == choice.cell).cloned();
            let line = known.or_else(|| {
                let budget = &mut Budget::nodes(if may_prove { nodes } else { 0 }, self.cancel);
                let value = self.engine.confirm(position, choice, budget).filter(|_| may_prove)?;
                Some(self.played_out(choice.cell, value))
            });
            lines.push(line.unwrap_or_else(|| Line {
                cells: continued(self.engine.expected_line(position, choice.cell, MOST_PLIES), last),
                chance: chance(choice.score).clamp(1.0 - SUREST_GUESS, SUREST_GUESS),
                makes: self.makes(choice.cell),
                proof: None,
            }));
        }
        self.ranked(lines, depth.unwrap_or(0))
    }

    /// The best few of `cells`, the best first.
    fn choices(
        &mut self,
        position: &mut Position,
        mut cells: CellSet,
        leaders: &[usize],
        nodes: u64,
    ) -> Vec<Choice> {
        if leaders.is_empty() {
            let next_best = |_| {
                let choice = self.engine.search(position, cells, &mut Budget::nodes(nodes, self.cancel))?;
                cells = cells - CellSet::of(choice.cell);
                Some(choice)
            };
            return (0..MOST_LINES).map_while(next_best).collect();
        }
        let groups = groups(cells, leaders, self.threads);
        let mut choices = self.engine.search_each(self.threads, position, &groups, nodes, self.cancel);
        choices.sort_by_key(|choice| (-choice.score, choice.cell));
        choices
    }

    /// On an empty board the engine would look only at the centre, so the openings around it are added, each
    /// once up to symmetry.
    fn candidates(&self, position: &Position) -> CellSet {
        let (shape, usual) = (self.board.shape(), position.candidates());
        let is_empty = self.board.cells().iter().all(Option::is_none);
        let Some(centre) = usual.first().and_then(|cell| shape.point(cell)).filter(|_| is_empty) else {
            return usual;
        };
        let is_shown = |point: Point| {
            let (left, up) = (centre.x.checked_sub(point.x), centre.y.checked_sub(point.y));
            left.zip(up).is_some_and(|(left, up)| left <= up && up <= NEAR_CENTRE)
        };
        (0..shape.cell_count()).filter(|&cell| shape.point(cell).is_some_and(is_shown)).collect()
    }

    /// The true result of every move, with the search's order among equals.
    fn solve(&mut self, mut solver: Solver, searched: &Lines) -> Option<Lines> {
        let (shape, budget) = (self.board.shape(), &mut Budget::new(Limit::Endless, self.cancel));
        let mut moves = Vec::new();
        for (point, next) in self.board.successors() {
            let (cell, value) = (shape.index(point)?, solver.value(&next, budget)?.reversed());
            let liking = searched.lines.iter().position(|line| line.cells[0] == cell).unwrap_or(MOST_LINES);
            moves.push((value as u8, liking, cell, value, next));
        }
        moves.sort_by_key(|&(value, liking, ..)| (value, liking));
        let mut lines = Vec::new();
        for (.., cell, value, next) in moves {
            let rest = solver.line(&next, usize::MAX, budget)?;
            let cells = [vec![cell], rest].concat();
            let points = Vec::from_iter(cells.iter().filter_map(|&cell| shape.point(cell)));
            let win = match value {
                Value::Win => ForcedWin::of(self.board, self.board.to_move(), &points),
                Value::Loss => ForcedWin::of(&next, next.to_move(), &points[1..]),
                Value::Draw => None,
            };
            lines.push(Line { cells, ..self.proven(cell, value, win) });
        }
        self.ranked(lines, 0)
    }

    /// The likeliest first, then the quickest win or the slowest loss. `None` if cancelled.
    fn ranked(&self, mut lines: Vec<Line>, depth: u8) -> Option<Lines> {
        let delay = |line: &Line| {
            let moves = line.proof.and_then(|proof| proof.win).map_or(i32::MAX, |(_, moves)| moves as i32);
            if line.chance > 0.0 { moves } else { -moves }
        };
        lines.sort_by(|a, b| b.chance.total_cmp(&a.chance).then(delay(a).cmp(&delay(b))));
        Budget::nodes(0, self.cancel).still_wanted().map(|()| Lines { depth, lines })
    }

    fn played_out(&mut self, cell: usize, value: Value) -> Line {
        let next = self.board.shape().point(cell).and_then(|point| self.board.after(point).ok());
        let win = match value {
            Value::Win => self.wins.known(self.board, cell),
            _ => next.and_then(|next| self.wins.quickest(&next)),
        };
        self.proven(cell, value, win)
    }

    /// A loss's `win` is the other side's, after the move.
    fn proven(&self, cell: usize, value: Value, win: Option<ForcedWin>) -> Line {
        let replies = win.iter().flat_map(|win| &win.line).skip(usize::from(value == Value::Win));
        let cells = [cell].into_iter().chain(replies.map(|ply| ply.cell)).collect();
        let proof = Some(Proof { value, win: win.map(|win| (win.idea, win.moves())) });
        Line { cells, chance: value.chance(), makes: self.makes(cell), proof }
    }

    fn makes(&self, cell: usize) -> Makes {
        Ply::of(self.board.shape(), &Stones::of(self.board), &Position::new(self.board), cell).makes
    }
}

/// A long search crowds parts of its line out of the table, so an earlier line that agrees with it goes on.
fn continued(cells: Vec<usize>, earlier: &[Line]) -> Vec<usize> {
    earlier.iter().find(|line| line.cells.starts_with(&cells)).map_or(cells, |line| line.cells.clone())
}

/// The moves of each search. Each leader has its own, and the rest are dealt among the threads left over.
fn groups(cells: CellSet, leaders: &[usize], threads: NonZeroUsize) -> Vec<CellSet> {
    let rest = cells - leaders.iter().copied().collect();
    let hands = threads.get().saturating_sub(leaders.len()).min(rest.iter().count()).max(1);
    let dealt = (0..hands).map(|hand| rest.iter().skip(hand).step_by(hands).collect());
    leaders.iter().map(|&cell| cells & CellSet::of(cell)).chain(dealt).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_was_cut_short_goes_on_only_as_far_as_it_agrees() {
        let board = Board::new(crate::Shape::new(15, 15, 5, false).unwrap());
        let makes = Ply::of(board.shape(), &Stones::of(&board), &Position::new(&board), 1).makes;
        let earlier = [Line { cells: vec![1, 2, 3], chance: 0.5, makes, proof: None }];
        assert_eq!(continued(vec![1, 2], &earlier), [1, 2, 3]);
        assert_eq!(continued(vec![1, 4], &earlier), [1, 4]);
    }

    #[test]
    fn every_thread_has_a_search_and_every_move_is_in_one() {
        for (threads, searches) in [(1, 6), (6, 6), (16, 16), (64, 40)] {
            let groups = groups((0..40).collect(), &[3, 9, 10, 20, 39], threads.try_into().unwrap());
            let mut cells = Vec::from_iter(groups.iter().flat_map(|group| group.iter()));
            cells.sort_unstable();
            assert_eq!((groups.len(), cells), (searches, Vec::from_iter(0..40)));
        }
    }
}
