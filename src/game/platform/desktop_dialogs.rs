//! The desktop's answers to `dialogs.rs`. Only a game with a real window has them.

use std::{fs, io, path::PathBuf};

use bevy::prelude::*;
use rfd::{AsyncFileDialog, FileHandle};

use super::{
    dialogs::{AskForFile, AskWhereToSave, OfferFile, PlaceChosen, ShowFolder},
    disk::use_disk,
    jobs::{JobDelivery, Jobs, start_job},
};
use crate::{
    game::flow::{GameSystems, Open, Toast},
    store::Incoming,
    words::{Words, say},
};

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
struct Answer(Purpose, Option<PathBuf>);

#[derive(Clone)]
enum Purpose {
    Open,
    Write(String),
    Place,
}

fn dialog(words: &Words) -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter(words.spell(&say!("levels-and-packs")), &["ron"])
}

fn ask(commands: &mut Commands, purpose: Purpose, choice: impl Future<Output = Option<FileHandle>> + Send + 'static) {
    start_job(commands, |_| async move { Answer(purpose, choice.await.map(PathBuf::from)) });
}

fn ask_for_file(_: On<AskForFile>, mut commands: Commands, words: Res<Words>) {
    ask(&mut commands, Purpose::Open, dialog(&words).pick_file());
}

fn offer_file(file: On<OfferFile>, mut commands: Commands, words: Res<Words>) {
    ask(&mut commands, Purpose::Write(file.text.clone()), dialog(&words).set_file_name(&file.name).save_file());
}

fn ask_where_to_save(request: On<AskWhereToSave>, mut commands: Commands, words: Res<Words>) {
    ask(&mut commands, Purpose::Place, dialog(&words).set_file_name(&request.0).save_file());
}

fn take_answer(mut commands: Commands, answer: Res<Answer>) {
    commands.remove_resource::<Answer>();
    let Some(path) = answer.1.clone() else { return };
    match answer.0.clone() {
        Purpose::Open => commands.trigger(Open(Incoming::Path(path))),
        Purpose::Place => commands.trigger(PlaceChosen(path)),
        Purpose::Write(text) => {
            use_disk(&mut commands, move |files| files.store.write_file(&path, &text).map(|()| path), report_writing)
        }
    }
}

fn report_writing(In(written): In<io::Result<PathBuf>>, mut commands: Commands) {
    commands.trigger(match written {
        Ok(path) => Toast::Note(say!("saved-as", path = path.display().to_string())),
        Err(error) => Toast::Problem(say!("not-done", error = &error)),
    });
}

fn show_folder(folder: On<ShowFolder>, mut commands: Commands) {
    // The levels folder is made with its first file.
    let shown = fs::create_dir_all(&folder.0).and_then(|()| opener::open(&folder.0).map_err(io::Error::other));
    if let Err(error) = shown {
        commands.trigger(Toast::Problem(say!("not-done", error = &error)));
    }
}
