//! Numbers the placements, and fills the lanes of a block with consecutive placements.

use itertools::Itertools;

use super::{
    aim_lists::{AimLists, Post},
    lanes::{Bits, LANES, ones},
};
use crate::level::{Castle, limits};

/// Up to [`LANES`] placements, stored by post.
pub struct Block {
    /// For each post, the lanes that have an archer on that post.
    pub occupied: Vec<Bits>,
    /// The posts that any lane uses.
    pub posts: Vec<Post>,
    /// The lanes that hold a placement.
    pub used: Bits,
}

impl Block {
    pub fn new(aims: &AimLists) -> Self {
        Self { occupied: vec![Bits::NONE; aims.posts()], posts: Vec::new(), used: Bits::NONE }
    }

    /// Clears the block and fills it with `lanes` placements. `place` must set the lanes of each occupied post.
    #[inline(always)]
    pub fn refill(&mut self, lanes: usize, place: impl FnOnce(&mut [Bits])) {
        for &post in &self.posts {
            self.occupied[post] = Bits::NONE;
        }
        place(&mut self.occupied);
        self.list_posts();
        self.used = Bits::NONE;
        self.used.set_range(0..lanes);
    }

    /// The posts of one placement.
    pub fn posts_in(&self, lane: usize) -> Vec<Post> {
        self.posts.iter().copied().filter(|&post| self.occupied[post].has(lane)).collect()
    }

    /// Updates [`Self::posts`] after a change to [`Self::occupied`].
    #[inline(always)]
    pub fn list_posts(&mut self) {
        self.posts.clear();
        self.posts.extend(self.occupied.iter().positions(|lanes| *lanes != Bits::NONE));
    }
}

/// One archer's choice of a slot. Archers of the same kind choose one after another, from left to right.
struct SlotChoice {
    /// The post of this kind of archer on column 0.
    first_post: Post,
    same_kind_after: usize,
    /// The number of ways to place all later archers, indexed by the number of free slots to the right of the chosen
    /// slot.
    completions: [i64; limits::COLUMNS],
}

pub struct Numbering {
    order: Vec<SlotChoice>,
    open: u64,
    placements: usize,
}

impl Numbering {
    pub fn new(castle: &Castle, aims: &AimLists) -> Self {
        // A block uses the fewest posts when the kind with the most archers changes fastest.
        let kinds = castle.roster().iter().sorted().dedup_with_count().sorted();
        let mut free = castle.open_slots().count() - castle.roster().len();
        let (mut order, mut later_kinds) = (Vec::new(), 1);
        for (count, &archer) in kinds.rev() {
            for same_kind_after in 0..count {
                let completions = std::array::from_fn(|right| binomial(right, same_kind_after) * later_kinds);
                order.push(SlotChoice { first_post: aims.post(archer, 0), same_kind_after, completions });
            }
            free += count;
            later_kinds *= binomial(free, count);
        }
        order.reverse();
        let open = castle.open_slots().fold(0, |open, slot| open | 1 << slot);
        Self { order, open, placements: castle.placements() as usize }
    }

    pub fn blocks(&self) -> usize {
        self.placements.div_ceil(LANES)
    }

    #[inline(always)]
    pub fn fill_block(&self, number: usize, block: &mut Block) {
        let first = number * LANES;
        block.refill((self.placements - first).min(LANES), |occupied| {
            choose_slots(&self.order, self.open, self.open, -(first as i64), occupied);
        });
    }
}

/// Each choice of a slot gets a range of lanes, with one lane for every way to place the later archers. Ranges that end
/// before lane 0 are skipped. This is how a block finds its first placement.
fn choose_slots(order: &[SlotChoice], free: u64, options: u64, mut lane: i64, occupied: &mut [Bits]) {
    let [choice, later @ ..] = order else { return };
    let mut count = options.count_ones() as usize;
    for slot in ones(options) {
        count -= 1;
        let end = lane + choice.completions[count];
        if end > lane.max(0) {
            occupied[choice.first_post + slot].set_range(lane.max(0) as usize..LANES.min(end as usize));
            let free = free & !(1 << slot);
            let options = if choice.same_kind_after > 0 { free & u64::MAX << slot } else { free };
            match later {
                // Most of the time is spent here, where every range is a single lane.
                [last] if lane >= 0 && end <= LANES as i64 => {
                    for (slot, lane) in ones(options).zip(lane as usize..) {
                        occupied[last.first_post + slot].set(lane);
                    }
                }
                _ => choose_slots(later, free, options, lane, occupied),
            }
        }
        lane = end;
        if lane >= LANES as i64 {
            return;
        }
    }
}

fn binomial(from: usize, count: usize) -> i64 {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) as i64 / (taken as i64 + 1))
}
