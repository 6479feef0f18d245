//! Laying out pieces in the Mutalisk game, and the hints that speak of them.

use castle_defense::{
    hint::{
        mutalisk::{Advice, Obstacle, advise},
        sentences::{Naming, mutalisk_steps},
    },
    level::Targets,
    mutalisk::{Attack, Fight, Health, Layout, Piece, Pieces},
    solver::{
        finish,
        mutalisk::{counting::take_attack, par},
    },
};
use itertools::{Itertools, iproduct};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::{assert_is_short_and_points, fights, seeded};

fn advice(fight: &Fight, laid: &Layout) -> Advice {
    let advice = finish(async |_| advise(fight, laid).await);
    for step in mutalisk_steps(&advice, Naming::Pointing) {
        assert_is_short_and_points(&step.words);
        assert!(!step.words.in_english().contains("this sapper") || step.sappers.len() == 1);
    }
    advice
}

fn said(health: &[u8], attacks: &[[usize; 3]], laid: &[[usize; 3]]) -> String {
    let attacks = attacks.iter().map(|attack| Attack(attack.to_vec())).collect_vec();
    let fight = Fight::replay(&Targets::new(health.to_vec()).unwrap(), &attacks);
    let laid = Layout(laid.iter().copied().map(Pieces).collect()).fitting(fight.health(), 9);
    mutalisk_steps(&advice(&fight, &laid), Naming::Coordinates).iter().map(|step| &step.words).join("\n")
}

#[test]
fn each_way_to_lose_par_is_told_in_pieces() {
    let cases = [
        (said(&[3], &[], &[]), "9 to sapper 1. An attack deals its largest hits"),
        (
            said(&[12, 12, 12, 3], &[], &[]),
            "three 3s to cover sappers 1, 2 and 3, and you have three.\nThat is because",
        ),
        (said(&[9, 9, 9, 9, 3], &[[0, 1, 2]], &[]), "two hits for the last 8 health of sapper 3"),
        (said(&[12, 10, 4], &[[2, 1, 0]], &[]), "Attack 1 wasted 5 damage. To reach par, you could not waste any"),
        (said(&[27, 9, 3], &[[1, 2, 0]], &[]), "at least 3 more hits to destroy sapper 1, and only 2 attacks"),
        (said(&[13, 13, 13], &[[0, 1, 2], [0, 1, 2]], &[]), "Go back to before attack 2."),
        (
            said(&[19, 18, 17, 16, 8], &[[0, 2, 1]], &[]),
            "eight 1s to cover sappers 1, 2, 3, 4 and 5, and you have five",
        ),
        (said(&[12, 10, 4], &[], &[[0, 0, 0], [0, 0, 0], [1, 0, 0]]), "Take back a 9 from sapper 3."),
        (said(&[12, 10, 4], &[], &[[0, 2, 1]]), "sapper 1 cannot take 3 pieces in 2 attacks"),
        (said(&[12, 10, 4], &[], &[[1, 1, 0], [1, 0, 1], [0, 1, 1]]), "Your pieces reach par"),
    ];
    for (said, expected) in cases {
        assert!(said.contains(expected), "{expected:?} in:\n{said}");
    }
}

/// Every way to cover each target from a stock, within its room and the spare damage. Pieces may be counted twice.
fn shares(health: usize, room: usize, spare: usize) -> Vec<Pieces> {
    let all = iproduct!(0..=room, 0..=room, 0..=room).map(|counts| Pieces(counts.into()));
    all.filter(|share| share.count() <= room && (health..=health + spare).contains(&share.damage())).collect()
}

