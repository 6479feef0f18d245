//! The pictures in `assets/art`, by name.

use bevy::{platform::collections::HashMap, prelude::*};

use super::dye::Dye;
use crate::{
    game::{flow::GameSystems, platform::WakeWithin},
    level::{Archer, Tile},
};

pub(super) fn plugin(app: &mut App) {
    let server = app.world().resource::<AssetServer>().clone();
    let mut pictures = Pictures { server, handles: HashMap::new(), dyed: HashMap::new() };
    for &art in Art::ALL.iter().filter(|art| !art.is_scene()) {
        pictures.load(art);
    }
    app.insert_resource(pictures)
        .add_systems(Update, (update_dyed_copies, show_pictures).chain().in_set(GameSystems::Finish));
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(
        OnExit(crate::game::flow::Screen::Loading),
        window_icon.pipe(crate::game::platform::set_window_icon),
    );
}

macro_rules! art {
    ($($name:ident $file:literal)*) => {
        /// The picture that the `Sprite` or the `ImageNode` on the same entity shows.
        #[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Art { $($name),* }

        impl Art {
            const ALL: &[Self] = &[$(Self::$name),*];

            fn path(self) -> &'static str {
                match self { $(Self::$name => concat!("art/", $file, ".svg")),* }
            }
        }
    };
}

art! {
    Archer1 "archer-1" Archer2 "archer-2" Archer3 "archer-3" Archer4 "archer-4" Archer5 "archer-5"
    Drawing1 "archer-1-draw" Drawing2 "archer-2-draw" Drawing3 "archer-3-draw" Drawing4 "archer-4-draw"
    Drawing5 "archer-5-draw"
    Goblin "goblin" Keg "keg" Burst "burst" Sheep "sheep" BoltingSheep "sheep-bolting"
    Brute2 "brute-2" Brute3 "brute-3" Brute4 "brute-4" Brute5 "brute-5"
    Brute6 "brute-6" Brute7 "brute-7" Brute8 "brute-8"
    Mutalisk "mutalisk" MutaliskFlap "mutalisk-flap"
    Sapper "sapper" SapperHurt "sapper-hurt" SapperGone "sapper-gone"
    Arrow "arrow" Glaive "glaive" Puff "puff" Torch "torch" Glow "glow"
    Wall "wall" BrokenWall "wall-broken" PlainWall "wall-plain"
    Pine "pine" Oak "oak" DeadTree "dead-tree" SnowPine "snow-pine" AutumnTree "autumn-tree" Cactus "cactus"
    Mushroom "mushroom" Reeds "reeds" Rock "rock" Crystal "crystal" Ruin "ruin" Tent "tent" Tuft "tuft"
    Star "star" EmptyStar "star-empty" Ring "ring" Disc "disc" Crosshair "crosshair" Corners "corners" Cross "cross"
    Pointer "pointer" Barred "barred" Sleep "sleep" NoHints "bulb-off" FirstTry "bolt" Skull "skull" Icon "icon"
    Boot "boot" Signpost "signpost" Flag "flag" Home "home" Alarm "alarm"
    Circle "mark-circle" Triangle "mark-triangle" Square "mark-square" Diamond "mark-diamond"
    Plus "mark-plus" Heart "mark-heart" Moon "mark-moon" Hourglass "mark-hourglass"
    Dusk "title" Dawn "dawn" Camp "camp" Tunnel "tunnel"
}

impl Art {
    /// The picture of an archer. The hat and the bow show the archer's range, and a [`Dye`] colours the clothes. All
    /// archer pictures face left, and are flipped for `ties: Right`.
    pub fn archer(archer: Archer, drawing: bool) -> Self {
        let at_rest = [Self::Archer1, Self::Archer2, Self::Archer3, Self::Archer4, Self::Archer5];
        let drawn = [Self::Drawing1, Self::Drawing2, Self::Drawing3, Self::Drawing4, Self::Drawing5];
        (if drawing { drawn } else { at_rest })[archer.range.min(5) - 1]
    }

