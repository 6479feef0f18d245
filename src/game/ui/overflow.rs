//! Where a compact screen keeps what it has no room for. On a wide one, all that is back in its own place.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*, ui_widgets::Button};

use super::{
    buttons::small_button,
    describing::DescribeScreen,
    layout::{card, column, full_size, wrapping_row},
    palette::{EDGE, INK, PANEL, gap, layer},
    screen_layout::{ScreenLayout, only_if, responsive},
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
        (OverflowAction::OpenOverflowMenu, Chord::Command('k')),
        (OverflowAction::ToggleDrawer, Chord::Command('d')),
    ]);
    app.add_observer(open).add_observer(close_on_back).add_observer(close_menu_after_press);
    let has_moved_on = state_changed::<Screen>.or_eager(state_changed::<Menu>);
    app.add_systems(Update, close.run_if(has_moved_on).in_set(GameSystems::React));
    app.describe(|| true, move_overflowing).describe(|| true, show_overflow_buttons);
}

#[derive(Event, Clone, Copy, Debug)]
pub enum OverflowAction {
    OpenOverflowMenu,
    ToggleDrawer,
}

/// On a button that is often pressed several times in a row. Any other button closes the menu pocket.
#[derive(Component)]
pub struct KeepsMenuOpen;

#[derive(Component)]
enum OverflowButton {
    Close,
    Menu,
    Drawer,
}

/// On the node that holds what is tucked there.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum OverflowArea {
    /// It drops from the header.
    Menu,
    /// It takes the place of the side panel, or of the page.
    Drawer,
    /// Among what the side panel scrolls. It is always open.
    Sheet,
}

/// On an empty place. What stands there is its only child, or else in the pocket.
#[derive(Component)]
struct OverflowHome {
    overflow_area: OverflowArea,
    contents: Option<Entity>,
}

/// A row of things that move to a pocket on a compact screen.
pub fn overflowing(overflow_area: OverflowArea, spacing: u8, contents: impl Bundle) -> impl Bundle {
    let things =
        responsive(move |layout| layout.pick(Node { row_gap: gap(1), ..wrapping_row(spacing) }, wrapping_row(2)));
    let place = only_if(|layout| !layout.is_compact(), default());
    (OverflowHome { overflow_area, contents: None }, place, children![(things, contents)])
}

pub fn overflow_area(overflow_area: OverflowArea) -> impl Bundle {
    (overflow_area, column(2))
}

pub fn menu_button() -> impl Bundle {
    (small_button(OverflowAction::OpenOverflowMenu, say!("menu")), OverflowButton::Menu)
}

pub fn drawer_button(words: Phrase) -> impl Bundle {
    (small_button(OverflowAction::ToggleDrawer, words), OverflowButton::Drawer)
}

/// It lies over its whole screen, and a press anywhere beside it puts it away. So does Esc or Back, which also
/// closes a drawer.
pub fn overflow_menu() -> impl Bundle {
    let close = (performs(BackAction::CloseOverflow), OverflowButton::Close, Button, TabIndex(0), say!("dismiss"));
    let cover = (close, Pickable::default(), full_size());
    let node =
        Node { margin: UiRect::new(auto(), gap(1), gap(13), auto()), width: px(290), max_width: percent(96), ..card() };
    let look = (BackgroundColor(PANEL), BorderColor::all(EDGE), Pickable::default());
    (
        (
            only_if(|layout| layout.open_overflow == Some(OverflowArea::Menu), full_size()),
            GlobalZIndex(layer::OVERFLOW_MENU),
        ),
        children![
            (cover, BackgroundColor(INK.with_alpha(0.6))),
            (node, look, children![overflow_area(OverflowArea::Menu)])
        ],
    )
}

fn open(action: On<OverflowAction>, mut layout: ResMut<ScreenLayout>) {
    layout.open_overflow = match (*action, layout.open_overflow) {
        (OverflowAction::OpenOverflowMenu, _) => Some(OverflowArea::Menu),
        (OverflowAction::ToggleDrawer, Some(OverflowArea::Drawer)) => None,
        (OverflowAction::ToggleDrawer, _) => Some(OverflowArea::Drawer),
    };
}

fn close_on_back(action: On<BackAction>, layout: ResMut<ScreenLayout>) {
    if *action == BackAction::CloseOverflow {
        close(layout);
    }
}

fn close_menu_after_press(
    press: On<ButtonPressed>,
    keeping: Query<(), With<KeepsMenuOpen>>,
    layout: ResMut<ScreenLayout>,
) {
    if layout.open_overflow == Some(OverflowArea::Menu) && !keeping.contains(press.event_target()) {
        close(layout);
    }
}

fn close(mut layout: ResMut<ScreenLayout>) {
    layout.set_if_neq(ScreenLayout { open_overflow: None, ..*layout });
}

fn move_overflowing(
    mut commands: Commands,
    mut places: Query<(Entity, &mut OverflowHome, Option<&Children>)>,
    (overflow, children): (Query<(Entity, &OverflowArea)>, Query<&Children>),
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    layout: Res<ScreenLayout>,
) {
    // In the order of the screen, which is then their order in a pocket.
    for node in roots.iter().flat_map(|root| children.iter_descendants_depth_first(root)) {
        let Ok((place, mut overflowing, at_home)) = places.get_mut(node) else { continue };
        overflowing.contents = overflowing.contents.or(at_home.map(|children| children[0]));
        let overflow_area = overflow
            .iter()
            .find(|&(_, &overflow_area)| overflow_area == overflowing.overflow_area && layout.is_compact());
        let parent = overflow_area.map_or(place, |(entity, _)| entity);
        if let Some(contents) = overflowing.contents.filter(|_| at_home.is_some() != (parent == place)) {
            commands.entity(contents).insert(ChildOf(parent));
        }
    }
}

fn show_overflow_buttons(mut widgets: Widgets, buttons: Query<(Entity, &OverflowButton)>, layout: Res<ScreenLayout>) {
    for (entity, button) in buttons {
        let widget = widgets.entity(entity);
        match button {
            OverflowButton::Close => widget.show(layout.open_overflow.is_some()),
            OverflowButton::Menu => widget.show(layout.is_compact()),
            OverflowButton::Drawer => {
                widget.show(layout.is_compact()).primary(layout.open_overflow == Some(OverflowArea::Drawer))
            }
        };
    }
}
