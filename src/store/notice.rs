//! What the player is told about a save file.

use std::{io, path::PathBuf};

use crate::words::{Phrase, say};

#[derive(Debug)]
pub enum Notice {
    Damaged { name: &'static str, aside: PathBuf, restored: bool },
    Mistyped { name: &'static str, aside: PathBuf, faults: Vec<Phrase> },
    Missing(&'static str),
    Newer(&'static str),
    Failed(&'static str, io::Error),
}

impl Notice {
    pub fn phrase(self) -> Phrase {
        let shown = |path: PathBuf| path.display().to_string();
        match self {
            Self::Damaged { name, aside, restored: true } => say!("file-restored", name, aside = shown(aside)),
            Self::Damaged { name, aside, restored: false } => say!("file-damaged", name, aside = shown(aside)),
            Self::Mistyped { name, aside, faults } => {
                let faults = Phrase::joined(faults, |earlier, next| say!("file-faults", earlier, next));
                say!("file-mistyped", name, faults, aside = shown(aside))
            }
            Self::Missing(name) => say!("file-missing", name),
            Self::Newer(name) => say!("file-newer", name),
            Self::Failed(name, error) => say!("file-failed", name, error = &error),
        }
    }
}
