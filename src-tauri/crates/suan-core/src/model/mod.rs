//! Ids, records and errors that several layers share.

mod account;
mod calendar;
mod clock;
mod error;
mod name;
mod password;
mod result;
pub(crate) mod schedule;
mod sealed;

pub(crate) use self::{account::*, calendar::*, name::Name, result::*, sealed::*};
pub use self::{
    clock::{Clock, SystemClock},
    error::{Error, Result},
};
