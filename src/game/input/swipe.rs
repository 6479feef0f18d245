//! Scrolling under a finger, and coasting on after it has let go.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::platform::WakeWithin;

/// The share of its speed that a list still has after a second.
const GLIDE: f32 = 0.05;
/// In logical pixels to a second.
const SLOWEST: f32 = 80.0;
/// A finger that has rested for so long throws nothing.
const REST: Duration = Duration::from_millis(120);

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
        (self.travel, self.speed, self.moved_at) = (travel, self.speed.midpoint(speed), now);
    }

    pub fn let_go(&mut self, now: Duration) {
        self.is_coasting = now - self.moved_at < REST && self.speed.abs() > SLOWEST;
    }

    /// Tells whether the area was still moving.
    pub fn stop(&mut self) -> bool {
        std::mem::take(self).is_coasting
    }
}

pub(super) fn coast(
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
        scroll_by(area, &mut position, travel / scale.0);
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

/// Moves an area's contents down by so many of the interface's pixels.
pub fn scroll_by(area: &ComputedNode, position: &mut ScrollPosition, travel: f32) {
    position.y = (position.y.min(scroll_range(area)) - travel).clamp(0.0, scroll_range(area));
}
