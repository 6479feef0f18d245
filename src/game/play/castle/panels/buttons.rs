//! The castle screen's buttons, and when each button is offered.

use bevy::prelude::*;

use crate::{
    game::{
        assets::Campaign,
        board::{show_zoom_buttons, zoom_buttons},
        flow::Screen,
        play::{
            Session,
            actions::{GameAction, HintAction},
            castle::{
                controls::{BattleAction, ChangeSpeed, CompareAction},
                proof::ProofAction,
                state::{BattleClock, CastleGame, Phase, Playback, Shown},
            },
            daily::Share,
            leaving::{LeaveAction, PinThisPlan},
            panels::next_button,
        },
        ui::{DescribeScreen, KeepsMenuOpen, OverflowArea, Primary, Widgets, button, overflowing, spacer},
    },
    hint::StepKind,
    level::Lesson,
    store::{LevelRef, PlayerProgress, Settings},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), offer_move_buttons).describe(in_state(Screen::Castle), offer_battle_buttons);
    app.describe(in_state(Screen::Castle), offer_result_buttons);
}

pub(super) fn footer(session: &Session) -> impl Bundle + use<> {
    let others = children![
        button(BattleAction::Replay, say!("replay")),
        (button(ChangeSpeed, say!("speed")), KeepsMenuOpen),
        button(CompareAction::Compare, say!("compare")),
    ];
    children![
        button(GameAction::Undo, say!("undo")),
        overflowing(OverflowArea::Menu, 2, children![(button(GameAction::Redo, say!("redo")), KeepsMenuOpen)]),
        button(GameAction::Retry, say!("reset")),
        button(HintAction::Hint, say!("hint")),
        button(ProofAction::Why, say!("why")),
        button(ProofAction::Close, say!("close")),
        overflowing(OverflowArea::Menu, 2, others),
        spacer(),
        overflowing(OverflowArea::Menu, 2, children![zoom_buttons()]),
        button(BattleAction::Step, say!("step")),
        button(BattleAction::Skip, say!("skip")),
        button(BattleAction::RunOn, say!("run-on")),
        (button(BattleAction::NextTick, say!("next-tick")), Primary),
        button(BattleAction::TakeOver, say!("take-over", tick = 1_usize)),
        (button(BattleAction::PlayOrPause, say!("pause")), Primary),
        (button(BattleAction::Fight, say!("fight")), Primary),
        overflowing(OverflowArea::Menu, 2, children![button(LeaveAction::Raid, say!("go-raiding"))]),
        button(Share, say!("share")),
        overflowing(OverflowArea::Menu, 2, children![button(PinThisPlan, say!("pin-answer"))]),
        next_button(session),
    ]
}

fn offer_move_buttons(mut widgets: Widgets, game: CastleGame) {
    let (phase, history) = (game.phase(), &game.plans.history);
    let can_move = matches!(phase, Phase::Placing | Phase::TakingTurns);
    widgets.get(GameAction::Undo).show(can_move).enable(history.can_undo());
    widgets.get(GameAction::Redo).show(can_move).enable(history.can_redo());
    let retry = if phase == Phase::Placing { say!("reset") } else { say!("retry") };
    widgets
        .get(GameAction::Retry)
        .show(game.proof_step().is_none())
        .write(retry)
        .primary(phase == Phase::Reviewing && !game.is_solved());
    show_zoom_buttons(&mut widgets, Some(&game.plans.castle));

    let (hint, has_more) = match game.hints().filter(|hints| hints.is_about(game.plans.plan()) && game.step().is_some())
    {
        Some(hints) if hints.kind() == Some(StepKind::Where) => (say!("show-the-answer"), true),
        Some(hints) if hints.mistake_to_go_back_to(game.plans.plan(), &game.battle).is_some() => {
            (say!("go-back-for-more"), true)
        }
        Some(hints) => (say!("more"), hints.next_kind().is_some()),
        None if game.step().is_some_and(|step| step.kind == StepKind::Clue) => (say!("more"), true),
        None => (say!("hint"), true),
    };
    // With dashes, a hint needs the solver's results, and the battle has to be paused.
    let is_ready = !game.has_dashes() || game.par.is_some() && (phase != Phase::TakingTurns || game.battle.is_paused());
    let is_offered = phase != Phase::Watching && !game.is_solved();
    widgets.get(HintAction::Hint).show(is_offered).write(hint).enable(has_more && is_ready);

    let steps = game.par.as_ref().map_or(0, |par| par.proof.len());
    let (why, has_more) = match *game.shown {
        Shown::Proof(step) => (say!("more"), step + 1 < steps),
        _ => (say!("why"), true),
    };
    widgets.get(ProofAction::Why).show(game.is_solved() && steps > 0).write(why).enable(has_more);
    widgets.get(ProofAction::Close).show(game.proof_step().is_some());
}

fn offer_battle_buttons(mut widgets: Widgets, game: CastleGame, clock: Res<BattleClock>, settings: Res<Settings>) {
    let (phase, playback, tick) = (game.phase(), game.battle.playback, clock.now().tick());
    let unless_playing = |words| if playback == Playback::Playing { say!("pause") } else { words };
    let runs_on = matches!(playback, Playback::Playing | Playback::Skipping);
    widgets.get(BattleAction::Fight).show(phase == Phase::Placing).enable(game.plans.placement().is_complete());
    widgets.get(BattleAction::PlayOrPause).show(phase == Phase::Watching).write(unless_playing(say!("play")));
    widgets.get(BattleAction::Step).show(phase == Phase::Watching);
    widgets.get(BattleAction::Skip).show(phase == Phase::Watching || phase == Phase::TakingTurns && runs_on);
    widgets.get(BattleAction::RunOn).show(phase == Phase::TakingTurns && !runs_on);
    widgets.get(BattleAction::NextTick).show(phase == Phase::TakingTurns).write(unless_playing(say!("next-tick")));
    widgets.get(BattleAction::Replay).show(game.shows_review()).write(unless_playing(say!("replay")));
    widgets
        .get(BattleAction::TakeOver)
        .show(phase == Phase::Reviewing && game.has_dashes())
        .write(say!("take-over", tick = tick + 1))
        .enable(tick < game.battle.played());
    widgets
        .get(ChangeSpeed)
        .show(phase.is_fighting() || game.shows_review())
        .write(say!("speed-now", speed = settings.speed.phrase()));
}

fn offer_result_buttons(
    mut widgets: Widgets,
    game: CastleGame,
    campaign: Res<Campaign>,
    progress: Res<PlayerProgress>,
) {
    let (session, is_reviewing) = (&game.session, game.phase() == Phase::Reviewing);
    let can_compare = session.has(Lesson::Timeline) && (game.offers_optimum() || game.other_attempt().is_some());
    let compare = if game.shown.comparison().is_some() { say!("one-board") } else { say!("compare") };
    widgets.get(CompareAction::Compare).show(game.shows_review() && can_compare).write(compare);
    let ends_a_chapter = matches!(session.reference, LevelRef::Campaign(index) if campaign.ends_its_chapter(index));
    widgets.get(LeaveAction::Raid).show(is_reviewing && ends_a_chapter && campaign.next_raid(&progress).is_some());
    let has_result =
        is_reviewing && game.par.is_some() || game.phase() == Phase::Placing && session.record.solution().is_some();
    widgets.get(Share).show(has_result && session.daily.is_some() && game.proof_step().is_none());
    widgets.get(PinThisPlan).show(is_reviewing && session.is_draft() && game.proof_step().is_none());
    widgets.get(LeaveAction::NextLevel).show(is_reviewing && !session.is_draft()).primary(game.is_solved());
}
