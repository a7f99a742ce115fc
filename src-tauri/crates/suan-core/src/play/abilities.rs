//! What only some modes have, a trait for each. A mode lists those that it implements in [`Game::ABILITIES`].

use std::collections::BTreeMap;

use super::*;

pub(crate) trait Timed<Step> {
    fn timer(&self) -> Option<Timer>;

    /// Must end or replace the timer.
    fn on_timeout(&self, context: &Context) -> Vec<Step>;

    /// Play goes on after a pause of any cause.
    fn on_resume(&self) -> Vec<Step> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    /// The stopwatch starts from zero whenever this changes.
    pub id: u32,
    pub limit_ms: u32,
}

/// Plays for a table of high scores.
pub(crate) trait Ranked {
    fn table(&self) -> Option<String>;

    /// What the match counts as, if this occasion settles that. The first `Some` stands.
    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Step,
    FirstHelp,
    Abandoned,
}

/// Earns a level, such as a best tile or a number of stars. A profile keeps its highest on each track.
pub(crate) trait Levelled {
    fn track(&self) -> Option<String>;

    fn level(&self) -> Option<u32>;
}

/// A profile's highest level on each track.
pub(crate) type Levels = BTreeMap<String, u32>;

/// Is not open to every player.
pub(crate) trait Restricted {
    fn admit(&self, name: &str, levels: &Levels) -> Result<()>;
}

pub(crate) trait Undoable<G: Game> {
    /// Whether undo returns to the state before this step.
    fn is_undo_point(&self, step: &G::Step) -> bool;

    /// Whether the move that ended the game can be undone too.
    fn forgives_last_move(&self) -> bool;

    /// The state after undoing to `earlier`.
    fn rewound(&self, earlier: G) -> G;
}

/// The computer makes some of the moves.
pub(crate) trait Computer<Step> {
    /// `None` unless its move is due.
    fn computer_move(&self, context: &Context) -> Option<Search<Vec<Step>>>;
}

/// The coach can play for the player, which is help.
pub(crate) trait Autoplay<Step> {
    /// One careful move, or a batch of quick ones.
    fn autoplay(&self, context: &Context, in_a_hurry: bool) -> Search<Vec<Step>>;
}

/// The coach answers questions about the position, which is help.
pub(crate) trait Coached {
    type Question: DeserializeOwned + TS + 'static;
    type Answer: Shown;

    fn advise(&self, question: Self::Question) -> Result<Search<Self::Answer>>;
}

/// Has positions that a solver could give away. `services/fairness.rs` has the rule.
pub(crate) trait Solvable<Step> {
    fn positions(&self) -> Vec<Position>;

    /// Whether a solver's answer would cost the match anything.
    fn is_at_stake(&self) -> bool {
        false
    }

    /// That cost, in a match with no table.
    fn on_consulted(&self, _context: &Context) -> Vec<Step> {
        Vec::new()
    }
}

/// Its log shows measures and mistakes at a glance.
pub(crate) trait Measured {
    /// Of the entries from number `from` on.
    fn notes(log: &Log, from: u32) -> Result<Vec<Finding>, Mismatch>;
}

/// A solver finds more in it, once it has ended.
pub(crate) trait Analysed {
    /// `None` if the log is damaged, or the flag was set.
    fn analyse(log: &Log, cancelled: &AtomicBool) -> Option<Vec<Finding>>;
}

/// Is made of rounds that each stand alone, so it is measured and reviewed while it is live too.
pub(crate) trait Rounds: Game {
    /// The summary of only the rounds since `earlier`.
    fn summary_since(&self, _earlier: &Self) -> Option<Self::Summary> {
        self.summary()
    }
}

pub(crate) struct Coach<G> {
    pub advise: fn(&G, &ModeQuestion) -> Result<Search<ModeAnswer>>,
    pub bindings: [(&'static str, Binding); 2],
}

impl<G: Coached> Coach<G> {
    const SEALED: Self = Self {
        advise: |game, question| {
            let search = game.advise(question.open().ok_or(Error::Malformed)?)?;
            Ok(Box::new(|cancelled| search(cancelled).map(ModeAnswer::seal)))
        },
        bindings: [("question", Binding::of::<G::Question>()), ("answer", Binding::of::<G::Answer>())],
    };
}

pub(crate) type Notes = fn(&Log, u32) -> Result<Vec<Finding>, Mismatch>;
pub(crate) type Analyse = fn(&Log, &AtomicBool) -> Option<Vec<Finding>>;
pub(crate) type SummaryFrom = fn(&Log, u32) -> Result<Option<ModeSummary>, Mismatch>;

/// Gives [`Abilities`] a field for each trait, and a method of the same name that fills it.
macro_rules! abilities {
    ($($name:ident: $bound:path,)* ; $($other:ident: $other_bound:path => $type:ty = $value:expr,)*) => {
        abilities! { @all
            $($name: $bound => fn(&G) -> &dyn $bound = |game| game,)*
            $($other: $other_bound => $type = $value,)*
        }
    };
    (@all $($name:ident: $bound:path => $type:ty = $value:expr,)*) => {
        /// The traits that a mode has, such as `Abilities::NONE.timed().ranked()`.
        pub(crate) struct Abilities<G: Game> {
            $(pub(super) $name: Option<$type>,)*
        }

        impl<G: Game> Abilities<G> {
            pub const NONE: Self = Self { $($name: None,)* };

            $(pub const fn $name(self) -> Self where G: $bound {
                Self { $name: Some($value), ..self }
            })*
        }
    };
}

abilities! {
    timed: Timed<G::Step>,
    ranked: Ranked,
    levelled: Levelled,
    restricted: Restricted,
    undoable: Undoable<G>,
    computer: Computer<G::Step>,
    autoplay: Autoplay<G::Step>,
    solvable: Solvable<G::Step>,
    ;
    coached: Coached => Coach<G> = Coach::SEALED,
    reviewed: Reviewed => Reviewer = Reviewer::of::<G>(),
    measured: Measured => Notes = G::notes,
    analysed: Analysed => Analyse = G::analyse,
    rounds: Rounds => SummaryFrom = Log::summary_from::<G>,
}
