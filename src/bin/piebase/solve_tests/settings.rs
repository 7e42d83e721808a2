//! The settings of a `Solver`, and what it does when the user's code fails.

use crate::solve::{SolveError, Solver};
use piebase::chomp::{Board, ReadAt, Table, TableError};
use std::io::{self, Cursor, Seek, SeekFrom, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::{thread, time::Duration};

const STORED: &[u8] = include_bytes!("../../../../data/10x10-v1.pie");
const STORED_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/10x10-v1.pie");

/// One for the block sieve, the row sieve, and its way with three rows.
const BOARDS: [(u16, u16); 3] = [(13, 13), (5, 60), (3, 900)];

fn board(rows: u16, columns: u16) -> Board {
    Board::new(rows, columns).unwrap()
}

/// Unwinds as a panic does, but prints nothing.
fn fail() -> ! {
    panic::resume_unwind(Box::new("the user's"))
}

/// Asserts that `work` ends, with the panic of [`fail`].
#[track_caller]
fn assert_passed_on<T>(work: impl FnOnce() -> T + Send + 'static) {
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(panic::catch_unwind(AssertUnwindSafe(work)).err()));
    let cause = ended.recv_timeout(Duration::from_secs(60)).expect("it hangs");
    assert_eq!(cause.expect("it did not panic").downcast_ref(), Some(&"the user's"));
}

#[test]
fn a_panic_in_the_callback_reaches_the_caller() {
    for (m, n) in BOARDS {
        let solver = || {
            let callback = |share: f64| if share > 0.01 { fail() } else { Continue(()) };
            Solver::new().threads(3).progress(callback)
        };
        let rows = move || vec![n + 1; m.into()];
        assert_passed_on(move || solver().solve(board(m, n)));
        assert_passed_on(move || solver().stream(board(m, n), io::sink()));
        assert_passed_on(move || solver().openings(board(m, n)));
        assert_passed_on(move || solver().winning_moves(&rows()));
        assert_passed_on(move || solver().values(&vec![n.min(200); m.into()]));
    }
    assert_passed_on(|| Solver::new().progress(|_| fail()).load(STORED_PATH));
}

/// Takes the header, and then panics each time that it is written to.
struct Brittle(Cursor<Vec<u8>>);

impl Write for Brittle {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.position() > 0 { fail() } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for Brittle {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

#[test]
fn a_panic_in_the_sink_reaches_the_caller() {
    for (m, n) in BOARDS {
        let sink = || Brittle(Cursor::default());
        assert_passed_on(move || Solver::new().threads(3).write(board(m, n), sink()));
        assert_passed_on(move || Solver::new().threads(3).stream(board(m, n), sink()));
    }
}

/// Gives the header, and then does something else.
struct HeaderOnly<E>(fn() -> E);

impl<E> ReadAt for HeaderOnly<E> {
    type Error = E;

    fn size(&self) -> Result<u64, E> {
        Ok(STORED.len() as u64)
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), E> {
        buffer.copy_from_slice(&STORED[..buffer.len()]);
        if offset == 0 { Ok(()) } else { Err(self.0()) }
    }
}

#[test]
fn a_panic_or_an_error_in_the_source_reaches_the_caller() {
    assert_passed_on(|| Solver::new().read(&Table::open(HeaderOnly::<&str>(|| fail())).unwrap()));

    let cause = |read: Result<_, SolveError>| match read {
        Err(SolveError::Table(TableError::Read(cause))) => cause,
        other => panic!("{other:?}"),
    };
    let worn = Table::open(HeaderOnly(|| "worn out")).unwrap();
    assert_eq!(cause(Solver::new().read(&worn)).to_string(), "worn out");
    let slow = Table::open(HeaderOnly::<io::Error>(|| io::ErrorKind::TimedOut.into())).unwrap();
    assert_eq!(cause(Solver::new().read(&slow)).kind(), io::ErrorKind::TimedOut);
}

#[test]
fn a_sink_that_cannot_seek_fails_before_any_work() {
    struct Pipe<'a>(&'a mut Vec<u8>);
    impl Write for Pipe<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes)
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    impl Seek for Pipe<'_> {
        fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
            Err(io::ErrorKind::NotSeekable.into())
        }
    }
    let mut bytes = Vec::new();
    let written = Solver::new().write(board(8, 8), Pipe(&mut bytes));
    assert!(matches!(written, Err(SolveError::Write(_))) && bytes.is_empty());
}

#[test]
fn a_null_device_is_not_asked_to_go_back() {
    struct Null;
    impl Write for Null {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    impl Seek for Null {
        fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
            Cursor::new([]).seek(to)
        }
    }
    assert_eq!(Solver::new().write(board(9, 9), Null).unwrap(), 867);
}

#[test]
fn the_limit_is_the_estimate_to_the_byte() {
    let (board, with) = (board(6, 20), |bytes: u64| Solver::new().memory(bytes));
    let estimate = Solver::new().estimate(board);
    let is_refused = |result| matches!(result, Err(SolveError::Memory { .. }));
    for less in [0, 1] {
        let solver = &mut with(estimate.memory - less);
        assert_eq!(is_refused(solver.write(board, Cursor::new(Vec::new())).map(drop)), less > 0);
        assert_eq!(is_refused(solver.stream(board, io::sink()).map(drop)), less > 0);
        assert_eq!(is_refused(with(estimate.solved - less).solve(board).map(drop)), less > 0);
    }
    assert!(is_refused(with(1000).load(STORED_PATH).map(drop)));
    assert!(is_refused(with(1000).winning_moves(&[12; 11]).map(drop)));
}

#[test]
fn the_threads_are_kept_within_1_to_1024() {
    for (asked, kept) in [(0, 1), (1, 1), (1024, 1024), (1025, 1024)] {
        let shown = format!("Solver {{ threads: {kept}, memory: None, .. }}");
        assert_eq!(format!("{:?}", Solver::new().threads(asked)), shown);
    }
    assert_eq!(Solver::new().threads(0).solve(board(9, 9)).unwrap().losing_count(), 867);
}

#[test]
fn reading_tells_its_progress_and_can_be_cancelled() {
    let cancelled = Solver::new().progress(|_| Break(())).load(STORED_PATH);
    assert!(matches!(cancelled, Err(SolveError::Cancelled)));

    let (mut bytes, mut shares) = (Vec::new(), Vec::new());
    Solver::new().write(board(3, 1000), Cursor::new(&mut bytes)).unwrap();
    let record = |share: f64| {
        shares.push(share);
        Continue(())
    };
    Solver::new().progress(record).read(&Table::open(&bytes[..]).unwrap()).unwrap();
    assert!(shares.is_sorted() && (0.5..=1.0).contains(&shares[shares.len() - 1]), "{shares:?}");
    assert!(shares.len() < 10);
}
