//! The targets that an archer on each slot would choose, in order. These lists do not depend on the placement, so they
//! are computed once.

use itertools::Itertools;

use super::kegs::{KegMap, Kegs};
use crate::level::{Archer, Castle, Cell, MonsterId, Placement, Ties, Tile};

/// An index into [`AimLists::monsters`].
pub type MonsterIndex = u16;

/// A *post* is a kind of archer on one column. Its number is `kind × columns + column`.
pub type Post = usize;

pub struct AimLists {
    /// The row nearest to the wall comes first, so the monsters on the field at any tick have consecutive indices.
    pub monsters: Vec<MonsterId>,
    pub toughness: Vec<u8>,
    /// Which of the `monsters` are sheep, in ascending order.
    pub sheep: Vec<usize>,
    pub kegs: Kegs,
    /// For each tick, the index of the first monster that has not yet reached the wall. The last entry is the number of
    /// monsters.
    pub front: Vec<usize>,
    pub kinds: Vec<Archer>,
    pub columns: usize,
    /// For each tick and post in turn, the monsters in range, in the order of the aiming rule.
    lists: Vec<MonsterIndex>,
    list_starts: Vec<u32>,
}

impl AimLists {
    pub fn new(castle: &Castle) -> Self {
        let (rows, columns) = (castle.rows(), castle.columns());
        let kinds = castle.roster().iter().copied().sorted().dedup().collect_vec();
        let (mut monsters, mut front) = (Vec::new(), vec![0]);
        let mut field = Diagonals::new(castle);
        for (row, cells) in castle.field().iter().enumerate().rev() {
            for column in cells.iter().positions(|tile| tile.marches()) {
                field.add(Cell { row, column }, monsters.len() as MonsterIndex);
                monsters.push(MonsterId::starting_in(Cell { row, column }));
            }
            front.push(monsters.len());
        }

        // A monster that an archer kills would have reached the wall within `range` ticks. So at most `max_dead`
        // monsters on a list can have been shot, and a search for a target needs only one more entry.
        let max_dead = |tick: usize| castle.roster().iter().map(|archer| archer.range.min(tick)).sum::<usize>();
        let (mut lists, mut list_starts) = (Vec::new(), vec![0]);
        for wall in (1..=rows).rev() {
            let enough = max_dead(rows - wall) + 1;
            for &archer in &kinds {
                for slot in 0..columns {
                    if castle.is_open(slot) {
                        field.list_in_range(archer, wall, slot, enough, &mut lists);
                    }
                    list_starts.push(lists.len() as u32);
                }
            }
        }
        // A monster that needs more arrows than there are archers cannot be killed, so a higher toughness changes
        // nothing.
        let unbreakable = castle.roster().len() as u8 + 1;
        let toughness = monsters.iter().map(|&monster| castle.toughness(monster).min(unbreakable)).collect();
        let sheep = monsters.iter().positions(|&monster| castle.tile(monster.start()) == Tile::Sheep).collect();
        let kegs = Kegs::new(castle, &monsters);
        Self { monsters, toughness, sheep, kegs, front, kinds, columns, lists, list_starts }
    }

    pub fn ticks(&self) -> usize {
        self.front.len() - 1
    }

    pub fn posts(&self) -> usize {
        self.kinds.len() * self.columns
    }

    pub fn post(&self, archer: Archer, slot: usize) -> Post {
        self.kinds.partition_point(|&kind| kind < archer) * self.columns + slot
    }

    /// An index into [`Self::kinds`].
    pub fn kind_on(&self, post: Post) -> usize {
        post / self.columns
    }

    /// The monsters that are never killed and the sheep that never bolt, in reading order. `ever_killed` has a flag for
    /// each of [`Self::monsters`].
    pub fn never_killed(&self, ever_killed: &[bool]) -> Vec<MonsterId> {
        let survivors = self.monsters.iter().zip(ever_killed).filter(|(_, killed)| !**killed);
        survivors.map(|(&monster, _)| monster).sorted().collect()
    }

