//! Finds the packs and levels of an export that My levels already has, under any name and in any order.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use itertools::{Itertools, iproduct};

use crate::store::{CollectionKind, Entry, LevelCollection, format::text_of};

/// A collection, prepared for comparison. Levels are compared by text that stays the same when a level is renamed or
/// moved.
struct ComparedCollection<'a> {
    collection: &'a LevelCollection,
    /// The paths of the levels that have not been matched yet, by their text.
    levels: HashMap<String, Vec<&'a Path>>,
    is_matched: bool,
}

impl<'a> ComparedCollection<'a> {
    fn all(collections: &'a [LevelCollection]) -> Vec<Self> {
        let text = |entry: &Entry| match &entry.read {
            Ok(document) => document.text_without_name(),
            Err(bad) => text_of(&bad.bytes),
        };
        let levels = |collection: &'a LevelCollection| {
            collection.entries.iter().rev().map(|it| (text(it), &*it.path)).into_group_map()
        };
        collections
            .iter()
            .map(|collection| Self { collection, levels: levels(collection), is_matched: false })
            .collect()
    }

    /// Packs that share only their name are different packs.
    fn is_same_pack_as(&self, ours: &Self) -> bool {
        let shared = |(text, paths): (&String, &Vec<_>)| paths.len().min(ours.levels.get(text).map_or(0, Vec::len));
        let (shared, count) = (self.levels.iter().map(shared).sum::<usize>(), self.collection.entries.len());
        let (has_same_author, has_same_name) = (
            self.collection.about.author == ours.collection.about.author,
            self.collection.about.name == ours.collection.about.name,
        );
        match (self.collection.kind, ours.collection.kind) {
            (CollectionKind::Loose, _) | (_, CollectionKind::Loose) => self.collection.kind == ours.collection.kind,
            _ if count == 0 => has_same_author && has_same_name,
            _ if shared == count => true,
            // Levels can be added only from a folder to a folder.
            (CollectionKind::Folder, CollectionKind::Folder) => {
                has_same_author && (2 * shared > count || has_same_name && shared > 0)
            }
            _ => false,
        }
    }

    /// Matches the levels that both collections have. Each level is matched only once.
    fn match_levels(&mut self, ours: &mut Self, local_paths: &mut HashMap<PathBuf, PathBuf>) {
        for (text, theirs) in &mut self.levels {
            while let Some(&their_path) = theirs.last()
                && let Some(our_path) = ours.levels.get_mut(text).and_then(Vec::pop)
            {
                local_paths.insert(their_path.into(), our_path.into());
                theirs.pop();
            }
        }
    }
}

/// For each file and folder of `theirs` that My levels already has, its path in My levels.
pub(super) fn find_existing(theirs: &[LevelCollection], ours: &[LevelCollection]) -> HashMap<PathBuf, PathBuf> {
    let (mut theirs, mut ours, mut local_paths) =
        (ComparedCollection::all(theirs), ComparedCollection::all(ours), HashMap::new());
    let pairs = iproduct!(0..theirs.len(), 0..ours.len());
    // A pack and its copy have the same levels, so the names decide first.
    let pairs =
        pairs.sorted_by_key(|&(their, our)| theirs[their].collection.about.name != ours[our].collection.about.name);
    for (their, our) in pairs {
        let (their, our) = (&mut theirs[their], &mut ours[our]);
        if !their.is_matched && !our.is_matched && their.is_same_pack_as(our) {
            (their.is_matched, our.is_matched) = (true, true);
            local_paths.insert(their.collection.path.clone(), our.collection.path.clone());
            their.match_levels(our, &mut local_paths);
        }
    }
    // The player may have moved a level out of its pack here. But a new pack is always imported with all its levels.
    for their in theirs.iter_mut().filter(|their| their.is_matched) {
        for our in ours.iter_mut().filter(|our| our.collection.is_own_folder()) {
            their.match_levels(our, &mut local_paths);
        }
    }
    local_paths
}
