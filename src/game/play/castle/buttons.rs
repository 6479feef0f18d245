//! The castle screen's buttons, and when each is on offer.

use bevy::prelude::*;

use super::{
    CastleGame,
    battle::Playback,
    compare::{Comparison, offers_optimum, other_attempt},
    ladder::CastleHints,
};
use crate::{
    game::{
        assets::Campaign,
        board::{Playhead, zoom_buttons},
        flow::{GameSystems, Phase, Screen},
        input::Action,
        play::{Session, panels::next_button},
        saves::Saver,
        ui::{Lit, Pocket, Widgets, button, spacer, tucked},
    },
    hint::castle::Rung,
    level::Lesson,
    store::{Achievements, LevelRef, Settings},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer.run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe));
    app.add_observer(change_speed);
}

pub(super) fn footer(session: &Session) -> impl Bundle + use<> {
    let others = children![
        button(Action::Replay, say!("replay")),
        button(Action::Speed, say!("speed")),
        button(Action::Compare, say!("compare")),
    ];
    children![
        button(Action::Undo, say!("undo")),
        tucked(Pocket::Menu, 2, children![button(Action::Redo, say!("redo"))]),
        button(Action::Retry, say!("reset")),
        button(Action::Hint, say!("hint")),
        tucked(Pocket::Menu, 2, others),
        spacer(),
        tucked(Pocket::Menu, 2, children![zoom_buttons()]),
        button(Action::Step, say!("step")),
        button(Action::Skip, say!("skip")),
        button(Action::RunOn, say!("run-on")),
        (button(Action::NextTick, say!("next-tick")), Lit),
        button(Action::TakeOver, say!("take-over", tick = 1_usize)),
        (button(Action::PlayOrPause, say!("pause")), Lit),
        (button(Action::Fight, say!("fight")), Lit),
        tucked(Pocket::Menu, 2, children![button(Action::Raid, say!("go-raiding"))]),
        button(Action::Share, say!("share")),
        next_button(session),
    ]
}

fn offer(
    mut buttons: Widgets<Action>,
    (game, session, settings, playback): (CastleGame, Res<Session>, Res<Settings>, Res<Playback>),
    (hints, comparison): (Option<Res<CastleHints>>, Option<Res<Comparison>>),
    (now, campaign, achievements): (Res<Playhead>, Res<Campaign>, Res<Achievements>),
) {
    let [is_placing, is_fighting, is_reviewing] =
        [Phase::Placing, Phase::Fighting, Phase::Reviewing].map(|phase| game.phase() == phase);
    let (history, is_solved) = (&game.setup.history, game.is_solved());
    let has_dashes = game.setup.castle.has_dashes();
    let (is_watching, is_commanding) = (is_fighting && !has_dashes, is_fighting && has_dashes);
    buttons.get(Action::Undo).show(is_placing || is_commanding).enable(history.can_undo());
    buttons.get(Action::Redo).show(is_placing || is_commanding).enable(history.can_redo());
    buttons.get(Action::Fight).show(is_placing).enable(game.setup.placement().is_complete());
    let retry = if is_placing { say!("reset") } else { say!("retry") };
    buttons.get(Action::Retry).write(retry).light(is_reviewing && !is_solved);

    let (hint, has_more) =
        match hints.filter(|hints| (is_placing || has_dashes) && hints.is_under_way(history.present())) {
            Some(hints) if hints.rung() == Some(Rung::Where) => (say!("show-the-answer"), true),
            Some(hints) if hints.slip_to_go_back_to(history.present(), game.phase(), game.ticks_played()).is_some() => {
                (say!("go-back-for-more"), true)
            }
            Some(hints) => (say!("more"), !hints.is_at_top()),
            None => (say!("hint"), true),
        };
    // With dashes, a hint is read from what the solver has kept, and is about a battle that stands still.
    let is_ready = !has_dashes || game.par.is_some() && (!is_fighting || game.standstill.tick(&game.setup).is_some());
    buttons.get(Action::Hint).show(!is_watching && !is_solved).write(hint).enable(has_more && is_ready);

    let unless_playing = |words| if *playback == Playback::Playing { say!("pause") } else { words };
    buttons.get(Action::PlayOrPause).show(is_watching).write(unless_playing(say!("play")));
    buttons.get(Action::Replay).show(is_reviewing).write(unless_playing(say!("replay")));
    buttons.get(Action::Step).show(is_watching);
    let runs_on = matches!(*playback, Playback::Playing | Playback::Skipping);
    buttons.get(Action::Skip).show(is_watching || is_commanding && runs_on);
    buttons.get(Action::RunOn).show(is_commanding && !runs_on);
    buttons.get(Action::NextTick).show(is_commanding).write(unless_playing(say!("next-tick")));
    let can_take_over = now.tick() < game.battle.ticks.len();
    let take_over = say!("take-over", tick = now.tick() + 1);
    buttons.get(Action::TakeOver).show(is_reviewing && has_dashes).write(take_over).enable(can_take_over);
    buttons.get(Action::Speed).show(!is_placing).write(say!("speed-now", speed = settings.speed.phrase()));

    let has_rival = || {
        offers_optimum(&session, game.par.as_deref(), game.battle.kills())
            || other_attempt(&session, &game.setup).is_some()
    };
    let compare = if comparison.is_some() { say!("one-board") } else { say!("compare") };
    buttons.get(Action::Compare).show(is_reviewing && session.has(Lesson::Timeline) && has_rival()).write(compare);
    let ends_a_chapter = matches!(session.reference, LevelRef::Campaign(index) if campaign.ends_its_chapter(index));
    buttons.get(Action::Raid).show(is_reviewing && ends_a_chapter && campaign.next_raid(&achievements).is_some());
    let has_result = is_reviewing && game.par.is_some() || is_placing && session.record.solution().is_some();
    buttons.get(Action::Share).show(has_result && session.daily.is_some());
    buttons.get(Action::NextLevel).show(is_reviewing && !session.is_draft()).light(is_solved);
}

fn change_speed(action: On<Action>, mut saver: Saver<Settings>) {
    if *action == Action::Speed {
        let speed = saver.speed.next();
        saver.update(move |settings| settings.speed = speed);
    }
}
