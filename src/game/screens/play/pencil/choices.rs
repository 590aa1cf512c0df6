//! The offers at the end of a mission's line, as buttons that say what each leaves.

use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Atom, Button, Color32, FontId, vec2};

use crate::game::gui::{FINGER, Gui, Shortfall, amount, difference, icon, reading, star_name};
use crate::game::screens::play::rows::SPACING;
use crate::game::simulation::{Line, Standing};
use crate::game::state::{Course, Journey, Notice, Now, Order, Pilot, Sky};
use crate::map::StarMap;
use crate::rules::{Donkey, Offer, Step};
use crate::text::Phrase;

const WIDTH: f32 = 250.0;

pub(super) struct Choice {
    action: Step,
    color: Color32,
    standing: Standing,
    title: String,
    result: String,
}

pub(super) fn show(
    gui: Res<Gui>,
    sky: Res<Sky>,
    now: Res<Now>,
    course: Res<Course>,
    journey: Res<Journey>,
    pilot: Res<Pilot>,
    mut choices: Local<Vec<Choice>>,
    mut orders: MessageWriter<Order>,
    mut notices: MessageWriter<Notice>,
) {
    let line = || Line::new(&sky.map, now.ahead(), &course.plan);
    if gui.is_changed() || now.is_changed() || course.is_changed() {
        let line = line();
        let offers = sky.map.offers(line.tip()).filter(|_| sky.map.mission.is_some());
        *choices = offers.filter_map(|it| choice(&gui, &sky.map, &line, it)).collect();
    }
    if choices.is_empty() || journey.ended || pilot.is_flying() {
        return;
    }
    let (theme, count) = (&gui.theme, choices.len() as f32);
    gui.caption_row("choices", count * WIDTH, |ui| {
        let size = vec2((ui.available_width() + SPACING) / count - SPACING, FINGER);
        ui.spacing_mut().button_padding = vec2(4.0, 2.0);
        for &Choice { action, color, standing, ref title, ref result } in choices.iter() {
            let (fill, ink) = match standing {
                Standing::Taken => (color, theme.sky),
                Standing::Open => (theme.panel, color),
                Standing::Fatal => (theme.panel, theme.danger),
                _ => (theme.panel, theme.text_dim),
            };
            let mut words = LayoutJob::default();
            let small = if size.x < 200.0 { 11.0 } else { 13.0 };
            for (text, size) in [(&format!("{title}\n"), 14.0), (result, small)] {
                words.append(text, 0.0, TextFormat::simple(FontId::proportional(size), ink));
            }
            let button = Button::new((Atom::grow(), words, Atom::grow())).fill(fill);
            let button = ui.add_sized(size, button.stroke((1.0, ink)).corner_radius(12));
            let key = match action {
                Step::Offer(index) => &format!("choice-offer-{index}"),
                Step::Eat => "choice-eat",
                _ => "choice-research",
            };
            if gui.note_button(key, button).clicked() {
                let mut line = line();
                match line.toggle(line.plan.stops.len() - 1, action) {
                    Ok(()) => _ = orders.write(Order::Draw(line.plan)),
                    Err(snag) => _ = notices.write(Notice(gui.explain(&sky.map, snag))),
                }
            }
        }
    });
}

fn choice(gui: &Gui, map: &StarMap, line: &Line, offer: Offer) -> Option<Choice> {
    let (star, action, forecast) = (line.tip(), offer.step, line.forecast()?);
    let (standing, emblem) =
        (line.standing(&forecast, star, action), gui.action_emblem(map, star, action));
    let (before, open) = line.turn_of(&forecast, line.plan.stops.len() - 1, action)?;
    let result = match (standing, before.acted(map, &offer)) {
        _ if !open.allows(action) => return None,
        (Standing::NotHungry, _) => gui.say("choice-not-hungry"),
        (Standing::Lacks(stock), _) => {
            gui.say(Phrase::new("choice-lacks").with("name", gui.stock_emblem(map, stock).name))
        }
        (Standing::Gone, _) | (_, Err(_)) => return None,
        (_, Ok(after)) if after.is_alive(map) => changes(gui, map, before, after),
        (_, Ok(after)) => {
            let short = after.death(map).and_then(|it| Shortfall::of(before, offer.terms, it));
            let by = |it: Shortfall| {
                format!(": {}{}", gui.stock_emblem(map, it.stock).icon, gui.say(it.phrase()))
            };
            let by = short.map(by).unwrap_or_default();
            format!("{} {}{by}", icon::SKULL, gui.say("choice-fatal"))
        }
    };
    let at_star = |key| gui.say(Phrase::new(key).with("star", star_name(map, star)));
    let name = match action {
        Step::Eat => at_star("choice-eat"),
        Step::Research => at_star("choice-research"),
        _ => emblem.name,
    };
    let icon = if standing == Standing::Taken { icon::CHECK } else { &emblem.icon };
    Some(Choice { action, color: emblem.color, standing, title: format!("{icon} {name}"), result })
}

fn changes(gui: &Gui, map: &StarMap, before: Donkey, after: Donkey) -> String {
    let change = |(stock, _)| {
        let [before, after] = [before, after].map(|donkey| amount(reading(map, stock, donkey)));
        format!("{}{before}{}{after}", gui.stock_emblem(map, stock).icon, icon::CARET_RIGHT)
    };
    difference(before, after).map(change).collect::<Vec<_>>().join("  ")
}
