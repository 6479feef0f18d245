//! The built-in levels meet their figures, and each chapter's rule decides its levels.

use castle_defense::{
    design::Remark,
    level::{Archer, Castle, Difficulty, Kind, Level, Placement, Puzzle, Slot, Tile},
    solver::castle::Scorer,
};
use itertools::Itertools;

use crate::{
    design::verdict,
    support::{campaign, placements, planner, solve},
    tinkering,
};

fn levels() -> Vec<Level> {
    campaign().into_iter().flat_map(|chapter| chapter.levels).collect()
}

fn castles_of(title: &str) -> Vec<(String, Castle)> {
    let chapter = campaign().into_iter().find(|chapter| chapter.title == title).expect(title);
    chapter.levels.into_iter().filter_map(|level| Some((level.name, level.puzzle.as_castle()?.clone()))).collect()
}

#[test]
fn there_are_enough_levels_of_each_difficulty() {
    for (kind, least) in [(Kind::Castle, [36, 24, 10]), (Kind::Mutalisk, [15, 10, 4])] {
        let of_kind = levels().into_iter().filter(|level| level.puzzle.kind() == kind);
        let rated = of_kind.map(|level| verdict(&level.puzzle).metrics.difficulty()).collect_vec();
        let counts = [None, Some(Difficulty::Medium), Some(Difficulty::Hard)]
            .map(|floor| rated.iter().filter(|&&rating| rating >= floor).count());
        assert!(counts.iter().zip(least).all(|(&count, least)| count >= least), "{kind:?}: {counts:?}");
    }
}

#[test]
fn dashes_come_early_and_last_and_their_hard_levels_defeat_tinkering() {
    let chapters = campaign();
    assert_eq!([&chapters[2].title, &chapters[3].title], ["Wasted arrows", "On the run"]);
    assert!(levels().iter().rev().find_map(|level| level.puzzle.as_castle()).unwrap().has_dashes());
    let mut ratings = Vec::new();
    for (name, castle) in ["On the run", "Guard duty", "Before dawn"].into_iter().flat_map(castles_of) {
        let rating = verdict(&Puzzle::Castle(castle.clone())).metrics.difficulty();
        let planner = planner(&castle);
        assert!(rating != Some(Difficulty::Hard) || tinkering::success_rate(&planner) <= 0.15, "{name}");
        ratings.push(rating);
    }
    let counts = Difficulty::ALL.map(|floor| ratings.iter().filter(|&&rating| rating >= Some(floor)).count());
    assert!(counts[0] >= 18 && counts[1] >= 12 && counts[2] >= 6, "{counts:?}");
}

#[test]
fn raids_have_chapters_of_their_own_after_all_the_castles() {
    let kinds =
        campaign().into_iter().map(|chapter| chapter.levels.iter().map(|it| it.puzzle.kind()).all_equal_value());
    assert_eq!(kinds.dedup().collect_vec(), [Ok(Kind::Castle), Ok(Kind::Mutalisk)]);
}

#[test]
fn every_level_is_its_own_with_a_brief_and_nothing_pointless() {
    let levels = levels();
    assert!(levels.iter().map(|level| &level.name).all_unique());
    assert!(levels.iter().array_combinations().all(|[a, b]| a.puzzle != b.puzzle));
    for level in levels {
        assert!(!level.brief.is_empty(), "{}", level.name);
        let remarks = verdict(&level.puzzle).remarks;
        assert!(remarks.iter().all(|remark| matches!(remark, Remark::Unrated(_))), "{}: {remarks:?}", level.name);
    }
}

#[test]
fn the_first_chapters_keep_to_the_classic_rules() {
    for (name, castle) in ["Reach", "The leftmost tie", "Wasted arrows"].into_iter().flat_map(castles_of) {
        assert_eq!(castle.roster(), [Archer::with_range(castle.roster()[0].range); 3], "{name}");
        assert!(
            castle.horde().all(|monster| castle.toughness(monster) == 1) && !castle.wall().contains(&Slot::Broken),
            "{name}"
        );
    }
}

#[test]
fn switching_a_chapters_rule_off_changes_the_answer() {
    type Switch = fn(&mut Vec<Vec<Tile>>, &mut Vec<Slot>, &mut Vec<Archer>);
    let chapters: [(&str, Switch); 4] = [
        ("The leftmost tie", |_, _, roster| roster.iter_mut().for_each(|archer| archer.ties = archer.ties.flipped())),
        ("Broken walls", |_, wall, _| wall.fill(Slot::Open)),
        ("Shields", |field, _, _| {
            field
                .iter_mut()
                .flatten()
                .for_each(|cell| *cell = crate::support::tile(cell.toughness().unwrap_or(0).min(1)))
        }),
        ("Right hands", |_, _, roster| roster.iter_mut().for_each(|archer| *archer = Archer::with_range(archer.range))),
    ];
    for (title, switch_off) in chapters {
        for (name, castle) in castles_of(title) {
            let (all, best) = (placements(&castle), solve(&castle).best());
            let kills = Scorer::new(&castle).scores(&all);
            let optima: Vec<Placement> =
                all.into_iter().zip(kills).filter(|&(_, kills)| kills == best).map(|(optimum, _)| optimum).collect();
            let without = castle.edited(switch_off).unwrap();
            assert!(!Scorer::new(&without).scores(&optima).contains(&solve(&without).best()), "{name}");
        }
    }
}
