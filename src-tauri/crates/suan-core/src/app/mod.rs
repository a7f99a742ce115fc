//! What the window can ask for. Every request acts on the logged-in profile.

mod accounts;
mod computer;
mod consulting;
mod playing;
mod records;
mod reviewing;

use std::path::{Path, PathBuf};

pub use accounts::{Lobby, SignedIn};
pub use computer::{Thinking, Thought};
pub use playing::ClockEvent;
use rand::{SeedableRng, rngs::StdRng};
pub use records::Home;

use crate::{Clock, Error, Result, Solver, clock::Moment, play::OpenMatch, store::Store};

pub struct App {
    pub(crate) store: Store,
    clock: Box<dyn Clock>,
    /// Gives each match its seed.
    pub(crate) seeds: StdRng,
    /// Where a damaged database was moved at this start.
    set_aside: Option<PathBuf>,
    profile: Option<i64>,
    open: Option<OpenMatch>,
    solver: Option<Solver>,
    review: Option<(reviewing::Reviewed, computer::CancelOnDrop)>,
    search: computer::CancelOnDrop,
    views_given: u64,
}

impl App {
    /// Opens the database in `folder`, creating both if need be.
    pub fn open(folder: &Path, clock: impl Clock + 'static) -> Result<Self> {
        let (store, set_aside) = Store::open(folder, clock.unix_ms())?;
        Ok(Self {
            store,
            clock: Box::new(clock),
            seeds: StdRng::from_rng(&mut rand::rng()),
            set_aside,
            profile: None,
            open: None,
            solver: None,
            review: None,
            search: Default::default(),
            views_given: 0,
        })
    }

    fn now(&self) -> Moment {
        Moment::of(self.clock.as_ref())
    }

    pub fn profile_id(&self) -> Result<i64> {
        self.profile.ok_or(Error::NotLoggedIn)
    }
}
