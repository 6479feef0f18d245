//! The timeline under the board. It is a slider with a cell for each tick. The player uses it to look ahead, to go back
//! in a battle with dashes, and to move through the review.

use std::iter::zip;

use bevy::{
    prelude::*,
    ui_widgets::{
        Slider, SliderOrientation, SliderRange, SliderValue, TrackClick, ValueChange, observe, slider_self_update,
    },
};

use super::{
    captions::captions,
    tick_cell::{BUTTON_HEIGHT, PROBLEMS, TickCell},
    tokens,
};
use crate::{
    game::{
        flow::Screen,
        input::named,
        play::castle::{
            controls::{BattleAction, LookAction, PickOnTimeline},
            state::{BattleClock, CastleGame, CastleHints, Phase},
        },
        ui::{
            DescribeScreen, GOLD, INK, MUTED, OverflowArea, PANEL, SKY, SMALL, ScreenLayout, Widgets, arrow_button,
            column, each, fill_remaining, gap, label, legend, only_if, overflowing, responsive, row, wrapping_row,
        },
    },
    level::{Castle, Lesson, Tile, limits},
    words::say,
};

/// With more ticks than this, neighbouring ticks share a cell.
const MOST_CELLS: usize = limits::with_dashes::ROWS;

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), show_timeline).describe(in_state(Screen::Castle), show_ticks);
}

#[derive(Debug)]
enum TimelinePart {
    Whole,
    Slider,
    Cells,
    TimeMarker,
    Legend,
    LookAhead,
}

#[derive(Component)]
struct TimeMarker;

pub(super) fn timeline(castle: &Castle) -> impl Bundle + use<> {
    let time_marker = Node { position_type: PositionType::Absolute, width: px(3), height: percent(100), ..default() };
    let slider = (
        (named(TimelinePart::Slider), say!("timeline"), Node::default(), Pickable::default()),
        (Slider { track_click: TrackClick::Snap, orientation: SliderOrientation::Horizontal }, observe(pick_time)),
        // A drag starts from the value that its press has set. The press may be in the same frame.
        observe(slider_self_update),
        children![
            (named(TimelinePart::Cells), fill_remaining()),
            (TimeMarker, named(TimelinePart::TimeMarker), time_marker, BackgroundColor(GOLD))
        ],
    );
    let earlier = arrow_button(BattleAction::Earlier, say!("earlier"), "‹");
    let later = arrow_button(BattleAction::Later, say!("later"), "›");
    let back = arrow_button(BattleAction::TickBack, say!("tick-back"), "‹");
    let look_back = arrow_button(LookAction::LookBack, say!("look-back"), "‹");
    let look_ahead = arrow_button(LookAction::LookAhead, say!("look-further"), "›");
    let meanings = [say!("wasted-arrow"), say!("idle-archer"), say!("breach")];
    let meanings = meanings.into_iter().chain(castle.has(Tile::Sheep).then(|| say!("sheep-bolted")));
    let entries =
        zip(PROBLEMS, meanings).map(|((art, color, _), words)| legend(art, 14.0, color, label(words, SMALL, MUTED)));
    let track = (
        Node { flex_direction: FlexDirection::Column, row_gap: px(2), ..fill_remaining() },
        children![tokens::lane(), slider],
    );
    let caption = (
        named(TimelinePart::LookAhead),
        responsive(|layout| Node { height: layout.target(BUTTON_HEIGHT), ..row(0) }),
        children![label(say!("look-ahead"), SMALL, MUTED)],
    );
    let (before, after) =
        (button_space(children![earlier, back, look_back]), button_space(children![later, look_ahead]));
    let notes = children![
        tokens::supply(),
        (named(TimelinePart::Legend), Node { row_gap: px(0), ..wrapping_row(4) }, each(entries))
    ];
    let timeline = children![
        (
            responsive(|layout| Node { align_items: AlignItems::End, ..row(layout.pick(2, 1)) }),
            children![caption, before, track, after]
        ),
        (
            only_if(|layout| !layout.is_compact(), Node { justify_content: JustifyContent::Center, ..row(0) }),
            children![overflowing(OverflowArea::Sheet, 8, notes)]
        ),
    ];
    let node = responsive(|layout| Node {
        padding: layout.pick(UiRect::axes(gap(3), gap(2)), UiRect::axes(gap(1), px(2))),
        ..column(1)
    });
    let timeline = (named(TimelinePart::Whole), node, timeline);
    (column(0), BackgroundColor(PANEL), children![captions(), timeline])
}

