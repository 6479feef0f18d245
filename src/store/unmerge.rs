//! Undoing one part of a merge.

/// Sets a value back to what it was before a merge, unless the value has changed since the merge.
pub(super) fn restore<T: Clone + PartialEq>(now: &mut T, before: &T, after: &T) {
    if now == after {
        now.clone_from(before);
    }
}
