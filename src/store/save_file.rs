//! A versioned file with a spare copy, which survives damage, newer releases and a second game.
//!
//! What is saved is a change, not a value: it is made to whatever the file holds at that moment. So
//! two copies of the game never undo each other's work, and a change that could not be saved can wait.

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

    /// What a file that does not read as a whole still says, over `last_good`; and what was wrong with it.
    fn salvage(_text: &str, _last_good: &Self) -> Option<(Self, Vec<Phrase>)> {
        None
    }

    /// Adds the moves that were saved since the last full save. Only progress has moves: see `moves_file.rs`.
    fn add_moves(&mut self, _file: &mut SaveFile<Self>) -> Result<Option<Notice>, Notice> {
        Ok(None)
    }

    /// Called when the main file holds those moves.
    fn clear_moves(_file: &mut SaveFile<Self>) {}
}

/// Why the file has to be written anew, even if nothing changes.
enum Repair {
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
    repair: Option<Repair>,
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

    /// Whether the file could not be read or written, so that [`Self::sync`] is worth another try.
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

    /// Makes a change and saves it. If saving fails the change stays, and goes out with a later sync.
    pub fn update(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) -> Option<Notice> {
        // While nothing can be saved, a change that makes no difference is no work to lose.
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

    /// Takes in what other copies of the game have saved, and saves the changes that are waiting.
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

    /// Reads the file into `stored`. After an `Err`, it must not be written over.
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

    /// The best that there is in place of a damaged or missing file.
    fn recover(&self, damaged: Option<&[u8]>) -> Result<(T, Option<Repair>), Notice> {
        let backup = match self.read(".backup").map_err(Self::failed)?.as_deref().map(Contents::parse) {
            Some(Contents::Newer) => return Err(Notice::Newer(T::NAME)),
            contents => contents.and_then(Contents::data),
        };
        let has_backup = backup.is_some();
        let last_good = backup.unwrap_or_else(|| self.stored.clone());
        let Some(damaged) = damaged else { return Ok((last_good, has_backup.then_some(Repair::Missing))) };
        Ok(match T::salvage(&text_of(damaged), &last_good) {
            Some((salvaged, faults)) => (salvaged, Some(Repair::Mistyped(faults))),
            None => (last_good.clone(), Some(Repair::Damaged { restored: has_backup || last_good != T::default() })),
        })
    }

    fn write(&mut self) -> io::Result<Option<Notice>> {
        let notice = self.keep_what_is_replaced()?;
        let bytes = format(&self.value)?.into_bytes();
        self.store.0.write(&Self::path(""), &bytes)?;
        // The change is saved by now. If the spare copy finds no room, the one before it is still whole.
        _ = self.store.0.write(&Self::path(".backup"), &bytes);
        (self.bytes, self.stored, self.repair) = (Some(bytes), self.value.clone(), None);
        Ok(notice)
    }

    /// Sets aside any file that this release did not write, before it is written over.
    fn keep_what_is_replaced(&self) -> io::Result<Option<Notice>> {
        // What is left of a damaged spare copy may be just what the other one lacks.
        if (self.repair.is_some() || self.bytes.is_none())
            && let Some(backup) = self.read(".backup")?
            && Contents::<T>::is_damaged(&backup)
        {
            self.set_aside("damaged", &backup)?;
        }
        let (name, bytes) = (T::NAME, self.bytes.as_deref().unwrap_or_default());
        Ok(match &self.repair {
            None => None,
            Some(Repair::Missing) => Some(Notice::Missing(name)),
            Some(Repair::Migrated { from }) => {
                self.set_aside(&format!("version-{from}"), bytes)?;
                None
            }
            Some(Repair::Mistyped(faults)) => {
                let aside = self.set_aside("damaged", bytes)?;
                (!faults.is_empty()).then(|| Notice::Mistyped { name, aside, faults: faults.clone() })
            }
            &Some(Repair::Damaged { restored }) => {
                Some(Notice::Damaged { name, aside: self.set_aside("damaged", bytes)?, restored })
            }
        })
    }

    /// A repair can take many tries, so the same bytes are set aside only once.
    pub(super) fn set_aside(&self, label: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let mut number = 1;
        while self.read(&format!(".{label}-{number}"))?.is_some_and(|earlier| earlier != bytes) {
            number += 1;
        }
        let aside = Self::path(&format!(".{label}-{number}"));
        self.store.0.write(&aside, bytes)?;
        Ok(aside)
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
