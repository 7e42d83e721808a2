//! The way into the generator: its settings, and each kind of work that it admits or refuses.

use super::cpu::Cpu;
use super::losing_set::LosingSet;
use super::ranking::Ranking;
use super::sieve::{Emit, Job};
use super::writer::{self, Writer};
use super::{Disk, Result, Shape, SolveError, Solved, memory, theorems, threads};
use piebase::chomp::{Board, Move, ReadAt, Table, TableError};
use piebase::internal::RANK_BITS;
use piebase::internal::file::{header::Header, scan};
use std::io::{self, Seek, Write};
use std::{error::Error, fmt, fs::File, ops::ControlFlow, path::Path};

/// Takes the share of the work that is done, and fails if the work is to stop.
pub(super) type Report<'a> = &'a mut (dyn FnMut(f64) -> Result + Send);

/// Solves a board in memory, on all cores. [`Solver`] has the settings.
///
/// # Errors
///
/// If a side is 0, or the work would not fit in the machine's memory.
///
/// ```
/// let solved = piebase::chomp::solve(12, 12)?;
/// assert_eq!(solved.losing_count(), 26_838);
/// # Ok::<(), piebase::chomp::SolveError>(())
/// ```
pub fn solve(rows: u16, columns: u16) -> std::result::Result<Solved, SolveError> {
    let refusal =
        if rows.min(columns) == 0 { SolveError::NoCells } else { SolveError::TooManyPositions };
    Solver::new().solve(Board::new(rows, columns).ok_or(refusal)?)
}

/// The generator, with its settings. No result depends on them.
///
/// Each kind of work first estimates its memory, and is refused with [`SolveError::Memory`] if that
/// is over the limit. A panic in a callback, a sink or a source stops all threads, and reaches the
/// caller.
///
/// ```
/// use piebase::chomp::{Solver, Table};
/// use std::{io::Cursor, ops::ControlFlow, time::Instant};
///
/// let started = Instant::now();
/// let mut solver = Solver::new().threads(2).memory(64 << 20).progress(|_share| {
///     if started.elapsed().as_secs() < 60 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// let mut bytes = Vec::new();
/// solver.write("6x13".parse()?, Cursor::new(&mut bytes))?;
/// assert_eq!(Table::open(bytes)?.winning_moves(&[13; 6])?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Solver<'a> {
    pub(super) threads: usize,
    memory: Option<u64>,
    progress: Box<dyn FnMut(f64) -> ControlFlow<()> + Send + 'a>,
}

/// What a board will take, in bytes. Each errs on the high side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The peak memory of [`Solver::write`].
    pub memory: u64,
    /// The size of the table.
    pub file: u64,
    /// The peak memory of [`Solver::solve`].
    pub solved: u64,
}

impl<'a> Solver<'a> {
    /// One thread for each core, and all the memory that the process may have.
    pub fn new() -> Self {
        let progress = Box::new(|_| ControlFlow::Continue(()));
        Self { threads: threads::cores(), memory: None, progress }
    }

    /// Sets the most threads to use, the caller's included. It is kept within 1 to 1,024.
    pub fn threads(self, count: usize) -> Self {
        Self { threads: count.clamp(1, 1024), ..self }
    }

    /// Sets the most bytes of memory to use.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Sets what is told the share of the work that is done, from 0 to 1, often and from any of the
    /// threads. If it breaks, the work ends with [`SolveError::Cancelled`].
    pub fn progress(self, callback: impl FnMut(f64) -> ControlFlow<()> + Send + 'a) -> Self {
        Self { progress: Box::new(callback), ..self }
    }

    /// What solving this board would take, into a table or in memory.
    pub fn estimate(&self, board: Board) -> Estimate {
        let job = Job::board(board);
        let file = writer::file_bytes(board, job.losing());
        let sieve = job.memory(self.threads);
        Estimate {
            memory: (sieve + writer::memory(file)) as u64,
            file: file as u64,
            solved: (sieve + Solved::bytes(board, job.losing())) as u64,
        }
    }

