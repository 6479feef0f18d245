//! The changes that the player can make to My levels. A pack's levels are in the order of their file names, so
//! reordering renames the files.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    CollectionKind, Entry, LevelCollection, PackUpdate, Recent, Store,
    collections::ABOUT_FILE,
    names::{file_name, file_name_for, is_ron, numbered, stem_for, unnumbered},
    transaction::{LibraryChangeError, Transaction, UndoLog},
};
use crate::level::{About, Document, InvalidLevel, Pack};

/// A change identifies a level by its collection, as the collection was listed, and by its index in that collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryChange {
    NewPack(About),
    /// Gives a pack another name or author.
    Describe(Arc<LevelCollection>, About),
    /// Copies a level or a pack into My levels, with this name.
    Keep(Arc<LevelCollection>, String),
    /// Moves a kept pack to the trash, and keeps a new version in its place.
    Update(PackUpdate),
    /// Turns a pack in one file into a folder.
    Unpack(Arc<LevelCollection>),
    /// Moves a file or a folder to the trash.
    Delete(PathBuf),
    /// Moves the game's copy of a link or a paste to the trash.
    DeleteReceived(Recent),
    /// Brings a file or a folder back from the trash, to the first page of My levels.
    Restore(PathBuf),
    Rename(Arc<LevelCollection>, usize, String),
    /// Makes a copy with this name, right after the level.
    Duplicate(Arc<LevelCollection>, usize, String),
    Reorder {
        collection: Arc<LevelCollection>,
        from: usize,
        to: usize,
    },
    /// Moves a level to the end of this folder.
    Move(Arc<LevelCollection>, usize, PathBuf),
}

impl Store {
    /// Makes a change. Returns the new path of the level or the pack, and the undo log.
    pub fn change_library(&self, change: &LibraryChange) -> Result<(PathBuf, UndoLog), LibraryChangeError> {
        let root = self.levels_folder();
        self.transact(|transaction| match change {
            LibraryChange::NewPack(about) => transaction.make_pack(&Pack { about: about.clone(), levels: Vec::new() }),
            LibraryChange::Describe(collection, about) => transaction.set_about(collection, about),
            LibraryChange::Keep(collection, name) if collection.is_pack() => {
                let about = About { name: name.clone(), ..collection.about.clone() };
                transaction.make_pack(&Pack { about, ..collection.to_pack() })
            }
            LibraryChange::Keep(collection, name) => transaction
                .make(&root.join(file_name_for(name)), document(&collection.entries[0])?.renamed(name)?.bytes()),
            LibraryChange::Update(PackUpdate { kept, given }) => {
                transaction.delete_except_inner_packs(&kept.path)?;
                transaction.make_pack(&given.to_pack())
            }
            LibraryChange::Unpack(collection) => {
                let folder = transaction.make_pack(&collection.to_pack())?;
                transaction.delete(&collection.path).map(|()| folder)
            }
            LibraryChange::Delete(path) => transaction.delete_except_inner_packs(path).map(|()| path.clone()),
            LibraryChange::DeleteReceived(Recent { path, name }) => {
                transaction.rename(path.as_ref(), &self.trash_folder().join(file_name_for(name)))
            }
            LibraryChange::Restore(path) => transaction.rename(path, &root.join(file_name(path))),
            LibraryChange::Rename(collection, index, name) => transaction.rename_level(collection, *index, name),
            LibraryChange::Duplicate(collection, index, name) => {
                let copy = document(&collection.entries[*index])?.renamed(name)?;
                let path = transaction.make(&collection.path.join(file_name_for(name)), copy.bytes())?;
                transaction.insert(collection, index + 1, Entry::of_file(path, Ok(copy)))
            }
            LibraryChange::Reorder { collection, from, to } => {
                let mut entries = collection.entries.clone();
                let moved = entries.remove(*from);
                entries.insert(*to, moved);
                Ok(transaction.renumber(&entries)?.swap_remove(*to))
            }
            LibraryChange::Move(collection, index, folder) => {
                let entry = &collection.entries[*index];
                let name = entry.level().map_or(file_name(&entry.path), |level| file_name_for(&level.name));
                let (target, _) = self.open_collection(folder)?;
                let path = transaction.relocate(entry, &folder.join(name))?;
                // `relocate` may have written the level's name into the file.
                let read = self.read_level(&path).map_or(entry.read.clone(), Ok);
                transaction.insert(&target, target.entries.len(), Entry::of_file(path, read))
            }
        })
    }

    /// The path of a copy of this level or pack in My levels, if there is such a copy.
    pub fn kept_copy_of(&self, given: &LevelCollection) -> Option<PathBuf> {
        self.own_collections().into_iter().find_map(|own| match given.is_pack() {
            true => own.is_source_of(given).then_some(own.path),
            false if !own.is_own_folder() => None,
            false => (0..own.entries.len())
                .filter_map(|index| own.only(index))
                .find(|single| single.is_source_of(given))
                .map(|single| single.path),
        })
    }

    /// A free path for a new file. In a pack whose files are numbered, the file gets the next number. In any other
    /// folder, the file gets no number in front of its name.
    pub(super) fn path_at_end(&self, folder: &Path, name: &str) -> PathBuf {
        if folder == self.levels_folder() {
            return self.free_path(&folder.join(name));
        }
        let listed = self.0.list(folder).into_iter().flatten().filter(|file| is_ron(file));
        let numbers: Option<Vec<usize>> = listed.map(|file| leading_number(&file_name(&file))).collect();
        let last = numbers.map(|numbers| numbers.into_iter().max().unwrap_or(0));
        self.free_path(&folder.join(last.map_or(name.into(), |last| numbered(name, last, last + 1))))
    }
}

