//! How far each page is scrolled.

use std::path::PathBuf;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{CardList, cards::LastPlayed};
use crate::{
    game::{
        flow::{GameSystems, Screen, ShownPack, ShownTab},
        ui::Reveal,
    },
    store::Tab,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ScrollMemory { scrolled: default(), has_played: true });
    for screen in [Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnExit(screen), |mut memory: ResMut<ScrollMemory>| memory.has_played = true);
    }
    let scrolling = (save_or_restore_scroll, scroll_to_last_played).chain().run_if(in_state(Screen::Library));
    app.add_systems(Update, scrolling.in_set(GameSystems::Draw));
}

#[derive(Resource)]
struct ScrollMemory {
    scrolled: HashMap<(Tab, Option<PathBuf>), f32>,
    /// Whether a level was played since the list was last shown. The Next button may have led to a level whose card is
    /// out of view.
    has_played: bool,
}

/// A page opens at the scroll position that it had when the player left it.
fn save_or_restore_scroll(
    list: Single<(Ref<CardList>, &ChildOf)>,
    (mut areas, parents): (Query<&mut ScrollPosition>, Query<&ChildOf>),
    (shown, pack, mut memory): (Res<ShownTab>, Res<ShownPack>, ResMut<ScrollMemory>),
) -> Result {
    let (page, child_of) = list.into_inner();
    let (mut position, scrolled) = (
        areas.get_mut(parents.get(child_of.parent())?.parent())?,
        memory.scrolled.entry((shown.0, pack.0.clone())).or_default(),
    );
    if page.is_added() || shown.is_changed() || pack.is_changed() {
        position.y = *scrolled;
    } else {
        *scrolled = position.y;
    }
    Ok(())
}

fn scroll_to_last_played(
    mut commands: Commands,
    cards: Query<Entity, With<LastPlayed>>,
    mut memory: ResMut<ScrollMemory>,
) {
    if let Some(card) = cards.iter().find(|_| memory.has_played) {
        commands.entity(card).try_insert(Reveal);
        memory.has_played = false;
    }
}
