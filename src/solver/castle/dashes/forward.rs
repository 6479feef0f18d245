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

/// The positions at the start of each tick, and at the end. It marks the monsters that it sees killed.
pub async fn explore(search: Search<'_>, dashes: usize, ever_killed: &mut [bool]) -> Vec<Vec<Batch>> {
    let Search { hardware, aims, lineups, progress } = search;
    let every_lineup: Vec<Entry> = (0..lineups.count()).map(|lineup| Entry::new(lineup, dashes)).collect();
    let mut start = Batch::default();
    start.add(0, &every_lineup, &[]);
    let mut layers = vec![vec![start]];
    for tick in 0..aims.ticks() {
        let spread = |scout: &mut Scout, batch: &Batch| {
            for group in &batch.groups {
                scout.spread(&Volley::new(aims, tick, group.dead), batch.entries(group.lineups));
            }
        };
        let report = |done| progress.set(Search::FORWARD * (tick as f32 + done) / aims.ticks() as f32);
        let scouts = hardware.share_out(layers[tick].iter(), || Scout::new(lineups), spread, report).await;
        for monster in scouts.iter().flat_map(|scout| volley::each(scout.killed)) {
            ever_killed[aims.front[tick] + monster] = true;
        }
        let reached = merge(scouts).await.into_iter();
        let settlers = hardware.share_out(reached, || Settler::new(lineups), Settler::settle, |_| {}).await;
        layers
            .push(settlers.into_iter().flat_map(|settler| settler.full.into_iter().chain([settler.filling])).collect());
    }
    layers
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

async fn merge(mut scouts: Vec<Scout<'_>>) -> HashMap<Monsters, Ways> {
    let mut all = scouts.pop().map(|scout| scout.reached).unwrap_or_default();
    for (count, (dead, ways)) in scouts.into_iter().flat_map(|scout| scout.reached).enumerate() {
        let known = all.entry(dead).or_default();
        known.lineups.extend(ways.lineups);
        known.gaps.extend(ways.gaps);
        if count % 1024 == 0 {
            pause().await;
        }
    }
    pause().await;
    all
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
