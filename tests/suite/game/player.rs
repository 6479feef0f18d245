//! A headless `App` with hands and eyes: it takes real input events, and reads what is on screen.

use std::{path::PathBuf, sync::LazyLock, thread, time::Duration};

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    text::EditableText,
    time::TimeUpdateStrategy,
    ui::InteractionDisabled,
    ui_widgets::{Button, ListItem, RadioButton, ScrollIntoView, Slider},
    window::{PrimaryWindow, RequestRedraw, WindowCloseRequested, WindowEvent, WindowFocused, WindowResized},
    winit::WinitPlugin,
};
use castle_defense::{
    game::{
        AssetSources, BackAction, Battle, Board, Disk, GamePlugin, Jobs, Menu, ModifiersAtPress, Overlay, Overlays,
        Page, Pasted, Pictures, Screen, SharedPictures, Shortcuts, Spot, Start, WidgetId, bevy_plugins,
        is_input_waiting, seen_in_window,
    },
    level::{Cell, Level},
    store::{Drafts, Folder, Incoming, PlayerProgress, SaveFile, Store},
    words::Phrase,
};
use itertools::Itertools;
use tempfile::TempDir;
use winit::keyboard::ModifiersState;

/// Waiting gives up after this many frames, which is a minute or more.
const PATIENCE: usize = 20_000;

pub struct Player {
    pub app: App,
    pub store: Store,
    pub window: Entity,
    last_press: Vec2,
}

pub fn write(home: &TempDir, name: &str, text: &str) -> PathBuf {
    let path = home.path().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, text).unwrap();
    path
}

/// As if it came from standard input.
pub fn playing(ron: &str) -> Start {
    Start::Open(Incoming::text("test.ron", ron))
}

pub fn playing_file(path: PathBuf) -> Start {
    Start::Open(Incoming::Path(path))
}

impl Player {
    pub fn start(home: &TempDir, start: Start) -> Self {
        Self::start_with(Store::new(Folder(home.path().into())), start)
    }

    pub fn start_with(store: Store, start: Start) -> Self {
        Self::start_from(AssetSources::Embedded, store, start)
    }

    pub fn start_from(assets: AssetSources, store: Store, start: Start) -> Self {
        let engine = bevy_plugins()
            .set(RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() })
            .set(WindowPlugin { close_when_requested: false, ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        if matches!(assets, AssetSources::Embedded) {
            static PICTURES: LazyLock<SharedPictures> = LazyLock::new(default);
            app.insert_resource(PICTURES.clone());
        }
        app.add_plugins((assets, engine, GamePlugin { store: store.clone(), start }));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        // Tests already run side by side, so more threads only cost time. The benchmarks keep the game's own threads.
        if env!("CARGO_CRATE_NAME") == "suite" {
            for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        let mut player = Self { app, store, window, last_press: Vec2::INFINITY };
        player.settle();
        player
    }

    /// Runs frames until all input is handled, background work is done and the screen has caught up.
    pub fn settle(&mut self) {
        let mut quiet_frames = 0;
        self.wait("background work", |player| {
            quiet_frames = if player.is_busy() || is_input_waiting(player.app.world()) { 0 } else { quiet_frames + 1 };
            quiet_frames > 4
        });
        let clashes = self.key_clashes();
        assert!(clashes.is_empty(), "{clashes:?} share a key on this screen:\n{}", self.text());
    }

    /// Pairs of actions that one key would stand for now. Every test checks for them on every screen that it visits.
    pub fn key_clashes(&mut self) -> Vec<[WidgetId; 2]> {
        let world = self.app.world_mut();
        let mut buttons = world.query_filtered::<(&WidgetId, &InheritedVisibility), Without<InteractionDisabled>>();
        // Esc has a rule for when there are several ways out.
        let shown = buttons.iter(world).filter(|(id, shown)| shown.get() && BackAction::of(id).is_none());
        let keys = shown.filter_map(|(id, _)| Some((id, world.resource::<Shortcuts>().key_of(id)?)));
        let clashes = keys.array_combinations().filter(|[one, other]| one.0 != other.0 && one.1 == other.1);
        clashes.map(|pair| pair.map(|(id, _)| id.clone())).collect()
    }

    /// Makes every screen describe itself again. If that changes anything, a system has missed a change.
    #[track_caller]
    pub fn assert_screen_is_up_to_date(&mut self) {
        let usual_time = self.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self.settle();
        // A query lists the controls in no fixed order.
        let controls = |player: &mut Self| player.controls().iter().map(|it| format!("{it:?}")).sorted().collect_vec();
        let before = (self.text(), controls(self), self.marks());
        let page = self.app.world_mut().spawn(Page).id();
        self.settle();
        assert_eq!((self.text(), controls(self)), (before.0, before.1));
        assert!(self.marks() == before.2, "the board was out of date on:\n{}", self.text());
        self.app.insert_resource(usual_time).world_mut().despawn(page);
    }

    pub fn battle(&self) -> &Battle {
        self.app.world().resource()
    }

    fn is_busy(&self) -> bool {
        let world = self.app.world();
        let is_loading = self.screen().0 == Screen::Loading || world.resource::<Pictures>().is_loading();
        is_loading || !world.resource::<Jobs>().is_idle() || !world.resource::<Disk>().is_idle()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames as a sleeping event loop does when it is woken: one, and then as many as are asked for.
    pub fn wake(&mut self) {
        for _ in 0..PATIENCE {
            self.app.update();
            if self.app.world_mut().resource_mut::<Messages<RequestRedraw>>().drain().count() == 0 {
                return;
            }
        }
        panic!("the screen never stands still");
    }

    pub fn wait(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..PATIENCE {
            if is_done(self) {
                return;
            }
            self.app.update();
            thread::sleep(Duration::from_millis(1));
        }
        panic!("gave up waiting for {what}; the screen says:\n{}", self.text());
    }

    pub fn wait_for(&mut self, words: &str) {
        self.wait(words, |player| player.text().contains(words));
        self.settle();
    }

    fn send_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(text) = &logical_key {
            Some(text.clone())
        } else {
            (logical_key == Key::Space).then(|| " ".into())
        };
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window,
        });
    }

