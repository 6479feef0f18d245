//! The castle screen's side panel.

use bevy::prelude::*;

use super::{
    bubble::CardPlace, captions::board_switch, card::piece_card, crossing::crossing_buttons, legend::level_legend,
};
use crate::{
    battle::{Record, TickReport},
    game::{
        assets::Art,
        board::{Histogram, Playhead, height_split_for, timing, with_room_for_numbers},
        flow::Screen,
        input::named,
        platform::Jobs,
        play::{
            Session,
            actions::HintAction,
            castle::{
                controls::{CompareAction, FoundComparison},
                hints::Watch,
                state::{BattleClock, CastleGame, CastleHints, Par, PencilMarks, Phase, Shown},
            },
            panels::{Outcome, PlayPart, Statistic, attempts, brief, hints, show_hint},
        },
        ui::{
            BODY, DescribeScreen, GOLD, GREEN, HeightSplit, OverflowArea, ProgressBar, RED, SKY, SMALL, ScreenLayout,
            ScreenRoot, TEXT, Widgets, button, callout, column, gap, icon, overflow_area, responsive, row,
            small_button, text, wrapping_row,
        },
    },
    hint::{StepKind, castle::dash_gains, sentences},
    level::{Castle, Lesson, Tile},
    solver::castle::TooManyPositions,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    let is_shown = || in_state(Screen::Castle);
    app.describe(is_shown(), set_height_split).describe(is_shown(), show_score).describe(is_shown(), show_scoreboard);
    app.describe(is_shown(), show_ranking).describe(is_shown(), show_advice).describe(is_shown(), show_jobs);
}

#[derive(Debug)]
pub(super) enum SidePart {
    Solving,
    NoPar,
    Scoreboard,
    Histogram,
    Rank,
    Tally,
    Prize,
    DashGains,
    NoGuess,
    Legend,
    PreviewLegend,
    Rewind,
    AnswerButtons,
    OtherJobs,
}

pub(super) fn contents(session: &Session, castle: &Castle) -> impl Bundle + use<> {
    children![
        board_switch(),
        (named(PlayPart::Outcome), column(0)),
        (named(PlayPart::BannerInPanel), column(0)),
        (named(SidePart::Tally), text("", BODY, TEXT)),
        (named(SidePart::Prize), text("", BODY, GOLD)),
        (named(PlayPart::Statistics), wrapping_row(3)),
        (named(SidePart::Solving), column(0)),
        (named(SidePart::NoPar), column(0)),
        (named(SidePart::Scoreboard), wrapping_row(3)),
        (named(SidePart::DashGains), column(1)),
        (named(SidePart::Histogram), column(0)),
        (named(SidePart::Rank), text("", SMALL, TEXT)),
        hints(),
        overflow_area(OverflowArea::Sheet),
        brief(session),
        (named(SidePart::NoGuess), text(say!("needs-no-guess"), SMALL, GREEN)),
        (named(SidePart::Legend), level_legend(castle)),
        crossing_buttons(castle),
        (named(SidePart::OtherJobs), column(3)),
        attempts(),
        small_button(CompareAction::CompareWithOptimum, say!("the-optimum")),
        (CardPlace::EndOfPanel, column(0)),
    ]
}

/// The bottom of the panel. It stays in view, however long the hints are.
pub(super) fn foot() -> impl Bundle {
    let inset = |node: Node| {
        responsive(move |layout| Node { margin: UiRect::axes(gap(layout.pick(4, 1)), gap(1)), ..node.clone() })
    };
    let answer = children![button(HintAction::Apply, say!("apply")), button(Watch, say!("watch"))];
    let rewind =
        (named(SidePart::Rewind), inset(column(0)), children![button(HintAction::Rewind, say!("back-to-placing"))]);
    let card = (CardPlace::Foot, Node { margin: gap(3).all(), ..column(0) }, children![piece_card()]);
    (
        Node { flex_shrink: 0.0, ..column(0) },
        children![rewind, (named(SidePart::AnswerButtons), inset(row(2)), answer), card],
    )
}

fn set_height_split(mut widgets: Widgets, game: CastleGame) {
    widgets.get(ScreenRoot).set(match game.phase() {
        _ if game.is_player_reading() => with_room_for_numbers(HeightSplit::READING, &game.plans.castle),
        Phase::Reviewing => with_room_for_numbers(HeightSplit::REVIEW, &game.plans.castle),
        _ => height_split_for(&game.plans.castle),
    });
}

