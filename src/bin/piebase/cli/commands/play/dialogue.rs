//! The dialogue that both games share: turns, commands and endings.

use crate::base::{Error, Output, Result, Style, text::words};
use std::io::{self, BufRead, IsTerminal, Read};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Person,
    Computer,
}

pub struct Ending {
    pub reason: &'static str,
    /// `None` for a draw.
    pub winner: Option<Player>,
}

pub enum Typed<Position> {
    /// A move, and where it leads.
    Legal(Position),
    /// A move that cannot be made, and why.
    Illegal(String),
    NoMove,
}

/// The computer's side of a game: it knows the rules and the best moves, and puts them in words.
pub trait Opponent {
    type Position;

    /// How a move is typed. It follows "Type a move as".
    const MOVE: &str;

    fn introduction(&self) -> String;

    /// Shows a position in which the person is to move.
    fn draw(&self, position: &Self::Position, out: &mut Output) -> Result;

    fn read(&self, position: &Self::Position, line: &str) -> Typed<Self::Position>;

    fn hint(&self, position: &Self::Position, out: &mut Output) -> Result;

    /// The computer's move, in words that follow "I", and where it leads.
    fn reply(&self, position: &Self::Position) -> Result<(String, Self::Position)>;

    /// How the game has ended, if it has, given every position so far and who is to move.
    fn ending(&self, history: &[Self::Position], mover: Player) -> Option<Ending>;
}

/// Plays one game on standard input and output, until it ends or the person leaves.
pub fn play<O: Opponent>(
    opponent: &O,
    start: O::Position,
    mut mover: Player,
    out: &mut Output,
) -> Result {
    writeln!(out, "{}\n{}", opponent.introduction(), how::<O>())?;
    let mut history = vec![start];
    loop {
        if let Some(Ending { reason, winner }) = opponent.ending(&history, mover) {
            let outcome = match winner {
                Some(Player::Person) => out.paint.apply(Style::Good, "You win!"),
                Some(Player::Computer) => out.paint.apply(Style::Bad, "You lose."),
                None => "It is a draw.".into(),
            };
            return writeln!(out, "{reason} {outcome}");
        }
        if mover == Player::Computer {
            let (played, after) = opponent.reply(current(&history))?;
            writeln!(out, "I {played}.")?;
            history.push(after);
            mover = Player::Person;
        } else {
            let Some(after) = ask(opponent, &mut history, out)? else { return Ok(()) };
            history.push(after);
            mover = Player::Computer;
        }
    }
}

/// Asks until the person has moved, and gives the position after that. `None` if they leave.
fn ask<O: Opponent>(
    opponent: &O,
    history: &mut Vec<O::Position>,
    out: &mut Output,
) -> Result<Option<O::Position>> {
    opponent.draw(current(history), out)?;
    while let Some(line) = prompt(out)? {
        match line.to_lowercase().as_str() {
            "quit" | "q" | "exit" => break,
            "hint" | "h" => opponent.hint(current(history), out),
            "undo" | "u" if history.len() <= 2 => {
                writeln!(out, "There is no move of yours to undo.")
            }
            "undo" | "u" => {
                // The person's move, and the reply to it.
                history.truncate(history.len() - 2);
                opponent.draw(current(history), out)
            }
            _ => match opponent.read(current(history), &line) {
                Typed::Legal(after) => return Ok(Some(after)),
                Typed::Illegal(why) => writeln!(out, "{why} Pick another."),
                Typed::NoMove => writeln!(out, "{}", how::<O>()),
            },
        }?;
    }
    Ok(None)
}

fn current<Position>(history: &[Position]) -> &Position {
    history.last().expect("the start is never undone")
}

fn how<O: Opponent>() -> String {
    format!("Type a move as {}, or `hint`, `undo` or `quit`.", O::MOVE)
}

fn prompt(out: &mut Output) -> Result<Option<String>> {
    write!(out, "your move> ")?;
    out.flush()?;
    let line = read_line().map_err(Error::cannot("read", "the input"))?;
    // Without a terminal's echo, what comes next would follow the prompt on its line.
    match &line {
        Some(_) if io::stdin().is_terminal() => {}
        Some(line) => writeln!(out, "{}", words::escape(&words::excerpt(line, 40)))?,
        None => writeln!(out)?,
    }
    Ok(line)
}

/// The next line, trimmed, or `None` at the end of input. One that is far too long comes out blank.
fn read_line() -> io::Result<Option<String>> {
    const LIMIT: usize = 1024;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    match input.by_ref().take(LIMIT as u64).read_until(b'\n', &mut line)? {
        0 => return Ok(None),
        LIMIT if !line.ends_with(b"\n") => {
            input.skip_until(b'\n')?;
            line.clear();
        }
        _ => {}
    }
    Ok(Some(String::from_utf8_lossy(&line).trim().into()))
}
