//! Exporting all of the player's data as one file.

use bevy::prelude::*;

use crate::{
    game::{
        flow::{RequestWorked, Toast},
        platform::{Calendar, Files, OfferFile, await_disk},
    },
    store::Export,
    words::{Phrase, say},
};

pub(super) fn export(commands: &mut Commands) {
    await_disk(commands, export_text, offer_file);
}

fn export_text(files: &mut Files) -> Result<String, Phrase> {
    let export =
        Export::gather(&files.store, files.progress.get().clone(), files.settings.get().clone(), &files.drafts);
    export.map_err(|error| error.headline())?.to_text()
}

fn offer_file(In(text): In<Result<String, Phrase>>, mut commands: Commands, calendar: Res<Calendar>) {
    match text {
        Ok(text) => {
            commands.trigger(RequestWorked);
            commands.trigger(OfferFile { name: format!("castle-defense-{}.ron", calendar.today()), text });
        }
        Err(error) => commands.trigger(Toast::Failure(say!("not-exported", error))),
    }
}
