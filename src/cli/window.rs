//! `play` and `edit`. A level named here is read before the window opens, so that its errors
//! appear in the terminal.

use std::path::{Path, PathBuf};

use super::terminal::{Failure, is_link, read_document, read_folder, read_input, read_level_or_pack};
use crate::{
    game::{self, Start},
    level::LevelOrPack,
    store::{Incoming, LevelFile, Store},
};

pub fn play(path: Option<PathBuf>) -> Result<(), Failure> {
    open(match path {
        None => Start::Title,
        Some(path) if is_stream(&path) && !path.is_dir() => {
            let (origin, bytes) = read_input(&path)?;
            LevelOrPack::read(&origin, &bytes)?;
            Start::Open(Incoming::Bytes { origin, bytes })
        }
        Some(path) => {
            if path.is_dir() { read_folder(&path).map(drop) } else { read_level_or_pack(&path).map(drop) }?;
            Start::Open(Incoming::Path(std::path::absolute(path)?))
        }
    })
}

pub fn edit(path: Option<PathBuf>) -> Result<(), Failure> {
    open(match path {
        None => Start::Editor,
        Some(path) if is_stream(&path) => Start::EditCopy(read_document(&path)?),
        Some(path) => {
            let document = path.exists().then(|| read_document(&path)).transpose()?;
            Start::EditFile(LevelFile { path: std::path::absolute(path)?, document })
        }
    })
}

/// Standard input, a pipe or a link can be read once, but not followed or saved to.
fn is_stream(path: &Path) -> bool {
    path == Path::new("-") || is_link(path) || path.exists() && !path.is_file()
}

fn open(start: Start) -> Result<(), Failure> {
    #[cfg(windows)]
    close_own_console();
    game::run(Store::usual(), start).map_err(|cause| Failure::Input(cause.into()))
}

/// Before Windows 11 24H2, a double-click makes a console whatever the manifest says. One that a shell shares stays.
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
