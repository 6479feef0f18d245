//! The levels and packs that the player has deleted. They stay until the player empties the trash.

use std::{
    io,
    path::{Path, PathBuf},
};

use itertools::Itertools;

use super::{
    Store,
    names::{file_name, is_ron},
};

/// A level, a pack or a folder in the trash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    pub path: PathBuf,
    pub name: String,
    pub levels: usize,
}

impl Store {
    /// A browser counts file names towards its storage limit. `trash` is shorter than `levels`, so a level can be
    /// deleted even when the storage is full.
    pub(super) fn trash_folder(&self) -> PathBuf {
        if cfg!(target_family = "wasm") { "trash".into() } else { self.levels_folder().join(".trash") }
    }

    pub(super) fn is_in_trash(&self, path: &Path) -> bool {
        path.starts_with(self.trash_folder())
    }

    /// The items in the trash, in the order of their file names.
    pub fn trash(&self) -> Vec<Deleted> {
        let trash = self.trash_folder();
        let files = self.0.list(&trash).into_iter().map(|listed| listed.unwrap_or_else(|error| error.origin.into()));
        let item_of = |file: &PathBuf| Some(trash.join(file.strip_prefix(&trash).ok()?.iter().next()?));
        let items = files.chunk_by(item_of);
        let describe = |(path, files): (Option<PathBuf>, _)| {
            let (path, files): (_, Vec<PathBuf>) = (path?, Iterator::collect(files));
            let (name, levels) = match is_ron(&path).then(|| self.read_collection(&path)) {
                Some(Ok(collection)) => (collection.about.name, collection.entries.len()),
                _ => (self.pack_name(&path), files.iter().filter(|file| is_ron(file)).count()),
            };
            Some(Deleted { name: if name.is_empty() { file_name(&path) } else { name }, path, levels })
        };
        items.into_iter().filter_map(describe).collect()
    }

    pub fn empty_trash(&self) -> io::Result<()> {
        let _lock = self.0.lock();
        self.0.remove_all(&self.trash_folder())
    }
}
