use std::marker::PhantomData;

use inarow::swap2::{Choice, Stage};
use inarow::{Board, Ending, Point, Side};

use super::board::{InarowBoardView, Size, free_cell, position};
use super::clock::{Clocks, TimeLeft};
use super::error::InarowError;
use super::setup::{InarowStudy, Rival, Setup, Terms};
use super::swap2::{Plan, Swap2};
use crate::play::*;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "InarowAction")]
pub(crate) enum Action {
    /// Cells are numbered from 1, row by row. The number is as it was typed.
    Place {
        number: String,
    },
    Choose {
        choice: Choice,
    },
    Resign,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Person(Point),
    Computer(Point),
    Resign(Side),
    PersonChose(Choice),
    ComputerChose(Choice),
    /// The milliseconds that the person to act took over the next step.
    Spent(u32),
    OutOfTime,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowView {
    #[serde(flatten)]
    board: InarowBoardView,
    squares: Side,
    /// The side that the profile plays.
    person: Side,
    /// The side whose player acts next.
    turn: Side,
    has_computer: bool,
    was_resigned: bool,
    /// The loser's time ran out.
    is_out_of_time: bool,
    swap2: Option<Swap2>,
    /// What the player to act must choose among, if not a stone.
    choices: &'static [Choice],
    time_left: Option<TimeLeft>,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowSummary {
    size: Size,
    moves: usize,
    squares: Side,
    is_over: bool,
    winner: Option<Side>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_out_of_time: bool,
    /// Swap2 has not come to a choice of colours, so the sides are only seats.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_colourless: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Inarow<S> {
    pub(super) terms: Terms,
    pub(super) board: Board,
    pub(super) swap2: Option<Swap2>,
    clocks: Option<Clocks>,
    pub(super) resigned: Option<Side>,
    pub(super) out_of_time: Option<Side>,
    /// Stays true through undo, so that undoing to the start is no free way out of a game.
    person_has_moved: bool,
    setup: PhantomData<S>,
}

impl<S: Setup> Inarow<S> {
    fn is_over(&self) -> bool {
        self.board.ending().is_some() || self.resigned.or(self.out_of_time).is_some()
    }

    /// Of Swap2, until the colours are chosen.
    pub(super) fn stage(&self) -> Option<Stage> {
        self.swap2?.stage()
    }

    /// The side whose player acts next. In Swap2 that player places stones of both colours.
    fn turn(&self) -> Side {
        self.stage().map_or(self.board.to_move(), Stage::seat)
    }

    fn rival_to_move(&self) -> Option<Rival> {
        self.terms.rival.filter(|_| self.turn() != self.terms.person && !self.is_over())
    }

    fn winner(&self) -> Option<Side> {
        self.board.ending().and_then(Ending::winner).or(self.resigned.or(self.out_of_time).map(Side::other))
    }

    fn must_choose(&self) -> bool {
        self.stage().is_some_and(|stage| !stage.choices().is_empty())
    }

    fn may_choose(&self, choice: Choice) -> bool {
        self.stage().is_some_and(|stage| stage.choices().contains(&choice))
    }

    fn place(&mut self, point: Point) -> Result<(), Mismatch> {
        let player = self.turn();
        self.board = self.board.after(point).ok().filter(|_| !self.must_choose()).ok_or(Mismatch)?;
        if let Some(stage) = self.stage() {
            self.swap2 = Some(Swap2::Open { stage: stage.after_stone(&self.board) });
        }
        self.press_clock(player);
        Ok(())
    }

    fn choose(&mut self, choice: Choice) -> Result<(), Mismatch> {
        if !self.may_choose(choice) {
            return Err(Mismatch);
        }
        let player = choice.side().unwrap_or(self.turn());
        if player != self.turn() {
            self.terms.person = self.terms.person.other();
            self.terms.squares = self.terms.person;
            self.clocks.iter_mut().for_each(Clocks::swap);
        }
        self.swap2 = Some(Swap2::after_choice(choice, &self.board));
        self.press_clock(player);
        Ok(())
    }

    fn press_clock(&mut self, player: Side) {
        let ends_turn = self.turn() != player && !self.is_over();
        self.clocks.iter_mut().for_each(|clocks| clocks.press(player, ends_turn));
    }

    /// The time of the person to act, if their clock is running.
    fn time_left(&self) -> Option<u32> {
        self.timer().and(self.clocks.as_ref())?.left(self.turn())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.winner() {
            None => Outcome::Draw,
            Some(winner) if winner == self.terms.person => Outcome::Win,
            Some(_) => Outcome::Loss,
        })
    }
}

impl<S: Setup> Game for Inarow<S> {
    const ID: &'static str = S::ID;
    const ABILITIES: Abilities<Self> = Abilities::NONE
        .timed()
        .ranked()
        .levelled()
        .restricted()
        .undoable()
        .computer()
        .coached()
        .solvable()
        .reviewed()
        .measured()
        .analysed();
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = InarowView;
    type Summary = InarowSummary;

