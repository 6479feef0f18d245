//! Storage in a browser's `localStorage`, with one key for each file.

use std::{
    any::Any,
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::{Path, PathBuf},
};

use wasm_bindgen::prelude::*;

use super::{Claim, Storage, names::is_ron};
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

fn storage() -> io::Result<web_sys::Storage> {
    web_sys::window().and_then(|window| window.local_storage().ok().flatten()).ok_or_else(|| blocked(JsValue::NULL))
}

/// The file itself, or all files in the folder.
fn files_at(path: &Path) -> Vec<PathBuf> {
    let Ok(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(PREFIX).map(PathBuf::from)).filter(|file| file.starts_with(path)).collect()
}

fn blocked(_: JsValue) -> io::Error {
    io::Error::new(io::ErrorKind::PermissionDenied, say!("error-blocked"))
}

fn key(path: &Path) -> String {
    format!("{PREFIX}{}", path.display())
}

impl LocalStorage {
    /// A full storage has no room for a second copy. In that case, the original is removed first.
    fn move_file(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.read(from, usize::MAX)?.unwrap_or_default();
        let copied = self.write(to, &bytes);
        self.remove(from)?;
        copied.or_else(|_| self.write(to, &bytes)).inspect_err(|_| _ = self.write(from, &bytes))
    }
}

impl Storage for LocalStorage {
    fn read(&self, path: &Path, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(storage()?.get_item(&key(path)).map_err(blocked)?.map(String::into_bytes))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        let full = |_| io::Error::new(io::ErrorKind::StorageFull, say!("error-full"));
        storage()?.set_item(&key(path), text).map_err(full)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        storage()?.remove_item(&key(path)).map_err(blocked)
    }

    fn remove_all(&self, folder: &Path) -> io::Result<()> {
        files_at(folder).iter().try_for_each(|file| self.remove(file))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let files = files_at(from);
        if files.is_empty() {
            return Err(io::ErrorKind::NotFound.into());
        }
        let new_path = |file: &Path| to.iter().chain(file.iter().skip(from.iter().count())).collect::<PathBuf>();
        for (index, file) in files.iter().enumerate() {
            if let Err(error) = self.move_file(file, &new_path(file)) {
                files[..index].iter().rev().try_for_each(|moved| self.move_file(&new_path(moved), moved))?;
                return Err(error);
            }
        }
        Ok(())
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
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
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