    /// The picture of a tile on the field. `None` if the tile has no picture.
    pub fn tile(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Empty => None,
            Tile::Monster { toughness } => Some(Self::monster(toughness)),
            Tile::Sheep => Some(Self::Sheep),
            Tile::Keg => Some(Self::Keg),
        }
    }

    /// A brute carries one shield for each arrow that it needs.
    pub fn monster(toughness: u8) -> Self {
        use Art::*;
        match toughness {
            0 | 1 => Goblin,
            shields => [Brute2, Brute3, Brute4, Brute5, Brute6, Brute7, Brute8][usize::from(shields) - 2],
        }
    }

    /// A scene is a large background picture. Each scene is loaded only when a screen first needs it.
    fn is_scene(self) -> bool {
        matches!(self, Self::Dusk | Self::Dawn | Self::Camp | Self::Tunnel)
    }
}

/// Keeps each picture loaded after its first use.
#[derive(Resource)]
pub struct Pictures {
    server: AssetServer,
    handles: HashMap<Art, Handle<Image>>,
    dyed: HashMap<(Art, Dye), Handle<Image>>,
}

impl Pictures {
    pub fn is_loading(&self) -> bool {
        self.handles.values().any(|handle| self.server.load_state(handle).is_loading())
    }

    fn load(&mut self, art: Art) -> Handle<Image> {
        self.handles.entry(art).or_insert_with(|| self.server.load(art.path())).clone()
    }

    /// A picture that has not loaded yet is returned without its dye. Only a scene can still be loading when a screen
    /// is shown.
    fn dyed(&mut self, art: Art, dye: Option<&Dye>, images: &mut Assets<Image>) -> Handle<Image> {
        let undyed = self.load(art);
        let Some(&dye) = dye.filter(|_| images.contains(&undyed)) else { return undyed };
        let copy = || images.add(dye.applied_to(images.get(&undyed).cloned().unwrap_or_default()));
        self.dyed.entry((art, dye)).or_insert_with(copy).clone()
    }
}

/// Makes the dyed copies of a picture again when its file changes.
fn update_dyed_copies(
    mut events: MessageReader<AssetEvent<Image>>,
    pictures: Res<Pictures>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    for event in events.read() {
        for ((art, dye), copy) in pictures.dyed.iter().filter(|((art, _), _)| event.is_modified(&pictures.handles[art]))
        {
            let undyed = images.get(&pictures.handles[art]).cloned().unwrap_or_default();
            images.insert(copy, dye.applied_to(undyed))?;
        }
    }
    Ok(())
}

fn show_pictures(
    sprites: Query<(&Art, Option<&Dye>, &mut Sprite), Changed<Art>>,
    nodes: Query<(&Art, Option<&Dye>, &mut ImageNode), Changed<Art>>,
    (mut pictures, mut images): (ResMut<Pictures>, ResMut<Assets<Image>>),
    mut wake: MessageWriter<WakeWithin>,
) {
    for (art, dye, mut sprite) in sprites {
        sprite.image = pictures.dyed(*art, dye, &mut images);
    }
    for (art, dye, mut node) in nodes {
        node.image = pictures.dyed(*art, dye, &mut images);
    }
    if pictures.is_loading() {
        wake.write(WakeWithin::NOW);
    }
}

/// The pixels of the icon's first mip level, and its width.
#[cfg(not(target_family = "wasm"))]
fn window_icon(mut pictures: ResMut<Pictures>, images: Res<Assets<Image>>) -> (Vec<u8>, u32) {
    let Some(Image { data: Some(bytes), texture_descriptor: descriptor, .. }) = images.get(&pictures.load(Art::Icon))
    else {
        return default();
    };
    (bytes[..4 * (descriptor.size.width * descriptor.size.height) as usize].to_vec(), descriptor.size.width)
}
