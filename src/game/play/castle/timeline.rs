//! The strip under the board. In the review it is a slider with a cell for each tick.

use std::iter::{once, zip};

use bevy::{
    prelude::*,
    ui_widgets::{
        Slider, SliderOrientation, SliderRange, SliderValue, TrackClick, ValueChange, observe, slider_self_update,
    },
};

use super::{
    CastleGame,
    battle::{Optimum, Playback, timeline_length},
    hints::CastleHints,
};
use crate::{
    battle::TickReport,
    game::{
        assets::Art,
        board::Playhead,
        flow::{GameSystems, Phase, Screen},
        input::Action,
        ui::{
            BODY, GOLD, INK, MUTED, PANEL, RED, SKY, SMALL, TEXT, Widgets, column, each, gap, image, key_button, label,
            legend, remainder, row,
        },
    },
    words::say,
};

/// With more ticks than this, neighbours share a cell.
const MOST_CELLS: usize = 16;
const MISHAPS: [(Art, Color, fn(&TickReport) -> bool); 3] = [
    (Art::Cross, RED, |tick| tick.wasted() > 0),
    (Art::Sleep, SKY, |tick| !tick.idle.is_empty()),
    (Art::Skull, RED, |tick| !tick.breached.is_empty()),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(jump.run_if(in_state(Phase::Reviewing)));
    let systems = (show_captions.run_if(in_state(Screen::Castle)), show_ticks.run_if(in_state(Phase::Reviewing)));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum StripPart {
    HintedTick,
    Scores,
    Timeline,
    Slider,
    Cells,
}

#[derive(Component)]
struct Needle;

pub(super) fn strip() -> impl Bundle {
    let needle = Node { position_type: PositionType::Absolute, width: px(3), height: percent(100), ..default() };
    let slider = (
        (StripPart::Slider, say!("timeline"), Node { height: gap(12), ..remainder() }, Pickable::default()),
        (Slider { track_click: TrackClick::Snap, orientation: SliderOrientation::Horizontal }, observe(scrub)),
        // A drag counts from the value that its press set, which may be in the same frame.
        observe(slider_self_update),
        children![(StripPart::Cells, remainder()), (Needle, needle, BackgroundColor(GOLD))],
    );
    let earlier = key_button(Action::Earlier, say!("earlier"), None, BODY);
    let later = key_button(Action::Later, say!("later"), None, BODY);
    let meanings = [say!("wasted-arrow"), say!("idle-archer"), say!("breach")];
    let key =
        zip(MISHAPS, meanings).map(|((art, color, _), words)| legend(art, 14.0, color, label(words, SMALL, MUTED)));
    let timeline = children![
        (row(2), children![earlier, slider, later]),
        (Node { justify_content: JustifyContent::Center, ..row(5) }, each(key)),
    ];
    let parts = children![
        (
            StripPart::HintedTick,
            Node { margin: gap(2).all(), align_self: AlignSelf::Center, ..default() },
            label("", BODY, SKY)
        ),
        (StripPart::Scores, Node { justify_content: JustifyContent::SpaceAround, padding: gap(1).top(), ..default() }),
        (StripPart::Timeline, Node { padding: UiRect::axes(gap(3), gap(2)), ..column(1) }, timeline),
    ];
    (column(0), BackgroundColor(PANEL), parts)
}

fn show_captions(
    mut parts: Widgets<StripPart>,
    game: CastleGame,
    hints: Option<Res<CastleHints>>,
    optimum: Option<Res<Optimum>>,
) {
    let hinted = hints.and_then(|hints| hints.marked_tick()).filter(|_| game.phase() == Phase::Placing);
    parts.get(StripPart::HintedTick).show(hinted.is_some()).write(say!("hinted-tick", tick = hinted.unwrap_or(0) + 1));
    let scores = optimum.map(|optimum| {
        [
            (say!("your-score", kills = game.battle.kills()), TEXT),
            (say!("optimum-score", kills = optimum.record.kills()), GOLD),
        ]
    });
    parts
        .get(StripPart::Scores)
        .list(scores.into_iter().flatten(), |(words, color)| label(words.clone(), BODY, *color));
    parts.get(StripPart::Timeline).show(game.phase() == Phase::Reviewing);
}

fn show_ticks(
    mut parts: Widgets<StripPart>,
    game: CastleGame,
    optimum: Option<Res<Optimum>>,
    now: Res<Playhead>,
    mut needle: Single<&mut Node, With<Needle>>,
) {
    let length = timeline_length(&game.battle, optimum.as_deref());
    let per_cell = length.div_ceil(MOST_CELLS).max(1);
    let cells = (0..length).step_by(per_cell).map(|first| {
        let ticks = game.battle.ticks.iter().skip(first).take(per_cell);
        TickCell { first, span: per_cell.min(length - first), mishaps: MISHAPS.map(|(.., has)| ticks.clone().any(has)) }
    });
    parts.get(StripPart::Cells).list(cells, TickCell::bundle);
    // The very end would be the start of a tick that there is not.
    parts.get(StripPart::Slider).set(SliderRange::new(0.0, length as f32 * 0.9999)).set(SliderValue(now.0));
    needle.reborrow().map_unchanged(|node| &mut node.left).set_if_neq(percent(100.0 * now.0 / length.max(1) as f32));
}

#[derive(PartialEq)]
struct TickCell {
    first: usize,
    span: usize,
    mishaps: [bool; 3],
}

impl TickCell {
    fn bundle(&self) -> impl Bundle + use<> {
        let node =
            Node { flex_grow: self.span as f32, margin: px(1).horizontal(), padding: px(3).top(), ..remainder() };
        let node =
            Node { flex_direction: FlexDirection::Column, align_items: AlignItems::Center, row_gap: px(3), ..node };
        let size = Node { width: px(15), min_width: px(0), aspect_ratio: Some(1.0), ..default() };
        let happened = zip(MISHAPS, self.mishaps).filter(|&(_, has_happened)| has_happened);
        let icons = each(happened.map(|((art, color, _), _)| (image(art, color), size.clone())));
        let icons = (Node { column_gap: px(2), max_width: percent(100), ..default() }, icons);
        (node, BackgroundColor(INK), children![label(self.first + 1, SMALL, TEXT), icons])
    }
}

fn scrub(change: On<ValueChange<f32>>, mut now: ResMut<Playhead>, mut playback: ResMut<Playback>) {
    (now.0, *playback) = (change.value, Playback::Paused);
}

/// To the still of the next or the previous tick; before the first comes the summary.
fn jump(
    action: On<Action>,
    game: CastleGame,
    optimum: Option<Res<Optimum>>,
    mut now: ResMut<Playhead>,
    mut playback: ResMut<Playback>,
) {
    let stills = (0..timeline_length(&game.battle, optimum.as_deref())).map(Playhead::still_of);
    let mut stops = once(Playhead(0.0)).chain(stills);
    let stop = match *action {
        Action::Earlier => stops.rfind(|stop| stop.0 < now.0),
        Action::Later => stops.find(|stop| stop.0 > now.0),
        _ => return,
    };
    (*now, *playback) = (stop.unwrap_or(*now), Playback::Paused);
}
