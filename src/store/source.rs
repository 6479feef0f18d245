//! The text or file that an edit started from, and how to save the edit without overwriting anybody's work.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{Store, file_name_for};
use crate::level::{Document, Level, LevelError, Revision, TrackedDocument};
use crate::words::{Phrase, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditSource {
    /// `None` until a new level is first saved.
    path: Option<PathBuf>,
    /// The folder that a new level was started in.
    pub pack: Option<PathBuf>,
    /// The file as it was last read or written. `None` while there is no file.
    on_disk: Option<TrackedDocument>,
    /// The text whose comments are kept when the level is saved. Saving does not change this text. So if the player
    /// removes a row, saves and then undoes the removal, the row's comment comes back.
    text: TrackedDocument,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Save {
    /// Saves to the level's file, unless somebody else has changed the file. A level without a file gets a new file.
    IfUnchanged,
    Overwrite,
    /// Saves to a new file at the end of one of the player's packs. With `None`, the file goes among the loose levels.
    Into(Option<PathBuf>),
    /// Saves to a file that the player has chosen, and has agreed to replace.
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

/// The files whose paths look the same as `path` when shown as text. A draft stores its path as text, so the bytes of a
/// name that are not valid Unicode are replaced.
fn files_shown_as(store: &Store, path: &Path) -> Vec<PathBuf> {
    let is_replaced = |part: &Path| part.to_str().is_some_and(|text| text.contains(char::REPLACEMENT_CHARACTER));
    let Some(folder) = path.ancestors().find(|&part| !is_replaced(part)).filter(|&folder| folder != path) else {
        return Vec::new();
    };
    store.0.list(folder).into_iter().flatten().filter(|file| file.to_string_lossy() == path.to_string_lossy()).collect()
}

impl EditSource {
    /// A level that has no file yet. It will be saved to `path`, or else among the player's own levels.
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

    /// The folder that the level is in, or will be saved in.
    pub fn folder(&self) -> Option<&Path> {
        self.path().and_then(Path::parent).or(self.pack.as_deref())
    }

    /// A copy in which `new_path` has changed the path of the file, or else the path of the pack. If the file gets no
    /// new path, the copy has no file.
    pub(super) fn moved(&self, new_path: impl Fn(&Path) -> Option<PathBuf>) -> Self {
        match self.path().and_then(&new_path) {
            Some(path) => Self { path: Some(path), ..self.clone() },
            None => Self { pack: self.folder().and_then(new_path), ..self.detached() },
        }
    }

    /// Updates the paths after any copy of the game has moved or renamed files in My levels. A file that was only
    /// renamed is not a conflict. The edited `level` gets the file's new name, unless the edit has changed the name
    /// too.
    pub fn follow_moves(&mut self, store: &Store, level: &mut Level) {
        self.pack = self.pack.take().map(|pack| store.find_folder(&pack).unwrap_or(pack));
        let Some((path, before)) = self.path().zip(self.on_disk()) else { return };
        if matches!(store.read_level_bytes(path), Ok(Some(bytes)) if bytes == before.bytes()) {
            return;
        }
        let candidates = store.later_paths(path).into_iter().chain(files_shown_as(store, path));
        let mut files = candidates.filter_map(|path| Some((store.read_level(&path).ok()?, path)));
        if let Some((after, path)) = files.find(|(file, _)| file.text_without_name() == before.text_without_name()) {
            if level.name == before.level().name {
                level.name.clone_from(&after.level().name);
            }
            self.path = Some(path);
            self.accept_file(after);
        }
    }

    /// The same text, with no file.
    pub(super) fn detached(&self) -> Self {
        Self { path: None, pack: None, on_disk: None, text: self.latest().clone() }
    }

    /// The file as it was last read or written.
    pub fn on_disk(&self) -> Option<&Document> {
        self.on_disk.as_ref().map(TrackedDocument::document)
    }

    /// What the file holds. If there is no file, this is the text that the edit started from.
    pub fn latest(&self) -> &TrackedDocument {
        self.on_disk.as_ref().unwrap_or(&self.text)
    }

    /// Accepts the changes that somebody else has made to the file, including any new comments.
    pub fn accept_file(&mut self, theirs: Document) {
        self.text = self.latest().changed_to(theirs);
        self.on_disk = Some(self.text.clone());
    }

    /// Writes a revision as text that does not depend on a file name. Comments are included.
    pub fn format(&self, revision: &Revision) -> Result<Document, LevelError> {
        Ok(self.text.rewritten("", revision)?.document().clone())
    }

    /// After an `Err`, both the file and `self` are unchanged.
    pub fn save(&mut self, store: &Store, revision: &Revision, how: Save) -> Result<(), SaveError> {
        // Only other copies of the game respect the lock. So a level in a writable folder can be saved without it.
        let _lock = store.0.lock();
        let path = self.destination(store, &revision.level, &how)?;
        let text = match how {
            Save::Overwrite if let Ok(theirs) = store.read_level(&path) => self.latest().changed_to(theirs),
            _ => self.text.clone(),
        };
        let saved = text.rewritten(&path.to_string_lossy(), revision)?;
        store.0.write(&path, saved.document().bytes())?;
        *self = Self { path: Some(store.locate(&path)), pack: None, on_disk: Some(saved), text };
        Ok(())
    }

    fn destination(&self, store: &Store, level: &Level, how: &Save) -> Result<PathBuf, SaveError> {
        // A pack that was deleted is not made again for one level.
        let new_file = |pack: Option<&Path>| {
            let pack = pack.filter(|folder| store.is_own_pack(folder)).and_then(|folder| store.find_folder(folder));
            let folder = pack.unwrap_or_else(|| store.levels_folder());
            store.path_at_end(&folder, &file_name_for(&level.name))
        };
        let is_deleted_pack = |folder| store.is_own_pack(folder) && !store.0.exists(folder);
        match (how, &self.path) {
            (Save::At(path), _) => Ok(path.clone()),
            (Save::Into(pack), _) => Ok(new_file(pack.as_deref())),
            (_, None) => Ok(new_file(self.folder())),
            _ if self.on_disk.is_some() && self.folder().is_some_and(is_deleted_pack) => Ok(new_file(self.folder())),
            (Save::Overwrite, Some(path)) => Ok(path.clone()),
            (Save::IfUnchanged, Some(path)) => {
                let found = store.read_level_bytes(path)?;
                let has_changed = found.is_some() && found.as_deref() != self.on_disk().map(Document::bytes);
                if has_changed { Err(SaveError::Conflict) } else { Ok(path.clone()) }
            }
        }
    }
}
