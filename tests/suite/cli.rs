//! The binary, end to end.

use std::{
    fs,
    process::{self, Stdio},
};

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::support::{CROSSFIRE, ERRAND};

const BINARY: &str = env!("CARGO_BIN_EXE_castle-defense");
const SAPPERS: &str = "Mutalisk(targets: [12, 10, 4])";

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(BINARY);
    let output = command
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        // Without a terminal's name, a failed start would wait in a box.
        .env("TERM", "dumb")
        .write_stdin(input)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn text(line: &str, input: &str) -> String {
    let (status, output, errors) = run(&line.split(' ').collect::<Vec<_>>(), input);
    assert_eq!((status, errors.as_str()), (0, ""), "{line}");
    output
}

fn json(line: &str, input: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"), input)).unwrap()
}

#[test]
fn a_solved_placement_simulates_to_its_score_and_is_called_optimal() {
    let solved = json("solve -", CROSSFIRE);
    assert_eq!((&solved["monsters"], &solved["placements"]), (&json!(8), &json!(60)));
    let at = solved["placement"].to_string().replace(['[', ']'], "");
    assert_eq!(json(&format!("simulate - --at {at}"), CROSSFIRE)["kills"], solved["best"]);
    assert_eq!(json(&format!("hint - --at {at}"), CROSSFIRE)["goal"], solved["placement"]);
    assert!(text(&format!("hint - --at {at}"), CROSSFIRE).contains("This placement reaches par"));
}

#[test]
fn a_plan_with_dashes_is_solved_simulated_and_advised_on() {
    let (solved, dash) = (json("solve -", ERRAND), json!([{"tick": 4, "from": 4, "to": 6}]));
    assert_eq!(
        [&solved["placement"], &solved["dashes"], &solved["best_by_dashes"]],
        [&json!([2, 4]), &dash, &json!([8, 10])]
    );
    assert!(text("solve -", ERRAND).contains("(--at 2,4 --dash 4,4,6)"));
    let battle = json("simulate - --at 2,4 --dash 3,4,6", ERRAND);
    assert_eq!([&battle["kills"], &battle["ticks"][1]["dash"]], [&json!(10), &Value::Null]);
    assert_eq!(battle["ticks"][2]["dash"], json!({"from": 4, "to": 6}));
    assert!(text("simulate - --at 2,4 --dash 3,4,6", ERRAND).contains("(4→6) gained 2 kills"));
    for (position, reachable, lost_at) in [
        ("--at 2,4 --played 3", 10, Value::Null),
        ("--at 2,4 --played 4", 9, json!(4)),
        ("--at 2,4 --dash 2,4,6", 9, json!(2)),
        ("--at 2,6", 8, json!(0)),
    ] {
        let hint = json(&format!("hint - {position}"), ERRAND);
        assert_eq!((&hint["reachable"], &hint["lost_at"]), (&json!(reachable), &lost_at), "{position}");
    }
    assert_eq!(json("hint - --at 2,4 --played 3", ERRAND)["dashes"], dash);
}

