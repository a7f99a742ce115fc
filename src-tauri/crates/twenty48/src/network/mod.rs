pub(crate) mod layout;
pub(crate) mod memory;
mod tuple;
