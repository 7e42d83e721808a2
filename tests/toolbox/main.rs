//! The programs as their users run them. These tests are one program, which is quicker to build
//! than many, and keeps every core busy to its end.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod choice;
mod command_line;
mod damaged_tables;
mod data_sets;
mod explore;
mod export;
mod families;
mod generate;
mod headers;
mod large_boards;
mod layers;
mod manual;
mod play;
mod play_chopsticks;
mod positions_as_text;
mod problem_setter;
mod saving;
mod statements;
mod text_input;
