//! The course's stops, with their actions as toggles.

use bevy_egui::egui::{self, Align, Align2, Button, Color32, FontId, Layout, RichText, Ui, vec2};

use crate::game::gui::{Gauge, Gui, amount, icon};
use crate::game::simulation::Line;
use crate::game::state::Order;
use crate::map::StarMap;
use crate::rules::{Forecast, Plan, Step};

fn row_height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y.max(24.0)
}

pub(super) fn show(
    gui: &Gui,
    ui: &mut Ui,
    map: &StarMap,
    plan: &Plan,
    forecast: &Forecast,
) -> Option<Order> {
    let (mut order, height) = (None, row_height(ui));
    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        height,
        plan.stops.len(),
        |ui, rows| {
            gui.page_keys(ui);
            for index in rows {
                let size = vec2(ui.available_width(), height);
                ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                    order = row(gui, ui, map, plan, forecast, index).or(order.take());
                });
            }
        },
    );
    order
}

/// Laid out from the right, so that the name gets whatever room is left.
fn row(
    gui: &Gui,
    ui: &mut Ui,
    map: &StarMap,
    plan: &Plan,
    forecast: &Forecast,
    index: usize,
) -> Option<Order> {
    let (stop, theme) = (plan.stops[index], &gui.theme);
    let (star, height) = (&map[stop.star], row_height(ui));
    // Room for the scroll bar.
    ui.add_space(4.0);
    for gauge in [Gauge::Health, Gauge::Energy] {
        let (_, cell) = ui.allocate_space(vec2(46.0, height));
        if let Some(&donkey) = forecast.after.get(index) {
            let words = format!("{} {}", gauge.icon(), amount(gauge.of(donkey)));
            ui.painter().text(
                cell.left_center() + vec2(2.0, 0.0),
                Align2::LEFT_CENTER,
                words,
                FontId::proportional(12.5),
                gauge.color(gui),
            );
        }
    }
    let mut toggle = |offered: bool,
                      taken: bool,
                      action,
                      (icon, key, color): (&str, &'static str, Color32)| {
        if !offered {
            return taken;
        }
        let why_not =
            Line::offers(map, stop.star, forecast.arrivals.get(index).copied(), action).err();
        let button =
            Button::new(RichText::new(icon).color(if taken { theme.sky } else { theme.text_dim }));
        let button = button
            .fill(if taken { color } else { Color32::TRANSPARENT })
            .small()
            .min_size(vec2(height + 2.0, height - 2.0));
        ui.spacing_mut().button_padding.x = 5.0;
        let response = ui.add_enabled(why_not.is_none(), button).on_hover_text(gui.say(key));
        if response.gained_focus() {
            response.scroll_to_me(Some(Align::Center));
        }
        taken
            ^ response
                .on_disabled_hover_ui(|ui| _ = why_not.map(|why| ui.label(gui.say(why))))
                .clicked()
    };
    let research = toggle(
        star.has_research(),
        stop.research,
        Step::Research,
        (icon::FLASK, "research", theme.research),
    );
    let eat = toggle(star.has_meal(), stop.eat, Step::Eat, (icon::FORK_KNIFE, "eat", theme.grass));

    let (mark, color) = match forecast.death {
        Some(death) if death.stop == index => (icon::SKULL.to_owned(), theme.danger),
        Some(death) if death.stop < index => {
            (index.to_string(), theme.text_dim.gamma_multiply(0.6))
        }
        _ if stop.jump => (icon::SPIRAL.to_owned(), theme.jump),
        _ if index == 0 => (icon::MAP_PIN.to_owned(), theme.text),
        _ => (index.to_string(), theme.text),
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let (_, cell) = ui.allocate_space(vec2(24.0, height));
        ui.painter().text(
            cell.center(),
            Align2::CENTER_CENTER,
            mark,
            FontId::proportional(13.0),
            color.gamma_multiply(0.8),
        );
        ui.add(egui::Label::new(RichText::new(&*star.label).color(color)).truncate());
    });
    ((eat, research) != (stop.eat, stop.research)).then_some(Order::SetActions {
        stop: index,
        eat,
        research,
    })
}
