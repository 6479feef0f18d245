//! What the shown tab lists.

use bevy::prelude::*;

use super::{
    LibraryPart,
    cards::{Card, Opens},
    endless::{self, Dailies},
    is_progress_new,
    own::{self, OwnLevels},
};
use crate::{
    game::{
        assets::{Campaign, CampaignLevel},
        board::Landscape,
        flow::{GameSystems, PlayLevel, Round, Screen, ShownTab},
        input::{Action, DefaultFocus},
        ui::{
            HEADING, Honour, MUTED, RED, SMALL, TEXT, Widgets, button, callout, column, each, label, legend, text,
            wrapping_row,
        },
    },
    level::ALL_STARS,
    store::{Achievements, Tab},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    let is_other_news = resource_changed::<ShownTab>
        .or_eager(resource_exists_and_changed::<Dailies>)
        .or_eager(resource_exists_and_changed::<OwnLevels>);
    let is_stale = is_progress_new.or_eager(is_other_news.and_then(in_state(Screen::Library)));
    app.add_systems(Update, list.run_if(is_stale).in_set(GameSystems::Describe));
}

/// Cards flow in rows. Anything else has a row to itself.
#[derive(PartialEq)]
pub(super) enum Entry {
    Card(Box<Card>),
    Heading(Phrase),
    Note(Phrase),
    BrokenFile(Phrase),
    RowBreak,
    HonoursLegend,
    NewLevelButtons,
    SkippedRounds(Vec<Round>),
}

impl From<Card> for Entry {
    fn from(card: Card) -> Self {
        Self::Card(Box::new(card))
    }
}

fn list(
    mut parts: Widgets<LibraryPart>,
    (shown, campaign, achievements): (Res<ShownTab>, Res<Campaign>, Res<Achievements>),
    (dailies, own_levels): (Option<Res<Dailies>>, Option<Res<OwnLevels>>),
) {
    let entries = match shown.0 {
        Tab::Endless => endless::entries(&achievements, dailies.as_deref()),
        Tab::Own => own::entries(&achievements, own_levels.as_deref()),
        tab => built_in(tab, &campaign, &achievements),
    };
    parts.get(LibraryPart::Page).list_with(entries, build);
}

fn built_in(tab: Tab, campaign: &Campaign, achievements: &Achievements) -> Vec<Entry> {
    let listed = campaign.levels.iter().enumerate().filter(|(_, entry)| entry.is_on(tab));
    let card = |(index, CampaignLevel { chapter, level }): (usize, &CampaignLevel)| {
        let opens = Opens::Play(PlayLevel::Campaign(index));
        Card::of_level(level, Landscape::of_chapter(*chapter), (index + 1).into(), opens)
            .with_record(&level.puzzle, achievements)
    };
    let mut cards: Vec<Card> = listed.map(card).collect();
    // The focus starts on an unsolved level: the one last played, or else the first.
    let is_solved = |card: &Card| matches!(card.awards, Some((ALL_STARS, _)));
    if let Some(card) = cards.iter_mut().min_by_key(|card| (is_solved(card), is_solved(card) || !card.is_last_played)) {
        card.is_default = true;
    }
    let heading = match tab {
        Tab::Chapter(index) => {
            campaign.chapters.get(index).map(|title| say!("chapter", number = index + 1, title = title.as_str()))
        }
        _ => None,
    };
    heading
        .map(Entry::Heading)
        .into_iter()
        .chain(cards.into_iter().map(Entry::from))
        .chain([Entry::HonoursLegend])
        .collect()
}

fn build(entry: &Entry, entity: &mut EntityWorldMut) {
    let line = |node: Node| Node { width: percent(100), ..node };
    match entry {
        Entry::Card(card) => card.build(entity),
        Entry::Heading(words) => entity.insert((line(default()), text(words.clone(), HEADING, TEXT))),
        Entry::Note(words) => entity.insert((line(default()), text(words.clone(), SMALL, MUTED))),
        Entry::BrokenFile(error) => entity.insert((line(column(0)), children![callout(error.clone(), RED)])),
        Entry::RowBreak => entity.insert(line(default())),
        Entry::HonoursLegend => {
            let key = Honour::ALL
                .map(Honour::look)
                .map(|(art, color, words)| legend(art, 16.0, color, label(words, SMALL, MUTED)));
            entity.insert((line(wrapping_row(4)), each(key)))
        }
        Entry::NewLevelButtons => {
            let castle = (button(Action::NewCastle, say!("new-castle-level")), DefaultFocus);
            entity.insert((
                line(wrapping_row(2)),
                children![castle, button(Action::NewMutalisk, say!("new-mutalisk-level"))],
            ))
        }
        Entry::SkippedRounds(rounds) => entity.insert((line(wrapping_row(2)), endless::skipped_rounds(rounds))),
    };
}
