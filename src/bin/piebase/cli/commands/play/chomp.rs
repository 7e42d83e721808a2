//! A game of Chomp.

use super::dialogue::{Ending, Opponent, Player, Typed};
use crate::base::{Error, Output, Result, fail, text::rows};
use crate::output::picture::Picture;
use crate::solve::{Shape, Values};
use piebase::chomp::Move;
use std::ffi::OsString;

/// The position that these arguments spell, or with none the usual board.
pub fn start(words: &[OsString]) -> Result<Shape> {
    let start = if words.is_empty() { Shape::rectangle(4, 7) } else { rows::parse(words)? };
    if start.is_empty() {
        fail!("the board is empty, so there is no game to play; give it cells, as in 5 4 3");
    }
    Ok(start)
}

impl Opponent for Values {
    type Position = Shape;

    const MOVE: &str = "`row column`";

    fn introduction(&self) -> String {
        "Pick a cell, and eat it with all the cells above it and to its left.\n\
         Whoever eats the poison loses."
            .into()
    }

    fn draw(&self, position: &Shape, out: &mut Output) -> Result {
        draw(position, &[], out)
    }

    fn read(&self, position: &Shape, line: &str) -> Typed<Shape> {
        let Ok(&[row, column]) = rows::numbers(&[line.into()]).as_deref() else {
            return Typed::NoMove;
        };
        match position.play(Move { row, column }) {
            Some(after) => Typed::Legal(after),
            None => Typed::Illegal(format!("There is no cell in row {row}, column {column}.")),
        }
    }

    fn hint(&self, position: &Shape, out: &mut Output) -> Result {
        let best = best_move(self, position)?;
        let after = self.after(position).map_err(Error::said)?.into_iter();
        let winning: Vec<Move> =
            after.filter_map(|(cell, value)| value.is_losing().then_some(cell)).collect();
        if winning.is_empty() {
            return writeln!(out, "No move wins; {best} holds out the longest.");
        }
        draw(position, &winning, out)?;
        writeln!(out, "Play {best}: it wins the fastest.")
    }

    fn reply(&self, position: &Shape) -> Result<(String, Shape)> {
        let cell = best_move(self, position)?;
        Ok((format!("play {cell}"), position.play(cell).expect("the best move is legal")))
    }

    fn ending(&self, history: &[Shape], mover: Player) -> Option<Ending> {
        let reason = match mover {
            Player::Person => "I ate the poison.",
            Player::Computer => "You ate the poison.",
        };
        history.last()?.is_empty().then_some(Ending { reason, winner: Some(mover) })
    }
}

fn best_move(values: &Values, position: &Shape) -> Result<Move> {
    Ok(values.best_move(position).map_err(Error::said)?.expect("the game is not over"))
}

fn draw(position: &Shape, marked: &[Move], out: &mut Output) -> Result {
    write!(out, "\n{}", Picture::new(position, marked).text(out.paint))
}
