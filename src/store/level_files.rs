//! Reading and saving the player's own levels.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::Store;
use crate::level::{Document, Level, LevelError, limits};

const FOLDER: &str = "levels";
const LONGEST_STEM: usize = 40;

/// A level file as it was last read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    /// `None` if the file is yet to be made.
    pub document: Option<Document>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the file has changed on disk")]
    Conflict,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Level(#[from] LevelError),
}

impl Store {
    pub fn levels_folder(&self) -> PathBuf {
        self.0.locate(Path::new(FOLDER))
    }

    /// Every file in the player's `levels/`. A broken one comes with its error and hides no other.
    pub fn own_levels(&self) -> Vec<(PathBuf, Result<Document, LevelError>)> {
        self.0.list(Path::new(FOLDER)).into_iter().map(|path| (self.0.locate(&path), self.read_level(&path))).collect()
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

    /// Saves over `file`, keeping its comments and layout, unless somebody else has changed it.
    pub fn save_level(&self, file: &LevelFile, level: &Level) -> Result<LevelFile, SaveError> {
        let on_disk = self.read_level_bytes(&file.path)?;
        if on_disk.is_some() && on_disk.as_deref() != file.document.as_ref().map(Document::bytes) {
            return Err(SaveError::Conflict);
        }
        self.overwrite_level(file, level)
    }

    /// Saves over `file`, whatever is there now.
    pub fn overwrite_level(&self, file: &LevelFile, level: &Level) -> Result<LevelFile, SaveError> {
        let document = match &file.document {
            Some(document) => document.rewritten(level)?,
            None => Document::read(&file.path.to_string_lossy(), level.to_ron().into_bytes())?,
        };
        self.0.write(&file.path, document.bytes())?;
        Ok(LevelFile { path: self.0.locate(&file.path), document: Some(document) })
    }

    /// Saves to a new file in the player's `levels/`, beside any that has the same name.
    pub fn save_new_level(&self, level: &Level) -> Result<LevelFile, SaveError> {
        let _lock = self.0.lock()?;
        let path = self.free_path(|number| Path::new(FOLDER).join(LevelFile::name_for(level, number)))?;
        self.overwrite_level(&LevelFile { path, document: None }, level)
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