    fn new(settings: S) -> Result<Self> {
        let (board, terms) = settings.opening()?;
        let computer = terms.rival.map(|_| terms.person.other());
        Ok(Self {
            terms,
            board,
            swap2: settings.is_swap2().then_some(Swap2::START),
            clocks: settings.clock().map(|control| control.clocks(computer)).transpose()?,
            resigned: None,
            out_of_time: None,
            person_has_moved: false,
            setup: PhantomData,
        })
    }

    fn decide(&self, action: Action, context: &Context) -> Result<Vec<Step>> {
        let step = match action {
            Action::Resign if self.terms.rival.is_some() => Step::Resign(self.terms.person),
            Action::Resign => Step::Resign(self.turn()),
            _ if self.rival_to_move().is_some() => return Err(Error::NotYourTurn),
            Action::Place { .. } if self.must_choose() => return Err(InarowError::ChooseFirst.into()),
            Action::Place { number } => Step::Person(free_cell(&self.board, &number)?),
            Action::Choose { choice } if self.may_choose(choice) => Step::PersonChose(choice),
            Action::Choose { .. } => return Err(Error::IllegalAction),
        };
        let spent = self.time_left().map(|left| Step::Spent(context.used_ms.min(left)));
        Ok(spent.into_iter().chain([step]).collect())
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        let turn = self.turn();
        match *step {
            _ if self.is_over() => return Err(Mismatch),
            Step::Person(point) | Step::Computer(point) => self.place(point)?,
            Step::PersonChose(choice) | Step::ComputerChose(choice) => self.choose(choice)?,
            Step::Spent(ms) => self.clocks.as_mut().ok_or(Mismatch)?.spend(turn, ms)?,
            Step::OutOfTime => {
                self.apply(&Step::Spent(self.time_left().ok_or(Mismatch)?))?;
                self.out_of_time = Some(turn);
            }
            Step::Resign(side) => self.resigned = Some(side),
        }
        self.person_has_moved |= matches!(step, Step::Person(_) | Step::PersonChose(_) | Step::OutOfTime);
        Ok(())
    }

    fn view(&self, paused: bool) -> InarowView {
        // Nobody thinks about the position while their clock stands still.
        let hidden = paused.then(|| Board::new(self.board.shape()));
        let mut board = InarowBoardView::of(hidden.as_ref().unwrap_or(&self.board));
        board.winner = self.winner();
        let Terms { squares, person, rival, .. } = self.terms;
        InarowView {
            board,
            squares,
            person,
            turn: self.turn(),
            has_computer: rival.is_some(),
            was_resigned: self.resigned.is_some(),
            is_out_of_time: self.out_of_time.is_some(),
            swap2: self.swap2,
            choices: self.stage().map_or(&[], Stage::choices),
            time_left: self.clocks.as_ref().map(|clocks| clocks.left),
        }
    }

    fn status(&self) -> Status {
        Status::of(self.is_over(), self.person_has_moved)
    }

