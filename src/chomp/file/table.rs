//! The queries on a table file.

use super::cursor::Cursor;
use super::header::{self, Header};
use super::placed::{Placed, RowWins};
use super::scan::{self, Unranker};
use super::{ReadAt, TableError};
use crate::chomp::{Board, Move, rules};
use core::fmt;

/// A table file of any board, read in place. It also answers positions that fit it transposed.
///
/// A query reads and checks only the chunks that it needs, with about 2 KB of stack.
///
/// ```
/// use piebase::chomp::{Move, Table};
///
/// // Made by `piebase generate 10x10 -o 10x10-v1.pie`.
/// let table = Table::open(include_bytes!("../../../data/10x10-v1.pie"))?;
/// let openings: Vec<Move> = table.winning_moves(&[10; 8])?.collect();
/// assert_eq!(openings, [Move { row: 4, column: 9 }, Move { row: 5, column: 6 }]);
/// # Ok::<(), piebase::chomp::TableError>(())
/// ```
#[derive(Clone)]
pub struct Table<S> {
    pub(super) source: S,
    pub(super) header: Header,
}

impl<S: ReadAt> Table<S> {
    /// Opens a table, checking its header and its size.
    ///
    /// # Errors
    ///
    /// If the source fails, or is not a whole table of a known version.
    pub fn open(source: S) -> Result<Self, TableError<S::Error>> {
        let size = source.size().map_err(TableError::Read)?;
        let start = &mut [0; header::BYTES][..size.min(header::BYTES as u64) as usize];
        source.read_at(0, start).map_err(TableError::Read)?;
        Ok(Self { header: Header::decode(start, size)?, source })
    }

    /// The table's board, as it was given to the generator.
    pub fn board(&self) -> Board {
        self.header.board
    }

    /// How many of its positions are losing.
    pub fn losing_count(&self) -> u64 {
        self.header.losing
    }

    /// The rows of the table's board.
    pub fn rows(&self) -> u16 {
        self.board().rows()
    }

    /// The columns of the table's board.
    pub fn columns(&self) -> u16 {
        self.board().columns()
    }

    /// Whether the player to move loses the position with these row lengths.
    ///
    /// # Errors
    ///
    /// If that is no position of this board, the source fails, or a chunk is damaged.
    pub fn is_losing(&self, rows: &[u16]) -> Result<bool, TableError<S::Error>> {
        Cursor::new(self).is_losing(Placed::new(self.board(), rows)?.rank())
    }

    /// Every move that leaves a losing position, by row and then column. [`Move::bite`] plays one.
    ///
    /// # Errors
    ///
    /// As for [`is_losing`](Self::is_losing).
    pub fn winning_moves(
        &self,
        rows: &[u16],
    ) -> Result<impl ExactSizeIterator<Item = Move> + Clone + use<S>, TableError<S::Error>> {
        let position = Placed::new(self.board(), rows)?;
        let (whole, mut cursor, mut wins) =
            (position.rank(), Cursor::new(self), RowWins::default());
        // By row and then column, moves leave rising ranks.
        for (row, win) in (0..position.lengths().len()).zip(&mut wins.columns) {
            let mut left = whole - position.column_weights(row).sum::<u64>();
            for (weight, column) in position.column_weights(row).zip(1..=u16::MAX) {
                if cursor.is_losing(left)? {
                    *win = column;
                    break;
                }
                left += weight;
            }
        }
        Ok(wins.moves(&position))
    }

    /// A move for a perfect player, as [`Position::choose_move`](crate::chomp::Position::choose_move)
    /// picks it. `None` on the empty board.
    ///
    /// # Errors
    ///
    /// As for [`is_losing`](Self::is_losing).
    ///
    /// ```
    /// # use piebase::chomp::{Move, Table};
    /// # let table = Table::open(include_bytes!("../../../data/10x10-v1.pie"))?;
    /// assert_eq!(table.choose_move(&[10, 10])?, Some(Move { row: 2, column: 10 }));
    /// assert_eq!(table.choose_move(&[10, 9])?, Some(Move { row: 2, column: 9 }));
    /// # Ok::<(), piebase::chomp::TableError>(())
    /// ```
    pub fn choose_move(&self, rows: &[u16]) -> Result<Option<Move>, TableError<S::Error>> {
        Ok(self.winning_moves(rows)?.next().or_else(|| rules::nibble(rows)))
    }

    /// Every losing position, each as the lengths of its rows that have cells. They come in
    /// dictionary order or, if the board has more rows than columns, in that of their transposes.
    ///
    /// # Errors
    ///
    /// As for [`check`](Self::check). An error is the last item. It may come at any place, so
    /// `size_hint` promises nothing; a sound table gives [`losing_count`](Self::losing_count) items.
    ///
    /// ```
    /// # use piebase::chomp::Table;
    /// # let table = Table::open(include_bytes!("../../../data/10x10-v1.pie"))?;
    /// let second: Vec<u16> = table.losing_positions().nth(1).unwrap()?.collect();
    /// assert_eq!(second, [2, 1]);
    /// # Ok::<(), piebase::chomp::TableError>(())
    /// ```
    pub fn losing_positions(
        &self,
    ) -> impl Iterator<
        Item = Result<impl ExactSizeIterator<Item = u16> + Clone + use<S>, TableError<S::Error>>,
    > {
        let mut unranker = Unranker::new(self.board());
        scan::ranks(self).map(move |rank| Ok(unranker.position(rank?).given()))
    }

    /// Reads the whole table, and checks every checksum.
    ///
    /// # Errors
    ///
    /// If the source fails, or any part is damaged.
    ///
    /// ```
    /// # use piebase::chomp::{Table, TableError};
    /// let mut bytes = *include_bytes!("../../../data/10x10-v1.pie");
    /// assert_eq!(Table::open(&bytes)?.check(), Ok(()));
    /// bytes[600] ^= 1;
    /// assert_eq!(Table::open(&bytes)?.check(), Err(TableError::DamagedChunk { chunk: 1 }));
    /// # Ok::<(), TableError>(())
    /// ```
    pub fn check(&self) -> Result<(), TableError<S::Error>> {
        scan::ranks(self).try_for_each(|rank| rank.map(drop))
    }
}

/// It leaves out the source, which may be all of the table's bytes.
impl<S> fmt::Debug for Table<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("board", &self.header.board).finish_non_exhaustive()
    }
}
