//! Unsaved work from the editor, kept so that it outlives the process.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    LevelFile, Store,
    kept::{Contents, spell},
};
use crate::level::{Document, Level};

const FOLDER: &str = "drafts";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub level: Level,
    /// The file that it is an edit of, as that was when the editing began.
    pub file: Option<LevelFile>,
}

/// Where a draft is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftFile(PathBuf);

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    level: String,
    path: Option<PathBuf>,
    /// The file's bytes, by which a later change to it is noticed.
    original: Option<Vec<u8>>,
}

impl Store {
    /// All drafts, oldest first. One that cannot be read is left where it is.
    pub fn drafts(&self) -> Vec<(DraftFile, Draft)> {
        let read = |path: PathBuf| {
            let Contents::<StoredDraft>::Good(stored) =
                Contents::parse(&self.0.read(&path, usize::MAX).ok()??, VERSION)
            else {
                return None;
            };
            let file = stored.path.map(|path| {
                let document = stored.original.and_then(|bytes| Document::read(&path.to_string_lossy(), bytes).ok());
                LevelFile { path, document }
            });
            Some((DraftFile(path), Draft { level: Level::from_ron("draft", &stored.level).ok()?, file }))
        };
        self.0.list(Path::new(FOLDER)).into_iter().filter_map(read).collect()
    }

    /// Keeps a draft in place of the one at `replacing`.
    ///
    /// It always goes to a new file, named by its order and content. So when two games have
    /// resumed the same draft, neither can write over or remove the other's later work.
    pub fn keep_draft(&self, draft: &Draft, replacing: Option<&DraftFile>) -> io::Result<DraftFile> {
        let stored = StoredDraft {
            level: draft.level.to_ron(),
            path: draft.file.as_ref().map(|file| file.path.clone()),
            original: draft.file.as_ref().and_then(|file| Some(file.document.as_ref()?.bytes().to_vec())),
        };
        let text = spell(&stored, VERSION)?;
        let number = |path: &PathBuf| path.file_stem()?.to_str()?.split('-').next()?.parse::<u32>().ok();
        let latest = self.0.list(Path::new(FOLDER)).iter().filter_map(number).max().unwrap_or(0);
        let name = format!("{:010}-{}.ron", u64::from(latest) + 1, &blake3::hash(text.as_bytes()).to_hex()[..12]);
        let path = Path::new(FOLDER).join(name);
        self.0.write(&path, text.as_bytes())?;
        if let Some(old) = replacing {
            self.drop_draft(old);
        }
        Ok(DraftFile(self.0.locate(&path)))
    }

    pub fn drop_draft(&self, file: &DraftFile) {
        // At worst a stale draft is offered again.
        _ = self.0.remove(&file.0);
    }
}
