//! Something to say, in no language yet.

use std::{collections::HashMap, error::Error, fmt, io, sync::LazyLock};

use bevy::prelude::*;
use itertools::Itertools;

use super::{Language, Words, say};

/// On a text entity, it is what the text reads.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Message(&'static str, HashMap<&'static str, Phrase>),
    /// English from outside the words files, which another language may have a message for.
    Translatable {
        id: String,
        english: String,
    },
    Number(u64),
    /// A user's text, a sign, or the key that selects a message's variant.
    Verbatim(String),
}

impl Phrase {
    /// "a, b and c".
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        let last = items.pop().unwrap_or_else(|| "".into());
        match items.into_iter().reduce(|start, next| say!("list-middle", start = start, next = next)) {
            Some(start) => say!("list-end", start = start, last = last),
            None => last,
        }
    }

    /// One after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(sentences, |start, next| say!("sentences", start, next))
    }

    /// `join` puts the next part after those before it.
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

    /// For the command line, which has no other language.
    pub fn in_english(&self) -> String {
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
            let source = include_str!("../../assets/words/en/game.ftl");
            Words::parse(Language::English.code(), source.into()).expect("the tests read this file")
        });
        ENGLISH.spell(self)
    }
}

/// Its letters and digits in lower case, with a dash between words.
pub fn slug(name: &str) -> String {
    name.to_lowercase().split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).join("-")
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.in_english())
    }
}

/// So that the game's own reasons can travel in an [`io::Error`].
impl Error for Phrase {}

/// The system words its own reasons.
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

/// What `fl!` calls once it has checked a message. Wording it later lets a text on screen follow a changed file.
pub(crate) struct PhraseMaker;

impl PhraseMaker {
    pub fn get(self, id: &'static str) -> Phrase {
        Phrase::Message(id, HashMap::new())
    }

    pub fn get_args_concrete(self, id: &'static str, arguments: HashMap<&'static str, Phrase>) -> Phrase {
        Phrase::Message(id, arguments)
    }
}
