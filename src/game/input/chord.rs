//! A key press as the game means it, whatever the keyboard's layout.

use std::fmt;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// A step on screen, with y upwards.
    pub fn step(self) -> IVec2 {
        match self {
            Self::Left => IVec2::NEG_X,
            Self::Right => IVec2::X,
            Self::Up => IVec2::Y,
            Self::Down => IVec2::NEG_Y,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    /// A lower-case letter, a digit or a sign.
    Char(char),
    /// A letter with Ctrl, or with Cmd on macOS.
    Command(char),
    Arrow(Direction),
    ShiftArrow(Direction),
    Enter,
    Space,
    Escape,
    Tab,
    BackTab,
    Delete,
}

impl Chord {
    /// Whether holding the key should do it again and again.
    pub(super) fn repeats(self) -> bool {
        matches!(
            self,
            Self::Arrow(_) | Self::ShiftArrow(_) | Self::Tab | Self::Command('z' | 'y') | Self::Char('+' | '-')
        )
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arrow = |direction: &Direction| ["←", "→", "↑", "↓"][*direction as usize];
        match self {
            Self::Char(key) => write!(f, "{}", key.to_ascii_uppercase()),
            Self::Command(key) => {
                write!(f, "{}+{}", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" }, key.to_ascii_uppercase())
            }
            Self::Arrow(direction) => f.write_str(arrow(direction)),
            Self::ShiftArrow(direction) => write!(f, "Shift+{}", arrow(direction)),
            Self::Escape => f.write_str("Esc"),
            Self::BackTab => f.write_str("Shift+Tab"),
            Self::Enter | Self::Space | Self::Tab | Self::Delete => write!(f, "{self:?}"),
        }
    }
}

/// Followed event by event, since a quick Ctrl+Z can begin and end within one frame.
#[derive(Default)]
pub(super) struct Modifiers {
    command: bool,
    shift: bool,
}

/// A browser build cannot know whether it runs on a Mac, so it takes both.
const COMMAND_KEYS: &[KeyCode] = cfg_select! {
    target_os = "macos" => &[KeyCode::SuperLeft, KeyCode::SuperRight],
    target_family = "wasm" => &[KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight],
    _ => &[KeyCode::ControlLeft, KeyCode::ControlRight],
};
const SHIFT_KEYS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

impl Modifiers {
    pub fn held(keys: &ButtonInput<KeyCode>) -> Self {
        Self { command: keys.any_pressed(COMMAND_KEYS.iter().copied()), shift: keys.any_pressed(SHIFT_KEYS) }
    }

    pub fn read(&mut self, event: &KeyboardInput) -> Option<Chord> {
        let pressed = event.state.is_pressed();
        if COMMAND_KEYS.contains(&event.key_code) {
            self.command = pressed;
        } else if SHIFT_KEYS.contains(&event.key_code) {
            self.shift = pressed;
        }
        let arrow = if self.shift { Chord::ShiftArrow } else { Chord::Arrow };
        let chord = match &event.logical_key {
            Key::Enter => Chord::Enter,
            Key::Space => Chord::Space,
            Key::Escape => Chord::Escape,
            Key::Tab if self.shift => Chord::BackTab,
            Key::Tab => Chord::Tab,
            Key::Delete | Key::Backspace => Chord::Delete,
            Key::ArrowLeft => arrow(Direction::Left),
            Key::ArrowRight => arrow(Direction::Right),
            Key::ArrowUp => arrow(Direction::Up),
            Key::ArrowDown => arrow(Direction::Down),
            _ => match character(event)? {
                'z' if self.command && self.shift => Chord::Command('y'),
                key if self.command => Chord::Command(key),
                key => Chord::Char(key),
            },
        };
        pressed.then_some(chord)
    }
}

/// The Latin letter or sign that a key types, or else the one at its place on a US keyboard.
fn character(event: &KeyboardInput) -> Option<char> {
    let typed = match &event.logical_key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    };
    let place = format!("{:?}", event.key_code);
    let at_place = |prefix| place.strip_prefix(prefix)?.parse::<char>().ok();
    let key = match typed {
        Some('=') => Some('+'),
        Some(key) if key.is_ascii_alphanumeric() || "+-".contains(key) => Some(key),
        Some(key) if key.is_ascii() => at_place("Digit"),
        _ => at_place("Key").or(at_place("Digit")),
    };
    key.map(|key| key.to_ascii_lowercase())
}
