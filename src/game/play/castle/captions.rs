//! The lines right under the board, which say what it shows when that is not simply the game in hand.

use bevy::prelude::*;

use super::{
    CastleGame,
    compare::{Comparison, RightBoard},
    ladder::CastleHints,
};
use crate::{
    game::{
        board::{Playhead, has_room_for_two},
        flow::{GameSystems, Phase, Screen},
        input::Action,
        ui::{
            BODY, Fit, FittedFont, GOLD, SKY, SMALL, Shape, TEXT, Widgets, column, gap, only_if, remainder, row,
            small_button, text,
        },
    },
    hint::sentences,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (name_the_tick, name_the_boards).run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe),
    );
}

#[derive(Component, PartialEq)]
enum CaptionPart {
    Boards,
    Switch,
    OnlyBoard,
    Tick,
}

pub(super) fn captions() -> impl Bundle {
    let boards =
        Node { justify_content: JustifyContent::SpaceAround, column_gap: gap(2), padding: gap(1).top(), ..default() };
    let tick = Node { margin: gap(1).top(), ..default() };
    let has_room = |fit: Fit| !(fit.is_cramped && fit.shape == Shape::Sideways);
    (
        only_if(has_room, column(0)),
        children![(CaptionPart::Boards, boards), (CaptionPart::Tick, tick, caption("", SKY))],
    )
}

/// For the panel, where there is room for only one board of a comparison.
pub(super) fn board_switch() -> impl Bundle {
    let name = (CaptionPart::OnlyBoard, remainder());
    (CaptionPart::Switch, row(2), children![name, small_button(Action::OtherBoard, say!("other-board"))])
}

fn caption(words: impl Into<Phrase>, color: Color) -> impl Bundle {
    let (words, text, font, color, layout) = text(words, BODY, color);
    (words, text, font, color, layout.with_justify(Justify::Center), FittedFont(BODY, SMALL))
}

fn name_the_tick(
    mut parts: Widgets<CaptionPart>,
    (game, now): (CastleGame, Res<Playhead>),
    (hints, comparison): (Option<Res<CastleHints>>, Option<Res<Comparison>>),
) {
    let hinted = hints.as_ref().and_then(|hints| hints.marked_tick());
    let hinted = hinted.filter(|&(tick, _)| game.phase() != Phase::Reviewing && *now == Playhead::still_of(tick));
    let caption = match (comparison.map(|shown| game.battle.first_difference(&shown.right.record)), hinted) {
        (Some(Some(tick)), _) => Some(say!("first-difference", tick = tick + 1)),
        (Some(None), _) => Some(say!("no-difference")),
        (None, Some((tick, cause))) if cause.plan == *game.setup.plan() => Some(say!("hinted-tick", tick = tick + 1)),
        (None, Some((tick, _))) => Some(say!("supposed-tick", tick = tick + 1)),
        (None, None) => None,
    };
    parts.get(CaptionPart::Tick).show(caption.is_some()).write(caption.unwrap_or("".into()));
}

fn name_the_boards(
    mut parts: Widgets<CaptionPart>,
    (game, fit): (CastleGame, Res<Fit>),
    (comparison, right): (Option<Res<Comparison>>, Option<Single<&RightBoard>>),
) {
    let names = comparison.map(|shown| {
        let (own, kills, plan) = (game.battle.kills(), shown.right.record.kills(), &shown.right.plan);
        let other = match (shown.is_optimum, plan.dashes()) {
            (false, _) => (say!("other-score", kills), TEXT),
            (true, []) => (say!("optimum-score", kills), GOLD),
            (true, _) => (say!("optimum-with-dashes", kills, dashes = sentences::runs(plan)), GOLD),
        };
        [(say!("your-score", kills = own), TEXT), other]
    });
    let right = right.filter(|_| !has_room_for_two(&game.setup.castle, *fit));
    let only = names.as_ref().zip(right).map(|([own, other], right)| if right.is_in_front { other } else { own });
    let (only, both) = (only.cloned(), names.clone().filter(|_| only.is_none()));
    let name = |(words, color): &(Phrase, Color)| caption(words.clone(), *color);
    parts.get(CaptionPart::Switch).show(only.is_some());
    parts.get(CaptionPart::OnlyBoard).list(only, name);
    parts.get(CaptionPart::Boards).list(both.into_iter().flatten(), name);
}
