//! The castle screen's buttons, and when each is on offer.

use bevy::prelude::*;

use super::{
    CastleGame,
    battle::{Optimum, Playback},
    hints::CastleHints,
};
use crate::{
    game::{
        board::zoom_buttons,
        flow::{GameSystems, Origin, Phase, Screen},
        input::Action,
        play::{Session, panels::next_button},
        saves::Saver,
        ui::{Lit, Widgets, button, spacer},
    },
    hint::castle::Rung,
    store::Settings,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer.run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe));
    app.add_observer(change_speed);
}

pub(super) fn footer(session: &Session) -> impl Bundle + use<> {
    children![
        button(Action::Undo, say!("undo")),
        button(Action::Redo, say!("redo")),
        button(Action::Retry, say!("reset")),
        button(Action::Hint, say!("hint")),
        button(Action::Replay, say!("replay")),
        button(Action::Speed, say!("speed")),
        button(Action::Compare, say!("compare")),
        spacer(),
        zoom_buttons(),
        button(Action::Step, say!("step")),
        button(Action::Skip, say!("skip")),
        (button(Action::PlayOrPause, say!("pause")), Lit),
        (button(Action::Fight, say!("fight")), Lit),
        next_button(session),
    ]
}

fn offer(
    mut buttons: Widgets<Action>,
    (game, session, settings, playback): (CastleGame, Res<Session>, Res<Settings>, Res<Playback>),
    (hints, optimum): (Option<Res<CastleHints>>, Option<Res<Optimum>>),
) {
    let [is_placing, is_fighting, is_reviewing] =
        [Phase::Placing, Phase::Fighting, Phase::Reviewing].map(|phase| game.phase() == phase);
    let (history, is_solved) = (&game.setup.history, game.is_solved());
    buttons.get(Action::Undo).show(is_placing).enable(history.can_undo());
    buttons.get(Action::Redo).show(is_placing).enable(history.can_redo());
    buttons.get(Action::Fight).show(is_placing).enable(history.present().is_complete());
    let retry = if is_placing { say!("reset") } else { say!("retry") };
    buttons.get(Action::Retry).write(retry).light(is_reviewing && !is_solved);

    let (hint, has_more) = match hints.filter(|hints| is_placing && hints.is_under_way(history.present())) {
        Some(hints) if hints.rung() == Some(Rung::Where) => (say!("show-the-answer"), true),
        Some(hints) => (say!("more"), !hints.is_at_top()),
        None => (say!("hint"), true),
    };
    buttons.get(Action::Hint).show(!is_fighting && !is_solved).write(hint).enable(has_more);

    let unless_playing = |words| if *playback == Playback::Playing { say!("pause") } else { words };
    buttons.get(Action::PlayOrPause).show(is_fighting).write(unless_playing(say!("play")));
    buttons.get(Action::Replay).show(is_reviewing).write(unless_playing(say!("replay")));
    buttons.get(Action::Step).show(is_fighting);
    buttons.get(Action::Skip).show(is_fighting);
    buttons.get(Action::Speed).show(!is_placing).write(say!("speed-now", speed = settings.speed.phrase()));

    let compare = if optimum.is_some() { say!("mine-only") } else { say!("compare") };
    buttons.get(Action::Compare).show(is_reviewing && session.may_show_answer() && game.par.is_some()).write(compare);
    buttons.get(Action::NextLevel).show(is_reviewing && session.origin != Origin::Draft).light(is_solved);
}

fn change_speed(action: On<Action>, mut saver: Saver<Settings>) {
    if *action == Action::Speed {
        let speed = saver.speed.next();
        saver.update(move |settings| settings.speed = speed);
    }
}
