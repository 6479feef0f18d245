//! Arranging level files into chapters.

use std::path::PathBuf;

use super::{Level, play_order};

#[derive(Clone, Debug)]
pub struct Chapter {
    pub title: String,
    pub levels: Vec<Level>,
}

/// A chapter for each folder, with folders and files in the order of their names.
pub fn chapters(mut files: Vec<(PathBuf, Level)>) -> Vec<Chapter> {
    files.sort_by(|a, b| play_order(&a.0, &b.0));
    let chapter = |files: &[(PathBuf, Level)]| {
        let folder = files[0].0.parent().and_then(|folder| folder.file_name()).unwrap_or_default();
        let levels = files.iter().map(|(_, level)| level.clone()).collect();
        Chapter { title: folder_title(&folder.to_string_lossy()), levels }
    };
    files.chunk_by(|a, b| a.0.parent() == b.0.parent()).map(chapter).collect()
}

/// For example, `04-broken-walls` becomes "Broken walls".
fn folder_title(folder: &str) -> String {
    let words =
        folder.trim_start_matches(|character: char| character.is_ascii_digit() || character == '-').replace('-', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