#[test]
fn a_dash_that_is_not_legal_or_a_level_too_large_for_dashes_is_refused_with_the_cause() {
    let with_dashes = |body: &str| format!("Castle({body}, dashes: 1)");
    let tall = with_dashes(&format!("archers: [(range: 1)], field: {:?}", ["1"; 21]));
    let crowded = with_dashes(r#"archers: [(range: 1), (range: 2), (range: 3)], field: ["11111111111111"]"#);
    let two = ERRAND.replace("dashes: 1", "dashes: 2");
    let cases = [
        ("simulate - --at 2,4 --dash 1,3,6", ERRAND, "no archer stands at column 3 on tick 1"),
        ("simulate - --at 2,4 --dash 1,4,5", ERRAND, "broken at column 5"),
        ("simulate - --at 2,4 --dash 1,4,2", ERRAND, "cannot share column 2"),
        ("simulate - --at 2,4 --dash 1,4,4", ERRAND, "another column"),
        ("simulate - --at 2,4 --dash 1,4,7", ERRAND, "no column 7"),
        ("simulate - --at 2,4 --dash 7,4,6", ERRAND, "ended by then, after 6 ticks"),
        ("simulate - --at 2,4 --dash 1,4", ERRAND, "TICK,FROM,TO"),
        ("simulate - --at 2,4 --dash 2,6,4 --dash 1,4,6", ERRAND, "--dash 2,6,4: this level has only 1 dash"),
        ("simulate - --at 2,4 --dash 1,4,6 --dash 1,2,1", &two, "tick 1 already has a dash"),
        ("simulate - --at 1,3,4 --dash 1,4,6", CROSSFIRE, "no dashes"),
        ("hint - --at 2,_ --dash 1,2,3", ERRAND, "every archer needs a column"),
        ("hint - --at 2,4 --played 7", ERRAND, "ends after 6 ticks"),
        (
            "solve -",
            &ERRAND.replace("dashes: 1", "dashes: 4"),
            "stdin:6:13: the count of dashes is a whole number from 0 to 3",
        ),
        ("solve -", &tall, "limited to 20 rows, not 21"),
        ("solve -", &crowded, "limited to 2000 placements, not 2184"),
    ];
    for (line, level, cause) in cases {
        let (status, output, errors) = run(&line.split(' ').collect::<Vec<_>>(), level);
        assert!(status == 1 && output.is_empty() && errors.contains(cause), "{line}: {errors}");
    }
    assert_eq!(run(&["generate", "mutalisk", "--dashes"], "").0, 2);
}

#[test]
fn simulate_names_monsters_by_where_they_started() {
    let ticks = json!([
        {"shots": [], "killed": [], "breached": [[2, 3]]},
        {"shots": [{"from": 1, "target": [1, 1]}], "killed": [[1, 1]], "breached": []},
    ]);
    let battle = json("simulate - --at 1", r#"Castle(archers: [(range: 1)], field: ["1..", "..1"])"#);
    assert_eq!(battle, json!({"kills": 1, "breaches": 1, "wasted": 0, "ticks": ticks}));
}

#[test]
fn a_hint_for_people_gives_only_the_steps_asked_for() {
    let (first, all) = (text("hint - --at 1,_,7", CROSSFIRE), text("hint - --at 1,_,7 --steps 9", CROSSFIRE));
    assert!(first.contains("[A] # [ ]") && first.contains("\n1. ") && !first.contains("\n2. "), "{first}");
    assert!(all.contains("\n6. A best placement"), "{all}");
}

#[test]
fn mutalisk_commands_follow_the_attacks() {
    assert_eq!(json("solve -", SAPPERS)["best"], 2);
    assert_eq!(json("simulate - --attack 1,3,2", SAPPERS), json!({"attacks": 1, "health": [3, 9, 1]}));
    let hint = json("hint - --attack 3,2,1", SAPPERS);
    assert_eq!((&hint["lost_at"], &hint["remaining"]), (&json!(1), &json!(2)));
}

#[test]
fn judge_import_and_generate_work_together() {
    let judge_text = "2 4 1\n1 0 1 1\n1 1 1 0\n";
    assert_eq!(text("judge castle", judge_text), "5\n");
    assert_eq!(json("solve -", &text("import castle", judge_text))["best"], 5);
    assert_eq!(text("judge mutalisk", "4 60 1 1 1"), "7\n");
    let generated = text("generate castle --difficulty hard --seed 3", "");
    assert_eq!(json("check -", &generated)["levels"][0]["difficulty"], "hard");
}

#[test]
fn judge_answers_each_case_and_import_takes_one() {
    let cases = "3 12 10 4\nanswer: 2\n\n1 60\n";
    assert_eq!(text("judge mutalisk", cases), "2\n7\n");
    assert!(text("import mutalisk --case 2", cases).contains("[60]"));
}

#[cfg(unix)]
#[test]
fn check_follows_links_once_and_counts_as_people_do() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for name in ["mine/level10.ron", "mine/Level3.ron", "mine/level2.ron", "pack/linked.ron"] {
        fs::create_dir_all(path(name).parent().unwrap()).unwrap();
        fs::write(path(name), SAPPERS).unwrap();
    }
    for (link, target) in [("mine/more", "../pack"), ("mine/more again", "../pack"), ("pack/back", "../mine")] {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
    }
    let checked = json(&format!("check {}", path("mine").display()), "");
    let names: Vec<_> = checked["levels"].as_array().unwrap().iter().map(|level| level["name"].clone()).collect();
    assert_eq!(names, ["level2", "Level3", "level10", "linked"]);

    std::os::unix::fs::symlink("../gone", path("mine/old pack")).unwrap();
    let (status, _, errors) = run(&["check", path("mine").to_str().unwrap()], "");
    assert!(status == 1 && errors.contains("old pack: this link leads nowhere"), "{errors}");
}

#[test]
fn bad_input_is_status_1_and_bad_usage_is_status_2() {
    let cases = [
        ("solve absent.ron", "", 1, "absent.ron"),
        ("solve -", "Castle(", 1, "stdin:1:8"),
        ("simulate - --at 1,2,3", CROSSFIRE, 1, "broken at column 2"),
        ("simulate - --at 1,1,3", CROSSFIRE, 1, "cannot share"),
        ("simulate - --at -1,4,3", CROSSFIRE, 1, "not a number"),
        ("simulate - --at 1,_,3", CROSSFIRE, 1, "every archer"),
        ("simulate - --attack 1,2", SAPPERS, 1, "attack 1: it must name 3"),
        ("simulate - --at 1", SAPPERS, 1, "takes --attack"),
        ("import mutalisk", "1 9\n1 5", 1, "2 cases; choose one with --case"),
        ("import mutalisk --case 3", "1 9\n1 5", 1, "no case 3"),
        ("judge mutalisk", "1 9\n2 5", 1, "too few numbers"),
        ("simulate -", CROSSFIRE, 2, "needs --at"),
        ("conquer", "", 2, "conquer"),
    ];
    for (line, input, expected_status, expected) in cases {
        let (status, output, errors) = run(&line.split(' ').collect::<Vec<_>>(), input);
        assert!(
            status == expected_status && output.is_empty() && errors.contains(expected),
            "{line}: {status} {errors}"
        );
    }
}

#[test]
fn check_reports_every_faulty_file_and_still_rates_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("a.ron", "Castle("), ("b.ron", SAPPERS), ("c.ron", "Mutalisk(targets: [0])"), ("notes.txt", "?")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let (status, output, errors) = run(&["check", folder.path().to_str().unwrap()], "");
    assert!(
        status == 1 && errors.contains("a.ron:1:8") && errors.contains("c.ron:1:20") && errors.contains("2 of 3"),
        "{errors}"
    );
    assert!(output.contains("b.ron") && output.contains("medium"), "{output}");
}

