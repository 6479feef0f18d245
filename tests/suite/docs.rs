//! Every level and pack shown in the manual loads, and the walk-through works as it says.

use std::{fs, time::Duration};

use castle_defense::{
    design::{AnswerCheck, make_deducible},
    level::{Difficulty, LevelOrPack},
    solver::finish,
};

use crate::{
    design::{after, verdict},
    support::level,
};

fn examples(page: &str) -> impl Iterator<Item = &str> {
    page.split("```ron").skip(1).filter_map(|block| block.split("```").next())
}

#[test]
fn examples_in_the_docs_load() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    for page in pages.filter(|path| path.extension().is_some_and(|end| end == "md")).chain(["README.md".into()]) {
        for ron in examples(&fs::read_to_string(&page).unwrap()) {
            let read = LevelOrPack::read(&page.to_string_lossy(), ron.as_bytes());
            assert_eq!(read.and_then(|read| read.to_ron()).err(), None);
        }
    }
}

#[test]
fn the_walk_through_becomes_deducible_by_the_second_suggestion_and_its_answers_hold() {
    let page = fs::read_to_string("docs/levels.md").unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with("From an empty field")).unwrap();
    let levels: Vec<_> = examples(section).map(level).collect();
    let reviews: Vec<_> = levels.iter().map(|level| verdict(&level.puzzle)).collect();
    let difficulties = reviews.iter().map(|review| review.depth.map(Difficulty::of_depth));
    assert_eq!(Vec::from_iter(difficulties), [None, Some(Difficulty::Easy), Some(Difficulty::Medium)]);
    let found = finish(async |progress| make_deducible(&levels[0], &reviews[0], Duration::MAX, progress).await);
    assert_eq!(after(&found[1], &levels[0].puzzle), levels[1].puzzle);
    for (level, review) in levels.iter().zip(&reviews).skip(1) {
        assert_eq!(AnswerCheck::of(level.answer.as_ref().unwrap(), &level.puzzle, review), AnswerCheck::Alone);
    }
}
