//! The levels that the player receives. A link or pasted text is stored in a file, so that the player can open it again
//! like any other file. The file stays until the player deletes it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{LevelCollection, Recent, Store, names::file_name};
use crate::{
    level::{LevelError, LevelOrPack},
    words::Phrase,
};

const FOLDER: &str = "received";
/// The name of a received file is this many digits of its hash, and then where the file came from.
const HASH_DIGITS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    Path(PathBuf),
    /// `origin` is the name that errors show, such as "link" or the name of a file that a browser has read.
    Bytes {
        origin: String,
        bytes: Vec<u8>,
    },
}

impl Incoming {
    pub fn pasted(text: &str) -> Self {
        Self::text("clipboard", text)
    }

    pub fn text(origin: &str, text: &str) -> Self {
        Self::Bytes { origin: origin.into(), bytes: text.into() }
    }
}

pub struct Inbox {
    store: Store,
    /// The collection that was received last. It can be played even if there was no room for its file.
    latest: Option<LevelCollection>,
    why_not_stored: Option<Phrase>,
}

impl Inbox {
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), latest: None, why_not_stored: None }
    }

    /// Returns a collection. If `incoming` names one level of that collection, also returns the level's index.
    pub fn open(&mut self, incoming: &Incoming) -> Result<(LevelCollection, Option<usize>), LevelError> {
        let collection = match incoming {
            Incoming::Bytes { origin, bytes } => self.receive(&file_name(Path::new(origin)), bytes)?,
            Incoming::Path(path) if let Some(latest) = self.latest.as_ref().filter(|it| it.path == *path) => {
                latest.clone()
            }
            Incoming::Path(path) if Self::holds(path) => LevelCollection::of_file(
                path.clone(),
                LevelOrPack::read(&Self::origin_of(path), &self.store.read_existing(path)?)?,
            ),
            Incoming::Path(path) => return self.store.open_collection(path),
        };
        Ok((collection, None))
    }

    /// Reads a collection again. Returns the old collection if it can no longer be read.
    pub fn read_again(&mut self, collection: Arc<LevelCollection>) -> Arc<LevelCollection> {
        self.open(&Incoming::Path(collection.path.clone())).map_or(collection, |(now, _)| Arc::new(now))
    }

    /// Whether a file is only the game's own copy of something that the game received.
    pub fn holds(path: &Path) -> bool {
        path.starts_with(FOLDER)
    }

    /// The name of the file that was opened, or else where the text came from, such as "link".
    pub fn origin_of(path: &Path) -> String {
        file_name(path).chars().skip(if Self::holds(path) { HASH_DIGITS + 1 } else { 0 }).collect()
    }

    /// Whether a recent level or pack can still be opened.
    pub fn still_has(&self, listed: &Recent) -> bool {
        let path = Path::new(&listed.path);
        self.store.0.exists(path) || self.why_not_stored(path).is_some()
    }

    /// Why the collection that was received last could not be stored. `None` if it was stored, or if `path` is not its
    /// path.
    pub fn why_not_stored(&self, path: &Path) -> Option<Phrase> {
        self.why_not_stored.clone().filter(|_| self.latest.as_ref().is_some_and(|latest| latest.path == path))
    }

    fn receive(&mut self, origin: &str, bytes: &[u8]) -> Result<LevelCollection, LevelError> {
        let ron = LevelOrPack::ron_in(origin, bytes)?;
        let name = format!("{}-{origin}", &blake3::hash(ron.as_bytes()).to_hex()[..HASH_DIGITS]);
        let collection =
            LevelCollection::of_file(Path::new(FOLDER).join(name), LevelOrPack::read(origin, ron.as_bytes())?);
        let is_stored =
            matches!(self.store.read_level_bytes(&collection.path), Ok(Some(bytes)) if bytes == ron.as_bytes());
        let written = if is_stored { Ok(()) } else { self.store.0.write(&collection.path, ron.as_bytes()) };
        self.why_not_stored = written.err().map(|error| Phrase::from(&error));
        Ok(self.latest.insert(collection).clone())
    }
}
