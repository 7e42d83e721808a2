//! How every command is given chopsticks: the game's name, a rule set and four hands.

use crate::base::text::{guess, rows, words};
use crate::base::{Error, Result, fail};
use crate::cli::{Arguments, Flag};
use piebase::chopsticks::{Hands, Position, Rules};
use std::{ffi::OsString, fmt::Display, str::FromStr};

pub const ATTACK: Flag =
    Flag::with(&["--attack"], "RULE", "in chopsticks: rollover (default) or cutoff");
pub const SPLITS: Flag =
    Flag::with(&["--splits"], "RULE", "in chopsticks: wrap (default), free, live, even or none");

/// For a `command` of both games: whether it is asked for chopsticks, and the operands after the
/// game's name, which Chomp needs none of. Refuses the options of the other game.
pub fn is_asked_for<'a>(
    arguments: &'a Arguments,
    command: &str,
    chomp_only: &[Flag],
) -> Result<(bool, &'a [OsString])> {
    const GAMES: [&str; 2] = ["chomp", "chopsticks"];
    let first = arguments.operands.first().map(|it| it.to_string_lossy().to_lowercase());
    let name = first.filter(|word| word.starts_with(char::is_alphabetic));
    if let Some(name) = name.as_deref().filter(|name| !GAMES.contains(name)) {
        let hint =
            guess(name, GAMES.into_iter()).unwrap_or("there are chomp and chopsticks".into());
        fail!("unknown game `{name}`; {hint}");
    }
    let is_chopsticks = name.as_deref() == Some("chopsticks");
    let (foreign, owner) = match is_chopsticks {
        true => (chomp_only, "Chomp".into()),
        false => (&[ATTACK, SPLITS][..], format!("`{command} chopsticks`")),
    };
    match foreign.iter().find(|&&flag| arguments.has(flag)) {
        Some(flag) => fail!("{} is for {owner} only", flag.name()),
        None => Ok((is_chopsticks, &arguments.operands[name.is_some().into()..])),
    }
}

/// The rule set that [`ATTACK`] and [`SPLITS`] choose.
pub fn rules(arguments: &Arguments) -> Result<Rules> {
    fn rule<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
        text.to_lowercase().parse().map_err(|e| Error::said(e).at(format_args!("`{text}`")))
    }
    let attack = arguments.value(ATTACK, rule)?.unwrap_or(Rules::ARE.attack());
    let splits = arguments.value(SPLITS, rule)?.unwrap_or(Rules::ARE.splits());
    Ok(Rules::new(attack, splits))
}

/// The options that choose a rule set.
pub fn options(rules: Rules) -> String {
    format!("{} {} {} {}", ATTACK.name(), rules.attack(), SPLITS.name(), rules.splits())
}

/// The position that these arguments spell, as `I J X Y`.
pub fn position(words: &[OsString]) -> Result<Position> {
    let name = |place: usize| ["I", "J", "X", "Y"].get(place).copied();
    let fingers = match rows::numbers(words) {
        Ok(fingers) => fingers,
        Err(bad) => match name(bad.place - 1) {
            Some(name) => fail!("hand {name} must be a whole number from 0 to 4"),
            None => fail!("too many arguments; give four hands, as in 1 2 1 1"),
        },
    };
    let &[i, j, x, y] = &fingers[..] else {
        fail!("got {}; give four, as in 1 2 1 1", words::count(fingers.len() as u64, "hand"));
    };
    let hands = |left: u16, right: u16| {
        let byte = |fingers: u16| u8::try_from(fingers).unwrap_or(u8::MAX);
        Hands::new(byte(left), byte(right))
            .map_err(|e| Error::said(e).at(format!("hands {left} {right}")))
    };
    Position::new(hands(i, j)?, hands(x, y)?).map_err(Error::said)
}
