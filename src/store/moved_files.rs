//! A list of the latest file moves in My levels. A draft uses the list to find its file, even if another copy of the
//! game has moved the file.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Store;

const FILE: &str = "moved-files";
/// Reordering the largest pack can move 200 files.
const MAX_LISTED: usize = 1000;

/// The old path and the new path.
type Move = (String, String);

/// The new value of `path` after a file or a folder has moved. `None` if the move does not affect `path`.
pub(super) fn path_after(path: &Path, from: &Path, to: &Path) -> Option<PathBuf> {
    Some(to.iter().chain(path.strip_prefix(from).ok()?).collect())
}

impl Store {
    pub(super) fn record_moves<'a>(&self, moves: impl Iterator<Item = (&'a PathBuf, &'a PathBuf)>) {
        let text = |path: &PathBuf| path.to_string_lossy().into_owned();
        let new = moves.map(|(from, to)| (text(from), text(to))).collect_vec();
        if new.is_empty() {
            return;
        }
        let all = [self.latest_moves(), new].concat();
        if let Ok(text) = ron::to_string(&all[all.len().saturating_sub(MAX_LISTED)..]) {
            // Without the list, a draft of a moved file is saved as a new level.
            _ = self.0.write(Path::new(FILE), text.as_bytes());
        }
    }

    /// Every path outside the trash that a file at `path` has been moved to, the latest first. A path can be used
    /// again, so some results may belong to other files.
    pub(super) fn later_paths(&self, path: &Path) -> Vec<PathBuf> {
        let mut later: Vec<PathBuf> = Vec::new();
        for (from, to) in self.latest_moves() {
            let known = later.iter().map(PathBuf::as_path).chain([path]);
            let moved = known.filter_map(|known| path_after(known, from.as_ref(), to.as_ref())).unique().collect_vec();
            later.retain(|known| !moved.contains(known));
            later.extend(moved);
        }
        later.into_iter().rev().filter(|path| !self.is_in_trash(path)).collect()
    }

    /// The current path of the folder that was last at the path `folder`. `None` if the folder was deleted.
    pub(super) fn find_folder(&self, folder: &Path) -> Option<PathBuf> {
        if self.0.exists(folder) {
            return Some(folder.into());
        }
        let moves = self.latest_moves();
        let last_move = moves.iter().rposition(|(from, _)| folder.starts_with(from))?;
        let follow = |path: PathBuf, (from, to): &Move| path_after(&path, from.as_ref(), to.as_ref()).unwrap_or(path);
        Some(moves[last_move..].iter().fold(folder.into(), follow))
            .filter(|now| self.0.exists(now) && !self.is_in_trash(now))
    }

    fn latest_moves(&self) -> Vec<Move> {
        let bytes = self.0.read(Path::new(FILE), usize::MAX).ok().flatten();
        bytes.and_then(|bytes| ron::de::from_bytes(&bytes).ok()).unwrap_or_default()
    }
}
