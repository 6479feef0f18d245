//! Numbering the placements, and working out which lead to which by a dash.

use bevy::platform::collections::HashMap;
use itertools::Itertools;

use crate::{
    level::{Castle, Placement},
    solver::castle::aim_lists::AimLists,
};

/// The number of a placement.
pub type Lineup = usize;

/// The number of a placement that lacks one archer, who is on the run.
pub type Gap = usize;

/// A bit for each post that is manned.
type Posts = u128;

/// Each list has the same number of entries for every lineup, or for every gap.
#[derive(Default)]
pub struct Lineups {
    numbers: HashMap<Posts, Lineup>,
    archers: usize,
    open_slots: Vec<usize>,
    posts: Vec<u8>,
    gaps_left: Vec<u16>,
    gap_posts: Vec<u8>,
    runners_kinds: Vec<u8>,
    arrivals: Vec<u16>,
}

impl Lineups {
    pub fn new(castle: &Castle, aims: &AimLists) -> Self {
        let (archers, open_slots) = (castle.roster().len(), castle.open_slots().collect());
        let mut lineups = Self { archers, open_slots, ..Self::default() };
        let (mut gaps, mut arrivals) = (HashMap::<Posts, Gap>::new(), Vec::new());
        for (lineup, slots) in every_placement(castle).chunks(lineups.archers).enumerate() {
            let posts = || castle.roster().iter().zip(slots).map(|(&archer, &slot)| aims.post(archer, slot) as u8);
            let manned: Posts = posts().map(|post| 1 << post).sum();
            lineups.numbers.insert(manned, lineup);
            lineups.posts.extend(posts());
            for post in posts() {
                let gap = *gaps.entry(manned ^ 1 << post).or_insert_with(|| {
                    lineups.gap_posts.extend(posts().filter(|&other| other != post));
                    lineups.runners_kinds.push(aims.kind_on(post.into()) as u8);
                    arrivals.push(Vec::with_capacity(lineups.choices()));
                    arrivals.len() - 1
                });
                lineups.gaps_left.push(gap as u16);
                arrivals[gap].push(lineup as u16);
            }
        }
        lineups.arrivals = arrivals.concat();
        lineups
    }

    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    pub fn gaps(&self) -> usize {
        self.runners_kinds.len()
    }

    pub fn open_slots(&self) -> &[usize] {
        &self.open_slots
    }

    /// How many slots a runner has to choose from.
    pub fn choices(&self) -> usize {
        self.open_slots.len() - self.archers + 1
    }

    /// The placement has to be complete.
    pub fn number(&self, castle: &Castle, aims: &AimLists, placement: &Placement) -> Lineup {
        let manned: Posts = placement.posts(castle).map(|(archer, slot)| 1 << aims.post(archer, slot)).sum();
        self.numbers[&manned]
    }

    #[inline(always)]
    pub fn posts(&self, lineup: Lineup) -> &[u8] {
        &self.posts[lineup * self.archers..][..self.archers]
    }

    /// The gap that each of its archers would leave, in the order of their posts above.
    #[inline(always)]
    pub fn gaps_left(&self, lineup: Lineup) -> impl Iterator<Item = Gap> {
        self.gaps_left[lineup * self.archers..][..self.archers].iter().map(|&gap| gap.into())
    }

    /// The posts of those who stay and shoot.
    #[inline(always)]
    pub fn gap_posts(&self, gap: Gap) -> &[u8] {
        &self.gap_posts[gap * (self.archers - 1)..][..self.archers - 1]
    }

    /// The lineups that a runner can make of a gap. They include the one that it came from: staying there without a
    /// shot is not legal, but it never beats shooting, since a monster that lives only draws arrows off others.
    #[inline(always)]
    pub fn arrivals(&self, gap: Gap) -> impl Iterator<Item = Lineup> {
        self.arrivals[gap * self.choices()..][..self.choices()].iter().map(|&lineup| lineup.into())
    }

    /// An index into [`AimLists::kinds`].
    #[inline(always)]
    pub fn runners_kind(&self, gap: Gap) -> usize {
        self.runners_kinds[gap].into()
    }
}

/// The slots of one placement after another, each in roster order, with alike archers from left to right.
fn every_placement(castle: &Castle) -> Vec<usize> {
    fn extend(castle: &Castle, slots: &mut Vec<usize>, all: &mut Vec<usize>) {
        let Some(archer) = castle.roster().get(slots.len()) else { return all.extend(&*slots) };
        let last_alike = castle.roster()[..slots.len()].iter().rposition(|other| other == archer);
        let leftmost = last_alike.map_or(0, |other| slots[other]);
        for slot in castle.open_slots().filter(|slot| *slot >= leftmost && !slots.contains(slot)).collect_vec() {
            slots.push(slot);
            extend(castle, slots, all);
            slots.pop();
        }
    }
    let mut all = Vec::new();
    extend(castle, &mut Vec::new(), &mut all);
    all
}
