//! What can be done to My levels. The order of a pack is that of its file names, so to reorder is to rename.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Entry, Recent, Shelf, ShelfKind, Store,
    names::{file_name, file_name_for, is_ron, numbered, stem_for, unnumbered},
    shelves::ABOUT_FILE,
    transaction::{Reversal, TidyError, Transaction},
};
use crate::level::{About, BadLevel, Document, Pack};

/// A level is given by its shelf, as that was listed, and by its place there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tidying {
    NewPack(About),
    /// Gives a pack another name or author.
    Describe(Arc<Shelf>, About),
    /// A copy under My levels, with this name.
    Keep(Arc<Shelf>, String),
    /// Turns a pack in one file into a folder.
    Unpack(Arc<Shelf>),
    /// A file or a folder.
    Delete(PathBuf),
    /// Moves the game's copy of a link or a paste to the trash.
    DeleteReceived(Recent),
    /// Brings a file or a folder back from the trash, to the first page of My levels.
    Restore(PathBuf),
    Rename(Arc<Shelf>, usize, String),
    /// A copy right after the level, with this name.
    Duplicate(Arc<Shelf>, usize, String),
    Reorder {
        shelf: Arc<Shelf>,
        from: usize,
        to: usize,
    },
    /// To the end of this folder.
    Move(Arc<Shelf>, usize, PathBuf),
}

impl Store {
    /// Makes a change, and tells where the level or the pack is now.
    pub fn tidy(&self, change: &Tidying) -> Result<(PathBuf, Reversal), TidyError> {
        let root = self.levels_folder();
        self.transact(|files| match change {
            Tidying::NewPack(about) => files.make_pack(&Pack { about: about.clone(), levels: Vec::new() }),
            Tidying::Describe(shelf, about) => files.describe(shelf, about),
            Tidying::Keep(shelf, name) if shelf.is_pack() => {
                let about = About { name: name.clone(), ..shelf.about.clone() };
                files.make_pack(&Pack { about, ..shelf.to_pack() })
            }
            Tidying::Keep(shelf, name) => {
                files.make(&root.join(file_name_for(name)), document(&shelf.entries[0])?.renamed(name)?.bytes())
            }
            Tidying::Unpack(shelf) => {
                let folder = files.make_pack(&shelf.to_pack())?;
                files.delete(&shelf.path).map(|()| folder)
            }
            Tidying::Delete(path) => files.delete_but_for_inner_packs(path).map(|()| path.clone()),
            Tidying::DeleteReceived(Recent { path, name }) => {
                files.rename(path.as_ref(), &self.trash_folder().join(file_name_for(name)))
            }
            Tidying::Restore(path) => files.rename(path, &root.join(file_name(path))),
            Tidying::Rename(shelf, index, name) => files.rename_level(shelf, *index, name),
            Tidying::Duplicate(shelf, index, name) => {
                let copy = document(&shelf.entries[*index])?.renamed(name)?;
                let path = files.make(&shelf.path.join(file_name_for(name)), copy.bytes())?;
                files.insert(shelf, index + 1, Entry::of_file(path, Ok(copy)))
            }
            Tidying::Reorder { shelf, from, to } => {
                let mut entries = shelf.entries.clone();
                let moved = entries.remove(*from);
                entries.insert(*to, moved);
                Ok(files.number(&entries)?.swap_remove(*to))
            }
            Tidying::Move(shelf, index, folder) => {
                let entry = &shelf.entries[*index];
                let name = entry.level().map_or(file_name(&entry.path), |level| file_name_for(&level.name));
                let (target, _) = self.open_shelf(folder)?;
                let path = files.relocate(entry, &folder.join(name))?;
                // Its name may have been written into it meanwhile.
                let read = self.read_level(&path).map_or(entry.read.clone(), Ok);
                files.insert(&target, target.entries.len(), Entry::of_file(path, read))
            }
        })
    }

    /// Where My levels already has just this level or pack.
    pub fn kept_copy_of(&self, given: &Shelf) -> Option<PathBuf> {
        self.own_shelves().into_iter().find_map(|own| match given.is_pack() {
            true => own.is_copy_of(given).then_some(own.path),
            false if !own.is_own_folder() => None,
            false => (0..own.entries.len())
                .filter_map(|index| own.only(index))
                .find(|one| one.is_copy_of(given))
                .map(|one| one.path),
        })
    }

