//! What a file's name says about the level in it.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// Text editors and mail programs often add `.txt` to a name.
const ENDINGS: [&str; 2] = [".ron", ".ron.txt"];

/// The name of a level file, cut into its stem and its ending. `None` for the name of any other file.
pub fn split_level_file_name(name: &str) -> Option<(&str, &str)> {
    ENDINGS.into_iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        (!stem.is_empty() && end.eq_ignore_ascii_case(ending)).then_some((stem, end))
    })
}

/// The name of a level or a pack that has no `name` field.
pub(super) fn default_name(origin: &str) -> String {
    let path = Path::new(origin);
    let [name, stem] = [path.file_name(), path.file_stem()].map(|part| part.unwrap_or_default().to_string_lossy());
    split_level_file_name(&name).map_or(&*stem, |(stem, _)| stem).nfc().collect()
}
