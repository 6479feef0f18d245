//! `play` and `edit`. A level named here is read before the window opens, so that its errors
//! appear in the terminal.

use std::path::{Path, PathBuf};

use super::terminal::{Failure, read_document, read_level};
use crate::{
    game::{self, Start},
    store::{LevelFile, Store},
};

pub fn play(path: Option<PathBuf>) -> Result<(), Failure> {
    open(match path {
        None => Start::Title,
        Some(path) if is_stream(&path) => Start::Play(read_level(&path)?, None),
        Some(path) => Start::Play(read_level(&path)?, Some(std::path::absolute(path)?)),
    })
}

pub fn edit(path: Option<PathBuf>) -> Result<(), Failure> {
    open(match path {
        None => Start::Editor,
        Some(path) if is_stream(&path) => Start::EditCopy(read_level(&path)?),
        Some(path) => {
            let document = path.exists().then(|| read_document(&path)).transpose()?;
            Start::EditFile(LevelFile { path: std::path::absolute(path)?, document })
        }
    })
}

/// Standard input or a pipe can be read once, but not followed or saved to.
fn is_stream(path: &Path) -> bool {
    path == Path::new("-") || path.exists() && !path.is_file()
}

fn open(start: Start) -> Result<(), Failure> {
    game::run(Store::usual(), start).map_err(|cause| Failure::Input(cause.into()))
}
