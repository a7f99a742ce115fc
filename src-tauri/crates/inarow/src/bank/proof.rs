//! What makes a position a puzzle. The generator and the checks of the shipped bank both ask here.

use super::{Exercise, Goal};
use crate::{
    Board, Engine, Idea, Weights,
    budget::{Budget, NEVER},
    coach::defence::{Defender, defence_idea},
    position::{Force, Position, Win, chance},
    prover::Reach,
    puzzle::generate::is_puzzle,
};

/// Far below what the referee spends, so that it comes to the same verdicts.
const WIN_NODES: u64 = 20_000;
const DEFENCE_NODES: u64 = 150_000;
/// A defence is no answer if the engine thinks that the game is lost anyway.
const SEARCH_NODES: u64 = 20_000;
const LEAST_CHANCE: f32 = 0.15;
/// With more answers than this, a guess would do.
const MOST_ANSWERS: usize = 6;
const LONGEST_WIN: u8 = 7;
const LONGEST_THREAT: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub idea: Idea,
    pub goal: Goal,
    /// The first move of the quickest win, or every defence.
    pub answers: Vec<usize>,
    /// Only the order of these means anything.
    pub difficulty: f32,
}

impl Exercise {
    /// Proves it afresh. `None` unless it is a puzzle with just this idea and goal.
    pub fn prove(&self) -> Option<Proof> {
        let board = self.board();
        let proof = prove(&board, &mut Position::new(&board), &|_, _| true)?;
        (board.moves() == self.moves && (proof.idea, proof.goal) == (self.idea, self.goal)).then_some(proof)
    }
}

/// `is_wanted` spares the costly part of a proof that would be thrown away.
pub(super) fn prove(
    board: &Board,
    position: &mut Position,
    is_wanted: &dyn Fn(Idea, Goal) -> bool,
) -> Option<Proof> {
    let mut searches = Defender::new(Budget::nodes(WIN_NODES, &NEVER));
    if let Some(win) = searches.win_by_fours(position)? {
        return prove_win(board, position, searches, (win, Reach::Fours), is_wanted);
    }
    let threat = searches.threat(board, position)?.filter(|threat| {
        let ideas: &[Idea] = match threat.idea {
            Idea::Four => &[Idea::Four],
            Idea::OpenFour => &[Idea::OpenThree, Idea::BrokenThree, Idea::WhichEnd, Idea::CounterFour],
            Idea::DoubleFour | Idea::FourThree | Idea::ByFours => &[threat.idea, Idea::CounterFour],
            _ => &[],
        };
        threat.moves() <= LONGEST_THREAT && ideas.iter().any(|&idea| is_wanted(idea, Goal::Defend))
    });
    if threat.is_none() && !(3..=LONGEST_WIN).any(|moves| is_wanted(Idea::ByThreats, Goal::Win { moves })) {
        return None;
    }
    if let Some(win) = searches.win(position)? {
        return prove_win(board, position, searches, win, is_wanted);
    }
    let threat = threat?;
    searches.budget = Budget::nodes(DEFENCE_NODES, &NEVER);
    let answers = searches.safe_moves(position).filter(|safe| (1..=MOST_ANSWERS).contains(&safe.len()))?;
    let idea = defence_idea(board.shape(), position, &threat, &answers);
    if !is_wanted(idea, Goal::Defend) || !answers.iter().all(|&cell| has_chances(position, cell)) {
        return None;
    }
    let hard = match idea {
        Idea::Four => 0.6,
        Idea::OpenThree => 1.6,
        Idea::BrokenThree => 2.4,
        Idea::DoubleFour | Idea::FourThree => 6.0,
        Idea::WhichEnd => 6.5,
        _ => 4.0 + threat.moves().max(4) as f32,
    };
    let difficulty = hard + clutter(position, board, &answers);
    Some(Proof { idea, goal: Goal::Defend, answers, difficulty })
}

fn prove_win(
    board: &Board,
    position: &mut Position,
    mut searches: Defender,
    (win, reach): (Win, Reach),
    is_wanted: &dyn Fn(Idea, Goal) -> bool,
) -> Option<Proof> {
    let (goal, named) = (Goal::Win { moves: win.moves }, searches.play_out(board, position, (win, reach))?);
    let is_sound = win.moves <= LONGEST_WIN
        && named.moves() == usize::from(win.moves)
        && is_wanted(named.idea, goal)
        && is_puzzle(&mut searches.prover, position, win.moves);
    let hard = match named.idea {
        Idea::Four => 0.0,
        Idea::OpenFour => 1.8,
        Idea::DoubleFour | Idea::DoubleThree | Idea::FourThree => 4.0,
        Idea::ByFours => 1.5 + f32::from(win.moves),
        _ => 1.5 + 1.4 * f32::from(win.moves),
    };
    let answers = vec![win.cell];
    let difficulty = hard + clutter(position, board, &answers);
    is_sound.then_some(Proof { idea: named.idea, goal, answers, difficulty })
}

fn has_chances(position: &mut Position, cell: usize) -> bool {
    position.place(cell);
    let budget = &mut Budget::nodes(SEARCH_NODES, &NEVER);
    let reply =
        Engine::sized_for(Weights::shipped(), SEARCH_NODES).search(position, position.candidates(), budget);
    position.undo();
    reply.is_some_and(|reply| 1.0 - chance(reply.score) >= LEAST_CHANCE)
}

/// What hides the answer: many stones, other threats to try, and moves that look better.
fn clutter(position: &Position, board: &Board, answers: &[usize]) -> f32 {
    let threats = position.at_least(position.mover(), Force::OpenThree).iter().count();
    let by_appeal = position.by_appeal(position.candidates());
    let passed_over = by_appeal.iter().take_while(|cell| !answers.contains(cell)).count();
    board.moves().len() as f32 / 14.0
        + 0.3 * (1.0 + threats as f32).ln()
        + 0.7 * (1.0 + passed_over as f32).ln()
}
