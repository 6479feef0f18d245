//! How many placements reach each score.

use bevy::prelude::*;

use crate::{
    game::{
        assets::Art,
        ui::{EDGE, GOLD, MUTED, PANEL, SMALL, column, each, fill_remaining, gap, icon, label, spread},
    },
    level::Castle,
    solver::castle::Solution,
    words::Phrase,
};

/// With more scores than this, neighbouring scores share a bar.
const MOST_BARS: usize = 24;
const TALLEST_BAR: f32 = 52.0;

/// A bar for each score from the worst to the best, with a pointer over one bar.
#[derive(PartialEq)]
pub struct Histogram {
    /// For each bar: its number of placements, and the highest score among those placements.
    bars: Vec<(u64, usize)>,
    highlighted_bar: usize,
    /// The worst and the best score.
    labels: [Phrase; 2],
}

impl Histogram {
    pub fn new(castle: &Castle, solution: &Solution, highlighted_score: usize) -> Self {
        let counts = &solution.histogram;
        let worst = counts.iter().position(|&count| count > 0).unwrap_or(0);
        let scores_per_bar = (counts.len() - worst).div_ceil(MOST_BARS);
        let bar = |(index, chunk): (usize, &[u64])| {
            let highest = chunk.iter().rposition(|&count| count > 0).unwrap_or(0);
            (chunk.iter().sum(), worst + index * scores_per_bar + highest)
        };
        let bars = counts[worst..].chunks(scores_per_bar).enumerate().map(bar).collect();
        Self {
            bars,
            highlighted_bar: highlighted_score.saturating_sub(worst) / scores_per_bar,
            labels: [worst, solution.best()].map(|score| castle.score_phrase(score)),
        }
    }

    pub fn bundle(&self) -> impl Bundle + use<> {
        self.bundle_with(|_| ())
    }

    /// Each bar also gets the bundle that `extra` returns for the bar's score.
    pub fn bundle_with<B: Bundle, F: Fn(usize) -> B>(&self, extra: F) -> impl Bundle + use<B, F> {
        let tallest = self.bars.iter().map(|&(count, _)| count).max().unwrap_or(1);
        let bars = self.bars.iter().enumerate().map(|(index, &(count, score))| {
            let height = if count == 0 { 0.0 } else { (TALLEST_BAR * count as f32 / tallest as f32).max(3.0) };
            (bar_column(height, index == self.highlighted_bar), extra(score))
        });
        let chart = Node { height: px(TALLEST_BAR + 14.0), column_gap: px(2), border: px(1).bottom(), ..default() };
        let chart = (chart, BorderColor::all(EDGE), each(bars));
        let labels = self.labels.clone().map(|words| label(words, SMALL, MUTED));
        (column(1), children![chart, (spread(), each(labels))])
    }
}

fn bar_column(height: f32, is_highlighted: bool) -> impl Bundle {
    let pointer = is_highlighted.then(|| icon(Art::Pointer, 14.0, GOLD));
    let bar = Node { width: percent(100), max_width: gap(12), height: px(height), ..default() };
    let color = BackgroundColor(if is_highlighted { GOLD } else { MUTED.mix(&PANEL, 0.5) });
    let bar = (Node { border_radius: BorderRadius::top(px(2)), ..bar }, color);
    let node = Node { flex_direction: FlexDirection::Column, align_items: AlignItems::Center, ..fill_remaining() };
    (
        Node { justify_content: JustifyContent::End, ..node },
        Children::spawn((SpawnIter(pointer.into_iter()), Spawn(bar))),
    )
}
