//! Progress, settings, drafts and level files, written so that nothing is ever lost.

#[cfg(target_family = "wasm")]
mod browser;
mod drafts;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod kept;
mod level_files;
mod progress;
mod settings;

use std::{
    any::Any,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

pub use drafts::{Draft, DraftFile};
#[cfg(not(target_family = "wasm"))]
pub use folder::{Folder, read_limited};
pub use kept::{Keep, Kept, Notice};
pub use level_files::{LevelFile, SaveError};
pub use progress::{Achievements, Attempt, Moves, PuzzleRecord};
pub use settings::{Settings, Speed};

/// Somewhere that holds files: a folder, or a browser's storage. Relative paths start at its home.
pub trait Storage: Send + Sync {
    /// `None` if there is no such file. Reading may stop just past `limit` bytes.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file whole, or leaves it as it was.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The `.ron` files in a folder and its subfolders, in the order of their names.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Makes other copies of the game wait, for as long as the guard lives.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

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

    /// The first of `name(1)`, `name(2)`, … that is not taken.
    fn free_path(&self, name: impl Fn(usize) -> PathBuf) -> io::Result<PathBuf> {
        let mut number = 1;
        while self.0.read(&name(number), 0)?.is_some() {
            number += 1;
        }
        Ok(name(number))
    }
}
