//! The compiler checks that each message exists. These check the rest.

use std::fs;

use castle_defense::words::Words;
use walkdir::WalkDir;

const ENGLISH: &str = include_str!("../../assets/words/en/game.ftl");

#[test]
fn every_message_is_said_somewhere() {
    let files = WalkDir::new("src").into_iter().filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok());
    let source: String = files.collect();
    let ids = ENGLISH.lines().filter(|line| line.starts_with(char::is_lowercase)).map(|line| line.split(' ').next());
    let unused: Vec<&str> = ids.flatten().filter(|id| !source.contains(&format!("\"{id}\""))).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_file_with_a_slip_or_a_message_twice_is_refused_with_the_reason() {
    assert!(Words::parse(ENGLISH.into()).is_ok());
    assert!(Words::parse("hello = { $name".into()).err().unwrap().contains('}'));
    assert!(Words::parse("hello = One\nhello = Two".into()).err().unwrap().contains("hello"));
}