#[test]
fn the_built_in_levels_pass_check() {
    assert_eq!(json("check levels", "")["errors"], json!([]));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = process::Command::new(BINARY)
        .args(["completions", "bash"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_levels_name_cannot_steer_the_terminal() {
    assert!(!text("solve -", "Mutalisk(name: \"\\u{1b}[2J\", targets: [1])").contains('\u{1b}'));
}

#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn no_display_is_one_plain_sentence() {
    let (status, _, errors) = run(&["play"], "");
    assert!(status == 1 && errors.contains("display") && errors.lines().count() == 1, "{errors}");
}

#[test]
fn a_folder_becomes_a_pack_and_that_a_link_with_names_and_comments() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("10-last.ron"), SAPPERS).unwrap();
    fs::write(folder.path().join("2-first.ron"), CROSSFIRE).unwrap();
    let (status, pack, _) = run(&["pack", folder.path().to_str().unwrap(), "--name", "Coast", "--author", "Mina"], "");
    assert!(status == 0 && pack.contains("// the rearguard") && pack.contains("author: \"Mina\""), "{pack}");
    let link = text("link - --base https://example.org/game/", &pack);
    assert!(link.starts_with("https://example.org/game/#level="));
    assert_eq!(text("pack -", &link), pack);
    let checked = json(&format!("check {}", link.trim()), "");
    assert_eq!((&checked["levels"][1]["name"], &checked["levels"][1]["place"]), (&json!("10-last"), &json!(2)));
    let (status, _, error) = run(&["solve", "-"], &pack);
    assert!(status == 1 && error.contains("this is a pack"), "{error}");

    fs::write(folder.path().join("3-bad.ron"), "Mutalisk(targets: [0])").unwrap();
    let (status, output, error) = run(&["pack", folder.path().to_str().unwrap()], "");
    assert!(status == 1 && output.is_empty() && error.contains("3-bad.ron:1:20"), "{error}");
}

#[test]
fn a_link_that_is_too_long_for_a_chat_says_so() {
    let (status, link, warning) = run(&["link", "levels"], "");
    assert!(status == 0 && link.starts_with("#level=") && warning.contains("send the .ron file"), "{warning}");
}

#[test]
fn a_level_in_place_of_a_command_is_played_but_a_mistyped_command_is_not() {
    let (status, _, error) = run(&["sovle"], "");
    assert!(status == 2 && error.contains("solve"), "{error}");
    assert_eq!(run(&["sovle", "levels"], "").0, 2);
    assert_eq!(run(&["missing.ron"], ""), run(&["play", "missing.ron"], ""));
    assert_eq!(run(&["levels"], ""), run(&["play", "levels"], ""));
}

