//! The desktop's answers to `dialogs.rs`. Only a game with a real window has them.

use std::{
    fs, io,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rfd::{AsyncFileDialog, FileHandle};

use super::{
    dialogs::{AskForFile, AskWhereToSave, OfferFile, PlaceChosen, ShowFolder},
    disk::{Files, use_disk},
    jobs::{JobDelivery, Jobs, start_job},
};
use crate::{
    game::flow::{GameSystems, Open, Toast},
    store::Incoming,
    words::{Words, say},
};

/// A system without dialogs gives the same answer as a player who cancels one. No player does that so soon.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let has_no_dialog = |jobs: Res<Jobs>| jobs.progress::<Answer>().is_none();
    app.add_observer(ask_for_file.run_if(has_no_dialog)).add_observer(offer_file.run_if(has_no_dialog));
    app.add_observer(ask_where_to_save.run_if(has_no_dialog)).add_observer(show_folder);
    app.add_systems(
        Update,
        take_answer.run_if(resource_exists::<Answer>).in_set(GameSystems::Receive).after(JobDelivery),
    );
}

#[derive(Resource)]
struct Answer(Purpose, Choice);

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
    Place,
}

fn dialog(words: &Words) -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter(words.format(&say!("levels-and-packs")), &["ron", "txt"])
}

fn ask(commands: &mut Commands, purpose: Purpose, choice: impl Future<Output = Option<FileHandle>> + Send + 'static) {
    start_job(commands, |_| async move {
        let start = Instant::now();
        let choice = match choice.await {
            Some(file) => Choice::Path(file.into()),
            None if start.elapsed() < QUICKEST_CANCEL => Choice::NoDialog,
            None => Choice::Cancelled,
        };
        Answer(purpose, choice)
    });
}

fn ask_for_file(_: On<AskForFile>, mut commands: Commands, words: Res<Words>) {
    ask(&mut commands, Purpose::Open, dialog(&words).pick_file());
}

fn offer_file(file: On<OfferFile>, mut commands: Commands, words: Res<Words>) {
    ask(&mut commands, Purpose::Write(file.clone()), dialog(&words).set_file_name(&file.name).save_file());
}

fn ask_where_to_save(request: On<AskWhereToSave>, mut commands: Commands, words: Res<Words>) {
    ask(&mut commands, Purpose::Place, dialog(&words).set_file_name(&request.0).save_file());
}

fn take_answer(mut commands: Commands, answer: Res<Answer>) {
    commands.remove_resource::<Answer>();
    match (answer.0.clone(), answer.1.clone()) {
        (_, Choice::Cancelled) => {}
        (Purpose::Open, Choice::Path(path)) => commands.trigger(Open(Incoming::Path(path))),
        (Purpose::Place, Choice::Path(path)) => commands.trigger(PlaceChosen(path)),
        (Purpose::Open | Purpose::Place, Choice::NoDialog) => commands.trigger(Toast::Failure(say!("no-file-dialog"))),
        (Purpose::Write(file), choice) => {
            let chosen = if let Choice::Path(path) = choice { Some(path) } else { None };
            let write = move |files: &mut Files| {
                let path = chosen.clone().unwrap_or_else(|| files.store.place_for_outgoing(&file.name));
                files.store.write_file(&path, &file.text).map(|()| (path.display().to_string(), chosen.is_some()))
            };
            use_disk(&mut commands, write, report_writing);
        }
    }
}

/// With whether the player chose the path.
fn report_writing(In(written): In<io::Result<(String, bool)>>, mut commands: Commands) {
    commands.trigger(match written {
        Ok((path, true)) => Toast::Note(say!("saved-as", path)),
        Ok((path, false)) => Toast::Problem(say!("saved-without-dialog", path)),
        Err(error) => Toast::Failure(say!("not-done", error = &error)),
    });
}

fn show_folder(folder: On<ShowFolder>, mut commands: Commands) {
    // The levels folder is made with its first file.
    let shown = fs::create_dir_all(&folder.0).and_then(|()| opener::open(&folder.0).map_err(io::Error::other));
    if let Err(error) = shown {
        commands.trigger(Toast::Failure(say!("not-done", error = &error)));
    }
}
