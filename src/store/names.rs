//! The names of level files and pack folders. A name that came from a user never leads out of its folder.

use std::path::{Path, PathBuf};

use super::Store;
use crate::{level::split_level_file_name, words::slug};

const MAX_STEM_CHARACTERS: usize = 40;
/// Most drives allow 255 bytes in a name. This limit leaves room for numbers, and for the longer name that a file has
/// while it is being written.
const MAX_STEM_BYTES: usize = 180;

/// The file name for a level or a pack that is saved as one file.
pub fn file_name_for(name: &str) -> String {
    format!("{}.ron", stem_for(name))
}

/// A file stem that uses only the letters and digits of `name`.
pub(super) fn stem_for(name: &str) -> String {
    let stem = slug(&name.to_lowercase().chars().take(MAX_STEM_CHARACTERS).collect::<String>());
    match stem {
        _ if stem.is_empty() => "level".into(),
        _ if is_device(&stem) => stem + "-level",
        _ => stem,
    }
}

/// Windows reserves these names for devices, with any extension.
fn is_device(name: &str) -> bool {
    let start = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    ["con", "prn", "aux", "nul", "com", "lpt", "conin$", "conout$"].contains(&start.trim_end_matches(char::is_numeric))
}

/// Makes a file or folder name from another system valid on every system, with as few changes as possible.
pub(super) fn portable_name(name: &str) -> String {
    let (stem, ending) = split_level_file_name(name).unwrap_or((name, ""));
    let stem = stem.replace(|character: char| character.is_control() || r#"<>:"|?*/\"#.contains(character), "-");
    let stem = stem[..stem.floor_char_boundary(MAX_STEM_BYTES)].trim_matches(['.', ' ']);
    match stem {
        "" => format!("level{ending}"),
        _ if is_device(stem) => format!("_{stem}{ending}"),
        _ => format!("{stem}{ending}"),
    }
}

/// The name itself, and then the name with a number after its stem: 2, 3 and so on.
pub(super) fn name_and_numbered_names(name: &str) -> impl Iterator<Item = String> {
    let (stem, ending) = split_level_file_name(name).unwrap_or((name, ""));
    std::iter::once(name.into()).chain((2..).map(move |number| format!("{stem}-{number}{ending}")))
}

/// A file name that starts with its number, such as `03-ford.ron`. `count` decides how many digits the number has.
pub(super) fn numbered(file_name: &str, index: usize, count: usize) -> String {
    format!("{:0width$}-{file_name}", index + 1, width = count.to_string().len().max(2))
}

/// The file name without the number at its start, if it has such a number.
pub(super) fn unnumbered(file_name: &str) -> &str {
    file_name
        .trim_start_matches(|character: char| character.is_ascii_digit())
        .strip_prefix(['-', '_', ' '])
        .unwrap_or(file_name)
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension))
}

pub(super) fn is_ron(path: &Path) -> bool {
    split_level_file_name(&file_name(path)).is_some()
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn is_hidden(path: &Path) -> bool {
    file_name(path).starts_with('.')
}

impl Store {
    /// Returns `wanted` if that path is not in use. Otherwise returns a path with a number after its stem.
    pub(super) fn free_path(&self, wanted: &Path) -> PathBuf {
        let name = file_name(wanted);
        let numbered = name_and_numbered_names(&name).skip(1).map(|name| wanted.with_file_name(name));
        std::iter::once(wanted.into()).chain(numbered).find(|path| !self.0.exists(path)).expect("the numbers never end")
    }
}
