//! Saving a hand-written level keeps its comments and layout.

use castle_defense::{
    design::Edit,
    level::{Archer, ArcherId, Cell, Document, Level, PartId, Puzzle, Revision, Slot, Ties, TrackedDocument},
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*};

use crate::support::{CROSSFIRE, levels, seeded};

const HORNS: &str = r#"Castle(
    archers: [(range: 1), (count: 2, /* the pair */ range: 2), (range: 4)],
    field: [
        "1.1...1.1", // the horns
        // above the brow
        ".1.1.1.1.", // the brow
        ".........", // the gap
    ],
)"#;

fn tracked(text: impl Into<Vec<u8>>) -> TrackedDocument {
    TrackedDocument::new(Document::read("x.ron", text.into()).unwrap())
}

/// An edit that is not possible is skipped, as it is in the editor.
fn revised(start: &Revision, edits: &[Edit]) -> Revision {
    edits.iter().fold(start.clone(), |revision, edit| edit.revise(&revision).unwrap_or(revision))
}

fn after(text: &str, edits: &[Edit]) -> String {
    let file = tracked(text);
    file.rewritten("x.ron", &revised(file.revision(), edits)).unwrap().document().text().into()
}

fn paint(row: usize, column: usize, toughness: u8) -> Edit {
    Edit::Paint { cell: Cell { row, column }, tile: crate::support::tile(toughness) }
}

fn bow(index: usize, range: usize) -> Edit {
    Edit::Archer { id: ArcherId(index), archer: Archer::with_range(range) }
}

#[test]
fn painting_a_cell_changes_that_line_alone() {
    assert_eq!(after(CROSSFIRE, &[paint(0, 1, 3)]), CROSSFIRE.replace("1..1..1", "13.1..1"));
    let mixed = CROSSFIRE.replace(".1..2..", "0100200");
    assert_eq!(
        after(&mixed, &[paint(0, 1, 3), paint(1, 0, 1)]),
        mixed.replace("1..1..1", "13.1..1").replace("0100", "1100")
    );
}

#[test]
fn comments_stay_with_their_rows_through_a_resize() {
    let taller = after(CROSSFIRE, &[Edit::Rows(4)]);
    assert_eq!(taller, CROSSFIRE.replace("\"1..1..1\"", "\".......\",\n        \"1..1..1\""));
    assert_eq!(after(&taller, &[Edit::Rows(3)]), CROSSFIRE);

    let taller = HORNS.replace("field: [", "field: [\n        \".........\",");
    assert_eq!(after(HORNS, &[Edit::Rows(4), Edit::Columns(10)]), taller.replace("\",", ".\","));
    assert_eq!(
        after(HORNS, &[Edit::Rows(4), paint(3, 0, 1)]),
        taller.replace("\".........\", //", "\"1........\", //")
    );
}

#[test]
fn a_comment_goes_with_its_row_and_with_no_other() {
    assert_eq!(after(HORNS, &[Edit::Rows(2)]), HORNS.replace("        \"1.1...1.1\", // the horns\n", ""));
    let last = after(HORNS, &[Edit::Rows(1)]);
    assert!(last.contains("field: [\n        \".........\", // the gap\n    ],"), "{last}");
}

#[test]
fn a_comment_inside_a_group_outlasts_changes_to_it_and_around_it() {
    let roster = |edits: &[Edit]| after(HORNS, edits).lines().nth(1).unwrap().trim().to_owned();
    assert_eq!(
        roster(&[bow(0, 3), bow(3, 5)]),
        "archers: [(range: 3), (count: 2, /* the pair */ range: 2), (range: 5)],"
    );
    assert_eq!(
        roster(&[bow(1, 3), bow(2, 3)]),
        "archers: [(range: 1), (count: 2, /* the pair */ range: 3), (range: 4)],"
    );
    assert_eq!(
        roster(&[bow(1, 3)]),
        "archers: [(range: 1), (range: 3), (count: 1, /* the pair */ range: 2), (range: 4)],"
    );
}

