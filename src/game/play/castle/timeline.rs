//! The strip under the board. It is a slider with a cell for each tick: to look ahead, to go back in a battle with
//! dashes, and to scrub the review.

use std::iter::{once, zip};

use bevy::{
    prelude::*,
    ui_widgets::{
        Slider, SliderOrientation, SliderRange, SliderValue, TrackClick, ValueChange, observe, slider_self_update,
    },
};

use super::{
    CastleGame,
    battle::{Entrance, Playback, timeline_length},
    captions::captions,
    compare::Comparison,
    ladder::CastleHints,
    look_ahead::{LookAt, Unopposed},
    tick_cell::{BUTTON, MISHAPS, TickCell},
    tokens,
};
use crate::{
    game::{
        board::Playhead,
        flow::{GameSystems, Phase, Screen},
        input::Action,
        play::Session,
        ui::{
            Fit, GOLD, INK, MUTED, PANEL, Pocket, SKY, SMALL, Widgets, arrow_button, column, each, fitted, gap, label,
            legend, only_if, remainder, row, tucked, wrapping_row,
        },
    },
    level::Lesson,
    level::limits,
    words::say,
};

/// With more ticks than this, neighbours share a cell.
const MOST_CELLS: usize = limits::with_dashes::ROWS;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(jump.run_if(in_state(Phase::Reviewing)));
    app.add_systems(Update, show_ticks.run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum StripPart {
    Timeline,
    Slider,
    Cells,
    Needle,
    Key,
    LookAhead,
}

#[derive(Component)]
struct Needle;

pub(super) fn strip() -> impl Bundle {
    let needle = Node { position_type: PositionType::Absolute, width: px(3), height: percent(100), ..default() };
    let slider = (
        (StripPart::Slider, say!("timeline"), Node::default(), Pickable::default()),
        (Slider { track_click: TrackClick::Snap, orientation: SliderOrientation::Horizontal }, observe(scrub)),
        // A drag counts from the value that its press set, which may be in the same frame.
        observe(slider_self_update),
        children![(StripPart::Cells, remainder()), (Needle, StripPart::Needle, needle, BackgroundColor(GOLD))],
    );
    let earlier = arrow_button(Action::Earlier, say!("earlier"), "‹");
    let later = arrow_button(Action::Later, say!("later"), "›");
    let back = arrow_button(Action::TickBack, say!("tick-back"), "‹");
    let look_back = arrow_button(Action::LookBack, say!("look-back"), "‹");
    let look_ahead = arrow_button(Action::LookAhead, say!("look-further"), "›");
    let meanings = [say!("wasted-arrow"), say!("idle-archer"), say!("breach")];
    let key =
        zip(MISHAPS, meanings).map(|((art, color, _), words)| legend(art, 14.0, color, label(words, SMALL, MUTED)));
    let track = (
        Node { flex_direction: FlexDirection::Column, row_gap: px(2), ..remainder() },
        children![tokens::lane(), slider],
    );
    let caption = (
        StripPart::LookAhead,
        fitted(|fit| Node { height: fit.target(BUTTON), ..row(0) }),
        children![label(say!("look-ahead"), SMALL, MUTED)],
    );
    let (before, after) = (beside(children![earlier, back, look_back]), beside(children![later, look_ahead]));
    let notes = children![tokens::supply(), (StripPart::Key, Node { row_gap: px(0), ..wrapping_row(4) }, each(key))];
    let timeline = children![
        (
            fitted(|fit| Node { align_items: AlignItems::End, ..row(fit.pick(2, 1)) }),
            children![caption, before, track, after]
        ),
        (
            only_if(|fit| !fit.is_compact(), Node { justify_content: JustifyContent::Center, ..row(0) }),
            children![tucked(Pocket::Sheet, 8, notes)]
        ),
    ];
    let node = fitted(|fit| Node {
        padding: fit.pick(UiRect::axes(gap(3), gap(2)), UiRect::axes(gap(1), px(2))),
        ..column(1)
    });
    let timeline = (StripPart::Timeline, node, timeline);
    (column(0), BackgroundColor(PANEL), children![captions(), timeline])
}

/// Room for a button, so that the timeline stays as wide when it goes. A phone has none to spare.
fn beside(button: impl Bundle) -> impl Bundle {
    (
        fitted(|fit| Node { min_width: gap(fit.pick(11, 0)), height: fit.target(BUTTON), flex_shrink: 0.0, ..row(0) }),
        button,
    )
}

fn show_ticks(
    (mut parts, mut buttons): (Widgets<StripPart>, Widgets<Action>),
    (game, now): (CastleGame, Res<Playhead>),
    (comparison, hints): (Option<Res<Comparison>>, Option<Res<CastleHints>>),
    (session, march): (Res<Session>, Option<Res<Unopposed>>),
    (mut needle, fit): (Single<&mut Node, With<Needle>>, Res<Fit>),
) {
    let (has_dashes, is_reviewing) = (game.setup.castle.has_dashes(), game.phase() == Phase::Reviewing);
    let is_placing = game.phase() == Phase::Placing;
    let is_shown =
        has_dashes || is_reviewing && session.has(Lesson::Timeline) || is_placing && session.has(Lesson::LookAhead);
    parts.get(StripPart::Timeline).show(is_shown);
    parts
        .get(StripPart::Key)
        .show(is_shown && !is_placing && (is_reviewing && comparison.is_none() || !fit.is_compact()));
    if !is_shown {
        return;
    }
    let last_tick = march.map_or(0, |march| march.ticks().saturating_sub(1));
    parts.get(StripPart::Needle).show(!is_placing);
    parts.get(StripPart::LookAhead).show(is_placing);
    let has_steps = is_placing && !(fit.is_compact() && fit.is_touch);
    buttons.get(Action::LookBack).show(has_steps).enable(now.tick() > 0);
    buttons.get(Action::LookAhead).show(has_steps).enable(now.tick() < last_tick);
    buttons.get(Action::Earlier).show(is_reviewing);
    buttons.get(Action::Later).show(is_reviewing);
    buttons.get(Action::TickBack).show(game.phase() == Phase::Fighting).enable(game.ticks_played() > 0);

    // How long a battle with dashes lasts is not known while it is fought.
    let length = match game.phase() {
        _ if has_dashes => game.setup.castle.rows(),
        Phase::Placing => last_tick + 1,
        _ => timeline_length(&game.battle, comparison.as_deref()),
    };
    let per_cell = length.div_ceil(if fit.is_compact() && !has_dashes { MOST_CELLS / 2 } else { MOST_CELLS }).max(1);
    let (waiting, named) = (game.standstill.tick(&game.setup), hints.map_or(Vec::new(), |hints| hints.named_ticks()));
    let seen = game.ticks_played().min(if is_reviewing { length } else { waiting.unwrap_or(now.tick()) });
    let cells = (0..length).step_by(per_cell).map(|first| {
        let ticks = game.battle.ticks.iter().take(seen).skip(first).take(per_cell);
        let edge = if named.contains(&first) {
            SKY
        } else if waiting == Some(first) || is_placing && now.tick() / per_cell == first / per_cell {
            GOLD
        } else {
            INK
        };
        let mishaps = MISHAPS.map(|(.., has)| ticks.clone().any(has));
        let is_numbered = !fit.is_compact() || length / per_cell <= 12 || first % 2 == 0;
        TickCell { first, is_numbered, is_slim: is_placing, span: per_cell.min(length - first), mishaps, edge }
    });
    parts.get(StripPart::Cells).list(cells, TickCell::bundle);
    // A drag counts from this. From the middle of a cell, a shaky click stays on its tick.
    let value = if is_reviewing { now.0 } else { waiting.unwrap_or(now.tick()) as f32 + 0.5 };
    // The very end would be the start of a tick that there is not.
    parts.get(StripPart::Slider).set(SliderRange::new(0.0, length as f32 * 0.9999)).set(SliderValue(value));
    needle.reborrow().map_unchanged(|node| &mut node.left).set_if_neq(percent(100.0 * now.0 / length.max(1) as f32));
}

/// The review is scrubbed freely. A battle that is being fought goes to the start of a tick.
fn scrub(change: On<ValueChange<f32>>, mut commands: Commands, game: CastleGame, march: Option<Res<Unopposed>>) {
    let tick = change.value as usize;
    match game.phase() {
        Phase::Placing if let Some(march) = march => {
            commands.trigger(LookAt(tick.min(march.ticks().saturating_sub(1))))
        }
        Phase::Reviewing => {
            commands.insert_resource(Playhead(change.value));
            commands.insert_resource(Playback::Paused);
        }
        Phase::Fighting if game.standstill.tick(&game.setup) != Some(tick) => {
            Entrance::Waiting(tick).make(&mut commands)
        }
        _ => {}
    }
}

/// To the still of the next or the previous tick; before the first comes the summary.
fn jump(
    action: On<Action>,
    mut commands: Commands,
    game: CastleGame,
    comparison: Option<Res<Comparison>>,
    now: Res<Playhead>,
) {
    let stills = (0..timeline_length(&game.battle, comparison.as_deref())).map(Playhead::still_of);
    let mut stops = once(Playhead(0.0)).chain(stills);
    let stop = match *action {
        Action::Earlier => stops.rfind(|stop| stop.0 < now.0),
        Action::Later => stops.find(|stop| stop.0 > now.0),
        _ => return,
    };
    commands.insert_resource(stop.unwrap_or(*now));
    commands.insert_resource(Playback::Paused);
}
