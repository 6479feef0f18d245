//! Writing an export's new levels and drafts.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::matching::already_here;
use crate::{
    level::Level,
    store::{
        Draft, Entry, Export, ShelfKind, TidyError,
        draft::StoredDraft,
        drafts,
        format::spell,
        names::{file_name, is_ron, portable_name, unnumbered},
        shelves::ABOUT_FILE,
        transaction::Transaction,
    },
};

/// For each file and folder of an export, its path in My levels.
type Places = HashMap<PathBuf, PathBuf>;

impl Transaction<'_> {
    /// Tells how many levels were new.
    pub(super) fn add_levels(&mut self, export: &Export) -> Result<(usize, Places), TidyError> {
        let (shelves, texts) = (export.shelves(), export.files());
        let (mut places, mut new_levels) = (already_here(&shelves, &self.store.own_shelves()), 0);
        for shelf in &shelves {
            let is_new = !places.contains_key(&shelf.path);
            if is_new {
                let (wanted, about) = (self.wanted_path(&shelf.path, &places), shelf.path.join(ABOUT_FILE));
                let place = self.store.free_path(&wanted);
                if let Some(text) = texts.get(&shelf.path) {
                    self.make(&place, text.as_bytes())?;
                } else if let Some(text) = texts.get(&about) {
                    self.make(&place.join(ABOUT_FILE), text.as_bytes())?;
                }
                places.insert(shelf.path.clone(), place);
            }
            if shelf.kind == ShelfKind::PackFile {
                new_levels += if is_new { shelf.entries.len() } else { 0 };
                continue;
            }
            for entry in &shelf.entries {
                if !places.contains_key(&entry.path) {
                    let (folder, name) = (&places[&shelf.path], portable_name(&file_name(&entry.path)));
                    let path = match is_new || shelf.kind == ShelfKind::Loose {
                        true => self.store.free_path(&folder.join(name)),
                        false => self.store.path_at_end(folder, unnumbered(&name)),
                    };
                    places.insert(entry.path.clone(), self.add_level(entry, &path)?);
                    new_levels += 1;
                }
            }
        }
        Ok((new_levels, places))
    }

    /// Every part of it is a name that any system can have, so it leads nowhere but into My levels.
    fn wanted_path(&self, theirs: &Path, places: &Places) -> PathBuf {
        let folder = theirs.parent().expect("the export's own folder has a place");
        let placed = places.get(folder).filter(|place| !is_ron(place)).cloned();
        placed.unwrap_or_else(|| self.wanted_path(folder, places)).join(portable_name(&file_name(theirs)))
    }

    /// A level that is named after its file keeps that name in a file of another.
    fn add_level(&mut self, entry: &Entry, path: &Path) -> Result<PathBuf, TidyError> {
        match &entry.read {
            Ok(document) if path.file_name() == entry.path.file_name() => self.make(path, document.bytes()),
            Ok(document) => self.make(path, document.standalone()?.bytes()),
            Err(bad) => self.make(path, &bad.bytes),
        }
    }

    /// Tells how many drafts were new.
    pub(super) fn add_drafts(
        &mut self,
        theirs: &[Draft],
        known: &[Draft],
        places: &Places,
    ) -> Result<usize, TidyError> {
        let unnamed = |draft: &Draft| Level { name: String::new(), ..draft.revision.level.clone() };
        let new: Vec<_> = theirs.iter().filter(|draft| known.iter().all(|it| unnamed(it) != unnamed(draft))).collect();
        for Draft { revision, original } in &new {
            let mut original = original.moved(|path| places.get(&Export::path_of(&path.to_string_lossy())).cloned());
            let file = original.path().map(|path| self.store.read_level(path).ok());
            let has_draft_here =
                original.path().is_some() && known.iter().any(|it| it.original.path() == original.path());
            match (file, original.on_disk()) {
                // It would hide the draft that the file has here.
                _ if has_draft_here => original = original.detached(),
                // The level is in a pack that is one file here.
                (Some(None), _) => original = original.detached(),
                // Another encoding or another name is no change to the file.
                (Some(Some(file)), Some(was)) if was.text_without_name() == file.text_without_name() => {
                    original.take_in(file)
                }
                _ => {}
            }
            let text = spell(&StoredDraft::of(&Draft { revision: revision.clone(), original }))?;
            self.make(&drafts::new_file(self.store, &text, None), text.as_bytes())?;
        }
        Ok(new.len())
    }
}
