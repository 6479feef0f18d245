//! Which modifiers are held, according to the system. This can differ from which keys are down: Caps Lock may be mapped
//! to Ctrl, and Shift may be sticky.

use bevy::{
    input::{InputSystems, keyboard::Key},
    prelude::*,
    winit::RawWinitWindowEvent,
};
use winit::{event::WindowEvent, keyboard::ModifiersState};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ModifiersAtPress>().add_message::<RawWinitWindowEvent>();
    app.add_systems(PreUpdate, read_modifiers.in_set(ModifierSystems).after(InputSystems));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ModifierSystems;

/// The modifiers that were held at a key press. There is one message for each press, in the same order as the presses.
/// The state at the end of the frame is not enough, because a quick Ctrl+Z can begin and end within one frame.
#[derive(Message, Clone, Copy, Default)]
pub struct ModifiersAtPress(pub ModifiersState);

/// Reads winit's events directly, because Bevy reports only which keys are down.
fn read_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<ModifiersState>,
    mut presses: MessageWriter<ModifiersAtPress>,
    mut keys: ResMut<ButtonInput<Key>>,
) {
    for raw in events.read() {
        match &raw.event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                presses.write(ModifiersAtPress(*held));
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                *held = modifiers.state();
                // Text fields and steppers read the modifiers from `ButtonInput<Key>`.
                let states = [
                    (Key::Control, held.control_key()),
                    (Key::Shift, held.shift_key()),
                    (Key::Alt, held.alt_key()),
                    (Key::Super, held.super_key()),
                ];
                for (key, is_held) in states {
                    if is_held { keys.press(key) } else { keys.release(key) }
                }
            }
            _ => {}
        }
    }
}
