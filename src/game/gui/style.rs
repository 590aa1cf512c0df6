//! Dresses egui in the theme's colours and the game's fonts.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle,
    vec2,
};

use crate::art::check_font;
use crate::content::Content;
use crate::game::state::Settings;
use crate::text::Language;
use crate::theme::{Hex, Theme};

pub(crate) fn heading_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("heading".into()))
}

/// The game's fonts, with the language's own before them. Those of other languages come last, for
/// their names and for labels in their scripts.
pub(super) fn fonts(content: &Content, language: Language) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let mut add = |content: &Content, path: String| {
        let bytes = content.read(&path).filter(|bytes| check_font(bytes).is_ok())?;
        fonts.font_data.insert(path.clone(), FontData::from_owned(bytes.into_owned()).into());
        Some(path)
    };
    let [heading, text, icons] = ["heading", "text", "icons"]
        .map(|name| add(&Content::default(), format!("fonts/{name}.ttf")));
    // The page fetches egui's own fonts after the title, as these.
    let spares = Content::default().list("fonts/spare").into_iter();
    let spares: Vec<_> = spares.filter_map(|path| add(&Content::default(), path)).collect();
    let paths = content.list_deep("text").into_iter();
    let paths = paths.filter(|path| path.ends_with(".ttf") || path.ends_with(".otf"));
    let modded: Vec<_> = paths.filter_map(|path| add(content, path)).collect();
    let is_own = |path: &&String| path.split('/').nth(1).is_some_and(|it| language.is_akin_to(it));
    let (own_heading, own_text): (Vec<_>, Vec<_>) =
        modded.iter().filter(is_own).partition(|path| path.contains("/heading."));
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let rest = text.iter().chain(&icons).chain(&fallbacks).chain(&spares).chain(&modded);
    let headings = own_heading.into_iter().chain(own_text.clone()).chain(&heading);
    fonts
        .families
        .insert(heading_font(0.0).family, headings.chain(rest.clone()).cloned().collect());
    fonts
        .families
        .insert(FontFamily::Proportional, own_text.into_iter().chain(rest).cloned().collect());
    fonts
        .families
        .entry(FontFamily::Monospace)
        .or_default()
        .extend(spares.into_iter().chain(text).chain(modded));
    fonts
}

pub(super) fn apply(ctx: &egui::Context, theme: &Colors, settings: &Settings) {
    ctx.set_theme(egui::Theme::Dark);

    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Heading, heading_font(20.0)),
        ]);
        style.animation_time = if settings.reduced_motion { 0.0 } else { 0.1 };
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.25;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(9.0, 4.0);
        (style.spacing.icon_width, style.spacing.icon_width_inner) = (20.0, 11.0);
        style.spacing.tooltip_width = 280.0;
        style.spacing.window_margin = 16.into();
        style.spacing.menu_margin = 8.into();
        style.spacing.scroll.dormant_handle_opacity = 0.6;
        style.spacing.scroll.floating_width = 3.0;
        paint(&mut style.visuals, theme);
    });
}

/// The side of a target that a finger can hit, in points.
pub(crate) const FINGER: f32 = 44.0;

pub(super) fn size_targets(ctx: &egui::Context, for_fingers: bool) {
    let size = if for_fingers { vec2(FINGER, FINGER) } else { vec2(28.0, 22.0) };
    if ctx.global_style().spacing.interact_size != size {
        ctx.all_styles_mut(|style| style.spacing.interact_size = size);
    }
}

fn paint(visuals: &mut egui::Visuals, theme: &Colors) {
    let panel = egui::Color32::from_rgb(theme.panel.r(), theme.panel.g(), theme.panel.b());
    (visuals.panel_fill, visuals.window_fill) = (panel, panel);
    visuals.window_stroke = Stroke::new(1.0, theme.outline);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (14.into(), 10.into());
    (visuals.extreme_bg_color, visuals.code_bg_color) = (theme.sky, theme.sky);
    visuals.faint_bg_color = theme.surface.gamma_multiply(0.45);
    visuals.weak_text_color = Some(theme.text_dim);
    (visuals.warn_fg_color, visuals.error_fg_color) = (theme.accent, theme.danger);
    visuals.hyperlink_color = theme.route;
    visuals.selection.bg_fill = theme.outline.lerp_to_gamma(theme.age, 0.12);
    visuals.selection.stroke = Stroke::new(1.0, theme.accent);
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    let lit = |share| theme.surface.lerp_to_gamma(theme.text, share);
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, panel, theme.outline),
        (&mut widgets.inactive, theme.surface, theme.outline),
        (&mut widgets.open, lit(0.08), theme.outline),
        (&mut widgets.hovered, lit(0.12), theme.text_dim),
        (&mut widgets.active, lit(0.2), theme.text),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        (widget.bg_stroke, widget.fg_stroke) =
            (Stroke::new(1.0, edge), Stroke::new(1.5, theme.text));
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(7), 0.0);
    }
}

pub(crate) type Colors = Theme<Color32>;

pub(super) fn colors(theme: &Theme) -> Colors {
    theme.convert(color)
}

pub(crate) fn color(Hex([red, green, blue, alpha]): Hex) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}