#[test]
fn new_fields_and_archers_follow_the_files_style() {
    let text = "Castle(\r\n\tarchers: [(range: 1)], // one\r\n\tfield: [\"0100\"],\r\n)";
    assert_eq!(
        after(text, &[Edit::Wall { column: 0, slot: Slot::Broken }, Edit::AddArcher, bow(1, 2)]),
        "Castle(\r\n\tarchers: [(range: 1), (range: 2)], // one\r\n\tfield: [\"0100\"],\r\n\twall: \"#...\",\r\n)"
    );
}

#[test]
fn a_new_name_goes_at_the_top() {
    let file = tracked("Mutalisk(\n  targets: [1],\n)");
    let mut named = file.revision().clone();
    named.level.name = "One".into();
    let saved = file.rewritten("x.ron", &named).unwrap();
    assert_eq!(saved.document().bytes(), b"Mutalisk(\n  name: \"One\",\n  targets: [1],\n)");
}

/// One level laid out in the ways that people do.
fn layouts(level: &Level) -> Vec<String> {
    let ron = Level { name: "x".into(), brief: String::new(), ..level.clone() }.to_ron();
    vec![
        ron.replace("    name: \"x\",\n", "").replace(",\n", ", // note\r\n"),
        ron.replace(",\n    ]", "\n    ]").replace(",\n)", "\n)").replace('\n', " // note\n"),
        ron.replace(',', " /* note */ , /* note */"),
        ron.replace(",\n", " // note\n,"),
        ron.replace([' ', '\n'], "").replace(",]", "]").replace(",)", ")"),
        ron.replace("[(", "[\n(").replace("), (", "), // note\n(").replace(", ", ",\n"),
        ron.replace(' ', "\u{a0}").replace("\"x\"", "Some(\"x\")"),
    ]
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let archer = (1..4usize, any::<bool>())
        .prop_map(|(range, is_right)| Archer { range, ties: if is_right { Ties::Right } else { Ties::Left } });
    let edit = prop_oneof![
        (0..8usize, 0..6usize, 0..3u8).prop_map(|(row, column, toughness)| paint(row, column, toughness)),
        (0..6usize).prop_map(|column| Edit::Wall { column, slot: Slot::Broken }),
        (1..10usize).prop_map(Edit::Rows),
        (4..12usize).prop_map(Edit::Columns),
        (0..4usize, archer).prop_map(|(index, archer)| Edit::Archer { id: ArcherId(index), archer }),
        (0..8usize).prop_map(Edit::InsertRow),
        (-2..3isize, -2..3isize).prop_map(|(down, right)| Edit::Shift { down, right }),
        Just(Edit::Mirror),
        Just(Edit::AddArcher),
        (0..4usize).prop_map(|index| Edit::RemoveArcher(ArcherId(index))),
        (0..6usize, 1..4u8).prop_map(|(target, health)| Edit::Health { target, health }),
        Just(Edit::AddTarget),
        (0..6usize).prop_map(Edit::RemoveTarget),
    ];
    vec(edit, 0..12)
}

/// Ways to put a comment `@` with an item `$`, and what goes between two items.
const STYLES: [(&str, &str); 5] =
    [("\n  $, // @", ""), ("\r\n  // @\r\n  $,", ""), ("/* @ */ $", ", "), ("$ /* @ */", ", "), ("\n  $ // @\n", ",")];

/// A level with a numbered comment for each row, archer and target. An archer has another inside its brackets.
fn annotated(level: &Level, (style, between): (&str, &str)) -> String {
    let list = |tag: &str, items: Vec<String>| {
        let spelled = items
            .iter()
            .enumerate()
            .map(|(index, item)| style.replace('$', item).replace('@', &format!("<{tag}{index}>")));
        format!("[{}{}]", spelled.format(between), if between.is_empty() { "\n" } else { "" })
    };
    match &level.puzzle {
        Puzzle::Castle(castle) => {
            let archer = |archer: &Archer| format!("(range: {}, /* @ */ ties: {:?})", archer.range, archer.ties);
            let rows = castle
                .field()
                .iter()
                .map(|row| format!("\"{}\"", row.iter().map(|tile| tile.toughness().unwrap_or(0)).join("")))
                .collect();
            let archers = castle.roster().iter().map(archer).collect();
            format!("Castle(archers: {}, field: {})", list("archer", archers), list("row", rows))
        }
        Puzzle::Mutalisk(targets) => {
            format!("Mutalisk(targets: {})", list("target", targets.health().iter().map(u8::to_string).collect()))
        }
    }
}

