//! The tests of `src/solve/`. They stand in the toolbox, which has the live solvers to hold it
//! against, and has the generator with or without the feature.

mod library;
mod openings;
mod settings;
mod sieves;
mod values;