    /// Solves a board in memory.
    ///
    /// # Errors
    ///
    /// If the work is refused or cancelled.
    pub fn solve(&mut self, board: Board) -> Result<Solved> {
        self.admit(self.estimate(board).solved as f64)?;
        let job = Job::board(board);
        let mut losing = LosingSet::new(board.positions(), job.losing());
        self.sift(&job, &mut |ranks| {
            ranks.iter().for_each(|&rank| losing.push(rank));
            Ok(())
        })?;
        Ok(Solved::new(board, losing))
    }

    /// Solves a board, and writes its table as it is found, without holding it. At the end it seeks
    /// back to fill in the header. Returns the number of losing positions.
    ///
    /// # Errors
    ///
    /// If the work is refused or cancelled, or the sink fails. What it got by then will not open.
    pub fn write(&mut self, board: Board, mut sink: impl Write + Seek + Send) -> Result<u64> {
        self.admit(self.estimate(board).memory as f64)?;
        // A pipe fails here, and not after all the work.
        sink.stream_position().map_err(SolveError::Write)?;
        let writer = self.fill(board, Writer::blank(board, sink))?;
        Ok(writer.finish_and_sign().map_err(SolveError::Write)?.losing)
    }

    /// As [`write`](Self::write), for a sink that cannot seek. The header comes first and describes
    /// the rest, so this solves the board twice, and its progress starts over once.
    ///
    /// # Errors
    ///
    /// As for `write`.
    pub fn stream(&mut self, board: Board, sink: impl Write + Send) -> Result<u64> {
        self.admit(self.estimate(board).memory as f64)?;
        let header = self.fill(board, Writer::blank(board, io::sink()))?.finish();
        let header: Header = header.map_err(SolveError::Write)?;
        let written = self.fill(board, Writer::new(board, sink, header.encode()))?.finish();
        Ok(written.map_err(SolveError::Write)?.losing)
    }

