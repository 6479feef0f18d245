//! The layout of a screen: a stage in the middle, with panels at the edges that never cover it.

use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};

use super::*;
use crate::game::Screen;

pub const SIDE_WIDTH: f32 = 296.0;

/// A part of the screen that one system fills, and fills anew when what it shows has changed.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Header,
    /// Above the stage: a teaching prompt, or a file's error.
    Banner,
    /// Under the stage.
    Timeline,
    Side,
    /// The foot of the side panel, for what the pointer is over.
    Inspector,
    Footer,
    Tools,
    /// The middle, on screens that fill it with nodes.
    Main,
}

#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    commands: Commands<'w, 's>,
    regions: Query<'w, 's, (Entity, &'static Region)>,
}

impl Panels<'_, '_> {
    pub fn fill(&mut self, region: Region, contents: impl FnOnce(&mut Ui)) {
        if let Some((entity, _)) = self.regions.iter().find(|(_, found)| **found == region) {
            self.commands.entity(entity).despawn_children().with_children(contents);
        }
    }
}

/// A run condition: the screen's regions are new, and so still empty.
pub fn screen_is_new(regions: Query<(), Added<Region>>) -> bool {
    !regions.is_empty()
}

/// Hidden while a menu is open, which takes its buttons and keys out of play.
#[derive(Component)]
pub struct ScreenRoot;

pub fn screen_root(screen: Screen) -> impl Bundle {
    (ScreenRoot, DespawnOnExit(screen), TabGroup::new(0), Node { flex_direction: FlexDirection::Column, ..overlay() })
}

/// A bar across the top or the bottom.
pub fn bar() -> impl Bundle {
    let node = Node { min_height: gap(14), padding: UiRect::axes(gap(3), gap(2)), flex_shrink: 0.0, ..wrapping_row(2) };
    (node, BackgroundColor(INK))
}

/// Takes the room that the bars and panels leave.
pub fn remainder() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..default() }
}

/// A panel down one edge.
pub fn panel(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let node = Node { width: px(width), flex_shrink: 0.0, border: px(2).horizontal(), ..default() };
    let outer = (node, BackgroundColor(PANEL), BorderColor::all(INK));
    scrolling(ui, outer, Node { padding: gap(4).all(), ..column(3) }, |inside| _ = inside.with_children(contents));
}

/// Spawns the regions around a stage. `left` may add a panel before it.
pub fn spawn_frame(commands: &mut Commands, screen: Screen, left: impl FnOnce(&mut Ui), stage: impl FnOnce(&mut Ui)) {
    commands.spawn(screen_root(screen)).with_children(|ui| {
        ui.spawn((Region::Header, bar()));
        ui.spawn(remainder()).with_children(|ui| {
            left(ui);
            ui.spawn(Node { flex_direction: FlexDirection::Column, ..remainder() }).with_children(|ui| {
                ui.spawn((Region::Banner, column(0)));
                stage(ui);
                ui.spawn((Region::Timeline, column(0), BackgroundColor(PANEL)));
            });
            panel(ui, SIDE_WIDTH, |ui| {
                ui.spawn((Region::Side, Node { flex_grow: 1.0, ..column(3) }));
                ui.spawn((Region::Inspector, column(0)));
            });
        });
        ui.spawn((Region::Footer, bar()));
    });
}

/// A screen's name, in its header. It gives way before the buttons do.
pub fn headline(ui: &mut Ui, title: String, subtitle: String) {
    let node = Node {
        overflow: Overflow::clip_x(),
        margin: gap(2).left(),
        align_items: AlignItems::Center,
        column_gap: gap(3),
        ..remainder()
    };
    ui.spawn((node, children![label(title, HEADING, TEXT), label(subtitle, SMALL, MUTED)]));
}

/// A strip for [`Region::Banner`].
pub fn banner(picture: Art, tint: Color, words: String, edge: Color) -> impl Bundle {
    let node = Node {
        min_height: gap(16),
        padding: UiRect::axes(gap(4), gap(2)),
        border: px(2).bottom(),
        justify_content: JustifyContent::Center,
        ..row(3)
    };
    (
        node,
        BackgroundColor(RAISED),
        BorderColor::all(edge),
        children![icon(picture, 40.0, tint), text(words, BODY, TEXT)],
    )
}
