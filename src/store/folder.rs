//! Storage in the file system.

use std::{
    any::Any,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;
use walkdir::WalkDir;

use super::Storage;

pub struct Folder(pub PathBuf);

impl Folder {
    /// `CASTLE_DEFENSE_HOME`, or else the platform's data folder.
    pub fn home() -> Self {
        let chosen = std::env::var_os("CASTLE_DEFENSE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || ProjectDirs::from("", "", "castle-defense").map(|folders| folders.data_dir().to_owned());
        Self(chosen.or_else(usual).unwrap_or_else(|| ".castle-defense".into()))
    }

    /// The `.ron` files under `root` in the order of their names, and whatever could not be listed.
    pub fn walk(root: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> + use<> {
        // Text editors keep their lock and swap files under names that start with a dot.
        let visible =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_level =
            |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron")) && !path.is_dir();
        let entries = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(visible);
        entries
            .map(|entry| entry.map(walkdir::DirEntry::into_path))
            .filter(move |path| path.as_ref().map_or(true, is_level))
    }
}

/// Reads at most one byte more than `limit`: enough to tell that there was too much.
pub fn read_limited(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Storage for Folder {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match File::open(self.0.join(path)) {
            Ok(file) => read_limited(file, limit).map(Some),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Renaming would replace a link instead of its file, and would ignore a file's write protection.
        let path = self.locate(path);
        if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(self.0.join(path))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        Self::walk(&self.locate(folder)).flatten().collect()
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.0)?;
        let file = File::create(self.0.join(".lock"))?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn locate(&self, path: &Path) -> PathBuf {
        let path = self.0.join(path);
        path.canonicalize().or_else(|_| std::path::absolute(&path)).unwrap_or(path)
    }
}
