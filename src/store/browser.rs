//! Storage in a browser's `localStorage`, a key to each file.

use std::{
    any::Any,
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::{Path, PathBuf},
};

use wasm_bindgen::prelude::*;

use super::{Claim, Storage, names::is_ron, transaction::TRASH};
use crate::level::{LevelError, play_order};
use crate::words::say;

/// Hosts such as itch.io serve many games from one origin.
const PREFIX: &str = "castle-defense/";

#[wasm_bindgen(raw_module = "./claims.js")]
extern "C" {
    fn claim(key: &str) -> bool;
    fn release(key: &str);
}

pub struct LocalStorage;

struct Claimed(String);

impl Drop for Claimed {
    fn drop(&mut self) {
        release(&self.0);
    }
}

/// The trash has a storage of its own, so that deleting a level makes room.
fn storage_for(path: &Path) -> io::Result<web_sys::Storage> {
    let is_trash = path.iter().any(|name| name == TRASH);
    let of_window = if is_trash { web_sys::Window::session_storage } else { web_sys::Window::local_storage };
    web_sys::window().and_then(|window| of_window(&window).ok().flatten()).ok_or_else(|| blocked(JsValue::NULL))
}

/// The file itself, or all files in the folder.
fn files_at(path: &Path) -> Vec<PathBuf> {
    let Ok(storage) = storage_for(path) else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(PREFIX).map(PathBuf::from)).filter(|file| file.starts_with(path)).collect()
}

fn blocked(_: JsValue) -> io::Error {
    io::Error::new(io::ErrorKind::PermissionDenied, say!("error-blocked"))
}

fn key(path: &Path) -> String {
    format!("{PREFIX}{}", path.display())
}

impl Storage for LocalStorage {
    fn read(&self, path: &Path, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(storage_for(path)?.get_item(&key(path)).map_err(blocked)?.map(String::into_bytes))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        let full = |_| io::Error::new(io::ErrorKind::StorageFull, say!("error-full"));
        storage_for(path)?.set_item(&key(path), text).map_err(full)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        storage_for(path)?.remove_item(&key(path)).map_err(blocked)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let files = files_at(from);
        if files.is_empty() {
            return Err(io::ErrorKind::NotFound.into());
        }
        let copy_of = |file: &Path| to.iter().chain(file.iter().skip(from.iter().count())).collect::<PathBuf>();
        let copy = |file: &PathBuf| self.write(&copy_of(file), &self.read(file, usize::MAX)?.unwrap_or_default());
        let copied = files.iter().try_for_each(copy);
        // Either all copies stay or all originals do.
        for file in if copied.is_ok() { files } else { files_at(to) } {
            self.remove(&file)?;
        }
        copied
    }

    fn exists(&self, path: &Path) -> bool {
        let is_file = matches!(self.read(path, 0), Ok(Some(_)));
        is_file || !is_ron(path) && !files_at(path).is_empty()
    }

    fn list(&self, folder: &Path) -> Vec<Result<PathBuf, LevelError>> {
        let mut paths = files_at(folder);
        paths.sort_by(|a, b| play_order(a, b));
        paths.into_iter().map(Ok).collect()
    }

    fn fingerprint(&self, folder: &Path) -> u64 {
        let files: BTreeMap<_, _> =
            files_at(folder).into_iter().map(|file| (key(&file), self.read(&file, 0).ok())).collect();
        BuildHasherDefault::<DefaultHasher>::new().hash_one(files)
    }

    /// Browsers offer no lock that can be waited for in place. A save reads and writes within one
    /// frame, and a player acts in one tab at a time.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn claim(&self, path: &Path) -> Option<Claim> {
        self.read(path, 0).ok()??;
        let key = key(path);
        if claim(&key) { Some(Box::new(Claimed(key))) } else { None }
    }

    fn locate(&self, path: &Path) -> PathBuf {
        path.into()
    }
}
