//! A puzzle of five in a row as an item of a class's set.

use inarow::bank::{self, Exercise, Goal};
use inarow::{Idea, Point};
use itertools::Itertools;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::attempt::{Action, Attempt, InarowAttemptView, Step};
use crate::play::*;

/// What a class meets first.
const USUAL_IDEAS: [Idea; 2] = [Idea::OpenFour, Idea::FourThree];

#[derive(Clone)]
pub(super) struct SetPuzzle(Attempt);

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(super) struct InarowRecipe {
    puzzles: usize,
    /// None means any.
    ideas: Vec<Idea>,
    seconds: Option<u32>,
}

impl Default for InarowRecipe {
    fn default() -> Self {
        Self { puzzles: 5, ideas: USUAL_IDEAS.into(), seconds: None }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Item {
    exercise: Exercise,
    /// The winning line with its replies, or the one move that defends.
    solution: Vec<Point>,
}

#[derive(Serialize, TS)]
pub(super) struct InarowSheet {
    puzzle: InarowAttemptView,
    solution: Vec<usize>,
}

fn solution(exercise: &Exercise) -> Option<Vec<Point>> {
    let (board, go_on) = (exercise.board(), &AtomicBool::new(false));
    let hint = match exercise.goal {
        Goal::Win { moves } => inarow::attack_hint(&board, moves, go_on)?,
        Goal::Defend => inarow::defence_hint(&board, go_on)?,
    };
    let win = hint.win.filter(|win| win.side == board.to_move());
    win.map(|win| win.points(board.shape())).or(Some(vec![board.shape().point(hint.best)?]))
}

impl Task for SetPuzzle {
    type Recipe = InarowRecipe;
    type Item = Item;
    type Sheet = InarowSheet;
    /// A cell.
    type Action = usize;
    type Step = Step;
    type View = InarowAttemptView;
    type Work = InarowAttemptView;

    fn ideas() -> Vec<IdeaEntry> {
        Idea::ALL.into_iter().filter(|&idea| bank::has_puzzles(idea)).map(IdeaEntry::new).collect()
    }

    /// The ideas take turns. An idea's first puzzle comes from its easiest, and so on up.
    fn deal(
        InarowRecipe { puzzles, ideas, seconds }: InarowRecipe,
        chance: &mut StdRng,
    ) -> Result<(Vec<Item>, Option<u32>)> {
        let is_wanted = |idea: &Idea| bank::has_puzzles(*idea) && (ideas.is_empty() || ideas.contains(idea));
        let ideas = Idea::ALL.into_iter().filter(is_wanted).collect_vec();
        if ideas.is_empty() || puzzles > MOST_ITEMS {
            return Err(Error::BadSettings);
        }
        let bands = puzzles.div_ceil(ideas.len()).max(3);
        let item = |number: usize| {
            let all =
                bank::exercises().iter().filter(|it| it.idea == ideas[number % ideas.len()]).collect_vec();
            let band = all.chunks((all.len() / bands).max(1)).nth(number / ideas.len())?;
            let exercise = band.choose(chance)?.turned(chance.random());
            Some(Item { solution: solution(&exercise)?, exercise })
        };
        Ok(((0..puzzles).map(item).collect::<Option<_>>().ok_or(Error::BadSettings)?, seconds))
    }

    fn begin(Item { exercise, .. }: &Item) -> Result<Self, Mismatch> {
        Attempt::new(&exercise.moves, exercise.goal).map(Self)
    }

    fn sheet(item: &Item) -> Result<(InarowSheet, Option<IdeaEntry>), Mismatch> {
        let (Self(attempt), board) = (Self::begin(item)?, item.exercise.board());
        item.solution
            .iter()
            .try_fold(board.clone(), |board, &point| board.after(point))
            .map_err(|_| Mismatch)?;
        let solution = item.solution.iter().filter_map(|&point| board.shape().index(point)).collect();
        Ok((InarowSheet { puzzle: attempt.view(), solution }, Some(IdeaEntry::new(item.exercise.idea))))
    }

    /// The move and its reply are one action, so that no pupil is left waiting for half of it.
    fn decide(&self, cell: usize) -> Result<Vec<Step>> {
        let mut attempt = self.0.clone();
        let mut steps = Vec::from_iter(attempt.is_doubted().then_some(Step::Retry));
        steps.iter().try_for_each(|step| attempt.apply(step))?;
        let placed = attempt.decide(Action::Place { number: cell.saturating_add(1).to_string() })?;
        attempt.apply(&placed)?;
        steps.push(placed);
        if let Some(search) = attempt.search() {
            steps.extend(search(&AtomicBool::new(false)).ok_or(Error::IllegalAction)?);
        }
        Ok(steps)
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.0.apply(step)
    }

    fn outcome(&self) -> ItemOutcome {
        // A move that only keeps the win alive has not found the idea.
        match (self.0.slips + self.0.detours, self.0.is_solved()) {
            (0, false) => ItemOutcome::Open,
            (0, true) => ItemOutcome::Solved,
            _ => ItemOutcome::Missed,
        }
    }

    fn positions(&self) -> Vec<Position> {
        self.0.positions()
    }

    fn view(&self) -> InarowAttemptView {
        self.0.view()
    }

    fn work(item: &Item, steps: &[Step]) -> Result<InarowAttemptView, Mismatch> {
        let mut puzzle = Self::begin(item)?;
        steps.iter().try_for_each(|step| puzzle.apply(step)).map(|()| puzzle.view())
    }
}
