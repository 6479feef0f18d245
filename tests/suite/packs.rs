//! Packs: several levels in one text.

use castle_defense::level::{About, Document, Level, LevelOrPack, Pack, Scenery, limits, link};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*};

use crate::support::{COAST, CROSSFIRE, level, levels, pack, seeded};

fn names(pack: &Pack) -> Vec<Option<&str>> {
    pack.levels.iter().map(|read| read.as_ref().ok().map(|document| document.level().name.as_str())).collect()
}

fn refusal(text: &str) -> String {
    LevelOrPack::read("test.ron", text.as_bytes()).unwrap_err().headline().to_string()
}

#[test]
fn each_comment_belongs_to_its_level_or_else_to_the_pack() {
    let coast = pack(COAST);
    assert_eq!(names(&coast), [Some("Ebb"), Some("Level 2"), Some("Flood")]);
    assert_eq!(coast.about.comments, "// For Joon.\n// More to come.\n");
    let texts = coast.levels.iter().flatten().map(Document::text).collect_vec();
    assert!(texts[0].starts_with("// A warm-up.") && texts[0].ends_with(") // one hit\n"), "{}", texts[0]);
    assert!(texts[1].starts_with("/* no name */"));
    assert_eq!(coast.levels[1].as_ref().unwrap().level().scenery, Scenery::Snow);
}

#[test]
fn a_pack_as_people_save_it_reads_the_same() {
    let utf_16: Vec<u8> = format!("\u{feff}{COAST}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        COAST.replace('\n', "\r\n").into_bytes(),
        COAST.replace("    ", "\u{a0}\t").into_bytes(),
        COAST.replace("Pack(", "pack (").replace("Castle(", "castle (").replace("3]),", "3])").into_bytes(),
        COAST.replace("author: \"Mina\", ", "").replace("\n])", "\n], author: \"Mina\",)").into_bytes(),
        format!("Pack (3 levels): <{}>.", link::to_link("https://example.org/#old", COAST)).into_bytes(),
        utf_16,
    ];
    for bytes in variants {
        let Ok(LevelOrPack::Pack(read)) = LevelOrPack::read("test.ron", &bytes) else { panic!("{bytes:?}") };
        assert_eq!((names(&read), read.about.author.as_str()), (names(&pack(COAST)), "Mina"));
    }
}

#[test]
fn a_bad_level_gets_its_own_line_and_hides_no_other() {
    let slips = [
        ("range: 1", "range: 0", "a range is"),
        ("\"1.1\"", "\"1.1", "no closing quote"),
        ("(range: 1)]", "(range: 1)", "does not close"),
        ("Snow)", "Snow))", "nothing to close"),
        ("Castle", "Castel", "unknown word `Castel`"),
        ("Castle", "Castel ", "unknown word `Castel`"),
        ("Castle(", "Castle ", "nothing to close"),
        ("Castle(", "(", "expected a name"),
        ("(range: 1)", "archer(range: 1)", "`archer`"),
        ("1)], field", "1)]), field", "nothing to close"),
        ("Snow", "Snwo", "did you mean `Snow`"),
        ("Snow),", "Snow)", "expected a comma"),
        ("field:", "/* field:", "never closed"),
    ];
    for (right, wrong, cause) in slips {
        let read = pack(&COAST.replace(right, wrong));
        assert_eq!(names(&read), [Some("Ebb"), None, Some("Flood")], "{wrong}");
        let error = read.to_ron().unwrap_err().headline().to_string();
        assert!(error.starts_with("test.ron:6:") && error.contains(cause), "{error}");
    }
}

#[test]
fn what_is_wrong_with_the_pack_itself_is_named() {
    let many = |count| format!("Pack(levels: [{}])", "Mutalisk(targets: [9]),".repeat(count));
    assert_eq!(pack(&many(limits::LEVELS_IN_PACK)).levels.iter().flatten().count(), limits::LEVELS_IN_PACK);
    assert!(refusal(&many(limits::LEVELS_IN_PACK + 1)).contains("1 to 200 levels, not 201"));
    assert!(
        pack(&COAST.replace("Snow),", "Snow),,"))
            .to_ron()
            .unwrap_err()
            .headline()
            .to_string()
            .starts_with("test.ron:6:")
    );
    assert!(refusal(&many(0)).contains("not 0"));
    assert!(refusal(&COAST.replace("author", "auther")).starts_with("test.ron:2:25: unknown field `auther`"));
    assert!(refusal("Pack(name: \"x\")").contains("`levels` is missing"));
    assert!(refusal(&COAST[..COAST.find("scenery").unwrap()]).contains("never closed"));
    assert!(Document::read("test.ron", COAST.into()).unwrap_err().cause.to_string().contains("this is a pack"));
}

#[test]
fn a_level_that_is_named_after_its_file_keeps_that_name_when_it_leaves() {
    let nameless = Document::read("old ford.ron", CROSSFIRE.replace("name: \"Crossfire\",", "").into()).unwrap();
    let sent = LevelOrPack::Level(nameless).to_ron().unwrap();
    assert_eq!(level(&sent).name, "old ford");
    assert!(sent.contains("// the rearguard"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_levels_come_out_of_a_pack_as_they_went_in(
        levels in vec((levels(), "(// Castle\\( \"\n)?", "( // \\],|\n/\\* \\) \\*/)?"), 1..5),
        name in "[a-z\"\\\\\\[\\]()/ é]{1,9}",
    ) {
        let as_sent = |level: &Level| Level { answer: None, ..level.clone() }.to_ron();
        let texts = levels.iter().map(|(level, above, below)| format!("{above}{}{below}", as_sent(level).trim())).collect_vec();
        let documents = texts.iter().map(|text| Ok(Document::read("x.ron", text.as_str().into()).unwrap())).collect();
        let sent = Pack { about: About { name: name.clone(), author: name, comments: "// ]\n".into() }, levels: documents };
        let read = pack(&sent.to_ron()?);
        prop_assert_eq!(&read.about, &sent.about);
        let read_texts = read.levels.iter().flatten().map(|document| document.text().trim()).collect_vec();
        prop_assert_eq!(read_texts, texts);
    }
}
