//! Numbering the placements, and filling the lanes of a block with a run of them.

use itertools::Itertools;

use super::{
    aim_lists::{AimLists, Post},
    lanes::{Bits, LANES, ones},
};
use crate::level::{Castle, limits};

/// Up to [`LANES`] placements, turned sideways: for each post, the lanes that have an archer on it.
pub struct Block {
    pub manned: Vec<Bits>,
    /// The posts that any lane uses.
    pub posts: Vec<Post>,
    /// The lanes that hold a placement.
    pub used: Bits,
}

impl Block {
    pub fn new(aims: &AimLists) -> Self {
        Self { manned: vec![Bits::NONE; aims.posts()], posts: Vec::new(), used: Bits::NONE }
    }

    /// Makes this a block of `lanes` placements, which `man` puts on their posts.
    #[inline(always)]
    pub fn refill(&mut self, lanes: usize, man: impl FnOnce(&mut [Bits])) {
        for &post in &self.posts {
            self.manned[post] = Bits::NONE;
        }
        man(&mut self.manned);
        self.list_posts();
        self.used = Bits::NONE;
        self.used.set_range(0..lanes);
    }

    /// The posts of one placement.
    pub fn posts_in(&self, lane: usize) -> Vec<Post> {
        self.posts.iter().copied().filter(|&post| self.manned[post].has(lane)).collect()
    }

    /// Follows a change to [`Self::manned`].
    #[inline(always)]
    pub fn list_posts(&mut self) {
        self.posts.clear();
        self.posts.extend(self.manned.iter().positions(|lanes| *lanes != Bits::NONE));
    }
}

/// One archer's choice of a slot. Alike archers choose in a row, from left to right.
struct SlotChoice {
    /// The post of this kind on column 0.
    first_post: Post,
    alike_after: usize,
    /// The ways to place all later archers, by how many free slots lie to the right of this one.
    completions: [i64; limits::COLUMNS],
}

pub struct Numbering {
    order: Vec<SlotChoice>,
    open: u64,
    placements: usize,
}

impl Numbering {
    pub fn new(castle: &Castle, aims: &AimLists) -> Self {
        // With the most numerous kind changing fastest, a block uses the fewest posts.
        let kinds = castle.roster().iter().sorted().dedup_with_count().sorted();
        let mut free = castle.open_slots().count() - castle.roster().len();
        let (mut order, mut later_kinds) = (Vec::new(), 1);
        for (count, &archer) in kinds.rev() {
            for alike_after in 0..count {
                let completions = std::array::from_fn(|right| choose(right, alike_after) * later_kinds);
                order.push(SlotChoice { first_post: aims.post(archer, 0), alike_after, completions });
            }
            free += count;
            later_kinds *= choose(free, count);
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
        block.refill((self.placements - first).min(LANES), |manned| {
            choose_slots(&self.order, self.open, self.open, -(first as i64), manned);
        });
    }
}

/// Each choice of slot owns a run of lanes, one for every way to place the later archers. Runs
/// that end before lane 0 are stepped over, which is how a block finds its start.
fn choose_slots(order: &[SlotChoice], free: u64, options: u64, mut lane: i64, manned: &mut [Bits]) {
    let [choice, later @ ..] = order else { return };
    let mut count = options.count_ones() as usize;
    for slot in ones(options) {
        count -= 1;
        let end = lane + choice.completions[count];
        if end > lane.max(0) {
            manned[choice.first_post + slot].set_range(lane.max(0) as usize..LANES.min(end as usize));
            let free = free & !(1 << slot);
            let options = if choice.alike_after > 0 { free & u64::MAX << slot } else { free };
            match later {
                // Most of the time goes here, where every run is a single lane.
                [last] if lane >= 0 && end <= LANES as i64 => {
                    for (slot, lane) in ones(options).zip(lane as usize..) {
                        manned[last.first_post + slot].set(lane);
                    }
                }
                _ => choose_slots(later, free, options, lane, manned),
            }
        }
        lane = end;
        if lane >= LANES as i64 {
            return;
        }
    }
}

fn choose(from: usize, count: usize) -> i64 {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) as i64 / (taken as i64 + 1))
}
