//! The player's settings.

use serde::{Deserialize, Serialize};

use super::Keep;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub fn name(self) -> &'static str {
        match self {
            Self::Slow => "Slow",
            Self::Normal => "Normal",
            Self::Fast => "Fast",
        }
    }

    /// How quickly animations run, with 1 for normal.
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.5,
            Self::Normal => 1.0,
            Self::Fast => 3.0,
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Slow => Self::Normal,
            Self::Normal => Self::Fast,
            Self::Fast => Self::Slow,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// In percent.
    pub volume: u8,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// In percent.
    pub interface_scale: u8,
    pub full_screen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { volume: 60, speed: Speed::Normal, reduced_motion: false, interface_scale: 100, full_screen: false }
    }
}

impl Keep for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;

    /// The latest choice wins.
    fn merge(&mut self, _on_disk: Self) {}
}
