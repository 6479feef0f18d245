//! The Mutalisk screen's side panel and buttons.

use bevy::prelude::*;

use super::{Duel, hints::MutaliskHints};
use crate::{
    game::{
        arena::{Flight, attack_log},
        flow::{GameSystems, Screen},
        input::Action,
        play::{
            Session,
            panels::{
                IsReading, Outcome, PlayPart, Statistic, attempts, brief, hints, next_button, offered_attempts,
                show_hints,
            },
        },
        ui::{
            Balance, Fit, GOLD, Lit, Pocket, ScreenRoot, TEXT, Widgets, button, column, gap, row, small_button, spacer,
            tucked,
        },
    },
    hint::mutalisk::Rung,
    mutalisk::Fight,
    words::{Phrase, say},
};

pub(super) const BALANCE: Balance = Balance { least_for_board: 40.0, most_for_panel: 12.0 };

pub(super) fn plugin(app: &mut App) {
    let systems = (show_score, show_logs, offer_buttons).run_if(in_state(Screen::Mutalisk));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum LogPart {
    Own,
    Best,
}

pub(super) fn side(session: &Session) -> impl Bundle + use<> {
    children![
        (PlayPart::Outcome, column(0)),
        (PlayPart::BannerInPanel, column(0)),
        (PlayPart::Statistics, row(3)),
        brief(session),
        hints(),
        (LogPart::Own, column(0)),
        (LogPart::Best, column(0)),
        small_button(Action::Compare, say!("best-plan")),
        attempts(),
    ]
}

/// What has to stay in view, however long the hints are.
pub(super) fn foot() -> impl Bundle {
    let buttons = children![button(Action::Rewind, "".into()), button(Action::Apply, say!("apply"))];
    (Node { flex_shrink: 0.0, padding: UiRect::axes(gap(3), px(2)), ..column(1) }, buttons)
}

pub(super) fn footer(session: &Session) -> impl Bundle + use<> {
    children![
        button(Action::Undo, say!("undo")),
        tucked(Pocket::Menu, 2, children![button(Action::Redo, say!("redo"))]),
        button(Action::Retry, say!("reset")),
        button(Action::Hint, say!("hint")),
        spacer(),
        button(Action::Skip, say!("skip")),
        (button(Action::PlayPieces, say!("play-pieces")), Lit),
        button(Action::Share, say!("share")),
        next_button(session),
    ]
}

fn show_score(
    (mut parts, mut frame): (Widgets<PlayPart>, Widgets<ScreenRoot>),
    (session, duel): (Res<Session>, Res<Duel>),
    (hints, flight): (Option<Res<MutaliskHints>>, Option<Res<Flight>>),
    (fit, mut is_reading): (Res<Fit>, ResMut<IsReading>),
) {
    is_reading.0 = hints.is_some();
    let has_room = is_reading.leaves_room(*fit);
    let (made, is_over) = (duel.fight().attacks().len(), duel.health().is_cleared() && flight.is_none());
    frame.get(ScreenRoot).set(if is_reading.0 || is_over { Balance::REVIEW } else { BALANCE });
    let outcome =
        is_over.then(|| Outcome::new(made, duel.par(), say!("over", attacks = made - duel.par()), &session.record));
    parts.get(PlayPart::Outcome).list(outcome.filter(|_| has_room), Outcome::bundle);
    let par = Statistic(say!("par-caption"), say!("attacks", attacks = duel.par()), GOLD);
    let statistics = [Statistic(say!("attacks-caption"), made.into(), TEXT), par];
    parts.get(PlayPart::Statistics).list(statistics.into_iter().filter(|_| has_room), Statistic::bundle);
    parts.get(PlayPart::Brief).show(hints.is_none() && !is_over && !session.level.brief.is_empty());
    // While the game is on, their digits are the pieces'.
    parts.get(PlayPart::Attempts).show(hints.is_none() && is_over && session.record.attempts().len() > 1);
    let attempts = offered_attempts(&session.record).map(|(action, attempt)| (action, attempt.score));
    parts
        .get(PlayPart::AttemptButtons)
        .list(attempts, |&(action, attacks)| small_button(action, say!("attacks", attacks)));
    show_hints(&mut parts, &hints.as_ref().map_or(Vec::new(), |hints| hints.steps(&duel)));
}

fn show_logs(
    (mut parts, mut buttons): (Widgets<LogPart>, Widgets<Action>),
    (session, duel, flight): (Res<Session>, Res<Duel>, Option<Res<Flight>>),
) {
    let is_over = duel.health().is_cleared() && flight.is_none();
    let own = (!duel.fight().attacks().is_empty()).then(|| (say!("your-attacks"), duel.fight().clone()));
    let is_beaten = duel.fight().attacks().len() > duel.par();
    let best = (is_over && is_beaten && session.may_show_answer()).then(|| (say!("a-best-plan"), duel.best.clone()));
    let log = |(heading, fight): &(Phrase, Fight)| attack_log(heading.clone(), fight);
    parts.get(LogPart::Own).list(own, log);
    parts.get(LogPart::Best).list(best, log);
    buttons.get(Action::Compare).show(is_over && !session.may_show_answer());
}

fn offer_buttons(
    mut buttons: Widgets<Action>,
    session: Res<Session>,
    duel: Res<Duel>,
    (hints, fit): (Option<Res<MutaliskHints>>, Res<Fit>),
) {
    let is_over = duel.health().is_cleared();
    let is_solved = is_over && duel.fight().attacks().len() == duel.par();
    buttons.get(Action::Undo).enable(duel.history.can_undo() || !duel.aimed.is_empty());
    buttons.get(Action::Redo).enable(duel.history.can_redo());
    buttons.get(Action::Retry).write(if is_over { say!("retry") } else { say!("reset") }).light(is_over && !is_solved);
    buttons.get(Action::Share).show(is_over && session.daily.is_some());
    buttons.get(Action::NextLevel).show(is_over && !session.is_draft()).light(is_solved);

    // On a phone, the longer captions of Hint need its room.
    let has_room = !fit.is_compact() || hints.is_none() || duel.can_play_pieces();
    buttons
        .get(Action::PlayPieces)
        .show(!is_over && !duel.is_playing_pieces && has_room)
        .enable(duel.can_play_pieces());
    buttons.get(Action::Skip).show(duel.is_playing_pieces);

    let slip = hints.as_ref().and_then(|hints| hints.slip());
    let untouched = hints.as_ref().filter(|hints| hints.is_untouched(&duel));
    let (hint, has_more) = match untouched.map(|hints| hints.next_rung(&duel)) {
        None => (say!("hint"), !is_solved && !duel.is_playing_pieces),
        Some(_) if slip.is_some() => (say!("go-back-for-more"), true),
        Some(Some(Rung::Answer)) => (say!("show-the-answer"), true),
        Some(next) => (say!("more"), next.is_some()),
    };
    buttons.get(Action::Hint).write(hint).enable(has_more);
    buttons
        .get(Action::Rewind)
        .show(slip.is_some() && !fit.is_compact())
        .write(say!("rewind", attack = slip.unwrap_or(0) + 1));
    buttons.get(Action::Apply).show(hints.is_some_and(|hints| hints.rung() == Rung::Answer));
}
