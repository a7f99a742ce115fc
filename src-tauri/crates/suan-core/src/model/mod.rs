//! Ids, records and errors that several layers share. Those layers import them whole.

mod account;
mod allowance;
mod calendar;
mod class;
mod clock;
mod edits;
mod error;
mod name;
mod password;
mod result;
pub(crate) mod schedule;
mod sealed;

pub(crate) use std::sync::atomic::AtomicBool;

pub(crate) use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub(crate) use ts_rs::TS;

pub(crate) use self::{
    account::*, calendar::*, class::*, edits::Edits, name::*, result::*, schedule::Recall, sealed::*,
};
pub use allowance::Allowance;
pub use clock::{Clock, SystemClock};
pub use error::{Error, Result};
pub(crate) use error::{Refusal, still_wanted};
