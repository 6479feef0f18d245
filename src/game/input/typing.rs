//! Handles the most common keys of a text field.
//!
//! Bevy's text field uses the modifiers that are down at the end of the frame, and ignores Space and Backspace with
//! Shift. So it would lose the space before a quickly typed capital letter, and miss a quick Ctrl+A.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    text::{EditableText, TextEdit},
};
use winit::keyboard::ModifiersState;

use super::chord::Chord;

/// Applies the edit for a key, and clears the event so that Bevy does not handle it too. Returns `false` if this
/// function does not handle the key.
pub(super) fn type_key(field: &mut Mut<EditableText>, event: &mut KeyboardInput, held: ModifiersState) -> bool {
    let is_plain = held.difference(ModifiersState::SHIFT).is_empty();
    let edit = match (Chord::of(event, held), &event.logical_key, &event.text) {
        _ if field.is_composing() => return false,
        (Some(Chord::Command('a')), ..) => TextEdit::SelectAll,
        (Some(Chord::Command('c')), ..) => TextEdit::Copy,
        (Some(Chord::Command('v')), ..) => TextEdit::Paste,
        (Some(Chord::Command('x')), ..) => TextEdit::Cut,
        (_, Key::Backspace, _) if is_plain => TextEdit::Backspace,
        (_, Key::Character(_) | Key::Space, Some(text)) if is_plain => TextEdit::Insert(text.clone()),
        _ => return false,
    };
    field.queue_edit(edit);
    (event.logical_key, event.text) = (Key::Process, None);
    true
}
