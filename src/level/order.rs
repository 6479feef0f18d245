//! The order in which files and folders are played.

use std::{cmp::Ordering, ffi::OsStr, path::Path};

use unicode_normalization::UnicodeNormalization;

/// Compares by name. Numbers are compared by value, and case is ignored: `level2`, `Level3`, `level10`.
pub fn play_order(a: &Path, b: &Path) -> Ordering {
    // macOS may write a Hangul syllable, or a letter with an accent, as several characters.
    let normalized = |name: &OsStr| name.to_string_lossy().nfc().collect::<String>().to_lowercase();
    let differing = a.iter().zip(b).filter(|(a, b)| a != b);
    let mut orders = differing.map(|(a, b)| alphanumeric_sort::compare_str(normalized(a), normalized(b)));
    orders.find(|order| order.is_ne()).unwrap_or_else(|| (a.iter().count(), a).cmp(&(b.iter().count(), b)))
}
