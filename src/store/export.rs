//! All that a player has, as one file that any copy of the game takes in. Importing adds, and never removes.

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Achievements, Draft, Drafts, Format, Incoming, Settings, Store, TidyError,
    draft::StoredDraft,
    format::{Contents, spell, text_of},
    names::is_ron,
    shelves::ABOUT_FILE,
};
use crate::{
    level::{LevelError, decode},
    words::{Phrase, say},
};

const HEADING: &str = "// Castle Defense: a player's progress, settings, levels and drafts.";
const MOST_MEBIBYTES: usize = 32;

pub struct Export {
    pub progress: Achievements,
    pub settings: Settings,
    /// By their paths within My levels, with `/` between the parts. The drafts' paths are relative too.
    levels: BTreeMap<String, String>,
    drafts: Vec<Draft>,
}

/// How many were new.
pub struct Imported {
    pub files: usize,
    pub drafts: usize,
}

/// Each part is spelled as in its own file, so that it has its own version and migrations.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredExport {
    checksum: String,
    progress: String,
    settings: String,
    levels: BTreeMap<String, String>,
    drafts: Vec<String>,
}

impl Format for StoredExport {
    const VERSION: u32 = 1;
}

impl StoredExport {
    fn hash(&self) -> String {
        let levels = self.levels.iter().flat_map(|(path, text)| [path, text]);
        let parts = [&self.progress, &self.settings].into_iter().chain(levels).chain(&self.drafts).join("\0");
        blake3::hash(parts.as_bytes()).to_hex()[..32].to_owned()
    }
}

impl Export {
    pub fn gather(
        store: &Store,
        progress: Achievements,
        settings: Settings,
        drafts: &Drafts,
    ) -> Result<Self, LevelError> {
        let root = store.levels_folder();
        let mut levels = BTreeMap::new();
        for path in store.0.list(&root).into_iter().filter_ok(|path| is_level_file(path)) {
            let path = path?;
            let inside = path.strip_prefix(&root).unwrap_or(&path).iter().map(|part| part.to_string_lossy()).join("/");
            levels.insert(inside, decode(&path.to_string_lossy(), &store.read_existing(&path)?)?);
        }
        let drafts = drafts.list().into_iter().map(|listed| made_portable(listed.draft, &root)).collect();
        Ok(Self { progress, settings, levels, drafts })
    }

    pub fn to_text(&self) -> Result<String, Phrase> {
        let stored = || {
            let mut stored = StoredExport {
                checksum: String::new(),
                progress: spell(&self.progress)?,
                settings: spell(&self.settings)?,
                levels: self.levels.clone(),
                drafts: self.drafts.iter().map(|draft| spell(&StoredDraft::of(draft))).try_collect()?,
            };
            stored.checksum = stored.hash();
            spell(&stored)
        };
        let text = format!("{HEADING}\n{}\n", stored().map_err(|error| Phrase::from(&error))?);
        check_size(text.as_bytes())?;
        Ok(text)
    }

    /// `None` for anything that is not meant as an export, such as a level.
    pub fn read(store: &Store, incoming: &Incoming) -> Option<Result<Self, Phrase>> {
        let is_export = |bytes: &[u8]| text_of(&bytes[..bytes.len().min(256)]).trim_start().starts_with(HEADING);
        match incoming {
            Incoming::Bytes { bytes, .. } => is_export(bytes).then(|| Self::parse(bytes)),
            Incoming::Path(path) => {
                store.0.read(path, 256).ok()?.filter(|start| is_export(start))?;
                let bytes = store.0.read(path, MOST_MEBIBYTES << 20).map_err(|error| Phrase::from(&error));
                Some(bytes.and_then(|bytes| Self::parse(&bytes.unwrap_or_default())))
            }
        }
    }

    fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        check_size(bytes)?;
        let stored: StoredExport = part(bytes)?;
        let draft = |text: &String| part::<StoredDraft>(text.as_bytes())?.into_draft().ok_or(say!("export-damaged"));
        let is_sound = |path: &String| is_level_file(Path::new(path));
        if stored.checksum != stored.hash() || !stored.levels.keys().all(is_sound) {
            return Err(say!("export-damaged"));
        }
        Ok(Self {
            progress: part(stored.progress.as_bytes())?,
            settings: part(stored.settings.as_bytes())?,
            drafts: stored.drafts.iter().map(draft).try_collect()?,
            levels: stored.levels,
        })
    }

    /// Adds the levels and drafts that are not here yet. If a level cannot be written, none is.
    pub fn add_files(&self, store: &Store, drafts: &mut Drafts) -> Result<Imported, TidyError> {
        let root = store.levels_folder();
        let mut here: HashMap<(PathBuf, String), Vec<PathBuf>> = HashMap::new();
        for path in store.0.list(&root).into_iter().flatten().filter(|path| is_level_file(path)) {
            let text = text_of(&store.read_level_bytes(&path)?.unwrap_or_default());
            here.entry((path.parent().unwrap_or(&root).to_owned(), text)).or_default().push(path);
        }
        let (mut places, mut files) = (HashMap::new(), 0);
        store.transact(|transaction| {
            for (inside, text) in &self.levels {
                let wanted = within(&root, inside);
                let same =
                    here.get_mut(&(wanted.parent().unwrap_or(&root).to_owned(), text.clone())).and_then(Vec::pop);
                let place = match same {
                    Some(same) => same,
                    None if wanted.ends_with(ABOUT_FILE) && store.0.exists(&wanted) => continue,
                    None => {
                        files += usize::from(is_ron(&wanted));
                        transaction.make(&wanted, text.as_bytes())?
                    }
                };
                places.insert(wanted, place);
            }
            Ok(())
        })?;
        let known = drafts.list().into_iter().map(|listed| listed.draft).collect_vec();
        let is_new = |draft: &&Draft| known.iter().all(|it| it.revision.level != draft.revision.level);
        let new = self.drafts.iter().filter(is_new).collect_vec();
        for draft in &new {
            let mut original = draft.original.moved(|path| {
                let wanted = within(&root, &path.to_string_lossy());
                places.get(&wanted).cloned().unwrap_or(wanted)
            });
            let file = original.path().and_then(|path| store.read_level(path).ok());
            if known.iter().any(|it| it.original.path().is_some() && it.original.path() == original.path()) {
                // It would hide the draft that the file has here.
                original = original.detached();
            } else if let Some(file) =
                file.filter(|file| original.on_disk().is_some_and(|was| was.text() == file.text()))
            {
                // The file has come as plain UTF-8, which is no change to it.
                original.take_in(file);
            }
            drafts.add(Draft { revision: draft.revision.clone(), original });
        }
        Ok(Imported { files, drafts: new.len() })
    }
}

fn check_size(bytes: &[u8]) -> Result<(), Phrase> {
    if bytes.len() > MOST_MEBIBYTES << 20 { Err(say!("export-too-large", mebibytes = MOST_MEBIBYTES)) } else { Ok(()) }
}

fn part<T: Format>(bytes: &[u8]) -> Result<T, Phrase> {
    match Contents::parse(bytes) {
        Contents::Newer => Err(say!("export-newer")),
        contents => contents.data().ok_or(say!("export-damaged")),
    }
}

fn is_level_file(path: &Path) -> bool {
    is_ron(path) || path.ends_with(ABOUT_FILE)
}

/// A path from a file leads nowhere but into My levels, and is one that any system can have.
fn within(root: &Path, inside: &str) -> PathBuf {
    let harmless = |part: &str| part.replace(|mark: char| mark.is_control() || r#"<>:"|?*"#.contains(mark), "-");
    let parts = inside.split(['/', '\\']).map(|part| harmless(part.trim_matches(['.', ' '])));
    parts.filter(|part| !part.is_empty()).fold(root.to_owned(), |path, part| path.join(part))
}

/// The draft of a file outside My levels becomes that of a new level.
fn made_portable(draft: Draft, root: &Path) -> Draft {
    let Draft { revision, original } = draft;
    let original = match original.folder() {
        Some(folder) if !folder.starts_with(root) => original.detached(),
        _ => original.moved(|path| path.strip_prefix(root).unwrap_or(path).to_owned()),
    };
    Draft { revision, original }
}
