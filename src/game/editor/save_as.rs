//! The page that asks for a level's name, and for the pack to save it in.

use std::path::PathBuf;

use bevy::{prelude::*, text::EditableText, ui::Checked, ui_widgets::ValueChange};

use super::{
    Editor,
    saving::{given_name, save},
};
use crate::{
    game::{
        flow::{GameSystems, Menu, Toast},
        input::{AddShortcuts, Chord, named},
        platform::{AskWhereToSave, Files, SavePathChosen, await_disk},
        ui::{
            Confirm, DescribeScreen, FirstField, Primary, Widgets, button, captioned, destination_name, form,
            form_field, menu_page, radios, typed, wrapping_row,
        },
    },
    store::{LevelCollection, Save, file_name_for},
    words::{Phrase, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts([(SaveAs, Chord::CommandShift('s'))]).add_shortcuts([(SaveElsewhere, Chord::CommandShift('s'))]);
    app.add_observer(read_destinations)
        .add_observer(choose_destination)
        .add_observer(ask_where_to_save)
        .add_observer(save_at_chosen_path);
    app.add_observer(save_in_chosen_pack.run_if(in_state(Menu::SaveAs)));
    app.add_systems(OnEnter(Menu::SaveAs), spawn).describe(in_state(Menu::SaveAs), show_destinations);
    app.add_systems(Update, enable_saving.run_if(in_state(Menu::SaveAs)).in_set(GameSystems::React));
}

#[derive(Event, Clone, Debug)]
pub(super) struct SaveAs;

#[derive(Event, Clone, Debug)]
struct SaveElsewhere;

/// The pack to save the level in. `None` means among the loose levels. This component is on a radio button.
#[derive(Component, Clone, Debug, PartialEq)]
struct Destination(Option<PathBuf>);

#[derive(Resource)]
struct Destinations {
    all: Vec<(Destination, Phrase)>,
    chosen: Destination,
}

#[derive(Debug)]
struct PackChoice;

fn read_destinations(_: On<SaveAs>, mut commands: Commands) {
    await_disk(&mut commands, |files: &mut Files| files.store.own_collections(), open_page);
}

fn open_page(In(collections): In<Vec<LevelCollection>>, mut commands: Commands, editor: If<Res<Editor>>) {
    let option = |collection: &LevelCollection| {
        (Destination(collection.is_pack().then(|| collection.path.clone())), destination_name(collection))
    };
    let all: Vec<_> = collections.iter().filter(|collection| collection.is_own_folder()).map(option).collect();
    let current = Destination(editor.source.folder().map(Into::into));
    let chosen = if all.iter().any(|(listed, _)| *listed == current) { current } else { Destination(None) };
    commands.insert_resource(Destinations { all, chosen });
    commands.set_state(Menu::SaveAs);
}

fn spawn(mut commands: Commands, (editor, words): (Res<Editor>, Res<Words>), destinations: Res<Destinations>) {
    let buttons = children![(button(Confirm, say!("save")), Primary), button(SaveElsewhere, say!("elsewhere"))];
    let contents = children![
        form_field(say!("name"), given_name(&editor, &words).unwrap_or_default(), FirstField),
        (named(PackChoice), captioned(say!("pack"), radios(say!("pack"), destinations.all.clone()))),
        (wrapping_row(2), buttons),
    ];
    commands.spawn(menu_page(Menu::SaveAs, say!("save-as"), children![(form(4), contents)]));
}

fn choose_destination(
    change: On<ValueChange<bool>>,
    radios: Query<&Destination>,
    mut destinations: If<ResMut<Destinations>>,
) {
    if let Ok(chosen) = radios.get(change.source) {
        destinations.chosen = chosen.clone();
    }
}

fn show_destinations(mut widgets: Widgets, destinations: Res<Destinations>) {
    widgets.get(PackChoice).show(destinations.all.len() > 1);
    for (destination, _) in &destinations.all {
        widgets.get(destination.clone()).set_marker(Checked, *destination == destinations.chosen);
    }
    widgets.get(SaveElsewhere).show(cfg!(not(target_family = "wasm")));
}

fn enable_saving(mut widgets: Widgets, name: Single<&EditableText, (With<FirstField>, Changed<EditableText>)>) {
    let is_named = !typed(&name).is_empty();
    widgets.get(Confirm).enable(is_named);
    widgets.get(SaveElsewhere).enable(is_named);
}

fn save_in_chosen_pack(_: On<Confirm>, mut commands: Commands, destinations: Res<Destinations>) {
    commands.run_system_cached_with(rename_and_save, Save::Into(destinations.chosen.0.clone()));
}

fn ask_where_to_save(_: On<SaveElsewhere>, mut commands: Commands, name: Single<&EditableText, With<FirstField>>) {
    commands.trigger(AskWhereToSave(file_name_for(&typed(&name))));
}

/// The game keeps running while the system's file dialog is open, so the player may have closed this page.
fn save_at_chosen_path(chosen: On<SavePathChosen>, mut commands: Commands, menu: Res<State<Menu>>) {
    match menu.get() {
        Menu::SaveAs => commands.run_system_cached_with(rename_and_save, Save::At(chosen.0.clone())),
        _ => commands.trigger(Toast::Failure(say!("save-as-was-closed"))),
    }
}

fn rename_and_save(
    In(how): In<Save>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    name: Single<&EditableText, With<FirstField>>,
) {
    editor.change(None, |level| level.name = typed(&name));
    save(&mut commands, &editor, how);
    commands.set_state(Menu::None);
}
