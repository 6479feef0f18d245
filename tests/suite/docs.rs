//! Every level shown in the manual loads, and is as difficult as it says.

use std::fs;

use castle_defense::{design::Difficulty, level::Level};

use crate::design::verdict;

#[test]
fn levels_in_the_docs_load_and_rate_as_claimed() {
    let pages = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "md"));
    let mut claims = 0;
    for page in pages.chain(["README.md".into()]) {
        for block in fs::read_to_string(&page).unwrap().split("```ron").skip(1) {
            let ron = block.split("```").next().unwrap();
            let level = Level::from_ron(&page.to_string_lossy(), ron).unwrap_or_else(|error| panic!("{error}"));
            if let Some(claim) = ron.lines().find_map(|line| line.strip_prefix("// check: ")) {
                assert_eq!(Difficulty::name(verdict(&level.puzzle).figures.difficulty()), claim, "{ron}");
                claims += 1;
            }
        }
    }
    assert!(claims >= 3, "the walk-through is missing");
}
