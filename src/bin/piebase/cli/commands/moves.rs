//! `piebase moves`

use crate::base::text::{rows, words};
use crate::base::{DONE, Exit, Output, Result, Style};
use crate::cli::table::{self, BOARD, TABLE};
use crate::cli::{Arguments, Command, Flag, JSON, MEMORY, Operands, THREADS};
use crate::output::draft;
use crate::output::{destination::DASH, picture::Picture, record::Record};
use crate::solve::{Shape, Value, values::moves::MoveValues};
use crate::tablebase::{self, OnDemand, Wanted};
use piebase::chomp::Move;

const VALUES: Flag = Flag::switch(&["--values"], "add Grundy values and game lengths");
const SVG: Flag = Flag::with(&["--svg"], "FILE", "save the picture");

pub const COMMAND: Command = Command {
    name: "moves",
    usage: "ROW... [OPTIONS]",
    summary: "Draw a Chomp position and list its winning moves",
    details: "\
Give the row lengths, poisoned row first, or MxN for a full board. A position
over 9 x 9 is solved on the spot. A game length counts the moves until the
poison is eaten, that one too, when the winner hurries and the loser stalls.",
    example: "5 4 3 --values",
    options: &[VALUES, SVG, JSON, TABLE, BOARD, THREADS, MEMORY],
    operands: Operands::Count(1..=usize::MAX),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let (position, budget) = (&rows::parse(&arguments.operands)?, arguments.budget()?);
    let file = table::file(arguments)?;
    let limits = table::limits(arguments, file.as_ref())?.unwrap_or((u16::MAX, u16::MAX));
    let (moves, values) = if arguments.has(VALUES) {
        tablebase::require_fit(position, limits)?;
        let values = budget.run("finding values", |solver| solver.move_values(position))?;
        (values.winning(), Some(values))
    } else {
        let mut solver = OnDemand::new(limits, file.as_ref(), Wanted::Moves, budget);
        (solver.answer(position, || Ok(()))?.0.moves().to_vec(), None)
    };
    let picture = Picture::new(position, &moves);
    if let Some(path) = arguments.path(SVG) {
        draft::save(path, &picture.svg(), arguments.path(TABLE).as_slice())?;
        if path.as_os_str() == DASH {
            return Ok(DONE);
        }
    }
    let answer = Answer { position, moves: &moves, values };
    if arguments.has(JSON) {
        answer.print_json(out)?;
    } else {
        writeln!(out, "{}", picture.text(out.paint))?;
        answer.print(out)?;
    }
    Ok(DONE)
}

struct Answer<'a> {
    position: &'a Shape,
    moves: &'a [Move],
    values: Option<MoveValues>,
}

impl Answer<'_> {
    fn is_losing(&self) -> bool {
        self.moves.is_empty() && !self.position.is_empty()
    }

    fn print(&self, out: &mut Output) -> Result {
        let (win, loss) =
            (out.paint.apply(Style::Good, "win"), out.paint.apply(Style::Bad, "loss"));
        match self.moves.len() as u64 {
            _ if self.is_losing() => {
                writeln!(out, "A {loss} for the player to move: no move wins.")
            }
            0 => writeln!(out, "A {win} for the player to move: the other has eaten the poison."),
            count => {
                let count = words::count(count, "winning move");
                writeln!(out, "A {win} for the player to move, with {count} (row column):")
            }
        }?;
        self.moves.iter().try_for_each(|cell| writeln!(out, "{cell}"))?;

        let Some(MoveValues { own, ref after }) = self.values else { return Ok(()) };
        writeln!(out, "\nGrundy value {}, game length {}.", grundy(own), own.length)?;
        if !self.position.is_empty() {
            writeln!(out, "What each move leaves:\n\n  row  column  Grundy  length")?;
        }
        for &(Move { row, column }, value) in after {
            let mark =
                if value.is_losing() { out.paint.apply(Style::Good, "  wins") } else { "".into() };
            let (grundy, length) = (grundy(value), value.length);
            writeln!(out, "{row:>5}{column:>8}{grundy:>8}{length:>8}{mark}")?;
        }
        Ok(())
    }

    fn print_json(&self, out: &mut Output) -> Result {
        let mut record = Record::new(true);
        record.text("{").json_answer(self.position, self.moves);
        if let Some(MoveValues { own, ref after }) = self.values {
            record.json_value(own).text(r#""after":["#);
            for &(Move { row, column }, value) in after {
                record.text(r#"{"move":["#).numbers([row, column]).close("],");
                record.json_value(value).close("},");
            }
            record.close("]");
        }
        out.write(record.close("}").end())
    }
}

fn grundy(value: Value) -> String {
    value.grundy.map_or("none".into(), |grundy| grundy.to_string())
}
