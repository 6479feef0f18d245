//! The first pass: every position with a dash left that some plan leads to, tick by tick.

use bevy::platform::collections::HashMap;

use super::{
    Search,
    entries::{Entry, Sieve},
    layers::Batch,
    lineups::Lineups,
    volley::{self, Monsters, Volley},
};
use crate::solver::pause;

/// A group takes as much memory as so many positions, and counts as that many towards the limit.
const POSITIONS_TO_A_GROUP: usize = 32;
/// One tick can multiply the groups, so the limit is also checked after every so many batches.
const BATCHES_BETWEEN_CHECKS: usize = 64;

/// The positions at the start of each tick, and at the end, or `None` if they are too many. It marks the monsters that
/// it sees killed.
pub async fn explore(
    search: Search<'_>,
    dashes: usize,
    most_positions: usize,
    ever_killed: &mut [bool],
) -> Option<Vec<Vec<Batch>>> {
    let Search { hardware, aims, lineups, progress } = search;
    let every_lineup: Vec<Entry> = (0..lineups.count()).map(|lineup| Entry::new(lineup, dashes)).collect();
    let mut start = Batch::default();
    start.add(0, &every_lineup, &[]);
    let (mut layers, mut room) = (vec![vec![start]], most_positions);
    for tick in 0..aims.ticks() {
        let spread = |scout: &mut Scout, batch: &Batch| {
            for group in &batch.groups {
                scout.spread(&Volley::new(aims, tick, group.dead), batch.entries(group.lineups));
            }
        };
        let (mut reached, parts) = (HashMap::new(), layers[tick].len().div_ceil(BATCHES_BETWEEN_CHECKS));
        for (part, batches) in layers[tick].chunks(BATCHES_BETWEEN_CHECKS).enumerate() {
            let report = |done| {
                let ticks_done = tick as f32 + (part as f32 + done) / parts as f32;
                progress.set(Search::FORWARD * ticks_done / aims.ticks() as f32);
            };
            for scout in hardware.share_out(batches.iter(), || Scout::new(lineups), spread, report).await {
                for monster in volley::each(scout.killed) {
                    ever_killed[aims.front[tick] + monster] = true;
                }
                merge(&mut reached, scout.reached).await;
            }
            if reached.len() * POSITIONS_TO_A_GROUP > room {
                return None;
            }
        }
        let settlers = hardware.share_out(reached.into_iter(), || Settler::new(lineups), Settler::settle, |_| {}).await;
        let layer: Vec<Batch> =
            settlers.into_iter().flat_map(|settler| settler.full.into_iter().chain([settler.filling])).collect();
        let positions = layer.iter().map(|batch| batch.size() + batch.groups.len() * POSITIONS_TO_A_GROUP).sum();
        room = room.checked_sub(positions)?;
        layers.push(layer);
    }
    Some(layers)
}

/// All the ways into one group of the next layer, in no order and with repeats.
#[derive(Default)]
struct Ways {
    lineups: Vec<Entry>,
    gaps: Vec<Entry>,
}

/// Follows one tick from the groups that it is given.
struct Scout<'a> {
    lineups: &'a Lineups,
    gaps: Sieve,
    reached: HashMap<Monsters, Ways>,
    killed: Monsters,
}

impl<'a> Scout<'a> {
    fn new(lineups: &'a Lineups) -> Self {
        Self { lineups, gaps: Sieve::new(lineups.gaps()), reached: HashMap::new(), killed: 0 }
    }

    fn spread(&mut self, volley: &Volley, entries: &[Entry]) {
        let Self { lineups, gaps, reached, killed } = self;
        let mut dead_after = |posts| {
            let shot = volley.fire(posts);
            *killed |= shot;
            volley.dead_after(shot)
        };
        for &lineup in entries {
            reached.entry(dead_after(lineups.posts(lineup.number()))).or_default().lineups.push(lineup);
        }
        for &gap in gaps.gaps_to_leave(lineups, entries, 1) {
            reached.entry(dead_after(lineups.gap_posts(gap.number()))).or_default().gaps.push(gap);
        }
    }
}

async fn merge(all: &mut HashMap<Monsters, Ways>, mut more: HashMap<Monsters, Ways>) {
    if all.len() < more.len() {
        std::mem::swap(all, &mut more);
    }
    for (count, (dead, ways)) in more.into_iter().enumerate() {
        let known = all.entry(dead).or_default();
        known.lineups.extend(ways.lineups);
        known.gaps.extend(ways.gaps);
        if count % 1024 == 0 {
            pause().await;
        }
    }
    pause().await;
}

/// Makes groups of the ways that lead into them.
struct Settler<'a> {
    lineups: &'a Lineups,
    gaps: Sieve,
    manned: Sieve,
    filling: Batch,
    full: Vec<Batch>,
}

impl<'a> Settler<'a> {
    fn new(lineups: &'a Lineups) -> Self {
        Self {
            lineups,
            gaps: Sieve::new(lineups.gaps()),
            manned: Sieve::new(lineups.count()),
            filling: Batch::default(),
            full: Vec::new(),
        }
    }

    fn settle(&mut self, (dead, ways): (Monsters, Ways)) {
        for gap in ways.gaps {
            self.gaps.add(gap.number(), gap.dashes_left());
        }
        for lineup in ways.lineups {
            self.manned.add(lineup.number(), lineup.dashes_left());
        }
        // Runners arrive: once for each gap, however many positions it was left from.
        let gaps = self.gaps.take();
        for gap in gaps {
            for lineup in self.lineups.arrivals(gap.number()) {
                self.manned.add(lineup, gap.dashes_left());
            }
        }
        self.filling.add(dead, self.manned.take(), gaps);
        if self.filling.is_full() {
            self.filling.shrink_to_fit();
            self.full.push(std::mem::take(&mut self.filling));
        }
    }
}
