//! Scrolling an area by dragging it, with a finger or with the mouse. After a finger lets go, the area glides on.

use std::time::Duration;

use bevy::{picking::events::PointerState, prelude::*, ui::Pressed, ui_widgets::ScrollArea};

use super::DRAG_THRESHOLD;
use crate::game::{flow::GameSystems, platform::WakeWithin};

/// The share of its speed that a list still has after a second.
const GLIDE: f32 = 0.05;
/// In logical pixels to a second.
const SLOWEST: f32 = 80.0;
/// A finger that has rested for so long throws nothing.
const REST: Duration = Duration::from_millis(120);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Swipe>().add_observer(follow_pointer);
    app.add_systems(Update, scroll.in_set(GameSystems::Receive));
}

/// The drag that is scrolling an area.
#[derive(Resource, Default)]
pub(super) struct Swipe {
    area: Option<Entity>,
    /// How far the finger has moved since the area last did.
    travel: f32,
    speed: f32,
    moved_at: Duration,
    is_coasting: bool,
}

impl Swipe {
    pub fn begin(&mut self, area: Entity, now: Duration) {
        *self = Self { area: Some(area), moved_at: now, ..default() };
    }

    pub fn follow(&mut self, travel: f32, now: Duration) {
        let speed = travel / (now - self.moved_at).as_secs_f32().max(0.001);
        (self.travel, self.speed, self.moved_at) = (self.travel + travel, self.speed.midpoint(speed), now);
    }

    pub fn let_go(&mut self, now: Duration) {
        self.is_coasting = now - self.moved_at < REST && self.speed.abs() > SLOWEST;
    }

    /// Tells whether the area was still moving.
    pub fn stop(&mut self) -> bool {
        std::mem::take(self).is_coasting
    }
}

/// A mouse has already pressed something by the time that it drags. A finger presses nothing: see `finger.rs`.
fn follow_pointer(
    drag: On<PointerDrag>,
    mut commands: Commands,
    areas: Query<&ComputedNode, With<ScrollArea>>,
    (mut pointers, mut swipe, time): (ResMut<PointerState>, ResMut<Swipe>, Res<Time<Real>>),
) {
    if !areas.get(drag.entity).is_ok_and(|area| scroll_range(area) >= 1.0) {
        return;
    }
    let presses = &mut pointers.get_mut(drag.pointer.id, drag.button).pressing;
    if presses.is_empty() {
        swipe.area = Some(drag.entity);
        swipe.follow(drag.delta.y, time.elapsed());
    } else if drag.distance.y.abs() > DRAG_THRESHOLD {
        // Once the press is forgotten, letting go clicks nothing.
        presses.clear();
        commands.entity(drag.original_event_target()).try_remove::<Pressed>();
        swipe.begin(drag.entity, time.elapsed());
        swipe.follow(drag.distance.y, time.elapsed());
    }
}

fn scroll(
    mut swipe: ResMut<Swipe>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition)>,
    (time, scale): (Res<Time>, Res<UiScale>),
    mut wake: MessageWriter<WakeWithin>,
) {
    let Some((area, mut position)) = swipe.area.and_then(|area| areas.get_mut(area).ok()) else {
        swipe.stop();
        return;
    };
    let glide = if swipe.is_coasting { swipe.speed * time.delta_secs() } else { 0.0 };
    let travel = std::mem::take(&mut swipe.travel) + glide;
    if travel != 0.0 {
        position.y = (position.y.min(scroll_range(area)) - travel / scale.0).clamp(0.0, scroll_range(area));
    }
    if swipe.is_coasting {
        swipe.speed *= GLIDE.powf(time.delta_secs());
        swipe.is_coasting = swipe.speed.abs() > SLOWEST && 0.0 < position.y && position.y < scroll_range(area);
        wake.write(WakeWithin::NOW);
    }
}

/// How far an area can scroll, in the interface's pixels.
pub fn scroll_range(area: &ComputedNode) -> f32 {
    ((area.content_size().y - area.size().y) * area.inverse_scale_factor).max(0.0)
}
