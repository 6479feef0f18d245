//! The keyboard focus: where it starts, and how it moves.

use bevy::{
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::DirectionalNavigationPlugin,
        tab_navigation::{NavAction, TabIndex, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
    text::EditableText,
    ui::auto_directional_navigation::AutoDirectionalNavigator,
    ui_widgets::ScrollIntoView,
};

use super::{
    back::BackAction,
    board_actions::TakesBoardActions,
    chord::{Chord, Direction},
    widget_id::WidgetId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin).insert_resource(InputFocusVisible(true));
    app.add_observer(yield_to_pointer);
    // Only by `Last` are this frame's new nodes known to be visible.
    app.add_systems(Last, fall_back_on_default.in_set(FocusSettling));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FocusSettling;

/// Takes the focus when nothing else has it.
#[derive(Component)]
pub struct DefaultFocus;

/// From here this arrow does what Tab does, since what is nearest in its direction is not what comes first.
#[derive(Component)]
pub struct ArrowAsTab(pub Direction);

type Stops<'w, 's> = Query<'w, 's, (&'static InheritedVisibility, &'static ComputedNode), With<TabIndex>>;

/// What a small screen has no room for is visible, so that its key works, but has no size.
fn is_shown(stops: &Stops, stop: Entity) -> bool {
    stops.get(stop).is_ok_and(|(visible, node)| visible.get() && !node.is_empty())
}

pub(super) fn move_focus(
    In(chord): In<Chord>,
    mut commands: Commands,
    mut navigation: ParamSet<(AutoDirectionalNavigator, (TabNavigation, ResMut<InputFocus>))>,
    stops: Stops,
    arrows: Query<&ArrowAsTab>,
) {
    let as_tab = navigation.p0().input_focus().and_then(|entity| arrows.get(entity).ok()).map(|arrow| arrow.0);
    let reached = match chord {
        Chord::Arrow(direction) if Some(direction) != as_tab => {
            let octant = match direction {
                Direction::Left => CompassOctant::West,
                Direction::Right => CompassOctant::East,
                Direction::Up => CompassOctant::North,
                Direction::Down => CompassOctant::South,
            };
            navigation.p0().navigate(octant).ok()
        }
        _ => {
            let (tabs, mut focus) = navigation.p1();
            let action = if chord == Chord::BackTab { NavAction::Previous } else { NavAction::Next };
            // Bevy stops at hidden widgets too, so this goes on past them.
            for _ in 0..stops.count() {
                let Ok(stop) = tabs.navigate(&focus, action) else { break };
                focus.set(stop, FocusCause::Navigated);
                if is_shown(&stops, stop) {
                    break;
                }
            }
            focus.get()
        }
    };
    if let Some(entity) = reached {
        commands.trigger(ScrollIntoView { entity });
    }
}

/// A press in a text field gives it the focus. Any other press hides the focus. In a menu the focus goes to the button
/// pressed, and on a board's screen it goes back to the board.
fn yield_to_pointer(
    press: On<PointerPress>,
    fields: Query<(), With<EditableText>>,
    boards: Query<&InheritedVisibility, With<TakesBoardActions>>,
    focusable: Query<(), With<TabIndex>>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
) {
    if fields.contains(press.original_event_target()) {
        focus.set(press.original_event_target(), FocusCause::Pressed);
    } else {
        visible.0 = false;
        if boards.iter().any(|board| board.get()) {
            focus.clear();
        } else if focusable.contains(press.entity) {
            focus.set(press.entity, FocusCause::Pressed);
        }
    }
}

/// A menu's Back has the focus only if the menu has no default of its own.
fn fall_back_on_default(
    mut focus: ResMut<InputFocus>,
    stops: Stops,
    defaults: Query<(Entity, Option<&WidgetId>), With<DefaultFocus>>,
) {
    if focus.get().is_some_and(|stop| is_shown(&stops, stop)) {
        return;
    }
    let shown = defaults.iter().filter(|&(stop, _)| is_shown(&stops, stop));
    match shown.min_by_key(|&(_, id)| id.and_then(BackAction::of)) {
        Some((stop, _)) => focus.set(stop, FocusCause::Navigated),
        None if focus.get().is_some() => focus.clear(),
        None => {}
    }
}
