//! Shows each [`Toast`].

use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    buttons::button,
    layout::{card, column},
    motion::Lifetime,
    palette::{BODY, GREEN, INK, RED, TEXT, gap, layer},
    screen_layout::responsive,
    text::text,
};
use crate::{
    game::{
        flow::{RequestWorked, Screen, Toast},
        input::{AddShortcuts, Chord},
    },
    words::{Phrase, say},
};

const MAX_TOASTS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts([(Dismiss, Chord::Char('x'))]);
    app.add_observer(show_toast)
        .add_observer(dismiss_toasts)
        .add_observer(remove_failure_toasts)
        .add_systems(PreStartup, spawn_toast_list);
}

/// A problem that lasts for some time. Its toast is shown once, however often the problem occurs, and is removed when
/// the problem ends.
#[derive(Default)]
pub struct Warning(Option<Phrase>);

impl Warning {
    pub fn is_raised(&self) -> bool {
        self.0.is_some()
    }

    pub fn raise(&mut self, commands: &mut Commands, message: Phrase) {
        if self.0.as_ref() != Some(&message) {
            self.lower(commands);
            commands.trigger(Toast::Problem(message.clone()));
            self.0 = Some(message);
        }
    }

    pub fn lower(&mut self, commands: &mut Commands) {
        if let Some(message) = self.0.take() {
            commands.run_system_cached_with(remove_toast, message);
        }
    }
}

/// Protects an action from an accidental key press. The first press shows a warning. The action needs a second press
/// while the warning is shown.
#[derive(SystemParam)]
pub struct Confirmation<'w, 's> {
    commands: Commands<'w, 's>,
    toasts: Query<'w, 's, (Entity, &'static ShownToast)>,
}

impl Confirmation<'_, '_> {
    pub fn is_given(&mut self, warning: Phrase) -> bool {
        let warned = self.toasts.iter().find(|(_, toast)| toast.message == warning);
        match warned {
            Some((toast, _)) => self.commands.entity(toast).try_despawn(),
            None => self.commands.trigger(Toast::Question(warning)),
        }
        warned.is_some()
    }
}

#[derive(Event, Clone, Debug)]
struct Dismiss;

#[derive(Component)]
struct ToastList;

#[derive(Component)]
struct ShownToast {
    message: Phrase,
    is_problem: bool,
}

#[derive(Component)]
struct FailureToast;

fn spawn_toast_list(mut commands: Commands) {
    let node = Node { bottom: gap(16), width: percent(100), align_items: AlignItems::Center, ..column(2) };
    commands.spawn((
        ToastList,
        TabGroup::new(1),
        Node { position_type: PositionType::Absolute, ..node },
        GlobalZIndex(layer::TOAST),
    ));
}

fn show_toast(
    toast: On<Toast>,
    mut commands: Commands,
    list: Single<Entity, With<ToastList>>,
    toasts: Query<(Entity, &ShownToast)>,
    screen: Res<State<Screen>>,
) {
    let is_question = matches!(*toast, Toast::Question(_));
    let (message, is_problem) = match toast.clone() {
        Toast::Note(message) | Toast::Question(message) => (message, false),
        Toast::Problem(message) | Toast::Failure(message) => (message, true),
    };
    let is_failure = matches!(*toast, Toast::Failure(_));
    if matches!(*toast, Toast::Note(_)) {
        commands.trigger(RequestWorked);
    }
    for (index, (entity, old)) in toasts.iter().enumerate() {
        if !old.is_problem || old.message == message || index + 1 >= MAX_TOASTS {
            commands.entity(entity).try_despawn();
        }
    }
    let node = responsive(|layout| Node {
        max_width: percent(layout.pick(60, 96)),
        flex_direction: FlexDirection::Row,
        align_items: AlignItems::Center,
        column_gap: gap(layout.pick(4, 2)),
        ..card()
    });
    let mut toast = commands.spawn((
        (ShownToast { message: message.clone(), is_problem }, ChildOf(*list), Pickable::default()),
        (node, BackgroundColor(INK)),
        BorderColor::all(if is_problem { RED } else { GREEN }),
        children![text(message, BODY, TEXT)],
    ));
    if is_problem {
        toast.insert_if(FailureToast, || is_failure).with_child(button(Dismiss, say!("dismiss")));
    } else {
        toast.insert(Lifetime::seconds(3.2)).insert_if(DespawnOnExit(*screen.get()), || is_question);
    }
}

fn remove_toast(In(message): In<Phrase>, mut commands: Commands, toasts: Query<(Entity, &ShownToast)>) {
    for (toast, _) in toasts.iter().filter(|(_, toast)| toast.message == message) {
        commands.entity(toast).try_despawn();
    }
}

fn remove_failure_toasts(_: On<RequestWorked>, mut commands: Commands, toasts: Query<Entity, With<FailureToast>>) {
    for toast in toasts {
        commands.entity(toast).try_despawn();
    }
}

fn dismiss_toasts(_: On<Dismiss>, mut commands: Commands, list: Single<Entity, With<ToastList>>) {
    commands.entity(*list).despawn_children();
}
