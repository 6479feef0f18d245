//! The second pass: the value of every position, from the last tick back to the first.

use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::{
    Search,
    endings::{Endings, LastDash},
    entries::{Entry, Sieve},
    gains::Gains,
    layers::{Batch, Values},
    volley::Volley,
};
use crate::solver::pause;

/// For each tick, and then for the end. It marks the monsters that it sees killed.
pub async fn evaluate(search: Search<'_>, layers: Vec<Vec<Batch>>, ever_killed: &mut [bool]) -> Vec<Values> {
    let mut values: Vec<Values> = Vec::new();
    let (batches, mut valued) = (layers.iter().map(Vec::len).sum::<usize>() as f32, 0.0);
    for (tick, layer) in layers.into_iter().enumerate().rev() {
        let value = |valuer: &mut Valuer, batch| {
            dispatch!(search.hardware.vectors, simd => valuer.value(simd, tick, batch, values.last()));
        };
        let share = layer.len() as f32 / batches;
        let report = |done| search.progress.set(Search::FORWARD + (1.0 - Search::FORWARD) * (valued + share * done));
        let mut present = Values::default();
        for valuer in search.hardware.share_out(layer.into_iter(), || Valuer::new(search), value, report).await {
            ever_killed.iter_mut().zip(valuer.endings.ever_killed).for_each(|(ever, seen)| *ever |= seen);
            for (count, batch) in valuer.done.into_iter().enumerate() {
                present.add(batch);
                if count % 128 == 0 {
                    pause().await;
                }
            }
        }
        values.push(present);
        valued += share;
    }
    values.reverse();
    values
}

struct Valuer<'a> {
    search: Search<'a>,
    endings: Endings<'a>,
    sieve: Sieve,
    /// For the batch at hand: the gaps that can be left, one group after another, and where each group's are.
    to_leave: Vec<Entry>,
    spans: Vec<Range<usize>>,
    /// For the group at hand: what it brings to leave each gap, and what each lineup is worth.
    by_gap: Vec<Gains>,
    by_lineup: Vec<Gains>,
    done: Vec<Batch>,
}

impl<'a> Valuer<'a> {
    fn new(search: Search<'a>) -> Self {
        let lineups = search.lineups;
        Self {
            search,
            endings: Endings::new(search.aims, lineups),
            sieve: Sieve::new(lineups.gaps()),
            to_leave: Vec::new(),
            spans: Vec::new(),
            by_gap: vec![Gains::default(); lineups.gaps()],
            by_lineup: vec![Gains::default(); lineups.count()],
            done: Vec::new(),
        }
    }

    /// After the last tick there is nothing `later`, and nothing to gain.
    #[inline(always)]
    fn value<S: Simd>(&mut self, simd: S, tick: usize, mut batch: Batch, later: Option<&Values>) {
        batch.gains = match later {
            Some(later) => self.gains(simd, tick, &batch, later),
            None => vec![Gains::default(); batch.size()],
        };
        self.done.push(batch);
    }

    /// In the order of the batch's entries.
    #[inline(always)]
    fn gains<S: Simd>(&mut self, simd: S, tick: usize, batch: &Batch, later: &Values) -> Vec<Gains> {
        let Search { aims, lineups, .. } = self.search;
        // The endings of a whole batch are fought together, to fill the lanes.
        let last_dashes = self.list_gaps_to_leave(batch);
        let mut endings = self.endings.best_kills(simd, tick, &last_dashes).into_iter();
        let mut gains = Vec::with_capacity(batch.size());
        for (group, span) in batch.groups.iter().zip(self.spans.drain(..)) {
            let volley = Volley::new(aims, tick, group.dead);
            for gap in &self.to_leave[span] {
                let after = if gap.dashes_left() == 0 {
                    Gains::default().plus(endings.next().expect("each last dash has an ending"))
                } else {
                    let killed = volley.fire(lineups.gap_posts(gap.number()));
                    later.of_gap(volley.dead_after(killed), gap.number()).plus(killed.count_ones())
                };
                self.by_gap[gap.number()] = after.before_a_dash();
            }
            for lineup in batch.entries(group.lineups).iter().map(|entry| entry.number()) {
                let killed = volley.fire(lineups.posts(lineup));
                let standing = later.of_lineup(volley.dead_after(killed), lineup).plus(killed.count_ones());
                self.by_lineup[lineup] = standing.or_best(simd, lineups.gaps_left(lineup).map(|gap| self.by_gap[gap]));
                gains.push(self.by_lineup[lineup]);
            }
            for gap in batch.entries(group.gaps) {
                let arrivals = lineups.arrivals(gap.number()).map(|lineup| self.by_lineup[lineup]);
                gains.push(Gains::default().or_best(simd, arrivals));
            }
        }
        gains
    }

    /// Returns those that take the last dash.
    fn list_gaps_to_leave(&mut self, batch: &Batch) -> Vec<LastDash> {
        let mut last_dashes = Vec::new();
        self.to_leave.clear();
        for group in &batch.groups {
            let gaps = self.sieve.gaps_to_leave(self.search.lineups, batch.entries(group.lineups), 0);
            let last = gaps.iter().filter(|gap| gap.dashes_left() == 0);
            last_dashes.extend(last.map(|gap| LastDash { dead: group.dead, gap: gap.number() }));
            self.spans.push(self.to_leave.len()..self.to_leave.len() + gaps.len());
            self.to_leave.extend(gaps);
        }
        last_dashes
    }
}
