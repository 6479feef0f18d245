//! Short messages that float over any screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{pace::Lifetime, theme::*};
use crate::words::printable;

const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show);
    app.add_systems(PreStartup, spawn_tray);
}

#[derive(Event)]
pub enum Toast {
    /// Goes away by itself.
    Note(String),
    /// Stays until it is dismissed, since the player must not miss it.
    Problem(String),
}

/// A problem that lasts. It is shown once, however often it is met, and taken down when it is over.
#[derive(Default)]
pub struct Warning(Option<String>);

impl Warning {
    pub fn is_raised(&self) -> bool {
        self.0.is_some()
    }

    pub fn raise(&mut self, commands: &mut Commands, message: String) {
        if self.0.as_ref() != Some(&message) {
            self.lower(commands);
            commands.trigger(Toast::Problem(message.clone()));
            self.0 = Some(message);
        }
    }

    pub fn lower(&mut self, commands: &mut Commands) {
        if let Some(message) = self.0.take() {
            commands.run_system_cached_with(take_down, printable(&message));
        }
    }
}

/// Guards an action that a stray key must not set off: it takes a second press while its warning shows.
#[derive(SystemParam)]
pub struct Confirmation<'w, 's> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, (Entity, &'static Shown)>,
}

impl Confirmation<'_, '_> {
    pub fn is_given(&mut self, warning: &str) -> bool {
        let message = format!("{warning} Press again to go ahead.");
        let warned = self.shown.iter().find(|(_, shown)| shown.message == message);
        match warned {
            Some((toast, _)) => self.commands.entity(toast).try_despawn(),
            None => self.commands.trigger(Toast::Note(message)),
        }
        warned.is_some()
    }
}

#[derive(Component)]
struct Tray;

#[derive(Component)]
struct Shown {
    message: String,
    is_problem: bool,
}

fn spawn_tray(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: gap(16),
        width: percent(100),
        align_items: AlignItems::Center,
        ..column(2)
    };
    commands.spawn((Tray, node, GlobalZIndex(layer::TOAST)));
}

fn show(toast: On<Toast>, mut commands: Commands, tray: Single<Entity, With<Tray>>, shown: Query<(Entity, &Shown)>) {
    let (message, is_problem) = match &*toast {
        Toast::Note(message) => (printable(message), false),
        Toast::Problem(message) => (printable(message), true),
    };
    for (index, (entity, old)) in shown.iter().enumerate() {
        if !old.is_problem || old.message == message || index + 1 >= MOST_AT_ONCE {
            commands.entity(entity).try_despawn();
        }
    }
    let node = Node {
        max_width: percent(60),
        align_items: AlignItems::Center,
        flex_direction: FlexDirection::Row,
        column_gap: gap(4),
        ..card()
    };
    let mut entity = commands.spawn((
        Shown { message: message.clone(), is_problem },
        ChildOf(*tray),
        node,
        BackgroundColor(INK),
        BorderColor::all(if is_problem { RED } else { GREEN }),
        Pickable::default(),
        children![text(message, BODY, TEXT)],
    ));
    if is_problem {
        entity.with_children(|ui| {
            _ = button("Dismiss", Action::run(dismiss)).key(Chord::Char('x')).unfocusable().spawn(ui)
        });
    } else {
        entity.insert(Lifetime::seconds(3.2));
    }
}

fn take_down(In(message): In<String>, mut commands: Commands, shown: Query<(Entity, &Shown)>) {
    for (toast, _) in shown.iter().filter(|(_, shown)| shown.message == message) {
        commands.entity(toast).try_despawn();
    }
}

fn dismiss(mut commands: Commands, shown: Query<Entity, With<Shown>>) {
    shown.iter().for_each(|toast| commands.entity(toast).try_despawn());
}
