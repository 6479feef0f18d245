//! Which modifiers are held, as the system means them: Caps Lock may be a Ctrl, and Shift may be sticky.

use bevy::{
    input::{InputSystems, keyboard::Key},
    prelude::*,
    winit::RawWinitWindowEvent,
};
use winit::{event::WindowEvent, keyboard::ModifiersState};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ModifiersAtPress>().add_message::<RawWinitWindowEvent>();
    app.add_systems(PreUpdate, follow_winit.in_set(ModifierReading).after(InputSystems));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ModifierReading;

/// One for each key that goes down, in the same order. A quick Ctrl+Z can begin and end within one frame.
#[derive(Message, Clone, Copy, Default)]
pub struct ModifiersAtPress(pub ModifiersState);

/// Bevy passes on only which keys are down.
fn follow_winit(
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
                // Text fields and steppers look here.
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