    fn summary(&self) -> Option<InarowSummary> {
        self.person_has_moved.then(|| InarowSummary {
            size: Size::of(self.board.shape()),
            moves: self.board.moves().len(),
            squares: self.terms.squares,
            is_over: self.is_over(),
            winner: self.winner(),
            is_out_of_time: self.out_of_time.is_some(),
            is_colourless: self.stage().is_some(),
        })
    }
}

impl<S: Setup> Timed<Step> for Inarow<S> {
    /// A person who starts has no time taken until the first stone is down.
    fn timer(&self) -> Option<Timer> {
        let is_running =
            (!self.board.moves().is_empty() && !self.is_over()) || self.rival_to_move().is_some();
        self.clocks.as_ref().filter(|_| is_running).map(|clocks| clocks.timer(self.turn()))
    }

    fn on_timeout(&self, _context: &Context) -> Vec<Step> {
        vec![Step::OutOfTime]
    }
}

impl<S: Setup> Ranked for Inarow<S> {
    fn table(&self) -> Option<String> {
        self.terms.stakes.as_ref().map(|stakes| stakes.table.clone())
    }

    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score> {
        let goal = if self.terms.stakes.as_ref()?.is_unbeatable { Outcome::Draw } else { Outcome::Win };
        let walked_away = occasion == Occasion::Abandoned && self.person_has_moved;
        let outcome = match self.outcome().or(walked_away.then_some(Outcome::Loss))? {
            Outcome::Win | Outcome::Draw if helped => Outcome::Helped,
            outcome => outcome,
        };
        Some(Score { points: (outcome == goal).into(), outcome: Some(outcome) })
    }
}

impl<S: Setup> Levelled for Inarow<S> {
    fn track(&self) -> Option<String> {
        S::track(Size::of(self.board.shape()))
    }

    fn level(&self) -> Option<u32> {
        let (stakes, outcome) = (self.terms.stakes.as_ref()?, self.outcome()?);
        (outcome == Outcome::Win || (outcome == Outcome::Draw && stakes.draw_is_enough))
            .then_some(stakes.level)
    }
}

impl<S: Setup> Restricted for Inarow<S> {
    fn admit(&self, _name: &str, levels: &Levels) -> Result<()> {
        let beaten = self.track().and_then(|track| levels.get(&track).copied()).unwrap_or(0);
        let open = super::lesson::strongest_opened(levels).max(beaten + 1);
        let is_locked = S::IS_LADDER && self.terms.stakes.as_ref().is_some_and(|stakes| stakes.level > open);
        if is_locked { Err(Error::LevelLocked) } else { Ok(()) }
    }
}

impl<S: Setup> Undoable<Self> for Inarow<S> {
    fn is_undo_point(&self, step: &Step) -> bool {
        matches!(step, Step::Person(_) | Step::PersonChose(_))
    }

    fn forgives_last_move(&self) -> bool {
        S::ID == InarowStudy::ID && self.resigned.is_none()
    }

    fn rewound(&self, earlier: Self) -> Self {
        Self { person_has_moved: true, ..earlier }
    }
}

impl<S: Setup> Computer<Step> for Inarow<S> {
    fn computer_move(&self, context: &Context) -> Option<Search<Vec<Step>>> {
        let (rival, board, stage) = (self.rival_to_move()?, self.board.clone(), self.stage());
        let mut chance = context.chance(board.moves().len() as u32);
        Some(Box::new(move |cancelled| {
            let plan = match stage {
                Some(stage) => Plan::find(stage, &board, &mut chance, cancelled)?,
                None => Plan::Place(vec![rival.choose(&board, &mut chance, cancelled)?]),
            };
            Some(match plan {
                Plan::Place(points) => points.into_iter().map(Step::Computer).collect(),
                Plan::Choose(choice) => vec![Step::ComputerChose(choice)],
            })
        }))
    }
}

impl<S: Setup> Solvable<Step> for Inarow<S> {
    fn positions(&self) -> Vec<Position> {
        // An opening of a stone or two, on a large board, is in too many games to belong to one.
        let common_stones = if self.board.shape().is_solvable() { 0 } else { 2 };
        let stones = self.board.cells().iter().flatten().count();
        Vec::from_iter((stones > common_stones).then(|| position(&self.board)))
    }

    fn is_at_stake(&self) -> bool {
        self.terms.stakes.is_some()
    }
}
