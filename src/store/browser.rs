//! Storage in a browser's `localStorage`, a key to each file.

use std::{
    any::Any,
    io,
    path::{Path, PathBuf},
};

use wasm_bindgen::prelude::*;

use super::{Claim, Storage};
use crate::level::{LevelError, play_order};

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

    fn list(&self, folder: &Path) -> Vec<Result<PathBuf, LevelError>> {
        let Ok(storage) = storage() else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let paths = keys.filter_map(|key| key.strip_prefix(PREFIX).map(PathBuf::from));
        let mut paths: Vec<_> = paths.filter(|path| path.starts_with(folder)).collect();
        paths.sort_by(|a, b| play_order(a, b));
        paths.into_iter().map(Ok).collect()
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
