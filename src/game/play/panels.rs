//! The widgets that both games have.

use bevy::prelude::*;

use super::{
    Session,
    actions::{ATTEMPTS_SHOWN, GameAction},
    is_playing,
    leaving::LeaveAction,
    shelves::ShelfAction,
};
use crate::{
    design::Difficulty,
    game::{
        assets::Campaign,
        flow::{Menu, OpenMenu},
        input::{BackAction, named},
        ui::{
            BODY, DescribeScreen, FittedFont, GOLD, HEADING, Honour, KeepsMenuOpen, MUTED, Pocket, SKY, SMALL, TEXT,
            Widgets, button, callout, clipped, column, display_if, each, fitted, headline, label, legend, menu_button,
            row, small_button, star_row, text, tucked, wrapping_row,
        },
    },
    level::{ALL_STARS, stars},
    store::{Attempt, LevelRef, Moves, PuzzleRecord, Round},
    words::{Phrase, say},
};

#[derive(Debug)]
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

pub(super) fn plugin(app: &mut App) {
    app.describe(is_playing, show_header_buttons);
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
    let others = children![
        small_button(LeaveAction::BackToEditor, say!("edit")),
        (small_button(LeaveAction::Edit, say!("edit")), KeepsMenuOpen),
        small_button(OpenMenu(Menu::Help), say!("rules")),
        small_button(OpenMenu(Menu::Settings), say!("settings")),
    ];
    children![
        button(BackAction::Back, say!("back")),
        headline(
            session.name(),
            (Node { display: display_if(subtitle != "".into()), ..default() }, label(subtitle, SMALL, MUTED))
        ),
        small_button(ShelfAction::Keep, say!("keep")),
        tucked(Pocket::Menu, 2, others),
        menu_button(),
    ]
}

fn show_header_buttons(mut widgets: Widgets, session: Res<Session>) {
    let edit = if session.editable_file().is_some() { say!("edit") } else { say!("edit-a-copy") };
    widgets.get(LeaveAction::Edit).show(!session.is_draft()).write(edit);
    widgets.get(LeaveAction::BackToEditor).show(session.is_draft());
    widgets.get(ShelfAction::Keep).show(session.shelf.as_ref().is_some_and(|(shelf, _)| !shelf.is_own));
}

pub(super) fn brief(session: &Session) -> impl Bundle + use<> {
    (named(PlayPart::Brief), text(session.brief(), BODY, TEXT))
}

pub(super) fn next_button(session: &Session) -> impl Bundle + use<> {
    let words = match (&session.reference, &session.shelf) {
        (LevelRef::Campaign(_) | LevelRef::Endless(_), _) => say!("next-level"),
        (_, Some((shelf, index))) if shelf.levels().any(|(other, _)| other > *index) => say!("next-level"),
        _ => say!("done"),
    };
    button(LeaveAction::NextLevel, words)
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
        named(PlayPart::Hints),
        fitted(|fit| fit.pick(column(3), Node { flex_direction: FlexDirection::ColumnReverse, ..column(2) })),
    )
}

/// The rungs of the hint ladder so far, with the newest standing out.
pub(super) fn show_hints(widgets: &mut Widgets, steps: &[Phrase]) {
    let rungs = steps.iter().enumerate().map(|(index, step)| (step.clone(), index + 1 == steps.len()));
    widgets.get(PlayPart::Hints).list_with(rungs, |(step, is_newest), rung| {
        match is_newest {
            true => rung.insert(callout(step.clone(), SKY)),
            false => rung.insert(text(step.clone(), SMALL, MUTED)),
        };
    });
}

pub(super) fn attempts() -> impl Bundle {
    let caption = (named(PlayPart::AttemptsCaption), text(say!("bring-back"), SMALL, MUTED));
    (named(PlayPart::Attempts), column(1), children![caption, (named(PlayPart::AttemptButtons), column(1))])
}

/// The best attempt and the latest ones, oldest first, each with its action.
pub(super) fn offered_attempts(record: &PuzzleRecord) -> impl Iterator<Item = (GameAction, &Attempt)> {
    let all = record.attempts();
    let mut offered: Vec<&Attempt> = all[all.len().saturating_sub(ATTEMPTS_SHOWN.into())..].iter().collect();
    if let Some(best) = record.best().filter(|best| !offered.contains(best)) {
        offered[0] = best;
    }
    (1..).map(GameAction::Attempt).zip(offered)
}

/// The moves that an action brings back, if it is an attempt's.
pub(super) fn moves_for(action: GameAction, record: &PuzzleRecord) -> Option<&Moves> {
    offered_attempts(record).find(|&(offer, _)| offer == action).map(|(_, attempt)| &attempt.moves)
}
