//! Tunnels: their rules and limits, the solver held against a search that prunes nothing, and every claim of a hint.

use std::collections::{BTreeSet, HashSet};

use bevy::tasks::block_on;
use castle_defense::{
    design::{Mode, Recipe, generate},
    hint::{
        mutalisk::{Advice, Obstacle, Route, advise},
        sentences::{Naming, mutalisk_steps},
    },
    level::{Difficulty, Level, Targets},
    mutalisk::{Attack, Fight, Health, Layout},
    solver::mutalisk::{BestPlans, par, plan},
};
use itertools::{Itertools, iproduct};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{
    design::verdict,
    support::{assert_is_short_and_points, level, seeded, tunnels},
};

fn tunnel(health: &[u8]) -> Targets {
    Targets::new(health.into()).unwrap().with_tunnel(true).unwrap()
}

/// An attack from targets that count from 1.
fn attack(targets: &[usize]) -> Attack {
    Attack(targets.iter().map(|target| target - 1).collect())
}

fn fewest_attacks(start: &Health) -> usize {
    let mut layer = HashSet::from([start.clone()]);
    (0..)
        .find(|_| {
            let is_done = layer.iter().any(Health::is_cleared);
            layer = layer.iter().flat_map(|it| it.tunnel_attacks().map(|attack| it.hit(&attack.0))).collect();
            is_done
        })
        .unwrap()
}

/// Every order of exactly this many attacks that destroys all targets.
fn every_plan(health: &Health, attacks: usize) -> Vec<Vec<Attack>> {
    if attacks == 0 || health.spare(attacks).is_none() {
        return if health.is_cleared() { vec![Vec::new()] } else { Vec::new() };
    }
    let starting_with = |first: Attack| {
        let rest = every_plan(&health.hit(&first.0), attacks - 1);
        rest.into_iter().map(move |rest| [vec![first.clone()], rest].concat())
    };
    health.tunnel_attacks().flat_map(starting_with).collect()
}

fn advice(fight: &Fight) -> Advice {
    block_on(advise(fight, &Layout::empty(fight.health())))
}

#[test]
fn a_glaive_flies_past_the_dead_and_spills_at_the_end_of_the_row() {
    let mut fight = Fight::new(&tunnel(&[9, 9, 6, 2, 5]));
    for targets in [&[2, 3, 4][..], &[3, 1], &[1, 4, 5]] {
        fight.attack(attack(targets)).unwrap();
    }
    assert_eq!(fight.health().each(), [0, 0, 0, 0, 4]);
}

#[test]
fn an_attack_that_leaves_the_row_is_refused_with_the_legal_ones() {
    let health = Health::new(&tunnel(&[9, 9, 6, 2]));
    for targets in [&[2, 1, 3][..], &[2, 3], &[2, 4, 3], &[2]] {
        assert!(health.after(&attack(targets)).unwrap_err().to_string().ends_with("the attack is 2,1 or 2,3,4"));
    }
}

