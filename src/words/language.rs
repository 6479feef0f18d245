//! The languages that the game's window supports.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// The supported language that the system prefers.
    #[default]
    System,
    English,
    Korean,
}

impl Language {
    pub const SUPPORTED: [Self; 2] = [Self::English, Self::Korean];

    /// The name of the language's folder in `assets/words`.
    pub fn code(self) -> &'static str {
        match self {
            Self::System | Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language's name in that language, so that a player can find it whichever language is shown.
    pub fn native_name(self) -> Option<&'static str> {
        match self {
            Self::System => None,
            Self::English => Some("English"),
            Self::Korean => Some("한국어"),
        }
    }

    /// The first supported language in a list of locales such as `ko-KR`. English if no locale is supported.
    pub fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        let supported = |locale: String| {
            Self::SUPPORTED.into_iter().find(|language| locale.split('-').next() == Some(language.code()))
        };
        locales.into_iter().find_map(supported).unwrap_or(Self::English)
    }
}
