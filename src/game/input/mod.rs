//! Keyboard and touch. Each key goes to the first that wants it: a text field, the button that shows it
//! as its shortcut, the focus, or the board.

mod chord;
mod focus;
pub mod modifiers;
mod mouse;
mod touch;

use std::collections::VecDeque;

use bevy::{
    input::{
        InputSystems,
        keyboard::{KeyboardInput, NativeKeyCode},
    },
    input_focus::{InputFocus, InputFocusSystems, InputFocusVisible},
    prelude::*,
    text::EditableText,
    ui::InteractionDisabled,
    ui_widgets::Activate,
};

use self::focus::move_focus;
pub use self::{
    chord::{Chord, Direction},
    focus::DefaultFocus,
    modifiers::ModifiersAtPress,
    mouse::TakesAnyButton,
};
use super::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyQueue>().add_message::<BoardKey>().add_message::<ModifiersAtPress>();
    app.add_plugins((focus::plugin, mouse::plugin, touch::plugin));
    app.add_systems(PreUpdate, enqueue.in_set(KeyReading).after(InputSystems).before(InputFocusSystems::Dispatch));
    app.add_systems(Update, route.in_set(GameSystems::Receive));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct KeyReading;

/// The key that activates a button, for as long as the button is on screen.
#[derive(Component)]
pub struct Shortcut(pub Chord);

/// On a node that takes the keys which nothing else wants, while nothing has the focus.
#[derive(Component)]
pub struct Steered {
    /// Whether that includes Tab, which otherwise moves the focus.
    pub takes_tab: bool,
}

#[derive(Message, Clone, Copy)]
pub struct BoardKey(pub Chord);

/// Keys are handled one to a frame, so that each meets the screen that the one before it made.
#[derive(Resource, Default, Deref)]
pub struct KeyQueue(VecDeque<Chord>);

fn enqueue(
    mut events: MessageMutator<KeyboardInput>,
    mut modifiers: MessageReader<ModifiersAtPress>,
    focus: Res<InputFocus>,
    fields: Query<&EditableText>,
    mut queue: ResMut<KeyQueue>,
    mut focus_visible: ResMut<InputFocusVisible>,
) {
    let field = focus.get().and_then(|entity| fields.get(entity).ok());
    let mut modifiers = modifiers.read().copied();
    for event in events.read().filter(|event| event.state.is_pressed()) {
        let ModifiersAtPress(held) = modifiers.next().unwrap_or_default();
        let Some(chord) = Chord::of(event, held) else {
            // A focused button would answer to Enter and Space whatever is held with them.
            if held.control_key() || held.alt_key() || held.super_key() {
                event.key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
            }
            continue;
        };
        // A field knows only which keys are down when the frame ends, so it would type the S of a quick Ctrl+S.
        if let Chord::Command(_) = chord {
            event.text = None;
        }
        let is_taken = match (field, chord) {
            (Some(field), Chord::Enter | Chord::Escape | Chord::Tab | Chord::BackTab | Chord::Command('s')) => {
                field.is_composing()
            }
            (Some(_), _) => true,
            // A focused button handles these itself.
            (None, Chord::Enter | Chord::Space) => focus.get().is_some(),
            _ => false,
        };
        if !is_taken && (!event.repeat || chord.repeats() && queue.is_empty()) {
            queue.0.push_back(chord);
        }
        focus_visible.0 = true;
    }
}

fn route(
    mut commands: Commands,
    mut queue: ResMut<KeyQueue>,
    mut focus: ResMut<InputFocus>,
    fields: Query<&EditableText>,
    buttons: Query<(Entity, &Shortcut, &InheritedVisibility), Without<InteractionDisabled>>,
    boards: Query<(&Steered, &InheritedVisibility)>,
    mut board_keys: MessageWriter<BoardKey>,
) {
    // A field takes in its letters only at the end of the frame, and a key must not overtake them.
    if fields.iter().any(|field| !field.pending_edits.is_empty()) {
        return;
    }
    let Some(chord) = queue.0.pop_front() else { return };
    let board = boards.iter().find_map(|(board, visible)| visible.get().then_some(board));
    let button = buttons.iter().find(|(_, shortcut, visible)| shortcut.0 == chord && visible.get());
    let is_typing = focus.get().is_some_and(|entity| fields.contains(entity));
    let moves_focus = match chord {
        Chord::Tab | Chord::BackTab => board.is_none_or(|board| !board.takes_tab),
        Chord::Arrow(_) => board.is_none() || focus.get().is_some(),
        _ => false,
    };
    if chord == Chord::Escape && board.is_some() && focus.get().is_some() || chord == Chord::Enter && is_typing {
        focus.clear();
    } else if moves_focus {
        commands.run_system_cached_with(move_focus, chord);
    } else if let Some((entity, ..)) = button {
        commands.trigger(Activate { entity });
    } else if board.is_some() {
        board_keys.write(BoardKey(chord));
    }
}
