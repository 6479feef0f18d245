//! Numbers the placements, and computes which placement leads to which by a dash.

use bevy::platform::collections::HashMap;

use crate::{
    level::{Castle, Placement},
    solver::castle::{aim_lists::AimLists, placements::every_placement},
};

/// A *lineup* is a complete placement, identified by its number.
pub type Lineup = usize;

/// A *gap* is a placement without the archer that is dashing (the *runner*), identified by its number.
pub type Gap = usize;

/// A bit for each post that has an archer.
type Posts = u128;

/// Each list has the same number of entries for every lineup, or for every gap.
#[derive(Default)]
pub struct Lineups {
    numbers: HashMap<Posts, Lineup>,
    archers: usize,
    open_slots: Vec<usize>,
    posts: Vec<u8>,
    gaps_left: Vec<u16>,
    departures: Vec<u16>,
    gap_posts: Vec<u8>,
    runner_kinds: Vec<u8>,
    arrivals: Vec<u16>,
}

impl Lineups {
    pub fn new(castle: &Castle, aims: &AimLists) -> Self {
        let (archers, open_slots) = (castle.roster().len(), castle.open_slots().collect());
        let mut lineups = Self { archers, open_slots, ..Self::default() };
        let (mut gaps, mut arrivals) = (HashMap::<Posts, Gap>::new(), Vec::new());
        for (lineup, slots) in every_placement(castle).chunks(lineups.archers).enumerate() {
            let posts = || castle.roster().iter().zip(slots).map(|(&archer, &slot)| aims.post(archer, slot) as u8);
            let occupied: Posts = posts().map(|post| 1 << post).sum();
            lineups.numbers.insert(occupied, lineup);
            lineups.posts.extend(posts());
            for post in posts() {
                let gap = *gaps.entry(occupied ^ 1 << post).or_insert_with(|| {
                    lineups.gap_posts.extend(posts().filter(|&other| other != post));
                    lineups.runner_kinds.push(aims.kind_on(post.into()) as u8);
                    arrivals.push(Vec::with_capacity(lineups.choices()));
                    arrivals.len() - 1
                });
                lineups.gaps_left.push(gap as u16);
                lineups.departures.push((gap * lineups.choices() + arrivals[gap].len()) as u16);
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
        self.runner_kinds.len()
    }

    pub fn open_slots(&self) -> &[usize] {
        &self.open_slots
    }

    /// How many slots a runner can choose from.
    pub fn choices(&self) -> usize {
        self.open_slots.len() - self.archers + 1
    }

    /// The placement must be complete.
    pub fn number(&self, castle: &Castle, aims: &AimLists, placement: &Placement) -> Lineup {
        let occupied: Posts = placement.posts(castle).map(|(archer, slot)| 1 << aims.post(archer, slot)).sum();
        self.numbers[&occupied]
    }

    #[inline(always)]
    pub fn posts(&self, lineup: Lineup) -> &[u8] {
        &self.posts[lineup * self.archers..][..self.archers]
    }

    /// The gap that each archer of the lineup would leave, in the same order as [`Self::posts`].
    #[inline(always)]
    pub fn gaps_left(&self, lineup: Lineup) -> impl Iterator<Item = Gap> {
        self.gaps_left[lineup * self.archers..][..self.archers].iter().map(|&gap| gap.into())
    }

    /// Like [`Self::gaps_left`], but each number also says which slot the runner leaves. It is the gap times
    /// [`Self::choices`], plus the place of this lineup among the gap's [`Self::arrivals`].
    #[inline(always)]
    pub fn departures(&self, lineup: Lineup) -> impl Iterator<Item = usize> {
        self.departures[lineup * self.archers..][..self.archers].iter().map(|&departure| departure.into())
    }

    /// The posts of the archers that stay and shoot.
    #[inline(always)]
    pub fn gap_posts(&self, gap: Gap) -> &[u8] {
        &self.gap_posts[gap * (self.archers - 1)..][..self.archers - 1]
    }

    /// The lineups that result when the runner fills a gap, with the runner's slot from left to right. They include the
    /// lineup that the runner came from, although staying on a slot without shooting is not legal. Without sheep,
    /// staying is never better than shooting, because a monster that lives only takes arrows away from other monsters.
    #[inline(always)]
    pub fn arrivals(&self, gap: Gap) -> impl Iterator<Item = Lineup> {
        self.arrivals[gap * self.choices()..][..self.choices()].iter().map(|&lineup| lineup.into())
    }

    /// An index into [`AimLists::kinds`].
    #[inline(always)]
    pub fn runner_kind(&self, gap: Gap) -> usize {
        self.runner_kinds[gap].into()
    }
}
