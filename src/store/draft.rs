//! One draft, and how it is stored.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{EditSource, Format, Store, version_1};
use crate::level::{Document, Level, Origins, Revision};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub revision: Revision,
    pub source: EditSource,
}

impl Draft {
    pub(super) fn after_moves(mut self, store: &Store) -> Self {
        self.source.follow_moves(store, &mut self.revision.level);
        self
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredDraft {
    pub level: String,
    pub path: Option<String>,
    #[serde(default)]
    pub pack: Option<String>,
    /// The bytes of the edit source. If `is_on_disk` is true, the game compares them with the file to notice a change.
    pub original: Vec<u8>,
    pub is_on_disk: bool,
    pub origins: Origins,
}

impl Format for StoredDraft {
    const VERSION: u32 = 2;

    fn migrate(version: u32, text: &str) -> Option<Self> {
        match version {
            1 => version_1::draft(text),
            _ => None,
        }
    }
}

impl StoredDraft {
    pub fn of(Draft { revision, source }: &Draft) -> Self {
        Self {
            level: revision.level.to_ron(),
            path: source.path().map(|path| path.to_string_lossy().into_owned()),
            pack: source.pack.as_ref().map(|pack| pack.to_string_lossy().into_owned()),
            original: source.latest().document().bytes().to_vec(),
            is_on_disk: source.on_disk().is_some(),
            origins: revision.origins_in(source.latest().revision()),
        }
    }

    pub fn into_draft(self) -> Option<Draft> {
        let level = Level::from_ron("draft", &self.level).ok()?;
        let document = Document::read(self.path.as_deref().unwrap_or("draft"), self.original).ok()?;
        // On Windows, 0.1.0 stored paths that start with `\\?\`.
        let mut source = match self.path.map(|path| dunce::simplified(path.as_ref()).to_owned()) {
            Some(path) if self.is_on_disk => EditSource::of_file(document, path),
            path => EditSource::unsaved(document, path),
        };
        source.pack = self.pack.map(PathBuf::from);
        Some(Draft { revision: source.latest().revision().followed_by(level, &self.origins), source })
    }
}
