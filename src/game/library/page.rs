//! The contents of the page for the shown tab.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use itertools::chain;

use super::{
    LibraryPart,
    cards::{Card, CardTarget},
    endless::{self, Dailies},
    listing::Listing,
    manage::more_button,
    my_levels, received,
};
use crate::{
    game::{
        assets::{Campaign, CampaignLevel},
        board::Landscape,
        flow::{Screen, ShownPack, ShownTab},
        platform::Calendar,
        ui::{
            Badge, DescribeScreen, HEADING, MUTED, RED, SMALL, TEXT, Widgets, callout, each, fill_remaining, label,
            legend, row, text, wrapping_row,
        },
    },
    level::ALL_STARS,
    store::{LevelRef, PlayerProgress, Recent, Round, Tab},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Library), show_page);
}

/// Cards are placed side by side, in rows. Every other item fills a whole row.
#[derive(PartialEq)]
pub(super) enum PageItem {
    Card(Arc<Card>),
    Heading(Phrase),
    Note(Phrase),
    /// The error of a file. The path is given if the player may move or delete the file.
    BrokenFile(Phrase, Option<PathBuf>),
    BadgesLegend,
    Recent(Vec<Recent>),
    SkippedRounds(Vec<Round>),
    /// The length of the streak, in days.
    Streak(usize),
}

impl From<Card> for PageItem {
    fn from(card: Card) -> Self {
        Self::Card(Arc::new(card))
    }
}

fn show_page(
    mut widgets: Widgets,
    (shown, campaign, progress): (Res<ShownTab>, Res<Campaign>, Res<PlayerProgress>),
    (dailies, listing, pack): (Option<Res<Dailies>>, Option<Res<Listing>>, Res<ShownPack>),
    calendar: Res<Calendar>,
) {
    let items = match shown.0 {
        Tab::Endless => dailies.map_or(Vec::new(), |dailies| endless::items(&progress, &dailies, &calendar)),
        Tab::Own => listing.map_or(Vec::new(), |listing| my_levels::items(&progress, &listing, &pack)),
        tab => campaign_items(tab, &campaign, &progress),
    };
    widgets.get(LibraryPart::Page).list_with(items, build_item);
}

fn campaign_items(tab: Tab, campaign: &Campaign, progress: &PlayerProgress) -> Vec<PageItem> {
    let listed = campaign.levels.iter().enumerate().filter(|(_, entry)| entry.is_on(tab));
    let card = |(index, CampaignLevel { chapter, level }): (usize, &CampaignLevel)| {
        let target = CardTarget::Play(LevelRef::Campaign(index));
        let card = Card::of_level(level, Landscape::of_chapter(*chapter), campaign.number(index).into(), target);
        Card { title: Phrase::name(&level.name), ..card }.with_record(&level.puzzle, progress)
    };
    let mut cards: Vec<Card> = listed.map(card).collect();
    // The focus starts on the level that was played last if that level is unsolved, and otherwise on the first unsolved
    // level.
    let is_unsolved = |card: &Card| !matches!(card.awards, Some((ALL_STARS, _)));
    let unfinished = cards.iter().position(|card| is_unsolved(card) && card.is_last_played);
    let focused = unfinished.or(cards.iter().position(is_unsolved)).unwrap_or(0);
    if let Some(card) = cards.get_mut(focused) {
        card.has_default_focus = true;
    }
    let heading = match tab {
        Tab::Chapter(index) if let Some(title) = campaign.chapters.get(index).map(|title| Phrase::name(title)) => {
            match index < campaign.castle_chapters() {
                true => vec![PageItem::Heading(say!("chapter", number = index + 1, title))],
                false => vec![PageItem::Heading(say!("side-path", title)), PageItem::Note(say!("about-raids"))],
            }
        }
        _ => Vec::new(),
    };
    let cards = cards.into_iter().map(PageItem::from);
    chain!(heading, cards, [PageItem::BadgesLegend]).collect()
}

fn build_item(item: &PageItem, entity: &mut EntityWorldMut) {
    let full_row = |node: Node| Node { width: percent(100), ..node };
    match item {
        PageItem::Card(card) => card.build(entity),
        PageItem::Heading(words) => entity.insert((full_row(default()), text(words.clone(), HEADING, TEXT))),
        PageItem::Note(words) => entity.insert((full_row(default()), text(words.clone(), SMALL, MUTED))),
        PageItem::BrokenFile(error, path) => {
            let more = path.clone().map(|path| {
                more_button(path.clone(), path.file_name().unwrap_or_default().to_string_lossy().as_ref().into())
            });
            let error = (
                Node { flex_direction: FlexDirection::Column, ..fill_remaining() },
                children![callout(error.clone(), RED)],
            );
            entity.insert((full_row(row(2)), Children::spawn((Spawn(error), SpawnIter(more.into_iter())))))
        }
        PageItem::BadgesLegend => {
            let entries = Badge::ALL
                .map(Badge::look)
                .map(|(art, color, words)| legend(art, 16.0, color, label(words, SMALL, MUTED)));
            entity.insert((full_row(wrapping_row(4)), each(entries)))
        }
        PageItem::Streak(days) => entity.insert((full_row(wrapping_row(3)), endless::streak(*days))),
        PageItem::Recent(all) => entity.insert((full_row(wrapping_row(2)), received::recent_row(all))),
        PageItem::SkippedRounds(rounds) => entity.insert((full_row(wrapping_row(2)), endless::skipped_rounds(rounds))),
    };
}
