//! Unsaved work from the editor, stored so that it is still there after the game ends.
//!
//! The game that has a draft open holds a claim on its file, and no other game takes or removes it.
//! A draft that cannot be written stays in memory until it can.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Claim, Draft, Store,
    draft::StoredDraft,
    format::{Contents, format},
    names::is_ron,
};

const FOLDER: &str = "drafts";

/// The id stays the same while a draft is edited. It is the last part of the draft's file name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftId(String);

impl DraftId {
    fn of_file(path: &Path) -> Option<Self> {
        Some(Self(path.file_stem()?.to_str()?.rsplit('-').next()?.into()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedDraft {
    pub draft: Draft,
    /// `None` until the draft has been written.
    pub id: Option<DraftId>,
    location: DraftLocation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum DraftLocation {
    /// The draft is in this file, and any copy of the game can open it.
    Stored(PathBuf),
    /// Another copy of the game has the draft open.
    OpenElsewhere(PathBuf),
    /// This copy of the game has the draft, perhaps only in memory.
    Here,
}

impl ListedDraft {
    pub fn is_open_elsewhere(&self) -> bool {
        matches!(self.location, DraftLocation::OpenElsewhere(_))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unavailable {
    OpenElsewhere,
    /// The draft was changed, saved or discarded after it was listed.
    Gone,
}

/// One game's view of the drafts.
pub struct Drafts {
    store: Store,
    /// The draft that is open in the editor.
    open: Option<HeldDraft>,
    /// The drafts that were closed before they could be written.
    unwritten: Vec<HeldDraft>,
}

struct HeldDraft {
    draft: Draft,
    /// While `is_written` is false, the file holds an earlier state of the draft.
    file: Option<(PathBuf, Option<Claim>)>,
    is_written: bool,
}

impl Drafts {
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), open: None, unwritten: Vec::new() }
    }

    /// All drafts, oldest first, with the current paths of their level files. A draft that cannot be read is not
    /// listed, but its file is kept.
    pub fn list(&self) -> Vec<ListedDraft> {
        let followed = |listed: ListedDraft| ListedDraft { draft: listed.draft.after_moves(&self.store), ..listed };
        self.list_as_stored().into_iter().map(followed).collect()
    }

    fn list_as_stored(&self) -> Vec<ListedDraft> {
        let _lock = self.store.0.lock();
        let is_held = |path: &PathBuf| self.held().any(|held| held.file.as_ref().is_some_and(|(own, _)| own == path));
        let stored = files(&self.store).filter(|path| !is_held(path)).filter_map(|path| {
            let bytes = self.store.0.read(&path, usize::MAX).ok()??;
            let draft = Contents::<StoredDraft>::parse(&bytes).data()?.into_draft()?;
            let is_free = self.store.0.claim(&path).is_some();
            Some(ListedDraft {
                draft,
                id: DraftId::of_file(&path),
                location: if is_free { DraftLocation::Stored(path) } else { DraftLocation::OpenElsewhere(path) },
            })
        });
        let here = self.held().map(|held| ListedDraft {
            draft: held.draft.clone(),
            id: held.id(),
            location: DraftLocation::Here,
        });
        stored.chain(here).collect()
    }

    /// Closes the open draft, and opens `listed`. After an `Err`, the open draft is still open.
    pub fn resume(&mut self, listed: &ListedDraft) -> Result<(), Unavailable> {
        if self.open.as_ref().is_some_and(|open| open.is_listed_as(listed, &self.store)) {
            return Ok(());
        }
        let held = self.take(listed)?;
        self.close();
        self.open = Some(held);
        Ok(())
    }

    fn take(&mut self, listed: &ListedDraft) -> Result<HeldDraft, Unavailable> {
        let _lock = self.store.0.lock();
        Ok(match &listed.location {
            DraftLocation::Stored(path) | DraftLocation::OpenElsewhere(path) => {
                let why = || if is_gone(&self.store, path) { Unavailable::Gone } else { Unavailable::OpenElsewhere };
                let claim = self.store.0.claim(path).ok_or_else(why)?;
                HeldDraft { draft: listed.draft.clone(), file: Some((path.clone(), Some(claim))), is_written: true }
            }
            DraftLocation::Here => {
                let index = self.unwritten.iter().position(|held| held.is_listed_as(listed, &self.store));
                self.unwritten.remove(index.ok_or(Unavailable::Gone)?)
            }
        })
    }

    /// `None` if no draft is open, or if the open draft is not written yet.
    pub fn open_id(&self) -> Option<DraftId> {
        self.open.as_ref()?.id()
    }

    /// Replaces the open draft with `draft`, or opens a new draft. The draft is only in memory until [`Self::write`].
    pub fn keep(&mut self, draft: Draft) {
        if self.open.as_ref().is_none_or(|open| open.draft != draft) {
            let file = self.open.take().and_then(|open| open.file);
            self.open = Some(HeldDraft { draft, file, is_written: false });
        }
    }

    /// Removes the open draft, since it is saved or not wanted.
    pub fn discard(&mut self) {
        if let Some((path, _claim)) = self.open.take().and_then(|open| open.file) {
            // At worst a stale draft is offered again.
            _ = self.store.0.remove(&path);
        }
    }

    /// Closes the open draft, so that any copy of the game can open it later.
    pub fn close(&mut self) {
        self.unwritten.extend(self.open.take().filter(|open| !open.is_written));
    }

    /// Gives the stored drafts the new paths of their level files, because only the latest moves are remembered. The
    /// new paths are only in memory until [`Self::write`].
    pub fn follow_moves(&mut self) {
        for listed in self.list_as_stored() {
            let draft = listed.draft.clone().after_moves(&self.store);
            if draft != listed.draft
                && let Ok(held) = self.take(&listed)
            {
                self.unwritten.push(HeldDraft { draft, is_written: false, ..held });
            }
        }
    }

    /// Writes every draft that is only in memory.
    pub fn write(&mut self) -> io::Result<()> {
        // A claimed file can still be removed, for example when the player clears the browser's data.
        if let Some(open) = &mut self.open
            && open.file.take_if(|(path, _)| is_gone(&self.store, path)).is_some()
        {
            open.is_written = false;
        }
        let mut result = Ok(());
        for held in self.unwritten.iter_mut().chain(&mut self.open).filter(|held| !held.is_written) {
            result = held.write(&self.store).and(result);
        }
        self.unwritten.retain(|held| !held.is_written);
        result
    }

    /// The drafts that would be lost if the game ended now.
    pub fn only_in_memory(&self) -> impl Iterator<Item = &Draft> {
        self.held().filter(|held| !held.is_written).map(|held| &held.draft)
    }

    fn held(&self) -> impl Iterator<Item = &HeldDraft> {
        self.unwritten.iter().chain(&self.open)
    }
}

impl HeldDraft {
    fn id(&self) -> Option<DraftId> {
        DraftId::of_file(&self.file.as_ref()?.0)
    }

    fn is_listed_as(&self, listed: &ListedDraft, store: &Store) -> bool {
        self.draft == listed.draft || self.draft.clone().after_moves(store) == listed.draft
    }

    fn write(&mut self, store: &Store) -> io::Result<()> {
        let text = format(&StoredDraft::of(&self.draft))?;
        let _lock = store.0.lock();
        let path = new_file(store, &text, self.id());
        store.0.write(&path, text.as_bytes())?;
        if let Some((earlier, _claim)) = self.file.replace((store.locate(&path), store.0.claim(&path))) {
            _ = store.0.remove(&earlier);
        }
        self.is_written = true;
        Ok(())
    }
}

/// Each state of a draft goes to a new file. The file name has a sequence number, a hash of the content, and the
/// draft's id. So a game that listed an earlier state can tell that this state is gone.
pub(super) fn new_file(store: &Store, text: &str, id: Option<DraftId>) -> PathBuf {
    let number = |path: PathBuf| path.file_stem()?.to_str()?.split('-').next()?.parse::<u32>().ok();
    let sequence = u64::from(files(store).filter_map(number).max().unwrap_or(0)) + 1;
    let hash = &blake3::hash(text.as_bytes()).to_hex()[..12];
    let DraftId(id) = id.unwrap_or(DraftId(format!("{sequence}x{hash}")));
    Path::new(FOLDER).join(format!("{sequence:010}-{hash}-{id}.ron"))
}

fn is_gone(store: &Store, path: &Path) -> bool {
    matches!(store.0.read(path, 0), Ok(None))
}

fn files(store: &Store) -> impl Iterator<Item = PathBuf> {
    store.0.list(Path::new(FOLDER)).into_iter().flatten().filter(|path| is_ron(path))
}
