//! Storage in a browser's `localStorage`, a key to each file.

use std::{
    any::Any,
    io,
    path::{Path, PathBuf},
};

use wasm_bindgen::JsValue;

use super::Storage;

/// Hosts such as itch.io serve many games from one origin.
const PREFIX: &str = "castle-defense/";

pub struct LocalStorage;

fn storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.ok_or_else(|| blocked(JsValue::NULL))
}

fn blocked(_: JsValue) -> io::Error {
    io::Error::new(io::ErrorKind::PermissionDenied, "the browser blocks this page's storage")
}

fn key(path: &Path) -> String {
    format!("{PREFIX}{}", path.display())
}

impl Storage for LocalStorage {
    fn read(&self, path: &Path, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(storage()?.get_item(&key(path)).map_err(blocked)?.map(String::into_bytes))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        let full = |_| io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full");
        storage()?.set_item(&key(path), text).map_err(full)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        storage()?.remove_item(&key(path)).map_err(blocked)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(storage) = storage() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let paths = keys.filter_map(|key| key.strip_prefix(PREFIX).map(PathBuf::from));
        let mut paths: Vec<_> = paths.filter(|path| path.starts_with(folder)).collect();
        paths.sort();
        paths
    }

    /// Browsers offer no lock that can be waited for in place. Each save still merges with what
    /// other tabs wrote, and writes again all that this tab knows.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn locate(&self, path: &Path) -> PathBuf {
        path.into()
    }
}
