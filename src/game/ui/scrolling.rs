//! Areas that scroll, by wheel, by bar or by a drag that starts anywhere on them. A finger's is in `input`.

use bevy::{
    picking::events::PointerState,
    prelude::*,
    ui::Pressed,
    ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb},
};

use super::{
    layout::overlay,
    palette::{MUTED, gap},
};
use crate::game::{
    flow::GameSystems,
    input::{scroll_by, scroll_range},
};

/// In logical pixels. A press that travels no farther is still a click.
const SLOP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (hide_idle_scrollbars, reveal).in_set(GameSystems::Draw));
}

/// Has its node scrolled into view, once that is laid out.
#[derive(Component, PartialEq)]
pub struct Reveal;

fn reveal(mut commands: Commands, nodes: Query<(Entity, Ref<Reveal>)>) {
    for (entity, _) in nodes.iter().filter(|(_, reveal)| !reveal.is_added()) {
        commands.trigger(ScrollIntoView { entity });
        commands.entity(entity).try_remove::<Reveal>();
    }
}

/// The children of a node that scrolls what does not fit its height. `inside` lays out `contents`.
pub fn scrolling(inside: Node, contents: impl Bundle) -> impl Bundle {
    Children::spawn(SpawnWith(move |parent: &mut ChildSpawner| {
        let window = Node { overflow: Overflow::scroll_y(), flex_direction: FlexDirection::Column, ..overlay() };
        let inside = (Node { flex_shrink: 0.0, flex_grow: 1.0, ..inside }, contents);
        let area = parent.spawn((ScrollArea, Pickable::default(), window, children![inside])).observe(drag).id();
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

fn drag(
    drag: On<PointerDrag>,
    mut commands: Commands,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition)>,
    scale: Res<UiScale>,
    mut pointers: ResMut<PointerState>,
) -> Result {
    let (area, mut position) = areas.get_mut(drag.entity)?;
    let presses = &mut pointers.get_mut(drag.pointer.id, drag.button).pressing;
    if scroll_range(area) < 1.0 || !presses.is_empty() && drag.distance.y.abs() <= SLOP {
        return Ok(());
    }
    // From here on it is a swipe. With its press forgotten, letting go clicks nothing.
    let travelled = if presses.is_empty() { drag.delta.y } else { drag.distance.y };
    presses.clear();
    commands.entity(drag.original_event_target()).try_remove::<Pressed>();
    scroll_by(area, &mut position, travelled / scale.0);
    Ok(())
}

fn hide_idle_scrollbars(bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in bars {
        let overflows = areas.get(bar.target).is_ok_and(|area| scroll_range(area) > 1.0);
        visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden });
    }
}
