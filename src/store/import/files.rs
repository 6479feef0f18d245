//! Writing an export's new levels and drafts.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::matching::find_existing;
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
type LocalPaths = HashMap<PathBuf, PathBuf>;

impl Transaction<'_> {
    /// Returns the number of new levels, and the path in My levels of each file and folder of the export.
    pub(super) fn add_levels(&mut self, export: &Export) -> Result<(usize, LocalPaths), LibraryChangeError> {
        let (collections, texts) = (export.collections(), export.files());
        let (mut local_paths, mut new_levels) = (find_existing(&collections, &self.store.own_collections()), 0);
        for collection in &collections {
            let is_new = !local_paths.contains_key(&collection.path);
            if is_new {
                let (wanted, about) =
                    (self.wanted_path(&collection.path, &local_paths), collection.path.join(ABOUT_FILE));
                let local_path = self.store.free_path(&wanted);
                if let Some(text) = texts.get(&collection.path) {
                    self.make(&local_path, text.as_bytes())?;
                } else if let Some(text) = texts.get(&about) {
                    self.make(&local_path.join(ABOUT_FILE), text.as_bytes())?;
                }
                local_paths.insert(collection.path.clone(), local_path);
            }
            if collection.kind == CollectionKind::PackFile {
                new_levels += if is_new { collection.entries.len() } else { 0 };
                continue;
            }
            for entry in &collection.entries {
                if !local_paths.contains_key(&entry.path) {
                    let (folder, name) = (&local_paths[&collection.path], portable_name(&file_name(&entry.path)));
                    let path = match is_new || collection.kind == CollectionKind::Loose {
                        true => self.store.free_path(&folder.join(name)),
                        false => self.store.path_at_end(folder, unnumbered(&name)),
                    };
                    local_paths.insert(entry.path.clone(), self.add_level(entry, &path)?);
                    new_levels += 1;
                }
            }
        }
        Ok((new_levels, local_paths))
    }

    /// The path in My levels for a path of the export. Each part is made a valid name on every system, so the path
    /// cannot lead out of My levels.
    fn wanted_path(&self, theirs: &Path, local_paths: &LocalPaths) -> PathBuf {
        let folder = theirs.parent().expect("the export's own folder has a place");
        let local_folder = local_paths.get(folder).filter(|path| !is_ron(path)).cloned();
        local_folder.unwrap_or_else(|| self.wanted_path(folder, local_paths)).join(portable_name(&file_name(theirs)))
    }

    /// A level that takes its name from its file keeps that name, even if the file gets another name.
    fn add_level(&mut self, entry: &Entry, path: &Path) -> Result<PathBuf, LibraryChangeError> {
        match &entry.read {
            Ok(document) if path.file_name() == entry.path.file_name() => self.make(path, document.bytes()),
            Ok(document) => self.make(path, document.standalone()?.bytes()),
            Err(bad) => self.make(path, &bad.bytes),
        }
    }

    /// Returns the number of new drafts.
    pub(super) fn add_drafts(
        &mut self,
        theirs: &[Draft],
        known: &[Draft],
        local_paths: &LocalPaths,
    ) -> Result<usize, LibraryChangeError> {
        let unnamed = |draft: &Draft| Level { name: String::new(), ..draft.revision.level.clone() };
        let new: Vec<_> = theirs.iter().filter(|draft| known.iter().all(|it| unnamed(it) != unnamed(draft))).collect();
        for Draft { revision, source } in &new {
            let mut source = source.moved(|path| local_paths.get(&Export::path_of(&path.to_string_lossy())).cloned());
            let file = source.path().map(|path| self.store.read_level(path).ok());
            let has_draft_here = source.path().is_some() && known.iter().any(|it| it.source.path() == source.path());
            match (file, source.on_disk()) {
                // The imported draft would hide the draft that the file already has here.
                _ if has_draft_here => source = source.detached(),
                // Here, the level is part of a pack file, and has no file of its own.
                (Some(None), _) => source = source.detached(),
                // A different encoding or name does not count as a change to the file.
                (Some(Some(file)), Some(was)) if was.text_without_name() == file.text_without_name() => {
                    source.accept_file(file)
                }
                _ => {}
            }
            let text = format(&StoredDraft::of(&Draft { revision: revision.clone(), source }))?;
            self.make(&drafts::new_file(self.store, &text, None), text.as_bytes())?;
        }
        Ok(new.len())
    }
}
