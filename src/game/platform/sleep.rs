//! When to draw. The event loop sleeps unless something moved, so a still screen costs nothing.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::game::flow::is_state_changing;

/// Layout, text and picking each see a change a frame after the one before them.
const SETTLING_FRAMES: u32 = 3;
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Waker(proxy)).init_resource::<WinitSettings>().add_message::<WakeWithin>();
    // The first frame after a sleep must not swallow the start of an animation.
    app.insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(80)));
    app.add_systems(Last, is_state_changing.pipe(choose_sleep));
}

/// Shortens the sleep after this frame. Whatever waits for something writes one in every frame.
/// It must not count down, since Bevy draws again at once whenever the length of the sleep changes.
#[derive(Message, Clone, Copy)]
pub struct WakeWithin(pub Duration);

impl WakeWithin {
    pub const NOW: Self = Self(Duration::ZERO);
    /// Often enough for a progress bar.
    pub const SOON: Self = Self(Duration::from_millis(50));
}

/// Ends a sleep from outside the frame.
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

/// Systems that animate need not ask for frames: changing what is drawn is enough. In return,
/// systems must not write what has not changed.
fn choose_sleep(
    In(is_state_changing): In<bool>,
    moved: Query<(), Or<(Changed<Transform>, Changed<Node>, Changed<UiTransform>, Changed<BackgroundColor>)>>,
    (mut input, mut wishes): (MessageReader<WindowEvent>, MessageReader<WakeWithin>),
    mut still_frames: Local<u32>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut settings: ResMut<WinitSettings>,
) {
    let sleep = wishes.read().map(|wish| wish.0).min().unwrap_or(LONGEST_SLEEP);
    let is_lively = input.read().count() > 0 || !moved.is_empty() || is_state_changing || sleep.is_zero();
    *still_frames = if is_lively { 0 } else { still_frames.saturating_add(1) };
    if *still_frames < SETTLING_FRAMES {
        redraw.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(sleep.max(WakeWithin::SOON.0));
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
