//! The first pass: every position that some plan leads to, tick by tick.
//!
//! Few different sets of dead occur on one tick, and many lineups face each. So positions are grouped by their dead.

use bevy::platform::collections::HashMap;

use super::{
    Search,
    entries::{Entry, Sieve},
    lineups::Lineups,
    volley::{Monsters, Volley},
};
use crate::solver::pause;

/// The positions at the start of one tick.
pub type Layer = Vec<Group>;

pub struct Group {
    pub dead: Monsters,
    pub lineups: Box<[Entry]>,
    /// Those that a runner of the tick before is about to fill.
    pub gaps: Box<[Entry]>,
}

impl Group {
    /// The gaps that its lineups can leave. Many leave the same, and those who stay shoot the same for each.
    #[inline(always)]
    pub fn gaps_to_leave(&self, lineups: &Lineups, sieve: &mut Sieve) -> Box<[Entry]> {
        for entry in self.lineups.iter().filter(|entry| entry.dashes_left() > 0) {
            for gap in lineups.gaps_left(entry.number()) {
                sieve.add(gap, entry.dashes_left() - 1);
            }
        }
        sieve.take()
    }
}

/// A layer for each tick and one for the end, and whether each monster is ever killed.
pub async fn explore(search: Search<'_>, dashes: usize) -> (Vec<Layer>, Vec<bool>) {
    let Search { hardware, aims, lineups, progress } = search;
    let every_lineup = (0..lineups.count()).map(|lineup| Entry::new(lineup, dashes)).collect();
    let mut layers = vec![vec![Group { dead: 0, lineups: every_lineup, gaps: Box::default() }]];
    let mut ever_killed = vec![false; aims.monsters.len()];
    for tick in 0..aims.ticks() {
        let spread = |scout: &mut Scout, group: &Group| scout.spread(&Volley::new(aims, tick, group.dead), group);
        let report = |done| progress.set(0.5 * (tick as f32 + done) / aims.ticks() as f32);
        let scouts = hardware.share_out(layers[tick].iter(), || Scout::new(lineups), spread, report).await;

        let killed = scouts.iter().fold(0, |killed, scout| killed | scout.killed);
        for (monster, ever) in ever_killed[aims.front[tick]..].iter_mut().take(Monsters::BITS as usize).enumerate() {
            *ever |= killed >> monster & 1 == 1;
        }
        let reached = merge(scouts).await.into_iter();
        let settlers = hardware.share_out(reached, || Settler::new(lineups), Settler::settle, |_| {}).await;
        layers.push(settlers.into_iter().flat_map(|settler| settler.layer).collect());
    }
    (layers, ever_killed)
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

    fn spread(&mut self, volley: &Volley, group: &Group) {
        let lineups = self.lineups;
        for &lineup in &group.lineups {
            self.after(volley, lineups.posts(lineup.number())).lineups.push(lineup);
        }
        for gap in group.gaps_to_leave(lineups, &mut self.gaps) {
            self.after(volley, lineups.gap_posts(gap.number())).gaps.push(gap);
        }
    }

    /// Where it leads when these posts shoot.
    #[inline(always)]
    fn after(&mut self, volley: &Volley, posts: &[u8]) -> &mut Ways {
        let killed = volley.fire(posts);
        self.killed |= killed;
        self.reached.entry(volley.dead_after(killed)).or_default()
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
    layer: Layer,
}

impl<'a> Settler<'a> {
    fn new(lineups: &'a Lineups) -> Self {
        Self { lineups, gaps: Sieve::new(lineups.gaps()), manned: Sieve::new(lineups.count()), layer: Layer::new() }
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
        for gap in &gaps {
            for lineup in self.lineups.arrivals(gap.number()) {
                self.manned.add(lineup, gap.dashes_left());
            }
        }
        self.layer.push(Group { dead, lineups: self.manned.take(), gaps });
    }
}
