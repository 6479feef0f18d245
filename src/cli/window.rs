//! `play` and `edit`. A level on the command line is read before the window opens, so that its errors appear in the
//! terminal.

use std::{
    num::NonZero,
    path::{Path, PathBuf},
};

use super::terminal::{Failure, is_link, read_document, read_folder, read_input};
use crate::{
    game::{self, Start},
    level::{LevelOrPack, OtherFile},
    store::{Incoming, LevelFile, PlaceInPack, Store},
};

pub fn play(path: Option<PathBuf>) -> Result<(), Failure> {
    open(start_of_play(path))
}

pub fn edit(path: Option<PathBuf>, number: Option<NonZero<usize>>) -> Result<(), Failure> {
    open(start_of_editor(path, number))
}

fn start_of_play(path: Option<PathBuf>) -> Result<Start, Failure> {
    let Some(path) = path else { return Ok(Start::Title) };
    if path.is_dir() {
        read_folder(&path)?;
    } else {
        let (origin, bytes) = read_input(&path)?;
        // An export or a progress file is not parsed as a level: the game asks the player whether to import it. The
        // game reads the input again only if it is a file, so only a file can exceed the size limit of a level.
        if !OtherFile::of(&bytes).is_some_and(OtherFile::can_be_imported) {
            LevelOrPack::read(&origin, &bytes)?;
        }
        if is_stream(&path) {
            return Ok(Start::Open(Incoming::Bytes { origin, bytes }));
        }
    }
    Ok(Start::Open(Incoming::Path(std::path::absolute(path)?)))
}

fn start_of_editor(path: Option<PathBuf>, number: Option<NonZero<usize>>) -> Result<Start, Failure> {
    Ok(match path {
        None => Start::Editor,
        Some(path) if is_stream(&path) => Start::EditCopy(read_document(&path, number)?),
        Some(path) if let Some(number) = number => {
            read_document(&path, Some(number))?;
            Start::EditInPack(PlaceInPack { pack: std::path::absolute(path)?, index: number.get() - 1 })
        }
        Some(path) => {
            let document = path.exists().then(|| read_document(&path, None)).transpose()?;
            Start::EditFile(LevelFile { path: std::path::absolute(path)?, document })
        }
    })
}

/// Standard input, a pipe or a link can be read only once. The game cannot watch it for changes, or save to it.
fn is_stream(path: &Path) -> bool {
    path == Path::new("-") || is_link(path) || path.exists() && !path.is_file()
}

fn open(start: Result<Start, Failure>) -> Result<(), Failure> {
    #[cfg(windows)]
    close_own_console();
    let result = start.and_then(|start| game::run(Store::usual(), start).map_err(|cause| Failure::Input(cause.into())));
    result.inspect_err(|failure| game::show_failed_start(&failure.to_string()))
}

/// Before Windows 11 24H2, a double-click opens a console even though the manifest says not to. This function closes
/// that console. A console that is shared with a shell stays open.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has neither call")]
fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut process = 0;
    // SAFETY: the list has room for the one id that is asked for.
    unsafe {
        if GetConsoleProcessList(&raw mut process, 1) == 1 {
            FreeConsole();
        }
    }
}
