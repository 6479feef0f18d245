//! Progress, settings, drafts and level files, written so that nothing is ever lost.

#[cfg(target_family = "wasm")]
mod browser;
mod collection;
mod collections;
mod draft;
mod drafts;
mod export;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format;
mod import;
mod inbox;
mod journal;
mod level_files;
mod level_ref;
mod library_change;
mod moved_files;
mod moves;
mod moves_file;
mod names;
mod neighbours;
mod notice;
mod pack_update;
mod progress;
mod record;
mod save_file;
mod settings;
mod source;
mod transaction;
mod trash;
mod unmerge;
mod version_1;
mod version_2;

use std::{
    any::Any,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

pub use collection::{CollectionKind, Entry, LevelCollection};
pub use draft::Draft;
pub use drafts::{DraftId, Drafts, ListedDraft, Unavailable};
pub use export::Export;
#[cfg(not(target_family = "wasm"))]
pub use folder::{Folder, read_limited};
pub use format::Format;
pub use import::{Import, ImportChoice};
pub use inbox::{Inbox, Incoming};
pub use level_files::LevelFile;
pub use level_ref::{LevelRef, Round};
pub use library_change::LibraryChange;
pub use moves::{Moves, Pencil, Position};
pub use moves_file::SaveKind;
pub use names::file_name_for;
pub use neighbours::PlaceInPack;
pub use notice::Notice;
pub use pack_update::{LevelChange, PackUpdate};
pub use progress::{EndlessRun, LastPlayed, PlayerProgress, PuzzleCounts, Recent, Tab};
pub use record::{Attempt, GameInProgress, PuzzleRecord};
pub use save_file::{SaveData, SaveFile};
pub use settings::{Settings, Speed};
pub use source::{EditSource, Save, SaveError};
pub use transaction::{LibraryChangeError, UndoLog};
pub use trash::Deleted;

use crate::level::LevelError;

/// Shows that a file is in use. The claim ends when it is dropped, or when the game that has it ends.
pub type Claim = Box<dyn Any + Send + Sync>;

/// A place that holds files: a folder, or a browser's storage. Relative paths start at the root of the storage.
pub trait Storage: Send + Sync {
    /// `None` if there is no such file. Reading may stop just past `limit` bytes.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the whole file. After an error, the file is unchanged.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Removes a folder with everything in it, if the folder exists. The targets of links are not removed.
    fn remove_all(&self, folder: &Path) -> io::Result<()>;

    /// Moves a file or a folder to a path that is not in use. After an error, nothing has moved.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Whether a file or a folder exists at this path.
    fn exists(&self, path: &Path) -> bool;

    /// The files in a folder and its subfolders, in the order of play, with an error for each path that could not be
    /// listed. Names that start with a dot are left out.
    fn list(&self, folder: &Path) -> Vec<Result<PathBuf, LevelError>>;

    /// A number that changes when anything in the folder changes.
    fn fingerprint(&self, folder: &Path) -> u64;

    /// Makes other copies of the game wait until the returned guard is dropped. Some drives have no locks, and the lock
    /// file cannot be made in a read-only folder. The game then continues without a lock.
    fn lock(&self) -> Option<Box<dyn Any>>;

    /// Tells other copies of the game that a file is in use. `None` if another copy has claimed the file, or if the
    /// file does not exist.
    fn claim(&self, path: &Path) -> Option<Claim>;

    /// The canonical path of a file. All paths to the same file give the same result.
    fn locate(&self, path: &Path) -> PathBuf;
}

/// A shared handle to the player's storage.
#[derive(Clone)]
pub struct Store(Arc<dyn Storage>);

impl Store {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    /// The platform's usual place for a player's data.
    pub fn usual() -> Self {
        #[cfg(not(target_family = "wasm"))]
        return Self::new(Folder::home());
        #[cfg(target_family = "wasm")]
        return Self::new(browser::LocalStorage);
    }

    /// The canonical path of a file. All paths to the same file give the same result.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.0.locate(path)
    }
}
