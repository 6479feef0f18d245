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

/// One type for all text, so that the arms of a `match` can each make their own.
pub type TextBundle = (Phrase, Text, TextFont, TextColor, TextLayout);

pub fn text(words: impl Into<Phrase>, size: f32, color: Color) -> TextBundle {
    let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
    (words.into(), Text::default(), TextFont::from_font_size(size), TextColor(color), layout)
}

/// Text that never wraps.
pub fn label(words: impl Into<Phrase>, size: f32, color: Color) -> TextBundle {
    (words.into(), Text::default(), TextFont::from_font_size(size), TextColor(color), TextLayout::no_wrap())
}

/// A user's text, cut to about the room of so many Latin letters.
pub fn clipped(words: &str, room: usize) -> Phrase {
    let mut used = 0;
    let fits = |mark: &char| {
        used += mark.width().unwrap_or(1).max(1);
        used <= room
    };
    let start: String = words.chars().take_while(fits).collect();
    Phrase::Verbatim(if start.len() < words.len() { start + "…" } else { start })
}

/// A shelf, as somewhere to put a level.
pub fn destination_name(collection: &LevelCollection) -> Phrase {
    if collection.is_pack() { clipped(&collection.about.name, 40) } else { say!("no-pack") }
}

/// A bordered box of text, for what has to be noticed.
pub fn callout(words: Phrase, color: Color) -> impl Bundle {
    (card(), BackgroundColor(INK), BorderColor::all(color), children![text(words, BODY, TEXT)])
}

/// An error as the terminal gives it, with a marker in the line in place of the caret below it.
pub fn error_text(error: &LevelError) -> Phrase {
    let Some(at) = &error.location else { return error.headline() };
    let (before, after) = (at.before.trim_start(), at.after.as_str());
    say!("error-in-line", error = error.headline(), line = at.line, before, after)
}