#[test]
fn solve_all_lists_each_optimum_as_options_that_reach_it() {
    for level in ["Castle(archers: [(count: 2, range: 1)], field: [\"1.11\"])", ERRAND] {
        let (solved, listed) = (json("solve - --all", level), text("solve - --all", level));
        let options: Vec<&str> = listed.lines().filter(|line| line.starts_with("--at")).collect();
        let optimal = solved["histogram"].as_array().unwrap().last().unwrap();
        assert_eq!((&json!(options.len()), &json!(solved["optima"].as_array().unwrap().len())), (optimal, optimal));
        for options in options {
            assert_eq!(json(&format!("simulate - {options}"), level)["kills"], solved["best"]);
        }
    }
    assert_eq!(run(&["solve", "-", "--all"], SAPPERS).0, 2);
}

#[test]
fn a_pack_that_is_written_into_its_own_folder_is_no_part_of_the_next() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), SAPPERS).unwrap();
    let packs = ["first.ron", "second.ron"].map(|name| {
        let output = fs::File::create(folder.path().join(name)).unwrap();
        let mut command = process::Command::new(BINARY);
        let status = command.args(["pack", "."]).current_dir(&folder).stdout(output).stderr(Stdio::null()).status();
        assert!(status.unwrap().success());
        fs::read_to_string(folder.path().join(name)).unwrap()
    });
    assert_eq!(packs[0], packs[1]);
}

#[test]
fn past_the_limit_on_positions_the_solver_says_what_to_cut_and_a_battle_is_still_fought() {
    let level = crate::support::past_the_limit();
    for command in ["solve", "check", "hint"] {
        let (status, _, error) = run(&[command, "-"], &level);
        assert!(status == 1 && error.contains("Take out the dashes") && error.contains("--no-limit"), "{error}");
    }
    let (status, battle, warning) = run(&["simulate", "-", "--at", "1,2,5,6,9,10,13"], &level);
    assert!(status == 0 && battle.contains("Kills 117") && warning.contains("not solved"), "{warning}");
    assert_eq!(json("solve - --no-limit", crate::support::ERRAND), json("solve -", crate::support::ERRAND));
}

#[test]
fn with_dashes_check_counts_the_obvious_play_as_the_editor_does() {
    let checked = json("check -", crate::support::ERRAND);
    assert_eq!(
        (&checked["levels"][0]["greedy_shortfall"], &checked["levels"][0]["obvious_shortfall"]),
        (&2.into(), &0.into())
    );
    assert!(text("check -", crate::support::ERRAND).contains(" 0      -  easy"));
}

#[test]
fn a_generated_deducible_level_is_explained_down_to_its_answer() {
    let level = text("generate castle --deducible --difficulty medium --seed 3", "");
    let explained = json("explain -", &level);
    assert_eq!((&explained["depth"], &json("check -", &level)["levels"][0]["depth"]), (&json!(3), &json!(3)));
    assert!(explained["candidates"].as_array().unwrap().contains(&json("solve -", &level)["placement"]));
    assert_eq!(json("hint -", &level)["steps"][0], explained["clues"][0]["text"]);
    assert!(text("explain -", &level).contains("deducible, with a depth of 3"));
    for (level, why) in [(ERRAND, "it has dashes"), (SAPPERS, "only castle levels")] {
        let (status, _, errors) = run(&["explain", "-"], level);
        assert!(status == 1 && errors.contains(why), "{errors}");
    }
    assert_eq!(run(&["generate", "mutalisk", "--deducible"], "").0, 2);
}

#[test]
fn a_level_of_a_pack_is_picked_by_its_number() {
    let pack = format!("Pack(levels: [{CROSSFIRE}, {SAPPERS}])");
    assert_eq!(json("solve - --level 2", &pack), json("solve -", SAPPERS));
    assert_eq!(json("hint - --level 1", &pack), json("hint -", CROSSFIRE));
    for (arguments, cause) in [(&["solve", "-"][..], "--level N"), (&["solve", "-", "--level", "3"], "it has 2 levels")]
    {
        let (status, _, errors) = run(arguments, &pack);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_wrong_answer_is_an_error_in_check_alone() {
    let with = |answer| format!("Mutalisk(targets: [12, 10, 4], answer: {answer:?})");
    assert_eq!(run(&["check", "-"], &with("--attack 1,3,2 --attack 2,1,3")).0, 0);
    for (answer, cause) in
        [("--attack 1,2,3 --attack 2,1,3 --attack 3", "scores 3, but par is 2"), ("--attack 1,1,1", "named twice")]
    {
        let (status, _, errors) = run(&["check", "-"], &with(answer));
        assert!(status == 1 && errors.contains(cause), "{errors}");
        assert_eq!(json("solve -", &with(answer))["best"], 2);
    }
}
