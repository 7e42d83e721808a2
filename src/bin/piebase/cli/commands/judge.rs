//! `piebase judge`

use super::problem::{self, Chosen, GAME, LIMITS, STATEMENT};
use crate::base::text::{bounded, words};
use crate::base::{self, Error, Exit, Output, Result, fail};
use crate::cli::{Arguments, Command, Flag, MEMORY, Operands, THREADS};
use crate::contest::{jury, problem::are::AreCase};
use crate::output::destination::{self, Destination};
use crate::statement::{Fault, file_limit};
use std::{ffi::OsString, fs, io::Write, path::Path};

const XML: Flag = Flag::switch(&["-appes", "-APPES"], "write REPORT as XML");
const TESTSET: Flag = Flag::with(&["--testset"], "NAME", "ignored; some judges pass it");
const GROUP: Flag = Flag::with(&["--group"], "NAME", "ignored; some judges pass it");

pub const COMMAND: Command = Command {
    name: "judge",
    usage: "INPUT OUTPUT [ANSWER [REPORT]] [OPTIONS]",
    summary: "Judge one output, as a testlib checker does",
    details: "\
Any right answer is accepted. The reason goes to standard error, and to REPORT,
which must be new, empty or an earlier report.
Exit 0: accepted. 1: wrong answer. 2: unreadable or missing output. 3: bad
usage, bad input or a wrong ANSWER.",
    example: "01.in contestant.out 01.out",
    options: &[GAME, STATEMENT, LIMITS, MEMORY, THREADS, XML, TESTSET, GROUP],
    operands: Operands::Count(2..=4),
    run,
};

/// A report is one line that starts in one of these ways, so that it is known from any other file.
const TEXT_START: &str = "piebase verdict: ";
const XML_START: &str = r#"<?xml version="1.0" encoding="UTF-8"?><result outcome = ""#;
const MOST_REPORT_BYTES: u64 = 64 << 10;

/// An outcome in testlib's terms.
struct Ruling {
    exit: Exit,
    label: &'static str,
    xml_name: &'static str,
}

const ACCEPTED: Ruling = Ruling { exit: 0, label: "ok", xml_name: "accepted" };
const WRONG: Ruling = Ruling { exit: 1, label: "wrong answer", xml_name: "wrong-answer" };
const UNREADABLE: Ruling =
    Ruling { exit: 2, label: "wrong output format", xml_name: "presentation-error" };
const FAILED: Ruling = Ruling { exit: 3, label: "FAIL", xml_name: "fail" };

/// Reports an error that is not the contestant's. Exit 2 would blame them.
pub fn blame_jury(message: &str) -> Exit {
    base::report(format_args!("{} {message}", FAILED.label));
    FAILED.exit
}

fn run(arguments: &Arguments, _: &mut Output) -> Result<Exit> {
    let files = &arguments.operands;
    let report = files.get(3).map(|path| open_report(path.as_ref(), arguments)).transpose()?;
    let (ruling, reason) = match judge(arguments) {
        Ok(None) => (ACCEPTED, "the answer is right".into()),
        Ok(Some(fault)) => (if fault.is_readable { WRONG } else { UNREADABLE }, fault.reason),
        Err(error) => (FAILED, error.to_string()),
    };
    if let Some((destination, path)) = report.zip(files.get(3)) {
        let report = match arguments.has(XML) {
            true => format!(r#"{XML_START}{}">{}</result>"#, ruling.xml_name, words::xml(&reason)),
            false => format!("{TEXT_START}{}", words::escape(&reason)),
        };
        // A judge system may have made the file and hold it open, so it is written in place.
        let written = match destination {
            Destination::File(path) => fs::write(path, report + "\n"),
            Destination::Stream(mut stream) => writeln!(stream, "{report}"),
        };
        match written.map_err(Error::cannot("write", path)) {
            // The ruling stands even if nobody reads it.
            Ok(()) | Err(Error::ClosedPipe) => {}
            Err(error) => return Err(error),
        }
    }
    base::report(format_args!("{} {reason}", ruling.label));
    Ok(ruling.exit)
}

/// Refuses a file that is being read, or that holds anything but an earlier report.
fn open_report(path: &Path, arguments: &Arguments) -> Result<Destination> {
    let inputs = arguments.operands[..3].iter().map(Path::new).chain(arguments.path(STATEMENT));
    destination::spare(path, &Vec::from_iter(inputs))?;
    let destination = Destination::open(path).map_err(Error::cannot("write", path))?;
    let is_report = |text: &str| {
        [TEXT_START, XML_START].iter().any(|it| text.starts_with(it)) && text.lines().count() == 1
    };
    let is_spare = |old: Vec<u8>| old.is_empty() || str::from_utf8(&old).is_ok_and(is_report);
    if matches!(destination, Destination::File(_))
        && path.exists()
        && !bounded::file(path, MOST_REPORT_BYTES).is_ok_and(is_spare)
    {
        fail!("the fourth file is the REPORT, but {} holds something else", path.display());
    }
    Ok(destination)
}

/// What is wrong with the contestant's output. An error is the jury's.
fn judge(arguments: &Arguments) -> Result<Option<Fault>> {
    let (files, path) = (&arguments.operands, Path::new(&arguments.operands[0]));
    let in_input = |error: Error| error.at(path.display());
    match problem::chosen(arguments, &[])? {
        Chosen::Chomp(statement) => {
            let [input_limit, output_limit] =
                [statement.most_input_bytes(), statement.most_output_bytes()].map(file_limit);
            let size = |file: &OsString| fs::metadata(file).map_or(0, |found| found.len());
            let outputs = files[1..].iter().take(2).map(|file| size(file).min(output_limit));
            let bytes = size(&files[0]).min(input_limit) + outputs.sum::<u64>();
            let budget = arguments.budget()?.reserve("reading the files", bytes)?;
            let input = bounded::file(path, input_limit)?;
            let faults = |outputs: &_| jury::faults(&statement, &input, outputs, budget);
            compare(|outputs| faults(outputs).map_err(in_input), files, output_limit)
        }
        Chosen::Are(_) => {
            let case = AreCase::read(&bounded::file(path, file_limit(0))?).map_err(in_input)?;
            let fault = |output: &Vec<u8>| case.judge(output).err();
            compare(|outputs| Ok(outputs.iter().map(fault).collect()), files, file_limit(0))
        }
    }
}

/// `faults` says what is wrong with each of some outputs.
fn compare(
    faults: impl Fn(&[Vec<u8>]) -> Result<Vec<Option<Fault>>>,
    files: &[OsString],
    limit: u64,
) -> Result<Option<Fault>> {
    let jury = files.get(2).map(Path::new);
    let mut outputs = Vec::from_iter(jury.map(|jury| bounded::file(jury, limit)).transpose()?);
    let was_read = bounded::file(files[1].as_ref(), limit).map(|output| outputs.push(output));
    let mut faults = faults(&outputs)?.into_iter();
    if let Some(jury) = jury
        && let Some(fault) = faults.next().flatten()
    {
        fail!("the jury's answer {} is wrong: {}", jury.display(), fault.reason);
    }
    Ok(match was_read {
        Ok(()) => faults.next().flatten(),
        Err(error) => Some(Fault::unreadable(error.to_string())),
    })
}
