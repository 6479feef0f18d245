//! The page with the actions for one of the player's levels or packs.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    library_change::{ChangeLibrary, MoveLevel, PathsChanged},
    listing::Listing,
    naming::AskForName,
};
use crate::{
    game::{
        flow::{EditLevel, Menu, OpenSendPage},
        input::{AddShortcuts, Chord, named, triggers},
        ui::{
            BODY, Confirmation, DescribeScreen, GOLD, HEADING, MUTED, SMALL, TEXT, Widgets, button, centred, clipped,
            column, destination_name, form, label, menu_page, plain_button, setting, stepper, text, wrapping_row,
        },
    },
    level::LevelOrPack,
    store::{LibraryChange, PlayerProgress},
    words::{Phrase, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_page)
        .add_observer(update_managed_path)
        .add_observer(move_within_pack)
        .add_observer(move_to_pack);
    app.add_observer(act_on_item).add_systems(OnEnter(Menu::Manage), spawn);
    app.describe(in_state(Menu::Manage), show_item).add_shortcuts([
        (ManageAction::Edit, Chord::Char('e')),
        (ManageAction::Rename, Chord::Char('r')),
        (ManageAction::Duplicate, Chord::Char('d')),
        (ManageAction::Send, Chord::Char('g')),
        (ManageAction::Delete, Chord::Delete),
    ]);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum ManageAction {
    Edit,
    Rename,
    Duplicate,
    Send,
    Delete,
}

/// Opens the page for the level or the pack at this path. The item is looked up by its path each time, because the
/// other files in its folder can change.
#[derive(Event, Clone)]
pub(super) struct Manage(pub PathBuf);

#[derive(Resource)]
struct ManagedPath(PathBuf);

#[derive(Event, Clone)]
struct StepPlace(isize);

#[derive(Event, Clone)]
struct MoveToPack(PathBuf);

#[derive(Debug)]
enum ManagePart {
    Name,
    Buttons,
    OrderSection,
    Position,
    MoveSection,
    Packs,
}

pub(super) fn more_button(path: PathBuf, name: Phrase) -> impl Bundle {
    (plain_button(say!("more-for", name), label("···", SMALL, TEXT)), triggers(Manage(path)))
}

fn open_page(request: On<Manage>, mut commands: Commands) {
    commands.insert_resource(ManagedPath(request.0.clone()));
    commands.set_state(Menu::Manage);
}

fn update_managed_path(change: On<PathsChanged>, mut managed: If<ResMut<ManagedPath>>) {
    managed.0.0 = change.0.new_path(&managed.0.0);
}

fn spawn(mut commands: Commands) {
    let position = centred(90.0, (named(ManagePart::Position), label("", BODY, TEXT)));
    let order = stepper(say!("place-in-pack"), |step| triggers(StepPlace(step)), position);
    let contents = children![
        (named(ManagePart::Name), text("", HEADING, GOLD)),
        (named(ManagePart::Buttons), wrapping_row(2)),
        (named(ManagePart::OrderSection), setting(say!("place-in-pack"), BODY, order)),
        (
            named(ManagePart::MoveSection),
            column(2),
            children![label(say!("move-to"), BODY, MUTED), (named(ManagePart::Packs), wrapping_row(2))]
        ),
    ];
    commands.spawn(menu_page(Menu::Manage, say!("my-levels"), children![(form(5), contents)]));
}

fn show_item(mut commands: Commands, mut widgets: Widgets, managed: Res<ManagedPath>, listing: If<Res<Listing>>) {
    let Some((collection, index)) = listing.find(&managed.0) else {
        return commands.set_state_if_different(Menu::None);
    };
    let level = index.and_then(|index| collection.entries[index].level());
    let name = match (index, level) {
        (_, Some(level)) => level.name.clone(),
        (Some(_), None) => managed.0.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        (None, _) => collection.about.name.clone(),
    };
    widgets.get(ManagePart::Name).write(clipped(&name, 60));
    let is_readable = index.is_none() || level.is_some();
    let actions = [
        (ManageAction::Edit, say!("edit"), level.is_some()),
        (
            ManageAction::Rename,
            if index.is_some() { say!("rename") } else { say!("name-and-author") },
            is_readable && collection.is_own_folder(),
        ),
        (ManageAction::Duplicate, say!("duplicate"), is_readable),
        (ManageAction::Send, say!("send"), is_readable),
        (ManageAction::Delete, say!("delete"), true),
    ];
    let actions = actions.into_iter().filter(|&(.., is_available)| is_available);
    widgets.get(ManagePart::Buttons).list(actions, |(action, words, _)| button(*action, words.clone()));
    widgets.get(ManagePart::OrderSection).show(index.is_some() && collection.is_pack());
    widgets.get(ManagePart::Position).write(say!(
        "place-of",
        number = index.unwrap_or(0) + 1,
        count = collection.entries.len()
    ));
    let others = [listing.loose()].into_iter().chain(listing.packs());
    let others: Vec<_> = others
        .filter(|other| other.is_own_folder() && other.path != collection.path)
        .map(|other| (other.path.clone(), destination_name(other)))
        .collect();
    widgets.get(ManagePart::MoveSection).show(index.is_some() && !others.is_empty());
    widgets.get(ManagePart::Packs).list(others, |(path, name)| {
        (
            plain_button(say!("move-to-pack", name = name.clone()), label(name.clone(), SMALL, TEXT)),
            triggers(MoveToPack(path.clone())),
        )
    });
}

fn act_on_item(
    action: On<ManageAction>,
    mut commands: Commands,
    (managed, listing): (Res<ManagedPath>, If<Res<Listing>>),
    (progress, words, mut confirmation): (Res<PlayerProgress>, Res<Words>, Confirmation),
) {
    let Some((collection, index)) = listing.find(&managed.0) else { return };
    let level = index.and_then(|index| Some((index, collection.entries[index].read.as_ref().ok()?)));
    let copy_of = |name: &str| words.format(&say!("copy-of", name));
    let send = |contents| OpenSendPage { contents, saved_at: Some(managed.0.clone()) };
    match (*action, level) {
        (ManageAction::Rename, Some((index, _))) => {
            return commands.trigger(AskForName::Level(collection.clone(), index));
        }
        (ManageAction::Rename, None) => return commands.trigger(AskForName::Pack(collection.clone())),
        (ManageAction::Send, Some((_, document))) => {
            return commands.trigger(send(LevelOrPack::Level(document.clone())));
        }
        (ManageAction::Send, None) => return commands.trigger(send(LevelOrPack::Pack(collection.to_pack()))),
        (ManageAction::Edit, Some((_, document)))
            if progress.of(&document.level().puzzle).is_answer_known()
                || confirmation.is_given(say!("confirm-edit")) =>
        {
            commands.trigger(EditLevel::Path(managed.0.clone()))
        }
        (ManageAction::Duplicate, Some((index, document))) => commands.trigger(ChangeLibrary(
            LibraryChange::Duplicate(collection.clone(), index, copy_of(&document.level().name)),
        )),
        (ManageAction::Duplicate, None) => {
            commands.trigger(ChangeLibrary(LibraryChange::Keep(collection.clone(), copy_of(&collection.about.name))))
        }
        (ManageAction::Delete, _) => commands.trigger(ChangeLibrary(LibraryChange::Delete(managed.0.clone()))),
        (ManageAction::Edit, _) => return,
    }
    commands.set_state(Menu::None);
}

fn move_within_pack(
    request: On<StepPlace>,
    mut commands: Commands,
    managed: Res<ManagedPath>,
    listing: If<Res<Listing>>,
) {
    if let Some(to) = listing.find(&managed.0).and_then(|(_, index)| index?.checked_add_signed(request.0)) {
        commands.trigger(MoveLevel(managed.0.clone(), to));
    }
}

fn move_to_pack(request: On<MoveToPack>, mut commands: Commands, managed: Res<ManagedPath>, listing: If<Res<Listing>>) {
    if let Some((collection, Some(index))) = listing.find(&managed.0) {
        commands.trigger(ChangeLibrary(LibraryChange::Move(collection.clone(), index, request.0.clone())));
        commands.set_state(Menu::None);
    }
}
