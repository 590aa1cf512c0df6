//! What every panel is drawn with: egui, the theme, the words, and the room that is left.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::{self, Color32, Id, Key, LayerId, Painter, Panel, Rect, Ui, UiBuilder};

use super::extend::AddedWords;
use super::keys::{Action, Bindings, Chord};
use super::mod_art::ModArt;
use super::sprite::Sprite;
use super::style::{self, colors};
use crate::content::Content;
use crate::game::state::{Files, Screen, Settings, Sky};
use crate::route::basics::lock;
use crate::text::{Language, Phrase, Text};
use crate::theme::Theme;

pub(super) fn plugin(app: &mut App) {
    // What is drawn from the theme waits for the first map, and must hear of it then.
    let stale = resource_changed::<Files>.or_eager(looks_changed).or_eager(first_map_opened);
    app.init_resource::<Settings>()
        .init_resource::<AddedWords>()
        .add_systems(PostStartup, create)
        .add_systems(PreUpdate, restyle.run_if(stale));
}

/// Draws panels in the game's style. It counts as changed when the theme or the words do.
#[derive(Resource)]
pub struct Gui {
    /// The window's egui context.
    pub ctx: egui::Context,
    /// The colours, with the mods' over the game's.
    pub theme: Theme<Color32>,
    /// The player's language.
    pub language: Language,
    text: Text,
    art: ModArt,
    pub(crate) bindings: Bindings,
    layout: Mutex<Layout>,
}

pub(super) struct Layout {
    pub screen: Screen,
    pub free: Rect,
    /// The heights of the rows that float at the top and the bottom of that.
    pub rows: [f32; 2],
    /// What those rows are made of.
    pub covered: Vec<Rect>,
    pub has_caption: bool,
    pub buttons: HashMap<String, Rect>,
    /// The file dialog covers the screen, but egui does not count it as modal.
    pub choosing_file: bool,
    /// As the frame began, since Escape closes a menu in the middle of it.
    pub menu_is_open: bool,
}

/// Whether the theme or the words have changed.
pub(crate) fn restyled(gui: Res<Gui>) -> bool {
    gui.is_changed()
}

impl Layout {
    pub fn new(screen: Screen, free: Rect) -> Self {
        Self {
            screen,
            free,
            rows: [0.0; 2],
            covered: Vec::new(),
            has_caption: false,
            buttons: default(),
            choosing_file: false,
            menu_is_open: false,
        }
    }
}

