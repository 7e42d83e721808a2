//! Writes a file so that its name never holds a part of it.

use super::destination::{self, DASH, Destination, folder_of};
use super::partial::{self, is_at};
use crate::base::system::{self, Deferral, Unfinished};
use crate::base::{Error, Result, fail, text::words};
use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{iter, mem, thread};

/// A file being written as `NAME.piebase-partial`. Dropping it removes that, and so does a signal.
/// The next run replaces one that a killed run left.
pub struct Draft {
    pub file: File,
    /// What messages call it.
    name: PathBuf,
    /// A device has none, and is written in place.
    pending: Option<Pending>,
}

struct Pending {
    target: PathBuf,
    /// The ordinary file that it will replace.
    old: Option<Metadata>,
    _mark: Unfinished,
}

impl Draft {
    /// For a table, which is not written in order. A link stays a link, to the new file.
    pub fn create(name: &Path) -> Result<Self> {
        let target = destination::follow_links(name);
        if name.as_os_str() == DASH {
            fail!("only text goes to standard output; name a file");
        } else if destination::is_replaceable(&target) {
            return Self::beside(target, name);
        } else if fs::metadata(name).is_ok_and(|found| found.is_file() && found.len() > 0) {
            fail!("{} is open and holds data; a table needs a file of its own", name.display());
        }
        let file = File::options().write(true).open(name).map_err(Error::cannot("write", name))?;
        Ok(Self { file, name: name.into(), pending: None })
    }

    /// The whole of a text, to take the place of whatever is at `path`, even a link.
    pub fn holding(text: &str, path: &Path) -> Result<Self> {
        Self::beside(path.into(), path)?.with(text)
    }

    fn beside(target: PathBuf, name: &Path) -> Result<Self> {
        let old = target.symlink_metadata().ok().filter(Metadata::is_file);
        let (partial, deferral) = (partial::name_for(&target), Deferral::start());
        let Some(file) =
            partial::claim(&partial, old.is_some()).map_err(Error::cannot("write", name))?
        else {
            fail!("another run is writing {}; wait for it or pick another name", name.display());
        };
        let pending = Pending { target, old, _mark: Unfinished::mark(&partial, &deferral) };
        Ok(Self { file, name: name.into(), pending: Some(pending) })
    }

    fn with(mut self, text: &str) -> Result<Self> {
        self.file.write_all(text.as_bytes()).map_err(|error| self.failure(error))?;
        Ok(self)
    }

    /// Refuses a file of about this size if its disk has not that much left.
    pub fn require_room(&self, bytes: f64) -> Result {
        let free = self.pending.as_ref().and_then(|_| system::free_space(&self.file));
        if let Some(free) = free.filter(|&free| free < bytes) {
            let (name, bytes, free) = (self.name.display(), words::size(bytes), words::size(free));
            fail!("{name} needs about {bytes}, but its disk has {free} free");
        }
        Ok(())
    }

    pub fn failure(&self, error: io::Error) -> Error {
        Error::cannot("write", &self.name)(error)
    }

    /// Gives the file its name, in a way that outlasts a power cut.
    pub fn publish(self) -> Result {
        Drafts(vec![self]).publish()
    }

    fn sync(&self) -> Result {
        system::sync(&self.file).map_err(|error| self.failure(error))
    }

    fn rename(mut self, _: &Deferral) -> Result {
        if let Some(Pending { target, old, .. }) = &self.pending {
            let partial = partial::name_for(target);
            if !is_at(&self.file, &partial) {
                fail!("{} was removed while it was being written", partial.display());
            }
            old.iter().for_each(|old| system::inherit(&self.file, old));
            fs::rename(partial, target).map_err(|error| self.failure(error))?;
        }
        self.pending = None;
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _deferral = Deferral::start();
        let partial = self.pending.take().map(|pending| partial::name_for(&pending.target));
        if let Some(partial) = partial.filter(|partial| is_at(&self.file, partial)) {
            let _ = fs::remove_file(partial);
        }
    }
}

/// Drafts that wait for the disk together, which takes little longer than for one.
/// Dropping it removes those that are still waiting.
#[derive(Default)]
pub struct Drafts(Vec<Draft>);

impl Drafts {
    /// A signal never comes between the renames of drafts that are added in one call.
    pub fn add<const N: usize>(&mut self, drafts: [Draft; N]) -> Result {
        self.0.extend(drafts);
        let has_room = self.0.len() + N <= system::MOST_UNFINISHED;
        if has_room { Ok(()) } else { mem::take(self).publish() }
    }

    /// Gives each file its name, in a way that outlasts a power cut.
    pub fn publish(mut self) -> Result {
        self.0.retain(|draft| draft.pending.is_some());
        let targets = self.0.iter().flat_map(|draft| &draft.pending).map(|pending| &pending.target);
        let folders: BTreeSet<PathBuf> = targets.map(|path| folder_of(path).into()).collect();

        self.sync()?;
        self.rename()?;
        for folder in folders {
            // Not every system can open a folder, or sync one.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }

    fn rename(self) -> Result {
        let deferral = Deferral::start();
        self.0.into_iter().try_for_each(|draft| draft.rename(&deferral))
    }

    /// A disk serves all the syncs that are waiting with one flush, so threads share them out.
    fn sync(&self) -> Result {
        const DRAFTS_PER_THREAD: usize = 4;
        let next = AtomicUsize::new(0);
        let work =
            || iter::from_fn(|| self.0.get(next.fetch_add(1, Relaxed))).try_for_each(Draft::sync);
        thread::scope(|scope| {
            // This thread does the share of any that cannot start.
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..self.0.len() / DRAFTS_PER_THREAD).map_while(start).collect();
            work()?;
            others.into_iter().try_for_each(|other| other.join().expect("a sync does not panic"))
        })
    }
}

/// Saves a text, unless that would destroy one of the `inputs`. The name `-` is standard output.
pub fn save(name: &Path, text: &str, inputs: &[&Path]) -> Result {
    let cannot = Error::cannot("write", name);
    destination::spare(name, inputs)?;
    match Destination::open(name).map_err(&cannot)? {
        Destination::Stream(mut stream) => stream.write_all(text.as_bytes()).map_err(cannot),
        Destination::File(target) => {
            spare(&target, inputs)?;
            Draft::beside(target, name)?.with(text)?.publish()
        }
    }
}

/// Refuses a draft for this path if writing or publishing it would destroy one of the `inputs`.
pub fn spare(target: &Path, inputs: &[&Path]) -> Result {
    destination::spare(target, inputs)?;
    destination::spare(&partial::name_for(target), inputs)
}
