//! What Korean needs beyond its messages: particles that agree with the word before them, and words kept whole.

use std::ops::RangeInclusive;

use fluent_bundle::{FluentArgs, FluentValue};

const SYLLABLES: RangeInclusive<char> = '가'..='힣';
/// Syllables are numbered in runs of so many, one for each final consonant. The first of a run has none.
const FINALS: u32 = 28;
const RIEUL: u32 = 8;
/// A number that ends in 0 ends in 십, 백, 천 or 만, which take the same particles as 영.
const DIGITS: [char; 10] = ['영', '일', '이', '삼', '사', '오', '육', '칠', '팔', '구'];
const WORD_JOINER: char = '\u{2060}';

/// `JOSA($word, "을", "를")` is the first particle after a consonant, and the second after a vowel.
pub(super) fn josa<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [word, FluentValue::String(after_consonant), FluentValue::String(after_vowel)] = arguments else {
        return FluentValue::Error;
    };
    let final_consonant = match word {
        FluentValue::Number(number) => final_of(&number.as_string()),
        FluentValue::String(text) => final_of(text),
        _ => None,
    };
    match final_consonant {
        Some(0) => after_vowel.clone().into(),
        Some(RIEUL) if after_consonant.starts_with('으') => after_vowel.clone().into(),
        Some(_) => after_consonant.clone().into(),
        // Spelling does not tell how a foreign name is said.
        None => format!("{after_consonant}({after_vowel})").into(),
    }
}

fn final_of(word: &str) -> Option<u32> {
    let last = word.chars().rfind(|mark| mark.is_alphanumeric())?;
    let said = last.to_digit(10).map_or(last, |digit| DIGITS[digit as usize]);
    SYLLABLES.contains(&said).then(|| (u32::from(said) - u32::from(*SYLLABLES.start())) % FINALS)
}

/// Unicode lets a line break between any two syllables. A word joiner forbids that, and draws nothing.
pub fn keep_words_whole(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut before = ' ';
    for mark in text.chars() {
        let is_inside_a_word = !before.is_whitespace() && !mark.is_whitespace();
        if is_inside_a_word && (SYLLABLES.contains(&before) || SYLLABLES.contains(&mark)) {
            joined.push(WORD_JOINER);
        }
        joined.push(mark);
        before = mark;
    }
    joined
}
