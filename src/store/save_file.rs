//! A versioned file with a backup. Its data survives damage, newer releases and a second running copy of the game.
//!
//! The game saves a change, not a value. The change is applied to the data that the file holds at that time. So two
//! copies of the game never undo each other's work, and a change that could not be saved can wait.

use std::{io, path::PathBuf};

use super::Notice;
use super::{
    Store,
    format::{Contents, Format, format, text_of},
};
use crate::words::{Phrase, say};

/// Data that is kept in `NAME.ron`.
pub trait SaveData: Format + Clone + Default + PartialEq {
    const NAME: &str;

    /// Reads the valid parts of a file that has errors, and takes the other parts from `last_good`. Also returns the
    /// errors.
    fn read_valid_parts(_text: &str, _last_good: &Self) -> Option<(Self, Vec<Phrase>)> {
        None
    }

    /// Adds the moves that were saved since the last full save. Only progress has moves: see `moves_file.rs`.
    fn add_moves(&mut self, _file: &mut SaveFile<Self>) -> Result<Option<Notice>, Notice> {
        Ok(None)
    }

    /// Called when the main file holds those moves.
    fn clear_moves(_file: &mut SaveFile<Self>) {}
}

/// Why the file must be written again, even if its data does not change.
pub(super) enum Repair {
    Migrated { from: u32 },
    Mistyped(Vec<Phrase>),
    Damaged { restored: bool },
    Missing,
}

type Change<T> = Box<dyn Fn(&mut T) + Send + Sync>;

pub struct SaveFile<T> {
    pub(super) store: Store,
    /// The file of moves, as it was last read or written.
    pub(super) moves_file: Option<Vec<u8>>,
    /// The main file as it was last read or written. `stored` is the data in it.
    pub(super) bytes: Option<Vec<u8>>,
    stored: T,
    pub(super) repair: Option<Repair>,
    /// The changes that are not saved yet.
    waiting: Vec<Change<T>>,
    /// The data with all moves and all waiting changes.
    pub(super) value: T,
    is_failing: bool,
    is_newer: bool,
}

