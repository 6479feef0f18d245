//! The Mutalisk screen's side panel and buttons.

use bevy::prelude::*;

use super::{
    MutaliskGame, PieceAction,
    hints::{MutaliskHints, ShowBestPlan},
    tunnel::{Aim, AttackTowards},
};
use crate::{
    game::{
        arena::{Flight, attack_log},
        flow::Screen,
        input::named,
        play::{
            Session,
            actions::{GameAction, HintAction},
            daily::Share,
            leaving::{LeaveAction, PinThisPlan},
            panels::{Outcome, PlayPart, Statistic, attempts, brief, hints, next_button, offered_attempts, show_hint},
        },
        ui::{
            DescribeScreen, GOLD, HeightSplit, KeepsMenuOpen, OverflowArea, Primary, ScreenLayout, ScreenRoot, TEXT,
            Widgets, arrow_button, button, column, each, gap, overflowing, row, small_button, spacer,
        },
    },
    hint::mutalisk::HintStep,
    mutalisk::{Fight, Side},
    words::{Phrase, say},
};

pub(super) const HEIGHT_SPLIT: HeightSplit = HeightSplit { min_board_percent: 40.0, max_panel_percent: 12.0 };

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Mutalisk), show_score).describe(in_state(Screen::Mutalisk), show_logs);
    app.describe(in_state(Screen::Mutalisk), offer_buttons);
}

#[derive(Debug)]
enum LogPart {
    Own,
    Best,
}

pub(super) fn side(session: &Session) -> impl Bundle + use<> {
    children![
        (named(PlayPart::Outcome), column(0)),
        (named(PlayPart::BannerInPanel), column(0)),
        (named(PlayPart::Statistics), row(3)),
        brief(session),
        hints(),
        (named(LogPart::Own), column(0)),
        (named(LogPart::Best), column(0)),
        small_button(ShowBestPlan, say!("best-plan")),
        attempts(),
    ]
}

/// The bottom of the panel. It stays in view, however long the hints are.
pub(super) fn foot() -> impl Bundle {
    let buttons = children![button(HintAction::Rewind, "".into()), button(HintAction::Apply, say!("apply"))];
    (Node { flex_shrink: 0.0, padding: UiRect::axes(gap(3), px(2)), ..column(1) }, buttons)
}

pub(super) fn footer(session: &Session) -> impl Bundle + use<> {
    children![
        button(GameAction::Undo, say!("undo")),
        overflowing(OverflowArea::Menu, 2, children![(button(GameAction::Redo, say!("redo")), KeepsMenuOpen)]),
        button(GameAction::Retry, say!("reset")),
        button(HintAction::Hint, say!("hint")),
        spacer(),
        (row(2), each(Side::BOTH.map(attack_button))),
        button(PieceAction::Skip, say!("skip")),
        (button(PieceAction::PlayPieces, say!("play-pieces")), Primary),
        button(Share, say!("share")),
        overflowing(OverflowArea::Menu, 2, children![button(PinThisPlan, say!("pin-answer"))]),
        next_button(session),
    ]
}

fn attack_button(side: Side) -> impl Bundle {
    let symbol = if side == Side::Left { "←" } else { "→" };
    arrow_button(AttackTowards(side), say!("attack-towards", side = side.name()), symbol)
}

fn show_score(
    mut widgets: Widgets,
    (session, game): (Res<Session>, Res<MutaliskGame>),
    (hints, flight): (Option<Res<MutaliskHints>>, Option<Res<Flight>>),
    layout: Res<ScreenLayout>,
) {
    // On a phone, hints take the whole panel.
    let has_room = !(hints.is_some() && layout.is_compact());
    let (made, is_over) = (game.fight().attacks().len(), game.health().is_cleared() && flight.is_none());
    widgets.get(ScreenRoot).set(if hints.is_some() || is_over { HeightSplit::REVIEW } else { HEIGHT_SPLIT });
    let outcome =
        is_over.then(|| Outcome::new(made, game.par(), say!("over", attacks = made - game.par()), &session.record));
    widgets.get(PlayPart::Outcome).list(outcome.filter(|_| has_room), Outcome::bundle);
    let par = Statistic(say!("par-caption"), say!("attacks", attacks = game.par()), GOLD);
    let statistics = [Statistic(say!("attacks-caption"), made.into(), TEXT), par];
    widgets.get(PlayPart::Statistics).list(statistics.into_iter().filter(|_| has_room), Statistic::bundle);
    widgets.get(PlayPart::Brief).show(hints.is_none() && !is_over && !session.level.brief.is_empty());
    // The attempts are hidden during the game, because the digit keys then choose pieces.
    widgets.get(PlayPart::Attempts).show(hints.is_none() && is_over && session.record.attempts().len() > 1);
    let attempts = offered_attempts(&session.record).map(|(action, attempt)| (action, attempt.score));
    widgets
        .get(PlayPart::AttemptButtons)
        .list(attempts, |&(action, attacks)| small_button(action, say!("attacks", attacks)));
    let has_previous = hints.as_ref().is_some_and(|hints| hints.has_previous(&game));
    show_hint(&mut widgets, hints.as_ref().map(|hints| &hints.step().words), has_previous);
}

