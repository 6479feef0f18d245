//! The second pass. It computes the value of every position, from the last tick back to the first.

use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use super::{
    Search,
    endings::{Endings, LastDash},
    entries::{Entry, EntrySet},
    gains::{GainList, Gains},
    layers::{Batch, Values},
    volley::Volley,
};
use crate::solver::pause;

/// Returns the values for each tick, and then for the end of the battle. Sets `ever_killed` for each monster that is
/// killed after a last dash.
pub async fn evaluate(search: Search<'_>, layers: Vec<Vec<Batch>>, ever_killed: &mut [bool]) -> Vec<Values> {
    let mut values: Vec<Values> = Vec::new();
    let (batches, mut fraction_done) = (layers.iter().map(Vec::len).sum::<usize>() as f32, 0.0);
    for (tick, layer) in layers.into_iter().enumerate().rev() {
        let evaluate_batch = |evaluator: &mut Evaluator, batch| {
            dispatch!(search.hardware.vectors, simd => evaluator.evaluate_batch(simd, tick, batch, values.last()));
        };
        let share = layer.len() as f32 / batches;
        let report = |done| {
            search.progress.set(Search::FORWARD_SHARE + (1.0 - Search::FORWARD_SHARE) * (fraction_done + share * done))
        };
        let mut tick_values = Values::default();
        for evaluator in
            search.hardware.run_jobs(layer.into_iter(), || Evaluator::new(search), evaluate_batch, report).await
        {
            ever_killed.iter_mut().zip(evaluator.endings.ever_killed).for_each(|(ever, seen)| *ever |= seen);
            for (count, batch) in evaluator.done.into_iter().enumerate() {
                tick_values.add(batch);
                if count % 128 == 0 {
                    pause().await;
                }
            }
        }
        values.push(tick_values);
        fraction_done += share;
    }
    values.reverse();
    values
}

struct Evaluator<'a> {
    search: Search<'a>,
    endings: Endings<'a>,
    gap_set: EntrySet,
    /// The gaps that a dash can leave in the current batch, one group after another.
    gaps_after: Vec<Entry>,
    /// Each group's range in `gaps_after`.
    spans: Vec<Range<usize>>,
    /// For the current group: the value of a dash that leaves each gap.
    by_gap: Vec<Gains>,
    /// A level with sheep uses this list instead of `by_gap`. A runner could spare a sheep by staying on its slot, so
    /// the value of a dash has to leave out that slot. The index is one of `Lineups::departures`.
    by_departure: Vec<Gains>,
    /// For the current group: the value of each lineup.
    by_lineup: Vec<Gains>,
    /// For the current batch: the value of each entry.
    gains: Vec<Gains>,
    done: Vec<Batch>,
}

impl<'a> Evaluator<'a> {
    fn new(search: Search<'a>) -> Self {
        let lineups = search.lineups;
        Self {
            search,
            endings: Endings::new(search.aims, lineups),
            gap_set: EntrySet::new(lineups.gaps()),
            gaps_after: Vec::new(),
            spans: Vec::new(),
            by_gap: vec![Gains::default(); lineups.gaps()],
            by_departure: vec![Gains::default(); lineups.gaps() * lineups.choices()],
            by_lineup: vec![Gains::default(); lineups.count()],
            gains: Vec::new(),
            done: Vec::new(),
        }
    }

    /// After the last tick, `later` is `None` and all gains are zero.
    #[inline(always)]
    fn evaluate_batch<S: Simd>(&mut self, simd: S, tick: usize, mut batch: Batch, later: Option<&Values>) {
        self.gains.clear();
        match later {
            Some(later) if self.search.aims.sheep.is_empty() => self.find_gains::<S, false>(simd, tick, &batch, later),
            Some(later) => self.find_gains::<S, true>(simd, tick, &batch, later),
            None => self.gains.resize(batch.size(), Gains::default()),
        }
        batch.gains = GainList::new(&self.gains);
        self.done.push(batch);
    }

    /// Fills `gains` in the order of the batch's entries.
    #[inline(always)]
    fn find_gains<S: Simd, const SHEEP: bool>(&mut self, simd: S, tick: usize, batch: &Batch, later: &Values) {
        let Search { aims, bursts, lineups, .. } = self.search;
        // The endings of a whole batch are fought together, to fill the lanes.
        let last_dashes = self.list_gaps_after_dash(batch);
        let mut endings = self.endings.fight::<S, SHEEP>(simd, tick, &last_dashes).into_iter();
        for (group, span) in batch.groups.iter().zip(self.spans.drain(..)) {
            let volley = Volley::new(aims, bursts, tick, group.dead);
            for gap in &self.gaps_after[span] {
                let (is_last_dash, gap) = (gap.dashes_left() == 0, gap.number());
                let by_origin = &mut self.by_departure[gap * lineups.choices()..][..lineups.choices()];
                if is_last_dash {
                    let ending = endings.next().expect("each last dash has an ending");
                    self.by_gap[gap] = Gains::default().plus(ending.best).before_a_dash();
                    if SHEEP {
                        by_origin.fill(self.by_gap[gap]);
                        by_origin[usize::from(ending.best_choice)] =
                            Gains::default().plus(ending.second).before_a_dash();
                    }
                    continue;
                }
                let dead = volley.fire(lineups.gap_posts(gap));
                if SHEEP {
                    let value_of = later.of_lineups(dead.staying);
                    for (value, arrival) in by_origin.iter_mut().zip(lineups.arrivals(gap)) {
                        *value = value_of(arrival).plus(volley.points(dead)).before_a_dash();
                    }
                    Gains::replace_with_best_other(simd, by_origin);
                } else {
                    self.by_gap[gap] = later.of_gap(dead.staying, gap).plus(volley.points(dead)).before_a_dash();
                }
            }
            for lineup in batch.entries(group.lineups).iter().map(|entry| entry.number()) {
                let dead = volley.fire(lineups.posts(lineup));
                let without_dash = later.of_lineup(dead.staying, lineup).plus(volley.points(dead));
                self.by_lineup[lineup] = match SHEEP {
                    true => without_dash.or_best(simd, lineups.departures(lineup).map(|it| self.by_departure[it])),
                    false => without_dash.or_best(simd, lineups.gaps_left(lineup).map(|gap| self.by_gap[gap])),
                };
                self.gains.push(self.by_lineup[lineup]);
            }
            // The gaps are the last entries of a group. With sheep, nothing reads their values.
            for gap in batch.entries(group.gaps) {
                let arrivals = lineups.arrivals(gap.number()).map(|lineup| self.by_lineup[lineup]);
                self.gains.push(if SHEEP { Gains::default() } else { Gains::default().or_best(simd, arrivals) });
            }
        }
    }

    /// Fills `gaps_after` and `spans` for a batch. Returns the gaps that use up the last dash.
    fn list_gaps_after_dash(&mut self, batch: &Batch) -> Vec<LastDash> {
        let mut last_dashes = Vec::new();
        self.gaps_after.clear();
        for group in &batch.groups {
            let gaps = self.gap_set.gaps_after_dash(self.search.lineups, batch.entries(group.lineups), 0);
            let last = gaps.iter().filter(|gap| gap.dashes_left() == 0);
            last_dashes.extend(last.map(|gap| LastDash { dead: group.dead, gap: gap.number() }));
            self.spans.push(self.gaps_after.len()..self.gaps_after.len() + gaps.len());
            self.gaps_after.extend(gaps);
        }
        last_dashes
    }
}
