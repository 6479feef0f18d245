//! `pack` and `link`.

use std::path::Path;

use itertools::Itertools;
use same_file::Handle;

use super::terminal::{Failure, Report, read_folder, read_level_or_pack, warn};
use crate::{
    level::{LevelError, LevelOrPack, link},
    words::printable,
};

pub fn pack(folder: &Path, name: Option<String>, author: Option<String>) -> Result<Report, Failure> {
    let LevelOrPack::Pack(mut pack) = read(folder)? else {
        let path = printable(&folder.to_string_lossy());
        return Err(Failure::Input(format!("{path} is one level; name the folder that holds the pack's levels")));
    };
    pack.about.name = name.unwrap_or(pack.about.name);
    pack.about.author = author.unwrap_or(pack.about.author);
    Ok(Report::plain(pack.to_ron()?))
}

pub fn link(level: &Path, base: &str) -> Result<Report, Failure> {
    let link = link::to_link(base, &read(level)?.to_ron()?);
    if link.len() > link::SAFE_LENGTH {
        let (length, safe) = (link.len(), link::SAFE_LENGTH);
        warn(format!(
            "the link has {length} characters, and a chat may cut it after {safe}; send the .ron file instead, which `pack` makes of a folder"
        ));
    }
    Ok(Report::plain(link + "\n"))
}

/// A folder is read as a pack. Pack files in the folder are left out, and so is the file that standard output is
/// redirected to.
fn read(path: &Path) -> Result<LevelOrPack, LevelError> {
    if !path.is_dir() {
        return read_level_or_pack(path);
    }
    let mut collection = read_folder(path)?;
    let output = Handle::stdout().ok();
    collection.entries.retain(|entry| output.is_none() || Handle::from_path(&entry.path).ok() != output);
    for pack in collection.entries.extract_if(.., |entry| entry.index_in_file.is_some()).map(|entry| entry.path).dedup()
    {
        warn(format!("left out {}, which is a pack itself", printable(&pack.to_string_lossy())));
    }
    for error in &collection.unread {
        warn(format!("left out {}", error.headline()));
    }
    Ok(LevelOrPack::Pack(collection.to_pack()))
}
