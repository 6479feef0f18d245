//! The page that asks for a level's name, or for a pack's name and author.

use std::sync::Arc;

use bevy::{prelude::*, text::EditableText};

use super::library_change::ChangeLibrary;
use crate::{
    game::{
        flow::{GameSystems, Menu},
        ui::{Confirm, FirstField, Primary, Widgets, button, form, form_field, menu_page, typed},
    },
    level::About,
    store::{LevelCollection, LibraryChange},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_page).add_observer(apply_name.run_if(in_state(Menu::Naming)));
    app.add_systems(OnEnter(Menu::Naming), spawn);
    app.add_systems(Update, enable_done_button.run_if(in_state(Menu::Naming)).in_set(GameSystems::React));
}

#[derive(Event, Clone)]
pub(super) enum AskForName {
    NewPack,
    Pack(Arc<LevelCollection>),
    Level(Arc<LevelCollection>, usize),
}

#[derive(Resource)]
struct NameRequest(AskForName);

#[derive(Component)]
struct AuthorField;

fn open_page(request: On<AskForName>, mut commands: Commands) {
    commands.insert_resource(NameRequest(request.clone()));
    commands.set_state(Menu::Naming);
}

fn spawn(mut commands: Commands, request: Res<NameRequest>) {
    let (title, name, author) = match &request.0 {
        AskForName::NewPack => (say!("new-pack"), "", Some("")),
        AskForName::Pack(collection) => {
            (say!("name-and-author"), collection.about.name.as_str(), Some(collection.about.author.as_str()))
        }
        AskForName::Level(collection, index) => {
            (say!("rename"), collection.entries[*index].level().map_or("", |level| &level.name), None)
        }
    };
    let contents = Children::spawn((
        Spawn(form_field(say!("name"), name, FirstField)),
        SpawnIter(author.map(|author| form_field(say!("author"), author, AuthorField)).into_iter()),
        Spawn((button(Confirm, say!("done")), Primary)),
    ));
    commands.spawn(menu_page(Menu::Naming, title, children![(form(4), contents)]));
}

fn enable_done_button(mut widgets: Widgets, name: Single<&EditableText, (With<FirstField>, Changed<EditableText>)>) {
    widgets.get(Confirm).enable(!typed(&name).is_empty());
}

fn apply_name(
    _: On<Confirm>,
    mut commands: Commands,
    request: Res<NameRequest>,
    (name, author): (Single<&EditableText, With<FirstField>>, Option<Single<&EditableText, With<AuthorField>>>),
) {
    let (name, author) = (typed(&name), author.map(|field| typed(&field)).unwrap_or_default());
    commands.trigger(ChangeLibrary(match request.0.clone() {
        AskForName::NewPack => LibraryChange::NewPack(About { name, author, ..default() }),
        AskForName::Pack(collection) => {
            LibraryChange::Describe(collection.clone(), About { name, author, ..collection.about.clone() })
        }
        AskForName::Level(collection, index) => LibraryChange::Rename(collection, index, name),
    }));
    commands.set_state(Menu::None);
}
