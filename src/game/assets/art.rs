//! The pictures in `assets/art`, by name.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    game::{flow::GameSystems, platform::WakeWithin},
    level::Archer,
};

pub(super) fn plugin(app: &mut App) {
    let server = app.world().resource::<AssetServer>().clone();
    let mut pictures = Pictures { server, handles: HashMap::new() };
    for &art in Art::ALL.iter().filter(|art| !art.is_scene()) {
        pictures.load(art);
    }
    app.insert_resource(pictures).add_systems(Update, show_pictures.in_set(GameSystems::Finish));
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(
        OnExit(crate::game::flow::Screen::Loading),
        window_icon.pipe(crate::game::platform::set_window_icon),
    );
}

macro_rules! art {
    ($($name:ident $file:literal)*) => {
        /// Beside a `Sprite` or an `ImageNode`, this is the picture that it shows.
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
    Goblin "monster-1" Imp "monster-2" Troll "monster-3"
    Brute2 "brute-2" Brute3 "brute-3" Brute4 "brute-4" Brute5 "brute-5"
    Brute6 "brute-6" Brute7 "brute-7" Brute8 "brute-8"
    Mutalisk "mutalisk" MutaliskFlap "mutalisk-flap" Worker "worker" WorkerHurt "worker-hurt" Wreck "worker-wreck"
    Arrow "arrow" Glaive "glaive" Puff "puff" Torch "torch" Glow "glow"
    Wall "wall" BrokenWall "wall-broken" PlainWall "wall-plain"
    Pine "pine" Oak "oak" DeadTree "dead-tree" SnowPine "snow-pine" AutumnTree "autumn-tree" Cactus "cactus"
    Mushroom "mushroom" Reeds "reeds" Rock "rock" Crystal "crystal" Ruin "ruin" Tent "tent" Tuft "tuft"
    Star "star" EmptyStar "star-empty" Ring "ring" Disc "disc" Crosshair "crosshair" Corners "corners" Cross "cross"
    Pointer "pointer" Barred "barred" Sleep "sleep" NoHints "bulb-off" FirstTry "bolt" Skull "skull" Icon "icon"
    Boot "boot"
    Dusk "title" Dawn "dawn" Mine "mine"
}

impl Art {
    /// Its look tells its range. All face left, and are flipped for `ties: Right`.
    pub fn archer(archer: Archer, drawing: bool) -> Self {
        let at_rest = [Self::Archer1, Self::Archer2, Self::Archer3, Self::Archer4, Self::Archer5];
        let drawn = [Self::Drawing1, Self::Drawing2, Self::Drawing3, Self::Drawing4, Self::Drawing5];
        (if drawing { drawn } else { at_rest })[archer.range.min(5) - 1]
    }

    /// A brute carries one shield for each arrow that it needs. Plain monsters differ by the row that they
    /// start in, which helps the eye to follow them as they march.
    pub fn monster(toughness: u8, row: usize) -> Self {
        use Art::*;
        match toughness {
            0 | 1 => [Goblin, Imp, Troll][row % 3],
            shields => [Brute2, Brute3, Brute4, Brute5, Brute6, Brute7, Brute8][usize::from(shields) - 2],
        }
    }

    /// Scenes are large, so each is loaded when a screen first needs it.
    fn is_scene(self) -> bool {
        matches!(self, Self::Dusk | Self::Dawn | Self::Mine)
    }
}

/// Holds each picture from its first use on.
#[derive(Resource)]
pub struct Pictures {
    server: AssetServer,
    handles: HashMap<Art, Handle<Image>>,
}

impl Pictures {
    pub fn is_loading(&self) -> bool {
        self.handles.values().any(|handle| self.server.load_state(handle).is_loading())
    }

    fn load(&mut self, art: Art) -> Handle<Image> {
        self.handles.entry(art).or_insert_with(|| self.server.load(art.path())).clone()
    }
}

fn show_pictures(
    sprites: Query<(&Art, &mut Sprite), Changed<Art>>,
    nodes: Query<(&Art, &mut ImageNode), Changed<Art>>,
    mut pictures: ResMut<Pictures>,
    mut wake: MessageWriter<WakeWithin>,
) {
    for (&art, mut sprite) in sprites {
        sprite.image = pictures.load(art);
    }
    for (&art, mut node) in nodes {
        node.image = pictures.load(art);
    }
    if pictures.is_loading() {
        wake.write(WakeWithin::NOW);
    }
}

/// The first mip level, and its width.
#[cfg(not(target_family = "wasm"))]
fn window_icon(mut pictures: ResMut<Pictures>, images: Res<Assets<Image>>) -> (Vec<u8>, u32) {
    let Some(Image { data: Some(bytes), texture_descriptor: about, .. }) = images.get(&pictures.load(Art::Icon)) else {
        return default();
    };
    (bytes[..4 * (about.size.width * about.size.height) as usize].to_vec(), about.size.width)
}
