//! Changes several level files as one transaction. A change that fails or is killed half-way is rolled back, and any
//! change can be undone. An undo never destroys later work. Files that the player deletes are moved to the trash.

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

/// The steps of a change, in the order in which they were done.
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
    /// The path of a file or a folder after the change. If it was moved to the trash, this returns its old path.
    pub fn new_path(&self, old: &Path) -> PathBuf {
        self.0.iter().fold(old.to_owned(), |path, step| match step {
            Step::Moved { from, to, is_deletion: false } => path_after(&path, from, to).unwrap_or(path),
            _ => path,
        })
    }

    /// The old and the new path of each move. A rewritten file counts as moved to its own path, because the level in it
    /// may have a new name.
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
        self.roll_back_unfinished_change();
        let _lock = self.0.lock();
        let mut transaction = Transaction { store: self, done: UndoLog::default() };
        let result = change(&mut transaction);
        match result {
            Ok(_) => self.record_moves(transaction.done.moves()),
            Err(_) => self.roll_back(&transaction.done.0),
        }
        self.clear_journal();
        if result.is_ok() {
            _ = self.0.remove_all(&self.undone_folder());
        }
        Ok((result?, transaction.done))
    }

    /// Rolls back the unfinished change of a game that was killed, if there is such a change.
    pub fn roll_back_unfinished_change(&self) {
        if !self.read_journal().is_empty() {
            // Another game may still be making the change. That game holds the lock until it has cleared the journal.
            let _lock = self.0.lock();
            self.roll_back(&self.read_journal());
            self.clear_journal();
        }
    }

    /// Undoes a change. Returns the steps of the undo.
    pub fn undo(&self, change: &UndoLog) -> Result<UndoLog, LibraryChangeError> {
        Ok(self.transact(|transaction| transaction.undo(change))?.1)
    }

    /// A rollback needs no disk space for new files. It skips any step that was never done.
    fn roll_back(&self, steps: &[Step]) {
        for step in steps.iter().rev() {
            // Only the error that caused the rollback is reported. If a step fails here, its file is still complete,
            // but may not be at its old path.
            _ = match step {
                Step::MadeFolder(path) if self.0.list(path).is_empty() => self.0.remove_all(path),
                Step::Made { path, hash } if self.has_hash(path, hash) => self.0.remove(path),
                Step::Moved { from, to, .. } if !self.0.exists(from) => self.0.rename(to, from),
                Step::Rewrote { path, before, after } if self.has_hash(path, &hash(after)) => {
                    self.0.write(path, before)
                }
                _ => Ok(()),
            };
        }
    }

    fn has_hash(&self, path: &Path, expected_hash: &str) -> bool {
        matches!(self.0.read(path, usize::MAX), Ok(Some(bytes)) if hash(&bytes) == expected_hash)
    }

    /// The files that an undo removes stay in this folder until the whole undo has succeeded.
    fn undone_folder(&self) -> PathBuf {
        self.trash_folder().join(".undone")
    }
}

impl Transaction<'_> {
    /// Makes a new file. If the path `wanted` is in use, a number is added to the name.
    pub fn make(&mut self, wanted: &Path, bytes: &[u8]) -> Result<PathBuf, LibraryChangeError> {
        let (store, path) = (self.store, self.store.free_path(wanted));
        let new_folders = path.ancestors().skip(1).take_while(|&it| store.is_own_pack(it) && !store.0.exists(it));
        for folder in new_folders.collect_vec().into_iter().rev() {
            // Writing the first file makes the folder, so this step is only recorded.
            self.do_step(Step::MadeFolder(folder.into()), || Ok(()))?;
        }
        self.do_step(Step::Made { path: path.clone(), hash: hash(bytes) }, || store.0.write(&path, bytes))?;
        Ok(path)
    }

    /// Moves a file or a folder. If the path `wanted` is in use, a number is added to the name.
    pub fn rename(&mut self, from: &Path, wanted: &Path) -> Result<PathBuf, LibraryChangeError> {
        if from == wanted {
            return Ok(from.into());
        }
        if !self.store.0.exists(from) {
            return Err(LibraryChangeError::Changed(file_name(from)));
        }
        let (store, to) = (self.store, self.store.free_path(wanted));
        let step = Step::Moved { from: from.into(), to: to.clone(), is_deletion: store.is_in_trash(&to) };
        self.do_step(step, || store.0.rename(from, &to))?;
        Ok(to)
    }

    /// Writes `after` to a file, but only if the file still holds `before`.
    pub fn rewrite(&mut self, path: &Path, before: &[u8], after: &[u8]) -> Result<(), LibraryChangeError> {
        self.check_unchanged(path, &hash(before))?;
        let store = self.store;
        self.do_step(Step::Rewrote { path: path.into(), before: before.into(), after: after.into() }, || {
            store.0.write(path, after)
        })
    }

    pub fn delete(&mut self, path: &Path) -> Result<(), LibraryChangeError> {
        self.rename(path, &self.store.trash_folder().join(file_name(path))).map(drop)
    }

    fn do_step(&mut self, step: Step, action: impl FnOnce() -> io::Result<()>) -> Result<(), LibraryChangeError> {
        self.store.write_in_journal(self.done.0.len(), &step);
        action()?;
        self.done.0.push(step);
        Ok(())
    }

    fn check_unchanged(&self, path: &Path, hash: &str) -> Result<(), LibraryChangeError> {
        if self.store.has_hash(path, hash) { Ok(()) } else { Err(LibraryChangeError::Changed(file_name(path))) }
    }

    fn undo(&mut self, change: &UndoLog) -> Result<(), LibraryChangeError> {
        for (index, step) in change.0.iter().enumerate().rev() {
            match step {
                Step::MadeFolder(path) if !self.store.0.list(path).is_empty() => {
                    return Err(LibraryChangeError::Changed(file_name(path)));
                }
                // In a browser, a folder disappears with its last file. On a desktop, the folder may still hold hidden
                // files.
                Step::MadeFolder(path) if !self.store.0.exists(path) || self.store.0.remove(path).is_ok() => {}
                Step::MadeFolder(path) => self.delete(path)?,
                Step::Made { path, hash } => {
                    self.check_unchanged(path, hash)?;
                    self.rename(path, &self.store.undone_folder().join(index.to_string()))?;
                }
                Step::Moved { from, to, .. } => _ = self.rename(to, from)?,
                Step::Rewrote { path, before, after } => self.rewrite(path, after, before)?,
            }
        }
        Ok(())
    }
}
