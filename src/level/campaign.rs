//! The levels built into the binary.

use include_dir::{Dir, File, include_dir};
use itertools::Itertools;

use super::{Document, Level, play_order};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Clone, Debug)]
pub struct Chapter {
    pub title: String,
    pub levels: Vec<Level>,
}

/// The folders of `levels/` and the files in each, in the order of their names.
pub fn campaign() -> Vec<Chapter> {
    let read = |file: &File| {
        let document = Document::read(&file.path().to_string_lossy(), file.contents().to_vec());
        document.expect("the tests read every built-in level").into_level()
    };
    let chapter = |folder: &Dir| {
        let files = folder.files().filter(|file| file.path().extension().is_some_and(|extension| extension == "ron"));
        Chapter {
            title: folder_title(&folder.path().to_string_lossy()),
            levels: files.sorted_by(|a, b| play_order(a.path(), b.path())).map(read).collect(),
        }
    };
    LEVELS.dirs().sorted_by(|a, b| play_order(a.path(), b.path())).map(chapter).collect()
}

/// `04-broken-walls` reads as "Broken walls".
fn folder_title(folder: &str) -> String {
    let words = folder.trim_start_matches(|mark: char| mark.is_ascii_digit() || mark == '-').replace('-', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
