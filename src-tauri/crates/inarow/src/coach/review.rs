use std::sync::atomic::AtomicBool;

use serde::Serialize;
use ts_rs::TS;

use super::{
    Moment, MomentKind, Try,
    assessment::{Assessment, Judge, is_only_block},
    moment::Fault,
    tries::tries,
};
use crate::{
    Board, Ending, Engine, Limit, Side, Value,
    budget::Budget,
    position::{Force, Position},
};

/// Without a proof, a move loses the game if it costs this much, and leaves no more than this much.
const LOSING_DROP: f32 = 0.3;
/// A game that slipped away is put down to its worst move, if that cost this much.
pub(super) const NOTABLE_DROP: f32 = 0.1;
/// Below this chance, a move must still cost as much as it must at this chance.
const LEAST_STAKE: f32 = 0.15;
/// A beginner need not know the openings, so without a proof one of these moves is shown only if no other is.
const OPENING_MOVES: usize = 6;
/// A player still this well placed may have chosen another win, too long to prove.
pub(super) const STILL_WINNING: f32 = 0.95;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "InarowReview")]
pub struct Review {
    /// The first player's chances, from 0 to 1, before each move and after the last. A draw is a half.
    pub chances: Vec<f32>,
    pub moments: Vec<Moment>,
    #[serde(skip)]
    pub tries: Vec<Try>,
}

/// `progress` gets the number of moves done, up to all of them. `None` if cancelled.
pub fn review(board: &Board, mut progress: impl FnMut(usize), cancel: &AtomicBool) -> Option<Review> {
    let played: Vec<usize> = board.played_cells().collect();
    let mut boards = vec![board.start()];
    for &point in board.moves() {
        boards.push(boards.last()?.after_recorded(point).ok()?);
    }
    // Going backwards, what each position turned out to hold is known when the one before is judged.
    let mut judge = Judge::new(board, Engine::default);
    let mut assessments: Vec<Assessment> = Vec::new();
    for (index, board) in boards.iter().enumerate().rev() {
        // A forbidden point must not come back as the move to play.
        let legal = played.get(index).copied().filter(|_| !is_fouled(&boards[index + 1]));
        assessments.push(judge.judge(board, legal.zip(assessments.last()), cancel)?);
        progress(played.len() - index);
    }
    assessments.reverse();

    let turns: Vec<Turn> = (0..played.len())
        .map(|index| Turn {
            index,
            board: &boards[index],
            played: played[index],
            is_foul: is_fouled(&boards[index + 1]),
            assessments: &assessments[index..],
        })
        .collect();
    let mut faults: Vec<Fault> = turns.iter().filter_map(Turn::fault).collect();
    if let Some(by) = board.ending().and_then(Ending::winner)
        && faults.iter().all(|fault| boards[fault.index].to_move() == by)
    {
        let losers = turns.iter().filter(|turn| turn.board.to_move() != by);
        let worst = |counts: fn(&Turn) -> bool| {
            let slips = losers.clone().filter(|turn| turn.had_better() && counts(turn));
            slips.max_by(|a, b| a.drop().total_cmp(&b.drop()))?.as_fault(MomentKind::LosingMove, false)
        };
        let slip = worst(|turn| turn.is_past_opening() && turn.is_notable());
        let slip = slip.or_else(|| losers.clone().find_map(Turn::quicker_loss));
        faults.extend(slip.or_else(|| worst(|turn| turn.halves_the_chance())));
        faults.sort_by_key(|fault| fault.index);
    }
    let explain = |fault: Fault| {
        let index = fault.index;
        fault.explain(&boards[index], played[index], cancel)
    };
    let moments: Vec<Moment> = faults.into_iter().map(explain).collect::<Option<_>>()?;
    let tries = tries(&boards, &assessments, &moments, cancel);
    Budget::new(Limit::Endless, cancel).still_wanted()?;
    let for_first = |(index, assessment): (usize, &Assessment)| {
        if boards[index].to_move() == Side::First { assessment.chance } else { 1.0 - assessment.chance }
    };
    Some(Review { chances: assessments.iter().enumerate().map(for_first).collect(), moments, tries })
}

/// Whether a fall in a player's chance is worth a word. White starts a freestyle game with little to lose,
/// so below an even chance the fall is set against what there was.
pub(super) fn is_notable(before: f32, after: f32) -> bool {
    before - after >= NOTABLE_DROP * 2.0 * before.clamp(LEAST_STAKE, 0.5)
}

fn is_fouled(board: &Board) -> bool {
    matches!(board.ending(), Some(Ending::Fouled(_)))
}

