//! Text.

use bevy::prelude::*;
use unicode_width::UnicodeWidthChar;

use super::{
    layout::card,
    palette::{BODY, INK, TEXT},
};
use crate::{
    level::LevelError,
    store::LevelCollection,
    words::{Phrase, say},
};

/// All text has this one type, so that different arms of a `match` can return different texts.
pub type TextBundle = (Phrase, Text, TextFont, TextColor, TextLayout);

pub fn text(words: impl Into<Phrase>, size: f32, color: Color) -> TextBundle {
    let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
    (words.into(), Text::default(), TextFont::from_font_size(size), TextColor(color), layout)
}

/// Text that never wraps.
pub fn label(words: impl Into<Phrase>, size: f32, color: Color) -> TextBundle {
    (words.into(), Text::default(), TextFont::from_font_size(size), TextColor(color), TextLayout::no_wrap())
}

/// Text that a user wrote, cut to about the width of `max_width` Latin letters.
pub fn clipped(words: &str, max_width: usize) -> Phrase {
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(1).max(1);
        used <= max_width
    };
    let start: String = words.chars().take_while(fits).collect();
    Phrase::Verbatim(if start.len() < words.len() { start + "…" } else { start })
}

/// The name of a collection, when it is offered as a destination for a level.
pub fn destination_name(collection: &LevelCollection) -> Phrase {
    if collection.is_pack() { clipped(&collection.about.name, 40) } else { say!("no-pack") }
}

/// A box of text with a border, for a message that the player must notice.
pub fn callout(words: Phrase, color: Color) -> impl Bundle {
    (card(), BackgroundColor(INK), BorderColor::all(color), children![text(words, BODY, TEXT)])
}

/// An error in the same form as in the terminal, but with a marker inside the line instead of a caret below the line.
pub fn error_text(error: &LevelError) -> Phrase {
    let Some(at) = &error.location else { return error.headline() };
    let (before, after) = (at.before.trim_start(), at.after.as_str());
    say!("error-in-line", error = error.headline(), line = at.line, before, after)
}
