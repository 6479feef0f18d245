//! Where a compact screen keeps what it has no room for. On a wide one, all that is back in its own place.

use bevy::{prelude::*, ui_widgets::Button};

use super::{
    buttons::small_button,
    fit::{Fit, fitted, only_if},
    layout::{card, column, overlay, wrapping_row},
    palette::{EDGE, INK, PANEL, gap, layer},
    widgets::Widgets,
};
use crate::{
    game::{
        flow::{GameSystems, Menu, Screen},
        input::Action,
    },
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond);
    let has_moved_on = state_changed::<Screen>.or_eager(state_changed::<Menu>);
    app.add_systems(Update, close.run_if(has_moved_on).in_set(GameSystems::React));
    app.add_systems(Update, (move_tucked, show_what_is_open).in_set(GameSystems::Describe));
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
    small_button(Action::OpenMenuPocket, say!("menu"))
}

pub fn drawer_button(words: Phrase) -> impl Bundle {
    small_button(Action::ToggleDrawer, words)
}

/// It lies over its whole screen, and a press anywhere beside it puts it away. So does Esc or Back, which also
/// closes a drawer.
pub fn menu_pocket() -> impl Bundle {
    let cover = (Action::ClosePocket, Button, say!("dismiss"), Pickable::default(), overlay());
    let node =
        Node { margin: UiRect::new(auto(), gap(1), gap(13), auto()), width: px(290), max_width: percent(96), ..card() };
    let look = (BackgroundColor(PANEL), BorderColor::all(EDGE), Pickable::default());
    (
        (only_if(|fit| fit.open_pocket == Some(Pocket::Menu), overlay()), GlobalZIndex(layer::POCKET)),
        children![(cover, BackgroundColor(INK.with_alpha(0.6))), (node, look, children![pocket(Pocket::Menu)])],
    )
}

fn respond(action: On<Action>, mut fit: ResMut<Fit>) {
    let open_pocket = match (*action, fit.open_pocket) {
        (Action::OpenMenuPocket, _) => Some(Pocket::Menu),
        (Action::ClosePocket, _) | (Action::ToggleDrawer, Some(Pocket::Drawer)) => None,
        (Action::ToggleDrawer, _) => Some(Pocket::Drawer),
        // These are pressed more than once.
        (Action::ZoomIn | Action::ZoomOut | Action::Speed | Action::Redo | Action::Edit | Action::Discard, open) => {
            open
        }
        (_, open) => open.filter(|&open| open != Pocket::Menu),
    };
    fit.set_if_neq(Fit { open_pocket: open_pocket.filter(|_| fit.is_compact()), ..*fit });
}

fn close(mut fit: ResMut<Fit>) {
    fit.set_if_neq(Fit { open_pocket: None, ..*fit });
}

fn move_tucked(
    mut commands: Commands,
    mut places: Query<(Entity, &mut Tucked, Option<&Children>)>,
    (pockets, children): (Widgets<Pocket>, Query<&Children>),
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    fit: Res<Fit>,
) {
    if !fit.is_changed() && !places.iter().any(|(_, tucked, _)| tucked.contents.is_none()) {
        return;
    }
    // In the order of the screen, which is then their order in a pocket.
    for node in roots.iter().flat_map(|root| children.iter_descendants_depth_first(root)) {
        let Ok((place, mut tucked, at_home)) = places.get_mut(node) else { continue };
        tucked.contents = tucked.contents.or(at_home.map(|children| children[0]));
        let parent = pockets.entity(tucked.pocket).filter(|_| fit.is_compact()).unwrap_or(place);
        if let Some(contents) = tucked.contents.filter(|_| at_home.is_some() != (parent == place)) {
            commands.entity(contents).insert(ChildOf(parent));
        }
    }
}

fn show_what_is_open(mut buttons: Widgets<Action>, fit: Res<Fit>) {
    buttons.get(Action::ClosePocket).show(fit.open_pocket.is_some());
    buttons.get(Action::OpenMenuPocket).show(fit.is_compact());
    buttons.get(Action::ToggleDrawer).show(fit.is_compact()).light(fit.open_pocket == Some(Pocket::Drawer));
}
