//! Every level and pack shown in the manual loads, and the walk-through rises as it says.

use std::{fs, time::Duration};

use castle_defense::{
    design::{Difficulty, Edit, trickier},
    level::LevelOrPack,
    solver::finish,
};

use crate::{design::verdict, support::level};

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
fn the_walk_through_goes_from_easy_to_hard_by_the_first_suggestion() {
    let page = fs::read_to_string("docs/levels.md").unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with("From an empty field")).unwrap();
    let puzzles: Vec<_> = examples(section).map(|ron| level(ron).puzzle).collect();
    let metrics: Vec<_> = puzzles.iter().map(|puzzle| verdict(puzzle).metrics).collect();
    assert_eq!(metrics.iter().map(|metrics| metrics.difficulty()).collect::<Vec<_>>(), Difficulty::ALL.map(Some));
    let found = finish(async |progress| trickier(&puzzles[1], &metrics[1], Duration::MAX, progress).await);
    assert_eq!(
        Edit::Shift { down: 0, right: 1 }.apply(&found[0].edit.apply(&puzzles[1]).unwrap()).unwrap(),
        puzzles[2]
    );
}
