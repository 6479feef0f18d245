//! The keyboard focus: moving it, showing it, and keeping it when panels are filled anew.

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

use super::{Chord, Direction, Steered};
use crate::game::{Menu, Screen, theme::TEXT};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin).insert_resource(InputFocusVisible(true));
    app.add_observer(yield_to_pointer);
    // Only by `Last` are this frame's new nodes known to be visible.
    app.add_systems(Last, (restore, draw_ring).chain());
}

/// Takes the focus when nothing else has it.
#[derive(Component)]
pub struct DefaultFocus;

pub(super) fn move_focus(
    In(chord): In<Chord>,
    mut commands: Commands,
    mut navigation: ParamSet<(AutoDirectionalNavigator, (TabNavigation, ResMut<InputFocus>))>,
) {
    let reached = match chord {
        Chord::Arrow(direction) => {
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
            let action = if chord == Chord::Tab { NavAction::Next } else { NavAction::Previous };
            tabs.navigate(&focus, action).ok().inspect(|&entity| focus.set(entity, FocusCause::Navigated))
        }
    };
    if let Some(entity) = reached {
        commands.trigger(ScrollIntoView { entity });
    }
}

/// A press anywhere but in a text field hides the focus. In a menu the focus goes to the button
/// pressed, and on a board's screen it goes back to the board.
fn yield_to_pointer(
    press: On<Pointer<Press>>,
    fields: Query<(), With<EditableText>>,
    boards: Query<&InheritedVisibility, With<Steered>>,
    focusable: Query<(), With<TabIndex>>,
    mut focus: ResMut<InputFocus>,
    mut visible: ResMut<InputFocusVisible>,
) {
    if !fields.contains(press.original_event_target()) {
        visible.0 = false;
        if boards.iter().any(|board| board.get()) {
            focus.clear();
        } else if focusable.contains(press.entity) {
            focus.set(press.entity, FocusCause::Pressed);
        }
    }
}

/// When the focused node is gone, the one with its name takes over, or else the default.
fn restore(
    mut focus: ResMut<InputFocus>,
    nodes: Query<(Entity, &Name, &InheritedVisibility, Has<DefaultFocus>), With<TabIndex>>,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    mut last_name: Local<Option<Name>>,
) {
    // One page's Back is not the next page's Back.
    if screen.is_changed() || menu.is_changed() {
        focus.clear();
    }
    if let Some((_, name, visible, _)) = focus.get().and_then(|entity| nodes.get(entity).ok())
        && visible.get()
    {
        *last_name = Some(name.clone());
        return;
    }
    let shown = || nodes.iter().filter(|(_, _, visible, _)| visible.get());
    let namesake = shown().find(|(_, name, ..)| Some(*name) == last_name.as_ref() && focus.get().is_some());
    match namesake.or_else(|| shown().find(|&(.., is_default)| is_default)) {
        Some((entity, ..)) => focus.set(entity, FocusCause::Navigated),
        None if focus.get().is_some() => focus.clear(),
        None => {}
    }
}

fn draw_ring(
    mut commands: Commands,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    ringed: Query<Entity, (With<Outline>, With<TabIndex>)>,
    mut nodes: Query<&mut Node>,
) {
    let wanted = focus.get().filter(|_| visible.0);
    for entity in ringed.iter().filter(|&entity| Some(entity) != wanted) {
        commands.entity(entity).remove::<Outline>();
    }
    if let Some(entity) = wanted.filter(|&entity| !ringed.contains(entity))
        && let Ok(mut node) = nodes.get_mut(entity)
    {
        // The ring is measured during layout, so it needs one more frame.
        node.set_changed();
        commands.entity(entity).insert(Outline::new(px(2), px(2), TEXT));
    }
}
