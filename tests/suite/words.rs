//! The compiler checks that each English message exists. These check the rest, and the other languages.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use castle_defense::{
    design::{Mode, Recipe, generate},
    level::Difficulty,
    solver::finish,
    words::{Language, Phrase, Words, keep_words_whole},
};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use walkdir::WalkDir;

use crate::support::campaign;

fn source(language: Language) -> String {
    fs::read_to_string(format!("assets/words/{}/game.ftl", language.code())).unwrap()
}

fn words(language: Language) -> Words {
    Words::parse(language.code(), source(language)).unwrap()
}

#[derive(Default)]
struct Arguments {
    shown: BTreeSet<String>,
    /// Also those that only choose a variant.
    used: BTreeSet<String>,
}

impl Arguments {
    fn gather(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.note(inline, true),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.note(selector, false);
                    variants.iter().for_each(|variant| self.gather(&variant.value));
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn note(&mut self, expression: &InlineExpression<&str>, is_shown: bool) {
        match expression {
            InlineExpression::VariableReference { id } => {
                self.used.insert(id.name.into());
                self.shown.extend(is_shown.then(|| id.name.into()));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!((id.name, arguments.positional.len()), ("JOSA", 3));
                self.note(&arguments.positional[0], false);
            }
            _ => {}
        }
    }
}

/// An attribute is listed as `id.touch`.
fn messages(language: Language) -> BTreeMap<String, Arguments> {
    let (source, mut all) = (source(language), BTreeMap::<_, Arguments>::new());
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        all.entry(message.id.name.to_owned()).or_default().gather(&message.value.unwrap());
        for attribute in message.attributes {
            all.entry(format!("{}.{}", message.id.name, attribute.id.name)).or_default().gather(&attribute.value);
        }
    }
    all
}

fn is_for_a_level(id: &str) -> bool {
    id.starts_with("name-of-") || id.starts_with("brief-of-")
}

#[test]
fn every_message_is_said_somewhere() {
    let files = WalkDir::new("src").into_iter().filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok());
    let source: String = files.collect();
    let is_unused = |id: &String| !source.contains(&format!("\"{}\"", id.trim_end_matches(".touch")));
    assert_eq!(Vec::from_iter(messages(Language::English).into_keys().filter(is_unused)), [""; 0]);
}

/// A language without plurals has no use for an argument that only chooses between them.
#[test]
fn every_language_has_the_same_ids_and_arguments() {
    let english = messages(Language::English);
    for language in Language::SUPPORTED {
        let mut other = messages(language);
        other.retain(|id, _| !is_for_a_level(id));
        assert_eq!(Vec::from_iter(other.keys()), Vec::from_iter(english.keys()));
        for (id, arguments) in other {
            let given = &english[id.trim_end_matches(".touch")].used;
            assert!(arguments.used.is_subset(given), "{id} takes an argument that it is not given");
            assert!(arguments.used.is_superset(&english[&id].shown), "{id} leaves out an argument");
        }
    }
}

#[test]
fn every_chapter_level_and_generated_name_is_translated_and_nothing_else() {
    let mut phrases = Vec::new();
    for chapter in campaign() {
        phrases.push(Phrase::name(&chapter.title));
        phrases
            .extend(chapter.levels.iter().flat_map(|it| [Phrase::name(&it.name), Phrase::brief(&it.name, &it.brief)]));
    }
    for (mode, round) in itertools::iproduct!(Mode::ALL, 0..60) {
        let level = finish(async |_| generate(Recipe::endless(mode, Difficulty::Easy, round)).await);
        phrases.extend(level.name.split(' ').map(Phrase::name));
    }
    let id = |phrase| if let Phrase::Translatable { id, .. } = phrase { id } else { unreachable!() };
    let wanted = BTreeSet::from_iter(phrases.into_iter().map(id));
    for language in Language::SUPPORTED.into_iter().filter(|&language| language != Language::English) {
        let translated = BTreeSet::from_iter(messages(language).into_keys().filter(|id| is_for_a_level(id)));
        assert_eq!(Vec::from_iter(wanted.symmetric_difference(&translated)), [""; 0]);
    }
}

#[test]
fn particles_agree_with_numbers_and_names() {
    let korean = words(Language::Korean);
    let say =
        |id, name, value: Phrase| korean.format(&Phrase::Message(id, [(name, value), ("sapper", 1_u8.into())].into()));
    for (number, said) in [(1, "1로"), (2, "2로"), (3, "3으로"), (6, "6으로"), (7, "7로"), (9, "9로"), (20, "20으로")]
    {
        assert!(say("suggest-health", "health", Phrase::Number(number)).ends_with(said));
    }
    for (number, said) in [(4, "4를"), (5, "5를"), (8, "8을"), (10, "10을"), (12, "12를")] {
        assert!(say("hint-plan-is-optimal", "par", Phrase::Number(number)).contains(said));
    }
    for (name, said) in [("성벽", "성벽을"), ("궁수", "궁수를"), ("해안 (사본)", "(사본)을"), ("Coast", "Coast을(를)")]
    {
        assert!(say("kept", "name", name.into()).contains(said));
    }
}

#[test]
fn only_korean_words_are_joined() {
    assert_eq!(keep_words_whole("3턴에 a-b 적.").replace('\u{2060}', "+"), "3+턴+에 a-b 적+.");
}

#[test]
fn a_file_with_a_slip_or_a_message_twice_is_refused_with_the_reason() {
    assert!(Words::parse("en", "hello = { $name".into()).err().unwrap().contains('}'));
    assert!(Words::parse("en", "hello = One\nhello = Two".into()).err().unwrap().contains("hello"));
}
