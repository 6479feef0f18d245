//! The histogram of all placements, and the bar of a long solve.

use bevy::prelude::*;

use super::*;
use crate::{english, solver::Progress};

/// Beyond this many scores, neighbours share a bar.
const MOST_BARS: usize = 24;
const TALLEST_BAR: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fill_bars.in_set(GameSystems::Draw));
}

/// A bar for each score from the worst to the best, with a pointer over the `marked` one.
pub fn histogram(ui: &mut Ui, counts: &[u64], marked: usize) {
    let worst = counts.iter().position(|&count| count > 0).unwrap_or(0);
    let scores_per_bar = (counts.len() - worst).div_ceil(MOST_BARS);
    let bars: Vec<u64> = counts[worst..].chunks(scores_per_bar).map(|chunk| chunk.iter().sum()).collect();
    let tallest = bars.iter().copied().max().unwrap_or(1);
    ui.spawn(column(1)).with_children(|ui| {
        let chart = Node {
            height: px(TALLEST_BAR + 14.0),
            align_items: AlignItems::End,
            column_gap: px(2),
            border: px(1).bottom(),
            ..default()
        };
        ui.spawn((chart, BorderColor::all(EDGE))).with_children(|ui| {
            for (index, &count) in bars.iter().enumerate() {
                let is_marked = marked.saturating_sub(worst) / scores_per_bar == index;
                let height = if count == 0 { 0.0 } else { (TALLEST_BAR * count as f32 / tallest as f32).max(3.0) };
                ui.spawn(Node {
                    flex_direction: FlexDirection::Column,
                    align_items: AlignItems::Center,
                    ..remainder()
                })
                .with_children(|ui| {
                    if is_marked {
                        ui.spawn(icon(Art::Pointer, 14.0, GOLD));
                    }
                    let bar = Node {
                        width: percent(100),
                        max_width: gap(12),
                        height: px(height),
                        border_radius: BorderRadius::top(px(2)),
                        ..default()
                    };
                    ui.spawn((bar, BackgroundColor(if is_marked { GOLD } else { MUTED.mix(&PANEL, 0.5) })));
                });
            }
        });
        let ends = [worst, counts.len() - 1].map(|kills| label(english::count(kills, "kill"), SMALL, MUTED));
        ui.spawn((
            Node { justify_content: JustifyContent::SpaceBetween, ..default() },
            Children::spawn(SpawnIter(ends.into_iter())),
        ));
    });
}

#[derive(Component)]
struct Filling(Progress);

pub fn progress_bar(caption: &'static str, progress: &Progress) -> impl Bundle + use<> {
    let track = Node { width: px(90), height: gap(2), border_radius: BorderRadius::MAX, ..default() };
    let filling = (Filling(progress.clone()), Node { width: percent(0), ..track.clone() }, BackgroundColor(GOLD));
    (row(2), children![label(caption, SMALL, MUTED), (track, BackgroundColor(EDGE), children![filling])])
}

fn fill_bars(bars: Query<(&Filling, &mut Node)>) {
    for (filling, node) in bars {
        node.map_unchanged(|node| &mut node.width).set_if_neq(percent((filling.0.fraction() * 50.0).round() * 2.0));
    }
}
