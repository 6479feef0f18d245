//! Reading and writing levels, judge text and links.

use castle_defense::level::{
    ArcherId, Document, Kind, Level, LevelError, LevelOrPack, Puzzle, judge, limits, link, play_order, stars,
};
use proptest::prelude::*;

use crate::support::{CROSSFIRE, at, castle, level, levels, seeded};

fn error(bytes: impl Into<Vec<u8>>) -> String {
    Document::read("test.ron", bytes.into()).unwrap_err().to_string()
}

fn pasted(text: &str) -> Result<Level, LevelError> {
    Level::from_ron("clipboard", &LevelOrPack::ron_in("clipboard", text.as_bytes())?)
}

#[test]
fn untidy_files_read_as_the_same_level() {
    let utf16 = format!("\u{feff}{CROSSFIRE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{CROSSFIRE}"),
        CROSSFIRE.replace('\n', "\r\n"),
        CROSSFIRE.replace("    ", "\t").replace('\n', "\n\n"),
        CROSSFIRE.replace("Castle", "castle").replace("Right", "right"),
        CROSSFIRE.replace("1..1..1", "1001001"),
        CROSSFIRE.replace(' ', "\u{a0}"),
        format!("#![schema = \"level.ron\"]\n{}", CROSSFIRE.replace("name", "r#name")),
        CROSSFIRE.replace("    ", "\u{3000}\u{2003}\u{200b}"),
        CROSSFIRE.replace("\"Crossfire\"", "r#\"Crossfire\"#").replace("the rearguard", "it's “mine” # /* \""),
        CROSSFIRE.replace("field:", "/* a /* nested */ \" */ field:"),
        CROSSFIRE.replace("range: 2", "range: /* short */ 2 /* bow */") + "// end",
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Document::read("test.ron", bytes).unwrap().into_level(), level(CROSSFIRE));
    }
}

#[test]
fn text_keeps_its_spaces_quotes_and_lines() {
    let name = "“a\u{a0}b” // it's\n# c";
    assert_eq!(level(&CROSSFIRE.replace("Crossfire", name)).name, name);
}

#[test]
fn the_name_defaults_to_the_files_stem() {
    assert_eq!(Level::from_ron("pack/first steps.ron", "Mutalisk(targets: [1])").unwrap().name, "first steps");
}

