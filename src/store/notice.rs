//! What the player is told about a save file.

use std::{io, path::PathBuf};

use crate::words::{Phrase, say};

#[derive(Debug)]
pub enum Notice {
    Damaged { name: &'static str, kept_as: PathBuf, restored: bool },
    Mistyped { name: &'static str, kept_as: PathBuf, mistakes: Vec<Phrase> },
    Missing(&'static str),
    Newer(&'static str),
    Failed(&'static str, io::Error),
}

impl Notice {
    pub fn phrase(self) -> Phrase {
        let shown = |path: PathBuf| path.display().to_string();
        match self {
            Self::Damaged { name, kept_as, restored: true } => say!("file-restored", name, aside = shown(kept_as)),
            Self::Damaged { name, kept_as, restored: false } => say!("file-damaged", name, aside = shown(kept_as)),
            Self::Mistyped { name, kept_as, mistakes } => {
                let mistakes = Phrase::joined(mistakes, |earlier, next| say!("file-faults", earlier, next));
                say!("file-mistyped", name, faults = mistakes, aside = shown(kept_as))
            }
            Self::Missing(name) => say!("file-missing", name),
            Self::Newer(name) => say!("file-newer", name),
            Self::Failed(name, error) => say!("file-failed", name, error = &error),
        }
    }
}
