//! The order in which files and folders are played.

use std::{cmp::Ordering, path::Path};

use itertools::Itertools;

/// By name, with numbers by value and letters in either case alike: `level2`, `Level3`, `level10`.
pub fn play_order(a: &Path, b: &Path) -> Ordering {
    let names = |path: &Path| path.iter().map(|name| name.to_string_lossy().to_lowercase()).collect_vec();
    let mut orders = names(a).into_iter().zip(names(b)).map(|(a, b)| alphanumeric_sort::compare_str(a, b));
    orders.find(|order| order.is_ne()).unwrap_or_else(|| (a.iter().count(), a).cmp(&(b.iter().count(), b)))
}