#[test]
fn a_tunnel_is_another_puzzle_and_has_its_own_limits() {
    let [open, said_open, closed] = ["", "tunnel: false", "tunnel: true"]
        .map(|field| level(&format!("Mutalisk(targets: [3, 4], {field})")).puzzle.key());
    assert!(open == said_open && open != closed);
    for (fields, expected) in [
        ("[1, 1, 1, 1, 1, 1, 1, 1, 7], tunnel: true", "1:44: a tunnel has at most 8 targets, not 9"),
        ("[99, 6], tunnel: true", "1:19: the targets of a tunnel have at most 104 health in all, not 105"),
        ("[9], tunnel: \"yes\"", "1:32: tunnel is true or false"),
    ] {
        let error = Level::from_ron("a.ron", &format!("Mutalisk(targets: {fields})")).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_hint_says_which_neighbour_has_to_go_first() {
    let fight = Fight::replay(&tunnel(&[9, 9, 6, 2]), &[attack(&[1, 2, 3])]);
    let said =
        mutalisk_steps(&advice(&fight), Naming::Coordinates).iter().map(|step| step.words.in_english()).join(" ");
    let expected = "After attack 1, par was out of reach. That attack came too early. Later, the same attack bounces on to \
                    sapper 4. That glaive can only reach it once sapper 2 is gone.";
    assert!(said.starts_with(expected), "{said}");
}

#[test]
fn generated_tunnels_have_their_difficulty() {
    for (difficulty, seed) in iproduct!(Difficulty::ALL, 0..8) {
        let puzzle = block_on(generate(Recipe::new(Mode::Tunnel, difficulty, seed))).puzzle;
        assert!(puzzle.is_tunnel() && verdict(&puzzle).metrics.difficulty() == Some(difficulty));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_pruned_search_finds_par_and_counts_the_plans(targets in prop_oneof![tunnels(6, 9), tunnels(3, 30)]) {
        let health = Health::new(&targets);
        let (plan, fewest) = (plan(&health), fewest_attacks(&health));
        prop_assert_eq!((par(&health), plan.len()), (fewest, fewest));
        prop_assert!(Fight::replay(&targets, &plan).health().is_cleared());
        if fewest <= 4 {
            let sets: BTreeSet<_> = every_plan(&health, fewest).into_iter().map(|it| it.into_iter().sorted().collect_vec()).collect();
            prop_assert_eq!([5000, 2].map(|most| BestPlans::of(&health).count(most)), [sets.len(), sets.len().min(2)]);
        }
    }

    #[test]
    fn every_claim_of_a_hint_holds(targets in tunnels(6, 11), choices in vec(any::<Index>(), 0..4)) {
        let mut fight = Fight::new(&targets);
        for choice in choices {
            let legal = fight.health().tunnel_attacks().collect_vec();
            if !legal.is_empty() {
                fight.attack(choice.get(&legal).clone())?;
            }
        }
        let (advice, best) = (advice(&fight), par(fight.health_after(0)));
        mutalisk_steps(&advice, Naming::Pointing).iter().for_each(|step| assert_is_short_and_points(&step.words));
        let lost_at = (0..advice.made).find(|&attack| attack + 1 + par(fight.health_after(attack + 1)) > best);
        prop_assert_eq!((advice.remaining, advice.mistake.as_ref().map(|it| it.attack)), (par(fight.health()), lost_at));
        let good = lost_at.unwrap_or(advice.made);
        let (before, plans) = (fight.health_after(good), every_plan(fight.health_after(good), best - good));
        if let Some(Route::Tunnel(route)) = &advice.route {
            prop_assert!(plans.contains(&route.plan));
        }
        let Some(mistake) = advice.mistake else { return Ok(()) };
        let made = &fight.attacks()[good];
        match mistake.left {
            Obstacle::TooEarly(gap) => {
                let is_that_attack = |later: &Attack| later.0[0] == made.0[0] && later.0.contains(&gap.far);
                prop_assert!(plans.iter().flatten().any(is_that_attack) && gap.between.iter().all(|&it| before.each()[it] > 0));
                prop_assert!(!made.0.contains(&gap.far), "the attack has already reached that sapper");
            }
            Obstacle::WrongHit { target, piece } => {
                prop_assert!(!plans.iter().flatten().flat_map(Attack::hits).contains(&(target, piece)))
            }
            Obstacle::GoneTooSoon(target) => prop_assert!(plans.iter().all(|plan| before.hit(&plan[0].0).each()[target] > 0)),
            Obstacle::TooLittle { .. } => prop_assert!(mistake.spill > mistake.spare),
            Obstacle::TooTough { hits, room, .. } => prop_assert!(hits > room && room == best - good - 1),
            Obstacle::EveryOrderSpills { spare } => prop_assert_eq!(spare, mistake.spare - mistake.spill),
            other => prop_assert!(false, "{other:?} is about pieces"),
        }
    }
}
