//! What an edit started from, and saving the edit without replacing anybody's work.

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

/// A draft stores its path as text. So a name that is not valid Unicode comes back with its bad bytes replaced.
fn files_shown_as(store: &Store, path: &Path) -> Vec<PathBuf> {
    let is_replaced = |part: &Path| part.to_str().is_some_and(|text| text.contains(char::REPLACEMENT_CHARACTER));
    let Some(folder) = path.ancestors().find(|&part| !is_replaced(part)).filter(|&folder| folder != path) else {
        return Vec::new();
    };
    store.0.list(folder).into_iter().flatten().filter(|file| file.to_string_lossy() == path.to_string_lossy()).collect()
}

impl EditSource {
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

    /// With other paths for its file, and for the pack that it is to go in. A file that has none is left behind.
    pub(super) fn moved(&self, new_path: impl Fn(&Path) -> Option<PathBuf>) -> Self {
        match self.path().and_then(&new_path) {
            Some(path) => Self { path: Some(path), ..self.clone() },
            None => Self { pack: self.folder().and_then(new_path), ..self.detached() },
        }
    }

    /// Catches up with what any copy of the game has moved or renamed in My levels. A file that was only renamed is no
    /// conflict, and the edited `level` takes its new name, unless it was given one of its own.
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
            self.take_in(after);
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
    pub fn format(&self, revision: &Revision) -> Result<Document, LevelError> {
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
        // A pack that was deleted is not made again for one level.
        let new_file = |pack: Option<&Path>| {
            let pack = pack.filter(|folder| store.is_own_pack(folder)).and_then(|folder| store.find_folder(folder));
            let folder = pack.unwrap_or_else(|| store.levels_folder());
            store.path_at_end(&folder, &file_name_for(&level.name))
        };
        let is_gone_pack = |folder| store.is_own_pack(folder) && !store.0.exists(folder);
        match (how, &self.path) {
            (Save::At(path), _) => Ok(path.clone()),
            (Save::Into(pack), _) => Ok(new_file(pack.as_deref())),
            (_, None) => Ok(new_file(self.folder())),
            _ if self.on_disk.is_some() && self.folder().is_some_and(is_gone_pack) => Ok(new_file(self.folder())),
            (Save::OverTheirs, Some(path)) => Ok(path.clone()),
            (Save::Carefully, Some(path)) => {
                let found = store.read_level_bytes(path)?;
                let has_changed = found.is_some() && found.as_deref() != self.on_disk().map(Document::bytes);
                if has_changed { Err(SaveError::Conflict) } else { Ok(path.clone()) }
            }
        }
    }
}
