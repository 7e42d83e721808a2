//! The queries on a table file.

use super::board::{Board, MOST_ROWS};
use super::cursor::Cursor;
use super::header::{self, Header};
use super::{ReadAt, TableError};
use crate::chomp::Move;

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
#[derive(Clone, Debug)]
pub struct Table<S> {
    source: S,
    header: Header,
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
        self.cursor().is_losing(self.board().place(rows)?.rank())
    }

    /// Every move that leaves a losing position, by row and then column.
    ///
    /// # Errors
    ///
    /// As for [`is_losing`](Self::is_losing).
    pub fn winning_moves(
        &self,
        rows: &[u16],
    ) -> Result<impl ExactSizeIterator<Item = Move> + Clone + use<S>, TableError<S::Error>> {
        let position = self.board().place(rows)?;
        let (whole, mut cursor) = (position.rank(), self.cursor());
        let (mut wins, mut count) = ([Move { row: 0, column: 0 }; MOST_ROWS], 0);
        // By row and then column, moves leave rising ranks.
        for (index, row) in (0..position.lengths().len()).zip(1..) {
            let mut left = whole - position.column_weights(index).sum::<u64>();
            for (weight, column) in position.column_weights(index).zip(1..=u16::MAX) {
                if cursor.is_losing(left)? {
                    let (row, column) =
                        if position.transposed { (column, row) } else { (row, column) };
                    wins[count] = Move { row, column };
                    count += 1;
                    // A row has one winning move at most.
                    break;
                }
                left += weight;
            }
        }
        // Transposed, they were found by column. An insertion sort costs little code.
        for sorted in 1..count {
            let place = wins[..sorted].partition_point(|&win| win < wins[sorted]);
            (place..sorted).for_each(|index| wins.swap(index, sorted));
        }
        Ok(wins.into_iter().take(count))
    }

    #[doc(hidden)]
    pub fn header(&self) -> Header {
        self.header
    }

    /// Checks the whole file, giving `visit` each losing rank in order. Stops when that fails.
    #[doc(hidden)]
    pub fn scan<F>(
        &self,
        mut visit: impl FnMut(u64) -> Result<(), F>,
    ) -> Result<Result<(), F>, TableError<S::Error>> {
        let (mut cursor, mut count) = (self.cursor(), 0);
        while let Some(rank) = cursor.next_losing()? {
            if let Err(failure) = visit(rank) {
                return Ok(Err(failure));
            }
            count += 1;
        }
        let is_whole = count == self.header.losing && cursor.is_at_last_chunk();
        is_whole.then_some(Ok(())).ok_or(TableError::DamagedHeader)
    }

    fn board(&self) -> Board {
        self.header.board
    }

    fn cursor(&self) -> Cursor<'_, S> {
        Cursor::new(&self.source, self.header)
    }
}
