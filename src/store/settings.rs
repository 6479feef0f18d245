//! The player's settings.

use std::collections::BTreeMap;

use bevy::prelude::Resource;
use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{Format, SaveData, format::data_in, unmerge::restore};
use crate::{
    level::without_comments,
    words::{Language, Phrase, say},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Slow => say!("speed-slow"),
            Self::Normal => say!("speed-normal"),
            Self::Fast => say!("speed-fast"),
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

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// In percent.
    #[serde(deserialize_with = "between::<_, 0, 100>")]
    pub volume: u8,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// In percent.
    #[serde(deserialize_with = "between::<_, 50, 150>")]
    pub interface_scale: u8,
    pub full_screen: bool,
    pub language: Language,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 60,
            speed: Speed::Normal,
            reduced_motion: false,
            interface_scale: 100,
            full_screen: false,
            language: Language::System,
        }
    }
}

impl Settings {
    /// Takes the value from `theirs` for each setting that still has its default value here. Scale and full screen are
    /// not taken, because they belong to the device.
    pub fn merge(&mut self, theirs: &Self) {
        fn take_if_default<T: Copy + PartialEq>(ours: &mut T, default: T, theirs: T) {
            if *ours == default {
                *ours = theirs;
            }
        }
        let Self { volume, speed, reduced_motion, interface_scale: _, full_screen: _, language } = Self::default();
        take_if_default(&mut self.volume, volume, theirs.volume);
        take_if_default(&mut self.speed, speed, theirs.speed);
        take_if_default(&mut self.reduced_motion, reduced_motion, theirs.reduced_motion);
        take_if_default(&mut self.language, language, theirs.language);
    }

    pub(super) fn undo_merge(&mut self, before: &Self, after: &Self) {
        restore(&mut self.volume, &before.volume, &after.volume);
        restore(&mut self.speed, &before.speed, &after.speed);
        restore(&mut self.reduced_motion, &before.reduced_motion, &after.reduced_motion);
        restore(&mut self.language, &before.language, &after.language);
    }
}

impl Format for Settings {
    const VERSION: u32 = 2;

    /// Version 1 has no language setting, so the system's language is used.
    fn migrate(version: u32, text: &str) -> Option<Self> {
        data_in(text).filter(|_| version == 1)
    }
}

impl SaveData for Settings {
    const NAME: &str = "settings";

    /// People edit this file by hand. So each field is read separately, and a mistake affects only its own field.
    fn read_valid_parts(text: &str, last_good: &Self) -> Option<(Self, Vec<Phrase>)> {
        let text = without_comments(text);
        let (_, data) = text.split_once("data:")?;
        let last_good_text = ron::to_string(last_good).ok()?;
        let mut fields: BTreeMap<&str, &str> = fields_in(&last_good_text).collect();
        let mut mistakes = Vec::new();
        for (name, value) in fields_in(data) {
            let is_valid = ron::from_str::<Self>(&format!("({name}: {value})")).is_ok();
            match fields.get_mut(name) {
                Some(kept) if is_valid => *kept = value,
                Some(kept) => mistakes.push(say!("setting-mistyped", name, value, kept = *kept)),
                None => mistakes.push(say!("setting-unknown", name)),
            }
        }
        let whole = fields.iter().map(|(name, value)| format!("{name}: {value}")).join(", ");
        // A file that was cut short may end in the middle of a number.
        let settings = ron::from_str(&format!("({whole})")).ok().filter(|_| data.contains(')'))?;
        Some((settings, mistakes))
    }
}

/// The `name: value` pairs in a text, whatever their values look like.
fn fields_in(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let fields = text.split([',', '(', ')', '\n']).map(str::trim).filter(|field| !field.is_empty());
    fields.map(|field| {
        let (name, value) = field.split_once([':', '=', ' ']).unwrap_or((field, ""));
        (name, value.trim_start_matches([':', ' ']))
    })
}

fn between<'de, D: Deserializer<'de>, const LEAST: u8, const MOST: u8>(deserializer: D) -> Result<u8, D::Error> {
    let number = u8::deserialize(deserializer)?;
    if (LEAST..=MOST).contains(&number) { Ok(number) } else { Err(D::Error::custom("out of range")) }
}
