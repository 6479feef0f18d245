//! The levels before and after a level, in its folder or in its pack.

use std::{
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;

use super::{LevelFile, Store, names::is_ron};
use crate::level::play_order;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlaceInPack {
    /// A folder, or a pack in one file.
    pub pack: PathBuf,
    pub index: usize,
}

impl Store {
    /// The nearest valid levels before and after a file, in the same folder.
    pub fn neighbours_of_file(&self, file: &Path) -> [Option<LevelFile>; 2] {
        let Some(folder) = file.parent() else { return [None, None] };
        // Any other folder may have countless subfolders, so those are not searched.
        let listed = match folder.starts_with(self.levels_folder()) {
            true => self.0.list(folder).into_iter().flatten().collect_vec(),
            false => fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect(),
        };
        let others =
            listed.into_iter().filter(|other| other != file && other.parent() == Some(folder) && is_ron(other));
        let (before, after): (Vec<_>, Vec<_>) =
            others.sorted_by(|a, b| play_order(a, b)).partition(|other| play_order(other, file).is_lt());
        let read = |path: PathBuf| Some(LevelFile { document: Some(self.read_level(&path).ok()?), path });
        [before.into_iter().rev().find_map(read), after.into_iter().find_map(read)]
    }

    /// The nearest valid levels before and after a place in a pack.
    pub fn neighbours_in_pack(&self, place: &PlaceInPack) -> [Option<PlaceInPack>; 2] {
        let Ok(collection) = self.read_collection(&place.pack) else { return [None, None] };
        let indices = || collection.levels().map(|(index, _)| index);
        [indices().rfind(|&index| index < place.index), indices().find(|&index| index > place.index)]
            .map(|index| Some(PlaceInPack { index: index?, pack: place.pack.clone() }))
    }
}
