//! Overflow areas hold the widgets that do not fit on a compact screen. On a wide screen, those widgets are in their
//! normal places.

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
    app.add_observer(open_or_toggle_overflow).add_observer(close_on_back).add_observer(close_menu_after_press);
    let has_page_changed = state_changed::<Screen>.or_eager(state_changed::<Menu>);
    app.add_systems(Update, close_overflow.run_if(has_page_changed).in_set(GameSystems::React));
    app.describe(|| true, move_overflowing_widgets).describe(|| true, show_overflow_buttons);
}

#[derive(Event, Clone, Copy, Debug)]
pub enum OverflowAction {
    OpenOverflowMenu,
    ToggleDrawer,
}

/// Marks a button that is often pressed several times in a row. Any other button closes the overflow menu.
#[derive(Component)]
pub struct KeepsMenuOpen;

#[derive(Component)]
enum OverflowButton {
    Close,
    Menu,
    Drawer,
}

/// Marks the node of an overflow area. The widgets that move to this area become children of the node.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum OverflowArea {
    /// A menu that opens below the header.
    Menu,
    /// A panel that replaces the side panel or the page.
    Drawer,
    /// A part of the side panel's scrolling contents. It is always open.
    Sheet,
}

/// Marks the normal place of some widgets. `contents` is the only child of this node, except while `contents` is in the
/// overflow area.
#[derive(Component)]
struct OverflowHome {
    area: OverflowArea,
    contents: Option<Entity>,
}

/// A row of widgets that moves to an overflow area on a compact screen.
pub fn overflowing(area: OverflowArea, spacing: u8, contents: impl Bundle) -> impl Bundle {
    let contents_node =
        responsive(move |layout| layout.pick(Node { row_gap: gap(1), ..wrapping_row(spacing) }, wrapping_row(2)));
    let home_node = only_if(|layout| !layout.is_compact(), default());
    (OverflowHome { area, contents: None }, home_node, children![(contents_node, contents)])
}

pub fn overflow_area(area: OverflowArea) -> impl Bundle {
    (area, column(2))
}

pub fn menu_button() -> impl Bundle {
    (small_button(OverflowAction::OpenOverflowMenu, say!("menu")), OverflowButton::Menu)
}

pub fn drawer_button(words: Phrase) -> impl Bundle {
    (small_button(OverflowAction::ToggleDrawer, words), OverflowButton::Drawer)
}

/// The overflow menu. It covers its whole screen, and a press outside the menu closes it. Esc and Back also close the
/// menu, and they close a drawer too.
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

fn open_or_toggle_overflow(action: On<OverflowAction>, mut layout: ResMut<ScreenLayout>) {
    layout.open_overflow = match (*action, layout.open_overflow) {
        (OverflowAction::OpenOverflowMenu, _) => Some(OverflowArea::Menu),
        (OverflowAction::ToggleDrawer, Some(OverflowArea::Drawer)) => None,
        (OverflowAction::ToggleDrawer, _) => Some(OverflowArea::Drawer),
    };
}

fn close_on_back(action: On<BackAction>, layout: ResMut<ScreenLayout>) {
    if *action == BackAction::CloseOverflow {
        close_overflow(layout);
    }
}

fn close_menu_after_press(
    press: On<ButtonPressed>,
    keeps_open: Query<(), With<KeepsMenuOpen>>,
    layout: ResMut<ScreenLayout>,
) {
    if layout.open_overflow == Some(OverflowArea::Menu) && !keeps_open.contains(press.event_target()) {
        close_overflow(layout);
    }
}

fn close_overflow(mut layout: ResMut<ScreenLayout>) {
    layout.set_if_neq(ScreenLayout { open_overflow: None, ..*layout });
}

fn move_overflowing_widgets(
    mut commands: Commands,
    mut homes: Query<(Entity, &mut OverflowHome, Option<&Children>)>,
    (areas, children): (Query<(Entity, &OverflowArea)>, Query<&Children>),
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    layout: Res<ScreenLayout>,
) {
    // The nodes are visited in screen order, so they keep that order in an overflow area.
    for node in roots.iter().flat_map(|root| children.iter_descendants_depth_first(root)) {
        let Ok((home_node, mut home, home_children)) = homes.get_mut(node) else { continue };
        home.contents = home.contents.or(home_children.map(|children| children[0]));
        let area = areas.iter().find(|&(_, &area)| area == home.area && layout.is_compact());
        let parent = area.map_or(home_node, |(entity, _)| entity);
        if let Some(contents) = home.contents.filter(|_| home_children.is_some() != (parent == home_node)) {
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
