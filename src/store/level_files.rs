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
    /// `None` if the file is yet to be made.
    pub document: Option<Document>,
}

impl Store {
    pub fn levels_folder(&self) -> PathBuf {
        self.0.locate(Path::new("levels"))
    }

    pub fn is_own_pack(&self, folder: &Path) -> bool {
        folder.parent().is_some_and(|parent| parent.starts_with(self.levels_folder()))
    }

    /// A number that changes when a file does, or anything in a folder.
    pub fn fingerprint(&self, path: &Path) -> u64 {
        self.0.fingerprint(path)
    }

    pub fn read_level_bytes(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.0.read(path, limits::FILE_BYTES)
    }

    pub fn read_level(&self, path: &Path) -> Result<Document, LevelError> {
        Document::read(&path.to_string_lossy(), self.read_existing(path)?)
    }

    /// Replaces a file whole, or leaves it as it was.
    pub fn write_file(&self, path: &Path, text: &str) -> io::Result<()> {
        self.0.write(path, text.as_bytes())
    }

    /// For when the player cannot be asked where a file should go. It replaces no other.
    pub fn place_for_outgoing(&self, name: &str) -> PathBuf {
        self.free_path(&self.locate(&Path::new("outgoing").join(name)))
    }

    pub(super) fn read_existing(&self, path: &Path) -> Result<Vec<u8>, LevelError> {
        existing(path, self.read_level_bytes(path))
    }
}

/// The bytes that were read from a file, which has to be there.
pub(super) fn existing(path: &Path, read: io::Result<Option<Vec<u8>>>) -> Result<Vec<u8>, LevelError> {
    let error = |cause: Phrase| LevelError::new(&path.to_string_lossy(), cause);
    read.map_err(|cause| error(Phrase::from(&cause)))?.ok_or_else(|| error(say!("error-no-file")))
}
