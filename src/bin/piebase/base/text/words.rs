//! Numbers and other people's text, as they are printed.

use std::fmt::Display;

/// `48,620`
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 move`, `2 moves`
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `1.5 GiB`
pub fn size(bytes: f64) -> String {
    let units = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"];
    let power = ((bytes.log2() / 10.0) as usize).min(units.len() - 1);
    let decimals = usize::from(power > 0);
    format!("{:.decimals$} {}", bytes / 1024_f64.powi(power as i32), units[power])
}

/// `2.5 s`, `3 min 20 s`, `2 h 5 min`
pub fn duration(seconds: f64) -> String {
    match seconds as u64 {
        ..10 => format!("{seconds:.1} s"),
        whole @ ..60 => format!("{whole} s"),
        whole @ ..3600 => format!("{} min {} s", whole / 60, whole % 60),
        whole => format!("{} h {} min", whole / 3600, whole / 60 % 60),
    }
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Spells out the characters that would steer a terminal or not show.
pub fn escape(text: &str) -> String {
    let spell = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        '\t' | '\n' | '\r' => character.escape_default().to_string(),
        _ if character.is_ascii_control() => format!("\\x{:02x}", character as u8),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}

/// The start of some text, for a message that quotes it.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

pub fn json_string(text: &str) -> String {
    let spell = |character: char| match character {
        '"' | '\\' | '\n' => character.escape_default().to_string(),
        _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(spell).collect::<String>())
}

/// Text within an XML element or attribute.
pub fn xml(text: &str) -> String {
    escape(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A word as a POSIX shell would have to be given it.
pub fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "%+,-./:@_".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    if !word.contains(|c: char| c.is_ascii_control()) {
        return format!("'{}'", word.replace('\'', r"'\''"));
    }
    format!("$'{}'", escape(&word.replace('\\', r"\\").replace('\'', r"\'")))
}