    /// Gives each archer one of the posts. An archer keeps its post in `near` if possible, and otherwise gets the
    /// nearest post of its kind.
    pub fn assign(&self, castle: &Castle, mut posts: Vec<Post>, near: &Placement) -> Placement {
        let current_post = |archer| near.slot_of(archer).map(|slot| self.post(castle.archer(archer), slot));
        let stays = |archer| current_post(archer).is_some_and(|post| posts.contains(&post));
        let order = castle
            .archer_ids()
            .sorted_by_key(|&archer| (!stays(archer), current_post(archer).is_none(), current_post(archer)));
        let mut placement = Placement::empty(castle);
        for archer in order {
            let first_post = self.post(castle.archer(archer), 0);
            let of_its_kind =
                posts.iter().copied().filter(|post| (first_post..first_post + self.columns).contains(post));
            let post = of_its_kind.min_by_key(|post| post.abs_diff(current_post(archer).unwrap_or(first_post)));
            posts.retain(|&other| Some(other) != post);
            placement = placement.with(archer, post.map(|post| post - first_post));
        }
        placement
    }

    #[inline(always)]
    pub fn in_range(&self, tick: usize, post: Post) -> &[MonsterIndex] {
        let list = tick * self.posts() + post;
        &self.lists[self.list_starts[list] as usize..self.list_starts[list + 1] as usize]
    }
}

/// The field, stored by diagonals. Each diagonal is a `u64` with a bit for every column that holds a monster.
///
/// The cells at the same distance from a slot form a Λ shape: part of a rising diagonal and part of a falling diagonal.
/// So two look-ups give all monsters at that distance, already ordered by column.
struct Diagonals {
    rising: Vec<u64>,
    falling: Vec<u64>,
    ids: Vec<MonsterIndex>,
    columns: usize,
    /// `None` if the level has no kegs.
    kegs: Option<KegMap>,
}

impl Diagonals {
    fn new(castle: &Castle) -> Self {
        let (rows, columns) = (castle.rows(), castle.columns());
        let lines = vec![0; rows + columns];
        Self { rising: lines.clone(), falling: lines, ids: vec![0; rows * columns], columns, kegs: KegMap::of(castle) }
    }

    fn add(&mut self, Cell { row, column }: Cell, id: MonsterIndex) {
        self.rising[row + column] |= 1 << column;
        self.falling[row + self.columns - column] |= 1 << column;
        self.ids[row * self.columns + column] = id;
    }

    /// Appends the monsters in range to `list`, and stops after the distance at which it has added `enough` monsters
    /// that no keg can take. The monsters do not move here. Instead, the wall moves up to row `wall`.
    fn list_in_range(&self, archer: Archer, wall: usize, slot: usize, enough: usize, list: &mut Vec<MonsterIndex>) {
        let mut full = list.len() + enough;
        let left_half = u64::MAX >> (63 - slot);
        let mut in_front = 1u64 << slot;
        for distance in 1..=archer.range.min(wall + slot.max(self.columns - 1 - slot)) {
            let line = |lines: &[u64], index: usize| index.checked_sub(distance).map_or(0, |index| lines[index]);
            let left = line(&self.rising, wall + slot) & left_half;
            let right = line(&self.falling, wall + self.columns - slot) & !left_half;
            let mut found = (left | right) & in_front;
            while found != 0 {
                let column = match archer.ties {
                    Ties::Left => found.trailing_zeros(),
                    Ties::Right => found.ilog2(),
                } as usize;
                found ^= 1 << column;
                let cell = Cell { row: wall + slot.abs_diff(column) - distance, column };
                if let Some(kegs) = &self.kegs {
                    if kegs.is_behind_a_keg(cell, wall, slot) {
                        continue;
                    }
                    full += usize::from(kegs.is_next_to_a_keg(cell));
                }
                list.push(self.ids[cell.row * self.columns + column]);
            }
            if list.len() >= full {
                return;
            }
            in_front |= in_front << 1 | in_front >> 1;
        }
    }
}
