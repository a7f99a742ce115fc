//! The rules of names, passwords and deleted profiles.

mod account;
mod name;
mod secret;

pub(crate) use account::Account;
pub use account::Profile;
pub(crate) use name::Name;
