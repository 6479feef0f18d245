//! What counts as a click.

use bevy::{
    picking::{
        events::{PointerState, pointer_events},
        hover::{HoverMap, PreviousHoverMap, generate_hovermap},
        pointer::{PointerAction, PointerId, PointerInput},
    },
    prelude::*,
    ui::Pressed,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (ignore_other_buttons, keep_quick_clicks).chain().after(generate_hovermap).before(pointer_events),
    );
}

/// Marks a node that also uses the other mouse buttons.
#[derive(Component)]
pub struct TakesAnyButton;

/// A press on this widget has become a drag. Releasing it will not click the widget.
pub fn cancel_click(commands: &mut Commands, pointers: &mut PointerState, pointer: PointerId, widget: Entity) {
    pointers.get_mut(pointer, PointerButton::Primary).pressing.clear();
    commands.entity(widget).try_remove::<Pressed>();
}

/// Only the primary button presses widgets. Bevy's widgets would react to any button.
fn ignore_other_buttons(
    mut inputs: MessageMutator<PointerInput>,
    hovered: Res<HoverMap>,
    any_button_nodes: Query<(), With<TakesAnyButton>>,
) {
    for input in inputs.read() {
        let is_wanted = || {
            hovered.get(&input.pointer_id).is_some_and(|hits| hits.keys().any(|&hit| any_button_nodes.contains(hit)))
        };
        if matches!(input.action, PointerAction::Press(button) if button != PointerButton::Primary) && !is_wanted() {
            input.action = PointerAction::Move { delta: Vec2::ZERO };
        }
    }
}

/// Bevy's picking clicks only a node that was hovered in the previous frame. But in one slow frame, the pointer can
/// reach a node, press and release.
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
