//! Shares work among threads.

use crate::cli::{Result, fail};
use std::sync::OnceLock;
use std::thread;

/// Runs `work` on each task, the first on this thread and each other on its own. Tasks may wait for
/// each other, so none starts unless all can.
pub fn run<T: Send>(
    tasks: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result + Sync,
) -> Result {
    let all_started = OnceLock::new();
    let work_if_all_started = |task: T| if *all_started.wait() { work(task) } else { Ok(()) };
    thread::scope(|scope| {
        let mut tasks = tasks.into_iter();
        let own = tasks.next();
        let spawn =
            |task: T| thread::Builder::new().spawn_scoped(scope, || work_if_all_started(task));
        let others: std::io::Result<Vec<_>> = tasks.map(spawn).collect();
        all_started.get_or_init(|| others.is_ok());
        let others = match others {
            Ok(others) => others,
            Err(error) => fail!("cannot start a thread: {error}; ask for fewer"),
        };
        let result = own.map_or(Ok(()), &work);
        others
            .into_iter()
            .map(|other| other.join().expect("no thread panics"))
            .fold(result, Result::and)
    })
}
