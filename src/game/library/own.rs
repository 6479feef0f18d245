//! The pages of My levels: the first, with drafts, packs and loose levels, and that of one pack.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    cards::{Card, Opens, Tools},
    listing::Listing,
    page::PageItem,
    thumbnail::Thumbnail,
};
use crate::{
    game::{
        assets::Art,
        board::Landscape,
        flow::{EditLevel, PlayCollection, ShownPack},
        ui::{RAISED, clipped, error_text},
    },
    store::{LevelCollection, ListedDraft, PlayerProgress},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play);
}

/// A level of the shelf that is shown.
#[derive(Event, Clone, PartialEq)]
pub(super) struct PlayEntry(pub usize);

fn play(request: On<PlayEntry>, mut commands: Commands, listing: If<Res<Listing>>, pack: Res<ShownPack>) {
    if let Some(collection) = listing.shown(&pack).filter(|collection| request.0 < collection.entries.len()) {
        commands.trigger(PlayCollection(collection.clone(), Some(request.0)));
    }
}

pub(super) fn items(progress: &PlayerProgress, listing: &Listing, pack: &ShownPack) -> Vec<PageItem> {
    let Some(collection) = listing.shown(pack) else { return Vec::new() };
    let mut items = Vec::new();
    let is_here =
        |listed: &&ListedDraft| !collection.is_pack() || listed.draft.source.folder() == Some(&collection.path);
    let drafts: Vec<PageItem> = listing.drafts.iter().filter(is_here).map(draft_card).collect();
    if collection.is_pack() {
        items.extend(collection.entries.is_empty().then(|| PageItem::Note(say!("empty-pack"))));
        items.extend(levels(collection, progress));
        section(&mut items, say!("unsaved-work"), drafts);
        return items;
    }
    items.push(PageItem::Note(match cfg!(target_family = "wasm") {
        true => say!("kept-in-browser"),
        false => say!("kept-in-folder", folder = clipped(&collection.path.to_string_lossy(), 200)),
    }));
    if !listing.recent.is_empty() {
        items.push(PageItem::Recent(listing.recent.clone()));
    }
    section(&mut items, say!("unsaved-work"), drafts);
    section(&mut items, say!("packs"), listing.packs().iter().map(|pack| pack_card(pack, progress)).collect());
    section(&mut items, say!("loose-levels"), levels(collection, progress));
    items
}

fn section(items: &mut Vec<PageItem>, heading: Phrase, contents: Vec<PageItem>) {
    if !contents.is_empty() {
        items.push(PageItem::Heading(heading));
        items.extend(contents);
    }
}

/// Errors come first, where a long list cannot hide them.
fn levels(collection: &LevelCollection, progress: &PlayerProgress) -> Vec<PageItem> {
    let file = |index: usize| collection.is_own_folder().then(|| collection.entries[index].path.clone());
    let broken = collection.entries.iter().enumerate().filter_map(|(index, entry)| {
        let error = error_text(&entry.read.as_ref().err()?.error);
        let words = if collection.is_pack() { say!("error-of-level", number = index + 1, error) } else { error };
        Some(PageItem::BrokenFile(words, file(index)))
    });
    let unread = collection.unread.iter().map(|error| PageItem::BrokenFile(error_text(error), None));
    let cards = collection.levels().map(|(index, level)| {
        let place = collection.is_pack().then_some((index, collection.entries.len()));
        let card = Card::of_level(level, Landscape::of_level(level), "".into(), Opens::Entry(PlayEntry(index)));
        let title = match place {
            Some(_) => say!("numbered", number = index + 1, name = clipped(&level.name, 19)),
            None => clipped(&level.name, 21),
        };
        let tools = file(index).map(|path| Tools { path, place });
        let card = Card { name: Some(card.title.clone()), title, tools, rated: Some(level.puzzle.clone()), ..card };
        card.with_record(&level.puzzle, progress).into()
    });
    broken.chain(unread).chain(cards).collect()
}

fn draft_card(listed: &ListedDraft) -> PageItem {
    let note = if listed.is_open_elsewhere() { say!("open-elsewhere") } else { say!("unsaved") };
    let (level, opens) = (&listed.draft.revision.level, Opens::Edit(EditLevel::Draft(Box::new(listed.clone()))));
    Card::of_level(level, Landscape::of_level(level), note, opens).into()
}

fn pack_card(pack: &Arc<LevelCollection>, progress: &PlayerProgress) -> PageItem {
    let picture = match pack.levels().next() {
        Some((_, first)) => Thumbnail::Miniature(first.puzzle.clone(), Landscape::of_level(first)),
        None => Thumbnail::Figure(Art::Tent, RAISED),
    };
    let (stars, all) = progress.stars(pack.puzzles());
    let card = Card::new(
        clipped(&pack.about.name, 21),
        picture,
        say!("star-count", stars, all),
        Opens::Pack(pack.path.clone()),
    );
    let faulty = pack.errors().count() + pack.unread.len();
    let byline = match pack.about.author.as_str() {
        _ if faulty > 0 => say!("levels-with-errors", count = pack.entries.len(), faulty),
        "" => say!("level-count", count = pack.entries.len()),
        author => say!("levels-by", count = pack.entries.len(), author = clipped(author, 12)),
    };
    let tools = Some(Tools { path: pack.path.clone(), place: None });
    Card { name: Some(pack.about.name.as_str().into()), byline: Some(byline), tools, ..card }.into()
}
