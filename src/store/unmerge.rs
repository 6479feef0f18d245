//! Taking one part of a merge back.

/// Gives a value back what it was before a merge, unless it has been changed since.
pub(super) fn restore<T: Clone + PartialEq>(now: &mut T, before: &T, after: &T) {
    if now == after {
        now.clone_from(before);
    }
}
