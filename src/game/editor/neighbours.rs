//! Going to the previous or the next level of the folder or the pack that the edited level is from.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Editor, is_draft_changed};
use crate::{
    game::{
        flow::{EditLevel, GameSystems, Screen},
        input::{AddShortcuts, Chord, named},
        platform::{Disk, Files, forget, use_disk},
        ui::{Confirmation, DescribeScreen, Widgets, key_button, row},
    },
    store::{LevelFile, PlaceInPack, PlayerProgress},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_neighbour).describe(in_state(Screen::Editor), show_buttons);
    app.add_shortcuts([(Side::Previous, Chord::Char('[')), (Side::Next, Chord::Char(']'))]);
    app.add_systems(Update, find_neighbours.run_if(is_draft_changed).in_set(GameSystems::React));
    app.add_systems(OnExit(Screen::Editor), forget::<Neighbours>);
}

/// The value is an index into [`Neighbours::levels`].
#[derive(Event, Clone, Copy, Debug)]
enum Side {
    Previous,
    Next,
}

#[derive(Debug)]
struct NeighbourButtons;

/// The edited level's file, and the place in a pack that the level was copied from.
type Origin = (Option<PathBuf>, Option<PlaceInPack>);

#[derive(Resource)]
struct Neighbours {
    of: Origin,
    levels: [Option<EditLevel>; 2],
}

pub(super) fn buttons() -> impl Bundle {
    let buttons = children![
        key_button(Side::Previous, say!("previous-level"), "‹"),
        key_button(Side::Next, say!("next-level"), "›")
    ];
    (named(NeighbourButtons), row(1), buttons)
}

fn find_neighbours(mut commands: Commands, editor: Res<Editor>, known: Option<Res<Neighbours>>) {
    let file = editor.source.path().filter(|_| editor.source.on_disk().is_some());
    let origin: Origin = (file.map(Into::into), editor.copied_from.clone());
    if known.is_some_and(|known| known.of == origin) {
        return;
    }
    commands.insert_resource(Neighbours { of: origin.clone(), levels: [None, None] });
    let task = move |files: &mut Files| {
        let levels = match &origin {
            (_, Some(place)) => files.store.neighbours_in_pack(place).map(|place| place.map(EditLevel::InPack)),
            (Some(file), None) => files.store.neighbours_of_file(file).map(|file| file.map(EditLevel::File)),
            (None, None) => [None, None],
        };
        Neighbours { of: origin, levels }
    };
    use_disk(&mut commands, task, |In(found): In<Neighbours>, mut wanted: If<ResMut<Neighbours>>| {
        if wanted.of == found.of {
            wanted.levels = found.levels;
        }
    });
}

/// My levels may hold a pack that the player has not solved yet, so the editor asks before it shows such an answer.
fn open_neighbour(
    side: On<Side>,
    mut commands: Commands,
    (neighbours, progress, disk): (Res<Neighbours>, Res<PlayerProgress>, Res<Disk>),
    mut confirmation: Confirmation,
) {
    match neighbours.levels[*side as usize].clone() {
        Some(EditLevel::File(LevelFile { path, document: Some(document) })) => {
            let is_secret = path.starts_with(disk.store.levels_folder())
                && !progress.of(&document.level().puzzle).is_answer_known();
            if !is_secret || confirmation.is_given(say!("confirm-edit")) {
                // The file is read again, because it may have changed since it was found.
                commands.trigger(EditLevel::Path(path));
            }
        }
        Some(request) => commands.trigger(request),
        None => {}
    }
}

fn show_buttons(mut widgets: Widgets, neighbours: Option<Res<Neighbours>>) {
    let [has_previous, has_next] = neighbours.map_or([false; 2], |it| it.levels.each_ref().map(Option::is_some));
    widgets.get(NeighbourButtons).show(has_previous || has_next);
    widgets.get(Side::Previous).enable(has_previous);
    widgets.get(Side::Next).enable(has_next);
}
