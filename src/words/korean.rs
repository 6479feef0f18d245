//! What Korean needs besides its messages: particles that agree with the word before them, and no line breaks inside a
//! word.

use std::ops::RangeInclusive;

use fluent_bundle::{FluentArgs, FluentValue};

const SYLLABLES: RangeInclusive<char> = '가'..='힣';
/// Unicode numbers the syllables in groups of this size, with one syllable for each final consonant. The first syllable
/// of a group has no final consonant.
const FINAL_CONSONANTS: u32 = 28;
/// The index of the final consonant ㄹ in a group.
const RIEUL: u32 = 8;
/// How each digit is read. A number that ends in 0 is read with 십, 백, 천 or 만 at its end, and these words take the same
/// particles as 영.
const DIGITS: [char; 10] = ['영', '일', '이', '삼', '사', '오', '육', '칠', '팔', '구'];
const WORD_JOINER: char = '\u{2060}';

/// `JOSA($word, "을", "를")` gives the first particle after a consonant, and the second particle after a vowel.
pub(super) fn josa<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [word, FluentValue::String(after_consonant), FluentValue::String(after_vowel)] = arguments else {
        return FluentValue::Error;
    };
    let final_consonant = match word {
        FluentValue::Number(number) => final_consonant_of(&number.as_string()),
        FluentValue::String(text) => final_consonant_of(text),
        _ => None,
    };
    match final_consonant {
        Some(0) => after_vowel.clone().into(),
        Some(RIEUL) if after_consonant.starts_with('으') => after_vowel.clone().into(),
        Some(_) => after_consonant.clone().into(),
        // The letters of a foreign name do not show how it is pronounced, so both particles are written.
        None => format!("{after_consonant}({after_vowel})").into(),
    }
}

fn final_consonant_of(word: &str) -> Option<u32> {
    let last = word.chars().rfind(|character| character.is_alphanumeric())?;
    let syllable = last.to_digit(10).map_or(last, |digit| DIGITS[digit as usize]);
    SYLLABLES.contains(&syllable).then(|| (u32::from(syllable) - u32::from(*SYLLABLES.start())) % FINAL_CONSONANTS)
}

/// Unicode allows a line break between any two syllables. This function adds word joiners, which are invisible and
/// prevent the break.
pub fn keep_words_whole(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.chars() {
        let is_inside_a_word = !previous.is_whitespace() && !character.is_whitespace();
        if is_inside_a_word && (SYLLABLES.contains(&previous) || SYLLABLES.contains(&character)) {
            joined.push(WORD_JOINER);
        }
        joined.push(character);
        previous = character;
    }
    joined
}