impl<T: SaveData> SaveFile<T> {
    pub fn open(store: &Store) -> (Self, Option<Notice>) {
        let mut file = Self {
            store: store.clone(),
            moves_file: None,
            bytes: None,
            stored: T::default(),
            repair: None,
            waiting: Vec::new(),
            value: T::default(),
            is_failing: false,
            is_newer: false,
        };
        let notice = file.sync();
        (file, notice)
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Whether the file could not be read or written. If so, [`Self::sync`] should be tried again.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Whether the file is from a newer release, and so is never written.
    pub fn is_newer(&self) -> bool {
        self.is_newer
    }

    /// Whether there are changes that could not be saved.
    pub fn has_unsaved_changes(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Makes a change and saves it. If saving fails, the change is kept, and a later sync saves it.
    pub fn update(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) -> Option<Notice> {
        // While saving is not possible, a change that has no effect does not count as unsaved work.
        let before = (self.is_failing || self.is_newer).then(|| self.value.clone());
        change(&mut self.value);
        if before.is_none_or(|before| before != self.value) {
            self.waiting.push(Box::new(change));
        }
        self.sync()
    }

    /// Makes a change only if it can be saved at once.
    pub(super) fn update_now(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) -> Result<(), Phrase> {
        let (value, waiting) = (self.value.clone(), self.waiting.len());
        let notice = self.update(change);
        if self.waiting.len() <= waiting {
            return Ok(());
        }
        self.waiting.truncate(waiting);
        self.value = value;
        Err(match notice {
            Some(Notice::Failed(_, error)) => Phrase::from(&error),
            _ => say!("error-newer-file", name = T::NAME),
        })
    }

    /// Loads what other copies of the game have saved, and saves the changes that are waiting.
    pub fn sync(&mut self) -> Option<Notice> {
        let notice = self.try_sync().unwrap_or_else(Some);
        self.is_failing = matches!(notice, Some(Notice::Failed(..)));
        self.is_newer = matches!(notice, Some(Notice::Newer(_)));
        notice
    }

    fn try_sync(&mut self) -> Result<Option<Notice>, Notice> {
        let _lock = self.store.0.lock();
        self.load()?;
        let mut value = self.stored.clone();
        let mut notice = value.add_moves(self)?;
        for change in &self.waiting {
            change(&mut value);
        }
        self.value = value;
        if self.value != self.stored || self.repair.is_some() {
            notice = self.write().map_err(Self::failed)?.or(notice);
        }
        T::clear_moves(self);
        self.waiting.clear();
        Ok(notice)
    }

    /// Reads the file into `stored`. After an `Err`, the file must not be overwritten.
    fn load(&mut self) -> Result<(), Notice> {
        let bytes = self.read("").map_err(Self::failed)?;
        if bytes == self.bytes && (bytes.is_some() || self.repair.is_some()) {
            return Ok(());
        }
        (self.stored, self.repair) = match bytes.as_deref().map(Contents::parse) {
            Some(Contents::Current(data)) => (data, None),
            Some(Contents::Migrated { from, data }) => (data, Some(Repair::Migrated { from })),
            Some(Contents::Newer) => return Err(Notice::Newer(T::NAME)),
            Some(Contents::Damaged) | None => self.recover(bytes.as_deref())?,
        };
        self.bytes = bytes;
        Ok(())
    }

    /// The best data that is available when the file is damaged or missing.
    fn recover(&self, damaged: Option<&[u8]>) -> Result<(T, Option<Repair>), Notice> {
        let backup = match self.read(".backup").map_err(Self::failed)?.as_deref().map(Contents::parse) {
            Some(Contents::Newer) => return Err(Notice::Newer(T::NAME)),
            contents => contents.and_then(Contents::data),
        };
        let has_backup = backup.is_some();
        let last_good = backup.unwrap_or_else(|| self.stored.clone());
        let Some(damaged) = damaged else { return Ok((last_good, has_backup.then_some(Repair::Missing))) };
        Ok(match T::read_valid_parts(&text_of(damaged), &last_good) {
            Some((valid_parts, mistakes)) => (valid_parts, Some(Repair::Mistyped(mistakes))),
            None => (last_good.clone(), Some(Repair::Damaged { restored: has_backup || last_good != T::default() })),
        })
    }

    fn write(&mut self) -> io::Result<Option<Notice>> {
        let notice = self.keep_replaced_files()?;
        let bytes = format(&self.value)?.into_bytes();
        self.store.0.write(&Self::path(""), &bytes)?;
        // The change is already saved. If there is no room for the new backup, the old backup is still complete.
        _ = self.store.0.write(&Self::path(".backup"), &bytes);
        (self.bytes, self.stored, self.repair) = (Some(bytes), self.value.clone(), None);
        Ok(notice)
    }

    /// Keeps a copy of any file that this release did not write, before the file is overwritten.
    fn keep_replaced_files(&self) -> io::Result<Option<Notice>> {
        // A damaged backup may still hold the data that the main file has lost.
        if (self.repair.is_some() || self.bytes.is_none())
            && let Some(backup) = self.read(".backup")?
            && Contents::<T>::is_damaged(&backup)
        {
            self.keep_copy("damaged", &backup)?;
        }
        let (name, bytes) = (T::NAME, self.bytes.as_deref().unwrap_or_default());
        Ok(match &self.repair {
            None => None,
            Some(Repair::Missing) => Some(Notice::Missing(name)),
            Some(Repair::Migrated { from }) => {
                self.keep_copy(&format!("version-{from}"), bytes)?;
                None
            }
            Some(Repair::Mistyped(mistakes)) => {
                let kept_as = self.keep_copy("damaged", bytes)?;
                (!mistakes.is_empty()).then(|| Notice::Mistyped { name, kept_as, mistakes: mistakes.clone() })
            }
            &Some(Repair::Damaged { restored }) => {
                Some(Notice::Damaged { name, kept_as: self.keep_copy("damaged", bytes)?, restored })
            }
        })
    }

    /// Saves `bytes` under a numbered name, and returns the path. A repair can take many tries, so the same bytes get
    /// the same name each time.
    pub(super) fn keep_copy(&self, label: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let mut number = 1;
        while self.read(&format!(".{label}-{number}"))?.is_some_and(|earlier| earlier != bytes) {
            number += 1;
        }
        let kept_as = Self::path(&format!(".{label}-{number}"));
        self.store.0.write(&kept_as, bytes)?;
        Ok(kept_as)
    }

    pub(super) fn read(&self, suffix: &str) -> io::Result<Option<Vec<u8>>> {
        self.store.0.read(&Self::path(suffix), usize::MAX)
    }

    pub(super) fn path(suffix: &str) -> PathBuf {
        format!("{}{suffix}.ron", T::NAME).into()
    }

    pub(super) fn failed(error: io::Error) -> Notice {
        Notice::Failed(T::NAME, error)
    }
}