fn show_score(
    mut widgets: Widgets,
    game: CastleGame,
    layout: Res<ScreenLayout>,
    unsolved: Option<Res<TooManyPositions>>,
) {
    let (session, has_room) = (&game.session, !(layout.is_compact() && game.is_player_reading()));
    let (is_reviewing, score, castle) = (game.phase() == Phase::Reviewing, game.battle.score(), &game.plans.castle);
    // A solved level opens with its solution on the wall, and the panel shows that result.
    let solution =
        session.record.solution().filter(|it| game.phase() == Phase::Placing && game.plans.is_current(&it.moves));
    let result = is_reviewing.then_some(score).or(solution.map(|solution| solution.score)).zip(game.par.as_deref());
    let outcome = |(score, par): (usize, &Par)| {
        Outcome::new(score, par.best(), say!("short", missing = par.best() - score), &session.record)
    };
    widgets.get(PlayPart::Outcome).list(result.filter(|_| has_room).map(outcome), Outcome::bundle);

    let par = match &game.par {
        Some(par) if is_reviewing => par.best().into(),
        Some(par) => castle.score_phrase(par.best()),
        None if unsolved.is_some() => "?".into(),
        None => "…".into(),
    };
    let no_par = unsolved.map(|cause| say!("no-par", cause = cause.phrase()));
    widgets.get(SidePart::NoPar).list(no_par, |words| callout(words.clone(), GOLD));
    let (sheep, tally) = (castle.count(Tile::Sheep), sentences::outcome(castle, game.battle.record()));
    widgets.get(SidePart::Tally).show(sheep > 0 && is_reviewing && has_room).write(tally);
    let caption = if sheep > 0 { say!("score-caption") } else { say!("kills-caption") };
    let own = is_reviewing.then(|| Statistic(caption, score.into(), TEXT));
    let horde = match sheep {
        0 => Statistic(say!("monsters-caption"), castle.horde().count().into(), TEXT),
        _ if is_reviewing => Statistic(say!("perfect-caption"), castle.horde().count().into(), TEXT),
        _ => Statistic(say!("horde-caption"), say!("horde", monsters = castle.monsters().count(), sheep), TEXT),
    };
    let statistics = own.into_iter().chain([Statistic(say!("par-caption"), par, GOLD), horde]);
    widgets.get(PlayPart::Statistics).list(statistics.filter(|_| has_room), Statistic::bundle);
}

fn show_scoreboard(mut widgets: Widgets, game: CastleGame, clock: Res<BattleClock>, layout: Res<ScreenLayout>) {
    let (battle, now) = game.on_board(&clock);
    let has_room = !(layout.is_compact() && game.is_player_reading());
    let scoreboard = (game.phase().is_fighting() && has_room).then(|| scoreboard(&game.plans.castle, battle, now));
    widgets.get(SidePart::Scoreboard).list(scoreboard.into_iter().flatten(), Statistic::bundle);
}

/// Shows how the placement compares with all other placements, and what each dash added.
fn show_ranking(mut widgets: Widgets, game: CastleGame) {
    let par = game.par.as_deref().filter(|_| game.phase() == Phase::Reviewing && !game.is_player_reading());
    let (session, record) = (&game.session, game.battle.record());
    let (castle, plan, score) = (&game.plans.castle, game.plans.plan(), game.battle.score());
    let gains = par.and_then(|par| par.planner.as_ref()).map_or(Vec::new(), |it| dash_gains(it, plan, record));
    let (most, rank) = par.map_or((0, "".into()), |par| par.rank(plan, score));
    let histogram = par.filter(|_| session.has(Lesson::Histogram)).map(|par| Histogram::new(castle, par, most));
    widgets.get(SidePart::DashGains).list(gains.into_iter().map(|gain| sentences::dash_gain(castle, gain)), |words| {
        (row(2), children![icon(Art::Boot, 18.0, SKY), text(words.clone(), SMALL, TEXT)])
    });
    widgets.get(SidePart::Prize).show(par.is_some() && game.is_solved()).write(rank.clone());
    widgets.get(SidePart::Rank).show(histogram.is_some() && !game.is_solved()).write(rank);
    widgets.get(SidePart::Histogram).list(histogram, Histogram::bundle);
}

