//! What the toolbox makes beside plain answers, and the safe way to save it.

pub mod destination;
pub mod draft;
mod partial;
pub mod picture;
pub mod record;
