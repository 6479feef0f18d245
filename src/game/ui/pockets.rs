//! Where a compact screen keeps what it has no room for. On a wide one, all that is back in its own place.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*, ui_widgets::Button};

use super::{
    buttons::small_button,
    describing::DescribeScreen,
    fit::{Fit, fitted, only_if},
    layout::{card, column, overlay, wrapping_row},
    palette::{EDGE, INK, PANEL, gap, layer},
    widgets::Widgets,
};
use crate::{
    game::{
        flow::{GameSystems, Menu, Screen},
        input::{AddShortcuts, BackAction, ButtonPressed, Chord, performs},
    },
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts([
        (PocketAction::OpenMenuPocket, Chord::Command('k')),
        (PocketAction::ToggleDrawer, Chord::Command('d')),
    ]);
    app.add_observer(open).add_observer(close_on_back).add_observer(close_menu_after_press);
    let has_moved_on = state_changed::<Screen>.or_eager(state_changed::<Menu>);
    app.add_systems(Update, close.run_if(has_moved_on).in_set(GameSystems::React));
    app.describe(|| true, move_tucked).describe(|| true, show_pocket_buttons);
}

#[derive(Event, Clone, Copy, Debug)]
pub enum PocketAction {
    OpenMenuPocket,
    ToggleDrawer,
}

/// On a button that is often pressed several times in a row. Any other button closes the menu pocket.
#[derive(Component)]
pub struct KeepsMenuOpen;

#[derive(Component)]
enum PocketButton {
    Close,
    Menu,
    Drawer,
}

/// On the node that holds what is tucked there.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Pocket {
    /// It drops from the header.
    Menu,
    /// It takes the place of the side panel, or of the page.
    Drawer,
    /// Among what the side panel scrolls. It is always open.
    Sheet,
}

/// On an empty place. What stands there is its only child, or else in the pocket.
#[derive(Component)]
struct Tucked {
    pocket: Pocket,
    contents: Option<Entity>,
}

/// A row of things that move to a pocket on a compact screen.
pub fn tucked(pocket: Pocket, spacing: u8, contents: impl Bundle) -> impl Bundle {
    let things = fitted(move |fit| fit.pick(Node { row_gap: gap(1), ..wrapping_row(spacing) }, wrapping_row(2)));
    let place = only_if(|fit| !fit.is_compact(), default());
    (Tucked { pocket, contents: None }, place, children![(things, contents)])
}

pub fn pocket(pocket: Pocket) -> impl Bundle {
    (pocket, column(2))
}

pub fn menu_button() -> impl Bundle {
    (small_button(PocketAction::OpenMenuPocket, say!("menu")), PocketButton::Menu)
}

pub fn drawer_button(words: Phrase) -> impl Bundle {
    (small_button(PocketAction::ToggleDrawer, words), PocketButton::Drawer)
}

/// It lies over its whole screen, and a press anywhere beside it puts it away. So does Esc or Back, which also
/// closes a drawer.
pub fn menu_pocket() -> impl Bundle {
    let close = (performs(BackAction::ClosePocket), PocketButton::Close, Button, TabIndex(0), say!("dismiss"));
    let cover = (close, Pickable::default(), overlay());
    let node =
        Node { margin: UiRect::new(auto(), gap(1), gap(13), auto()), width: px(290), max_width: percent(96), ..card() };
    let look = (BackgroundColor(PANEL), BorderColor::all(EDGE), Pickable::default());
    (
        (only_if(|fit| fit.open_pocket == Some(Pocket::Menu), overlay()), GlobalZIndex(layer::POCKET)),
        children![(cover, BackgroundColor(INK.with_alpha(0.6))), (node, look, children![pocket(Pocket::Menu)])],
    )
}

fn open(action: On<PocketAction>, mut fit: ResMut<Fit>) {
    fit.open_pocket = match (*action, fit.open_pocket) {
        (PocketAction::OpenMenuPocket, _) => Some(Pocket::Menu),
        (PocketAction::ToggleDrawer, Some(Pocket::Drawer)) => None,
        (PocketAction::ToggleDrawer, _) => Some(Pocket::Drawer),
    };
}

fn close_on_back(action: On<BackAction>, fit: ResMut<Fit>) {
    if *action == BackAction::ClosePocket {
        close(fit);
    }
}

fn close_menu_after_press(press: On<ButtonPressed>, keeping: Query<(), With<KeepsMenuOpen>>, fit: ResMut<Fit>) {
    if fit.open_pocket == Some(Pocket::Menu) && !keeping.contains(press.event_target()) {
        close(fit);
    }
}

fn close(mut fit: ResMut<Fit>) {
    fit.set_if_neq(Fit { open_pocket: None, ..*fit });
}

fn move_tucked(
    mut commands: Commands,
    mut places: Query<(Entity, &mut Tucked, Option<&Children>)>,
    (pockets, children): (Query<(Entity, &Pocket)>, Query<&Children>),
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    fit: Res<Fit>,
) {
    // In the order of the screen, which is then their order in a pocket.
    for node in roots.iter().flat_map(|root| children.iter_descendants_depth_first(root)) {
        let Ok((place, mut tucked, at_home)) = places.get_mut(node) else { continue };
        tucked.contents = tucked.contents.or(at_home.map(|children| children[0]));
        let pocket = pockets.iter().find(|&(_, &pocket)| pocket == tucked.pocket && fit.is_compact());
        let parent = pocket.map_or(place, |(entity, _)| entity);
        if let Some(contents) = tucked.contents.filter(|_| at_home.is_some() != (parent == place)) {
            commands.entity(contents).insert(ChildOf(parent));
        }
    }
}

fn show_pocket_buttons(mut widgets: Widgets, buttons: Query<(Entity, &PocketButton)>, fit: Res<Fit>) {
    for (entity, button) in buttons {
        let widget = widgets.entity(entity);
        match button {
            PocketButton::Close => widget.show(fit.open_pocket.is_some()),
            PocketButton::Menu => widget.show(fit.is_compact()),
            PocketButton::Drawer => widget.show(fit.is_compact()).light(fit.open_pocket == Some(Pocket::Drawer)),
        };
    }
}
