//! The widgets that both games have.

use bevy::prelude::*;

use super::{
    Session,
    actions::{ATTEMPTS_SHOWN, GameAction, HintAction},
    collections::CollectionAction,
    is_playing,
    leaving::LeaveAction,
};
use crate::{
    game::{
        assets::Campaign,
        flow::{Menu, OpenMenu},
        input::{BackAction, named},
        ui::{
            BODY, Badge, DescribeScreen, GOLD, HEADING, KeepsMenuOpen, MUTED, OverflowArea, ResponsiveFont, SKY, SMALL,
            TEXT, Widgets, button, callout, clipped, column, display_if, each, headline, label, legend, menu_button,
            overflowing, responsive, row, small_button, star_row, text, wrapping_row,
        },
    },
    level::{ALL_STARS, stars},
    store::{Attempt, LevelRef, Moves, PuzzleRecord, Round},
    words::{Phrase, say},
};

#[derive(Debug)]
pub(super) enum PlayPart {
    Banner,
    /// Replaces `Banner` if there is no room above the board.
    BannerInPanel,
    Outcome,
    Statistics,
    Brief,
    /// The step and its button.
    Hints,
    HintText,
    /// The caption and the buttons.
    Attempts,
    AttemptsCaption,
    AttemptButtons,
}

pub(super) fn plugin(app: &mut App) {
    app.describe(is_playing, show_header_buttons);
}

pub(super) fn header(session: &Session, campaign: &Campaign) -> impl Bundle + use<> {
    let subtitle = match (&session.reference, &session.collection, session.daily) {
        (&LevelRef::Campaign(index), ..) if index >= campaign.castles() => {
            say!("raid-level", number = campaign.number(index))
        }
        (LevelRef::Campaign(index), ..) => say!("campaign-level", number = index + 1),
        (LevelRef::Daily(..), _, Some(daily)) => say!("daily-level", date = daily.date.to_string()),
        (LevelRef::Endless(Round { difficulty, index, .. }), ..) => {
            say!("endless-level", difficulty = difficulty.phrase(), round = index.saturating_add(1))
        }
        (LevelRef::Draft, ..) => say!("draft-level"),
        (_, Some((collection, index)), _) if collection.is_pack() => {
            say!(
                "pack-level",
                pack = clipped(&collection.about.name, 24),
                number = index + 1,
                count = collection.entries.len()
            )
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
        small_button(CollectionAction::Keep, say!("keep")),
        overflowing(OverflowArea::Menu, 2, others),
        menu_button(),
    ]
}

fn show_header_buttons(mut widgets: Widgets, session: Res<Session>) {
    let edit = if session.editable_file().is_some() { say!("edit") } else { say!("edit-a-copy") };
    widgets.get(LeaveAction::Edit).show(!session.is_draft()).write(edit);
    widgets.get(LeaveAction::BackToEditor).show(session.is_draft());
    widgets
        .get(CollectionAction::Keep)
        .show(session.collection.as_ref().is_some_and(|(collection, _)| !collection.is_own));
}

pub(super) fn brief(session: &Session) -> impl Bundle + use<> {
    (named(PlayPart::Brief), text(session.brief(), BODY, TEXT))
}

pub(super) fn next_button(session: &Session) -> impl Bundle + use<> {
    let words = match (&session.reference, &session.collection) {
        (LevelRef::Campaign(_) | LevelRef::Endless(_), _) => say!("next-level"),
        (_, Some((collection, index))) if collection.levels().any(|(other, _)| other > *index) => say!("next-level"),
        _ => say!("done"),
    };
    button(LeaveAction::NextLevel, words)
}

/// A caption and a number.
#[derive(PartialEq)]
pub(super) struct Statistic(pub Phrase, pub Phrase, pub Color);

impl Statistic {
    pub fn bundle(&self) -> impl Bundle + use<> {
        let node = responsive(|layout| layout.pick(Node { flex_grow: 1.0, min_width: px(78), ..column(0) }, row(1)));
        let number = (label(self.1.clone(), HEADING, self.2), ResponsiveFont(HEADING, BODY));
        (node, children![label(self.0.clone(), SMALL, MUTED), number])
    }
}

/// The stars for a finished game, and the badges if that game reached par.
#[derive(PartialEq)]
pub(super) struct Outcome {
    stars: usize,
    distance_from_par: Phrase,
    badges: Vec<Badge>,
}

impl Outcome {
    pub fn new(score: usize, par: usize, distance_from_par: Phrase, record: &PuzzleRecord) -> Self {
        let badges = if score == par { Badge::earned_in(record) } else { Vec::new() };
        Self { stars: stars(score, par), distance_from_par, badges }
    }

    pub fn bundle(&self) -> impl Bundle + use<> {
        let verdict = match self.stars {
            ALL_STARS => label(say!("solved"), HEADING, GOLD),
            _ => label(self.distance_from_par.clone(), HEADING, TEXT),
        };
        let badges = self.badges.iter().map(|badge| badge.look());
        let badges = badges.map(|(art, color, words)| legend(art, 18.0, color, label(words, SMALL, color)));
        let badges = (self.stars == ALL_STARS).then(|| (row(4), each(badges)));
        let stars = (wrapping_row(3), children![star_row(self.stars, 32.0), verdict]);
        (responsive(|layout| column(layout.pick(3, 1))), Children::spawn((Spawn(stars), SpawnIter(badges.into_iter()))))
    }
}

/// One step of a hint. Its words point at the board, so the earlier steps are not shown beside it.
pub(super) fn hints() -> impl Bundle {
    let previous = (row(0), children![small_button(HintAction::Previous, say!("previous-step"))]);
    (named(PlayPart::Hints), column(2), children![(named(PlayPart::HintText), column(0)), previous])
}

pub(super) fn show_hint(widgets: &mut Widgets, words: Option<&Phrase>, has_previous: bool) {
    widgets.get(PlayPart::Hints).show(words.is_some());
    widgets.get(PlayPart::HintText).list(words.cloned(), |words| callout(words.clone(), SKY));
    widgets.get(HintAction::Previous).show(has_previous);
}

pub(super) fn attempts() -> impl Bundle {
    let caption = (named(PlayPart::AttemptsCaption), text(say!("bring-back"), SMALL, MUTED));
    (named(PlayPart::Attempts), column(1), children![caption, (named(PlayPart::AttemptButtons), column(1))])
}

/// The best attempt and the latest attempts, oldest first. Each attempt comes with the action that brings it back.
pub(super) fn offered_attempts(record: &PuzzleRecord) -> impl Iterator<Item = (GameAction, &Attempt)> {
    let all = record.attempts();
    let mut offered: Vec<&Attempt> = all[all.len().saturating_sub(ATTEMPTS_SHOWN.into())..].iter().collect();
    if let Some(best) = record.best().filter(|best| !offered.contains(best)) {
        offered[0] = best;
    }
    (1..).map(GameAction::Attempt).zip(offered)
}

/// The moves that an action brings back. `None` unless the action is for an offered attempt.
pub(super) fn moves_for(action: GameAction, record: &PuzzleRecord) -> Option<&Moves> {
    offered_attempts(record).find(|&(offer, _)| offer == action).map(|(_, attempt)| &attempt.moves)
}
