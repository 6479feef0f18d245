//! Small turns of phrase.

/// "1 kill", "2 kills".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
