//! The player's attempts, each as a small picture of its wall.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    CastleGame,
    compare::{Comparison, offers_optimum},
};
use crate::{
    game::{
        board::wall_diagram,
        flow::{GameSystems, Phase, Screen},
        input::Action,
        play::{
            Session,
            panels::{PlayPart, offered_attempts},
        },
        ui::{GOLD, MUTED, SKY, SMALL, TEXT, Widgets, label, picture_button, remainder, row, text},
    },
    hint::sentences,
    level::{Castle, Plan},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, list.run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe));
}

#[derive(PartialEq)]
struct Entry {
    action: Action,
    castle: Arc<Castle>,
    plan: Plan,
    kills: usize,
    reaches_par: bool,
}

fn list(
    (mut parts, mut buttons): (Widgets<PlayPart>, Widgets<Action>),
    (game, session, comparison): (CastleGame, Res<Session>, Option<Res<Comparison>>),
) {
    let setup = &game.setup;
    let attempts = || offered_attempts(&session.record);
    let entries = attempts().filter_map(|(action, attempt)| {
        let (castle, reaches_par) = (setup.castle.clone(), Some(attempt.score) == session.record.par);
        Some(Entry { action, castle, plan: setup.plan_of(&attempt.moves)?, kills: attempt.score, reaches_par })
    });
    parts.get(PlayPart::AttemptButtons).list(entries, Entry::bundle);
    parts.get(PlayPart::AttemptsCaption).write(if comparison.is_some() {
        say!("pick-two")
    } else {
        say!("bring-back")
    });

    let right = comparison.as_ref().filter(|shown| !shown.is_optimum).map(|shown| &shown.right.plan);
    for (action, attempt) in attempts() {
        let is_in_hand = game.phase() == Phase::Reviewing && setup.is_in_hand(&attempt.moves);
        let is_shown = is_in_hand || right.is_some_and(|plan| setup.is_same(&attempt.moves, plan));
        buttons.get(action).set(BorderColor::all(if is_shown { MUTED } else { Color::NONE }));
    }
    let has_optimum = right.is_some() && offers_optimum(&session, game.par.as_deref(), game.battle.kills());
    buttons.get(Action::CompareWithOptimum).show(has_optimum);
}

impl Entry {
    fn bundle(&self) -> impl Bundle + use<> {
        let name = say!("attempt", kills = self.kills, plan = sentences::plan(&self.castle, &self.plan));
        let score =
            (Node { width: px(22), ..default() }, label(self.kills, SMALL, if self.reaches_par { GOLD } else { TEXT }));
        let wall = (row(2), children![score, wall_diagram(&self.castle, &self.plan.placement)]);
        let dashes = (!self.plan.dashes().is_empty()).then(|| text(sentences::runs(&self.plan), SMALL, SKY));
        let node = Node { flex_direction: FlexDirection::Column, ..remainder() };
        picture_button(self.action, name, (node, Children::spawn((Spawn(wall), SpawnIter(dashes.into_iter())))))
    }
}
