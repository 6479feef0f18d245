//! Every text of the window and of the hints is a Fluent message in `assets/words`.
//!
//! Code makes a [`Phrase`] with [`say!`], and [`Words`] formats the phrase as text when it is shown.

mod korean;
mod language;
mod phrase;

use std::sync::Arc;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

pub(crate) use self::phrase::PhraseMaker;
pub use self::{
    korean::keep_words_whole,
    language::Language,
    phrase::{Phrase, slug},
};

/// Makes a message with its arguments, as in `say!("hint-put", slot = index + 1)`. As in a struct, `slot` is short for
/// `slot = slot`. The build fails if the English file has no such id, or if the message there takes other arguments.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!($crate::words::PhraseMaker, $id $(, $name = say!(@value $name $($value)?))*)
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// One language's messages.
#[derive(Resource, Clone)]
pub struct Words {
    messages: Arc<FluentBundle<FluentResource>>,
    is_for_touch: bool,
}

impl Words {
    pub fn parse(code: &str, source: String) -> Result<Self, String> {
        let messages = FluentResource::try_new(source).map_err(|(file, errors)| {
            let message_start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
            format!("line {}: {}", file.source()[..message_start].split('\n').count(), errors[0])
        })?;
        let language = code.parse().map_err(|_| format!("`{code}` is not a language's code"))?;
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        bundle.add_function("JOSA", korean::josa).map_err(|error| error.to_string())?;
        // Fluent can add characters that isolate right-to-left text. Neither the font nor a terminal uses them.
        bundle.set_use_isolating(false);
        bundle.add_resource(messages).map_err(|errors| errors[0].to_string())?;
        Ok(Self { messages: Arc::new(bundle), is_for_touch: false })
    }

    /// While the player uses a touch screen, a message's `.touch` attribute replaces the message.
    pub fn for_touch(&self, is_for_touch: bool) -> Self {
        Self { is_for_touch, ..self.clone() }
    }

    pub fn language(&self) -> Language {
        Language::preferred(self.messages.locales.iter().map(ToString::to_string))
    }

    pub fn format(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(id, arguments) => {
                // The message may be missing while somebody edits the file.
                self.message(id, arguments).unwrap_or_else(|| id.to_string())
            }
            Phrase::Translatable { id, english } => self.message(id, []).unwrap_or_else(|| printable(english)),
            Phrase::Number(number) => number.to_string(),
            Phrase::Verbatim(text) => printable(text),
        }
    }

    fn message<'a>(&self, id: &str, arguments: impl IntoIterator<Item = (&'a &'a str, &'a Phrase)>) -> Option<String> {
        let message = self.messages.get_message(id)?;
        let touch = message.get_attribute("touch").filter(|_| self.is_for_touch);
        let pattern = touch.map(|touch| touch.value()).or(message.value())?;
        let value = |argument: &Phrase| match argument {
            Phrase::Number(number) => FluentValue::from(number),
            _ => FluentValue::from(self.format(argument)),
        };
        let arguments: FluentArgs = arguments.into_iter().map(|(&name, argument)| (name, value(argument))).collect();
        Some(self.messages.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }
}

/// Makes a user's text safe to show on one line. The result cannot control a terminal or change the text direction.
pub fn printable(text: &str) -> String {
    let safe_character = |character: char| match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(safe_character).collect()
}
