//! One finger works as the mouse does.

use std::collections::VecDeque;

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput, touch::TouchPhase},
    picking::{PickingSystems, input::PointerInputSettings},
    prelude::*,
    window::WindowEvent,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, ..default() });
    app.init_resource::<FingerInUse>().add_systems(First, (note_device, act_as_mouse).before(PickingSystems::Input));
}

/// A finger cannot point at something without pressing it.
#[derive(Resource, Default)]
pub struct FingerInUse(pub bool);

fn note_device(
    mut touches: MessageReader<TouchInput>,
    mut moves: MessageReader<CursorMoved>,
    mut finger: ResMut<FingerInUse>,
) {
    let (is_touched, has_mouse_moved) = (touches.read().count() > 0, moves.read().count() > 0);
    finger.0 = is_touched || finger.0 && !has_mouse_moved;
}

/// A tap is spread over three frames, so that it presses where it began: arrive, press, release.
fn act_as_mouse(
    mut touches: MessageReader<TouchInput>,
    mut finger: Local<Option<u64>>,
    mut queue: Local<VecDeque<WindowEvent>>,
    mut events: MessageWriter<WindowEvent>,
) {
    for &TouchInput { phase, position, window, id, .. } in touches.read() {
        if phase == TouchPhase::Started {
            finger.get_or_insert(id);
        }
        if *finger != Some(id) {
            continue;
        }
        // Of several moves in a row only the last matters, so the pointer never falls behind.
        queue.pop_back_if(|last| matches!(last, WindowEvent::CursorMoved(_)));
        queue.push_back(CursorMoved { window, position, delta: None }.into());
        let state = match phase {
            TouchPhase::Moved => continue,
            TouchPhase::Started => ButtonState::Pressed,
            TouchPhase::Ended | TouchPhase::Canceled => ButtonState::Released,
        };
        *finger = state.is_pressed().then_some(id);
        queue.push_back(MouseButtonInput { button: MouseButton::Left, state, window }.into());
    }
    events.write_batch(queue.pop_front());
}
