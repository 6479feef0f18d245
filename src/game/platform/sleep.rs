//! Decides when to draw. The event loop sleeps unless something changed, so an idle screen costs nothing.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::game::flow::is_state_changing;

/// How many frames run after a change. The change reaches layout, text and picking in turn, each one frame later.
const SETTLING_FRAMES: u32 = 3;
const MAX_SLEEP: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Waker(proxy)).init_resource::<WinitSettings>().add_message::<WakeWithin>();
    // The first frame after a sleep must not skip the start of an animation.
    app.insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(80)));
    // With this resource, Bevy's clock is read at the end of the previous frame. A sleep would then be counted one frame
    // late, and a toast that appears after a long sleep would expire at once.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.add_systems(Last, is_state_changing.pipe(choose_sleep));
}

/// Limits the sleep after this frame. A system that waits for something writes this message in every frame. The
/// duration must not count down, because Bevy draws again at once whenever the length of the sleep changes.
#[derive(Message, Clone, Copy)]
pub struct WakeWithin(pub Duration);

impl WakeWithin {
    pub const NOW: Self = Self(Duration::ZERO);
    /// Often enough for a progress bar.
    pub const SOON: Self = Self(Duration::from_millis(50));
}

/// Wakes the event loop from outside a frame, for example from another thread.
#[derive(Resource, Clone)]
pub struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // This fails only once the game has ended.
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

/// A system that animates does not need to request frames, because a change to a transform, a node or a background
/// colour keeps the game awake. For the same reason, a system must not write a value that has not changed.
fn choose_sleep(
    In(is_state_changing): In<bool>,
    changed: Query<(), Or<(Changed<Transform>, Changed<Node>, Changed<UiTransform>, Changed<BackgroundColor>)>>,
    (mut input, mut requests): (MessageReader<WindowEvent>, MessageReader<WakeWithin>),
    mut idle_frames: Local<u32>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut settings: ResMut<WinitSettings>,
) {
    let sleep = requests.read().map(|request| request.0).min().unwrap_or(MAX_SLEEP);
    let is_active = input.read().count() > 0 || !changed.is_empty() || is_state_changing || sleep.is_zero();
    *idle_frames = if is_active { 0 } else { idle_frames.saturating_add(1) };
    if *idle_frames < SETTLING_FRAMES {
        redraw.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(sleep.max(WakeWithin::SOON.0));
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
