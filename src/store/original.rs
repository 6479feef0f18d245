//! What an edit started from, and saving the edit without replacing anybody's work.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::Store;
use crate::level::{Document, Level, LevelError, Revision, TrackedDocument};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Original {
    /// `None` until a new level is first saved.
    path: Option<PathBuf>,
    /// The file as it was last read or written; `None` while there is none.
    on_disk: Option<TrackedDocument>,
    /// The text whose comments a save keeps. Saving leaves this alone, so that undoing the removal
    /// of a row brings its comment back even then.
    text: TrackedDocument,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Save {
    /// To its file, unless that has changed; or to a new one, if it has none.
    Carefully,
    OverTheirs,
    AsNewFile,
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

impl Original {
    /// A level that is in no file yet. It will go to `path`, or else among the player's own levels.
    pub fn unsaved(document: Document, path: Option<PathBuf>) -> Self {
        Self { path, on_disk: None, text: TrackedDocument::new(document) }
    }

    pub fn of_file(document: Document, path: PathBuf) -> Self {
        let text = TrackedDocument::new(document);
        Self { path: Some(path), on_disk: Some(text.clone()), text }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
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
        let path = self.destination(store, &revision.level, how)?;
        let text = match how {
            Save::OverTheirs if let Ok(theirs) = store.read_level(&path) => self.latest().changed_to(theirs),
            _ => self.text.clone(),
        };
        let saved = text.rewritten(&path.to_string_lossy(), revision)?;
        store.0.write(&path, saved.document().bytes())?;
        *self = Self { path: Some(store.locate(&path)), on_disk: Some(saved), text };
        Ok(())
    }

    fn destination(&self, store: &Store, level: &Level, how: Save) -> Result<PathBuf, SaveError> {
        let Some(path) = self.path.as_ref().filter(|_| how != Save::AsNewFile) else {
            return Ok(store.free_level_path(level)?);
        };
        let found = store.read_level_bytes(path)?;
        let has_changed = found.is_some() && found.as_deref() != self.on_disk().map(Document::bytes);
        if has_changed && how == Save::Carefully { Err(SaveError::Conflict) } else { Ok(path.clone()) }
    }
}
