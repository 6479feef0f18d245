//! Breadth-first search for a tunnel. The search drops each position that has more health than the attacks that are
//! left could take.

use bevy::platform::collections::HashSet;
use itertools::Itertools;

use super::counting;
use crate::{
    level::limits,
    mutalisk::{Attack, DAMAGE, FULL_DAMAGE, Health},
};

/// Every position that some shortest plan passes through.
pub struct BestPlans {
    start: Health,
    /// Entry `n` has the positions after `n` attacks.
    layers: Vec<HashSet<Row>>,
}

impl BestPlans {
    pub fn of(start: &Health) -> Self {
        let mut layers = shortest_search(start);
        for made in (1..layers.len()).rev() {
            let (earlier, later) = layers.split_at_mut(made);
            earlier[made - 1].retain(|row| row.after_each_attack().any(|after| later[0].contains(&after)));
        }
        Self { start: start.clone(), layers }
    }

    pub fn par(&self) -> usize {
        self.layers.len() - 1
    }

    /// Whether par is in reach, if `made` attacks have left this health.
    pub fn passes(&self, made: usize, health: &Health) -> bool {
        self.layers.get(made).is_some_and(|layer| layer.contains(&Row::of(health)))
    }

    /// The next attacks that keep par in reach.
    pub fn next_attacks(&self, made: usize, health: &Health) -> Vec<Attack> {
        health.tunnel_attacks().filter(|attack| self.passes(made + 1, &health.hit(&attack.0))).dedup().collect()
    }

    /// The rest of a best plan. It prefers the attacks that spill least.
    pub fn plan_from(&self, made: usize, health: &Health) -> Vec<Attack> {
        let mut health = health.clone();
        let next = |made| {
            let attack = self.next_attacks(made, &health).into_iter().min_by_key(|attack| health.spill(attack))?;
            health = health.hit(&attack.0);
            Some(attack)
        };
        (made..).map_while(next).collect()
    }

    /// Each attack that some best plan makes from this position on, with the health before that attack.
    pub fn attacks_from(&self, made: usize, health: &Health) -> Vec<(Health, Attack)> {
        let (mut all, mut positions) = (Vec::new(), vec![health.clone()]);
        for made in made..self.par() {
            let first = all.len();
            for health in positions {
                all.extend(self.next_attacks(made, &health).into_iter().map(|attack| (health.clone(), attack)));
            }
            positions = all[first..].iter().map(|(health, attack)| health.hit(&attack.0)).unique().collect();
        }
        all
    }

    /// How many plans reach par. Plans that differ only in their order count as one. The count stops at `most`.
    pub fn count(&self, most: usize) -> usize {
        let (mut found, mut seen) = (0, HashSet::new());
        let mut unfinished = vec![(Vec::<Attack>::new(), self.start.clone())];
        while let Some((attacks, health)) = unfinished.pop().filter(|_| found < most) {
            found += usize::from(health.is_cleared());
            for attack in self.next_attacks(attacks.len(), &health) {
                let after = health.hit(&attack.0);
                let longer = attacks.iter().cloned().chain([attack]).sorted().collect_vec();
                if seen.insert(longer.clone()) {
                    unfinished.push((longer, after));
                }
            }
        }
        found
    }
}

pub fn par(start: &Health) -> usize {
    shortest_search(start).len() - 1
}

/// The layers of the search with the fewest attacks that destroy every target.
fn shortest_search(start: &Health) -> Vec<HashSet<Row>> {
    // A glaive that may choose its targets never needs more attacks, so its par is a lower bound.
    (counting::par(start)..)
        .find_map(|attacks| search(Row::of(start), attacks))
        .expect("enough attacks destroy anything")
}

fn search(start: Row, attacks: usize) -> Option<Vec<HashSet<Row>>> {
    let mut layers = vec![HashSet::from([start])];
    for left in (0..attacks).rev() {
        let mut next = HashSet::new();
        for row in layers.last()? {
            next.extend(row.after_each_attack().filter(|after| after.total() <= FULL_DAMAGE * left));
        }
        next.retain(|row: &Row| row.could_fall_to(left));
        layers.push(Some(next).filter(|next| !next.is_empty())?);
    }
    Some(layers)
}

/// The health of each target, as one byte of a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Row(u64);
const _: () = assert!(limits::tunnel::TARGETS <= size_of::<Row>());

impl Row {
    fn of(health: &Health) -> Self {
        Self(health.each().iter().rfold(0, |row, &health| row << 8 | u64::from(health)))
    }

    fn total(self) -> usize {
        self.0.to_le_bytes().into_iter().sum::<u8>().into()
    }

    /// False if this many attacks deal too little damage, even if each nine goes where it spills least.
    fn could_fall_to(self, attacks: usize) -> bool {
        let (health, nine) = (self.0.to_le_bytes().map(usize::from), usize::from(DAMAGE[0]));
        let whole_nines = health.iter().map(|health| health / nine).sum::<usize>().min(attacks);
        let mut rests = health.map(|health| health % nine);
        rests.sort_unstable();
        let by_nines = nine * whole_nines + rests.iter().rev().take(attacks - whole_nines).sum::<usize>();
        self.total() <= by_nines + (FULL_DAMAGE - nine) * attacks
            && health.iter().all(|&health| health <= nine * attacks)
    }

    /// The same attacks as `Health::tunnel_attacks`, with no list on the heap.
    fn after_each_attack(self) -> impl Iterator<Item = Self> {
        const PADDING: usize = DAMAGE.len() - 1;
        // For each living target: what each of the three hits takes from the number.
        let (mut losses, mut living) = ([[0; DAMAGE.len()]; limits::tunnel::TARGETS + 2 * PADDING], 0);
        for (target, health) in self.0.to_le_bytes().into_iter().enumerate().filter(|&(_, health)| health > 0) {
            losses[PADDING + living] = DAMAGE.map(|damage| u64::from(damage.min(health)) << (8 * target));
            living += 1;
        }
        (2 * PADDING..2 * (PADDING + living)).map(move |number| {
            let first = number / 2;
            let (second, third) = if number % 2 == 0 { (first + 1, first + 2) } else { (first - 1, first - 2) };
            Self(self.0 - losses[first][0] - losses[second][1] - losses[third][2])
        })
    }
}
