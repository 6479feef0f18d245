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
mod notice;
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
pub use notice::Notice;
pub use progress::{EndlessRun, LastPlayed, PlayerProgress, PuzzleCounts, Recent, Tab};
pub use record::{Attempt, GameInProgress, PuzzleRecord};
pub use save_file::{SaveData, SaveFile};
pub use settings::{Settings, Speed};
pub use source::{EditSource, Save, SaveError};
pub use transaction::{LibraryChangeError, UndoLog};
pub use trash::Deleted;

use crate::level::LevelError;

/// A hold on a file. It ends when it is dropped, or with the game that has it.
pub type Claim = Box<dyn Any + Send + Sync>;

/// Somewhere that holds files: a folder, or a browser's storage. Relative paths start at its home.
pub trait Storage: Send + Sync {
    /// `None` if there is no such file. Reading may stop just past `limit` bytes.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file whole, or leaves it as it was.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Removes a folder with all that is in it, if there is such a folder. What a link leads to stays.
    fn remove_all(&self, folder: &Path) -> io::Result<()>;

    /// Moves a file or a folder to where there is none, or else leaves it as it was.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Whether a file or a folder has this name.
    fn exists(&self, path: &Path) -> bool;

    /// The files in a folder and its subfolders, in the order of play, and whatever could not be listed. Names that
    /// start with a dot are left out.
    fn list(&self, folder: &Path) -> Vec<Result<PathBuf, LevelError>>;

    /// A number that changes when anything in a folder does.
    fn fingerprint(&self, folder: &Path) -> u64;

    /// Makes other copies of the game wait, for as long as the guard lives. Some drives have no locks, and a folder
    /// that cannot be written has no room for one. The game then goes on without.
    fn lock(&self) -> Option<Box<dyn Any>>;

    /// Tells other copies of the game that a file is in use. `None` if one of them has it, or it is gone.
    fn claim(&self, path: &Path) -> Option<Claim>;

    /// The one full name of a file, however it was reached.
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

    /// The one full name of a file, however it was reached.
    pub fn locate(&self, path: &Path) -> PathBuf {
        self.0.locate(path)
    }
}
