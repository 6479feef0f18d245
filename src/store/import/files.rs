//! Writing an export's new levels and drafts.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::matching::already_here;
use crate::{
    level::Level,
    store::{
        CollectionKind, Draft, Entry, Export, LibraryChangeError,
        collections::ABOUT_FILE,
        draft::StoredDraft,
        drafts,
        format::format,
        names::{file_name, is_ron, portable_name, unnumbered},
        transaction::Transaction,
    },
};

/// For each file and folder of an export, its path in My levels.
type Places = HashMap<PathBuf, PathBuf>;

impl Transaction<'_> {
    /// Tells how many levels were new.
    pub(super) fn add_levels(&mut self, export: &Export) -> Result<(usize, Places), LibraryChangeError> {
        let (collections, texts) = (export.collections(), export.files());
        let (mut places, mut new_levels) = (already_here(&collections, &self.store.own_collections()), 0);
        for collection in &collections {
            let is_new = !places.contains_key(&collection.path);
            if is_new {
                let (wanted, about) = (self.wanted_path(&collection.path, &places), collection.path.join(ABOUT_FILE));
                let place = self.store.free_path(&wanted);
                if let Some(text) = texts.get(&collection.path) {
                    self.make(&place, text.as_bytes())?;
                } else if let Some(text) = texts.get(&about) {
                    self.make(&place.join(ABOUT_FILE), text.as_bytes())?;
                }
                places.insert(collection.path.clone(), place);
            }
            if collection.kind == CollectionKind::PackFile {
                new_levels += if is_new { collection.entries.len() } else { 0 };
                continue;
            }
            for entry in &collection.entries {
                if !places.contains_key(&entry.path) {
                    let (folder, name) = (&places[&collection.path], portable_name(&file_name(&entry.path)));
                    let path = match is_new || collection.kind == CollectionKind::Loose {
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
    fn add_level(&mut self, entry: &Entry, path: &Path) -> Result<PathBuf, LibraryChangeError> {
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
    ) -> Result<usize, LibraryChangeError> {
        let unnamed = |draft: &Draft| Level { name: String::new(), ..draft.revision.level.clone() };
        let new: Vec<_> = theirs.iter().filter(|draft| known.iter().all(|it| unnamed(it) != unnamed(draft))).collect();
        for Draft { revision, source } in &new {
            let mut source = source.moved(|path| places.get(&Export::path_of(&path.to_string_lossy())).cloned());
            let file = source.path().map(|path| self.store.read_level(path).ok());
            let has_draft_here = source.path().is_some() && known.iter().any(|it| it.source.path() == source.path());
            match (file, source.on_disk()) {
                // It would hide the draft that the file has here.
                _ if has_draft_here => source = source.detached(),
                // The level is in a pack that is one file here.
                (Some(None), _) => source = source.detached(),
                // Another encoding or another name is no change to the file.
                (Some(Some(file)), Some(was)) if was.text_without_name() == file.text_without_name() => {
                    source.take_in(file)
                }
                _ => {}
            }
            let text = format(&StoredDraft::of(&Draft { revision: revision.clone(), source }))?;
            self.make(&drafts::new_file(self.store, &text, None), text.as_bytes())?;
        }
        Ok(new.len())
    }
}
