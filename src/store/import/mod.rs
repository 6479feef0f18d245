//! Importing an export. An import either succeeds completely or changes nothing, and it can be undone. An import adds
//! data, and never removes any.

mod files;
mod matching;

use super::{Drafts, Export, PlayerProgress, SaveFile, Settings, Store, UndoLog};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportChoice {
    Everything,
    /// Leaves out progress, settings and drafts. This suits a file from somebody else.
    LevelsOnly,
}

/// What an import has done.
pub struct Import {
    pub new_levels: usize,
    pub new_drafts: usize,
    files: UndoLog,
    /// The progress and the settings, each before and after the import.
    progress: [PlayerProgress; 2],
    settings: [Settings; 2],
}

impl Export {
    /// After an `Err`, nothing has changed.
    pub fn import(
        &self,
        choice: ImportChoice,
        (store, drafts): (&Store, &Drafts),
        (progress, settings): (&mut SaveFile<PlayerProgress>, &mut SaveFile<Settings>),
    ) -> Result<Import, Phrase> {
        let takes_all = choice == ImportChoice::Everything;
        let known = drafts.list().into_iter().map(|listed| listed.draft).collect::<Vec<_>>();
        let added = store.transact(|transaction| {
            let (new_levels, local_paths) = transaction.add_levels(self)?;
            Ok((new_levels, if takes_all { transaction.add_drafts(&self.drafts, &known, &local_paths)? } else { 0 }))
        });
        let ((new_levels, new_drafts), files) = added.map_err(|error| error.phrase())?;

        let (progress_before, settings_before) = (progress.get().clone(), settings.get().clone());
        let mut merged = Ok(());
        if takes_all {
            let (their_progress, their_settings) = (self.progress.clone(), self.settings.clone());
            merged = settings.update_now(move |ours| ours.merge(&their_settings));
            merged = merged.and_then(|()| progress.update_now(move |ours| ours.merge(&their_progress)));
        }
        let import = Import {
            new_levels,
            new_drafts,
            files,
            progress: [progress_before, progress.get().clone()],
            settings: [settings_before, settings.get().clone()],
        };
        if merged.is_err() {
            // Only the error of the merge is reported.
            _ = import.undo(store, (progress, settings));
        }
        merged.map(|()| import)
    }
}

impl Import {
    /// What the player has done since the import is kept. If the player has changed an imported file, nothing is
    /// undone.
    pub fn undo(
        &self,
        store: &Store,
        (progress, settings): (&mut SaveFile<PlayerProgress>, &mut SaveFile<Settings>),
    ) -> Result<(), Phrase> {
        store.undo(&self.files).map_err(|error| error.phrase())?;
        let [before, after] = self.progress.clone();
        progress.update(move |now| now.undo_merge(&before, &after));
        let [before, after] = self.settings.clone();
        settings.update(move |now| now.undo_merge(&before, &after));
        Ok(())
    }
}