struct Turn<'a> {
    index: usize,
    board: &'a Board,
    played: usize,
    is_foul: bool,
    /// From the position before the move to the end of the game.
    assessments: &'a [Assessment],
}

impl Turn<'_> {
    fn is_past_opening(&self) -> bool {
        self.board.stone_count() >= OPENING_MOVES
    }

    fn had_better(&self) -> bool {
        self.assessments[0].line.first().is_some_and(|&best| best != self.played)
    }

    fn chance_left(&self) -> f32 {
        1.0 - self.assessments[1].chance
    }

    fn drop(&self) -> f32 {
        self.assessments[0].chance - self.chance_left()
    }

    fn is_notable(&self) -> bool {
        is_notable(self.assessments[0].chance, self.chance_left())
    }

    /// Every answer to the first stone looks poor beside the hope that was there before it.
    fn halves_the_chance(&self) -> bool {
        self.board.stone_count() > 1
            && self.is_notable()
            && self.chance_left() <= self.assessments[0].chance / 2.0
    }

    fn as_fault(&self, kind: MomentKind, is_proven: bool) -> Option<Fault> {
        Some(self.fault_for(*self.assessments[0].line.first()?, kind, is_proven))
    }

    fn fault_for(&self, better: usize, kind: MomentKind, is_proven: bool) -> Fault {
        let after = &self.assessments[1];
        let (reply, is_lost) = (after.line.first().copied(), after.value == Some(Value::Win));
        Fault { index: self.index, kind, is_proven, better, reply, is_lost }
    }

    /// Worth showing even if the game stays won.
    fn missed_win_at_once(&self) -> Option<Fault> {
        let shape = self.board.shape();
        let wins = |&cell: &usize| {
            let next = shape.point(cell).and_then(|point| self.board.after(point).ok());
            next.is_some_and(|board| matches!(board.ending(), Some(Ending::Won { .. })))
        };
        let cell = (0..shape.cell_count()).find(wins).filter(|_| !wins(&self.played))?;
        Some(self.fault_for(cell, MomentKind::MissedWin, true))
    }

    fn fault(&self) -> Option<Fault> {
        if self.is_foul {
            // Where only the forbidden point would block, the game was lost before.
            let position = Position::new(self.board);
            let had_a_choice = !position.is_past_blocking() || position.has(position.mover(), Force::Five);
            return had_a_choice.then(|| self.as_fault(MomentKind::Forbidden, true))?;
        }
        if let Some(fault) = self.missed_win_at_once() {
            return Some(fault);
        }
        let (before, after) = (self.assessments[0].value, self.assessments[1].value.map(Value::reversed));
        if !self.had_better() || before == Some(Value::Loss) || after == Some(Value::Win) {
            return None;
        }
        if before == Some(Value::Win) {
            return (!self.may_still_win()).then(|| self.as_fault(MomentKind::MissedWin, true))?;
        }
        if after == Some(Value::Loss) {
            let kind = if self.ignored_threat() { MomentKind::MissedBlock } else { MomentKind::LosingMove };
            let mattered = kind == MomentKind::MissedBlock || self.is_notable();
            return mattered.then(|| self.as_fault(kind, true))?;
        }
        let loses = self.is_past_opening() && self.drop() >= LOSING_DROP && self.chance_left() <= LOSING_DROP;
        loses.then(|| self.as_fault(MomentKind::LosingMove, false))?
    }

    fn quicker_loss(&self) -> Option<Fault> {
        let position = Position::new(self.board);
        let answers = position.answers().filter(|answers| !answers.contains(self.played))?;
        let block = (answers & position.parries()).iter().next()?;
        Some(self.fault_for(block, MomentKind::QuickerLoss, false))
    }

    /// Whether the player, having passed over a win, stayed far ahead until another was proven.
    fn may_still_win(&self) -> bool {
        let own_turns = self.assessments.iter().step_by(2).skip(1);
        let mut unproven = own_turns.take_while(|later| later.value != Some(Value::Win));
        self.chance_left() >= STILL_WINNING && unproven.all(|later| later.chance >= STILL_WINNING)
    }

    /// Whether a four or an open three stood on the board, the move left it standing, and the better
    /// move is a block rather than a counter-attack.
    fn ignored_threat(&self) -> bool {
        let position = Position::new(self.board);
        !position.double_fours(position.waiter()).is_empty()
            && position.answers().is_some_and(|answers| !answers.contains(self.played))
            && self.assessments[0].line.first().is_some_and(|&better| {
                is_only_block(&position, better) || position.parries().contains(better)
            })
    }
}
