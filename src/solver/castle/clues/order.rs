//! Chooses few clues that together rule out everything that the sieve rules out, and puts them in order.

use std::{cmp::Reverse, collections::BTreeMap, ops::ControlFlow};

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::{
    Clue,
    arrows::{ArrowTable, Crowd},
    sieve::{PLACEMENTS_BETWEEN_PAUSES, Sieve},
};
use crate::solver::pause;

/// A crowd, with a bit for each placement that it rules out.
type Choice = (Crowd, FixedBitSet);

/// Small clues come first. Among clues of one size, the clue that rules out most comes first.
pub async fn choose_clues(sieve: &Sieve) -> Vec<Clue> {
    let (table, mut chosen) = (&sieve.table, Vec::new());
    for (size, numbers) in (1..).zip(&sieve.ruled_out) {
        for crowd in cover(table, size, numbers).await {
            let is_ruled_out = |&number: &usize| !table.meets(table.posts(number), crowd);
            chosen.push((crowd, (0..table.placements()).filter(is_ruled_out).collect()));
            pause().await;
        }
    }
    drop_needless(&mut chosen);
    let (mut clues, mut ruled_out) = (Vec::new(), FixedBitSet::new());
    while let Some(next) = chosen
        .iter()
        .position_min_by_key(|(crowd, own)| (crowd.count_ones(), Reverse(own.difference_count(&ruled_out))))
    {
        let (crowd, own) = chosen.remove(next);
        ruled_out.union_with(&own);
        clues.push(Clue {
            crowd,
            monsters: table.monsters(crowd),
            left: table.placements() - ruled_out.count_ones(..),
        });
    }
    clues
}

/// Crowds of one size that together rule out all of these placements. Each crowd is the one that rules out most of the
/// placements that are still left.
async fn cover(table: &ArrowTable, size: usize, numbers: &[usize]) -> Vec<Crowd> {
    let mut by_crowd = BTreeMap::<Crowd, Vec<usize>>::new();
    for (count, &number) in (1_usize..).zip(numbers) {
        _ = table.find_crowds::<()>(number, size, &mut |crowd| {
            by_crowd.entry(crowd).or_default().push(number);
            ControlFlow::Continue(())
        });
        if count.is_multiple_of(PLACEMENTS_BETWEEN_PAUSES) {
            pause().await;
        }
    }
    let mut crowds = Vec::new();
    while let Some((&crowd, numbers)) = by_crowd.iter().max_by_key(|(_, numbers)| numbers.len()) {
        let ruled_out: FixedBitSet = numbers.iter().copied().collect();
        by_crowd.retain(|_, numbers| {
            numbers.retain(|&number| !ruled_out.contains(number));
            !numbers.is_empty()
        });
        crowds.push(crowd);
    }
    crowds
}

/// Drops each clue that rules out nothing more than the other clues do. Large clues are dropped first.
fn drop_needless(chosen: &mut Vec<Choice>) {
    for index in (0..chosen.len()).rev() {
        let (crowd, own) = chosen.remove(index);
        let mut only_own = own.clone();
        chosen.iter().for_each(|(_, other)| only_own.difference_with(other));
        if !only_own.is_clear() {
            chosen.insert(index, (crowd, own));
        }
    }
}
