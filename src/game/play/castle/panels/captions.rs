//! The lines of text under the board. They say what the board shows, when it does not show only the current game.

use bevy::prelude::*;

use crate::{
    game::{
        board::has_room_for_two,
        flow::Screen,
        input::named,
        play::castle::{
            controls::CompareAction,
            state::{CastleGame, Shown},
        },
        ui::{
            BODY, DescribeScreen, GOLD, ResponsiveFont, SKY, SMALL, ScreenLayout, Shape, TEXT, Widgets, column,
            fill_remaining, gap, only_if, row, small_button, text,
        },
    },
    hint::sentences,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), show_tick_caption).describe(in_state(Screen::Castle), show_board_captions);
}

#[derive(Debug)]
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
    let has_room = |layout: ScreenLayout| !(layout.is_cramped && layout.shape == Shape::Sideways);
    (
        only_if(has_room, column(0)),
        children![(named(CaptionPart::Boards), boards), (named(CaptionPart::Tick), tick, caption("", SKY))],
    )
}

/// The side panel shows this switch if there is room for only one board of a comparison.
pub(super) fn board_switch() -> impl Bundle {
    let name = (named(CaptionPart::OnlyBoard), fill_remaining());
    (named(CaptionPart::Switch), row(2), children![name, small_button(CompareAction::OtherBoard, say!("other-board"))])
}

fn caption(words: impl Into<Phrase>, color: Color) -> impl Bundle {
    let (words, text, font, color, layout) = text(words, BODY, color);
    (words, text, font, color, layout.with_justify(Justify::Center), ResponsiveFont(BODY, SMALL))
}

fn show_tick_caption(mut widgets: Widgets, game: CastleGame) {
    let difference = game.shown.comparison().map(|other| game.battle.record().first_difference(&other.record));
    let caption = match (difference, game.scene().and_then(|scene| Some((scene.tick?, scene)))) {
        (Some(Some(tick)), _) => Some(say!("first-difference", tick = tick + 1)),
        (Some(None), _) => Some(say!("no-difference")),
        // Every step of the proof has a caption, so that the board keeps its size.
        (None, _) if let (Shown::Proof(index), Some(par)) = (&*game.shown, &game.par) => {
            let step = say!("proof-step", number = index + 1, count = par.proof.len());
            let left = game.proof_step().and_then(|step| Some(say!("placements-left", count = step.clue()?.left)));
            Some(Phrase::sentences([step].into_iter().chain(left)))
        }
        (None, Some((tick, scene))) if scene.plan == *game.plans.plan() => Some(say!("hinted-tick", tick = tick + 1)),
        (None, Some((tick, _))) => Some(say!("supposed-tick", tick = tick + 1)),
        (None, None) => None,
    };
    widgets.get(CaptionPart::Tick).show(caption.is_some()).write(caption.unwrap_or("".into()));
}

fn show_board_captions(mut widgets: Widgets, game: CastleGame, layout: Res<ScreenLayout>) {
    let names = game.shown.comparison().map(|shown| {
        let [own, score] =
            [game.battle.record(), &shown.record].map(|battle| sentences::outcome(&game.plans.castle, battle));
        let other = match (shown.is_optimum, shown.plan.dashes()) {
            (false, _) => (say!("other-score", score), TEXT),
            (true, []) => (say!("optimum-score", score), GOLD),
            (true, _) => (say!("optimum-with-dashes", score, dashes = sentences::runs(&shown.plan)), GOLD),
        };
        [(say!("your-score", score = own), TEXT), other]
    });
    let single = game.shown.comparison().filter(|_| !has_room_for_two(&game.plans.castle, *layout));
    let only = names.as_ref().zip(single).map(|([own, other], shown)| if shown.is_in_front { other } else { own });
    let (only, both) = (only.cloned(), names.clone().filter(|_| only.is_none()));
    let name = |(words, color): &(Phrase, Color)| caption(words.clone(), *color);
    widgets.get(CaptionPart::Switch).show(only.is_some());
    widgets.get(CaptionPart::OnlyBoard).list(only, name);
    widgets.get(CaptionPart::Boards).list(both.into_iter().flatten(), name);
}
