//! The review's timeline: a cell for each tick, to scrub forwards and backwards.

use bevy::{prelude::*, ui_widgets::observe};

use super::{
    Battle,
    battle::{Ideal, Transport, length},
    hints::Ladder,
};
use crate::{
    battle::TickReport,
    game::{GameSystems, Screen, board::Playhead, input::Direction, theme::*},
};

/// With more ticks than this, neighbours share a cell.
const MOST_CELLS: usize = 16;
/// What is marked, and how to count it in a tick.
const EVENTS: [(Art, Color, &str, fn(&TickReport) -> usize); 3] = [
    (Art::Cross, RED, "wasted arrow", TickReport::wasted),
    (Art::Sleep, SKY, "idle archer", |tick| tick.idle.len()),
    (Art::Skull, RED, "breach", |tick| tick.breached.len()),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fill, move_needle).chain().run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe));
}

/// Both know how many ticks the timeline spans.
#[derive(Component)]
struct Track(usize);
#[derive(Component)]
struct Needle(usize);

#[derive(PartialEq, Default)]
enum Shown {
    #[default]
    Nothing,
    HintedTick(usize),
    Review {
        is_compared: bool,
    },
}

fn fill(
    mut panels: Panels,
    battle: Option<Res<Battle>>,
    ideal: Option<Res<Ideal>>,
    ladder: Option<Res<Ladder>>,
    mut shown: Local<Shown>,
) {
    let wanted = match (&battle, ladder.and_then(|ladder| ladder.marked_tick())) {
        (Some(battle), _) if battle.is_over() => Shown::Review { is_compared: ideal.is_some() },
        (None, Some(tick)) => Shown::HintedTick(tick),
        _ => Shown::Nothing,
    };
    if *shown == wanted {
        return;
    }
    panels.fill(Region::Timeline, |ui| match (&wanted, battle) {
        (Shown::HintedTick(tick), _) => {
            let strip = Node { padding: gap(2).all(), justify_content: JustifyContent::Center, ..default() };
            ui.spawn((strip, children![label(format!("The board shows tick {} of your battle", tick + 1), BODY, SKY)]));
        }
        (Shown::Review { .. }, Some(battle)) => {
            if let Some(ideal) = &ideal {
                let yours = label(format!("Yours: {}", battle.kills()), BODY, TEXT);
                let optimum = label(format!("The optimum: {}", ideal.record.kills()), BODY, GOLD);
                ui.spawn((
                    Node { justify_content: JustifyContent::SpaceAround, padding: gap(1).top(), ..default() },
                    children![yours, optimum],
                ));
            }
            timeline(ui, &battle.record.ticks, length(&battle, ideal.as_deref()));
        }
        _ => {}
    });
    *shown = wanted;
}

fn timeline(ui: &mut Ui, ticks: &[TickReport], length: usize) {
    let per_cell = length.div_ceil(MOST_CELLS).max(1);
    ui.spawn(Node { padding: UiRect::axes(gap(3), gap(2)), ..column(1) }).with_children(|ui| {
        ui.spawn(row(2)).with_children(|ui| {
            button("", Action::with(jump, -1)).named("Earlier").key(Chord::Arrow(Direction::Left)).spawn(ui);
            let node = Node { height: gap(12), ..remainder() };
            ui.spawn((
                Track(length),
                Name::new("Timeline"),
                node,
                Pickable::default(),
                observe(scrub::<Press>),
                observe(scrub::<Drag>),
            ))
            .with_children(|ui| {
                for first in (0..length).step_by(per_cell) {
                    let span = per_cell.min(length - first);
                    cell(ui, first, span, ticks.get(first..ticks.len().min(first + span)).unwrap_or_default());
                }
                let needle =
                    Node { position_type: PositionType::Absolute, width: px(3), height: percent(100), ..default() };
                ui.spawn((Needle(length), needle, BackgroundColor(GOLD)));
            });
            button("", Action::with(jump, 1)).named("Later").key(Chord::Arrow(Direction::Right)).spawn(ui);
        });
        ui.spawn(Node { justify_content: JustifyContent::Center, ..row(5) }).with_children(|ui| {
            for (art, color, words, _) in EVENTS {
                ui.spawn((row(1), children![icon(art, 14.0, color), label(words, SMALL, MUTED)]));
            }
        });
    });
}

fn cell(ui: &mut Ui, first: usize, span: usize, ticks: &[TickReport]) {
    let node = Node {
        flex_grow: span as f32,
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        margin: px(1).horizontal(),
        padding: px(3).top(),
        row_gap: px(3),
        ..remainder()
    };
    ui.spawn((node, BackgroundColor(INK))).with_children(|ui| {
        ui.spawn(label((first + 1).to_string(), SMALL, TEXT));
        ui.spawn(Node { column_gap: px(2), max_width: percent(100), ..default() }).with_children(|ui| {
            for (art, color, ..) in EVENTS.into_iter().filter(|(.., count)| ticks.iter().any(|tick| count(tick) > 0)) {
                ui.spawn((
                    image(art, color),
                    Node { width: px(15), min_width: px(0), aspect_ratio: Some(1.0), ..default() },
                ));
            }
        });
    });
}

fn scrub<E: std::fmt::Debug + Clone + Reflect>(
    event: On<Pointer<E>>,
    track: Single<(&Track, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
    (mut now, mut transport): (ResMut<Playhead>, ResMut<Transport>),
) {
    let (&Track(length), node, place) = *track;
    let along = (event.pointer_location.position.x * window.scale_factor() - place.translation.x)
        / node.size().x.max(1.0)
        + 0.5;
    now.0 = along.clamp(0.0, 0.9999) * length as f32;
    transport.set_if_neq(Transport::Paused);
}

/// To the still of the next or the previous tick; before the first comes the summary.
fn jump(In(step): In<isize>, track: Single<&Track>, mut now: ResMut<Playhead>, mut transport: ResMut<Transport>) {
    let mut stops = std::iter::once(Playhead(0.0)).chain((0..track.0).map(Playhead::still_of));
    let stop =
        if step > 0 { stops.find(|stop| stop.0 > now.0) } else { stops.take_while(|stop| stop.0 < now.0).last() };
    *now = stop.unwrap_or(*now);
    transport.set_if_neq(Transport::Paused);
}

fn move_needle(needles: Query<(&Needle, &mut Node)>, now: Res<Playhead>) {
    for (&Needle(length), node) in needles {
        node.map_unchanged(|node| &mut node.left)
            .set_if_neq(percent((100.0 * now.0 / length.max(1) as f32).min(100.0)));
    }
}
