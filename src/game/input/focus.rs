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
    app.add_observer(update_focus_on_press);
    // The visibility of nodes that were spawned in this frame is not known before `Last`.
    app.add_systems(Last, focus_default_widget.in_set(FocusSystems));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FocusSystems;

/// Takes the focus when nothing else has it.
#[derive(Component)]
pub struct DefaultFocus;

/// While this widget has the focus, this arrow key acts like Tab. It is for places where the nearest widget in that
/// direction is not the widget that should come next.
#[derive(Component)]
pub struct ArrowAsTab(pub Direction);

type TabStops<'w, 's> = Query<'w, 's, (&'static InheritedVisibility, &'static ComputedNode), With<TabIndex>>;

/// A widget that does not fit on a small screen stays visible, so that its key works, but it has no size.
fn is_shown(stops: &TabStops, stop: Entity) -> bool {
    stops.get(stop).is_ok_and(|(visible, node)| visible.get() && !node.is_empty())
}

pub(super) fn move_focus(
    In(chord): In<Chord>,
    mut commands: Commands,
    mut navigation: ParamSet<(AutoDirectionalNavigator, (TabNavigation, ResMut<InputFocus>))>,
    stops: TabStops,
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
            // Bevy also gives the focus to hidden widgets, so this loop skips them.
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

/// A press in a text field gives the field the focus. Any other press hides the focus ring. On a screen with a board,
/// the focus then returns to the board. Elsewhere, the pressed button gets the focus.
fn update_focus_on_press(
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

/// Focuses a [`DefaultFocus`] widget if no shown widget has the focus. A menu's Back button is chosen only if the menu
/// has no other default.
fn focus_default_widget(
    mut focus: ResMut<InputFocus>,
    stops: TabStops,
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
