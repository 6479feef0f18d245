//! Storage in the file system.

use std::{
    any::Any,
    collections::HashSet,
    fs::{self, File, TryLockError},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;
use walkdir::{DirEntry, WalkDir};

use super::{
    Claim, Storage,
    names::{is_hidden, is_ron},
};
use crate::level::{LevelError, play_order};
use crate::words::say;

pub struct Folder(pub PathBuf);

impl Folder {
    /// `CASTLE_DEFENSE_HOME`, or else the platform's data folder.
    pub fn home() -> Self {
        let chosen = std::env::var_os("CASTLE_DEFENSE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || ProjectDirs::from("", "", "castle-defense").map(|folders| folders.data_dir().to_owned());
        Self(chosen.or_else(usual).unwrap_or_else(|| ".castle-defense".into()))
    }

    /// The `.ron` files under `root` in the order of play, with an error for each path that could not be listed.
    pub fn walk(root: &Path) -> Vec<Result<PathBuf, LevelError>> {
        let mut found = Self::all_files(root);
        found.retain(|file| file.as_ref().map_or(true, |path| is_ron(path)));
        found
    }

    /// Links are followed, and each folder is read once.
    fn all_files(root: &Path) -> Vec<Result<PathBuf, LevelError>> {
        let mut folders_read = HashSet::new();
        let is_wanted = |entry: &DirEntry| {
            is_visible(entry) && (!entry.file_type().is_dir() || folders_read.insert(entry.path().canonicalize().ok()))
        };
        let entries = WalkDir::new(root).follow_links(true).sort_by(|a, b| play_order(a.path(), b.path()));
        let listed = |entry: Result<DirEntry, walkdir::Error>| match entry {
            Ok(entry) => (!entry.file_type().is_dir()).then(|| Ok(entry.into_path())),
            // An error without an I/O cause means a link back to a folder that is being read.
            Err(error) => {
                let path = error.path().unwrap_or(root);
                let cause = error.io_error()?;
                let could_hold_levels = path.extension().is_none() || is_ron(path) || path.is_dir();
                if path != root && (is_hidden(path) || !could_hold_levels) {
                    return None;
                }
                let is_dangling = path.is_symlink() && !path.exists();
                let cause = if is_dangling { say!("error-dangling") } else { cause.into() };
                Some(Err(LevelError::new(&path.to_string_lossy(), cause)))
            }
        };
        entries.into_iter().filter_entry(is_wanted).filter_map(listed).collect()
    }
}

/// Text editors keep their lock and swap files under names that start with a dot.
fn is_visible(entry: &DirEntry) -> bool {
    entry.depth() == 0 || !is_hidden(entry.path())
}

/// A pack may be a link to a folder on another drive, and no file can be renamed from one drive to another.
fn move_between_drives(from: &Path, to: &Path) -> io::Result<()> {
    let mut copy = AtomicWriteFile::open(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.commit()?;
    remove_original(from, to)
}

/// A relative link gets a new target path, so that it leads to the same file from its new folder.
fn move_link(from: &Path, to: &Path) -> io::Result<()> {
    let folder_of = |link: &Path| dunce::canonicalize(link.parent().unwrap_or(link));
    let mut target = fs::read_link(from)?;
    if target.is_relative() {
        let full = dunce::canonicalize(from).unwrap_or(folder_of(from)?.join(target));
        target = pathdiff::diff_paths(&full, folder_of(to)?).unwrap_or(full);
    }
    cfg_select! {
        windows => match from.is_dir() {
            true => std::os::windows::fs::symlink_dir(target, to)?,
            false => std::os::windows::fs::symlink_file(target, to)?,
        },
        _ => std::os::unix::fs::symlink(target, to)?,
    }
    remove_original(from, to)
}

/// If the original cannot be removed, this removes the copy.
fn remove_original(original: &Path, copy: &Path) -> io::Result<()> {
    remove(original).inspect_err(|_| _ = remove(copy))
}

/// On Windows, a link to a folder must be removed like a folder.
fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if path.is_dir() { fs::remove_dir(path) } else { Err(error) })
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
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, say!("error-read-only")));
        }
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        remove(&self.0.join(path))
    }

    fn remove_all(&self, folder: &Path) -> io::Result<()> {
        if self.exists(folder) { fs::remove_dir_all(self.0.join(folder)) } else { Ok(()) }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (from, to) = (self.0.join(from), self.0.join(to));
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        if from.is_symlink() && from.parent() != to.parent() {
            return move_link(&from, &to);
        }
        match fs::rename(&from, &to) {
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices && from.is_file() => {
                move_between_drives(&from, &to)
            }
            result => result,
        }
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.join(path).symlink_metadata().is_ok()
    }

    fn list(&self, folder: &Path) -> Vec<Result<PathBuf, LevelError>> {
        let folder = self.locate(folder);
        // The folder does not exist until its first file is written.
        if folder.symlink_metadata().is_ok() { Self::all_files(&folder) } else { Vec::new() }
    }

    /// This uses only metadata, and reads no file.
    fn fingerprint(&self, folder: &Path) -> u64 {
        let mut hasher = DefaultHasher::new();
        for entry in WalkDir::new(self.0.join(folder)).follow_links(true).into_iter().filter_entry(is_visible).flatten()
        {
            (entry.path(), entry.metadata().ok().map(|file| (file.len(), file.modified().ok()))).hash(&mut hasher);
        }
        hasher.finish()
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        fs::create_dir_all(&self.0).ok()?;
        let file = File::create(self.0.join(".lock")).ok()?;
        file.lock().ok()?;
        Some(Box::new(file))
    }

    /// Uses the system's file lock, which is released even if the process is killed.
    fn claim(&self, path: &Path) -> Option<Claim> {
        let file = File::open(self.0.join(path)).ok()?;
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return None;
        }
        // On Windows, an exclusive lock would stop other programs from reading the file. Some drives have no locks.
        _ = file.unlock().and_then(|()| file.lock_shared());
        Some(Box::new(file))
    }

    fn locate(&self, path: &Path) -> PathBuf {
        let path = self.0.join(path);
        // On Windows, the standard library's `canonicalize` adds `\\?\`, and the player sees these paths.
        dunce::canonicalize(&path).or_else(|_| std::path::absolute(&path)).unwrap_or(path)
    }
}
