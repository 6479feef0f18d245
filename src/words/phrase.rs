//! A text to show, before it is formatted in a language.

use std::{collections::HashMap, error::Error, fmt, io, sync::LazyLock};

use bevy::prelude::*;
use itertools::Itertools;

use super::{Language, Words, say};

/// As a component of a text entity, a phrase sets the text that the entity shows.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Message(&'static str, HashMap<&'static str, Phrase>),
    /// English text that is not in the `game.ftl` files. Another language may translate it with a message of this `id`.
    Translatable {
        id: String,
        english: String,
    },
    Number(u64),
    /// Text that is not translated: a user's text, a symbol, or the key that selects a message's variant.
    Verbatim(String),
}

impl Phrase {
    /// Joins the items as "a, b and c".
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        let last = items.pop().unwrap_or_else(|| "".into());
        match items.into_iter().reduce(|start, next| say!("list-middle", start = start, next = next)) {
            Some(start) => say!("list-end", start = start, last = last),
            None => last,
        }
    }

    /// Joins the sentences into one text.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(sentences, |start, next| say!("sentences", start, next))
    }

    /// `join` takes the parts that are joined so far, and the next part.
    pub fn joined(parts: impl IntoIterator<Item = Self>, join: impl Fn(Self, Self) -> Self) -> Self {
        parts.into_iter().reduce(join).unwrap_or("".into())
    }

    /// The name of a chapter or of a level of the campaign, or one word of a generated name.
    pub fn name(english: &str) -> Self {
        Self::Translatable { id: format!("name-of-{}", slug(english)), english: english.into() }
    }

    /// The brief of the campaign's level with this name.
    pub fn brief(name: &str, english: &str) -> Self {
        Self::Translatable { id: format!("brief-of-{}", slug(name)), english: english.into() }
    }

    /// Formats the phrase for the command line, which is always in English.
    pub fn in_english(&self) -> String {
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
            let source = include_str!("../../assets/words/en/game.ftl");
            Words::parse(Language::English.code(), source.into()).expect("the tests read this file")
        });
        ENGLISH.format(self)
    }
}

/// The letters and digits of `name` in lower case, with a hyphen between words.
pub fn slug(name: &str) -> String {
    name.to_lowercase().split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).join("-")
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.in_english())
    }
}

/// This lets an [`io::Error`] hold one of the game's own error messages.
impl Error for Phrase {}

/// Returns the phrase that the error holds, if any. Otherwise the text comes from the system, and is not translated.
impl From<&io::Error> for Phrase {
    fn from(error: &io::Error) -> Self {
        error.get_ref().and_then(|cause| cause.downcast_ref().cloned()).unwrap_or_else(|| error.to_string().into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<u64> for Phrase {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u8> for Phrase {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.into())
    }
}

/// `fl!` calls this type after it has checked a message. The message is formatted only later, so a text on screen can
/// be updated when its `game.ftl` file changes.
pub(crate) struct PhraseMaker;

impl PhraseMaker {
    pub fn get(self, id: &'static str) -> Phrase {
        Phrase::Message(id, HashMap::new())
    }

    pub fn get_args_concrete(self, id: &'static str, arguments: HashMap<&'static str, Phrase>) -> Phrase {
        Phrase::Message(id, arguments)
    }
}
