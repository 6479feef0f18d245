//! Actions and their shortcuts.
//!
//! An action is any event that a button triggers. Each feature has its own actions, and gives keys to some of them with
//! [`AddShortcuts`]. A key works only while its button is shown and enabled. So two actions can share a key if their
//! buttons are never shown together.

use std::{fmt::Debug, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    chord::Chord,
    widget_id::{WidgetId, named},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>();
}

pub trait Action: Event<Trigger<'static>: Default> + Clone + Debug {}

impl<E: Event<Trigger<'static>: Default> + Clone + Debug> Action for E {}

/// What a button does when it is pressed.
#[derive(Component, Clone)]
pub struct OnPress(pub(super) Arc<dyn Fn(&mut Commands) + Send + Sync>);

/// Makes a button trigger an event.
pub fn triggers<E: Event<Trigger<'static>: Default> + Clone>(event: E) -> OnPress {
    OnPress(Arc::new(move |commands| commands.trigger(event.clone())))
}

/// Makes a button trigger an action, and names the button after the action. A shortcut finds the button by that name.
pub fn performs(action: impl Action) -> (WidgetId, OnPress) {
    (named(action.clone()), triggers(action))
}

/// The key of each action that has one.
#[derive(Resource, Default)]
pub struct Shortcuts {
    keys: HashMap<WidgetId, Chord>,
    /// These actions need no button. They work on every screen, but not in a menu.
    pub(super) on_all_screens: Vec<(WidgetId, OnPress)>,
}

impl Shortcuts {
    pub fn key_of(&self, action: &WidgetId) -> Option<Chord> {
        self.keys.get(action).copied()
    }
}

pub trait AddShortcuts {
    fn add_shortcuts<A: Action>(&mut self, shortcuts: impl IntoIterator<Item = (A, Chord)>) -> &mut Self;

    fn add_shortcut_for_all_screens(&mut self, action: impl Action, key: Chord) -> &mut Self;
}

impl AddShortcuts for App {
    fn add_shortcuts<A: Action>(&mut self, shortcuts: impl IntoIterator<Item = (A, Chord)>) -> &mut Self {
        let keys = shortcuts.into_iter().map(|(action, key)| (named(action), key));
        self.world_mut().resource_mut::<Shortcuts>().keys.extend(keys);
        self
    }

    fn add_shortcut_for_all_screens(&mut self, action: impl Action, key: Chord) -> &mut Self {
        self.world_mut().resource_mut::<Shortcuts>().on_all_screens.push(performs(action.clone()));
        self.add_shortcuts([(action, key)])
    }
}
