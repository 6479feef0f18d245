//! The player's progress and settings, as resources that save themselves.

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::toast::Toast;
use crate::store::{Achievements, Keep, Kept, Settings, Store};

pub(super) fn plugin(app: &mut App) {
    open::<Achievements>(app);
    open::<Settings>(app);
}

#[derive(Resource, Deref)]
pub struct Disk(pub Store);

#[derive(Resource)]
pub struct Saved<T: Keep + Send + Sync + 'static>(Kept<T>);

impl<T: Keep + Send + Sync> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.get()
    }
}

/// Changes saved data. The player is told if that does not reach the disk.
#[derive(SystemParam)]
pub struct Saver<'w, 's, T: Keep + Send + Sync + 'static> {
    pub saved: ResMut<'w, Saved<T>>,
    commands: Commands<'w, 's>,
}

impl<T: Keep + Send + Sync> Saver<'_, '_, T> {
    pub fn update(&mut self, change: impl FnOnce(&mut T)) {
        if let Some(notice) = self.saved.0.update(change) {
            self.commands.trigger(Toast::Problem(notice.to_string()));
        }
    }
}

fn open<T: Keep + Send + Sync + 'static>(app: &mut App) {
    let (kept, notice) = Kept::<T>::open(app.world().resource::<Disk>());
    app.insert_resource(Saved(kept));
    if let Some(notice) = notice {
        app.add_systems(Startup, move |mut commands: Commands| commands.trigger(Toast::Problem(notice.to_string())));
    }
}
