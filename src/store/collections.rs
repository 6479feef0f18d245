//! Reading level collections: the player's own, and collections at any other path.

use std::{
    io,
    path::{Path, PathBuf},
};

use itertools::{Itertools, chain};
use unicode_normalization::UnicodeNormalization;

use super::{
    CollectionKind, Entry, LevelCollection, Store,
    level_files::require_file,
    names::{file_name, has_extension, is_ron},
};
use crate::level::{About, Document, InvalidLevel, LevelError, LevelOrPack, play_order};
use crate::words::say;

/// The file that holds a folder's [`About`]. It does not affect which levels the folder has, or their order.
pub(super) const ABOUT_FILE: &str = "pack.info";

type Listed = Result<PathBuf, LevelError>;

/// Reads a file, from the storage or from an export. `None` if there is no such file.
type ReadFile<'a> = &'a dyn Fn(&Path) -> io::Result<Option<Vec<u8>>>;

impl Store {
    /// The loose levels, and then each pack in the player's `levels/`. A broken file does not hide the other files.
    pub fn own_collections(&self) -> Vec<LevelCollection> {
        self.own_collections_in(|_| true)
    }

    /// The collection at `path`. If `path` is one of the player's own levels, this returns the whole collection that
    /// holds the level, and the level's index.
    pub fn open_collection(&self, path: &Path) -> Result<(LevelCollection, Option<usize>), LevelError> {
        let root = self.levels_folder();
        if let Some(own) = [path.to_owned(), self.locate(path)].into_iter().find(|path| path.starts_with(&root)) {
            for collection in self.own_collections_in(|folder| folder == own || Some(folder) == own.parent()) {
                let index = collection.index_of(&own);
                if let Some(Err(bad)) = index.map(|index| &collection.entries[index].read) {
                    return Err(bad.error.clone());
                }
                if index.is_some() || collection.path == own {
                    return Ok((collection, index));
                }
            }
        }
        Ok((self.read_collection(path)?, None))
    }

    /// Reads a file, or a folder with all its subfolders.
    pub fn read_collection(&self, path: &Path) -> Result<LevelCollection, LevelError> {
        if !path.is_dir() {
            let contents = LevelOrPack::read(&path.to_string_lossy(), &self.read_existing(path)?)?;
            return Ok(LevelCollection::of_file(path.into(), contents));
        }
        let (mut collection, pack_files) = read_folder(path, self.0.list(path), &|file| self.read_level_bytes(file));
        collection.entries.extend(pack_files.into_iter().flat_map(|pack| pack.entries));
        collection.entries.sort_by(|a, b| play_order(&a.path, &b.path));
        match collection.entries.is_empty() {
            true => Err(LevelError::of_empty_folder(&path.to_string_lossy())),
            false => Ok(collection),
        }
    }

    /// Reads the level at index `index_in_file` of a pack file. With `None`, reads a file that holds one level.
    pub fn read_level_at(&self, path: &Path, index_in_file: Option<usize>) -> Result<Document, LevelError> {
        let Some(index) = index_in_file else { return self.read_level(path) };
        let missing = || LevelError::new(&path.to_string_lossy(), say!("error-level-gone", number = index + 1));
        self.read_collection(path)?.entries.into_iter().nth(index).ok_or_else(missing)?.read.map_err(|bad| bad.error)
    }

    /// The name in a folder's `pack.info`, or an empty string.
    pub(super) fn pack_name(&self, folder: &Path) -> String {
        read_about(folder, &|file| self.read_level_bytes(file)).unwrap_or_default().name
    }

    fn own_collections_in(&self, is_wanted: impl Fn(&Path) -> bool) -> Vec<LevelCollection> {
        let root = self.levels_folder();
        let mut files = self.0.list(&root);
        files.retain(|listed| is_wanted(&folder_of(listed, &root)));
        collections_of(&root, files, &|file| self.read_level_bytes(file))
    }
}

/// Groups the files of a `levels/` folder into collections: the loose levels, and then each pack.
pub(super) fn collections_of(root: &Path, files: Vec<Listed>, read: ReadFile) -> Vec<LevelCollection> {
    let mut by_folder = files.into_iter().into_group_map_by(|listed| folder_of(listed, root));
    let (loose, mut packs) = read_folder(root, by_folder.remove(root).unwrap_or_default(), read);
    for (folder, files) in by_folder {
        let has_about = files.iter().flatten().any(|file| file.ends_with(ABOUT_FILE));
        let (collection, pack_files) = read_folder(&folder, files, read);
        packs.extend(pack_files);
        if has_about || !collection.entries.is_empty() || !collection.unread.is_empty() {
            packs.push(collection);
        }
    }
    packs.sort_by(|a, b| play_order(&a.path, &b.path));
    chain([LevelCollection { kind: CollectionKind::Loose, ..loose }], packs)
        .map(|collection| LevelCollection { is_own: true, ..collection })
        .collect()
}

/// A folder's levels, and the packs among its files.
fn read_folder(folder: &Path, files: Vec<Listed>, read: ReadFile) -> (LevelCollection, Vec<LevelCollection>) {
    let (mut entries, mut unread, mut packs) = (Vec::new(), Vec::new(), Vec::new());
    for listed in files {
        let path = path_of(&listed);
        let origin = path.to_string_lossy().into_owned();
        if has_extension(&path, "zip") {
            unread.push(LevelError::of_zip(&origin));
        } else if is_ron(&path) || listed.is_err() {
            let bytes = listed.and_then(|path| require_file(&path, read(&path)));
            match bytes.clone().and_then(|bytes| LevelOrPack::read(&origin, &bytes)) {
                Ok(LevelOrPack::Level(document)) => entries.push(Entry::of_file(path, Ok(document))),
                Ok(pack) => packs.push(LevelCollection::of_file(path, pack)),
                Err(error) => {
                    entries.push(Entry::of_file(path, Err(InvalidLevel { bytes: bytes.unwrap_or_default(), error })))
                }
            }
        }
    }
    let mut about = read_about(folder, read).unwrap_or_else(|error| {
        unread.push(error);
        About::default()
    });
    if about.name.is_empty() {
        about.name = file_name(folder).nfc().collect();
    }
    (
        LevelCollection { path: folder.into(), kind: CollectionKind::Folder, is_own: false, about, entries, unread },
        packs,
    )
}

fn read_about(folder: &Path, read: ReadFile) -> Result<About, LevelError> {
    let file = folder.join(ABOUT_FILE);
    match read(&file) {
        Ok(None) => Ok(About::default()),
        found => About::read(&file.to_string_lossy(), &require_file(&file, found)?),
    }
}

fn folder_of(listed: &Listed, root: &Path) -> PathBuf {
    path_of(listed).parent().filter(|parent| parent.starts_with(root)).unwrap_or(root).to_owned()
}

fn path_of(listed: &Listed) -> PathBuf {
    listed.clone().unwrap_or_else(|error| error.origin.into())
}
