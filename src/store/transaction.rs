//! Changing several level files as one. A change that fails or is killed half-way is taken back, and any change can be
//! undone. No step undoes work that was done since, and what the player deletes is moved to the trash.

use std::{
    io,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Store, moved_files::path_after, names::file_name};
use crate::level::LevelError;
use crate::words::{Phrase, say};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum LibraryChangeError {
    Changed(String),
    Io(#[from] io::Error),
    Level(#[from] LevelError),
}

impl LibraryChangeError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Changed(name) => say!("error-changed", name = name.as_str()),
            Self::Io(error) => error.into(),
            Self::Level(error) => error.headline(),
        }
    }
}

/// What was done, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UndoLog(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Step {
    MadeFolder(PathBuf),
    Made { path: PathBuf, hash: String },
    Moved { from: PathBuf, to: PathBuf, is_deletion: bool },
    Rewrote { path: PathBuf, before: Vec<u8>, after: Vec<u8> },
}

impl UndoLog {
    /// Where a file or a folder is now. One that went to the trash is still known by its old path.
    pub fn new_path(&self, old: &Path) -> PathBuf {
        self.0.iter().fold(old.to_owned(), |path, step| match step {
            Step::Moved { from, to, is_deletion: false } => path_after(&path, from, to).unwrap_or(path),
            _ => path,
        })
    }

    /// A file that was given another name inside counts as moved to where it is.
    fn moves(&self) -> impl Iterator<Item = (&PathBuf, &PathBuf)> {
        self.0.iter().filter_map(|step| match step {
            Step::Moved { from, to, .. } => Some((from, to)),
            Step::Rewrote { path, .. } => Some((path, path)),
            Step::MadeFolder(_) | Step::Made { .. } => None,
        })
    }
}

fn hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..32].to_owned()
}

pub(super) struct Transaction<'a> {
    pub store: &'a Store,
    done: UndoLog,
}

impl Store {
    pub(super) fn transact<T>(
        &self,
        change: impl FnOnce(&mut Transaction) -> Result<T, LibraryChangeError>,
    ) -> Result<(T, UndoLog), LibraryChangeError> {
        self.take_back_unfinished_change();
        let _lock = self.0.lock();
        let mut transaction = Transaction { store: self, done: UndoLog::default() };
        let result = change(&mut transaction);
        match result {
            Ok(_) => self.note_moves(transaction.done.moves()),
            Err(_) => self.roll_back(&transaction.done.0),
        }
        self.clear_journal();
        if result.is_ok() {
            _ = self.0.remove_all(&self.undone_folder());
        }
        Ok((result?, transaction.done))
    }

    /// Takes back the change that a game was killed in, if there is one.
    pub fn take_back_unfinished_change(&self) {
        if !self.read_journal().is_empty() {
            // A game that is still at work on the change holds the lock, and has cleared the journal afterwards.
            let _lock = self.0.lock();
            self.roll_back(&self.read_journal());
            self.clear_journal();
        }
    }

    /// Takes a change back, and tells what that did.
    pub fn undo(&self, change: &UndoLog) -> Result<UndoLog, LibraryChangeError> {
        Ok(self.transact(|transaction| transaction.undo(change))?.1)
    }

    /// It needs no room on the disk for new files, and passes over any step that was never taken.
    fn roll_back(&self, steps: &[Step]) {
        for step in steps.iter().rev() {
            // The first error is the one to report. Whatever this leaves is whole, if not in its old place.
            _ = match step {
                Step::MadeFolder(path) if self.0.list(path).is_empty() => self.0.remove_all(path),
                Step::Made { path, hash } if self.holds(path, hash) => self.0.remove(path),
                Step::Moved { from, to, .. } if !self.0.exists(from) => self.0.rename(to, from),
                Step::Rewrote { path, before, after } if self.holds(path, &hash(after)) => self.0.write(path, before),
                _ => Ok(()),
            };
        }
    }

    fn holds(&self, path: &Path, expected_hash: &str) -> bool {
        matches!(self.0.read(path, usize::MAX), Ok(Some(bytes)) if hash(&bytes) == expected_hash)
    }

    /// Files that an undo takes away wait here until all of it has worked.
    fn undone_folder(&self) -> PathBuf {
        self.trash_folder().join(".undone")
    }
}

impl Transaction<'_> {
    /// A new file, as near to the wanted name as is free.
    pub fn make(&mut self, wanted: &Path, bytes: &[u8]) -> Result<PathBuf, LibraryChangeError> {
        let (store, path) = (self.store, self.store.free_path(wanted));
        let new_folders = path.ancestors().skip(1).take_while(|&it| store.is_own_pack(it) && !store.0.exists(it));
        for folder in new_folders.collect_vec().into_iter().rev() {
            // A folder is made with its first file.
            self.take(Step::MadeFolder(folder.into()), || Ok(()))?;
        }
        self.take(Step::Made { path: path.clone(), hash: hash(bytes) }, || store.0.write(&path, bytes))?;
        Ok(path)
    }

    /// Moves a file or a folder, as near to the wanted name as is free.
    pub fn rename(&mut self, from: &Path, wanted: &Path) -> Result<PathBuf, LibraryChangeError> {
        if from == wanted {
            return Ok(from.into());
        }
        if !self.store.0.exists(from) {
            return Err(LibraryChangeError::Changed(file_name(from)));
        }
        let (store, to) = (self.store, self.store.free_path(wanted));
        let step = Step::Moved { from: from.into(), to: to.clone(), is_deletion: store.is_in_trash(&to) };
        self.take(step, || store.0.rename(from, &to))?;
        Ok(to)
    }

    /// Only if the file still holds `before`.
    pub fn rewrite(&mut self, path: &Path, before: &[u8], after: &[u8]) -> Result<(), LibraryChangeError> {
        self.expect(path, &hash(before))?;
        let store = self.store;
        self.take(Step::Rewrote { path: path.into(), before: before.into(), after: after.into() }, || {
            store.0.write(path, after)
        })
    }

    pub fn delete(&mut self, path: &Path) -> Result<(), LibraryChangeError> {
        self.rename(path, &self.store.trash_folder().join(file_name(path))).map(drop)
    }

    fn take(&mut self, step: Step, act: impl FnOnce() -> io::Result<()>) -> Result<(), LibraryChangeError> {
        self.store.write_in_journal(self.done.0.len(), &step);
        act()?;
        self.done.0.push(step);
        Ok(())
    }

    fn expect(&self, path: &Path, hash: &str) -> Result<(), LibraryChangeError> {
        if self.store.holds(path, hash) { Ok(()) } else { Err(LibraryChangeError::Changed(file_name(path))) }
    }

    fn undo(&mut self, change: &UndoLog) -> Result<(), LibraryChangeError> {
        for (index, step) in change.0.iter().enumerate().rev() {
            match step {
                Step::MadeFolder(path) if !self.store.0.list(path).is_empty() => {
                    return Err(LibraryChangeError::Changed(file_name(path)));
                }
                // In a browser, a folder has gone with its last file. On a desktop, it may still hold hidden ones.
                Step::MadeFolder(path) if !self.store.0.exists(path) || self.store.0.remove(path).is_ok() => {}
                Step::MadeFolder(path) => self.delete(path)?,
                Step::Made { path, hash } => {
                    self.expect(path, hash)?;
                    self.rename(path, &self.store.undone_folder().join(index.to_string()))?;
                }
                Step::Moved { from, to, .. } => _ = self.rename(to, from)?,
                Step::Rewrote { path, before, after } => self.rewrite(path, after, before)?,
            }
        }
        Ok(())
    }
}
