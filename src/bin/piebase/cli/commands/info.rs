//! `piebase info`

use crate::base::text::words::grouped;
use crate::base::{DONE, Exit, Output, Result};
use crate::cli::{Arguments, Command, JSON, Operands};
use crate::tablebase::Tablebase;
use piebase::internal::TABLE_BYTES;
use piebase::internal::file::header::{Header, VERSION};

pub const COMMAND: Command = Command {
    name: "info",
    usage: "[TABLE] [--json]",
    summary: "Describe a table",
    details: "\
Without TABLE, describes the embedded one. Only a file's header is checked;
`piebase verify` checks the rest.",
    example: "3x100.pie --json",
    options: &[JSON],
    operands: Operands::Count(0..=1),
    run,
};

fn run(arguments: &Arguments, out: &mut Output) -> Result<Exit> {
    let (table, kind) = match arguments.operands.first() {
        Some(path) => (Tablebase::open(path.as_ref())?, format!("file, format version {VERSION}")),
        None => (Tablebase::Embedded, "embedded".into()),
    };
    let (board, losing) = (table.board(), table.losing_count());
    let (rows, columns, positions) = (board.rows(), board.columns(), board.positions());
    let bytes = table.header().map_or(TABLE_BYTES as u64, Header::file_bytes);
    if arguments.has(JSON) {
        write!(out, r#"{{"rows":{rows},"columns":{columns},"positions":{positions},"#)?;
        writeln!(out, r#""losing":{losing},"bytes":{bytes}}}"#)?;
        return Ok(DONE);
    }
    let (share, bits) = (losing as f64 / positions as f64, 8.0 * bytes as f64 / losing as f64);
    writeln!(out, "table      {kind}")?;
    writeln!(out, "board      {board}")?;
    writeln!(out, "positions  {}", grouped(positions))?;
    writeln!(out, "losing     {} ({:.2}%)", grouped(losing), 100.0 * share)?;
    writeln!(out, "bytes      {} ({bits:.1} bits for each losing position)", grouped(bytes))?;
    Ok(DONE)
}
