//! Scrolls an area when it is dragged with a finger or the mouse. After a finger lifts, the area keeps moving and slows
//! down.

use std::time::Duration;

use bevy::{picking::events::PointerState, prelude::*, ui_widgets::ScrollArea};

use super::{DRAG_THRESHOLD, cancel_click};
use crate::game::{flow::GameSystems, platform::WakeWithin};

/// The fraction of its speed that an area still has after one second.
const SPEED_AFTER_ONE_SECOND: f32 = 0.05;
/// Below this speed, an area stops. In logical pixels per second.
const MIN_SPEED: f32 = 80.0;
/// If a finger rests this long before it lifts, the area does not keep moving.
const MAX_REST_TIME: Duration = Duration::from_millis(120);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Swipe>().add_observer(start_or_continue_swipe);
    app.add_systems(Update, scroll_swiped_area.in_set(GameSystems::Receive));
}

/// The drag that is scrolling an area.
#[derive(Resource, Default)]
pub(super) struct Swipe {
    area: Option<Entity>,
    /// How far the pointer has moved since the area was last scrolled.
    distance: f32,
    speed: f32,
    moved_at: Duration,
    has_momentum: bool,
}

impl Swipe {
    pub fn begin(&mut self, area: Entity, now: Duration) {
        *self = Self { area: Some(area), moved_at: now, ..default() };
    }

    pub fn move_by(&mut self, distance: f32, now: Duration) {
        let speed = distance / (now - self.moved_at).as_secs_f32().max(0.001);
        (self.distance, self.speed, self.moved_at) = (self.distance + distance, self.speed.midpoint(speed), now);
    }

    pub fn release(&mut self, now: Duration) {
        self.has_momentum = now - self.moved_at < MAX_REST_TIME && self.speed.abs() > MIN_SPEED;
    }

    /// Stops the area, and returns whether it was still moving by itself.
    pub fn stop(&mut self) -> bool {
        std::mem::take(self).has_momentum
    }
}

/// When the mouse starts to drag, it has already pressed a widget, so this system cancels that press. A finger that
/// swipes presses nothing: see `finger.rs`.
fn start_or_continue_swipe(
    drag: On<PointerDrag>,
    mut commands: Commands,
    areas: Query<&ComputedNode, With<ScrollArea>>,
    (mut pointers, mut swipe, time): (ResMut<PointerState>, ResMut<Swipe>, Res<Time<Real>>),
) {
    if !areas.get(drag.entity).is_ok_and(|area| scroll_range(area) >= 1.0) {
        return;
    }
    if pointers.get_mut(drag.pointer.id, drag.button).pressing.is_empty() {
        swipe.area = Some(drag.entity);
        swipe.move_by(drag.delta.y, time.elapsed());
    } else if drag.distance.y.abs() > DRAG_THRESHOLD {
        cancel_click(&mut commands, &mut pointers, drag.pointer.id, drag.original_event_target());
        swipe.begin(drag.entity, time.elapsed());
        swipe.move_by(drag.distance.y, time.elapsed());
    }
}

fn scroll_swiped_area(
    mut swipe: ResMut<Swipe>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition)>,
    (time, scale): (Res<Time>, Res<UiScale>),
    mut wake: MessageWriter<WakeWithin>,
) {
    let Some((area, mut position)) = swipe.area.and_then(|area| areas.get_mut(area).ok()) else {
        swipe.stop();
        return;
    };
    let momentum_distance = if swipe.has_momentum { swipe.speed * time.delta_secs() } else { 0.0 };
    let distance = std::mem::take(&mut swipe.distance) + momentum_distance;
    if distance != 0.0 {
        position.y = (position.y.min(scroll_range(area)) - distance / scale.0).clamp(0.0, scroll_range(area));
    }
    if swipe.has_momentum {
        swipe.speed *= SPEED_AFTER_ONE_SECOND.powf(time.delta_secs());
        swipe.has_momentum = swipe.speed.abs() > MIN_SPEED && 0.0 < position.y && position.y < scroll_range(area);
        wake.write(WakeWithin::NOW);
    }
}

/// How far an area can scroll, in UI pixels.
pub fn scroll_range(area: &ComputedNode) -> f32 {
    ((area.content_size().y - area.size().y) * area.inverse_scale_factor).max(0.0)
}
