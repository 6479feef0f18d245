//! Par by counting.
//!
//! `T` attacks are `T` nines, `T` threes and `T` ones. They are enough if they can be shared out so
//! that every target is destroyed and none takes more than `T` hits. Any such sharing can be laid
//! out as `T` attacks, since a bipartite graph of degree `T` splits into `T` matchings.

use itertools::{Itertools, iproduct};

use crate::mutalisk::{Attack, DAMAGE, FULL_DAMAGE, Health};

/// A number of nines, threes and ones.
type Hits = [usize; 3];

pub fn fewest_attacks(health: &Health) -> usize {
    share_out(health).0
}

pub fn plan(start: &Health) -> Vec<Attack> {
    let (attacks, mut shares) = share_out(start);
    let mut health = start.clone();
    let next = |left| {
        // A sharing can leave a bounce unused, or aim at a target that is already gone. The rules
        // then move the later hits up and fill the rest, which only adds damage.
        let meant = take_attack(&mut shares, left).into_iter().flatten().filter(|&target| health.each()[target] > 0);
        let attack = Attack(meant.chain(health.healthiest()).unique().take(health.hits()).collect());
        health = health.hit(&attack.0);
        attack
    };
    (1..=attacks).rev().map(next).collect()
}

/// The fewest attacks, and each target's share of them.
fn share_out(health: &Health) -> (usize, Vec<Hits>) {
    let order = health.healthiest().collect_vec();
    let needs = order.iter().map(|&target| usize::from(health.each()[target])).collect_vec();
    let toughest = needs.first().map_or(0, |need| need.div_ceil(9));
    let mut attacks = health.total().div_ceil(FULL_DAMAGE).max(toughest).max(needs.len().div_ceil(DAMAGE.len()));
    loop {
        let table = vec![0; needs.len() * (attacks + 1).pow(2)];
        let mut sharing = Sharing { needs: &needs, attacks, too_few_ones: table, shares: vec![[0; 3]; needs.len()] };
        if sharing.serve(0, [attacks; 3], FULL_DAMAGE * attacks - health.total()) {
            let mut shares = vec![[0; 3]; health.each().len()];
            order.iter().zip(sharing.shares).for_each(|(&target, share)| shares[target] = share);
            return (attacks, shares);
        }
        attacks += 1;
    }
}

/// A depth-first search for a sharing of a fixed number of attacks.
struct Sharing<'a> {
    needs: &'a [usize],
    attacks: usize,
    /// By target, nines left and threes left: fewer ones than this are known to fail.
    too_few_ones: Vec<u8>,
    shares: Vec<Hits>,
}

impl Sharing<'_> {
    /// Whether these hits destroy the targets from `target` on. They can spill at most `spare`,
    /// which is what keeps the search small.
    fn serve(&mut self, target: usize, [nines, threes, ones]: Hits, spare: usize) -> bool {
        let Some(&need) = self.needs.get(target) else { return true };
        let state = (target * (self.attacks + 1) + nines) * (self.attacks + 1) + threes;
        if ones < self.too_few_ones[state].into() {
            return false;
        }
        // Big hits go first, because small ones can stand in for them later but not the reverse.
        for nines_taken in spill_last(need, 9, nines) {
            let rest = need.saturating_sub(9 * nines_taken);
            for threes_taken in spill_last(rest, 3, threes) {
                let ones_taken = rest.saturating_sub(3 * threes_taken);
                let spill = 9 * nines_taken + 3 * threes_taken + ones_taken - need;
                if ones_taken > ones || spill > spare || nines_taken + threes_taken + ones_taken > self.attacks {
                    continue;
                }
                if self.serve(
                    target + 1,
                    [nines - nines_taken, threes - threes_taken, ones - ones_taken],
                    spare - spill,
                ) {
                    self.shares[target] = [nines_taken, threes_taken, ones_taken];
                    return true;
                }
            }
        }
        self.too_few_ones[state] = u8::try_from(ones + 1).unwrap_or(u8::MAX);
        false
    }
}

/// The counts of one kind of hit worth trying: the most that fit downwards, then one too many.
fn spill_last(need: usize, damage: usize, available: usize) -> impl Iterator<Item = usize> {
    let overshoot = Some(need.div_ceil(damage)).filter(|&count| count > need / damage && count <= available);
    (0..=available.min(need / damage)).rev().chain(overshoot)
}

/// Takes one attack out of a sharing of `left` attacks, so that the rest is a sharing of one fewer:
/// each target and each kind of hit that is needed `left` times must be in it.
fn take_attack(shares: &mut [Hits], left: usize) -> [Option<usize>; 3] {
    let choices = |kind: usize| {
        let can_skip = shares.iter().map(|share| share[kind]).sum::<usize>() < left;
        shares.iter().positions(|share| share[kind] > 0).map(Some).chain(can_skip.then_some(None)).collect_vec()
    };
    let urgent = shares.iter().positions(|share| share.iter().sum::<usize>() == left).collect_vec();
    let attack = iproduct!(choices(0), choices(1), choices(2))
        .map(<[_; 3]>::from)
        .filter(|[a, b, c]| [(a, b), (a, c), (b, c)].iter().all(|(x, y)| x.is_none() || x != y))
        .find(|attack| urgent.iter().all(|&target| attack.contains(&Some(target))))
        .expect("a bipartite graph has a matching that covers its busiest vertices");
    for (kind, target) in attack.into_iter().enumerate() {
        if let Some(target) = target {
            shares[target][kind] -= 1;
        }
    }
    attack
}