impl Gui {
    /// A phrase, or a Fluent key, in the player's language.
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.text.say(phrase)
    }

    /// A message's words, if any Fluent file has it.
    pub fn try_say(&self, key: &str) -> Option<String> {
        self.text.has(key).then(|| self.say(Phrase::new(key.to_owned())))
    }

    /// The icon with a name such as `coins`: a mod's `art/icons/NAME.png`, or else Phosphor's.
    /// Either is a character that can stand in any text.
    pub fn icon(&self, name: &str) -> Option<char> {
        self.art.icon(name)
    }

    /// A mod's `art/NAME.png`.
    pub(crate) fn sprite(&self, name: &str) -> Option<&Arc<Sprite>> {
        self.art.sprites.get(name)
    }

    pub(crate) fn has_art(&self) -> bool {
        !self.art.sprites.is_empty()
    }

    /// Shows a panel at an edge of the room that earlier panels have left.
    pub fn panel(&self, id: &str, edge: fn(Id) -> Panel, size: f32, content: impl FnOnce(&mut Ui)) {
        let mut root = self.root(Id::new(id).with("root"));
        // Its colour is part of the backdrop.
        let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(12, 8));
        edge(Id::new(id)).resizable(false).exact_size(size).frame(frame).show(&mut root, content);
        self.layout().free = root.available_rect_before_wrap();
    }

    /// The part of the window that panels have left so far.
    pub fn free(&self) -> Rect {
        self.layout().free
    }

    pub(crate) fn free_pixels(&self) -> URect {
        let Rect { min, max } = self.free() * self.ctx.pixels_per_point();
        let [min, max] = [min, max].map(|at| Vec2::new(at.x, at.y).round().as_uvec2());
        URect::from_corners(min, max)
    }

    /// Paints over the map and under the panels.
    pub fn map_painter(&self) -> Painter {
        Painter::new(self.ctx.clone(), LayerId::background(), self.free())
    }

    /// Whether a key has just been pressed and no text field, button or dialog has a claim on it.
    pub fn pressed(&self, key: Key) -> bool {
        self.free_chord(false, |chord| chord.key == key && !chord.command && !chord.alt).is_some()
    }

    /// Whether a key has just been pressed with Ctrl, or Command on a Mac.
    pub fn pressed_with_command(&self, key: Key) -> bool {
        self.free_chord(false, |chord| chord.key == key && chord.command).is_some()
    }

    /// Whether the player has just pressed an action's key.
    pub(crate) fn asked(&self, action: Action) -> bool {
        self.asked_with(action).is_some()
    }

    /// The same, with the chord as it was pressed.
    pub(crate) fn asked_with(&self, action: Action) -> Option<Chord> {
        let screen = self.layout().screen;
        let asks = |chord| self.bindings.action(chord, screen) == Some(action);
        self.free_chord(action.interrupts_typing(), asks)
    }

    /// Every action whose key has just been pressed, in order, however many a frame has.
    pub(crate) fn all_asked(&self) -> Vec<(Action, Chord)> {
        let screen = self.layout().screen;
        let free = self.chords().into_iter().filter(|&chord| self.is_free(chord, false));
        free.filter_map(|chord| Some((self.bindings.action(chord, screen)?, chord))).collect()
    }

    /// A chord's name on the player's keyboard.
    pub(crate) fn name_of(&self, chord: Chord) -> String {
        chord.in_words(&self.text, self.ctx.os().is_mac())
    }

    fn free_chord(
        &self,
        interrupts_typing: bool,
        is_wanted: impl Fn(Chord) -> bool,
    ) -> Option<Chord> {
        let chord = self.chords().into_iter().find(|&chord| is_wanted(chord))?;
        self.is_free(chord, interrupts_typing).then_some(chord)
    }

    fn chords(&self) -> Vec<Chord> {
        self.ctx.input(|input| input.events.iter().filter_map(Chord::pressed_in).collect())
    }

    fn is_free(&self, chord: Chord, interrupts_typing: bool) -> bool {
        use Key::*;
        let is_claimed = match chord.key {
            _ if chord.command => false,
            Escape => self.layout().menu_is_open,
            Enter | Space | ArrowLeft | ArrowRight | ArrowUp | ArrowDown => {
                self.ctx.memory(|memory| memory.focused().is_some())
            }
            _ => false,
        };
        let is_typed = self.ctx.text_edit_focused() && !(interrupts_typing && chord.command);
        !is_claimed && !is_typed && !self.is_under_dialog()
    }

    pub(crate) fn is_under_dialog(&self) -> bool {
        self.layout().choosing_file || self.ctx.memory(|memory| memory.top_modal_layer().is_some())
    }

    /// The Fluent keys of the buttons that are shown, and where each is.
    pub fn buttons(&self) -> HashMap<String, Rect> {
        self.layout().buttons.clone()
    }

    pub(crate) fn note_button(&self, key: &str, response: egui::Response) -> egui::Response {
        self.layout().buttons.insert(key.to_owned(), response.rect);
        response
    }

    /// Whether there is too little room for both side panels.
    pub(crate) fn is_narrow(&self) -> bool {
        self.ctx.viewport_rect().width() < 1000.0
    }

    /// Whether the window is as narrow as a phone that is held upright.
    pub(crate) fn is_upright(&self) -> bool {
        self.ctx.viewport_rect().width() < 600.0
    }

    /// Whether the window is as low as a phone on its side.
    pub(crate) fn is_low(&self) -> bool {
        self.ctx.viewport_rect().height() < 500.0 && !self.is_upright()
    }

    /// Whether targets must suit a finger: in a window like a phone's, or once one has touched it.
    pub(crate) fn is_for_fingers(&self) -> bool {
        self.is_upright() || self.ctx.input(|it| it.has_touch_screen())
    }

    pub(crate) fn root(&self, id: Id) -> Ui {
        Ui::new(
            self.ctx.clone(),
            id,
            UiBuilder::new().layer_id(LayerId::background()).max_rect(self.free()),
        )
    }

    pub(super) fn layout(&self) -> MutexGuard<'_, Layout> {
        lock(&self.layout)
    }
}

fn create(mut context: Single<&mut EguiContext>, mut commands: Commands) {
    let built_in = Content::default();
    context.get_mut().set_fonts(style::fonts(&built_in, Language::English));
    let free = Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
    commands.insert_resource(Gui {
        ctx: context.get_mut().clone(),
        theme: colors(&Theme::load(&built_in, false).unwrap_or_default()),
        language: Language::English,
        text: Text::new(&built_in, Language::English),
        art: ModArt::default(),
        bindings: Bindings::new(&default()),
        layout: Mutex::new(Layout::new(default(), free)),
    });
}

fn first_map_opened(sky: Option<Res<Sky>>, mut had_one: Local<bool>) -> bool {
    !std::mem::replace(&mut *had_one, sky.is_some()) && sky.is_some()
}

/// Whether a setting has changed that is not about sound or speed.
fn looks_changed(settings: Res<Settings>, mut last: Local<Option<Settings>>) -> bool {
    let looks =
        Some(Settings { speed: 0.0, volume: 0.0, muted: false, music: false, ..settings.clone() });
    std::mem::replace(&mut *last, looks.clone()) != looks
}

/// What has a mistake stays as it was. The list of mods says why.
fn restyle(gui: ResMut<Gui>, files: Res<Files>, added: Res<AddedWords>, settings: Res<Settings>) {
    let gui = gui.into_inner();
    if let Ok(theme) = Theme::load(&files, settings.color_blind) {
        gui.theme = colors(&theme);
    }
    if files.is_changed() {
        gui.art.reload(&gui.ctx, &files);
    }
    if files.is_changed() || gui.language != settings.language {
        gui.ctx.set_fonts(style::fonts(&files, settings.language));
    }
    gui.language = settings.language;
    gui.bindings = Bindings::new(&settings.keys);
    gui.text = Text::with_added(&files, settings.language, &added);
    let terms = gui.bindings.terms(&gui.text, gui.ctx.os().is_mac());
    gui.text.add("the keys", terms);
    style::apply(&gui.ctx, &gui.theme, &settings);
}
