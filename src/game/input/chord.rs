//! A key press as the game means it, whatever the keyboard's layout.

use std::fmt;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use winit::keyboard::ModifiersState;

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

/// A browser build cannot know whether it runs on a Mac, so it takes both.
const COMMAND_KEYS: &[ModifiersState] = cfg_select! {
    target_os = "macos" => &[ModifiersState::SUPER],
    target_family = "wasm" => &[ModifiersState::CONTROL, ModifiersState::SUPER],
    _ => &[ModifiersState::CONTROL],
};

impl Chord {
    /// `None` for a key that the game has no use for, and for any key with modifiers that are not its own.
    pub(super) fn of(event: &KeyboardInput, held: ModifiersState) -> Option<Self> {
        let others = held.difference(ModifiersState::SHIFT);
        let is_command = COMMAND_KEYS.contains(&others);
        if !is_command && !others.is_empty() {
            return None;
        }
        match (unmodified(event)?, is_command, held.shift_key()) {
            (chord, false, false) => Some(chord),
            (Self::Char(key), true, false) => Some(Self::Command(key)),
            (Self::Char('z'), true, true) => Some(Self::Command('y')),
            (Self::Tab, false, true) => Some(Self::BackTab),
            (Self::Arrow(direction), false, true) => Some(Self::ShiftArrow(direction)),
            // Some layouts need Shift to type a digit or a plus sign at all.
            (Self::Char(key), false, true) if !key.is_alphabetic() && typed(event) == Some(key) => {
                Some(Self::Char(key))
            }
            _ => None,
        }
    }
}

fn unmodified(event: &KeyboardInput) -> Option<Chord> {
    Some(match event.logical_key {
        Key::Enter => Chord::Enter,
        Key::Space => Chord::Space,
        Key::Escape => Chord::Escape,
        Key::Tab => Chord::Tab,
        Key::Delete | Key::Backspace => Chord::Delete,
        Key::ArrowLeft => Chord::Arrow(Direction::Left),
        Key::ArrowRight => Chord::Arrow(Direction::Right),
        Key::ArrowUp => Chord::Arrow(Direction::Up),
        Key::ArrowDown => Chord::Arrow(Direction::Down),
        _ => Chord::Char(character(event)?),
    })
}

fn typed(event: &KeyboardInput) -> Option<char> {
    match &event.logical_key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    }
}

/// The Latin letter or sign that a key types, or else the one at its place on a US keyboard.
fn character(event: &KeyboardInput) -> Option<char> {
    let place = format!("{:?}", event.key_code);
    let at_place = |prefix| place.strip_prefix(prefix)?.parse::<char>().ok();
    let key = match typed(event) {
        Some('=') => Some('+'),
        Some(key) if key.is_ascii_alphanumeric() || "+-".contains(key) => Some(key),
        Some(key) if key.is_ascii() => at_place("Digit"),
        _ => at_place("Key").or(at_place("Digit")),
    };
    key.map(|key| key.to_ascii_lowercase())
}
