//! The comet's score, its buttons and its caption.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, vec2};

use crate::game::gui::{Action, Gui, Overlay, icon};
use crate::game::scene::MapView;
use crate::game::screens::parts::medal_color;
use crate::game::screens::play::missions::{medal_cells, score_words};
use crate::game::screens::play::rows::{self, SPACING};
use crate::game::simulation::CometGame;
use crate::game::state::Order;
use crate::mission::Medal;
use crate::text::Phrase;

pub(super) fn score(gui: Res<Gui>, game: Res<CometGame>, mut overlay: ResMut<Overlay>) {
    let Some(sabotage) = &game.sabotage else { return };
    rows::score(&gui, |ui| {
        let spare = game.comets - game.placed.len();
        let title = gui.say(Phrase::new("comet-spare").counting("count", spare));
        let count = match game.strike.as_ref().unwrap_or(&sabotage.best[0]).value() {
            Some(score) => Phrase::new("comet-his-best").with("score", score),
            None => Phrase::new("comet-stopped"),
        };
        let cells = score_words(&gui, ui, title, gui.say(count));
        medal_cells(&gui, ui, cells, game.medal(), |medal| {
            let target = sabotage.target(game.comets, medal);
            (target.map_or(icon::PROHIBIT.into(), |score| score.to_string()), medal.into())
        });
        if ui.interact(ui.max_rect(), ui.id().with("comet"), Sense::CLICK).clicked() {
            *overlay = Overlay::Comet;
        }
    });
}

pub(super) fn buttons(
    gui: Res<Gui>,
    game: Res<CometGame>,
    mut view: ResMut<MapView>,
    mut orders: MessageWriter<Order>,
) {
    gui.reserve_caption();
    let tools = [
        (icon::ARROW_U_UP_LEFT, "undo", Action::Undo, Order::Undo),
        (icon::ARROW_COUNTER_CLOCKWISE, "restart", Action::Restart, Order::Restart),
    ];
    let size = vec2(rows::buttons_width(&gui, 3) - SPACING, gui.row_button());
    gui.in_row("comet tools", Align2::LEFT_BOTTOM, default(), size, |ui| {
        for (icon, key, action, order) in tools {
            let has_any = !game.placed.is_empty();
            let button = ui.add_enabled_ui(has_any, |ui| gui.icon_button(ui, icon, key, false));
            orders.write_batch((button.inner.clicked() || gui.asked(action)).then_some(order));
        }
        if gui.icon_button(ui, icon::CORNERS_OUT, "fit", false).clicked() || gui.asked(Action::Fit)
        {
            view.fit();
        }
    });
    let is_won = game.medal() == Some(Medal::Gold);
    let next = game.rounds().into_iter().find(|&comets| comets > game.comets).filter(|_| is_won);
    let size = vec2(rows::main_width(&gui), gui.row_height());
    gui.in_row("comet exit", Align2::RIGHT_BOTTOM, default(), size, |ui| {
        let button = match next {
            Some(_) => gui.main_button(ui, icon::METEOR, "comet-more", size.x),
            None if is_won => gui.main_button(ui, icon::CHECK, "comet-leave", size.x),
            None => gui.wide_button(ui, icon::CHECK, "comet-leave"),
        };
        if button.clicked() || is_won && gui.asked(Action::Go) {
            orders.write(Order::PlayComet(next.unwrap_or(0)));
        }
    });
    if next.is_some() && rows::beside_main(&gui, 0, icon::CHECK, "comet-leave", false) {
        orders.write(Order::PlayComet(0));
    }
}

pub(super) fn status(gui: Res<Gui>, game: Res<CometGame>) {
    let (Some(sabotage), Some(strike)) = (&game.sabotage, &game.strike) else { return };
    let free = sabotage.best[0].value();
    let key = match game.medal() {
        Some(Medal::Gold) => "comet-gold",
        _ if strike.links.is_empty() => "comet-aim",
        _ if strike.value() == free => "comet-harmless",
        _ if strike.links.len() < game.comets => "comet-again",
        _ => "comet-worse",
    };
    let (icon, color) = match game.medal() {
        Some(medal) => (icon::MEDAL, medal_color(&gui, medal)),
        None => (icon::METEOR, gui.theme.accent),
    };
    let words = Phrase::new(key).with("free", free.unwrap_or_default());
    gui.caption_line(icon, color, &gui.say(words));
}
