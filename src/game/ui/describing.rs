//! Runs a system only when something that it reads has changed.

use bevy::{
    ecs::{change_detection::Tick, component::ComponentId},
    prelude::*,
};

use crate::game::flow::GameSystems;

/// Marks the root node of a screen or of a menu.
#[derive(Component)]
pub struct Page;

pub trait DescribeScreen {
    /// Adds a system that tells widgets what to show. While `is_shown` is true, the system runs when a page is spawned,
    /// and when a resource among its parameters is added, changed or removed. So the system must not depend on anything
    /// else, such as the time or the contents of a query.
    fn describe<C, M>(
        &mut self,
        is_shown: impl SystemCondition<C>,
        system: impl IntoSystem<(), (), M> + Copy,
    ) -> &mut Self;
}

impl DescribeScreen for App {
    fn describe<C, M>(
        &mut self,
        is_shown: impl SystemCondition<C>,
        system: impl IntoSystem<(), (), M> + Copy,
    ) -> &mut Self {
        let access = IntoSystem::into_system(system).initialize(self.world_mut());
        let access = access.to_filtered_access_set();
        let reads = access.combined_access().reads().as_finite_set().expect("it does not read the whole world");
        let has_changed = any_changed(reads.iter().collect()).or_eager(any_match_filter::<Added<Page>>);
        let system = IntoSystem::into_system(system).run_if(is_shown.and_then(has_changed));
        self.add_systems(Update, system.in_set(GameSystems::Describe))
    }
}

/// A run condition: one of these resources was added, changed or removed.
fn any_changed(resources: Vec<ComponentId>) -> impl FnMut(&World, Local<Vec<Option<Tick>>>) -> bool {
    move |world, mut last_seen| {
        let last_change = |&id: &ComponentId| Some(world.get_resource_change_ticks_by_id(id)?.changed);
        let has_changed = resources.iter().map(last_change).ne(last_seen.iter().copied());
        if has_changed {
            *last_seen = resources.iter().map(last_change).collect();
        }
        has_changed
    }
}
