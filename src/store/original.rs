//! What an edit started from, and saving the edit without replacing anybody's work.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Store, file_name_for};
use crate::level::{Document, Level, LevelError, Revision, TrackedDocument};
use crate::words::{Phrase, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Original {
    /// `None` until a new level is first saved.
    path: Option<PathBuf>,
    /// The folder that a new level was begun in.
    pub pack: Option<PathBuf>,
    /// The file as it was last read or written; `None` while there is none.
    on_disk: Option<TrackedDocument>,
    /// The text whose comments a save keeps. Saving leaves this alone, so that undoing the removal
    /// of a row brings its comment back even then.
    text: TrackedDocument,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Save {
    /// To its file, unless that has changed; or to a new one, if it has none.
    Carefully,
    OverTheirs,
    /// To a new file at the end of a pack of the player's, or else among the loose levels.
    Into(Option<PathBuf>),
    /// To a file that the player has chosen, and agreed to replace.
    At(PathBuf),
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum SaveError {
    Conflict,
    Io(#[from] io::Error),
    Level(#[from] LevelError),
}

impl SaveError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Conflict => say!("error-conflict"),
            Self::Io(error) => error.into(),
            Self::Level(error) => error.headline(),
        }
    }
}

impl Original {
    /// A level that is in no file yet. It will go to `path`, or else among the player's own levels.
    pub fn unsaved(document: Document, path: Option<PathBuf>) -> Self {
        Self { path, pack: None, on_disk: None, text: TrackedDocument::new(document) }
    }

    pub fn of_file(document: Document, path: PathBuf) -> Self {
        let text = TrackedDocument::new(document);
        Self { path: Some(path), pack: None, on_disk: Some(text.clone()), text }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Where it is, or is to go.
    pub fn folder(&self) -> Option<&Path> {
        self.path().and_then(Path::parent).or(self.pack.as_deref())
    }

    /// Its file, or the pack that it is to go in, may have been moved.
    pub(super) fn moved(&self, new_path: impl Fn(&Path) -> PathBuf) -> Self {
        Self { path: self.path.as_deref().map(&new_path), pack: self.pack.as_deref().map(&new_path), ..self.clone() }
    }

    /// The same text, with no file.
    pub(super) fn detached(&self) -> Self {
        Self { path: None, pack: None, on_disk: None, text: self.latest().clone() }
    }

    /// The file as it was last read or written.
    pub fn on_disk(&self) -> Option<&Document> {
        self.on_disk.as_ref().map(TrackedDocument::document)
    }

    /// What the file holds, or else the text that the level began as.
    pub fn latest(&self) -> &TrackedDocument {
        self.on_disk.as_ref().unwrap_or(&self.text)
    }

    /// Takes in what somebody else has made of the file, with any comments that they added.
    pub fn take_in(&mut self, theirs: Document) {
        self.text = self.latest().changed_to(theirs);
        self.on_disk = Some(self.text.clone());
    }

    /// A revision as a text that stands by itself, comments included.
    pub fn spell(&self, revision: &Revision) -> Result<Document, LevelError> {
        Ok(self.text.rewritten("", revision)?.document().clone())
    }

    /// After an `Err`, both the file and this are as they were.
    pub fn save(&mut self, store: &Store, revision: &Revision, how: Save) -> Result<(), SaveError> {
        // Only other copies of the game heed this, so a level in a writable folder can be saved without it.
        let _lock = store.0.lock();
        let path = self.destination(store, &revision.level, &how)?;
        let text = match how {
            Save::OverTheirs if let Ok(theirs) = store.read_level(&path) => self.latest().changed_to(theirs),
            _ => self.text.clone(),
        };
        let saved = text.rewritten(&path.to_string_lossy(), revision)?;
        store.0.write(&path, saved.document().bytes())?;
        *self = Self { path: Some(store.locate(&path)), pack: None, on_disk: Some(saved), text };
        Ok(())
    }

    fn destination(&self, store: &Store, level: &Level, how: &Save) -> Result<PathBuf, SaveError> {
        let new_file = |pack: &Option<PathBuf>| {
            let folder =
                pack.clone().filter(|folder| store.is_own_pack(folder)).unwrap_or_else(|| store.levels_folder());
            store.path_at_end(&folder, &file_name_for(&level.name))
        };
        match (how, &self.path) {
            (Save::At(path), _) | (Save::OverTheirs, Some(path)) => Ok(path.clone()),
            (Save::Into(pack), _) => Ok(new_file(pack)),
            (_, None) => Ok(new_file(&self.pack)),
            (Save::Carefully, Some(path)) => {
                let found = store.read_level_bytes(path)?;
                let has_changed = found.is_some() && found.as_deref() != self.on_disk().map(Document::bytes);
                if has_changed { Err(SaveError::Conflict) } else { Ok(path.clone()) }
            }
        }
    }
}
