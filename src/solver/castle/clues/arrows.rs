//! Counts the arrows that a placement has for a crowd. An *arrow* is one archer on one tick.
//!
//! A sheep is a crowd of its own. Its arrows are those that are sure to hit it, and it must have none.

use std::{cmp::Reverse, ops::ControlFlow};

use itertools::{Itertools, iproduct};

use crate::{
    level::{ArcherId, Castle, FieldPosition, MonsterId, Placement, limits},
    solver::castle::{lanes::ones, placements::every_placement},
};

/// A bit for each of [`ArrowTable::monsters`].
pub type Crowd = u32;
/// A bit for each tick.
type Ticks = u16;
/// The [`Ticks`] of each archer, one archer after another.
pub type Arrows = u128;
const _: () = assert!(limits::small::MONSTERS <= Crowd::BITS as usize && limits::small::ROWS <= Ticks::BITS as usize);
const _: () = assert!(limits::ARCHERS * Ticks::BITS as usize <= Arrows::BITS as usize);

/// An archer on a slot, as one number.
pub type Post = usize;

/// Some placements of a level, and the ticks on which each archer reaches each monster from each slot. A placement is
/// identified by its number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArrowTable {
    pub castle: Castle,
    /// The monsters that only arrows can kill, toughest first, and then the sheep.
    monsters: Vec<Monster>,
    first_sheep: usize,
    /// The posts of each placement in roster order, one placement after another.
    posts: Vec<Post>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Monster {
    id: MonsterId,
    needs: u32,
    /// One entry for each post.
    ticks_in_range: Vec<Ticks>,
}

/// A crowd, with the arrows that one placement has for it.
struct Target {
    crowd: Crowd,
    needs: u32,
    arrows: Arrows,
}

impl ArrowTable {
    /// A table of every placement.
    pub fn new(castle: &Castle) -> Self {
        let placed = castle.archer_ids().cycle().zip(every_placement(castle));
        Self::of_posts(castle, placed.map(|(archer, slot)| post(castle, archer, slot)).collect())
    }

    /// A table of some of this table's placements, for a level with the same archers and wall.
    pub fn part_for(&self, castle: &Castle, numbers: impl Iterator<Item = usize>) -> Self {
        Self::of_posts(castle, numbers.flat_map(|number| self.posts(number)).copied().collect())
    }

    fn of_posts(castle: &Castle, posts: Vec<Post>) -> Self {
        let monsters = castle.horde().filter(|&id| castle.needs_arrows(id)).map(|id| Monster::new(castle, id));
        let mut monsters = monsters.sorted_by_key(|it| Reverse(it.needs)).collect_vec();
        let first_sheep = monsters.len();
        monsters.extend(castle.horde().filter(|&id| castle.is_sheep(id)).map(|id| Monster::sheep(castle, id)));
        Self { monsters, first_sheep, posts, castle: castle.clone() }
    }

    /// Whether each clue of an earlier table still holds. A new monster can cover a sheep, and a new keg can take a
    /// monster that needed arrows.
    pub fn has_the_clues_of(&self, earlier: &Self) -> bool {
        earlier.monsters.iter().all(|monster| self.monsters.contains(monster))
    }

    pub fn placements(&self) -> usize {
        self.posts.len() / self.castle.roster().len()
    }

    pub fn posts(&self, number: usize) -> &[Post] {
        let archers = self.castle.roster().len();
        &self.posts[number * archers..][..archers]
    }

    /// The archers of a placement, with their slots.
    pub fn placed(&self, number: usize) -> impl Iterator<Item = (ArcherId, usize)> {
        let first_post = |archer| post(&self.castle, archer, 0);
        self.castle.archer_ids().zip(self.posts(number)).map(move |(archer, post)| (archer, post - first_post(archer)))
    }

    pub fn placement(&self, number: usize) -> Placement {
        let slots = self.placed(number).map(|(_, slot)| Some(slot)).collect();
        Placement::new(&self.castle, slots).expect("the table has only legal placements")
    }

    /// In reading order.
    pub fn monsters(&self, crowd: Crowd) -> Vec<MonsterId> {
        self.members(crowd).map(|monster| monster.id).sorted().collect()
    }

    pub fn needs(&self, crowd: Crowd) -> usize {
        self.members(crowd).map(|monster| monster.needs as usize).sum()
    }

    pub fn arrows(&self, posts: &[Post], crowd: Crowd) -> Arrows {
        self.members(crowd).fold(0, |arrows, monster| arrows | monster.arrows(posts))
    }

    pub fn is_sheep(&self, crowd: Crowd) -> bool {
        crowd >> self.first_sheep != 0
    }

    /// Whether the archers on these posts meet the clue about a crowd.
    pub fn meets(&self, posts: &[Post], crowd: Crowd) -> bool {
        let arrows = self.arrows(posts, crowd).count_ones() as usize;
        if self.is_sheep(crowd) { arrows == 0 } else { arrows >= self.needs(crowd) }
    }

