//! The castle screen's side panel.

use bevy::prelude::*;

use super::legend::who_is_who;
use super::{
    CastleGame, Par, bubble::CardPlace, captions::board_switch, compare::Comparison, inspect::story_card,
    ladder::CastleHints,
};
use crate::{
    battle::Record,
    game::{
        assets::Art,
        board::{Histogram, Playhead, balance_for, beat, with_room_for_numbers},
        flow::{GameSystems, Phase, Screen},
        input::Action,
        platform::Jobs,
        play::{
            Session,
            panels::{IsReading, Outcome, PlayPart, Statistic, attempts, brief, hints, show_hints},
        },
        ui::{
            BODY, Balance, Fit, GOLD, GREEN, Pocket, ProgressBar, RED, SKY, SMALL, ScreenRoot, TEXT, Widgets, button,
            callout, column, fitted, gap, icon, pocket, row, small_button, text, wrapping_row,
        },
    },
    hint::{
        castle::{Rung, dash_gains},
        sentences,
    },
    level::Castle,
    level::Lesson,
    solver::castle::TooManyPositions,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (make_room, show_score, show_ranking, show_advice, show_jobs).chain().run_if(in_state(Screen::Castle));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
pub(super) enum SidePart {
    Solving,
    NoPar,
    Scoreboard,
    Histogram,
    Rank,
    Prize,
    DashGains,
    WhoIsWho,
    PreviewKey,
    Rewind,
    AnswerButtons,
    OtherJobs,
}

pub(super) fn contents(session: &Session, castle: &Castle) -> impl Bundle + use<> {
    children![
        board_switch(),
        (PlayPart::Outcome, column(0)),
        (PlayPart::BannerInPanel, column(0)),
        (SidePart::Prize, text("", BODY, GOLD)),
        (PlayPart::Statistics, wrapping_row(3)),
        (SidePart::Solving, column(0)),
        (SidePart::NoPar, column(0)),
        (SidePart::Scoreboard, wrapping_row(3)),
        (SidePart::DashGains, column(1)),
        (SidePart::Histogram, column(0)),
        (SidePart::Rank, text("", SMALL, TEXT)),
        hints(),
        pocket(Pocket::Sheet),
        brief(session),
        (SidePart::WhoIsWho, who_is_who(castle)),
        (SidePart::OtherJobs, column(3)),
        attempts(),
        small_button(Action::CompareWithOptimum, say!("the-optimum")),
        (CardPlace::EndOfPanel, column(0)),
    ]
}

/// What has to stay in view, however long the hints are.
pub(super) fn foot() -> impl Bundle {
    let inset =
        |node: Node| fitted(move |fit| Node { margin: UiRect::axes(gap(fit.pick(4, 1)), gap(1)), ..node.clone() });
    let answer = children![button(Action::Apply, say!("apply")), button(Action::Watch, say!("watch"))];
    let rewind = (SidePart::Rewind, inset(column(0)), children![button(Action::Rewind, say!("back-to-placing"))]);
    let card = (CardPlace::Foot, Node { margin: gap(3).all(), ..column(0) }, children![story_card()]);
    (Node { flex_shrink: 0.0, ..column(0) }, children![rewind, (SidePart::AnswerButtons, inset(row(2)), answer), card])
}

fn make_room(
    (mut frame, mut is_reading): (Widgets<ScreenRoot>, ResMut<IsReading>),
    (game, hints, comparison): (CastleGame, Option<Res<CastleHints>>, Option<Res<Comparison>>),
) {
    is_reading.0 = comparison.is_some() || hints.is_some_and(|hints| hints.is_shown(game.phase()));
    frame.get(ScreenRoot).set(match game.phase() {
        _ if is_reading.0 => with_room_for_numbers(Balance::READING, &game.setup.castle),
        Phase::Reviewing => with_room_for_numbers(Balance::REVIEW, &game.setup.castle),
        _ => balance_for(&game.setup.castle),
    });
}

fn show_score(
    (mut common, mut parts): (Widgets<PlayPart>, Widgets<SidePart>),
    (game, session, now): (CastleGame, Res<Session>, Res<Playhead>),
    (fit, is_reading, unsolved): (Res<Fit>, Res<IsReading>, Option<Res<TooManyPositions>>),
) {
    let has_room = is_reading.leaves_room(*fit);
    let (is_reviewing, kills) = (game.phase() == Phase::Reviewing, game.battle.kills());
    // A solved level opens with its solution on the wall, and says so.
    let solution =
        session.record.solution().filter(|it| game.phase() == Phase::Placing && game.setup.is_in_hand(&it.moves));
    let judged = is_reviewing.then_some(kills).or(solution.map(|solution| solution.score)).zip(game.par.as_deref());
    let outcome = |(kills, par): (usize, &Par)| {
        Outcome::new(kills, par.best(), say!("short", kills = par.best() - kills), &session.record)
    };
    common.get(PlayPart::Outcome).list(judged.filter(|_| has_room).map(outcome), Outcome::bundle);

    let par = match &game.par {
        Some(par) if is_reviewing => par.best().into(),
        Some(par) => say!("kills", kills = par.best()),
        None if unsolved.is_some() => "?".into(),
        None => "…".into(),
    };
    let no_par = unsolved.map(|cause| say!("no-par", cause = cause.phrase()));
    parts.get(SidePart::NoPar).list(no_par, |words| callout(words.clone(), GOLD));
    let own = is_reviewing.then(|| Statistic(say!("kills-caption"), kills.into(), TEXT));
    let monsters = Statistic(say!("monsters-caption"), game.setup.castle.monsters().count().into(), TEXT);
    let statistics = own.into_iter().chain([Statistic(say!("par-caption"), par, GOLD), monsters]);
    common.get(PlayPart::Statistics).list(statistics.filter(|_| has_room), Statistic::bundle);

    let scoreboard = (game.phase() == Phase::Fighting && has_room).then(|| scoreboard(&game.battle, *now));
    parts.get(SidePart::Scoreboard).list(scoreboard.into_iter().flatten(), Statistic::bundle);
}

/// How the placement compares with all others, and what each dash did for it.
fn show_ranking(
    mut parts: Widgets<SidePart>,
    (game, session): (CastleGame, Res<Session>),
    (hints, comparison): (Option<Res<CastleHints>>, Option<Res<Comparison>>),
    mut was_shown: Local<bool>,
) {
    let has_room = !hints.is_some_and(|hints| hints.is_shown(game.phase())) && comparison.is_none();
    let par = game.par.as_deref().filter(|_| game.phase() == Phase::Reviewing && has_room);
    // It takes some battles to work out, and stands for as long as it is shown.
    if std::mem::replace(&mut *was_shown, par.is_some()) && par.is_some() {
        return;
    }
    let (plan, kills) = (game.setup.plan(), game.battle.kills());
    let gains = par.and_then(|par| par.planner.as_ref()).map_or(Vec::new(), |it| dash_gains(it, plan, &game.battle));
    let (most, rank) = par.map_or((0, "".into()), |par| par.rank(plan, kills));
    let histogram = par.filter(|_| session.has(Lesson::Histogram)).map(|par| Histogram::new(par, most));
    parts.get(SidePart::DashGains).list(gains, |&gain| {
        (row(2), children![icon(Art::Boot, 18.0, SKY), text(sentences::dash_gain(gain), SMALL, TEXT)])
    });
    parts.get(SidePart::Prize).show(par.is_some() && game.is_solved()).write(rank.clone());
    parts.get(SidePart::Rank).show(histogram.is_some() && !game.is_solved()).write(rank);
    parts.get(SidePart::Histogram).list(histogram, Histogram::bundle);
}

/// Counts only what has been seen to happen.
fn scoreboard(battle: &Record, now: Playhead) -> [Statistic; 3] {
    let until = |beat: f32| battle.ticks.iter().take(now.ticks_past(beat));
    let kills: usize = until(beat::LAND).map(|tick| tick.killed.len()).sum();
    let breaches: usize = until(beat::BREACH).map(|tick| tick.breached.len()).sum();
    [
        Statistic(say!("tick-caption"), (now.tick() + 1).into(), TEXT),
        Statistic(say!("kills-caption"), kills.into(), GREEN),
        Statistic(say!("breaches-caption"), breaches.into(), if breaches > 0 { RED } else { TEXT }),
    ]
}

/// Hints take the place of the level's introduction, and so does its result.
fn show_advice(
    (mut common, mut parts): (Widgets<PlayPart>, Widgets<SidePart>),
    (game, session, hints): (CastleGame, Res<Session>, Option<Res<CastleHints>>),
    (mut buttons, fit): (Widgets<Action>, Res<Fit>),
) {
    let hints = hints.filter(|hints| hints.is_shown(game.phase()));
    let is_introducing = hints.is_none() && (game.phase() != Phase::Reviewing || game.par.is_none());
    let has_room = hints.is_none() && game.phase() != Phase::Fighting;
    let is_previewing = session.has_dashes() && game.phase() == Phase::Fighting;
    parts.get(SidePart::WhoIsWho).show(is_introducing);
    parts.get(SidePart::PreviewKey).show(is_previewing);
    common
        .get(PlayPart::Brief)
        .show(is_introducing && (has_room || session.has_dashes()) && !session.level.brief.is_empty());
    common
        .get(PlayPart::Attempts)
        .show(has_room && session.record.attempts().len() > usize::from(game.phase() == Phase::Reviewing));
    show_hints(&mut common, &hints.as_ref().map_or(Vec::new(), |hints| hints.steps(&game.setup)));
    let slip =
        hints.as_ref().and_then(|hints| hints.slip_to_go_back_to(game.setup.plan(), game.phase(), game.ticks_played()));
    let rewind =
        slip.and_then(|slip| slip.tick).map_or(say!("back-to-placing"), |tick| say!("rewind-to-tick", tick = tick + 1));
    buttons.get(Action::Rewind).write(rewind);
    // On a phone it would cover the hint, and the button for the next hint goes back too.
    parts.get(SidePart::Rewind).show(slip.is_some() && !fit.is_compact());
    parts.get(SidePart::AnswerButtons).show(hints.is_some_and(|hints| hints.rung() == Some(Rung::Answer)));
}

fn show_jobs(mut parts: Widgets<SidePart>, jobs: Res<Jobs>) {
    parts.get(SidePart::Solving).list(ProgressBar::of::<Par>(&jobs, say!("working-out-par")), ProgressBar::bundle);
    let comparing = ProgressBar::of::<Comparison>(&jobs, say!("finding-the-nearest"));
    let advising = ProgressBar::of::<CastleHints>(&jobs, say!("working-out-a-hint"));
    parts.get(SidePart::OtherJobs).list(comparing.into_iter().chain(advising), ProgressBar::bundle);
}
