//! Saving a hand-written level keeps its comments and layout.

use castle_defense::level::{Archer, Castle, Document, Level, Puzzle, Slot};
use proptest::prelude::*;

use crate::support::{CROSSFIRE, levels, seeded};

fn after(text: &str, edit: impl FnOnce(&Castle) -> Castle) -> String {
    let document = Document::read("x.ron", text.into()).unwrap();
    let puzzle = Puzzle::Castle(edit(document.level().puzzle.as_castle().unwrap()));
    String::from_utf8(document.rewritten(&Level { puzzle, ..document.level().clone() }).unwrap().bytes().to_vec())
        .unwrap()
}

#[test]
fn painting_a_cell_changes_that_line_alone() {
    let painted = after(CROSSFIRE, |castle| castle.edited(|field, _, _| field[0][1] = 3).unwrap());
    assert_eq!(painted, CROSSFIRE.replace("1..1..1", "13.1..1"));
}

#[test]
fn comments_stay_with_their_rows_through_a_resize() {
    let taller = after(CROSSFIRE, |castle| castle.edited(|field, _, _| field.insert(0, vec![0; 7])).unwrap());
    assert_eq!(taller, CROSSFIRE.replace("\"1..1..1\"", "\".......\",\n        \"1..1..1\""));
    assert_eq!(after(&taller, |castle| castle.edited(|field, _, _| _ = field.remove(0)).unwrap()), CROSSFIRE);
}

#[test]
fn new_fields_and_archers_follow_the_files_style() {
    let text = "Castle(\r\n\tarchers: [(range: 1)], // one\r\n\tfield: [\"010\"],\r\n)";
    let edited = after(text, |castle| {
        let edit = |_: &mut _, wall: &mut Vec<Slot>, roster: &mut Vec<Archer>| {
            wall[0] = Slot::Broken;
            roster.push(Archer::with_range(2));
        };
        castle.edited(edit).unwrap()
    });
    assert_eq!(
        edited,
        "Castle(\r\n\tarchers: [(range: 1), (range: 2)], // one\r\n\tfield: [\"010\"],\r\n\twall: \"#..\",\r\n)"
    );
}

#[test]
fn a_new_name_goes_at_the_top() {
    let document = Document::read("x.ron", "Mutalisk(\n  targets: [1],\n)".into()).unwrap();
    let named = document.rewritten(&Level { name: "One".into(), ..document.level().clone() }).unwrap();
    assert_eq!(named.bytes(), b"Mutalisk(\n  name: \"One\",\n  targets: [1],\n)");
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
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_edit_of_any_layout_reads_back_with_every_comment(old in levels(), new in levels()) {
        for text in layouts(&old) {
            let document = Document::read("x.ron", text.clone().into_bytes())?;
            prop_assert_eq!(&document.rewritten(document.level())?, &document);
            let saved = document.rewritten(&new)?;
            prop_assert_eq!(saved.level(), &new);
            // A comment inside an archer's own brackets goes when that archer does.
            if old.puzzle.kind() == new.puzzle.kind() && !text.contains("/*") {
                let notes = |bytes: &[u8]| bytes.windows(7).filter(|window| window == b"// note").count();
                prop_assert_eq!(notes(saved.bytes()), notes(document.bytes()));
            }
        }
    }

    #[test]
    fn the_encoding_is_kept(old in levels(), new in levels()) {
        let marked = format!("\u{feff}{}", old.to_ron());
        let utf16 = |to_bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into_bytes()] {
            let document = Document::read("x.ron", bytes.clone())?;
            prop_assert_eq!(&document.rewritten(&old)?, &document);
            prop_assert!(document.rewritten(&new)?.bytes().starts_with(&bytes[..2]));
        }
    }
}