#[test]
fn an_error_gives_its_place_and_cause() {
    let cases = [
        ("archers", "archres", "test.ron:4:5: unknown field `archres`; did you mean `archers`?"),
        ("ties", "tie", "test.ron:4:48: unknown field `tie`; did you mean `ties`?"),
        ("Right", "Up", "test.ron:4:54: unknown word `Up`; write Left or Right"),
        (".1..2..", ".1..2.", "test.ron:7:9: row 2 is 6 wide, but row 1 is 7 wide"),
        (".1..2..", ".1. 2..", "test.ron:7:13: a space"),
        (".1..2..", ".1..9..", "test.ron:7:14: unknown mark '9'"),
        (".#.....", ".#", "test.ron:10:11: the wall is 2 wide"),
        (".#.....", "#####..", "test.ron:10:11: the wall has too few open slots"),
        ("range: 3", "range: 65", "test.ron:4:45: a range is a whole number from 1 to 64, not 65"),
        ("count: 2", "count: 8", "test.ron:4:14: a level has 1 to 8 archers, not 9"),
        ("\".1..2..\",", "\".1..2..\"", "test.ron:8:9: expected a comma"),
        ("\"Crossfire\"", "“Crossfire”", "test.ron:3:11: text needs straight double quotes"),
        ("Crossfire\"", "Crossfire”", "test.ron:3:21: this closing quote is curly"),
        ("Crossfire\"", "Crossfire", "test.ron:3:11: this text has no closing quote"),
        (".1..2..\"", ".1..2..", "test.ron:7:9: this text has no closing quote"),
        (".#.....\"", ".#.....", "test.ron:10:11: this text has no closing quote"),
        ("\".#.....", ".#.....", "test.ron:10:18: the text before this has no opening quote"),
        ("Crossfire", "The \"Big\" One", "test.ron:3:16: this quote ends the text"),
        ("\"Crossfire\"", "'Crossfire'", "test.ron:3:11: text needs straight double quotes, not single"),
        ("Right", "\"Right\"", "test.ron:4:54: write Left or Right without quotes"),
        ("range: 3", "range: \"3\"", "test.ron:4:45: a range is a number, written without quotes"),
        ("1\", // the rearguard", "1, // the \"rear\"", "test.ron:6:9: this text has no closing quote"),
        ("Right)]", "Right]", "test.ron:4:59: this ] does not close the ( on line 4"),
        ("Right)]", "Right)", "test.ron:11:1: this ) does not close the [ on line 4"),
        ("\n)", "", "test.ron:10:21: the text ends here, but the ( on line 2 is never closed"),
        ("\n)", "\n);", "test.ron:11:2: a level has no semicolons"),
        ("// the rearguard", "/* a/*.ron */", "test.ron:6:20: this comment is never closed: each /* inside"),
        ("// the", "# the", "test.ron:6:20: a comment starts with //"),
        ("// the", "/* the", "test.ron:6:20: this comment is never closed"),
        ("name:", "name =", "test.ron:3:10: a field's name is followed by a colon"),
        ("    archers", "\u{a0}\u{3000}archres", "test.ron:4:3: unknown field `archres`"),
        (".1..2..", ".1.\u{a0}2..", "test.ron:7:13: a space"),
    ];
    for (right, wrong, expected) in cases {
        let message = error(CROSSFIRE.replace(right, wrong));
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn an_error_shows_its_line_cut_and_harmless() {
    let message = error(format!("Mutalisk(name: \"\u{1b}[2J\", targets: [0], brief: \"{}\")", "x".repeat(5000)));
    assert!(message.contains("targets: [0]") && message.ends_with('^'), "{message}");
    assert!(message.len() < 400 && !message.contains('\u{1b}'), "{message}");
}

#[test]
fn bare_carriage_returns_are_named() {
    assert!(error(CROSSFIRE.replace('\n', "\r")).contains("save the file with LF or CRLF"));
}

#[test]
fn input_past_a_limit_is_refused() {
    assert!(error(" ".repeat(limits::FILE_BYTES + 1)).contains("1 MiB"));
    assert!(error(format!("Castle(field: {}", "[".repeat(100_000))).contains("nested too deeply"));
    assert!(
        error(format!("Castle(archers: [(count: 8, range: 1)], field: [\"{}\"])", "1".repeat(64)))
            .contains("placements")
    );
    assert!(error(b"Mutalisk(name: \"\xe9\", targets: [1])").contains("UTF-8"));
}

fn cases(kind: Kind, text: &str) -> Result<Vec<Puzzle>, String> {
    let levels = judge::read(kind, "stdin", text.as_bytes()).map_err(|error| error.to_string())?;
    Ok(levels.into_iter().map(|level| level.puzzle).collect())
}

#[test]
fn judge_text_needs_exactly_its_numbers() {
    let read = |text: &str| cases(Kind::Castle, text);
    let expected = [Puzzle::Castle(castle(r#"Castle(archers: [(count: 3, range: 2)], field: ["1.1"])"#))];
    assert_eq!(read("\u{feff}1 3\t2\r\n\r\n1 0 1").unwrap(), expected);
    assert_eq!(read("1\n3\n2\n1\n0\n1\n").unwrap(), expected);
    assert!(read("1 3 2\n1 0").unwrap_err().starts_with("stdin:2:4: too few numbers"));
    assert!(read("1 3 2\n1 0 1 1").unwrap_err().starts_with("stdin:2:7: too many numbers"));
    assert!(read("1 3 2\n1 0 1\n\n1 3 2\n1 0").unwrap_err().starts_with("stdin:5:4: too few numbers"));
    assert!(read("notes\n7\n").unwrap_err().contains("there is no case here"));
}

#[test]
fn judge_text_may_hold_several_cases_a_count_answers_and_notes() {
    let (one, two) = ("1 3 2\n1 0 1\n", "2 3 1\n0 0 1\n1 1 0\n");
    let both = [one, two].map(|text| cases(Kind::Castle, text).unwrap().remove(0));
    for text in
        [format!("{one}{two}"), format!("2\n{one}\n{two}\n2\n3\n"), format!("예제 1\n{one}ans: 2\n# 2\n{two}-> 3")]
    {
        assert_eq!(cases(Kind::Castle, &text).unwrap(), both, "{text}");
    }
    assert_eq!(cases(Kind::Mutalisk, "first:\n2\n14 5\n= 2\n1\n20\n").unwrap().len(), 2);
    // A lone number starts a Mutalisk case, so it cannot pass for an answer.
    assert!(cases(Kind::Mutalisk, "2\n14 5\n2\n").unwrap_err().contains("If line 3 is an answer"));
    assert_eq!(cases(Kind::Mutalisk, "\u{feff}1 9\r\n\u{feff}1 5\r\n\u{200b}1 7").unwrap().len(), 3);
}

#[test]
fn judge_text_in_place_of_a_level_points_to_import() {
    for text in ["3\n12 10 4\n", "# it's a note\n1 3 2\n1 0 1\n"] {
        assert!(error(text).contains("import"), "{}", error(text));
    }
}

#[test]
fn pasted_text_is_told_apart_by_its_shape() {
    let kind = |text| pasted(text).map(|level| level.puzzle.kind()).map_err(|error| error.cause.to_string());
    assert_eq!(kind("3\n12 10 4"), Ok(Kind::Mutalisk));
    assert_eq!(kind("3 12 10 4"), Ok(Kind::Mutalisk));
    assert_eq!(kind("6\n1 3 5 1 1 1"), Ok(Kind::Mutalisk));
    assert_eq!(kind("2 14 5"), Ok(Kind::Mutalisk));
    assert_eq!(kind("1 3 2\n1 0 1"), Ok(Kind::Castle));
    assert_eq!(kind("Example 1\n1 3 2\n1 0 1\n2"), Ok(Kind::Castle));
    assert_eq!(kind(CROSSFIRE), Ok(Kind::Castle));
    assert!(kind("3\n12 10").unwrap_err().contains("a target's health is missing"));
    assert!(kind("1\n1 3 2\n1 0").unwrap_err().contains("a cell is missing"));
    assert!(kind("1\n9\n1\n5").unwrap_err().contains("2 cases"));
}

#[test]
fn a_link_opens_with_whatever_a_chat_put_around_it() {
    // Each length of name ends the link at another place in its last letter.
    for name in ["a", "ab", "abc"] {
        let shared = Level { name: name.into(), ..level(CROSSFIRE) };
        let link = format!("https://example.org/game/{}", link::to_link("", &shared.to_ron()));
        let (start, end) = link.split_at(70);
        let around = [
            ("", "&fbclid=x"),
            ("", "."),
            ("(", ")"),
            (" ", "\n"),
            ("Try <", "> now"),
            ("_", "_"),
            ("1 more: ", " ok"),
        ];
        let texts = around.map(|(before, after)| format!("{before}{link}{after}"));
        for text in texts.into_iter().chain([format!("{start}\r\n{end}")]) {
            assert_eq!(pasted(&text), Ok(shared.clone()), "{text}");
        }
    }
}

#[test]
fn a_link_opens_whatever_was_done_to_it_if_all_its_data_is_there() {
    let changes: [fn(&str) -> String; 8] = [
        |link| link.replace('#', "%23").replace('=', "%3d"),
        |link| format!("https://example.net/?url={}&from=mail", link.replace('#', "%2523").replace('=', "%253D")),
        |link| link.replace('_', "\\_").replace('-', "\\-"),
        |link| link.as_bytes().chunks(25).map(|line| format!("> > {}\r\n", str::from_utf8(line).unwrap())).collect(),
        |link| format!("{}\u{200b}{}", &link[..50], &link[50..]),
        |link| format!("[{}…]({link})", &link[..45]),
        |link| format!("{}=\r\n{}", link[..60].replace('=', "=3D"), &link[60..]),
        // The links of 0.2.0 could end in a sign, which Markdown takes off.
        |link| match link.rsplit('=').next().unwrap().len() % 4 {
            1 => format!("{} and some words", link[..link.len() - 1].trim_end_matches(['_', '-'])),
            _ => link.into(),
        },
    ];
    let mut protected = 0;
    for number in 0..600 {
        let shared = level(&format!("Mutalisk(name: \"{} {number}\", targets: [9, 3])", "a".repeat(number % 67)));
        let link = link::to_link("https://example.org/game/", &shared.to_ron());
        assert!(!link.ends_with(['_', '-']));
        protected += usize::from(link.ends_with("_A"));
        for text in changes.map(|change| change(&link)) {
            assert_eq!(
                Document::read("link", text.clone().into()).map(Document::into_level),
                Ok(shared.clone()),
                "{text}"
            );
        }
    }
    assert!(protected > 0);
}

#[test]
fn an_address_or_a_file_of_the_games_own_is_named_for_what_it_is() {
    assert!(error("https://example.org/game/").contains("this web address holds no level"));
    for (file, words) in
        [("export.ron", "is an export"), ("progress.ron", "player's progress"), ("settings.ron", "settings")]
    {
        assert!(error(std::fs::read(format!("tests/fixtures/version-2/{file}")).unwrap()).contains(words), "{file}");
    }
}

#[test]
fn a_damaged_or_oversized_link_is_an_error() {
    let fragment = link::to_link("", &level(CROSSFIRE).to_ron());
    for length in link::PREFIX.len()..fragment.len() - 2 {
        assert!(error(&fragment[..length]).contains("damaged"), "{}", error(&fragment[..length]));
    }
    let huge = Level { name: "x".repeat(limits::FILE_BYTES), ..level(CROSSFIRE) };
    assert!(error(link::to_link("", &huge.to_ron())).contains("1 MiB"));
    assert!(error(format!("// from {fragment}\nMutalisk(targets: [0])")).contains("a target's health"));
}

#[test]
fn dropping_an_archer_on_another_swaps_them() {
    let castle = castle(CROSSFIRE);
    assert_eq!(at(&castle, &[1, 3, 5]).with(ArcherId(2), Some(0)), at(&castle, &[5, 3, 1]));
    assert_eq!(at(&castle, &[1, 3, 0]).with(ArcherId(2), Some(0)), at(&castle, &[0, 3, 1]));
}

#[test]
fn stars_count_down_from_par_in_either_direction() {
    assert_eq!([10, 9, 8, 7, 6].map(|kills| stars(kills, 10)), [3, 2, 1, 1, 0]);
    assert_eq!([5, 6, 7, 8, 9].map(|attacks| stars(attacks, 5)), [3, 2, 1, 1, 0]);
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Sorting panics on an order that contradicts itself.
    #[test]
    fn the_order_of_play_is_total(names in proptest::collection::vec("[aA01 -]{1,3}(/[aAb01]{1,2})?", 40)) {
        let mut paths: Vec<&std::path::Path> = names.iter().map(AsRef::as_ref).collect();
        paths.sort_by(|a, b| play_order(a, b));
        for (index, a) in paths.iter().enumerate() {
            prop_assert!(paths[index..].iter().all(|b| play_order(a, b).is_le()), "{:?} in {:?}", a, paths);
        }
    }

    #[test]
    fn a_level_survives_ron_and_links(level in levels()) {
        prop_assert_eq!(&Level::from_ron("x.ron", &level.to_ron())?, &level);
        prop_assert_eq!(Document::read("link", link::to_link("", &level.to_ron()).into())?.into_level(), level);
    }
}

#[test]
fn a_lesson_is_read_and_written_and_has_to_suit_the_kind_of_level() {
    let read = |lesson: &str| Level::from_ron("a.ron", &format!("Mutalisk(targets: [9], lesson: {lesson})"));
    let level = read("pieces").unwrap();
    assert_eq!(level.lesson, Some(castle_defense::level::Lesson::Pieces));
    assert_eq!(Level::from_ron("a.ron", &level.to_ron()).unwrap(), level);
    let error = read("Dashes").unwrap_err().to_string();
    assert!(error.contains("unknown lesson `Dashes`") && error.contains("Attacks, Pieces"), "{error}");
}
