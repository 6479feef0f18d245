//! Each key goes to the first that wants it: a text field, the focus, the button that shows it, or the board.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key, KeyboardInput, NativeKeyCode},
    input_focus::{InputFocus, InputFocusSystems, InputFocusVisible},
    prelude::*,
    text::EditableText,
    ui::InteractionDisabled,
    ui_widgets::{Activate, Button, ListBox, Slider},
};

use super::{
    actions::{Action, BoardAction},
    chord::{Chord, Direction},
    focus::move_focus,
    typing::type_key,
};
use crate::game::{
    flow::{GameSystems, Menu, Phase, Screen, is_state_changing},
    platform::{Device, Disk, ModifierReading, ModifiersAtPress, WakeWithin},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>().add_message::<BoardAction>().add_observer(enqueue_button);
    app.add_observer(|_: On<GoBack>, mut queue: ResMut<InputQueue>| queue.0.push_back(Input::Back));
    app.add_systems(PreUpdate, enqueue_keys.after(ModifierReading).before(InputFocusSystems::Dispatch));
    let routing = route.run_if(not(is_state_changing).and_then(can_take_input));
    app.add_systems(Update, (routing, stay_awake).chain().after(GameSystems::Receive).before(GameSystems::Act));
}

/// A button that has no [`Action`] was activated, and its turn has come.
#[derive(EntityEvent)]
pub struct Used(Entity);

/// A browser's Back. It does what the screen's own does.
#[derive(Event)]
pub struct GoBack;

/// Undo or redo, for a text field on a page that has no such buttons.
#[derive(EntityEvent)]
pub struct UndoTyping {
    pub entity: Entity,
    pub is_redo: bool,
}

/// On the node that stands for a board. While it shows, there are [`BoardAction`]s.
#[derive(Component)]
pub struct TakesBoardActions {
    /// Whether Tab goes through its pieces. Otherwise Tab moves the focus.
    pub has_pieces: bool,
}

/// Inputs are handled one to a frame, so that each meets the screen that the one before it made.
#[derive(Resource, Default)]
pub struct InputQueue(VecDeque<Input>);

enum Input {
    Key(Chord),
    Button(Entity),
    Back,
}

fn enqueue_button(activate: On<Activate>, mut queue: ResMut<InputQueue>) {
    queue.0.push_back(Input::Button(activate.entity));
}

fn enqueue_keys(
    mut events: MessageMutator<KeyboardInput>,
    mut modifiers: MessageReader<ModifiersAtPress>,
    focus: Res<InputFocus>,
    mut widgets: Query<(Option<&mut EditableText>, Has<Slider>, Has<ListBox>)>,
    mut queue: ResMut<InputQueue>,
    (mut focus_visible, mut device): (ResMut<InputFocusVisible>, ResMut<Device>),
) {
    let (mut field, is_slider, is_list) =
        focus.get().and_then(|entity| widgets.get_mut(entity).ok()).unwrap_or_default();
    let hide_from_widgets =
        |event: &mut KeyboardInput| event.key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
    let mut modifiers = modifiers.read().copied();
    for event in events.read().filter(|event| event.state.is_pressed()) {
        let ModifiersAtPress(held) = modifiers.next().unwrap_or_default();
        if field.as_mut().is_some_and(|field| type_key(field, event, held)) {
            continue;
        }
        let Some(chord) = Chord::of(event, held) else {
            // A focused button would answer to Enter and Space whatever is held with them.
            if held.control_key() || held.alt_key() || held.super_key() {
                hide_from_widgets(event);
            }
            continue;
        };
        // A field knows only which keys are down when the frame ends, so it would type the S of a quick Ctrl+S.
        if let Chord::Command(_) | Chord::CommandShift(_) = chord {
            event.text = None;
        }
        let is_for_the_focus = match (&field, chord) {
            (
                Some(field),
                Chord::Enter
                | Chord::Escape
                | Chord::Tab
                | Chord::BackTab
                | Chord::Command('o' | 's' | 'y' | 'z')
                | Chord::CommandShift('s'),
            ) => field.is_composing(),
            (Some(_), _) => true,
            (None, Chord::Enter | Chord::Space) => focus.get().is_some(),
            (None, Chord::Arrow(Direction::Left | Direction::Right)) => is_slider,
            (None, Chord::Arrow(Direction::Up | Direction::Down)) => is_list,
            _ => false,
        };
        if !is_for_the_focus {
            hide_from_widgets(event);
            // A field would give up the focus on Esc by itself, and the key would then leave the screen too.
            event.logical_key = Key::Process;
            if !event.repeat || chord.repeats() && queue.0.is_empty() {
                queue.0.push_back(Input::Key(chord));
            }
        }
        focus_visible.0 = true;
        // A key in a field may be an on-screen keyboard's.
        if field.is_none() {
            device.set_if_neq(Device::KeysAndMouse);
        }
    }
}

