//! Telling the page what is on screen and where, when it asks. A canvas cannot be searched as a page can.

use bevy::{prelude::*, ui::InteractionDisabled};

use crate::game::{
    board::{Board, Spot, in_window},
    input::WidgetId,
    platform::page,
    ui::area_in_window,
};

pub(super) fn plugin(app: &mut App) {
    let reading = (read_nodes, read_boards, page::finish_reading);
    app.add_systems(Last, reading.chain().run_if(page::is_asked_to_read));
}

fn add(kind: &str, name: &str, area: Rect) {
    page::add_to_reading(kind, name, &[area.min.x, area.min.y, area.width(), area.height()]);
}

/// A control goes by the name that a screen reader gives it, and also by its action.
fn read_nodes(
    window: Single<&Window>,
    nodes: Query<(Entity, &ComputedNode, &UiGlobalTransform, &InheritedVisibility, Option<&CalculatedClip>)>,
    controls: Query<(&AccessibleLabel, Option<&WidgetId>), (With<Pickable>, Without<InteractionDisabled>)>,
    texts: Query<&Text>,
) {
    for (entity, node, place, _, clip) in nodes.iter().filter(|(_, node, _, shown, _)| shown.get() && !node.is_empty())
    {
        let area = area_in_window(node, place, &window);
        if let Ok((name, action)) = controls.get(entity) {
            let kind = if clip.is_none_or(|it| it.contains_point(place.translation)) { "control" } else { "scrolled" };
            add(kind, &name.0, area);
            if let Some(action) = action {
                add(kind, &action.name, area);
            }
        } else if let Ok(text) = texts.get(entity) {
            add("text", &text.0, area);
        }
    }
}

fn read_boards(window: Single<&Window>, boards: Query<(&Board, &Transform)>) {
    for (Board { castle, .. }, place) in boards {
        let slots = (0..castle.columns()).map(|slot| (format!("slot {}", slot + 1), Spot::Wall(slot)));
        let cells =
            castle.cells().map(|cell| (format!("cell {},{}", cell.row + 1, cell.column + 1), Spot::Field(cell)));
        for (name, spot) in slots.chain(cells) {
            add(
                "control",
                &name,
                Rect::from_center_size(in_window(place, spot.centre(castle), &window), place.scale.xy()),
            );
        }
    }
}
