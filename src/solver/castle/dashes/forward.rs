//! The first pass. Tick by tick, it lists every position that some plan leads to and that has a dash left.

use bevy::platform::collections::HashMap;

use super::{
    Search,
    entries::{Entry, EntrySet},
    layers::Batch,
    lineups::Lineups,
    volley::{self, Monsters, Volley},
};
use crate::solver::pause;

/// A group takes as much memory as this many positions, so it counts as this many positions towards the limit.
const POSITIONS_PER_GROUP: usize = 32;
/// The number of groups can grow many times over in one tick, so the limit is also checked after this many batches.
const BATCHES_BETWEEN_CHECKS: usize = 64;

/// Returns the positions at the start of each tick and at the end of the battle, or `None` if there are too many. Sets
/// `ever_killed` for each monster that is killed in this pass.
pub async fn explore(
    search: Search<'_>,
    dashes: usize,
    max_positions: usize,
    ever_killed: &mut [bool],
) -> Option<Vec<Vec<Batch>>> {
    let Search { hardware, aims, bursts, lineups, progress } = search;
    let every_lineup: Vec<Entry> = (0..lineups.count()).map(|lineup| Entry::new(lineup, dashes)).collect();
    let mut start = Batch::default();
    start.add(0, &every_lineup, &[]);
    let (mut layers, mut positions_left) = (vec![vec![start]], max_positions);
    for tick in 0..aims.ticks() {
        let expand = |expander: &mut Expander, batch: &Batch| {
            for group in &batch.groups {
                expander.expand(&Volley::new(aims, bursts, tick, group.dead), batch.entries(group.lineups));
            }
        };
        let (mut reached, parts) = (HashMap::new(), layers[tick].len().div_ceil(BATCHES_BETWEEN_CHECKS));
        for (part, batches) in layers[tick].chunks(BATCHES_BETWEEN_CHECKS).enumerate() {
            let report = |done| {
                let ticks_done = tick as f32 + (part as f32 + done) / parts as f32;
                progress.set(Search::FORWARD_SHARE * ticks_done / aims.ticks() as f32);
            };
            for expander in hardware.run_jobs(batches.iter(), || Expander::new(lineups), expand, report).await {
                for monster in volley::each(expander.killed.into()) {
                    ever_killed[aims.front[tick] + monster] = true;
                }
                append_reached(&mut reached, expander.reached).await;
            }
            if reached.len() * POSITIONS_PER_GROUP > positions_left {
                return None;
            }
        }
        let mergers = hardware.run_jobs(reached.into_iter(), || Merger::new(lineups), Merger::add_group, |_| {}).await;
        let layer: Vec<Batch> =
            mergers.into_iter().flat_map(|merger| merger.full.into_iter().chain([merger.current])).collect();
        let positions = layer.iter().map(|batch| batch.size() + batch.groups.len() * POSITIONS_PER_GROUP).sum();
        positions_left = positions_left.checked_sub(positions)?;
        layers.push(layer);
    }
    Some(layers)
}

/// All entries that lead into one group of the next layer. They are unsorted and may have duplicates.
#[derive(Default)]
struct Incoming {
    lineups: Vec<Entry>,
    gaps: Vec<Entry>,
}

/// Plays one tick from each group that it is given, and collects the positions that result.
struct Expander<'a> {
    lineups: &'a Lineups,
    gaps: EntrySet,
    reached: HashMap<Monsters, Incoming>,
    /// The monsters that are dead in any position as they pass the wall.
    killed: u16,
}

impl<'a> Expander<'a> {
    fn new(lineups: &'a Lineups) -> Self {
        Self { lineups, gaps: EntrySet::new(lineups.gaps()), reached: HashMap::new(), killed: 0 }
    }

    fn expand(&mut self, volley: &Volley, entries: &[Entry]) {
        let Self { lineups, gaps, reached, killed } = self;
        let mut dead_after = |posts| {
            let dead = volley.fire(posts);
            *killed |= dead.leaving;
            dead.staying
        };
        for &lineup in entries {
            reached.entry(dead_after(lineups.posts(lineup.number()))).or_default().lineups.push(lineup);
        }
        for &gap in gaps.gaps_after_dash(lineups, entries, 1) {
            reached.entry(dead_after(lineups.gap_posts(gap.number()))).or_default().gaps.push(gap);
        }
    }
}

async fn append_reached(all: &mut HashMap<Monsters, Incoming>, mut more: HashMap<Monsters, Incoming>) {
    if all.len() < more.len() {
        std::mem::swap(all, &mut more);
    }
    for (count, (dead, incoming)) in more.into_iter().enumerate() {
        let known = all.entry(dead).or_default();
        known.lineups.extend(incoming.lineups);
        known.gaps.extend(incoming.gaps);
        if count % 1024 == 0 {
            pause().await;
        }
    }
    pause().await;
}

/// Merges the incoming entries of each group, and packs the groups into batches.
struct Merger<'a> {
    lineups: &'a Lineups,
    gaps: EntrySet,
    reached_lineups: EntrySet,
    current: Batch,
    full: Vec<Batch>,
}

impl<'a> Merger<'a> {
    fn new(lineups: &'a Lineups) -> Self {
        Self {
            lineups,
            gaps: EntrySet::new(lineups.gaps()),
            reached_lineups: EntrySet::new(lineups.count()),
            current: Batch::default(),
            full: Vec::new(),
        }
    }

    fn add_group(&mut self, (dead, incoming): (Monsters, Incoming)) {
        for gap in incoming.gaps {
            self.gaps.add(gap.number(), gap.dashes_left());
        }
        for lineup in incoming.lineups {
            self.reached_lineups.add(lineup.number(), lineup.dashes_left());
        }
        // The runners arrive. Each gap is handled only once, even if many positions lead to the gap.
        let gaps = self.gaps.take();
        for gap in gaps {
            for lineup in self.lineups.arrivals(gap.number()) {
                self.reached_lineups.add(lineup, gap.dashes_left());
            }
        }
        self.current.add(dead, self.reached_lineups.take(), gaps);
        if self.current.is_full() {
            self.current.shrink_to_fit();
            self.full.push(std::mem::take(&mut self.current));
        }
    }
}