    /// Reads all of a table file into memory, and checks its checksums.
    ///
    /// # Errors
    ///
    /// If the work is refused or cancelled, or the file cannot be read or is not a whole table.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<Solved> {
        let file = File::open(&path).map_err(TableError::Read);
        let table = file.and_then(|file| Table::open(Disk(file))).map_err(SolveError::Table);
        table.and_then(|table| self.read(&table)).map_err(|error| error.in_file(path.as_ref()))
    }

    /// Reads all of an open table into memory, and checks its checksums.
    ///
    /// # Errors
    ///
    /// If the work is refused or cancelled, the source fails, or the table is damaged. A source's
    /// error that is no [`io::Error`] comes inside one.
    ///
    /// ```
    /// use piebase::chomp::{Solver, Table};
    ///
    /// let table = Table::open(include_bytes!("../../data/10x10-v1.pie"))?;
    /// assert!(Solver::new().read(&table)?.is_losing(&[10, 9])?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read<S>(&mut self, table: &Table<S>) -> Result<Solved>
    where
        S: ReadAt<Error: Into<Box<dyn Error + Send + Sync>>>,
    {
        let (board, count) = (table.board(), table.losing_count());
        self.admit(Solved::bytes(board, count as f64))?;
        let mut losing = LosingSet::new(board.positions(), count as f64);
        let ranks = scan::ranks(table).map(|rank| rank.map_err(SolveError::of_table));
        self.visit(ranks, board.positions(), |rank| losing.push(rank))?;
        Ok(Solved::new(board, losing))
    }

    /// The winning moves of one position of any size, by row and then column. It costs what the
    /// positions that fit inside it do, however large the board around it is. A square, and a position
    /// that has only a first row and a first column, are answered at once.
    ///
    /// # Errors
    ///
    /// If the rows are no position, or the work is refused or cancelled.
    ///
    /// ```
    /// use piebase::chomp::{Move, Solver};
    ///
    /// assert_eq!(Solver::new().winning_moves(&[40_000, 2, 2])?, [Move { row: 1, column: 5 }]);
    /// assert_eq!(Solver::new().winning_moves(&[30; 30])?, [Move { row: 2, column: 2 }]);
    /// # Ok::<(), piebase::chomp::SolveError>(())
    /// ```
    pub fn winning_moves(&mut self, rows: &[u16]) -> Result<Vec<Move>> {
        let (given, mut wins) = (Shape::new(rows)?, Vec::new());
        if let Some(known) = theorems::winning_moves(&given) {
            return Ok(known);
        }
        let shape = given.wide();
        let job = self.job_within(&shape, |_| 8.0 * f64::from(shape.width()))?;
        // What its moves leave and the losing ranks both come in order, so neither is kept.
        let ranking = Ranking::within(&job.bounds);
        let mut neighbours = ranking.neighbours(&shape).peekable();
        self.sift(&job, &mut |ranks| {
            let Some(last) = ranks.last() else { return Ok(()) };
            while let Some((cell, left)) = neighbours.next_if(|(_, left)| left <= last) {
                let cell = given.orientation().turn(cell);
                wins.extend(ranks.binary_search(&left).is_ok().then_some(cell));
            }
            Ok(())
        })?;
        wins.sort_unstable();
        Ok(wins)
    }

    /// Admits the sieve for a wide position, with a ranking of its bounds and some bytes `beside`.
    pub(crate) fn job_within(&self, shape: &Shape, beside: impl Fn(&Job) -> f64) -> Result<Job> {
        let job = Job::position(shape);
        if job.positions >= (1_u64 << RANK_BITS) as f64 {
            return Err(SolveError::TooManyPositions);
        }
        self.admit(job.memory(self.threads) + Ranking::bytes_within(&job.bounds) + beside(&job))?;
        Ok(job)
    }

    /// Gives `take` the rising ranks that are at hand, as far as `last`, with progress.
    pub(super) fn visit(
        &mut self,
        ranks: impl Iterator<Item = Result<u64>>,
        last: u64,
        mut take: impl FnMut(u64),
    ) -> Result {
        let wanted = ranks.take_while(|rank| !matches!(rank, Ok(rank) if *rank > last));
        self.reporting(|report| {
            wanted.enumerate().try_for_each(|(done, rank)| {
                let rank = rank.inspect(|&rank| take(rank))?;
                if done % (1 << 16) == 0 { report(rank as f64 / last as f64) } else { Ok(()) }
            })
        })
    }

    /// Runs a sieve that has been admitted.
    pub(crate) fn sift(&mut self, job: &Job, emit: Emit) -> Result {
        let threads = self.threads;
        self.reporting(|report| {
            job.run(threads, Cpu::detect(), &mut |ranks| {
                emit(ranks)?;
                ranks.last().map_or(Ok(()), |&last| report(last as f64 / job.positions))
            })
        })
    }

    fn fill<W: Write + Send>(
        &mut self,
        board: Board,
        writer: io::Result<Writer<W>>,
    ) -> Result<Writer<W>> {
        let mut writer = writer.map_err(SolveError::Write)?;
        let push = &mut |ranks: &[u64]| writer.push(ranks).map_err(SolveError::Write);
        self.sift(&Job::board(board), push)?;
        Ok(writer)
    }

    /// Refuses work that takes more than the limit.
    pub(crate) fn admit(&self, bytes: f64) -> Result {
        let limit = self.memory.unwrap_or_else(|| memory::available(self.threads));
        let needed = bytes as u64;
        if needed > limit {
            return Err(SolveError::Memory { needed, limit });
        }
        Ok(())
    }

    /// Does some `work` that tells its progress from any of its threads. Telling fails if the
    /// callback cancels the work or panics, and the panic goes on once the work has returned.
    pub(super) fn reporting<T>(&mut self, work: impl FnOnce(Report) -> Result<T>) -> Result<T> {
        threads::deferring_panics(|panics| {
            work(&mut |share| {
                panics
                    .catch(|| (self.progress)(share).continue_value().ok_or(SolveError::Cancelled))
            })
        })
    }
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields.field("threads", &self.threads).field("memory", &self.memory).finish_non_exhaustive()
    }
}
