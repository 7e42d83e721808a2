//! Sorts a command's arguments into options and operands.

use super::{Command, Flag, MEMORY, Operands, SEED, THREADS, help};
use crate::base::{Budget, Result, fail, parse};
use crate::solve::threads;
use std::ffi::{OsStr, OsString};
use std::{ops::RangeInclusive, path::Path};

pub enum Request {
    Help,
    Version,
    Run(Arguments),
}

#[derive(Default)]
pub struct Arguments {
    /// Each option by its usual name, with its value if it takes one.
    options: Vec<(&'static str, OsString)>,
    pub operands: Vec<OsString>,
}

impl Request {
    pub fn parse(command: &Command, mut words: impl Iterator<Item = OsString>) -> Result<Self> {
        let mut arguments = Arguments::default();
        while let Some(word) = words.next() {
            match word.as_encoded_bytes() {
                b"--" => arguments.operands.extend(&mut words),
                b"--help" | b"-h" => return Ok(Self::Help),
                b"--version" => return Ok(Self::Version),
                // A negative number is an operand, so that its command can say what is wrong.
                [b'-', second, ..] if !second.is_ascii_digit() => {
                    arguments.add_option(command, &word, &mut words)?;
                }
                _ => {
                    arguments.operands.push(word);
                    if matches!(command.operands, Operands::Program) {
                        arguments.operands.extend(&mut words);
                    }
                }
            }
        }
        let allowed = match &command.operands {
            Operands::Count(allowed) => allowed.clone(),
            Operands::Program => 1..=usize::MAX,
        };
        let usage = help::usage(command);
        match arguments.operands.get(*allowed.end()) {
            Some(extra) => fail!("unexpected argument `{}`; usage: {usage}", extra.display()),
            None if allowed.contains(&arguments.operands.len()) => Ok(Self::Run(arguments)),
            None => fail!("too few arguments; usage: {usage}"),
        }
    }
}

impl Arguments {
    fn add_option(
        &mut self,
        command: &Command,
        word: &OsStr,
        words: &mut impl Iterator<Item = OsString>,
    ) -> Result {
        let Some(word) = word.to_str() else {
            fail!("`{}` is not valid text; give the value as its own argument", word.display());
        };
        let find = |name: &str| command.options.iter().find(|flag| flag.names.contains(&name));
        let takes_value = |name: &str| find(name).is_some_and(|flag| flag.value.is_some());
        let (name, attached) = match word.split_at_checked(2) {
            // `-j1`
            Some((name, value)) if takes_value(name) && !value.is_empty() => {
                (name, Some(value.strip_prefix('=').unwrap_or(value)))
            }
            _ => word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value))),
        };
        let Some(flag) = find(name) else {
            let names = command.options.iter().flat_map(|flag| flag.names).chain(&["--help"]);
            let listing = format!("piebase {} --help", command.name);
            fail!("unknown option `{name}`; {}", help::suggest(name, names.copied(), &listing));
        };
        let value = match (flag.value, attached) {
            (None, None) => OsString::new(),
            (None, Some(_)) => fail!("{name} takes no value"),
            (Some(_), Some(value)) => value.into(),
            (Some(what), None) => match words.next() {
                Some(value) if !value.as_encoded_bytes().starts_with(b"--") => value,
                _ => fail!("{name} needs a value: {name} {what}"),
            },
        };
        if self.has(*flag) {
            fail!("{name} is given twice");
        }
        self.options.push((flag.name(), value));
        Ok(())
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.path(flag).is_some()
    }

    pub fn path(&self, flag: Flag) -> Option<&Path> {
        self.options.iter().find(|(name, _)| *name == flag.name()).map(|(_, value)| value.as_ref())
    }

    /// An option's value as `parse` reads it.
    pub fn value<T>(&self, flag: Flag, parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        let parse = |value: &Path| parse(&value.to_string_lossy()).map_err(|e| e.at(flag.name()));
        self.path(flag).map(parse).transpose()
    }

    pub fn number(&self, flag: Flag, allowed: RangeInclusive<u64>) -> Result<Option<u64>> {
        self.value(flag, |text| parse::number(text, allowed.clone()))
    }

    pub fn seed(&self) -> Result<u64> {
        Ok(self.number(SEED, 0..=u64::MAX)?.unwrap_or(1))
    }

    /// A number of threads or processes: by default, one for each core.
    pub fn workers(&self, flag: Flag) -> Result<usize> {
        Ok(self.number(flag, 1..=1024)?.map_or_else(threads::cores, |count| count as usize))
    }

    pub fn budget(&self) -> Result<Budget> {
        let given = self.value(MEMORY, parse::size)?.map(|bytes| bytes as u64);
        Ok(Budget::new(given, self.workers(THREADS)?))
    }

    /// The first operand, if there is one, as `parse` reads it.
    pub fn operand<T>(&self, parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        self.operands.first().map(|operand| parse(&operand.to_string_lossy())).transpose()
    }

    /// The options that were given, but for some, each with its value. A file's has no folder.
    pub fn all_but(&self, flags: &[Flag]) -> impl Iterator<Item = (&'static str, String)> {
        let bare =
            |value| Path::new(value).file_name().unwrap_or_default().to_string_lossy().into();
        let kept = self.options.iter().filter(|it| flags.iter().all(|flag| flag.name() != it.0));
        kept.map(move |(name, value)| (*name, bare(value)))
    }

    /// Refuses two options that contradict each other.
    pub fn exclude(&self, one: Flag, other: Flag) -> Result {
        if self.has(one) && self.has(other) {
            fail!("{} and {} do not go together; give one of them", one.name(), other.name());
        }
        Ok(())
    }
}
