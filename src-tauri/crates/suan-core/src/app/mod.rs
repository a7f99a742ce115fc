//! What the window can ask for. Every request acts on the logged-in profile.

mod accounts;
mod backups;
mod codes;
mod computer;
mod consulting;
mod dailies;
mod job;
mod playing;
mod records;
mod reviewing;
mod studying;
mod transferring;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub use accounts::{Lobby, SignedIn};
pub use computer::{Thinking, Thought};
pub use dailies::Dailies;
use jiff::civil::Date;
pub use playing::ClockEvent;
use rand::{SeedableRng, rngs::StdRng};
pub use records::Home;
pub use reviewing::{Review, ReviewView};
pub use studying::{Studied, Studying};
pub use transferring::{ImportOffer, ImportTarget, Imported};

use crate::{
    Clock, Error, Import, Result, Solver, calendar::Calendar, clock::Moment, play::OpenMatch, store::Store,
};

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
    review: Option<(Review, job::Job)>,
    search: job::Job,
    study: job::Job,
    /// A file that waits to be told where it goes.
    import: Option<Arc<Import>>,
    backed_up_on: Option<Date>,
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
            study: Default::default(),
            import: None,
            backed_up_on: None,
            views_given: 0,
        })
    }

    fn now(&self) -> Moment {
        Moment::of(self.clock.as_ref())
    }

    fn calendar(&self) -> Calendar {
        Calendar::of(self.clock.as_ref())
    }

    pub fn profile_id(&self) -> Result<i64> {
        self.profile.ok_or(Error::NotLoggedIn)
    }
}
