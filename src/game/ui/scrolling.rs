//! Areas that scroll, and their scrollbars. `input/drag_scrolling.rs` scrolls them by dragging.

use bevy::{
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb},
};

use super::{
    layout::full_size,
    palette::{MUTED, gap},
};
use crate::game::{flow::GameSystems, input::scroll_range};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (hide_unneeded_scrollbars, scroll_into_view).in_set(GameSystems::Draw));
}

/// Scrolls its node into view, after the node has been laid out.
#[derive(Component, PartialEq)]
pub struct Reveal;

fn scroll_into_view(mut commands: Commands, nodes: Query<(Entity, Ref<Reveal>)>) {
    for (entity, _) in nodes.iter().filter(|(_, reveal)| !reveal.is_added()) {
        commands.trigger(ScrollIntoView { entity });
        commands.entity(entity).try_remove::<Reveal>();
    }
}

/// Makes the children of a node: an area that scrolls vertically, and its scrollbar. `inside` is the node that lays out
/// `contents`.
pub fn scrolling(inside: Node, contents: impl Bundle) -> impl Bundle {
    Children::spawn(SpawnWith(move |parent: &mut ChildSpawner| {
        let viewport = Node { overflow: Overflow::scroll_y(), flex_direction: FlexDirection::Column, ..full_size() };
        let inside = (Node { flex_shrink: 0.0, flex_grow: 1.0, ..inside }, contents);
        let area = parent.spawn((ScrollArea, Pickable::default(), viewport, children![inside])).id();
        let track = Node { top: gap(1), bottom: gap(1), right: px(1), width: gap(2), ..default() };
        let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
        parent.spawn((
            Scrollbar::new(area, ControlOrientation::Vertical, 32.0),
            Node { position_type: PositionType::Absolute, ..track },
            (Pickable::default(), Visibility::Hidden),
            children![(thumb, BackgroundColor(MUTED.with_alpha(0.5)), Pickable::default())],
        ));
    }))
}

fn hide_unneeded_scrollbars(bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in bars {
        let overflows = areas.get(bar.target).is_ok_and(|area| scroll_range(area) > 1.0);
        visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden });
    }
}
