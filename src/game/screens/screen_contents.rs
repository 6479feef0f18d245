//! When the web page asks, this module reports what is on screen and where. A script can search the elements of a page,
//! but not the contents of a canvas.

use bevy::{prelude::*, ui::InteractionDisabled};

use crate::game::{
    board::{Board, Spot, in_window},
    input::WidgetId,
    platform::page,
    ui::area_in_window,
};

pub(super) fn plugin(app: &mut App) {
    let reporting = (report_nodes, report_boards, page::finish_reading);
    app.add_systems(Last, reporting.chain().run_if(page::is_asked_to_read));
}

fn report(kind: &str, name: &str, area: Rect) {
    page::add_to_reading(kind, name, &[area.min.x, area.min.y, area.width(), area.height()]);
}

/// A control is reported under its name for screen readers, and also under the name of its action.
fn report_nodes(
    window: Single<&Window>,
    nodes: Query<(Entity, &ComputedNode, &UiGlobalTransform, &InheritedVisibility, Option<&CalculatedClip>)>,
    controls: Query<(&AccessibleLabel, Option<&WidgetId>), (With<Pickable>, Without<InteractionDisabled>)>,
    texts: Query<&Text>,
) {
    for (entity, node, transform, _, clip) in
        nodes.iter().filter(|(_, node, _, shown, _)| shown.get() && !node.is_empty())
    {
        let area = area_in_window(node, transform, &window);
        if let Ok((name, action)) = controls.get(entity) {
            let kind =
                if clip.is_none_or(|clip| clip.contains_point(transform.translation)) { "control" } else { "scrolled" };
            report(kind, &name.0, area);
            if let Some(action) = action {
                report(kind, &action.name, area);
            }
        } else if let Ok(text) = texts.get(entity) {
            report("text", &text.0, area);
        }
    }
}

fn report_boards(window: Single<&Window>, boards: Query<(&Board, &Transform)>) {
    for (Board { castle, .. }, transform) in boards {
        let slots = (0..castle.columns()).map(|slot| (format!("slot {}", slot + 1), Spot::Wall(slot)));
        let cells =
            castle.cells().map(|cell| (format!("cell {},{}", cell.row + 1, cell.column + 1), Spot::Field(cell)));
        for (name, spot) in slots.chain(cells) {
            report(
                "control",
                &name,
                Rect::from_center_size(in_window(transform, spot.centre(castle), &window), transform.scale.xy()),
            );
        }
    }
}
