//! The meal and the research at the end of a mission's line, as buttons that say what each leaves.

use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Atom, Button, FontId, vec2};

use crate::game::gui::{FINGER, Gauge, Gui, amount, icon, star_name};
use crate::game::screens::play::rows::SPACING;
use crate::game::simulation::{Line, Standing};
use crate::game::state::{Course, Journey, Now, Order, Pilot, Sky};
use crate::map::StarMap;
use crate::rules::{Donkey, Situation, Step};
use crate::text::Phrase;

const WIDTH: f32 = 250.0;

pub(super) struct Choice {
    action: Step,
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
) {
    let line = || Line::new(&sky.map, now.ahead(), &course.plan);
    if gui.is_changed() || now.is_changed() || course.is_changed() {
        let actions = [Step::Eat, Step::Research].into_iter().filter(|_| sky.map.mission.is_some());
        *choices =
            actions.filter_map(|it| choice(&gui, &sky.map, now.ahead(), line(), it)).collect();
    }
    if choices.is_empty() || journey.ended || pilot.is_flying() {
        return;
    }
    let (theme, count) = (&gui.theme, choices.len() as f32);
    gui.caption_row("choices", count * WIDTH, |ui| {
        let size = vec2((ui.available_width() + SPACING) / count - SPACING, FINGER);
        ui.spacing_mut().button_padding = vec2(4.0, 2.0);
        for Choice { action, standing, title, result } in choices.iter() {
            let (key, color) = match action {
                Step::Eat => ("choice-eat", theme.grass),
                _ => ("choice-research", theme.research),
            };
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
            if gui.note_button(key, button).clicked() {
                let mut line = line();
                if line.toggle(line.plan.stops.len() - 1, *action).is_ok() {
                    orders.write(Order::Draw(line.plan));
                }
            }
        }
    });
}

fn choice(gui: &Gui, map: &StarMap, from: &Situation, line: Line, action: Step) -> Option<Choice> {
    let (star, is_meal) = (line.tip(), action == Step::Eat);
    if !if is_meal { map[star].has_meal() } else { map[star].has_research() } {
        return None;
    }
    let standing = line.standing(&line.forecast()?, star, action);
    let mut without = line.plan;
    let last = without.stops.last_mut()?;
    (last.eat, last.research) = (last.eat && !is_meal, false);
    let before = without.forecast(map, from).ok()?.end;
    let result = match (standing, before.outcome(map, action)) {
        (Standing::NotHungry, _) => gui.say("choice-not-hungry"),
        (Standing::NoGrass, _) => gui.say("choice-no-grass"),
        (Standing::Gone, _) | (_, Err(_)) => return None,
        (_, Ok(after)) if after.donkey.is_alive(map) => changes(before.donkey, after.donkey),
        _ => format!("{} {}", icon::SKULL, gui.say("choice-fatal")),
    };
    let (icon, key) =
        if is_meal { (icon::FORK_KNIFE, "choice-eat") } else { (icon::FLASK, "choice-research") };
    let icon = if standing == Standing::Taken { icon::CHECK } else { icon };
    let title = format!("{icon} {}", gui.say(Phrase::new(key).with("star", star_name(map, star))));
    Some(Choice { action, standing, title, result })
}

fn changes(before: Donkey, after: Donkey) -> String {
    let changed = Gauge::ALL.into_iter().filter(|gauge| gauge.of(before) != gauge.of(after));
    let change = |gauge: Gauge| {
        let [before, after] = [before, after].map(|donkey| amount(gauge.of(donkey)));
        format!("{}{before}{}{after}", gauge.icon(), icon::CARET_RIGHT)
    };
    changed.map(change).collect::<Vec<_>>().join("  ")
}
