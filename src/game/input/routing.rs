//! Sends each key to the first of these that uses it: a text field, the focused widget, the button with that shortcut,
//! the board.

use std::collections::VecDeque;

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput, NativeKeyCode},
    input_focus::{InputFocus, InputFocusSystems, InputFocusVisible},
    prelude::*,
    text::EditableText,
    ui::InteractionDisabled,
    ui_widgets::{Activate, ListBox, Slider},
};

use super::{
    actions::{OnPress, Shortcuts},
    back::BackAction,
    board_actions::{BoardAction, TakesBoardActions},
    chord::{Chord, Direction},
    focus::move_focus,
    touch::Fingers,
    typing::type_key,
    widget_id::WidgetId,
};
use crate::game::{
    flow::{GameSystems, Menu, Screen, is_state_changing},
    platform::{Device, Disk, ModifierSystems, ModifiersAtPress, WakeWithin},
};

/// On a board, the board uses Tab and the arrows. This key moves the focus from the board to the buttons, and back.
const SWITCH_FOCUS_KEY: Chord = Chord::Command('b');

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>().add_message::<BoardAction>().add_observer(enqueue_button);
    app.add_observer(|_: On<GoBack>, mut queue: ResMut<InputQueue>| queue.0.push_back(Input::Back));
    app.add_systems(PreUpdate, enqueue_keys.after(ModifierSystems).before(InputFocusSystems::Dispatch));
    let routing = route_next_input.run_if(not(is_state_changing).and_then(can_take_input));
    app.add_systems(Update, (routing, stay_awake).chain().after(GameSystems::Receive).before(GameSystems::Act));
}

/// A button was pressed, by the pointer or by a key. This event comes just before the button's own event.
#[derive(EntityEvent)]
pub struct ButtonPressed(Entity);

/// The browser's Back button was pressed. It acts like the screen's own Back button.
#[derive(Event)]
pub struct GoBack;

/// Undo or redo, for a text field on a page that has no such buttons.
#[derive(EntityEvent)]
pub struct UndoTyping {
    pub entity: Entity,
    pub is_redo: bool,
}

/// One input is handled in each frame, so that each input acts on the screen that the previous input produced.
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
            // A focused button would react to Enter and Space with any modifier.
            if held.control_key() || held.alt_key() || held.super_key() {
                hide_from_widgets(event);
            }
            continue;
        };
        // A text field knows only which keys are down at the end of the frame, so it would type the S of a quick
        // Ctrl+S.
        if let Chord::Command(_) | Chord::CommandShift(_) = chord {
            event.text = None;
        }
        let is_for_focused_widget = match (&field, chord) {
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
        if !is_for_focused_widget {
            hide_from_widgets(event);
            // A text field would drop the focus on Esc by itself, and the same Esc would then also leave the screen.
            event.logical_key = Key::Process;
            if !event.repeat || chord.repeats() && queue.0.is_empty() {
                queue.0.push_back(Input::Key(chord));
            }
        }
        focus_visible.0 = true;
        // A key that is typed in a text field may come from an on-screen keyboard.
        if field.is_none() {
            device.set_if_neq(Device::KeysAndMouse);
        }
    }
}

/// Whether the screen is up to date, so that the next input acts on what the player sees.
fn can_take_input(
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    disk: Res<Disk>,
    fields: Query<&EditableText>,
) -> bool {
    // If a state began in this frame, the visibility of its buttons is not known yet.
    let is_new_state = screen.is_changed() || menu.is_changed();
    // A text field applies typed letters only at the end of the frame. A later key must not be handled before those
    // letters.
    let is_typing = fields.iter().any(|field| !field.pending_edits.is_empty());
    *screen.get() != Screen::Loading && !is_new_state && !is_typing && !disk.is_awaited()
}

/// The buttons that can be pressed now.
#[derive(SystemParam)]
struct Buttons<'w, 's> {
    enabled: Query<
        'w,
        's,
        (Entity, &'static OnPress, Option<&'static WidgetId>, &'static InheritedVisibility),
        Without<InteractionDisabled>,
    >,
    shortcuts: Res<'w, Shortcuts>,
    menu: Res<'w, State<Menu>>,
}

impl Buttons<'_, '_> {
    fn named(&self) -> impl Iterator<Item = (Entity, &WidgetId)> {
        self.enabled.iter().filter(|(.., visible)| visible.get()).filter_map(|(button, _, id, _)| Some((button, id?)))
    }

