//! The languages that the window speaks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// Whichever of the others the system prefers.
    #[default]
    System,
    English,
    Korean,
}

impl Language {
    pub const SPOKEN: [Self; 2] = [Self::English, Self::Korean];

    /// The name of its folder in `assets/words`.
    pub fn code(self) -> &'static str {
        match self {
            Self::System | Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// In itself, so that it can be found from any other.
    pub fn own_name(self) -> Option<&'static str> {
        match self {
            Self::System => None,
            Self::English => Some("English"),
            Self::Korean => Some("한국어"),
        }
    }

    /// The first that is spoken of some locales, such as `ko-KR`. If none is, English.
    pub fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        let spoken = |locale: String| Self::SPOKEN.into_iter().find(|it| locale.split('-').next() == Some(it.code()));
        locales.into_iter().find_map(spoken).unwrap_or(Self::English)
    }
}