fn leading_number(file_name: &str) -> Option<usize> {
    file_name
        .split(|character: char| !character.is_ascii_digit())
        .next()?
        .parse::<u32>()
        .ok()
        .map(|number| number as usize)
}

fn document(entry: &Entry) -> Result<&Document, LibraryChangeError> {
    entry.read.as_ref().map_err(|bad| bad.error.clone().into())
}

fn format(about: &About) -> Vec<u8> {
    ron::ser::to_string_pretty(about, ron::ser::PrettyConfig::new()).expect("any text can be written as RON").into()
}

impl Transaction<'_> {
    fn make_pack(&mut self, pack: &Pack) -> Result<PathBuf, LibraryChangeError> {
        let folder = self.store.free_path(&self.store.levels_folder().join(stem_for(&pack.about.name)));
        self.make(&folder.join(ABOUT_FILE), &format(&pack.about))?;
        for (index, level) in pack.levels.iter().enumerate() {
            let (name, bytes) = match level {
                Ok(document) => (document.level().name.as_str(), document.standalone()?.text().into()),
                Err(InvalidLevel { bytes, .. }) => ("broken", bytes.clone()),
            };
            let name = numbered(&file_name_for(name), index, pack.levels.len());
            self.make(&folder.join(name), &bytes)?;
        }
        Ok(folder)
    }

    /// A pack inside the folder of another pack has its own card, so it is not deleted with the outer pack.
    fn delete_except_inner_packs(&mut self, path: &Path) -> Result<(), LibraryChangeError> {
        let collections = if is_ron(path) { Vec::new() } else { self.store.own_collections() };
        let has_inner = collections.iter().any(|inner| inner.path != path && inner.path.starts_with(path));
        let Some(collection) = collections.iter().find(|collection| has_inner && collection.path == path) else {
            return self.delete(path);
        };
        let about = Some(path.join(ABOUT_FILE)).filter(|file| self.store.0.exists(file));
        let in_trash = self.store.free_path(&self.store.trash_folder().join(file_name(path)));
        let mut files = collection.entries.iter().map(|entry| &entry.path).chain(&about);
        files.try_for_each(|file| self.rename(file, &in_trash.join(file_name(file))).map(drop))
    }

    fn set_about(&mut self, collection: &LevelCollection, about: &About) -> Result<PathBuf, LibraryChangeError> {
        let file = collection.path.join(ABOUT_FILE);
        match self.store.read_level_bytes(&file)? {
            Some(before) => self.rewrite(&file, &before, &format(about))?,
            None if self.store.0.exists(&collection.path) => _ = self.make(&file, &format(about))?,
            None => return Err(LibraryChangeError::Changed(file_name(&collection.path))),
        }
        match about.name == collection.about.name {
            true => Ok(collection.path.clone()),
            false => self.rename(&collection.path, &collection.path.with_file_name(stem_for(&about.name))),
        }
    }

    /// Renames a level. The file is renamed too, unless that could change the order of a pack.
    fn rename_level(
        &mut self,
        collection: &LevelCollection,
        index: usize,
        name: &str,
    ) -> Result<PathBuf, LibraryChangeError> {
        let Entry { path, .. } = &collection.entries[index];
        let before = document(&collection.entries[index])?;
        self.rewrite(path, before.bytes(), before.renamed(name)?.bytes())?;
        let (old_name, new_name) = (file_name(path), file_name_for(name));
        match old_name.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok()) {
            Some((number, _)) => self.rename(path, &path.with_file_name(format!("{number}-{new_name}"))),
            None if collection.kind == CollectionKind::Loose => self.rename(path, &path.with_file_name(new_name)),
            None => Ok(path.clone()),
        }
    }

    /// Puts a new file at `index` in a pack, and numbers the pack's files again.
    fn insert(
        &mut self,
        collection: &LevelCollection,
        index: usize,
        entry: Entry,
    ) -> Result<PathBuf, LibraryChangeError> {
        if collection.kind == CollectionKind::Loose {
            return Ok(entry.path);
        }
        let mut entries = collection.entries.clone();
        entries.insert(index, entry);
        Ok(self.renumber(&entries)?.swap_remove(index))
    }

    fn renumber(&mut self, entries: &[Entry]) -> Result<Vec<PathBuf>, LibraryChangeError> {
        let move_to_index = |(index, entry): (usize, &Entry)| {
            let name = numbered(unnumbered(&file_name(&entry.path)), index, entries.len());
            self.relocate(entry, &entry.path.with_file_name(name))
        };
        entries.iter().enumerate().map(move_to_index).collect()
    }

    /// Moves a level's file. If the level takes its name from the file, that name is first written into the file.
    fn relocate(&mut self, entry: &Entry, wanted: &Path) -> Result<PathBuf, LibraryChangeError> {
        if let Ok(document) = &entry.read
            && entry.path != wanted
        {
            let standalone = document.standalone()?;
            if standalone.text() != document.text() {
                self.rewrite(&entry.path, document.bytes(), standalone.bytes())?;
            }
        }
        self.rename(&entry.path, wanted)
    }
}