    fn press(&self, commands: &mut Commands, button: Entity) {
        if let Ok((_, on_press, _, visible)) = self.enabled.get(button)
            && visible.get()
        {
            commands.trigger(ButtonPressed(button));
            on_press.0(commands);
        }
    }

    /// `false` if no action has this key now.
    fn press_by_key(&self, commands: &mut Commands, chord: Chord) -> bool {
        let has_key = |id: &WidgetId| self.shortcuts.key_of(id) == Some(chord);
        // Esc first clears a selection. It triggers a `BackAction` only if no other button has this key.
        let button = self.named().filter(|(_, id)| has_key(id)).min_by_key(|(_, id)| BackAction::of(id));
        let without_button = self.shortcuts.on_all_screens.iter().find(|(id, _)| has_key(id));
        match (button, without_button) {
            (Some((button, _)), _) => self.press(commands, button),
            (None, Some((_, on_press))) if *self.menu == Menu::None => on_press.0(commands),
            _ => return false,
        }
        true
    }
}

fn route_next_input(mut commands: Commands, mut queue: ResMut<InputQueue>, buttons: Buttons) {
    match queue.0.pop_front() {
        Some(Input::Key(chord)) => commands.run_system_cached_with(route_key, chord),
        Some(Input::Button(button)) => buttons.press(&mut commands, button),
        Some(Input::Back) => {
            if let Some((_, button)) =
                buttons.named().filter_map(|(button, id)| Some((BackAction::of(id)?, button))).min()
            {
                buttons.press(&mut commands, button);
            }
        }
        None => {}
    }
}

fn route_key(
    In(chord): In<Chord>,
    mut commands: Commands,
    mut focus: ResMut<InputFocus>,
    buttons: Buttons,
    fields: Query<(), With<EditableText>>,
    boards: Query<(&TakesBoardActions, &InheritedVisibility)>,
    mut board_actions: MessageWriter<BoardAction>,
) {
    let board = boards.iter().find_map(|(board, visible)| visible.get().then_some(board));
    let field = focus.get().filter(|&entity| fields.contains(entity));
    let is_on_board = board.is_some() && focus.get().is_none();
    let returns_to_board = match chord {
        Chord::Escape | SWITCH_FOCUS_KEY => board.is_some() && !is_on_board,
        Chord::Enter => board.is_some() && field.is_some(),
        _ => false,
    };
    let moves_focus = match chord {
        SWITCH_FOCUS_KEY => is_on_board,
        Chord::Tab | Chord::BackTab => !(is_on_board && board.is_some_and(|board| board.has_pieces)),
        Chord::Arrow(_) => !is_on_board,
        _ => false,
    };
    if returns_to_board {
        focus.clear();
    } else if moves_focus {
        commands.run_system_cached_with(move_focus, chord);
    } else if !buttons.press_by_key(&mut commands, chord) {
        match (field, chord) {
            (Some(entity), Chord::Command(key @ ('z' | 'y'))) => {
                commands.trigger(UndoTyping { entity, is_redo: key == 'y' });
            }
            _ if board.is_some() => _ = board_actions.write_batch(BoardAction::of(chord)),
            _ => {}
        }
    }
}

fn stay_awake(queue: Res<InputQueue>, disk: Res<Disk>, mut wake: MessageWriter<WakeWithin>) {
    if !queue.0.is_empty() && !disk.is_awaited() {
        wake.write(WakeWithin::NOW);
    }
}

/// Whether a key, a press or a finger's step is still waiting for its frame.
pub fn is_input_waiting(world: &World) -> bool {
    !world.resource::<InputQueue>().0.is_empty() || !world.resource::<Fingers>().steps.is_empty()
}

/// A run condition: all input has been handled, including the disk tasks that the player waits for.
#[cfg(target_family = "wasm")]
pub fn is_input_handled(queue: Res<InputQueue>, disk: Res<Disk>) -> bool {
    queue.0.is_empty() && !disk.is_awaited()
}
