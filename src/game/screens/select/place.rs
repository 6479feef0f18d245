//! Where the list stands: its tab, which outlasts the game, and how far each page is scrolled.

use bevy::{platform::collections::HashMap, prelude::*, ui_widgets::ScrollIntoView};

use super::{Campaign, Screen};
use crate::{
    game::{
        GameSystems,
        saves::{Saved, Saver},
        theme::{Region, screen_is_new},
    },
    store::{Achievements, Tab},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownTab>().insert_resource(Place { scrolled: default(), has_played: true });
    for screen in [Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnExit(screen), |mut place: ResMut<Place>| place.has_played = true);
    }
    let is_switched = resource_changed::<ShownTab>.and_eager(not(resource_added::<ShownTab>));
    app.add_systems(Update, save_tab.run_if(is_switched).in_set(GameSystems::React));
    let is_new_page = screen_is_new.or_eager(resource_changed::<ShownTab>);
    let scrolling = (scroll_back.run_if(is_new_page), show_last_played, note_scroll).chain();
    app.add_systems(Update, scrolling.run_if(in_state(Screen::Select)).in_set(GameSystems::Draw));
}

#[derive(Resource, PartialEq, Deref)]
pub struct ShownTab(pub Tab);

impl FromWorld for ShownTab {
    fn from_world(world: &mut World) -> Self {
        let (campaign, achievements) = (world.resource::<Campaign>(), world.resource::<Saved<Achievements>>());
        let exists = |tab: &Tab| !matches!(*tab, Tab::Chapter(index) if index >= campaign.chapters.len());
        let next_chapter = || Tab::Chapter(campaign.next_up(achievements).map_or(0, |index| campaign.levels[index].0));
        Self(achievements.tab.filter(exists).unwrap_or_else(next_chapter))
    }
}

/// On the card of the level that was played last.
#[derive(Component)]
pub(super) struct LastPlayed;

#[derive(Resource)]
struct Place {
    scrolled: HashMap<Tab, f32>,
    /// Since the list was last seen. Next may have led to a card that is out of view.
    has_played: bool,
}

fn save_tab(shown: Res<ShownTab>, mut saver: Saver<Achievements>) {
    let tab = shown.0;
    saver.update(move |achievements| achievements.tab = Some(tab));
}

/// The node that scrolls the page.
fn scroll_area(regions: &Query<(&Region, &ChildOf)>) -> Option<Entity> {
    regions.iter().find(|(region, _)| **region == Region::Main).map(|(_, child_of)| child_of.parent())
}

fn scroll_back(
    regions: Query<(&Region, &ChildOf)>,
    mut positions: Query<&mut ScrollPosition>,
    (shown, place): (Res<ShownTab>, Res<Place>),
) {
    if let Some(mut position) = scroll_area(&regions).and_then(|area| positions.get_mut(area).ok()) {
        position.y = place.scrolled.get(&shown.0).copied().unwrap_or(0.0);
    }
}

fn note_scroll(
    regions: Query<(&Region, &ChildOf)>,
    positions: Query<&ScrollPosition>,
    (shown, mut place): (Res<ShownTab>, ResMut<Place>),
) {
    if let Some(position) = scroll_area(&regions).and_then(|area| positions.get(area).ok()) {
        place.scrolled.insert(shown.0, position.y);
    }
}

fn show_last_played(
    mut commands: Commands,
    cards: Query<(Entity, &ComputedNode), With<LastPlayed>>,
    mut place: ResMut<Place>,
) {
    // A card has no size until it has been laid out.
    if let Some((entity, _)) = cards.iter().find(|(_, node)| place.has_played && !node.is_empty()) {
        commands.trigger(ScrollIntoView { entity });
        place.has_played = false;
    }
}