/// Counts only what the board has already shown.
fn scoreboard(castle: &Castle, battle: &Record, now: Playhead) -> Vec<Statistic> {
    let until = |fraction: f32| battle.ticks.iter().take(now.ticks_past(fraction));
    let shown_kills = |tick: &TickReport| {
        let times = timing::of_taken(tick);
        tick.killed.iter().filter(|monster| times[*monster] <= now.0.fract()).count()
    };
    let earlier_kills: usize = until(1.0).map(|tick| tick.killed.len()).sum();
    let kills = earlier_kills + battle.ticks.get(now.tick()).map_or(0, shown_kills);
    let breaches: usize = until(timing::BREACH).map(|tick| tick.breached.len()).sum();
    let home: usize = until(timing::BREACH).map(|tick| tick.home.len()).sum();
    let mut statistics = vec![
        Statistic(say!("tick-caption"), (now.tick() + 1).into(), TEXT),
        Statistic(say!("kills-caption"), kills.into(), GREEN),
        Statistic(say!("breaches-caption"), breaches.into(), if breaches > 0 { RED } else { TEXT }),
    ];
    statistics.extend(castle.has(Tile::Sheep).then(|| Statistic(say!("home-caption"), home.into(), GREEN)));
    statistics
}

/// Hints replace the level's introduction. The result of a battle also replaces the introduction.
fn show_advice(mut widgets: Widgets, game: CastleGame, pencil: Res<PencilMarks>, layout: Res<ScreenLayout>) {
    let (session, hints) = (&game.session, game.hints().filter(|_| game.step().is_some()));
    let is_introducing = hints.is_none() && (game.phase() != Phase::Reviewing || game.par.is_none());
    let has_room = game.step().is_none() && !game.phase().is_fighting();
    let is_previewing = game.phase() == Phase::TakingTurns;
    let is_deducible = game.par.as_ref().is_some_and(|par| !par.proof.is_empty());
    // The campaign's first levels have enough to read.
    widgets
        .get(SidePart::NoGuess)
        .show(is_deducible && is_introducing && game.phase() == Phase::Placing && session.has(Lesson::Pencil));
    widgets.get(SidePart::Legend).show(is_introducing);
    widgets.get(SidePart::PreviewLegend).show(is_previewing);
    widgets
        .get(PlayPart::Brief)
        .show(is_introducing && game.phase() != Phase::Watching && !session.level.brief.is_empty());
    widgets
        .get(PlayPart::Attempts)
        .show(has_room && session.record.attempts().len() > usize::from(game.phase() == Phase::Reviewing));
    let has_previous =
        matches!(*game.shown, Shown::Proof(1..)) || hints.is_some_and(|it| it.has_previous(game.plans.plan()));
    show_hint(&mut widgets, game.step().map(|step| &step.words), has_previous);
    let mistake = hints.as_ref().and_then(|hints| hints.mistake_to_go_back_to(game.plans.plan(), &game.battle));
    let rewind = mistake
        .and_then(|mistake| mistake.tick)
        .map_or(say!("back-to-placing"), |tick| say!("rewind-to-tick", tick = tick + 1));
    widgets.get(HintAction::Rewind).write(rewind);
    // On a phone, this button would cover the hint. The Hint button also goes back to the mistake.
    widgets.get(SidePart::Rewind).show(mistake.is_some() && !layout.is_compact());
    let step = hints.and_then(CastleHints::step);
    let is_answer = step.is_some_and(|step| step.kind == StepKind::Answer);
    let has_new_crosses = step.and_then(|step| step.clue()).is_some_and(|it| !it.crosses().is_subset(&pencil.on_slots));
    widgets.get(SidePart::AnswerButtons).show(is_answer || has_new_crosses);
    widgets.get(HintAction::Apply).write(if is_answer { say!("apply") } else { say!("keep-crosses") });
    widgets.get(Watch).show(is_answer);
}

fn show_jobs(mut widgets: Widgets, jobs: Res<Jobs>) {
    widgets.get(SidePart::Solving).list(ProgressBar::of::<Par>(&jobs, say!("working-out-par")), ProgressBar::bundle);
    let comparing = ProgressBar::of::<FoundComparison>(&jobs, say!("finding-the-nearest"));
    let advising = ProgressBar::of::<CastleHints>(&jobs, say!("working-out-a-hint"));
    widgets.get(SidePart::OtherJobs).list(comparing.into_iter().chain(advising), ProgressBar::bundle);
}
