//! `pack` and `link`.

use std::{
    io::{self, Write},
    path::Path,
};

use super::terminal::{Failure, Report, read_level_or_pack};
use crate::{
    level::{LevelOrPack, link},
    words::printable,
};

pub fn pack(folder: &Path, name: Option<String>, author: Option<String>) -> Result<Report, Failure> {
    let LevelOrPack::Pack(mut pack) = read_level_or_pack(folder)? else {
        let path = printable(&folder.to_string_lossy());
        return Err(Failure::Input(format!("{path} is one level; name the folder that holds the pack's levels")));
    };
    pack.about.name = name.unwrap_or(pack.about.name);
    pack.about.author = author.unwrap_or(pack.about.author);
    Ok(Report::plain(pack.to_ron()?))
}

pub fn link(level: &Path, base: &str) -> Result<Report, Failure> {
    let link = link::to_link(base, &read_level_or_pack(level)?.to_ron()?);
    if link.len() > link::SAFE_LENGTH {
        let (length, safe) = (link.len(), link::SAFE_LENGTH);
        _ = writeln!(
            io::stderr(),
            "warning: the link has {length} characters, and a chat may cut it after {safe}; send the .ron file instead, which `pack` makes of a folder"
        );
    }
    Ok(Report::plain(link + "\n"))
}
