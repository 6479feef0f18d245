//! Ignores the second press of a double click or a double tap if it would hit a different widget. The player aimed that
//! press at the first widget, but the first press may have replaced that widget.

use std::time::Duration;

use bevy::{
    picking::{
        events::pointer_events,
        hover::{HoverMap, generate_hovermap},
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    window::RequestRedraw,
};

use crate::words::Phrase;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// Slow frames can delay a press, so one frame adds at most this much to the time since the first press.
const MAX_FRAME_TIME: Duration = Duration::from_millis(100);
/// In logical pixels.
const DOUBLE_CLICK_DISTANCE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPress>();
    let systems = (expire_last_press, ignore_accidental_presses).chain();
    app.add_systems(PreUpdate, systems.after(generate_hovermap).before(pointer_events));
}

/// Marks a widget that is meant to be pressed many times in a row, and is replaced by a similar widget after each
/// press.
#[derive(Component)]
pub struct PressedRepeatedly;

/// The last press. It is cleared when it is too old to be the start of a double click.
#[derive(Resource, Default)]
struct LastPress(Option<Press>);

struct Press {
    entity: Entity,
    /// The node's text at the time of the press.
    name: Option<Phrase>,
    /// Where the node was, in physical pixels.
    area: Rect,
    is_repeated: bool,
    position: Vec2,
    age: Duration,
}

fn expire_last_press(mut last: ResMut<LastPress>, time: Res<Time<Real>>, mut redraws: MessageReader<RequestRedraw>) {
    let has_slept = redraws.read().count() == 0;
    last.0.take_if(|press| {
        press.age += if has_slept { time.delta() } else { time.delta().min(MAX_FRAME_TIME) };
        press.age >= DOUBLE_CLICK_TIME
    });
}

fn ignore_accidental_presses(
    mut inputs: MessageMutator<PointerInput>,
    (hovered, mut last, window): (Res<HoverMap>, ResMut<LastPress>, Single<&Window>),
    nodes: Query<(&ComputedNode, &UiGlobalTransform, &InheritedVisibility, Option<&Phrase>)>,
    repeated: Query<(), With<PressedRepeatedly>>,
) {
    for input in inputs.read().filter(|input| matches!(input.action, PointerAction::Press(PointerButton::Primary))) {
        let position = input.location.position;
        let mut hits = hovered.get(&input.pointer_id).into_iter().flat_map(|hits| hits.keys());
        let press = hits.find_map(|&entity| {
            let (node, transform, _, name) = nodes.get(entity).ok()?;
            let area = Rect::from_center_size(transform.translation, node.size());
            Some(Press {
                entity,
                name: name.cloned(),
                area,
                is_repeated: repeated.contains(entity),
                position,
                age: Duration::ZERO,
            })
        });
        let is_double_click = |first: &&mut Press| {
            let is_gone = !nodes.get(first.entity).is_ok_and(|(node, _, visible, _)| visible.get() && !node.is_empty());
            first.position.distance(position) < DOUBLE_CLICK_DISTANCE
                && (is_gone || first.area.contains(position * window.scale_factor()))
        };
        match last.0.as_mut().filter(is_double_click) {
            Some(first) if !press.as_ref().is_some_and(|press| press.has_same_target_as(first)) => {
                input.action = PointerAction::Move { delta: Vec2::ZERO };
            }
            _ => last.0 = press,
        }
    }
}

impl Press {
    fn has_same_target_as(&self, first: &Self) -> bool {
        match (&self.name, &first.name) {
            _ if self.is_repeated && first.is_repeated => true,
            // Retry and Reset share one entity, but count as different buttons. If only a number in the text changes,
            // the button counts as the same.
            (Some(Phrase::Message(id, _)), Some(Phrase::Message(first_id, _))) if self.entity == first.entity => {
                id == first_id
            }
            // A list item is spawned again when it changes, so an equal name also counts as the same widget.
            (name, first_name) => self.entity == first.entity || name.is_some() && name == first_name,
        }
    }
}
