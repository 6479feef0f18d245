//! The format of stored data: a version, then the data. Files of earlier versions are migrated.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub trait Format: Serialize + DeserializeOwned {
    /// Raise this number with any change that an older release would misread or drop, and add a migration.
    const VERSION: u32;

    /// Reads a file of an earlier version. `None` if it is damaged, or there never was such a version.
    fn migrate(_version: u32, _text: &str) -> Option<Self> {
        None
    }
}

pub(super) enum Contents<T> {
    Current(T),
    Migrated { from: u32, data: T },
    Newer,
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// The version can be read whatever the data looks like.
#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

impl<T: Format> Contents<T> {
    pub fn parse(bytes: &[u8]) -> Self {
        let text = text_of(bytes);
        let read = match ron::from_str(&text) {
            Ok(VersionOnly { version }) if version > T::VERSION => Some(Self::Newer),
            Ok(VersionOnly { version }) if version < T::VERSION => {
                T::migrate(version, &text).map(|data| Self::Migrated { from: version, data })
            }
            Ok(_) => data_in(&text).map(Self::Current),
            Err(_) => None,
        };
        read.unwrap_or(Self::Damaged)
    }

    /// A file of an earlier version is assumed to be undamaged, because a migration can be slow.
    pub fn is_damaged(bytes: &[u8]) -> bool {
        let is_earlier = ron::from_str(&text_of(bytes)).is_ok_and(|VersionOnly { version }| version < T::VERSION);
        !is_earlier && matches!(Self::parse(bytes), Self::Damaged)
    }

    pub fn data(self) -> Option<T> {
        match self {
            Self::Current(data) | Self::Migrated { data, .. } => Some(data),
            Self::Newer | Self::Damaged => None,
        }
    }
}

pub(super) fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

pub(super) fn data_in<T: DeserializeOwned>(text: &str) -> Option<T> {
    ron::from_str::<Versioned<T>>(text).ok().map(|file| file.data)
}

pub(super) fn format<T: Format>(data: &T) -> io::Result<String> {
    let style = ron::ser::PrettyConfig::new().depth_limit(4).compact_arrays(true);
    ron::ser::to_string_pretty(&Versioned { version: T::VERSION, data }, style).map_err(io::Error::other)
}
