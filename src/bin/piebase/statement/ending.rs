//! Where a position that gives its own size ends.
//!
//! A list ends with its line, and a grid at a blank line. Before that, either ends at a character
//! that could not go on with it. So one character tells, as long as nothing that may follow within
//! reach starts as the position does:
//!
//! | `case` | may be followed by | so it is |
//! | --- | --- | --- |
//! | `{rows unsized}` | the next case, on another line | sound |
//! | `{rows trimmed} 0` | `0`, which no trimmed list has | sound |
//! | `{rows unsized} 0` | `0`, which could be a row | refused |
//! | `{grid X.X trimmed}` | the next case, which could be more rows | refused, unless it is alone |

use super::{
    Alphabet, Field, InputField, InputText, Key, KeyText, Listing, OutputField, OutputText,
};
use super::{Part, Piece, Size, Statement};

/// A piece that may come right after another.
pub struct Follower<'a, F> {
    piece: &'a Piece<F>,
    key: Key,
    line_ends: usize,
}

/// A text that may come after another, and the blank lines that stand between them.
pub type Successor<'a, F> = (&'a KeyText<F>, usize);

impl Statement {
    pub(super) fn after_case(&self) -> Vec<Successor<'_, InputField>> {
        let next: Successor<_> = match self.between.pieces.is_empty() {
            true => (&self.case, self.between.lead.len()),
            false => (&self.between, 0),
        };
        [(&self.last, 0)].into_iter().chain(self.has_many_cases().then_some(next)).collect()
    }

    pub(super) fn after_output(&self, text: &OutputText) -> Vec<Successor<'_, OutputField>> {
        let may_follow = |next: &&OutputText| match next.key {
            Key::Each => matches!(text.key, Key::Win | Key::Each),
            _ => self.has_many_cases(),
        };
        self.outputs().into_iter().filter(may_follow).map(|next| (next, 0)).collect()
    }

    /// The characters that end a case's position before its line does, or before a blank line.
    pub fn enders(&self) -> Vec<char> {
        let Some((index, listing)) = self.case.position() else { return Vec::new() };
        let followers = self.case.followers(index, &self.after_case());
        let starts = followers.iter().flat_map(|follower| follower.piece.starts());
        starts.filter(|start| !listing.letters().contains(start)).collect()
    }
}

impl InputText {
    /// Its position, and which of its pieces that is.
    pub(super) fn position(&self) -> Option<(usize, Listing)> {
        self.pieces.iter().enumerate().find_map(|(index, piece)| Some((index, piece.listing()?)))
    }
}

impl<F: Field> KeyText<F> {
    /// The key of what could be taken for more of the position in this piece, if anything could.
    pub(super) fn runs_into(&self, index: usize, successors: &[Successor<F>]) -> Option<Key> {
        let listing = self.pieces[index].listing().filter(|it| it.size != Size::Board)?;
        let reach =
            if self.pieces[index].may_vanish(self.key) { usize::MAX } else { listing.reach() };
        let is_alike = |Follower { piece, key, .. }: &Follower<F>| {
            piece.may_vanish(*key) || piece.starts().iter().any(|it| listing.letters().contains(it))
        };
        let followers = self.followers(index, successors);
        followers.iter().find(|it| it.line_ends <= reach && is_alike(it)).map(|it| it.key)
    }

    fn followers<'a>(&'a self, index: usize, next: &[Successor<'a, F>]) -> Vec<Follower<'a, F>> {
        let line_ends = self.pieces[index].blanks.matches('\n').count();
        if let Some(piece) = self.pieces.get(index + 1) {
            return vec![Follower { piece, key: self.key, line_ends }];
        }
        let opener = |&(text, blank_lines): &Successor<'a, F>| {
            let line_ends = line_ends + blank_lines + text.lead.len();
            Some(Follower { piece: text.pieces.first()?, key: text.key, line_ends })
        };
        next.iter().filter_map(opener).collect()
    }
}

impl<F: Field> Piece<F> {
    /// The characters that it may start with.
    pub fn starts(&self) -> Vec<char> {
        match (&self.part, self.listing()) {
            (Part::Plain(plain), _) => plain.chars().take(1).collect(),
            (_, Some(listing)) => listing.letters(),
            (_, None) => self
                .alphabet()
                .map_or_else(|| (F::LEAST_DIGIT..='9').collect(), Alphabet::characters),
        }
    }

    /// A loser may eat the poison, and then a trimmed position is no text at all.
    pub fn may_vanish(&self, key: Key) -> bool {
        key == Key::Loss && self.listing().is_some_and(|listing| listing.size == Size::Trimmed)
    }
}
