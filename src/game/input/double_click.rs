//! The second half of a double click or a double tap is aimed at what the first half pressed. If something else has
//! taken that place, the second half presses nothing.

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
/// A press can wait behind slow frames, so a frame counts as no longer than this.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// In logical pixels.
const DOUBLE_CLICK_DISTANCE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPress>();
    let systems = (count_time, drop_stray_presses).chain();
    app.add_systems(PreUpdate, systems.after(generate_hovermap).before(pointer_events));
}

/// On a widget that is meant to be pressed again and again, and is replaced by another of its kind after each press.
#[derive(Component)]
pub struct PressedRepeatedly;

/// It is forgotten once the next press could not be its second half.
#[derive(Resource, Default)]
struct LastPress(Option<Press>);

struct Press {
    on: Entity,
    /// What the node read, and where it was, in physical pixels.
    name: Option<Phrase>,
    area: Rect,
    is_repeated: bool,
    position: Vec2,
    age: Duration,
}

fn count_time(mut last: ResMut<LastPress>, time: Res<Time<Real>>, mut redraws: MessageReader<RequestRedraw>) {
    let has_slept = redraws.read().count() == 0;
    last.0.take_if(|press| {
        press.age += if has_slept { time.delta() } else { time.delta().min(LONGEST_FRAME) };
        press.age >= DOUBLE_CLICK_TIME
    });
}

fn drop_stray_presses(
    mut inputs: MessageMutator<PointerInput>,
    (hovered, mut last, window): (Res<HoverMap>, ResMut<LastPress>, Single<&Window>),
    nodes: Query<(&ComputedNode, &UiGlobalTransform, &InheritedVisibility, Option<&Phrase>)>,
    repeated: Query<(), With<PressedRepeatedly>>,
) {
    for input in inputs.read().filter(|input| matches!(input.action, PointerAction::Press(PointerButton::Primary))) {
        let position = input.location.position;
        let mut hits = hovered.get(&input.pointer_id).into_iter().flat_map(|hits| hits.keys());
        let press = hits.find_map(|&on| {
            let (node, place, _, name) = nodes.get(on).ok()?;
            let area = Rect::from_center_size(place.translation, node.size());
            Some(Press {
                on,
                name: name.cloned(),
                area,
                is_repeated: repeated.contains(on),
                position,
                age: Duration::ZERO,
            })
        });
        let is_second_half = |first: &&mut Press| {
            let is_gone = !nodes.get(first.on).is_ok_and(|(node, _, visible, _)| visible.get() && !node.is_empty());
            first.position.distance(position) < DOUBLE_CLICK_DISTANCE
                && (is_gone || first.area.contains(position * window.scale_factor()))
        };
        match last.0.as_mut().filter(is_second_half) {
            Some(first) if !press.as_ref().is_some_and(|press| press.is_on_the_same_as(first)) => {
                input.action = PointerAction::Move { delta: Vec2::ZERO };
            }
            _ => last.0 = press,
        }
    }
}

impl Press {
    fn is_on_the_same_as(&self, first: &Self) -> bool {
        match (&self.name, &first.name) {
            _ if self.is_repeated && first.is_repeated => true,
            // Retry and Reset are one button. A number that changes on a button does not make it another.
            (Some(Phrase::Message(id, _)), Some(Phrase::Message(first_id, _))) if self.on == first.on => id == first_id,
            // An item of a list is made anew when it changes.
            (name, first_name) => self.on == first.on || name.is_some() && name == first_name,
        }
    }
}
