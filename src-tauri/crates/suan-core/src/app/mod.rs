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

use std::{path::Path, sync::Arc};

pub use accounts::{Lobby, SignedIn, remove_password};
pub use computer::{Thinking, Thought};
pub use dailies::Dailies;
pub use playing::ClockEvent;
use rand::{SeedableRng, rngs::StdRng};
pub use records::Home;
pub use reviewing::{Review, ReviewView};
pub use studying::{Studied, Studying};
pub use transferring::{ImportOffer, ImportTarget, Imported};

use crate::{
    Clock, Error, Import, Result, Solver, calendar::Calendar, clock::Moment, play::OpenMatch, recovery,
    store::Store,
};

pub struct App {
    pub(crate) store: Store,
    clock: Box<dyn Clock>,
    /// Gives each match its seed.
    pub(crate) seeds: StdRng,
    profile: Option<i64>,
    open: Option<OpenMatch>,
    solver: Option<Solver>,
    review: Option<(Review, job::Job)>,
    search: job::Job,
    study: job::Job,
    /// A file that waits to be told where it goes.
    import: Option<Arc<Import>>,
    backups: backups::Backups,
    views_given: u64,
}

impl App {
    /// Opens the database in `folder`, creating both or mending it if need be.
    pub fn open(folder: &Path, clock: impl Clock + 'static) -> Result<Self> {
        let store = recovery::open(folder, clock.unix_ms())?;
        Ok(Self {
            store,
            clock: Box::new(clock),
            seeds: StdRng::from_rng(&mut rand::rng()),
            profile: None,
            open: None,
            solver: None,
            review: None,
            search: Default::default(),
            study: Default::default(),
            import: None,
            backups: Default::default(),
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