/// Keeps room for a button, so that the timeline has the same width when the button is hidden. A phone has no room for
/// that.
fn button_space(button: impl Bundle) -> impl Bundle {
    (
        responsive(|layout| Node {
            min_width: gap(layout.pick(11, 0)),
            height: layout.target(BUTTON_HEIGHT),
            flex_shrink: 0.0,
            ..row(0)
        }),
        button,
    )
}

fn show_timeline(mut widgets: Widgets, game: CastleGame, clock: Res<BattleClock>, layout: Res<ScreenLayout>) {
    let (phase, tick) = (game.phase(), game.on_board(&clock).1.tick());
    let (is_placing, is_reviewing) = (phase == Phase::Placing, phase == Phase::Reviewing);
    let has_timeline = game.has_dashes()
        || is_reviewing && game.session.has(Lesson::Timeline)
        || is_placing && game.session.has(Lesson::LookAhead);
    let is_shown = has_timeline && game.proof_step().is_none();
    widgets.get(TimelinePart::Whole).show(is_shown);
    let has_room_for_legend = is_reviewing && game.shown.comparison().is_none() || !layout.is_compact();
    widgets.get(TimelinePart::Legend).show(is_shown && !is_placing && has_room_for_legend);
    widgets.get(TimelinePart::TimeMarker).show(!is_placing);
    widgets.get(TimelinePart::LookAhead).show(is_placing);
    let has_steps = is_placing && !(layout.is_compact() && layout.is_touch);
    widgets.get(LookAction::LookBack).show(has_steps).enable(tick > 0);
    widgets.get(LookAction::LookAhead).show(has_steps).enable(tick < game.last_tick());
    widgets.get(BattleAction::Earlier).show(is_reviewing);
    widgets.get(BattleAction::Later).show(is_reviewing);
    widgets.get(BattleAction::TickBack).show(phase == Phase::TakingTurns).enable(game.battle.played() > 0);
}

fn show_ticks(
    mut widgets: Widgets,
    (game, clock, layout): (CastleGame, Res<BattleClock>, Res<ScreenLayout>),
    mut time_marker: Single<&mut Node, With<TimeMarker>>,
) {
    let (record, now) = game.on_board(&clock);
    let (is_placing, is_reviewing) = (game.phase() == Phase::Placing, game.phase() == Phase::Reviewing);
    let (length, most_cells) = match (game.phase(), layout.pick(MOST_CELLS, MOST_CELLS / 2)) {
        (Phase::Watching, _) => return,
        // Nobody knows how long a battle with dashes lasts while it is fought, so each row gets a cell.
        _ if game.has_dashes() => (game.plans.castle.rows(), MOST_CELLS),
        (Phase::Placing, most_cells) => (game.last_tick() + 1, most_cells),
        (_, most_cells) => (game.shown.review_length(&game.battle), most_cells),
    };
    let per_cell = length.div_ceil(most_cells).max(1);
    let (waiting, hinted) = (game.battle.waiting_tick(), game.hints().map_or(Vec::new(), CastleHints::named_ticks));
    let seen = game.battle.played().min(if is_reviewing { length } else { waiting.unwrap_or(now.tick()) });
    let cells = (0..length).step_by(per_cell).map(|first| {
        let ticks = record.ticks.iter().take(seen).skip(first).take(per_cell);
        let edge = if hinted.contains(&first) {
            SKY
        } else if waiting == Some(first) || is_placing && now.tick() / per_cell == first / per_cell {
            GOLD
        } else {
            INK
        };
        let problems = PROBLEMS.map(|(.., has)| ticks.clone().any(has));
        let is_numbered = !layout.is_compact() || length / per_cell <= 12 || first % 2 == 0;
        TickCell { first, is_numbered, is_slim: is_placing, span: per_cell.min(length - first), problems, edge }
    });
    widgets.get(TimelinePart::Cells).list(cells, TickCell::bundle);
    // A drag starts from this value. It is the middle of a cell, so that a click that moves a little stays on its tick.
    let value = if is_reviewing { now.0 } else { waiting.unwrap_or(now.tick()) as f32 + 0.5 };
    // The exact end of the range would be the start of a tick that does not exist.
    widgets.get(TimelinePart::Slider).set(SliderRange::new(0.0, length as f32 * 0.9999)).set(SliderValue(value));
    time_marker
        .reborrow()
        .map_unchanged(|node| &mut node.left)
        .set_if_neq(percent(100.0 * now.0 / length.max(1) as f32));
}

fn pick_time(change: On<ValueChange<f32>>, mut commands: Commands) {
    commands.trigger(PickOnTimeline(change.value));
}