/// Each comment in the list under `key`, with the place of the item that a reader would take it to be about.
fn comments_by_place(text: &str, key: &str) -> Vec<(usize, String)> {
    let list = text.split(key).nth(1).unwrap_or_default().split(']').next().unwrap_or_default();
    let (mut found, mut place, mut depth) = (Vec::new(), 0, 0);
    let mut counts = vec![1];
    for (offset, mark) in list.char_indices() {
        let rest = &list[offset..];
        match mark {
            '(' => depth += 1,
            ')' => depth -= 1,
            ',' if depth == 0 => {
                place += 1;
                counts.push(1);
            }
            'c' if rest.starts_with("count: ") => counts[place] = usize::from(rest.as_bytes()[7] - b'0'),
            '<' => {
                let is_about_line = list[..offset].ends_with(", // ");
                found.push((place - usize::from(is_about_line), rest[1..rest.find('>').unwrap()].to_owned()));
            }
            _ => {}
        }
    }
    found.into_iter().map(|(place, tag)| (counts[..place].iter().sum(), tag)).dedup().collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_comment_stays_with_its_part_and_goes_only_with_it(level in levels(), first in edits(), second in edits()) {
        for style in STYLES {
            let file = tracked(annotated(&level, style));
            let halfway = revised(file.revision(), &first);
            let end = revised(&halfway, &second);
            let at_once = file.rewritten("x.ron", &end)?;
            let in_two_sittings = file.rewritten("x.ron", &halfway)?.rewritten("x.ron", &end)?;
            for saved in [at_once, in_two_sittings] {
                let (text, was, now) = (saved.document().text(), &file.revision().ids, &end.ids);
                prop_assert_eq!(saved.document().level(), &end.level);
                let expected = |tag: &str, was: &[PartId], now: &[PartId]| {
                    let origin = |id| was.iter().position(|other| other == id);
                    now.iter().enumerate().filter_map(|(place, id)| Some((place, format!("{tag}{}", origin(id)?)))).collect_vec()
                };
                prop_assert_eq!(comments_by_place(text, "field:"), expected("row", &was.rows, &now.rows), "{}", text);
                prop_assert_eq!(comments_by_place(text, "archers:"), expected("archer", &was.archers, &now.archers), "{}", text);
                prop_assert_eq!(comments_by_place(text, "targets:"), expected("target", &was.targets, &now.targets), "{}", text);
            }
        }
    }

    #[test]
    fn any_layout_takes_any_level_and_is_untouched_by_none(old in levels(), new in levels()) {
        for text in layouts(&old) {
            let file = tracked(text);
            prop_assert_eq!(&file.rewritten("x.ron", file.revision())?, &file);
            for revision in [Revision::new(new.clone()), file.changed_to(Document::of(new.clone())).revision().clone()] {
                let saved = file.rewritten("x.ron", &revision)?;
                prop_assert_eq!(saved.document().level(), &new);
            }
        }
    }

    #[test]
    fn edits_that_remove_nothing_keep_every_comment(level in levels(), mut edits in edits()) {
        edits.retain(|edit| !matches!(edit, Edit::Rows(..9) | Edit::RemoveArcher(ArcherId(_)) | Edit::RemoveTarget(_)));
        for text in layouts(&level) {
            prop_assert_eq!(after(&text, &edits).matches("note").count(), text.matches("note").count());
        }
    }

    #[test]
    fn the_encoding_is_kept(old in levels(), new in levels()) {
        let marked = format!("\u{feff}{}", old.to_ron());
        let utf16 = |to_bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into_bytes()] {
            let file = tracked(bytes.clone());
            prop_assert_eq!(&file.rewritten("x.ron", file.revision())?, &file);
            prop_assert!(file.rewritten("x.ron", &Revision::new(new.clone()))?.document().bytes().starts_with(&bytes[..2]));
        }
    }
}