/// Holds a count against every way of sharing.
fn check(obstacle: &Obstacle, health: &Health, attacks: usize) {
    let healths = health.each().iter().map(|&health| usize::from(health)).collect_vec();
    let Some(spare) = health.spare(attacks) else { return assert!(matches!(obstacle, Obstacle::TooLittle { .. })) };
    let sharings =
        || healths.iter().map(|&health| shares(health, attacks, spare)).multi_cartesian_product().map(Layout);
    let affordable = || sharings().filter(|layout| layout.spill(health) <= spare);
    match *obstacle {
        Obstacle::TooEarly(_)
        | Obstacle::WrongHit { .. }
        | Obstacle::GoneTooSoon(_)
        | Obstacle::EveryOrderSpills { .. } => {
            panic!("{obstacle:?} is about a tunnel")
        }
        Obstacle::TooTough { target, hits, room } => {
            assert!(room == attacks && hits > room && 9 * (hits - 1) < healths[target])
        }
        Obstacle::NoFit { target, room, .. } => {
            assert_eq!((shares(healths[target], room, spare), room), (vec![], attacks))
        }
        Obstacle::TooFew(ref demand) => {
            let count = |share: Pieces| demand.piece.map_or(share.count(), |piece| share[piece]);
            let used = |layout: Layout| demand.targets.iter().map(|&target| count(layout.0[target])).sum::<usize>();
            assert!(demand.have == count(Pieces::of_attacks(attacks)) && demand.need > demand.have);
            assert_eq!(affordable().map(used).min(), Some(demand.need));
        }
        Obstacle::TooMany { piece, have, .. } => {
            let unused = |layout: &Layout| have.saturating_sub(layout.total()[piece]) * piece.damage();
            assert!(affordable().all(|layout| layout.spill(health) + unused(&layout) > spare));
        }
        Obstacle::NoLayout { stock, .. } => {
            assert!(affordable().all(|it| it.total().saturating_sub(stock).count() > 0))
        }
        Obstacle::Overloaded { .. } | Obstacle::TooLittle { .. } => panic!("nothing is laid, and damage is spare"),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_attack_that_lost_par_is_found_and_advice_goes_on_from_before_it(fight in fights()) {
        let advice = advice(&fight, &Layout::empty(fight.health()));
        prop_assert_eq!(advice.mistake.is_some(), advice.made + advice.remaining > advice.best);
        prop_assert!(!mutalisk_steps(&advice, Naming::Pointing).is_empty());
        match &advice.attack {
            Some(attack) => prop_assert_eq!(par(&fight.health().after(attack)?) + 1, advice.remaining),
            None => prop_assert!(fight.health().is_cleared()),
        }
        let Some(mistake) = advice.mistake.clone() else { return Ok(()) };
        let (before, after) = (fight.health_after(mistake.attack), fight.health_after(mistake.attack + 1));
        let left = advice.best - mistake.attack - 1;
        prop_assert!(par(before) == left + 1 && par(after) > left);
        prop_assert_eq!((mistake.spill, mistake.spare), (13 + after.total() - before.total(), 13 * (left + 1) - before.total()));
        prop_assert_eq!(par(&before.after(&advice.pieces().unwrap().first_attack)?), left);
    }

    #[test]
    fn every_count_in_a_reason_is_true(healths in vec(1..15_u8, 3..=5), order: Index) {
        let mut fight = Fight::new(&Targets::new(healths).unwrap());
        let attacks = fight.health().living().permutations(3).collect_vec();
        fight.attack(Attack(order.get(&attacks).clone()))?;
        let advice = advice(&fight, &Layout::empty(fight.health()));
        if let Some(mistake) = advice.mistake.clone() {
            check(&mistake.left, fight.health(), advice.best - 1);
        }
    }

    #[test]
    fn whatever_is_laid_the_advised_layout_keeps_the_rest_and_plays_as_legal_attacks_at_par(
        healths in vec(1..40_u8, 1..=7), lays in vec((any::<Index>(), 0..3_usize), 0..8)
    ) {
        let mut fight = Fight::new(&Targets::new(healths.clone()).unwrap());
        let (best, empty) = (par(fight.health()), Layout::empty(fight.health()));
        let laid = lays.iter().fold(empty, |laid, (target, kind)| laid.with(target.index(healths.len()), Piece::ALL[*kind]));
        let laid = laid.fitting(fight.health(), best);
        let way = advice(&fight, &laid).pieces().unwrap().clone();
        prop_assert_eq!(way.obstacle.is_some(), !way.take_back.is_empty());
        let kept = way.take_back.iter().fold(laid, |kept, &(target, piece)| kept.without(target, piece));
        prop_assert!(kept.0.iter().zip(&way.goal.0).all(|(kept, goal)| kept.saturating_sub(*goal).count() == 0));
        let mut layout = way.goal;
        for left in (1..=best).rev() {
            prop_assert!(layout.can_be_played(fight.health(), left));
            fight.attack(take_attack(&mut layout, fight.health(), left))?;
            layout = layout.fitting(fight.health(), left - 1);
        }
        prop_assert!(fight.health().is_cleared());
    }
}
