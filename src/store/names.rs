//! The names of level files and pack folders. A name that came from a user never leads out of its folder.

use std::path::{Path, PathBuf};

use super::Store;
use crate::words::slug;

const LONGEST_STEM: usize = 40;

/// For a level or a pack that is saved as one file.
pub fn file_name_for(name: &str) -> String {
    format!("{}.ron", stem_for(name))
}

/// Only letters and digits come from the name.
pub(super) fn stem_for(name: &str) -> String {
    let stem = slug(&name.to_lowercase().chars().take(LONGEST_STEM).collect::<String>());
    // Windows keeps these names for devices, whatever the extension.
    match stem.trim_end_matches(|mark: char| mark.is_numeric()) {
        _ if stem.is_empty() => "level".into(),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => stem + "-level",
        _ => stem,
    }
}

/// A file name that starts with its place among so many, such as `03-ford.ron`.
pub(super) fn numbered(file_name: &str, index: usize, count: usize) -> String {
    format!("{:0width$}-{file_name}", index + 1, width = count.to_string().len().max(2))
}

/// What follows the number that a file name starts with, or all of it.
pub(super) fn unnumbered(file_name: &str) -> &str {
    file_name.trim_start_matches(|mark: char| mark.is_ascii_digit()).strip_prefix(['-', '_', ' ']).unwrap_or(file_name)
}

/// Whether a folder has the name that the game would give it, had it to avoid another or not.
pub(super) fn is_named_after(folder: &str, name: &str) -> bool {
    let is_suffix = |rest: &str| rest.strip_prefix('-').is_some_and(|number| number.parse::<usize>().is_ok());
    folder.strip_prefix(&stem_for(name)).is_some_and(|rest| rest.is_empty() || is_suffix(rest))
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension))
}

pub(super) fn is_ron(path: &Path) -> bool {
    has_extension(path, "ron")
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn is_hidden(path: &Path) -> bool {
    file_name(path).starts_with('.')
}

impl Store {
    /// The path itself if nothing is there, and otherwise one with a number after its stem.
    pub(super) fn free_path(&self, wanted: &Path) -> PathBuf {
        let name = file_name(wanted);
        let (stem, extension) = name.split_at(if is_ron(wanted) { name.len() - ".ron".len() } else { name.len() });
        let (mut path, mut number) = (wanted.to_owned(), 1);
        while self.0.exists(&path) {
            number += 1;
            path.set_file_name(format!("{stem}-{number}{extension}"));
        }
        path
    }
}
