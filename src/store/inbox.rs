//! What the player is given. A link or a paste gets a file, so that it can be gone back to like any other.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Recent, Shelf, Store, names::file_name};
use crate::level::{LevelError, LevelOrPack, limits};

const FOLDER: &str = "received";
/// A file there is named by so many digits of its hash, and then by where it came from.
const HASH_DIGITS: usize = 16;
/// A browser stores about 5 MB in all, and these copies must not crowd out the player's own work.
const LARGEST_COPY: usize = if cfg!(target_family = "wasm") { 128 << 10 } else { limits::FILE_BYTES };

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    Path(PathBuf),
    /// `origin` is what errors call it, such as "link" or the name of a file that a browser has read.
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
    /// It can be played even if there was no room for its file.
    latest: Option<Shelf>,
}

impl Inbox {
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), latest: None }
    }

    /// A shelf, and the level on it that was asked for if one was.
    pub fn open(&mut self, incoming: &Incoming) -> Result<(Shelf, Option<usize>), LevelError> {
        let shelf = match incoming {
            Incoming::Bytes { origin, bytes } => self.receive(&file_name(Path::new(origin)), bytes)?,
            Incoming::Path(path) if let Some(latest) = self.latest.as_ref().filter(|it| it.path == *path) => {
                latest.clone()
            }
            Incoming::Path(path) if Self::holds(path) => Shelf::of_file(
                path.clone(),
                LevelOrPack::read(&Self::origin_of(path), &self.store.read_existing(path)?)?,
            ),
            Incoming::Path(path) => return self.store.open_shelf(path),
        };
        Ok((shelf, None))
    }

    /// A shelf as it is now, or else as it was, if it can no longer be read.
    pub fn read_again(&mut self, shelf: Arc<Shelf>) -> Arc<Shelf> {
        self.open(&Incoming::Path(shelf.path.clone())).map_or(shelf, |(now, _)| Arc::new(now))
    }

    /// Whether a file is only the game's own copy of something that it was given.
    pub fn holds(path: &Path) -> bool {
        path.starts_with(FOLDER)
    }

    /// The name of the file that was opened, or else how it came.
    pub fn origin_of(path: &Path) -> String {
        file_name(path).chars().skip(if Self::holds(path) { HASH_DIGITS + 1 } else { 0 }).collect()
    }

    /// Whether it is still there to be opened.
    pub fn still_has(&self, listed: &Recent) -> bool {
        let path = Path::new(&listed.path);
        self.store.0.exists(path) || self.latest.as_ref().is_some_and(|latest| latest.path == path)
    }

    /// Removes the copies that are no longer listed.
    pub fn keep_only(&self, recent: &[Recent]) {
        for file in self.store.0.list(Path::new(FOLDER)).into_iter().flatten() {
            if is_own_copy(&file) && !recent.iter().any(|listed| file.ends_with(&listed.path)) {
                _ = self.store.0.remove(&file);
            }
        }
    }

    fn receive(&mut self, origin: &str, bytes: &[u8]) -> Result<Shelf, LevelError> {
        let ron = LevelOrPack::ron_in(origin, bytes)?;
        let name = format!("{}-{origin}", &blake3::hash(ron.as_bytes()).to_hex()[..HASH_DIGITS]);
        let shelf = Shelf::of_file(Path::new(FOLDER).join(name), LevelOrPack::read(origin, ron.as_bytes())?);
        if ron.len() <= LARGEST_COPY {
            // If storage is full, saving the progress says so.
            _ = self.store.0.write(&shelf.path, ron.as_bytes());
        }
        Ok(self.latest.insert(shelf).clone())
    }
}

/// The player may put files of their own into a folder of that name.
fn is_own_copy(file: &Path) -> bool {
    let is_hash = |hash: &str| hash.len() == HASH_DIGITS && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
    file.parent().is_some_and(|folder| folder.ends_with(FOLDER))
        && file_name(file).split_once('-').is_some_and(|(hash, _)| is_hash(hash))
}
