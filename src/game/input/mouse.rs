//! What counts as a click.

use bevy::{
    picking::{
        events::pointer_events,
        hover::{HoverMap, PreviousHoverMap, generate_hovermap},
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (drop_other_buttons, keep_quick_clicks).chain().after(generate_hovermap).before(pointer_events),
    );
}

/// On a node that has a use for the other buttons too.
#[derive(Component)]
pub struct TakesAnyButton;

/// Only the primary button presses things. Bevy's widgets answer to any.
fn drop_other_buttons(
    mut inputs: MessageMutator<PointerInput>,
    hovered: Res<HoverMap>,
    takers: Query<(), With<TakesAnyButton>>,
) {
    for input in inputs.read() {
        let is_wanted =
            || hovered.get(&input.pointer_id).is_some_and(|hits| hits.keys().any(|&hit| takers.contains(hit)));
        if matches!(input.action, PointerAction::Press(button) if button != PointerButton::Primary) && !is_wanted() {
            input.action = PointerAction::Move { delta: Vec2::ZERO };
        }
    }
}

/// Picking clicks only what was hovered a frame earlier. On a slow frame the pointer can arrive, press and release.
fn keep_quick_clicks(
    mut inputs: MessageReader<PointerInput>,
    hovered: Res<HoverMap>,
    mut earlier: ResMut<PreviousHoverMap>,
) {
    for input in inputs.read().filter(|input| matches!(input.action, PointerAction::Release(_))) {
        if let Some(hits) = hovered.get(&input.pointer_id) {
            earlier.entry(input.pointer_id).or_default().extend(hits.clone());
        }
    }
}
