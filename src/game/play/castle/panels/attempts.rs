//! The player's attempts, each as a small picture of its wall.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{
        board::wall_diagram,
        flow::Screen,
        play::{
            actions::GameAction,
            castle::{
                controls::CompareAction,
                state::{CastleGame, Phase},
            },
            panels::{PlayPart, offered_attempts},
        },
        ui::{
            DescribeScreen, GOLD, MUTED, SKY, SMALL, TEXT, Widgets, fill_remaining, label, picture_button, row, text,
        },
    },
    hint::sentences,
    level::{Castle, Plan},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), show_attempts);
}

#[derive(PartialEq)]
struct Entry {
    action: GameAction,
    castle: Arc<Castle>,
    plan: Plan,
    score: usize,
    reaches_par: bool,
}

fn show_attempts(mut widgets: Widgets, game: CastleGame) {
    let (plans, session, comparison) = (&game.plans, &game.session, game.shown.comparison());
    let attempts = || offered_attempts(&session.record);
    let entries = attempts().filter_map(|(action, attempt)| {
        let (castle, reaches_par) = (plans.castle.clone(), Some(attempt.score) == session.record.par);
        Some(Entry { action, castle, plan: plans.plan_of(&attempt.moves)?, score: attempt.score, reaches_par })
    });
    widgets.get(PlayPart::AttemptButtons).list(entries, Entry::bundle);
    widgets.get(PlayPart::AttemptsCaption).write(if comparison.is_some() {
        say!("pick-two")
    } else {
        say!("bring-back")
    });

    let other_plan = comparison.filter(|other| !other.is_optimum).map(|other| &other.plan);
    for (action, attempt) in attempts().filter(|(_, attempt)| plans.plan_of(&attempt.moves).is_some()) {
        let is_current = game.phase() == Phase::Reviewing && plans.is_current(&attempt.moves);
        let is_shown = is_current || other_plan.is_some_and(|plan| plans.is_same(&attempt.moves, plan));
        widgets.get(action).set(BorderColor::all(if is_shown { MUTED } else { Color::NONE }));
    }
    let has_optimum = other_plan.is_some() && game.offers_optimum();
    widgets.get(CompareAction::CompareWithOptimum).show(has_optimum);
}

impl Entry {
    fn bundle(&self) -> impl Bundle + use<> {
        let name = say!(
            "attempt",
            score = self.castle.score_phrase(self.score),
            plan = sentences::plan(&self.castle, &self.plan)
        );
        let score =
            (Node { width: px(22), ..default() }, label(self.score, SMALL, if self.reaches_par { GOLD } else { TEXT }));
        let wall = (row(2), children![score, wall_diagram(&self.castle, &self.plan.placement)]);
        let dashes = (!self.plan.dashes().is_empty()).then(|| text(sentences::runs(&self.plan), SMALL, SKY));
        let node = Node { flex_direction: FlexDirection::Column, ..fill_remaining() };
        picture_button(self.action, name, (node, Children::spawn((Spawn(wall), SpawnIter(dashes.into_iter())))))
    }
}
