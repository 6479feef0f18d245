//! The second pass: the value of every position, from the last tick back to the first.

use bevy::platform::collections::HashMap;
use fearless_simd::{Simd, dispatch};

use super::{
    Search,
    entries::{Sieve, Table},
    forward::{Group, Layer},
    gains::Gains,
    lineups::Lineups,
    volley::{Monsters, Volley},
};
use crate::solver::pause;

/// The positions at the start of one tick in which a dash can be left, by their dead and then by lineup. The others
/// are most of all, and their value is simply what the rest of the battle brings.
pub type Values = HashMap<Monsters, Table<Gains>>;

/// A group, with all that the tick before it needs to know.
struct Valued {
    lineups: Table<Gains>,
    /// With the runner on its best slot.
    gaps: Table<Gains>,
}

/// For each tick, and then for the end.
pub async fn evaluate(search: Search<'_>, layers: Vec<Layer>) -> Vec<Values> {
    let Search { hardware, aims, lineups, progress } = search;
    let (mut values, mut later) = (Vec::new(), HashMap::new());
    for (tick, layer) in layers.into_iter().enumerate().rev() {
        let value = |valuer: &mut Valuer, group: Group| {
            let volley = (tick < aims.ticks()).then(|| Volley::new(aims, tick, group.dead));
            dispatch!(hardware.vectors, simd => valuer.value(simd, volley.as_ref(), group, &later));
        };
        let report = |done| progress.set(1.0 - 0.5 * (tick as f32 + 1.0 - done) / (aims.ticks() + 1) as f32);
        let mut present = HashMap::with_capacity(layer.len());
        for valuer in hardware.share_out(layer.into_iter(), || Valuer::new(lineups), value, report).await {
            present.extend(valuer.done);
            pause().await;
        }
        values.push(worth_keeping(search, std::mem::replace(&mut later, present)).await);
    }
    values.push(worth_keeping(search, later).await);
    values.reverse();
    values
}

async fn worth_keeping(search: Search<'_>, layer: HashMap<Monsters, Valued>) -> Values {
    let keep = |kept: &mut Vec<_>, (dead, group): (Monsters, Valued)| {
        kept.extend(group.lineups.with_dashes_left().map(|lineups| (dead, lineups)));
    };
    search.hardware.share_out(layer.into_iter(), Vec::new, keep, |_| {}).await.into_iter().flatten().collect()
}

struct Valuer<'a> {
    lineups: &'a Lineups,
    gaps: Sieve,
    /// For the group at hand: what it brings to leave each gap, and what each lineup is worth.
    by_gap: Vec<Gains>,
    by_lineup: Vec<Gains>,
    done: Vec<(Monsters, Valued)>,
}

impl<'a> Valuer<'a> {
    fn new(lineups: &'a Lineups) -> Self {
        let (by_gap, by_lineup) = (vec![Gains::default(); lineups.gaps()], vec![Gains::default(); lineups.count()]);
        Self { lineups, gaps: Sieve::new(lineups.gaps()), by_gap, by_lineup, done: Vec::new() }
    }

    /// After the last tick there is no volley, and nothing to gain.
    #[inline(always)]
    fn value<S: Simd>(&mut self, simd: S, volley: Option<&Volley>, group: Group, later: &HashMap<Monsters, Valued>) {
        if let Some(volley) = volley {
            self.value_lineups(simd, volley, &group, later);
        }
        let mut by_gap = vec![Gains::default(); group.gaps.len()];
        for (gap, best) in group.gaps.iter().zip(&mut by_gap) {
            for lineup in self.lineups.arrivals(gap.number()) {
                *best = best.max(simd, self.by_lineup[lineup]);
            }
        }
        let gains = group.lineups.iter().map(|lineup| self.by_lineup[lineup.number()]).collect();
        let valued = Valued { lineups: Table::new(group.lineups, gains), gaps: Table::new(group.gaps, by_gap) };
        self.done.push((group.dead, valued));
    }

    #[inline(always)]
    fn value_lineups<S: Simd>(&mut self, simd: S, volley: &Volley, group: &Group, later: &HashMap<Monsters, Valued>) {
        for gap in group.gaps_to_leave(self.lineups, &mut self.gaps).iter().map(|entry| entry.number()) {
            let killed = volley.fire(self.lineups.gap_posts(gap));
            self.by_gap[gap] =
                later[&volley.dead_after(killed)].gaps.get(gap).plus(killed.count_ones()).before_a_dash();
        }
        for entry in &group.lineups {
            let lineup = entry.number();
            let killed = volley.fire(self.lineups.posts(lineup));
            let mut gains = later[&volley.dead_after(killed)].lineups.get(lineup).plus(killed.count_ones());
            if entry.dashes_left() > 0 {
                for gap in self.lineups.gaps_left(lineup) {
                    gains = gains.max(simd, self.by_gap[gap]);
                }
            }
            self.by_lineup[lineup] = gains;
        }
    }
}
