//! English plurals.

/// A number with its noun, such as "1 kill" or "2 kills".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
