//! Levels that are played one after another: a folder, a pack in one file, or a level by itself.

use std::path::{Path, PathBuf};

use crate::level::{About, Document, InvalidLevel, Level, LevelError, LevelOrPack, Pack, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelCollection {
    pub path: PathBuf,
    pub kind: CollectionKind,
    /// Whether the collection is in the player's `levels/`.
    pub is_own: bool,
    pub about: About,
    pub entries: Vec<Entry>,
    /// The errors of other files in the folder that could not be read, such as a zip.
    pub unread: Vec<LevelError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CollectionKind {
    /// The player's own levels that are in no pack.
    Loose,
    Folder,
    PackFile,
    LevelFile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The level's own file, or the file of its pack.
    pub path: PathBuf,
    /// The level's index in its pack file. `None` if the level has its own file.
    pub index_in_file: Option<usize>,
    pub read: Result<Document, InvalidLevel>,
}

impl Entry {
    pub(super) fn of_file(path: PathBuf, read: Result<Document, InvalidLevel>) -> Self {
        Self { path, index_in_file: None, read }
    }

    pub fn level(&self) -> Option<&Level> {
        self.read.as_ref().ok().map(Document::level)
    }
}

impl LevelCollection {
    pub(super) fn of_file(path: PathBuf, contents: LevelOrPack) -> Self {
        let (kind, about, levels) = match contents {
            LevelOrPack::Pack(Pack { about, levels }) => (CollectionKind::PackFile, about, levels),
            LevelOrPack::Level(document) => {
                let about = About { name: document.level().name.clone(), ..About::default() };
                (CollectionKind::LevelFile, about, vec![Ok(document)])
            }
        };
        let entry = |(index, read)| Entry {
            path: path.clone(),
            index_in_file: (kind == CollectionKind::PackFile).then_some(index),
            read,
        };
        let entries = levels.into_iter().enumerate().map(entry).collect();
        Self { path, kind, is_own: false, about, entries, unread: Vec::new() }
    }

    pub fn is_pack(&self) -> bool {
        matches!(self.kind, CollectionKind::Folder | CollectionKind::PackFile)
    }

    /// Whether the player can add, move and remove levels in this collection.
    pub fn is_own_folder(&self) -> bool {
        self.is_own && self.kind != CollectionKind::PackFile
    }

    /// The index of the level that has `file` as its own file.
    pub fn index_of(&self, file: &Path) -> Option<usize> {
        self.entries.iter().position(|entry| entry.path == file && entry.index_in_file.is_none())
    }

    /// The valid levels, each with its index in `entries`.
    pub fn levels(&self) -> impl DoubleEndedIterator<Item = (usize, &Level)> + Clone {
        self.entries.iter().enumerate().filter_map(|(index, entry)| Some((index, entry.level()?)))
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.levels().map(|(_, level)| &level.puzzle)
    }

    pub fn errors(&self) -> impl Iterator<Item = &LevelError> {
        self.entries.iter().filter_map(|entry| Some(&entry.read.as_ref().err()?.error))
    }

    /// Whether `other` is this collection, as it is or as it was sent. Sending drops the answers, and may drop the
    /// comments. Paths do not matter.
    pub fn is_source_of(&self, other: &Self) -> bool {
        let as_sent = |collection: &Self| LevelOrPack::Pack(collection.to_pack());
        let is_sent_as = |contents: LevelOrPack| contents.to_ron().is_ok_and(|ron| as_sent(other).to_ron() == Ok(ron));
        let has_no_answers = other.levels().all(|(_, level)| level.answer.is_none());
        self.is_copy_of(other)
            || has_no_answers
                && self.puzzles().eq(other.puzzles())
                && (is_sent_as(as_sent(self)) || is_sent_as(as_sent(self).without_comments()))
    }

    /// Whether the two collections are the same, except for their paths.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let texts = |collection: &Self| {
            let text = |entry: &Entry| Some(entry.read.as_ref().ok()?.standalone().ok()?.text().trim().to_owned());
            collection.entries.iter().map(text).collect::<Vec<_>>()
        };
        self.about == other.about && self.puzzles().eq(other.puzzles()) && texts(self) == texts(other)
    }

    /// A collection that holds only the level at `index`. `None` if that level is invalid.
    pub fn only(&self, index: usize) -> Option<Self> {
        let Entry { path, read, .. } = &self.entries[index];
        Some(Self::of_file(path.clone(), LevelOrPack::Level(read.clone().ok()?)))
    }

    pub fn to_pack(&self) -> Pack {
        Pack { about: self.about.clone(), levels: self.entries.iter().map(|entry| entry.read.clone()).collect() }
    }
}
