//! Names for widgets, and an index that finds a widget by its name.

use std::{any::type_name_of_val, fmt::Debug, sync::Arc};

use bevy::{platform::collections::HashMap, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WidgetIndex>().add_observer(add_to_index).add_observer(remove_from_index);
}

#[derive(Component, Clone, Debug, PartialEq, Eq, Hash)]
#[component(immutable)]
pub struct WidgetId {
    type_name: &'static str,
    /// The value as `Debug` writes it, such as `Fight` or `Attempt(2)`.
    pub name: Arc<str>,
}

/// Names a widget after an action, or after a value of an enum that lists a screen's parts.
pub fn named(id: impl Debug) -> WidgetId {
    WidgetId { type_name: type_name_of_val(&id), name: format!("{id:?}").into() }
}

#[derive(Resource, Default)]
pub struct WidgetIndex(HashMap<WidgetId, Vec<Entity>>);

impl WidgetIndex {
    /// If several widgets have this name, it returns the newest widget.
    pub fn find(&self, id: &WidgetId) -> Option<Entity> {
        self.0.get(id)?.last().copied()
    }
}

fn add_to_index(added: On<Add<WidgetId>>, ids: Query<&WidgetId>, mut index: ResMut<WidgetIndex>) -> Result {
    index.0.entry(ids.get(added.entity)?.clone()).or_default().push(added.entity);
    Ok(())
}

fn remove_from_index(removed: On<Remove<WidgetId>>, ids: Query<&WidgetId>, mut index: ResMut<WidgetIndex>) -> Result {
    index.0.entry(ids.get(removed.entity)?.clone()).or_default().retain(|&entity| entity != removed.entity);
    Ok(())
}
