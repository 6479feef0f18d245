//! Handles the events of `dialogs.rs` on a desktop. Only a game with a real window adds this plugin.

use std::{
    fs, io,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rfd::{AsyncFileDialog, FileHandle};

use super::{
    dialogs::{AskForFile, AskWhereToSave, OfferFile, SavePathChosen, ShowFolder},
    disk::{Files, use_disk},
    jobs::{JobDelivery, Jobs, start_job},
};
use crate::{
    game::flow::{GameSystems, Open, Toast},
    store::Incoming,
    words::{Words, say},
};

/// A system without dialogs gives the same result as a player who cancels a dialog. But no player cancels faster than
/// this.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let has_no_dialog = |jobs: Res<Jobs>| jobs.progress::<DialogResult>().is_none();
    app.add_observer(ask_for_file.run_if(has_no_dialog)).add_observer(offer_file.run_if(has_no_dialog));
    app.add_observer(ask_where_to_save.run_if(has_no_dialog)).add_observer(show_folder);
    app.add_systems(
        Update,
        handle_dialog_result.run_if(resource_exists::<DialogResult>).in_set(GameSystems::Receive).after(JobDelivery),
    );
}

#[derive(Resource)]
struct DialogResult(Purpose, Choice);

#[derive(Clone)]
enum Choice {
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Clone)]
enum Purpose {
    Open,
    Write(OfferFile),
    ChooseSavePath,
}

fn dialog(words: &Words) -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter(words.format(&say!("levels-and-packs")), &["ron", "txt"])
}

fn start_dialog(
    commands: &mut Commands,
    purpose: Purpose,
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
) {
    start_job(commands, |_| async move {
        let start = Instant::now();
        let choice = match choice.await {
            Some(file) => Choice::Path(file.into()),
            None if start.elapsed() < MIN_CANCEL_TIME => Choice::NoDialog,
            None => Choice::Cancelled,
        };
        DialogResult(purpose, choice)
    });
}

fn ask_for_file(_: On<AskForFile>, mut commands: Commands, words: Res<Words>) {
    start_dialog(&mut commands, Purpose::Open, dialog(&words).pick_file());
}

fn offer_file(file: On<OfferFile>, mut commands: Commands, words: Res<Words>) {
    start_dialog(&mut commands, Purpose::Write(file.clone()), dialog(&words).set_file_name(&file.name).save_file());
}

fn ask_where_to_save(request: On<AskWhereToSave>, mut commands: Commands, words: Res<Words>) {
    start_dialog(&mut commands, Purpose::ChooseSavePath, dialog(&words).set_file_name(&request.0).save_file());
}

fn handle_dialog_result(mut commands: Commands, result: Res<DialogResult>) {
    commands.remove_resource::<DialogResult>();
    match (result.0.clone(), result.1.clone()) {
        (_, Choice::Cancelled) => {}
        (Purpose::Open, Choice::Path(path)) => commands.trigger(Open(Incoming::Path(path))),
        (Purpose::ChooseSavePath, Choice::Path(path)) => commands.trigger(SavePathChosen(path)),
        (Purpose::Open | Purpose::ChooseSavePath, Choice::NoDialog) => {
            commands.trigger(Toast::Failure(say!("no-file-dialog")))
        }
        (Purpose::Write(file), choice) => {
            let chosen = if let Choice::Path(path) = choice { Some(path) } else { None };
            let write = move |files: &mut Files| {
                let path = chosen.clone().unwrap_or_else(|| files.store.outgoing_path(&file.name));
                files.store.write_file(&path, &file.text).map(|()| (path.display().to_string(), chosen.is_some()))
            };
            use_disk(&mut commands, write, report_write_result);
        }
    }
}

/// The input is the path that was written, and whether the player chose that path.
fn report_write_result(In(written): In<io::Result<(String, bool)>>, mut commands: Commands) {
    commands.trigger(match written {
        Ok((path, true)) => Toast::Note(say!("saved-as", path)),
        Ok((path, false)) => Toast::Problem(say!("saved-without-dialog", path)),
        Err(error) => Toast::Failure(say!("not-done", error = &error)),
    });
}

fn show_folder(folder: On<ShowFolder>, mut commands: Commands) {
    // The levels folder does not exist until its first file is saved.
    let shown = fs::create_dir_all(&folder.0).and_then(|()| opener::open(&folder.0).map_err(io::Error::other));
    if let Err(error) = shown {
        commands.trigger(Toast::Failure(say!("not-done", error = &error)));
    }
}
