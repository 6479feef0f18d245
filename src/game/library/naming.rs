//! The page that asks for a level's name, or for a pack's name and author.

use std::sync::Arc;

use bevy::{prelude::*, text::EditableText};

use super::tidying::Tidy;
use crate::{
    game::{
        flow::{GameSystems, Menu},
        ui::{Confirm, FirstField, Lit, Widgets, button, form, form_field, menu_page, typed},
    },
    level::About,
    store::{Shelf, Tidying},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(confirm.run_if(in_state(Menu::Naming)));
    app.add_systems(OnEnter(Menu::Naming), spawn);
    app.add_systems(Update, offer_button.run_if(in_state(Menu::Naming)).in_set(GameSystems::React));
}

#[derive(Event, Clone)]
pub(super) enum AskForName {
    NewPack,
    Pack(Arc<Shelf>),
    Level(Arc<Shelf>, usize),
}

#[derive(Resource)]
struct Asked(AskForName);

#[derive(Component)]
struct AuthorField;

fn begin(request: On<AskForName>, mut commands: Commands) {
    commands.insert_resource(Asked(request.clone()));
    commands.set_state(Menu::Naming);
}

fn spawn(mut commands: Commands, asked: Res<Asked>) {
    let (title, name, author) = match &asked.0 {
        AskForName::NewPack => (say!("new-pack"), "", Some("")),
        AskForName::Pack(shelf) => {
            (say!("name-and-author"), shelf.about.name.as_str(), Some(shelf.about.author.as_str()))
        }
        AskForName::Level(shelf, index) => {
            (say!("rename"), shelf.entries[*index].level().map_or("", |level| &level.name), None)
        }
    };
    let contents = Children::spawn((
        Spawn(form_field(say!("name"), name, FirstField)),
        SpawnIter(author.map(|author| form_field(say!("author"), author, AuthorField)).into_iter()),
        Spawn((button(Confirm, say!("done")), Lit)),
    ));
    commands.spawn(menu_page(Menu::Naming, title, children![(form(4), contents)]));
}

fn offer_button(mut widgets: Widgets, name: Single<&EditableText, (With<FirstField>, Changed<EditableText>)>) {
    widgets.get(Confirm).enable(!typed(&name).is_empty());
}

fn confirm(
    _: On<Confirm>,
    mut commands: Commands,
    asked: Res<Asked>,
    (name, author): (Single<&EditableText, With<FirstField>>, Option<Single<&EditableText, With<AuthorField>>>),
) {
    let (name, author) = (typed(&name), author.map(|field| typed(&field)).unwrap_or_default());
    commands.trigger(Tidy(match asked.0.clone() {
        AskForName::NewPack => Tidying::NewPack(About { name, author, ..default() }),
        AskForName::Pack(shelf) => Tidying::Describe(shelf.clone(), About { name, author, ..shelf.about.clone() }),
        AskForName::Level(shelf, index) => Tidying::Rename(shelf, index, name),
    }));
    commands.set_state(Menu::None);
}
