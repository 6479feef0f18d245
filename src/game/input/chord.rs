//! A key press with its modifiers, in a form that does not depend on the keyboard layout.

use std::iter::zip;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use winit::keyboard::ModifiersState;

use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];

    pub fn arrow(self) -> &'static str {
        ["←", "→", "↑", "↓"][self as usize]
    }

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
    /// A lower-case letter, a digit or a punctuation character.
    Char(char),
    /// A letter with Ctrl, or with Cmd on macOS.
    Command(char),
    CommandShift(char),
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
    pub fn digit(digit: u8) -> Self {
        Self::Char(char::from(b'0' + digit))
    }

    /// Whether holding the key down repeats its action.
    pub(super) fn repeats(self) -> bool {
        matches!(
            self,
            Self::Arrow(_)
                | Self::ShiftArrow(_)
                | Self::Tab
                | Self::BackTab
                | Self::Command('z' | 'y')
                | Self::Char('+' | '-' | ',' | '.')
        )
    }

    /// The name of the key, as the player sees it.
    pub fn phrase(self) -> Phrase {
        let letter = |key: char| key.to_ascii_uppercase().to_string();
        match self {
            Self::Char(key) => letter(key).into(),
            Self::Command(key) if cfg!(target_os = "macos") => say!("key-command", key = letter(key)),
            Self::Command(key) => say!("key-control", key = letter(key)),
            Self::CommandShift(key) => say!("key-shift", key = Self::Command(key).phrase()),
            Self::Arrow(direction) => direction.arrow().into(),
            Self::ShiftArrow(direction) => say!("key-shift", key = direction.arrow()),
            Self::BackTab => say!("key-shift", key = say!("key-tab")),
            Self::Tab => say!("key-tab"),
            Self::Enter => say!("key-enter"),
            Self::Space => say!("key-space"),
            Self::Escape => say!("key-escape"),
            Self::Delete => say!("key-delete"),
        }
    }
}

/// A browser build cannot know whether it runs on a Mac, so it accepts both Ctrl and Cmd.
const COMMAND_KEYS: &[ModifiersState] = cfg_select! {
    target_os = "macos" => &[ModifiersState::SUPER],
    target_family = "wasm" => &[ModifiersState::CONTROL, ModifiersState::SUPER],
    _ => &[ModifiersState::CONTROL],
};

impl Chord {
    /// `None` if the game does not use this key, or does not use it with these modifiers.
    pub(super) fn of(event: &KeyboardInput, held: ModifiersState) -> Option<Self> {
        let without_shift = held.difference(ModifiersState::SHIFT);
        let is_command = COMMAND_KEYS.contains(&without_shift);
        if !is_command && !without_shift.is_empty() {
            return None;
        }
        match (unmodified_chord(event)?, is_command, held.shift_key()) {
            (chord, false, false) => Some(chord),
            (Self::Char(key), true, false) => Some(Self::Command(key)),
            (Self::Char('z'), true, true) => Some(Self::Command('y')),
            (Self::Char(key), true, true) => Some(Self::CommandShift(key)),
            (Self::Tab, false, true) => Some(Self::BackTab),
            (Self::Arrow(direction), false, true) => Some(Self::ShiftArrow(direction)),
            // Some layouts need Shift to type a digit or a plus sign at all.
            (Self::Char(key), false, true) if !key.is_alphabetic() && typed_character(event) == Some(key) => {
                Some(Self::Char(key))
            }
            _ => None,
        }
    }
}

fn unmodified_chord(event: &KeyboardInput) -> Option<Chord> {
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
        _ => Chord::Char(shortcut_character(event)?),
    })
}

fn typed_character(event: &KeyboardInput) -> Option<char> {
    match &event.logical_key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    }
}

/// The Latin letter, digit or punctuation character that a key types. For other keys, it is the character at the same
/// position on a US keyboard.
fn shortcut_character(event: &KeyboardInput) -> Option<char> {
    use KeyCode::*;
    const DIGITS: [KeyCode; 10] = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let is_pressed = |&(code, _): &(KeyCode, char)| code == event.key_code;
    let digit = zip(DIGITS, '0'..='9').find(is_pressed).map(|(_, digit)| digit);
    let letter = zip(LETTERS, 'a'..='z').find(is_pressed).map(|(_, letter)| letter);
    let punctuation = zip([Comma, Period, Semicolon, BracketLeft, BracketRight], ",.;[]".chars())
        .find(is_pressed)
        .map(|(_, punctuation)| punctuation);
    match typed_character(event) {
        Some('=') => Some('+'),
        Some(key) if key.is_ascii_alphanumeric() || "+-,./;[]".contains(key) => Some(key.to_ascii_lowercase()),
        Some(key) if key.is_ascii() => digit,
        _ => letter.or(digit).or(punctuation),
    }
}
