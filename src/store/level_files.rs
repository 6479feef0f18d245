//! Finding and reading the player's own levels.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::Store;
use crate::level::{Document, Level, LevelError, limits};

const FOLDER: &str = "levels";
const LONGEST_STEM: usize = 40;

/// A level file as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// `None` if the file is yet to be made.
    pub document: Option<Document>,
}

/// A file in the player's `levels/`.
pub struct OwnLevel {
    pub path: PathBuf,
    /// The folders that lead to it, by the names that they have there.
    pub pack: PathBuf,
    pub document: Result<Document, LevelError>,
}

impl Store {
    pub fn levels_folder(&self) -> PathBuf {
        self.0.locate(Path::new(FOLDER))
    }

    /// Every file in the player's `levels/`. A broken one comes with its error and hides no other.
    pub fn own_levels(&self) -> Vec<OwnLevel> {
        let folder = self.levels_folder();
        let read = |listed: Result<PathBuf, LevelError>| {
            let path = listed.clone().unwrap_or_else(|error| error.origin.into());
            let pack = path.parent().and_then(|parent| parent.strip_prefix(&folder).ok()).unwrap_or(Path::new(""));
            OwnLevel {
                pack: pack.into(),
                document: listed.and_then(|path| self.read_level(&path)),
                path: self.locate(&path),
            }
        };
        self.0.list(Path::new(FOLDER)).into_iter().map(read).collect()
    }

    pub fn read_level_bytes(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.0.read(path, limits::FILE_BYTES)
    }

    pub fn read_level(&self, path: &Path) -> Result<Document, LevelError> {
        let origin = path.to_string_lossy();
        match self.read_level_bytes(path) {
            Ok(Some(bytes)) => Document::read(&origin, bytes),
            Ok(None) => Err(LevelError::new(&origin, "there is no such file")),
            Err(error) => Err(LevelError::new(&origin, error)),
        }
    }

    /// A name in the player's `levels/` that no other level has.
    pub(super) fn free_level_path(&self, level: &Level) -> io::Result<PathBuf> {
        let path = |number| Path::new(FOLDER).join(LevelFile::name_for(level, number));
        let mut number = 1;
        while self.0.read(&path(number), 0)?.is_some() {
            number += 1;
        }
        Ok(path(number))
    }
}

impl LevelFile {
    /// The `number`th choice of file name for a level. Only letters and digits come from its name,
    /// so no name can lead out of a folder.
    pub fn name_for(level: &Level, number: usize) -> String {
        let name: String = level.name.to_lowercase().chars().take(LONGEST_STEM).collect();
        let words: Vec<&str> =
            name.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem = words.join("-");
        // Windows keeps these names for devices, whatever the extension.
        let device = stem.trim_end_matches(|mark: char| mark.is_numeric());
        let stem = match device {
            _ if stem.is_empty() => "level".into(),
            "con" | "prn" | "aux" | "nul" | "com" | "lpt" => stem + "-level",
            _ => stem,
        };
        if number == 1 { format!("{stem}.ron") } else { format!("{stem}-{number}.ron") }
    }
}
