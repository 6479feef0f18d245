//! Only the primary button presses things. Bevy's widgets answer to any.

use bevy::{
    picking::{
        events::pointer_events,
        hover::{HoverMap, generate_hovermap},
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, drop_other_buttons.after(generate_hovermap).before(pointer_events));
}

/// On a node that has a use for the other buttons too.
#[derive(Component)]
pub struct TakesAnyButton;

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