    /// Calls `found` with each crowd of this `size` that rules out a placement.
    pub fn find_crowds<T>(
        &self,
        number: usize,
        size: usize,
        found: &mut impl FnMut(Crowd) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        if size == 1 {
            let sheep = (self.first_sheep..self.monsters.len()).map(|index| 1 << index);
            sheep.filter(|&sheep| !self.meets(self.posts(number), sheep)).try_for_each(&mut *found)?;
        }
        let monsters = &self.monsters[..self.first_sheep];
        let most_needed: u32 = monsters.iter().take(size).map(|monster| monster.needs).sum();
        let mut targets = Vec::with_capacity(monsters.len());
        for (index, monster) in monsters.iter().enumerate() {
            let arrows = monster.arrows(self.posts(number));
            if arrows.count_ones() < most_needed {
                targets.push(Target { crowd: 1 << index, needs: monster.needs, arrows });
            }
        }
        extend_crowd(&Target { crowd: 0, needs: 0, arrows: 0 }, &targets, size, found)
    }

    fn members(&self, crowd: Crowd) -> impl Iterator<Item = &Monster> {
        ones(crowd.into()).map(|index| &self.monsters[index])
    }
}

impl Monster {
    fn new(castle: &Castle, id: MonsterId) -> Self {
        let start = castle.position_of(id.start());
        let position = |tick| FieldPosition { rows_to_wall: start.rows_to_wall - tick, ..start };
        let ticks = iproduct!(castle.roster(), 0..castle.columns()).map(|(archer, slot)| {
            let in_range = (0..start.rows_to_wall).rev().take_while(|&tick| archer.reaches(slot, position(tick)));
            in_range.map(|tick| 1 << tick).sum::<Ticks>()
        });
        Self { id, needs: castle.toughness(id).into(), ticks_in_range: ticks.collect() }
    }

    /// A sheep counts only the ticks on which the archer would pick it, even if nothing had been shot before.
    fn sheep(castle: &Castle, id: MonsterId) -> Self {
        let starts = castle.horde().map(|other| castle.position_of(other.start())).collect_vec();
        let start = castle.position_of(id.start());
        let mut sheep = Self { needs: 0, ..Self::new(castle, id) };
        for ((archer, slot), ticks) in iproduct!(castle.roster(), 0..castle.columns()).zip(&mut sheep.ticks_in_range) {
            // An archer's order of preference is the same on every tick.
            let before_it =
                starts.iter().filter(|&&other| archer.preference(slot, other) < archer.preference(slot, start));
            let last_to_leave = before_it.map(|other| other.rows_to_wall).max().unwrap_or(0);
            *ticks &= Ticks::MAX << last_to_leave;
        }
        sheep
    }

    /// A shield counts only the ticks on which enough archers have it in range.
    #[inline]
    fn arrows(&self, posts: &[Post]) -> Arrows {
        let counted = if self.needs > 1 { self.ticks_with_enough_archers(posts) } else { Ticks::MAX };
        posts.iter().rfold(0, |arrows, &post| arrows << Ticks::BITS | Arrows::from(self.ticks_in_range[post] & counted))
    }

    fn ticks_with_enough_archers(&self, posts: &[Post]) -> Ticks {
        // Entry `n` has the ticks on which at least `n` archers have the monster in range.
        let mut with_archers = [0; limits::TOUGHNESS as usize + 1];
        with_archers[0] = Ticks::MAX;
        for &post in posts {
            for count in (1..self.needs as usize + 1).rev() {
                with_archers[count] |= with_archers[count - 1] & self.ticks_in_range[post];
            }
        }
        with_archers[self.needs as usize]
    }
}

pub fn post(castle: &Castle, archer: ArcherId, slot: usize) -> Post {
    archer.0 * castle.columns() + slot
}

/// How many of a complete placement's arrows are shot by one archer.
pub fn shots_of(archer: ArcherId, arrows: Arrows) -> usize {
    ((arrows >> (archer.0 * Ticks::BITS as usize)) as Ticks).count_ones() as usize
}

/// Adds `more` of the `others` to a crowd, in every way that can leave the crowd with too few arrows.
fn extend_crowd<T>(
    so_far: &Target,
    others: &[Target],
    more: usize,
    found: &mut impl FnMut(Crowd) -> ControlFlow<T>,
) -> ControlFlow<T> {
    if more == 0 {
        return found(so_far.crowd);
    }
    for (index, toughest) in others.windows(more).enumerate() {
        let (next, most_needed) = (&toughest[0], so_far.needs + toughest.iter().map(|it| it.needs).sum::<u32>());
        let arrows = so_far.arrows | next.arrows;
        if arrows.count_ones() < most_needed {
            let larger = Target { crowd: so_far.crowd | next.crowd, needs: so_far.needs + next.needs, arrows };
            extend_crowd(&larger, &others[index + 1..], more - 1, found)?;
        }
    }
    ControlFlow::Continue(())
}