    /// A free path for a new file. It comes last in a pack whose files are numbered, and elsewhere goes by its name.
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
    file_name.split(|mark: char| !mark.is_ascii_digit()).next()?.parse::<u32>().ok().map(|number| number as usize)
}

fn document(entry: &Entry) -> Result<&Document, TidyError> {
    entry.read.as_ref().map_err(|bad| bad.error.clone().into())
}

fn spell(about: &About) -> Vec<u8> {
    ron::ser::to_string_pretty(about, ron::ser::PrettyConfig::new()).expect("any text can be written as RON").into()
}

impl Transaction<'_> {
    fn make_pack(&mut self, pack: &Pack) -> Result<PathBuf, TidyError> {
        let folder = self.store.free_path(&self.store.levels_folder().join(stem_for(&pack.about.name)));
        self.make(&folder.join(ABOUT_FILE), &spell(&pack.about))?;
        for (index, level) in pack.levels.iter().enumerate() {
            let (name, bytes) = match level {
                Ok(document) => (document.level().name.as_str(), document.standalone()?.text().into()),
                Err(BadLevel { bytes, .. }) => ("broken", bytes.clone()),
            };
            let name = numbered(&file_name_for(name), index, pack.levels.len());
            self.make(&folder.join(name), &bytes)?;
        }
        Ok(folder)
    }

    /// A pack inside another's folder has a card of its own, and stays.
    fn delete_but_for_inner_packs(&mut self, path: &Path) -> Result<(), TidyError> {
        let shelves = if is_ron(path) { Vec::new() } else { self.store.own_shelves() };
        let has_inner = shelves.iter().any(|inner| inner.path != path && inner.path.starts_with(path));
        let Some(shelf) = shelves.iter().find(|shelf| has_inner && shelf.path == path) else {
            return self.delete(path);
        };
        let about = Some(path.join(ABOUT_FILE)).filter(|file| self.store.0.exists(file));
        let in_trash = self.store.free_path(&self.store.trash_folder().join(file_name(path)));
        let mut files = shelf.entries.iter().map(|entry| &entry.path).chain(&about);
        files.try_for_each(|file| self.rename(file, &in_trash.join(file_name(file))).map(drop))
    }

    fn describe(&mut self, shelf: &Shelf, about: &About) -> Result<PathBuf, TidyError> {
        let file = shelf.path.join(ABOUT_FILE);
        match self.store.read_level_bytes(&file)? {
            Some(before) => self.rewrite(&file, &before, &spell(about))?,
            None if self.store.0.exists(&shelf.path) => _ = self.make(&file, &spell(about))?,
            None => return Err(TidyError::Changed(file_name(&shelf.path))),
        }
        match about.name == shelf.about.name {
            true => Ok(shelf.path.clone()),
            false => self.rename(&shelf.path, &shelf.path.with_file_name(stem_for(&about.name))),
        }
    }

    /// The file takes the new name too, unless that could change its place in a pack.
    fn rename_level(&mut self, shelf: &Shelf, index: usize, name: &str) -> Result<PathBuf, TidyError> {
        let Entry { path, .. } = &shelf.entries[index];
        let before = document(&shelf.entries[index])?;
        self.rewrite(path, before.bytes(), before.renamed(name)?.bytes())?;
        let (old_name, new_name) = (file_name(path), file_name_for(name));
        match old_name.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok()) {
            Some((number, _)) => self.rename(path, &path.with_file_name(format!("{number}-{new_name}"))),
            None if shelf.kind == ShelfKind::Loose => self.rename(path, &path.with_file_name(new_name)),
            None => Ok(path.clone()),
        }
    }

    /// Gives a new file its place in a pack.
    fn insert(&mut self, shelf: &Shelf, index: usize, entry: Entry) -> Result<PathBuf, TidyError> {
        if shelf.kind == ShelfKind::Loose {
            return Ok(entry.path);
        }
        let mut entries = shelf.entries.clone();
        entries.insert(index, entry);
        Ok(self.number(&entries)?.swap_remove(index))
    }

    fn number(&mut self, entries: &[Entry]) -> Result<Vec<PathBuf>, TidyError> {
        let renumber = |(index, entry): (usize, &Entry)| {
            let name = numbered(unnumbered(&file_name(&entry.path)), index, entries.len());
            self.relocate(entry, &entry.path.with_file_name(name))
        };
        entries.iter().enumerate().map(renumber).collect()
    }

    /// A level that is named after its file first has that name written into it.
    fn relocate(&mut self, entry: &Entry, wanted: &Path) -> Result<PathBuf, TidyError> {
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
