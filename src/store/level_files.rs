//! Reading one level from a file.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::Store;
use crate::level::{Document, LevelError, limits};
use crate::words::{Phrase, say};

/// A level file as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// `None` if the file does not exist yet.
    pub document: Option<Document>,
}

impl Store {
    pub fn levels_folder(&self) -> PathBuf {
        self.0.locate(Path::new("levels"))
    }

    pub fn is_own_pack(&self, folder: &Path) -> bool {
        folder.parent().is_some_and(|parent| parent.starts_with(self.levels_folder()))
    }

    /// A number that changes when the file at `path` changes, or anything in the folder at `path`.
    pub fn fingerprint(&self, path: &Path) -> u64 {
        self.0.fingerprint(path)
    }

    pub fn read_level_bytes(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.0.read(path, limits::FILE_BYTES)
    }

    pub fn read_level(&self, path: &Path) -> Result<Document, LevelError> {
        Document::read(&path.to_string_lossy(), self.read_existing(path)?)
    }

    /// Replaces the whole file. After an error, the file is unchanged.
    pub fn write_file(&self, path: &Path, text: &str) -> io::Result<()> {
        self.0.write(path, text.as_bytes())
    }

    /// A path for a file when the game cannot ask the player where to save it. No other file has this path.
    pub fn outgoing_path(&self, name: &str) -> PathBuf {
        self.free_path(&self.locate(&Path::new("outgoing").join(name)))
    }

    pub(super) fn read_existing(&self, path: &Path) -> Result<Vec<u8>, LevelError> {
        require_file(path, self.read_level_bytes(path))
    }
}

/// The bytes that were read from a file. A missing file is an error.
pub(super) fn require_file(path: &Path, read: io::Result<Option<Vec<u8>>>) -> Result<Vec<u8>, LevelError> {
    let error = |cause: Phrase| LevelError::new(&path.to_string_lossy(), cause);
    read.map_err(|cause| error(Phrase::from(&cause)))?.ok_or_else(|| error(say!("error-no-file")))
}
