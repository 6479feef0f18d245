//! When to draw. The event loop sleeps unless something moved, so a still screen costs nothing.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use super::{
    GameSystems, Menu, Screen,
    board::Playhead,
    input::KeyQueue,
    jobs::Busy,
    saves::{RETRY_INTERVAL, is_failing},
};

/// Layout, text and picking each see a change a frame after the one before them.
const SETTLING_FRAMES: u32 = 3;
/// How often to look at background work and timers.
const WHILE_WAITING: Duration = Duration::from_millis(50);
const WHILE_IDLE: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    // The first frame after a sleep must not swallow the start of an animation.
    app.insert_resource(Time::<Virtual>::from_max_delta(Duration::from_millis(80)));
    app.init_resource::<WinitSettings>();
    app.add_systems(Update, expire.in_set(GameSystems::React));
    app.add_systems(Last, (keep_drawing, is_failing.pipe(choose_sleep)));
}

/// Despawns its entity after a while.
#[derive(Component)]
pub struct Lifetime(Timer);

impl Lifetime {
    pub fn seconds(seconds: f32) -> Self {
        Self(Timer::from_seconds(seconds, TimerMode::Once))
    }
}

fn expire(mut commands: Commands, mut mortals: Query<(Entity, &mut Lifetime)>, time: Res<Time>) {
    for (entity, mut lifetime) in &mut mortals {
        if lifetime.0.tick(time.delta()).is_finished() {
            commands.entity(entity).try_despawn();
        }
    }
}

/// Systems that animate need not ask for frames: changing what is drawn is enough. In return,
/// systems must not write what has not changed.
fn keep_drawing(
    moved: Query<
        (),
        Or<(Changed<Transform>, Changed<Node>, Changed<UiTransform>, Changed<BackgroundColor>, Changed<Playhead>)>,
    >,
    mut input: MessageReader<WindowEvent>,
    keys: Res<KeyQueue>,
    (screen, menu): (Res<NextState<Screen>>, Res<NextState<Menu>>),
    (busy, mut was_busy): (Res<Busy>, Local<bool>),
    mut still_frames: Local<u32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // A reloaded file or a finished job can need further frames before anything on screen changes.
    let is_changing_page = !matches!((&*screen, &*menu), (NextState::Unchanged, NextState::Unchanged));
    let job_ended = std::mem::replace(&mut *was_busy, busy.is_busy()) && !busy.is_busy();
    let is_lively = input.read().count() > 0 || !moved.is_empty() || !keys.is_empty() || is_changing_page || job_ended;
    *still_frames = if is_lively { 0 } else { still_frames.saturating_add(1) };
    if *still_frames < SETTLING_FRAMES {
        redraw.write(RequestRedraw);
    }
}

fn choose_sleep(
    In(is_save_failing): In<bool>,
    busy: Res<Busy>,
    timers: Query<(), With<Lifetime>>,
    mut settings: ResMut<WinitSettings>,
) {
    let mode = match (busy.is_busy(), timers.is_empty()) {
        // In a browser, background work advances only during frames.
        (true, _) if cfg!(target_family = "wasm") => UpdateMode::Continuous,
        (false, true) if is_save_failing => UpdateMode::reactive_low_power(RETRY_INTERVAL),
        (false, true) => UpdateMode::reactive_low_power(WHILE_IDLE),
        _ => UpdateMode::reactive_low_power(WHILE_WAITING),
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
