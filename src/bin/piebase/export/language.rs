//! How each language spells what a template is filled with.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Rust,
    Python,
}

pub const LANGUAGES: [(&str, Language); 3] =
    [("c", Language::C), ("rust", Language::Rust), ("python", Language::Python)];

impl Language {
    pub fn literal(self, text: &str) -> String {
        format!("\"{}\"", self.escape(text))
    }

    pub fn truth(self, holds: bool) -> &'static str {
        [["0", "1"], ["false", "true"], ["False", "True"]][self as usize][usize::from(holds)]
    }

    /// Text in ASCII, to stand between quotes. Nothing that could end it, or make a trigraph, is
    /// left bare.
    pub fn escape(self, text: &str) -> String {
        let spell = |c: char| match self {
            _ if c == '\n' => r"\n".into(),
            _ if matches!(c, ' '..='~') && !r#""'\?"#.contains(c) => c.to_string(),
            Self::C => c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect(),
            Self::Rust => c.escape_unicode().to_string(),
            Self::Python => format!("\\U{:08x}", u32::from(c)),
        };
        text.chars().map(spell).collect()
    }

    /// The narrowest unsigned type that holds `most` on every chip.
    pub fn unsigned(self, most: u64) -> &'static str {
        let (c, rust) = match most {
            ..=0xFF => ("unsigned char", "u8"),
            0x100..=0xFFFF => ("unsigned short", "u16"),
            _ => ("unsigned long", "u32"),
        };
        if self == Self::C { c } else { rust }
    }
}
