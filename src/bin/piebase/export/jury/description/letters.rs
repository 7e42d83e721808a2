//! Gives each thing in a problem's text a letter that means nothing else.

use crate::statement::{Axis, Coordinate, Field, KeyText, Listing, Statement};
use std::cell::RefCell;

/// For a thing whose usual letter is taken. None is a word, or looks like a digit.
const SPARE: [&str; 2] = ["PQRSUVWXYZHGFEDCB", "pqruvwstzhgfedb"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thing {
    Side(Axis),
    Cases,
    Number,
    Count,
    /// Any row, or any column.
    Index,
    Move(Coordinate),
    Lengths(Axis),
    /// And whether a move leaves it.
    Grid(Listing, bool),
}

pub struct Letters {
    /// Those that the inputs and the outputs have.
    written: Vec<String>,
    given: RefCell<Vec<(Thing, String)>>,
}

impl Letters {
    pub fn new(statement: &Statement) -> Self {
        let inputs = statement.inputs().into_iter().flat_map(|text| written(text, statement));
        let outputs = statement.outputs().into_iter().flat_map(|text| written(text, statement));
        Self { written: inputs.chain(outputs).collect(), given: RefCell::default() }
    }

    /// Its usual letter, or else a spare one, or else a spare one twice.
    pub fn of(&self, thing: Thing) -> String {
        let given = &mut *self.given.borrow_mut();
        if let Some((_, letter)) = given.iter().find(|it| it.0 == thing) {
            return letter.clone();
        }
        let usual = match thing {
            Thing::Side(axis) => axis.of(("M", "N")),
            Thing::Cases => "T",
            Thing::Number => "c",
            Thing::Count => "K",
            Thing::Index => "k",
            Thing::Move(coordinate) => coordinate.axis.of(("i", "j")),
            Thing::Lengths(axis) => axis.of(("x", "y")),
            Thing::Grid(..) => "P",
        };
        let spare = SPARE[usize::from(usual.starts_with(char::is_lowercase))];
        let spares =
            (1..).flat_map(|times| spare.chars().map(move |it| it.to_string().repeat(times)));
        let is_free =
            |it: &String| !self.written.contains(it) && given.iter().all(|given| given.1 != *it);
        let letter =
            std::iter::once(usual.into()).chain(spares).find(is_free).expect("they never end");
        given.push((thing, letter.clone()));
        letter
    }
}

/// The runs of letters in a text's own words, the characters of its grids, and those of its moves.
fn written<F: Field>(text: &KeyText<F>, statement: &Statement) -> Vec<String> {
    let words = text.plain().flat_map(|plain| plain.split(|it: char| !it.is_alphabetic()));
    let grids =
        text.listings().filter_map(Listing::grid).flat_map(|it| [it.cell, it.eaten, it.poison]);
    let moves = text.fields().filter_map(F::coordinate).flat_map(|it| {
        (1..=it.axis.of(statement.largest))
            .take_while(move |_| it.alphabet.is_some())
            .map(move |shown| it.spell(shown.into()))
    });
    words.map(String::from).chain(grids.map(String::from)).chain(moves).collect()
}