    /// Presses and releases a key, without running a frame.
    pub fn strike_key(&mut self, key_code: KeyCode, logical_key: Key, held: ModifiersState) {
        self.app.world_mut().write_message(ModifiersAtPress(held));
        self.send_key(key_code, logical_key.clone(), ButtonState::Pressed);
        self.send_key(key_code, logical_key, ButtonState::Released);
    }

    /// Strikes a key such as `h`, `Enter` or `Ctrl+Shift+z`.
    pub fn strike(&mut self, mut name: &str) {
        let command = if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };
        let mut held = ModifiersState::empty();
        for (prefix, modifier) in [("Ctrl+", command), ("Alt+", ModifiersState::ALT), ("Shift+", ModifiersState::SHIFT)]
        {
            held.set(modifier, name.starts_with(prefix));
            name = name.trim_start_matches(prefix);
        }
        let (key_code, key) = match name {
            "Enter" => (KeyCode::Enter, Key::Enter),
            "Space" => (KeyCode::Space, Key::Space),
            "Esc" => (KeyCode::Escape, Key::Escape),
            "Tab" => (KeyCode::Tab, Key::Tab),
            "Delete" => (KeyCode::Delete, Key::Delete),
            "Backspace" => (KeyCode::Backspace, Key::Backspace),
            "Left" => (KeyCode::ArrowLeft, Key::ArrowLeft),
            "Right" => (KeyCode::ArrowRight, Key::ArrowRight),
            "Up" => (KeyCode::ArrowUp, Key::ArrowUp),
            "Down" => (KeyCode::ArrowDown, Key::ArrowDown),
            letter => (KeyCode::Unidentified(NativeKeyCode::Unidentified), Key::Character(letter.into())),
        };
        self.strike_key(key_code, key, held);
    }

    /// `h…` stands for as many presses of H as it takes to reach the last step of a hint.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            if name == "h…" {
                self.keys("h");
                while self.can_click("Hint") {
                    self.keys("h");
                }
                continue;
            }
            self.strike(name);
            self.settle();
        }
    }

    /// Into the field that has the focus.
    pub fn type_in(&mut self, text: &str) {
        text.chars().for_each(|letter| self.keys(&letter.to_string().replace(' ', "Space")));
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.app.world_mut().write_message(WindowEvent::from(CursorMoved {
            window: self.window,
            position,
            delta: None,
        }));
        self.frames(1);
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        self.app.world_mut().write_message(WindowEvent::from(MouseButtonInput { window: self.window, button, state }));
        self.frames(1);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.drag_with(MouseButton::Left, from, to);
    }

    pub fn drag_with(&mut self, button: MouseButton, from: Vec2, to: Vec2) {
        self.avoid_double_click(from);
        self.point_at(from);
        self.mouse(button, ButtonState::Pressed);
        self.point_at(to);
        self.mouse(button, ButtonState::Released);
        self.settle();
    }

    fn avoid_double_click(&mut self, position: Vec2) {
        if std::mem::replace(&mut self.last_press, position).distance(position) < 40.0 {
            self.frames(4);
        }
    }

    /// With time between the two clicks for the first to do its work.
    pub fn double_click(&mut self, name: &str) {
        let position = self.area_of(name).center();
        self.avoid_double_click(position);
        self.point_at(position);
        for _ in 0..2 {
            self.mouse(MouseButton::Left, ButtonState::Pressed);
            self.mouse(MouseButton::Left, ButtonState::Released);
            self.frames(4);
        }
        self.settle();
    }

    /// As when the player comes back from another window.
    pub fn focus(&mut self) {
        self.app.world_mut().write_message(WindowFocused { window: self.window, focused: true });
        self.settle();
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.drag(position, position);
    }

    /// Scrolls to a control, and clicks it.
    pub fn click(&mut self, name: &str) {
        let entity = self.control(name).0;
        self.app.world_mut().trigger(ScrollIntoView { entity });
        self.frames(1);
        let area = self.area_of(name);
        self.click_at(area.center());
    }

    /// Clicks wall slots, counted from 1.
    pub fn click_slots(&mut self, columns: &[usize]) {
        for &column in columns {
            let position = self.slot(column);
            self.click_at(position);
        }
    }

    pub fn slot(&mut self, column: usize) -> Vec2 {
        self.in_window(Spot::Wall(column - 1))
    }

    pub fn cell(&mut self, row: usize, column: usize) -> Vec2 {
        self.in_window(Spot::Field(Cell { row: row - 1, column: column - 1 }))
    }

    fn in_window(&mut self, spot: Spot) -> Vec2 {
        let world = self.app.world_mut();
        let (board, place) = world.query::<(&Board, &Transform)>().iter(world).next().expect("a board is on screen");
        let point = place.transform_point(spot.centre(&board.castle).extend(0.0)).xy();
        point * Vec2::new(1.0, -1.0) + world.get::<Window>(self.window).unwrap().size() / 2.0
    }

    pub fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized { window: self.window, width, height });
        self.frames(3);
    }

    /// Where a node is, if it is shown.
    pub fn area(&self, node: Entity) -> Option<Rect> {
        let world = self.app.world();
        let scale = world.get::<Window>(self.window)?.scale_factor();
        let (size, place) = (world.get::<ComputedNode>(node)?.size(), world.get::<UiGlobalTransform>(node)?);
        let is_shown = world.get::<InheritedVisibility>(node)?.get() && size.min_element() > 0.0;
        is_shown.then(|| Rect::from_center_size(place.translation / scale, size / scale))
    }

    /// What is left of a node's area after scrolling and clipping.
    pub fn seen_part(&self, node: Entity, area: Rect) -> Rect {
        seen_in_window(area, self.app.world().get(node), self.app.world().get(self.window).unwrap())
    }

    pub fn is_inside(&self, node: Entity, other: Entity) -> bool {
        let parent = |&node: &Entity| self.app.world().get::<ChildOf>(node).map(ChildOf::parent);
        std::iter::successors(Some(node), parent).any(|ancestor| ancestor == other)
    }

    /// Every widget that is shown, enabled or not.
    pub fn pressables(&mut self) -> Vec<(Entity, String, Rect)> {
        type Widget = Or<(With<Button>, With<RadioButton>, With<ListItem>, With<Slider>, With<EditableText>)>;
        let mut widgets = self.app.world_mut().query_filtered::<(Entity, &AccessibleLabel), Widget>();
        let widgets = widgets.iter(self.app.world());
        widgets.filter_map(|(entity, name)| Some((entity, name.0.clone(), self.area(entity)?))).collect()
    }

    /// Everything that can be clicked: by the name that a screen reader gives it, in English, and by its action.
    fn named_controls(&mut self) -> Vec<(String, Entity, Rect)> {
        type Enabled = (With<Pickable>, Without<InteractionDisabled>);
        let world = self.app.world_mut();
        let mut nodes = world.query_filtered::<(Entity, &AccessibleLabel, &Phrase, Option<&WidgetId>), Enabled>();
        let mut controls = Vec::new();
        for (entity, label, phrase, action) in nodes.iter(self.app.world()) {
            let Some(area) = self.area(entity) else { continue };
            let names = [label.0.clone(), phrase.in_english()].into_iter().chain(action.map(|id| id.name.to_string()));
            controls.extend(names.dedup().map(|name| (name, entity, area)));
        }
        controls
    }

    pub fn controls(&mut self) -> Vec<(String, Rect)> {
        self.named_controls().into_iter().map(|(name, _, area)| (name, area)).collect()
    }

    #[track_caller]
    pub fn control(&mut self, name: &str) -> (Entity, Rect) {
        let found = self.named_controls().into_iter().find(|(found, ..)| found == name);
        let Some((_, entity, area)) = found else { panic!("there is no {name:?}; the screen says:\n{}", self.text()) };
        (entity, area)
    }

    /// In reading order.
    fn texts(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world_mut();
        let roots: Vec<Entity> = world.query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().iter(world).collect();
        let mut children = world.query::<&Children>();
        let (world, children) = (self.app.world(), children.query(self.app.world()));
        let nodes = roots.into_iter().flat_map(|root| children.iter_descendants_depth_first(root));
        nodes.filter_map(|node| Some((world.get::<Text>(node)?.replace('\u{2060}', ""), self.area(node)?))).collect()
    }

    /// All the words in the panels.
    pub fn text(&mut self) -> String {
        self.texts().into_iter().map(|(text, _)| text + "\n").collect()
    }

    #[track_caller]
    pub fn area_of_text(&mut self, words: &str) -> Rect {
        self.sees(words);
        self.texts().into_iter().find(|(text, _)| text.contains(words)).unwrap().1
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in:\n{text}");
    }

    #[track_caller]
    pub fn does_not_see(&mut self, words: &str) {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is in:\n{text}");
    }

    pub fn screen(&self) -> (Screen, Menu) {
        (**self.app.world().resource::<State<Screen>>(), **self.app.world().resource::<State<Menu>>())
    }

    /// Those on all boards.
    pub fn marks(&mut self) -> Vec<Overlay> {
        let world = self.app.world_mut();
        world.query::<&Overlays>().iter(world).flat_map(|marks| marks.0.clone()).collect()
    }

    /// Without running a frame.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.app.world_mut().write_message(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// Slowly, so that nothing is thrown.
    pub fn touch(&mut self, id: u64, path: &[(TouchPhase, Vec2)]) {
        for &(phase, position) in path {
            self.finger(id, phase, position);
            self.settle();
        }
    }

    pub fn tap(&mut self, position: Vec2) {
        self.finger(0, TouchPhase::Started, position);
        self.finger(0, TouchPhase::Ended, position);
        self.frames(3);
        self.settle();
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    pub fn can_click(&mut self, name: &str) -> bool {
        self.controls().iter().any(|(found, _)| found == name)
    }

    #[track_caller]
    pub fn area_of(&mut self, name: &str) -> Rect {
        self.control(name).1
    }

    /// The last event of a kind that some keys set off.
    pub fn catch<E: Event + Clone>(&mut self, keys: &str) -> E {
        let (sender, caught) = std::sync::mpsc::channel();
        let observer = self.app.world_mut().add_observer(move |event: On<E>| sender.send(event.clone()).unwrap()).id();
        self.keys(keys);
        self.app.world_mut().despawn(observer);
        caught.try_iter().last().expect("the keys set off that event")
    }

    pub fn paste(&mut self, text: &str) {
        self.app.world_mut().trigger(Pasted(text.into()));
        self.settle();
    }

    /// Presses the window's close button, and tells whether the game ends.
    pub fn close_window(&mut self) -> bool {
        self.app.world_mut().write_message(WindowCloseRequested { window: self.window });
        self.frames(1);
        self.wait("the last save", |player| player.app.should_exit().is_some() || !player.is_busy());
        self.app.should_exit().is_some()
    }

    /// The levels of the drafts that are on disk.
    pub fn drafts(&self) -> Vec<Level> {
        Drafts::new(&self.store).list().into_iter().map(|listed| listed.draft.revision.level).collect()
    }

    /// The levels in My levels that read, in the order of play.
    pub fn own_levels(&self) -> Vec<Level> {
        self.store
            .own_collections()
            .iter()
            .flat_map(|collection| collection.levels().map(|(_, level)| level.clone()))
            .collect()
    }

    /// What is on disk.
    pub fn saved(&self) -> PlayerProgress {
        SaveFile::<PlayerProgress>::open(&self.store).0.get().clone()
    }
}
