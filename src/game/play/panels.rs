//! The widgets that both games have.

use bevy::prelude::*;

use super::Session;
use crate::{
    design::Difficulty,
    game::{
        assets::Campaign,
        input::Action,
        ui::{
            BODY, Fit, FittedFont, GOLD, HEADING, Honour, MUTED, Pocket, SKY, SMALL, TEXT, Widgets, button, callout,
            clipped, column, display_if, each, fitted, headline, label, legend, menu_button, row, small_button,
            star_row, text, tucked, wrapping_row,
        },
    },
    level::{ALL_STARS, stars},
    store::{Attempt, LevelRef, Moves, PuzzleRecord, Round},
    words::{Phrase, say},
};

/// Each has a digit for its key.
const ATTEMPTS_SHOWN: usize = 9;

#[derive(Component, PartialEq)]
pub(super) enum PlayPart {
    Banner,
    /// In its place where there is no room above the board.
    BannerInPanel,
    Outcome,
    Statistics,
    Brief,
    Hints,
    /// The caption and the buttons.
    Attempts,
    AttemptsCaption,
    AttemptButtons,
}

/// Whether the panel has hints or a comparison. On a phone, these then have it to themselves.
#[derive(Resource, Default)]
pub(super) struct IsReading(pub bool);

impl IsReading {
    pub fn leaves_room(&self, fit: Fit) -> bool {
        !(self.0 && fit.is_compact())
    }
}

pub(super) fn header(session: &Session, campaign: &Campaign) -> impl Bundle + use<> {
    let subtitle = match (&session.reference, &session.shelf, session.daily) {
        (&LevelRef::Campaign(index), ..) if index >= campaign.castles() => {
            say!("raid-level", number = campaign.number(index))
        }
        (LevelRef::Campaign(index), ..) => say!("campaign-level", number = index + 1),
        (LevelRef::Daily(..), _, Some(daily)) => say!("daily-level", date = daily.date.to_string()),
        (LevelRef::Endless(Round { difficulty, index, .. }), ..) => {
            say!("endless-level", difficulty = Difficulty::phrase(Some(*difficulty)), round = index.saturating_add(1))
        }
        (LevelRef::Draft, ..) => say!("draft-level"),
        (_, Some((shelf, index)), _) if shelf.is_pack() => {
            say!("pack-level", pack = clipped(&shelf.about.name, 24), number = index + 1, count = shelf.entries.len())
        }
        _ => "".into(),
    };
    let edit = if session.is_draft() { Action::BackToEditor } else { Action::Edit };
    let others = children![
        small_button(edit, edit_words(session)),
        small_button(Action::Rules, say!("rules")),
        small_button(Action::Settings, say!("settings")),
    ];
    children![
        button(Action::Back, say!("back")),
        headline(
            session.name(),
            (Node { display: display_if(subtitle != "".into()), ..default() }, label(subtitle, SMALL, MUTED))
        ),
        small_button(Action::Keep, say!("keep")),
        tucked(Pocket::Menu, 2, others),
        menu_button(),
    ]
}

pub(super) fn edit_words(session: &Session) -> Phrase {
    if session.is_draft() || session.editable_file().is_some() { say!("edit") } else { say!("edit-a-copy") }
}

pub(super) fn brief(session: &Session) -> impl Bundle + use<> {
    (PlayPart::Brief, text(session.brief(), BODY, TEXT))
}

pub(super) fn next_button(session: &Session) -> impl Bundle + use<> {
    let words = match (&session.reference, &session.shelf) {
        (LevelRef::Campaign(_) | LevelRef::Endless(_), _) => say!("next-level"),
        (_, Some((shelf, index))) if shelf.levels().any(|(other, _)| other > *index) => say!("next-level"),
        _ => say!("done"),
    };
    button(Action::NextLevel, words)
}

/// A caption and a number.
#[derive(PartialEq)]
pub(super) struct Statistic(pub Phrase, pub Phrase, pub Color);

impl Statistic {
    pub fn bundle(&self) -> impl Bundle + use<> {
        let node = fitted(|fit| fit.pick(Node { flex_grow: 1.0, min_width: px(78), ..column(0) }, row(1)));
        let number = (label(self.1.clone(), HEADING, self.2), FittedFont(HEADING, BODY));
        (node, children![label(self.0.clone(), SMALL, MUTED), number])
    }
}

/// The stars for a finished game, and the marks if it is the level's solution.
#[derive(PartialEq)]
pub(super) struct Outcome {
    stars: usize,
    shortfall: Phrase,
    honours: Vec<Honour>,
}

impl Outcome {
    pub fn new(score: usize, par: usize, shortfall: Phrase, record: &PuzzleRecord) -> Self {
        let honours = if score == par { Honour::earned_in(record) } else { Vec::new() };
        Self { stars: stars(score, par), shortfall, honours }
    }

    pub fn bundle(&self) -> impl Bundle + use<> {
        let verdict = match self.stars {
            ALL_STARS => label(say!("solved"), HEADING, GOLD),
            _ => label(self.shortfall.clone(), HEADING, TEXT),
        };
        let honours = self.honours.iter().map(|honour| honour.look());
        let honours = honours.map(|(art, color, words)| legend(art, 18.0, color, label(words, SMALL, color)));
        let honours = (self.stars == ALL_STARS).then(|| (row(4), each(honours)));
        let stars = (wrapping_row(3), children![star_row(self.stars, 32.0), verdict]);
        (fitted(|fit| column(fit.pick(3, 1))), Children::spawn((Spawn(stars), SpawnIter(honours.into_iter()))))
    }
}

/// A phone has room for little more than the newest, so there it comes first.
pub(super) fn hints() -> impl Bundle {
    (
        PlayPart::Hints,
        fitted(|fit| fit.pick(column(3), Node { flex_direction: FlexDirection::ColumnReverse, ..column(2) })),
    )
}

/// The rungs of the hint ladder so far, with the newest standing out.
pub(super) fn show_hints(parts: &mut Widgets<PlayPart>, steps: &[Phrase]) {
    let rungs = steps.iter().enumerate().map(|(index, step)| (step.clone(), index + 1 == steps.len()));
    parts.get(PlayPart::Hints).list_with(rungs, |(step, is_newest), rung| {
        match is_newest {
            true => rung.insert(callout(step.clone(), SKY)),
            false => rung.insert(text(step.clone(), SMALL, MUTED)),
        };
    });
}

pub(super) fn attempts() -> impl Bundle {
    let caption = (PlayPart::AttemptsCaption, text(say!("bring-back"), SMALL, MUTED));
    (PlayPart::Attempts, column(1), children![caption, (PlayPart::AttemptButtons, column(1))])
}

/// The best attempt and the latest ones, oldest first, each with its action.
pub(super) fn offered_attempts(record: &PuzzleRecord) -> impl Iterator<Item = (Action, &Attempt)> {
    let all = record.attempts();
    let mut offered: Vec<&Attempt> = all[all.len().saturating_sub(ATTEMPTS_SHOWN)..].iter().collect();
    if let Some(best) = record.best().filter(|best| !offered.contains(best)) {
        offered[0] = best;
    }
    (1..).map(Action::Attempt).zip(offered)
}

/// The moves that an action brings back, if it is an attempt's.
pub(super) fn moves_for(action: Action, record: &PuzzleRecord) -> Option<&Moves> {
    offered_attempts(record).find(|&(offer, _)| offer == action).map(|(_, attempt)| &attempt.moves)
}
