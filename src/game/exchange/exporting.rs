//! Exporting everything as one file, and importing it.

use bevy::prelude::*;

use crate::{
    game::{
        flow::{ShownTab, Toast},
        input::Action,
        platform::{AskForFile, Calendar, Files, OfferFile, await_disk},
        saves::{Saver, save_drafts},
    },
    store::{Achievements, Export, Imported, Settings},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond);
    // Some browsers ask the player, so this waits until there is something to lose.
    #[cfg(target_family = "wasm")]
    {
        use crate::game::{
            flow::{Phase, Screen},
            platform::page::ask_to_persist,
        };
        app.add_systems(OnEnter(Phase::Reviewing), ask_to_persist);
        app.add_systems(OnExit(Screen::Mutalisk), ask_to_persist);
        app.add_systems(OnEnter(Screen::Editor), ask_to_persist);
    }
}

fn respond(action: On<Action>, mut commands: Commands) {
    match *action {
        Action::Export => await_disk(&mut commands, gather, offer),
        Action::Import => commands.trigger(AskForFile),
        _ => {}
    }
}

fn gather(files: &mut Files) -> Result<String, Phrase> {
    let export =
        Export::gather(&files.store, files.progress.get().clone(), files.settings.get().clone(), &files.drafts);
    export.map_err(|error| error.headline())?.to_text()
}

fn offer(In(text): In<Result<String, Phrase>>, mut commands: Commands, calendar: Res<Calendar>) {
    match text {
        Ok(text) => commands.trigger(OfferFile { name: format!("castle-defense-{}.ron", calendar.today()), text }),
        Err(error) => commands.trigger(Toast::Problem(say!("not-exported", error))),
    }
}

pub(super) type ImportResult = Result<(Export, Imported), Phrase>;

/// The files come first, since only they can fail.
pub(super) fn add_files(files: &mut Files, export: Export) -> ImportResult {
    let imported = export.add_files(&files.store, &mut files.drafts).map_err(|error| error.phrase())?;
    Ok((export, imported))
}

pub(super) fn finish_importing(
    In(result): In<ImportResult>,
    mut commands: Commands,
    (mut achievements, mut own_settings): (Saver<Achievements>, Saver<Settings>),
    mut tab: ResMut<ShownTab>,
) {
    match result {
        Ok((Export { progress, settings, .. }, Imported { files, drafts })) => {
            save_drafts(&mut commands, |_| {});
            // My levels is read again.
            tab.set_changed();
            achievements.update(move |ours| ours.merge(&progress));
            own_settings.update(move |ours| ours.merge(&settings));
            commands.trigger(Toast::Note(say!("imported", files, drafts)));
        }
        Err(error) => commands.trigger(Toast::Problem(say!("not-imported", error))),
    }
}