fn show_logs(mut widgets: Widgets, (session, game, flight): (Res<Session>, Res<MutaliskGame>, Option<Res<Flight>>)) {
    let is_over = game.health().is_cleared() && flight.is_none();
    let own = (!game.fight().attacks().is_empty()).then(|| (say!("your-attacks"), game.fight().clone()));
    let is_over_par = game.fight().attacks().len() > game.par();
    let best = (is_over && is_over_par && session.may_show_answer()).then(|| (say!("a-best-plan"), game.best.clone()));
    let log = |(heading, fight): &(Phrase, Fight)| attack_log(heading.clone(), fight);
    widgets.get(LogPart::Own).list(own, log);
    widgets.get(LogPart::Best).list(best, log);
    widgets.get(ShowBestPlan).show(is_over && !session.may_show_answer());
}

fn offer_buttons(
    mut widgets: Widgets,
    session: Res<Session>,
    (game, aim): (Res<MutaliskGame>, Res<Aim>),
    (hints, layout): (Option<Res<MutaliskHints>>, Res<ScreenLayout>),
) {
    let is_over = game.health().is_cleared();
    let is_solved = is_over && game.fight().attacks().len() == game.par();
    widgets.get(GameAction::Undo).enable(game.history.can_undo() || !game.aimed.is_empty());
    widgets.get(GameAction::Redo).enable(game.history.can_redo());
    widgets
        .get(GameAction::Retry)
        .write(if is_over { say!("retry") } else { say!("reset") })
        .primary(is_over && !is_solved);
    widgets.get(PinThisPlan).show(is_over && session.is_draft());
    widgets.get(Share).show(is_over && session.daily.is_some());
    widgets.get(LeaveAction::NextLevel).show(is_over && !session.is_draft()).primary(is_solved);

    // On a phone, the longer captions of Hint need the room of the buttons that attack.
    let has_room = !layout.is_compact() || hints.is_none() || game.can_play_pieces();
    widgets
        .get(PieceAction::PlayPieces)
        .show(!is_over && !game.is_playing_pieces && has_room && !game.health().is_tunnel())
        .enable(game.can_play_pieces());
    for side in Side::BOTH {
        widgets
            .get(AttackTowards(side))
            .show(!is_over && has_room && game.health().is_tunnel())
            .enable(*aim != Aim::None);
    }
    widgets.get(PieceAction::Skip).show(game.is_playing_pieces);

    let mistake = hints.as_ref().and_then(|hints| hints.mistake());
    let untouched = hints.as_ref().filter(|hints| hints.is_untouched(&game));
    let (hint, has_more) = match untouched.map(|hints| hints.next_hint_step(&game)) {
        None => (say!("hint"), !is_solved && !game.is_playing_pieces),
        Some(next) if mistake.is_some() && next != Some(HintStep::Distance) => (say!("go-back-for-more"), true),
        Some(Some(HintStep::Answer)) => (say!("show-the-answer"), true),
        Some(next) => (say!("more"), next.is_some()),
    };
    widgets.get(HintAction::Hint).write(hint).enable(has_more);
    widgets
        .get(HintAction::Rewind)
        .show(mistake.is_some() && !layout.is_compact())
        .write(say!("rewind", attack = mistake.unwrap_or(0) + 1));
    widgets.get(HintAction::Apply).show(hints.is_some_and(|hints| hints.hint_step() == HintStep::Answer));
}
