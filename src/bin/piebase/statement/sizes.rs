//! How long a statement's inputs and outputs can be.

use super::{InputField, InputText, Listing, MOST_CASES, Notation};
use super::{OutputField, OutputText, Size, Statement};
use piebase::internal::contest::INPUT_LIMIT;

impl Statement {
    /// No input that we write has more.
    pub fn most_input_bytes(&self) -> u64 {
        let field = |field: InputField| match field {
            InputField::Cases | InputField::Number => digits(self.most_cases),
            InputField::Side(axis) => digits(axis.of(self.largest)),
            InputField::Position(listing) => self.most_position_bytes(listing),
        };
        let bytes = |text: &InputText| text.most_bytes(field);
        let case = bytes(&self.case) + bytes(&self.between);
        case.saturating_mul(self.most_cases.into())
            .saturating_add(bytes(&self.first) + bytes(&self.last))
    }

    /// No output that we write has more.
    pub fn most_output_bytes(&self) -> u64 {
        let field = |field: OutputField| match field {
            OutputField::Number => digits(MOST_CASES),
            OutputField::Count => digits(self.largest.0.min(self.largest.1)),
            OutputField::Move(coordinate) => digits(coordinate.axis.of(self.largest)),
            OutputField::Position(listing) => self.most_position_bytes(listing),
        };
        let bytes = |text: &OutputText| text.most_bytes(field);
        // No two winning moves share a row or a column.
        let most_moves = u64::from(self.limits.0.min(self.limits.1));
        let win = bytes(&self.win) + most_moves * bytes(&self.each);
        win.max(bytes(&self.loss)).max(bytes(&self.empty)).saturating_mul(self.most_cases.into())
    }

    /// The longest grid in an input that has to be read whole to learn its size, if there is one.
    pub fn most_measured_bytes(&self) -> Option<u64> {
        let grid = self.case.listing().filter(|it| it.grid().is_some() && it.size != Size::Board);
        grid.map(|listing| self.most_position_bytes(listing))
    }

    fn most_position_bytes(&self, listing: Listing) -> u64 {
        let longest = listing.axis.other().of(self.largest);
        let length = match listing.notation {
            Notation::Numbers | Notation::Commas => {
                digits(longest) + listing.separator().len() as u64
            }
            Notation::Joined => 1,
            Notation::Grid(grid) => {
                let letter = grid.cell.max(grid.eaten).max(grid.poison).len_utf8();
                (letter + usize::from(grid.is_spaced)) as u64 * u64::from(longest) + 1
            }
        };
        u64::from(listing.axis.of(self.largest)) * length
    }
}

/// The most bytes in a file that is judged, if one that we write has up to so many.
pub fn file_limit(ours: u64) -> u64 {
    ours.saturating_mul(2).clamp(INPUT_LIMIT.into(), 2 << 30)
}

fn digits(most: impl Into<u64>) -> u64 {
    u64::from(most.into().ilog10()) + 1
}
