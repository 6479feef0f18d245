//! Changing several level files as one. A change that fails half-way is taken back, and any can be undone.
//!
//! No step undoes work that was done since, and what goes is moved to a hidden folder among the levels.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Store, names::file_name};
use crate::level::LevelError;
use crate::words::{Phrase, say};

pub(super) const TRASH: &str = ".trash";

#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum TidyError {
    Changed(String),
    Io(#[from] io::Error),
    Level(#[from] LevelError),
}

impl TidyError {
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
pub struct Reversal(Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Step {
    MadeFolder(PathBuf),
    Made { path: PathBuf, bytes: Vec<u8> },
    Moved { from: PathBuf, to: PathBuf },
    Rewrote { path: PathBuf, before: Vec<u8>, after: Vec<u8> },
}

impl Reversal {
    /// What a file that held these bytes holds now, if it was written to.
    pub(super) fn new_bytes(&self, old: &Path, held: &[u8]) -> Option<&[u8]> {
        self.0.iter().find_map(|step| match step {
            Step::Rewrote { path, before, after } if before == held && (path == old || *path == self.new_path(old)) => {
                Some(&after[..])
            }
            _ => None,
        })
    }

    /// Where a file or a folder is now. One that went to the trash is still known by its old path.
    pub fn new_path(&self, old: &Path) -> PathBuf {
        self.0.iter().fold(old.to_owned(), |path, step| match step {
            Step::Moved { from, to }
                if let Ok(inside) = path.strip_prefix(from)
                    && !to.iter().any(|name| name == TRASH) =>
            {
                to.iter().chain(inside).collect()
            }
            _ => path,
        })
    }
}

pub(super) struct Transaction<'a> {
    pub store: &'a Store,
    done: Reversal,
}

impl Store {
    pub(super) fn transact<T>(
        &self,
        change: impl FnOnce(&mut Transaction) -> Result<T, TidyError>,
    ) -> Result<(T, Reversal), TidyError> {
        let _lock = self.0.lock();
        let mut transaction = Transaction { store: self, done: Reversal::default() };
        let result = change(&mut transaction);
        if result.is_err() {
            // The first error is the one to report. Whatever this leaves is whole, if not in its old place.
            _ = Transaction { store: self, done: Reversal::default() }.take_back(&transaction.done);
        }
        Ok((result?, transaction.done))
    }

    /// Takes a change back, and tells what that did.
    pub fn undo(&self, change: &Reversal) -> Result<Reversal, TidyError> {
        Ok(self.transact(|transaction| transaction.take_back(change))?.1)
    }
}

impl Transaction<'_> {
    /// A new file, as near to the wanted name as is free.
    pub fn make(&mut self, wanted: &Path, bytes: &[u8]) -> Result<PathBuf, TidyError> {
        let path = self.store.free_path(wanted);
        let new_folder = path.parent().filter(|folder| self.store.is_own_pack(folder) && !self.store.0.exists(folder));
        self.done.0.extend(new_folder.map(|folder| Step::MadeFolder(folder.into())));
        self.store.0.write(&path, bytes)?;
        self.done.0.push(Step::Made { path: path.clone(), bytes: bytes.into() });
        Ok(path)
    }

    /// Moves a file or a folder, as near to the wanted name as is free.
    pub fn rename(&mut self, from: &Path, wanted: &Path) -> Result<PathBuf, TidyError> {
        if from == wanted {
            return Ok(from.into());
        }
        if !self.store.0.exists(from) {
            return Err(TidyError::Changed(file_name(from)));
        }
        let to = self.store.free_path(wanted);
        self.store.0.rename(from, &to)?;
        self.done.0.push(Step::Moved { from: from.into(), to: to.clone() });
        Ok(to)
    }

    /// Only if the file still holds `before`.
    pub fn rewrite(&mut self, path: &Path, before: &[u8], after: &[u8]) -> Result<(), TidyError> {
        self.expect(path, before)?;
        self.store.0.write(path, after)?;
        self.done.0.push(Step::Rewrote { path: path.into(), before: before.into(), after: after.into() });
        Ok(())
    }

    pub fn delete(&mut self, path: &Path) -> Result<(), TidyError> {
        self.rename(path, &self.store.levels_folder().join(TRASH).join(file_name(path)))?;
        Ok(())
    }

    fn expect(&self, path: &Path, bytes: &[u8]) -> Result<(), TidyError> {
        match self.store.read_level_bytes(path)?.as_deref() == Some(bytes) {
            true => Ok(()),
            false => Err(TidyError::Changed(file_name(path))),
        }
    }

    fn take_back(&mut self, change: &Reversal) -> Result<(), TidyError> {
        for step in change.0.iter().rev() {
            match step {
                // In a browser, a folder goes with its last file.
                Step::MadeFolder(path) if !self.store.0.exists(path) => {}
                Step::MadeFolder(path) if self.store.0.list(path).is_empty() => self.delete(path)?,
                Step::MadeFolder(path) => return Err(TidyError::Changed(file_name(path))),
                Step::Made { path, bytes } => self.expect(path, bytes).and_then(|()| self.delete(path))?,
                Step::Moved { from, to } => _ = self.rename(to, from)?,
                Step::Rewrote { path, before, after } => self.rewrite(path, after, before)?,
            }
        }
        Ok(())
    }
}
