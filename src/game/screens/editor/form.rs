//! The fields that the editor's forms are made of. Each is named by its key in a map's file.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Color32, DragValue, Id, Response, RichText, TextEdit, Ui, vec2};

use crate::game::gui::{Gauge, Gui, icon};
use crate::game::simulation::EditorOrder;
use crate::map::editor::Edit;
use crate::map::{Effect, Localized, Milli};
use crate::text::{Language, Phrase};
use crate::theme::Hex;

pub(super) type Range = RangeInclusive<f64>;
pub(super) const ANY: Range = -1e9..=1e9;
pub(super) const POSITIVE: Range = 0.0..=1e9;
pub(super) const PERCENT: Range = 0.0..=100.0;
/// A longer list is cut short. Its other entries are chosen on the map.
const MOST_CHOICES: usize = 1000;

/// Draws fields, and gathers the edits that come of them.
pub(super) struct Form<'a> {
    pub gui: &'a Gui,
    pub edits: Vec<Edit>,
    /// Whether the next field takes the keyboard.
    pub takes_focus: bool,
}

impl<'a> Form<'a> {
    pub fn new(gui: &'a Gui) -> Self {
        Self { gui, edits: Vec::new(), takes_focus: false }
    }

    /// The edits as an order, in which one drag or one spell of typing is one step of undo.
    pub fn order(self) -> Option<EditorOrder> {
        let ctx = &self.gui.ctx;
        let pressed_at = ctx.input(|input| input.pointer.press_start_time()).map(f64::to_bits);
        let typing = ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused());
        let gesture = pressed_at.or(typing.map(|field| field.value()));
        (!self.edits.is_empty()).then_some(EditorOrder::Edit { edits: self.edits, gesture })
    }

    pub fn heading(&self, ui: &mut Ui, key: &'static str) {
        ui.add_space(6.0);
        self.gui.section(ui, key);
    }

    fn label(&self, ui: &mut Ui, key: &str) {
        let words = RichText::new(self.gui.say(Phrase::new(format!("editor-{key}")))).size(13.0);
        let in_file = key.rsplit('-').next().unwrap_or(key);
        ui.add(egui::Label::new(words).truncate()).on_hover_text(RichText::new(in_file).code());
    }

    fn row<R>(&mut self, ui: &mut Ui, key: &str, field: impl FnOnce(&mut Self, &mut Ui) -> R) -> R {
        let labels = Form::new(self.gui);
        ui.spacing_mut().interact_size.y = 25.0;
        let sides = egui::Sides::new().shrink_left().truncate();
        sides.show(ui, |ui| labels.label(ui, key), |ui| field(self, ui)).1
    }

    pub fn field(&mut self, key: &str, response: Response) -> Response {
        if std::mem::take(&mut self.takes_focus) {
            response.request_focus();
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        self.gui.note_button(&format!("editor-{key}"), response)
    }

    /// Each of these gives the new value, if the author has changed it.
    pub fn number(
        &mut self,
        ui: &mut Ui,
        key: &str,
        value: Milli,
        range: Range,
        step: f64,
    ) -> Option<Milli> {
        self.row(ui, key, |form, ui| {
            ui.spacing_mut().interact_size.x = 62.0;
            form.spinner(ui, key, value, range, step, RichText::default())
        })
    }

    pub fn spinner(
        &mut self,
        ui: &mut Ui,
        key: &str,
        old: Milli,
        range: Range,
        step: f64,
        icon: RichText,
    ) -> Option<Milli> {
        let mut number = old.to_f64();
        let field = DragValue::new(&mut number)
            .range(range)
            .clamp_existing_to_range(false)
            .speed(step)
            .prefix(icon)
            .custom_formatter(|number, _| milli(number).to_string())
            .custom_parser(|text| {
                text.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
            });
        let changed = self.field(key, ui.add(field)).changed();
        Some(milli(number)).filter(|&new| changed && new != old)
    }

    pub fn flag(&mut self, ui: &mut Ui, key: &str, mut on: bool) -> Option<bool> {
        let words = RichText::new(self.gui.say(Phrase::new(format!("editor-{key}")))).size(13.0);
        self.field(key, ui.checkbox(&mut on, words)).changed().then_some(on)
    }

    /// A hazard or a gift, as four amounts in a row.
    pub fn effect(&mut self, ui: &mut Ui, key: &str, old: Effect) -> Option<Effect> {
        self.label(ui, key);
        let mut new = old;
        ui.scope(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 3.0);
            ui.columns(4, |columns| {
                let amounts = [&mut new.energy, &mut new.health, &mut new.grass, &mut new.age];
                for ((ui, amount), gauge) in columns.iter_mut().zip(amounts).zip(Gauge::ALL) {
                    let (key, icon) = (format!("{key}-{}", gauge.key()), gauge.text(self.gui, ""));
                    *amount = self.spinner(ui, &key, *amount, ANY, 1.0, icon).unwrap_or(*amount);
                }
            });
        });
        (new != old).then_some(new)
    }

    pub fn text(&mut self, ui: &mut Ui, key: &str, old: &str) -> Option<String> {
        self.row(ui, key, |form, ui| form.typed(ui, key, old, ui.available_width() * 0.62, 1))
    }

    /// While it has the keyboard a field shows what was typed, not what the map made of that.
    fn typed(
        &mut self,
        ui: &mut Ui,
        key: &str,
        old: &str,
        width: f32,
        lines: usize,
    ) -> Option<String> {
        let id = ui.id().with(key);
        let typing = ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|it| it.has_focus(id)));
        let mut text = typing.unwrap_or_else(|| old.to_owned());
        let field = match lines {
            1 => TextEdit::singleline(&mut text),
            _ => TextEdit::multiline(&mut text).desired_rows(lines),
        };
        let mut field = field.id(id).desired_width(width).margin(vec2(6.0, 3.0)).show(ui);
        if self.takes_focus {
            let all = egui::text::CCursorRange::select_all(&field.galley);
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui.ctx(), id);
        }
        let changed = self.field(key, field.response.response).changed();
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
        changed.then_some(text)
    }

    /// One text, until the author asks for one in each language.
    pub fn localized(
        &mut self,
        ui: &mut Ui,
        key: &str,
        old: &Localized,
        lines: usize,
    ) -> Option<Localized> {
        let mut new = old.clone();
        self.row(ui, key, |form, ui| {
            let Localized::Plain(text) = old else { return };
            if ui
                .small_button(icon::TRANSLATE)
                .on_hover_text(form.gui.say("editor-translate"))
                .clicked()
            {
                let each = Language::ALL.map(|language| (language.code().to_owned(), text.clone()));
                new = Localized::ByLanguage(each.into());
            }
        });
        let (languages, is_plain) = (Language::ALL, matches!(old, Localized::Plain(_)));
        for &language in &languages[..if is_plain { 1 } else { languages.len() }] {
            ui.horizontal_top(|ui| {
                if !is_plain {
                    ui.label(RichText::new(language.code()).monospace().weak());
                }
                let key = format!("{key}-{}", language.code());
                if let Some(text) = self.typed(ui, &key, old.get(language), f32::INFINITY, lines) {
                    new.set(language, text);
                }
            });
        }
        (new != *old).then_some(new)
    }

    /// A swatch and its code. With no code, the colour is `usual`.
    pub fn color(
        &mut self,
        ui: &mut Ui,
        old: Option<[u8; 3]>,
        usual: Color32,
    ) -> Option<Option<[u8; 3]>> {
        self.row(ui, "color", |form, ui| {
            let code = old.map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"));
            let typed = form.typed(ui, "color", &code.unwrap_or_default(), 74.0, 1);
            let mut swatch = old.unwrap_or([usual.r(), usual.g(), usual.b()]);
            if ui.color_edit_button_srgb(&mut swatch).changed() {
                return Some(Some(swatch));
            }
            match typed?.trim() {
                "" => Some(None),
                code => Hex::try_from(code.to_owned()).ok().map(|Hex([rgb @ .., _])| Some(rgb)),
            }
        })
    }

    /// A list to choose from, whose entries are named by their places.
    pub fn choice(
        &mut self,
        ui: &mut Ui,
        key: &str,
        (chosen, count): (usize, usize),
        name: impl Fn(usize) -> String,
    ) -> Option<usize> {
        let mut new = chosen;
        self.menu(ui, key, name(chosen), |ui| {
            for entry in 0..count.min(MOST_CHOICES) {
                if ui.selectable_value(&mut new, entry, name(entry)).clicked() {
                    ui.close();
                }
            }
        });
        (new != chosen).then_some(new)
    }

    pub fn menu(&mut self, ui: &mut Ui, key: &str, shown: String, entries: impl FnOnce(&mut Ui)) {
        self.row(ui, key, |form, ui| {
            let size = vec2(ui.available_width() * 0.62, 24.0);
            let menu = egui::ComboBox::from_id_salt(Id::new(key)).width(size.x).truncate();
            let menu = ui.allocate_ui(size, |ui| menu.selected_text(shown).show_ui(ui, entries));
            form.field(key, menu.inner.response);
        });
    }
}

pub(super) fn milli(number: f64) -> Milli {
    Milli((number * 1000.0).round() as i64)
}
