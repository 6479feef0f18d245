//! A versioned file with a spare copy, which survives damage, newer releases and a second game.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Store;

/// Data that is kept in `NAME.ron`.
pub trait Keep: Serialize + DeserializeOwned + Default {
    const NAME: &str;
    /// Raise this with any change that an older release would misread or drop, and migrate.
    const VERSION: u32;

    /// Takes in what is on disk, which another copy of the game may have written.
    fn merge(&mut self, on_disk: Self);
}

/// Something that the player has to be told about a kept file.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error(
        "{name}.ron was damaged, and is set aside as {}. {}", aside.display(),
        if *restored { "The last good copy is in use." } else { "There was no good copy to go back to." }
    )]
    Damaged { name: &'static str, aside: PathBuf, restored: bool },
    #[error("{0}.ron was missing, so the last good copy is in use. To start afresh, delete {0}.backup.ron too.")]
    Missing(&'static str),
    #[error("{0}.ron is from a newer version of the game. It is left untouched, so changes last only until you quit.")]
    Newer(&'static str),
    #[error("{0}.ron could not be read or saved: {1}. The game goes on, and will try again.")]
    Failed(&'static str, io::Error),
}

/// What stands in the file. The version comes first, and can be read without the rest.
#[derive(Serialize, Deserialize)]
pub(super) struct Versioned<T> {
    pub version: u32,
    pub data: T,
}

pub(super) enum Contents<T> {
    Good(T),
    Newer,
    Damaged,
}

impl<T: Serialize + DeserializeOwned> Contents<T> {
    pub fn parse(bytes: &[u8], known_version: u32) -> Self {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        match ron::from_str::<Versioned<T>>(&text) {
            Ok(Versioned { version, data }) if version == known_version => Self::Good(data),
            _ if ron::from_str::<VersionOnly>(&text).is_ok_and(|file| file.version > known_version) => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

pub(super) fn spell<T: Serialize>(data: &T, version: u32) -> io::Result<String> {
    let style = ron::ser::PrettyConfig::new().depth_limit(4).compact_arrays(true);
    ron::ser::to_string_pretty(&Versioned { version, data }, style).map_err(io::Error::other)
}

pub struct Kept<T> {
    store: Store,
    value: T,
}

impl<T: Keep> Kept<T> {
    pub fn open(store: &Store) -> (Self, Option<Notice>) {
        let mut kept = Self { store: store.clone(), value: T::default() };
        // A folder that cannot be written to cannot be locked either, but it can still be read.
        let _lock = store.0.lock();
        match kept.load() {
            Ok((value, notice)) => {
                kept.value = value;
                (kept, notice)
            }
            Err(notice) => (kept, Some(notice)),
        }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Changes the value and saves it. If saving fails the change stays, and goes out with the next.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Option<Notice> {
        change(&mut self.value);
        self.save().unwrap_or_else(Some)
    }

    fn save(&mut self) -> Result<Option<Notice>, Notice> {
        let _lock = self.store.0.lock().map_err(Self::failed)?;
        let (on_disk, notice) = self.load()?;
        self.value.merge(on_disk);
        self.write(&self.value).map_err(Self::failed)?;
        Ok(notice)
    }

    fn write(&self, value: &T) -> io::Result<()> {
        let text = spell(value, T::VERSION)?;
        self.store.0.write(&Self::path(""), text.as_bytes())?;
        self.store.0.write(&Self::path(".backup"), text.as_bytes())
    }

    /// What is on disk. After an `Err`, the file must not be written over.
    fn load(&self) -> Result<(T, Option<Notice>), Notice> {
        let read = |path: &Path| self.store.0.read(path, usize::MAX).map_err(Self::failed);
        let main = read(&Self::path(""))?;
        match main.as_ref().map(|bytes| Contents::parse(bytes, T::VERSION)) {
            Some(Contents::Good(value)) => return Ok((value, None)),
            Some(Contents::Newer) => return Err(Notice::Newer(T::NAME)),
            Some(Contents::Damaged) | None => {}
        }
        let backup = read(&Self::path(".backup"))?;
        let good = match backup.as_ref().map(|bytes| (bytes, Contents::parse(bytes, T::VERSION))) {
            Some((_, Contents::Good(value))) => Some(value),
            Some((_, Contents::Newer)) => return Err(Notice::Newer(T::NAME)),
            // What is left of a damaged spare copy may be just what the other one lacks.
            Some((bytes, Contents::Damaged)) => self.set_aside(bytes).map(|_| None).map_err(Self::failed)?,
            None => None,
        };
        let notice = match (main, good.is_some()) {
            (Some(bytes), restored) => {
                Notice::Damaged { name: T::NAME, aside: self.set_aside(&bytes).map_err(Self::failed)?, restored }
            }
            (None, true) => Notice::Missing(T::NAME),
            (None, false) => return Ok((T::default(), None)),
        };
        let value = good.unwrap_or_default();
        // Should this fail, the next save finds the same fault and tries again.
        _ = self.write(&value);
        Ok((value, Some(notice)))
    }

    fn set_aside(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        let aside = self.store.free_path(|number| Self::path(&format!(".damaged-{number}")))?;
        self.store.0.write(&aside, bytes)?;
        Ok(aside)
    }

    fn path(suffix: &str) -> PathBuf {
        format!("{}{suffix}.ron", T::NAME).into()
    }

    fn failed(error: io::Error) -> Notice {
        Notice::Failed(T::NAME, error)
    }
}
