//! A level together with the exact bytes that it was read from.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{
    About, Level, LevelError, Origins, OtherFile, Pack, Revision, judge, link,
    rewrite::rewrite,
    scan::{code_of, skip_blanks},
    source::{Source, decode},
    split::is_pack,
};
use crate::words::say;

/// What a file or a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelOrPack {
    Level(Document),
    Pack(Pack),
}

impl LevelOrPack {
    pub fn read(origin: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        let text = ron_in_file(origin, bytes)?;
        Ok(match is_pack(&text) {
            true => Self::Pack(Pack::from_ron(origin, &text)?),
            false => Self::Level(Document { bytes: bytes.into(), ..Document::from_ron(origin, text)? }),
        })
    }

    /// The RON text in the bytes, or in the link that the bytes hold. Judge text with one case is converted to RON.
    pub fn ron_in(origin: &str, bytes: &[u8]) -> Result<String, LevelError> {
        ron_in(origin, bytes, |text| match judge::read_either(origin, text)?.as_slice() {
            [only] => Ok(only.to_ron()),
            cases => Err(LevelError::new(origin, say!("error-many-cases", count = cases.len()))),
        })
    }

    /// The level or the pack as RON for other people. It does not depend on a file name. It has comments, but no answers.
    pub fn to_ron(&self) -> Result<String, LevelError> {
        match self {
            Self::Level(document) => Ok(document.for_others()?.text),
            Self::Pack(pack) => pack.to_ron(),
        }
    }

    /// A copy whose levels are written afresh. An invalid level stays as it is.
    pub fn without_comments(&self) -> Self {
        let plain = |document: Document| Document::of(document.level);
        match self.clone() {
            Self::Level(document) => Self::Level(plain(document)),
            Self::Pack(Pack { about, levels }) => Self::Pack(Pack {
                about: About { comments: String::new(), ..about },
                levels: levels.into_iter().map(|level| level.map(plain)).collect(),
            }),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Level(document) => &document.level.name,
            Self::Pack(pack) => &pack.about.name,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    bytes: Vec<u8>,
    /// The RON text in the bytes, or in the link that the bytes hold.
    text: String,
    level: Level,
}

impl Document {
    /// Reads RON or a shared link. `origin` is the file's path. Errors show the path, and its stem is the level's
    /// default name.
    pub fn read(origin: &str, bytes: Vec<u8>) -> Result<Self, LevelError> {
        let text = ron_in_file(origin, &bytes)?;
        if is_pack(&text) {
            return Err(LevelError::at(origin, &text, text.len() - skip_blanks(&text).len(), say!("error-is-pack")));
        }
        Ok(Self { bytes, level: Level::from_ron(origin, &text)?, text })
    }

    pub(super) fn from_ron(origin: &str, text: String) -> Result<Self, LevelError> {
        Ok(Self { level: Level::from_ron(origin, &text)?, bytes: text.clone().into_bytes(), text })
    }

    /// Writes a level as new RON text.
    pub fn of(level: Level) -> Self {
        let text = level.to_ron();
        Self { bytes: text.clone().into_bytes(), text, level }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn into_level(self) -> Level {
        self.level
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A copy with the level's name written in the text, so that the name does not depend on a file name.
    pub fn standalone(&self) -> Result<Self, LevelError> {
        self.renamed(&self.level.name)
    }

    /// A copy with `name` written in the text, and no other change.
    pub fn renamed(&self, name: &str) -> Result<Self, LevelError> {
        self.holding(Level { name: name.into(), ..self.level.clone() })
    }

    /// Like [`Self::standalone`], but without the answer.
    pub fn for_others(&self) -> Result<Self, LevelError> {
        self.holding(Level { answer: None, ..self.level.clone() })
    }

    /// A copy that holds `level`, which must have the same puzzle.
    fn holding(&self, level: Level) -> Result<Self, LevelError> {
        let tracked = TrackedDocument::new(self.clone());
        Ok(tracked.rewritten("", &Revision { level, ..tracked.revision.clone() })?.document)
    }

    /// The level's text, with a placeholder for the name and with single spaces for all white space. This text stays
    /// the same when the level is renamed, moved or unpacked.
    pub fn text_without_name(&self) -> String {
        let text = self.renamed("?").map_or_else(|_| self.text.clone(), |document| document.text);
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Encodes `text` in the same encoding as this document.
    fn encoded(&self, text: String) -> Vec<u8> {
        let Some((encoding, _)) = Encoding::for_bom(&self.bytes) else { return text.into_bytes() };
        let with_bom = format!("\u{feff}{text}");
        match encoding {
            _ if encoding == UTF_16LE => with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ if encoding == UTF_16BE => with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => with_bom.into_bytes(),
        }
    }
}

fn ron_in_file(origin: &str, bytes: &[u8]) -> Result<String, LevelError> {
    ron_in(origin, bytes, |text| Err(LevelError::at(origin, text, 0, say!("error-is-judge-text"))))
}

fn ron_in(
    origin: &str,
    bytes: &[u8],
    on_judge_text: impl FnOnce(&str) -> Result<String, LevelError>,
) -> Result<String, LevelError> {
    if let Some(other) = OtherFile::of(bytes) {
        return Err(LevelError::new(origin, other.why_not_a_level()));
    }
    let text = decode(origin, bytes)?;
    if is_meant_as_ron(&text) {
        return Ok(text);
    }
    match link::unpack(origin, &text) {
        Some(linked) => linked,
        None if is_meant_as_judge_text(&text) => on_judge_text(&text),
        None if ["http://", "https://"].iter().any(|start| text.trim_start().starts_with(start)) => {
            Err(LevelError::new(origin, say!("error-link-empty")))
        }
        None => Ok(text),
    }
}

/// A broken level must be reported with its own error, even if one of its comments holds a link.
fn is_meant_as_ron(text: &str) -> bool {
    let without_spaces: String = text.split_whitespace().collect();
    ["archers:[", "field:[", "targets:[", "levels:["].iter().any(|list| without_spaces.contains(list))
        || Level::from_ron("", text).is_ok()
}

fn is_meant_as_judge_text(text: &str) -> bool {
    judge::starts_with_digit(text) || judge::read_either("", text).is_ok()
}

/// A document whose rows, archers and targets have ids, so that any later revision can be written into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackedDocument {
    document: Document,
    revision: Revision,
}

impl TrackedDocument {
    pub fn new(document: Document) -> Self {
        Self { revision: Revision::new(document.level.clone()), document }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn revision(&self) -> &Revision {
        &self.revision
    }

    /// The file after somebody else has changed it to `document`. Parts that match keep their ids.
    pub fn changed_to(&self, document: Document) -> Self {
        let origins = Origins::by_content(&self.revision.level.puzzle, &document.level.puzzle);
        Self { revision: self.revision.followed_by(document.level.clone(), &origins), document }
    }

    /// A file at `origin` that holds `revision`, with this document's comments, layout and encoding.
    pub fn rewritten(&self, origin: &str, revision: &Revision) -> Result<Self, LevelError> {
        let text = &self.document.text;
        let source = Source { origin, text, code: &code_of(origin, text)? };
        // If a level took its name from its file, the name must be written in the text when the file name changes.
        let old = Level::from_ron(origin, text)?;
        let text = rewrite(source, &old, &revision.level, &revision.origins_in(&self.revision))?;
        // Read the new text back, so that the game never writes a file that it cannot open.
        let document = Document::read(origin, self.document.encoded(text))?;
        Ok(Self { document, revision: revision.clone() })
    }
}
