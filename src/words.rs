//! All that the window and the hints say is a Fluent message in `assets/words`.
//!
//! Code makes a [`Phrase`] with [`say!`], and [`Words`] turn it into text when it is shown.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock},
};

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

/// A message with its arguments, as in `say!("hint-put", slot = index + 1)`. As in a struct, `slot` is short for
/// `slot = slot`. The build fails if the English file lacks the id, or takes other arguments.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!($crate::words::PhraseMaker, $id $(, $name = say!(@value $name $($value)?))*)
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// Something to say, in no language yet. On a text entity, it is what the text reads.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Message(&'static str, HashMap<&'static str, Phrase>),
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
        sentences.into_iter().reduce(|start, next| say!("sentences", start = start, next = next)).unwrap_or("".into())
    }

    /// For the command line, which has no other language.
    pub fn in_english(&self) -> String {
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
            Words::parse(include_str!("../assets/words/en/game.ftl").into()).expect("the tests read this file")
        });
        ENGLISH.spell(self)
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

/// One language's messages.
#[derive(Resource, Clone)]
pub struct Words(Arc<FluentBundle<FluentResource>>);

impl Words {
    pub fn parse(source: String) -> Result<Self, String> {
        let messages = FluentResource::try_new(source).map_err(|(file, errors)| {
            let message_start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
            format!("line {}: {}", file.source()[..message_start].split('\n').count(), errors[0])
        })?;
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("that is a language")]);
        // Neither the font nor a terminal has a use for the marks that set right-to-left text apart.
        bundle.set_use_isolating(false);
        bundle.add_resource(messages).map_err(|errors| errors[0].to_string())?;
        Ok(Self(Arc::new(bundle)))
    }

    pub fn spell(&self, phrase: &Phrase) -> String {
        let (id, arguments) = match phrase {
            Phrase::Message(id, arguments) => (*id, arguments),
            Phrase::Number(number) => return number.to_string(),
            Phrase::Verbatim(text) => return printable(text),
        };
        // A file that is being edited may lack it.
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else { return id.into() };
        let value = |argument: &Phrase| match argument {
            Phrase::Number(number) => FluentValue::from(number),
            _ => FluentValue::from(self.spell(argument)),
        };
        let arguments: FluentArgs = arguments.iter().map(|(&name, argument)| (name, value(argument))).collect();
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

/// A user's text made safe to show on one line: it cannot steer a terminal or turn a line around.
pub fn printable(text: &str) -> String {
    let shown = |mark: char| match mark {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if mark.is_control() => char::REPLACEMENT_CHARACTER,
        _ => mark,
    };
    text.chars().map(shown).collect()
}
