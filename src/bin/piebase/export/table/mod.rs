//! The tables that exports carry, in each of their spellings.

pub mod keys;
pub mod letters;
pub mod pages;
pub mod replies;
