//! Writes a level as new RON text.

use itertools::Itertools;

use super::{Archer, Castle, Lesson, Level, Puzzle, Scenery, Slot, Ties, Tile};

impl Level {
    pub fn to_ron(&self) -> String {
        let mut fields = vec![format!("name: {}", quoted(&self.name))];
        if !self.brief.is_empty() {
            fields.push(format!("brief: {}", quoted(&self.brief)));
        }
        let kind = match &self.puzzle {
            Puzzle::Castle(castle) => {
                fields.push(format!("archers: [{}]", groups(castle).iter().map(group).join(", ")));
                let rows = castle.field().iter().map(|cells| format!("        {},\n", row(cells, '.'))).join("");
                fields.push(format!("field: [\n{rows}    ]"));
                if castle.wall().contains(&Slot::Broken) {
                    fields.push(format!("wall: {}", wall(castle)));
                }
                if castle.has_dashes() {
                    fields.push(format!("dashes: {}", castle.dashes()));
                }
                if self.scenery != Scenery::default() {
                    fields.push(format!("scenery: {}", self.scenery.name()));
                }
                "Castle"
            }
            Puzzle::Mutalisk(targets) => {
                fields.push(format!("targets: {:?}", targets.health()));
                if targets.is_tunnel() {
                    fields.push("tunnel: true".into());
                }
                "Mutalisk"
            }
        };
        let lesson = Lesson::all_of(self.puzzle.kind()).iter().find(|&&(lesson, _)| Some(lesson) == self.lesson);
        fields.extend(lesson.map(|(_, name)| format!("lesson: {name}")));
        fields.extend(self.difficulty.map(|difficulty| format!("difficulty: {}", difficulty.name())));
        fields.extend(self.answer.iter().map(|answer| format!("answer: {}", quoted(answer))));
        format!("{kind}(\n    {},\n)\n", fields.join(",\n    "))
    }
}

pub(super) fn quoted(text: &str) -> String {
    ron::to_string(text).expect("any string can be written as RON")
}

/// The roster as groups of equal archers that are next to each other. Each group has its count.
pub(super) fn groups(castle: &Castle) -> Vec<(usize, Archer)> {
    castle.roster().iter().copied().dedup_with_count().collect()
}

pub(super) fn group(&(count, archer): &(usize, Archer)) -> String {
    let count = if count == 1 { String::new() } else { format!("count: {count}, ") };
    let ties = if archer.ties == Ties::Right { ", ties: Right" } else { "" };
    format!("({count}range: {}{ties})", archer.range)
}

pub(crate) fn row(cells: &[Tile], empty: char) -> String {
    let symbol = |&tile: &Tile| if tile == Tile::Empty { empty } else { tile.symbol() };
    quoted(&cells.iter().map(symbol).collect::<String>())
}

pub(super) fn wall(castle: &Castle) -> String {
    quoted(&castle.wall().iter().map(|&slot| if slot == Slot::Open { '.' } else { '#' }).collect::<String>())
}
