//! Holds the generator against the live solvers. The toolbox has it with or without the feature.

mod library;
mod openings;
mod settings;
mod sieves;
mod values;