/// Whether what is on screen is what the next input would act on.
fn can_take_input(
    (screen, menu, phase): (Res<State<Screen>>, Res<State<Menu>>, Option<Res<State<Phase>>>),
    disk: Res<Disk>,
    fields: Query<&EditableText>,
) -> bool {
    // A state that began this frame has buttons that are not yet known to be visible.
    let is_new_state = screen.is_changed() || menu.is_changed() || phase.is_some_and(|phase| phase.is_changed());
    // A field takes in its letters only at the end of the frame, and a key must not overtake them.
    let is_typing = fields.iter().any(|field| !field.pending_edits.is_empty());
    *screen.get() != Screen::Loading && !is_new_state && !is_typing && !disk.is_awaited()
}

fn route(
    mut commands: Commands,
    mut queue: ResMut<InputQueue>,
    mut focus: ResMut<InputFocus>,
    fields: Query<(), With<EditableText>>,
    buttons: Query<(Option<&Action>, &InheritedVisibility), (With<Button>, Without<InteractionDisabled>)>,
    boards: Query<(&TakesBoardActions, &InheritedVisibility)>,
    menu: Res<State<Menu>>,
    mut board_actions: MessageWriter<BoardAction>,
) {
    let shown = buttons.iter().filter(|(_, visible)| visible.get()).filter_map(|(action, _)| action.copied());
    let chord = match queue.0.pop_front() {
        Some(Input::Key(chord)) => chord,
        Some(Input::Button(button)) => {
            match buttons.get(button) {
                Ok((Some(&action), visible)) if visible.get() => commands.trigger(action),
                Ok((None, visible)) if visible.get() => commands.trigger(Used(button)),
                _ => {}
            }
            return;
        }
        Some(Input::Back) => {
            let ways_out =
                shown.filter(|action| matches!(action, Action::Back | Action::CloseMenu | Action::ClosePocket));
            if let Some(action) = ways_out.min_by_key(|&action| action == Action::Back) {
                commands.trigger(action);
            }
            return;
        }
        None => return,
    };
    let offered = shown.chain(Action::EVERYWHERE.into_iter().filter(|_| *menu == Menu::None));
    // Esc lets go of something before it leaves the screen.
    let action = offered.filter(|action| action.key() == chord).min_by_key(|&action| action == Action::Back);
    let board = boards.iter().find_map(|(board, visible)| visible.get().then_some(board));
    let field = focus.get().filter(|&entity| fields.contains(entity));
    let moves_focus = match chord {
        Chord::Tab | Chord::BackTab => board.is_none_or(|board| !board.has_pieces),
        Chord::Arrow(_) => board.is_none() || focus.get().is_some(),
        _ => false,
    };
    if board.is_some() && (chord == Chord::Escape && focus.get().is_some() || chord == Chord::Enter && field.is_some())
    {
        focus.clear();
    } else if moves_focus {
        commands.run_system_cached_with(move_focus, chord);
    } else if let Some(action) = action {
        commands.trigger(action);
    } else if let (Some(entity), Chord::Command(key @ ('z' | 'y'))) = (field, chord) {
        commands.trigger(UndoTyping { entity, is_redo: key == 'y' });
    } else if board.is_some() {
        board_actions.write_batch(BoardAction::of(chord));
    }
}

fn stay_awake(queue: Res<InputQueue>, disk: Res<Disk>, mut wake: MessageWriter<WakeWithin>) {
    if !queue.0.is_empty() && !disk.is_awaited() {
        wake.write(WakeWithin::NOW);
    }
}

/// A run condition: all that was asked for has been done.
#[cfg(target_family = "wasm")]
pub fn is_input_handled(queue: Res<InputQueue>, disk: Res<Disk>) -> bool {
    queue.0.is_empty() && !disk.is_awaited()
}
