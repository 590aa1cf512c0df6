//! How the donkey's resources, stars and goals are named, coloured and rounded for the screen.

use bevy_egui::egui::{Color32, RichText, Ui};

use super::context::Gui;
use super::icon;
use crate::map::{Effect, Goal, Micro, Milli, Rules, Star, StarIx, StarMap};
use crate::rules::Donkey;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gauge {
    Energy,
    Health,
    Grass,
    Age,
}

impl Gauge {
    pub const ALL: [Self; 4] = [Self::Energy, Self::Health, Self::Grass, Self::Age];

    pub fn of(self, donkey: Donkey) -> Micro {
        [donkey.energy, donkey.health, donkey.grass, donkey.age][self as usize]
    }

    /// What a unit of distance adds to it.
    pub fn per_distance(self, rules: &Rules) -> Milli {
        let Rules { energy_per_distance: energy, health_per_distance: health, .. } = *rules;
        [-energy, -health, -rules.grass_per_distance, rules.age_per_distance][self as usize]
    }

    /// The one that limits how far he can travel, unless travel is free.
    pub fn of_travel(rules: &Rules) -> Option<Self> {
        let mut fatal = rules.dies_of_age.then_some(Self::Age).into_iter().chain(Self::ALL);
        fatal.find(|gauge| gauge.per_distance(rules) != Milli::ZERO)
    }

    pub fn key(self) -> &'static str {
        ["energy", "health", "grass", "age"][self as usize]
    }

    pub fn icon(self) -> &'static str {
        [icon::LIGHTNING, icon::HEART, icon::PLANT, icon::HOURGLASS_MEDIUM][self as usize]
    }

    pub fn color(self, gui: &Gui) -> Color32 {
        [gui.theme.energy, gui.theme.health, gui.theme.grass, gui.theme.age][self as usize]
    }

    pub fn text(self, gui: &Gui, value: &str) -> RichText {
        RichText::new(format!("{} {value}", self.icon())).color(self.color(gui)).size(13.0)
    }
}

/// To a tenth, rounded down so that 49.99 never reads as 50. What is not zero never reads as 0.
pub(crate) fn amount(value: Micro) -> String {
    let step = [100_000, 10_000, 1000].into_iter().find(|&step| value.0.abs() >= step).unwrap_or(1);
    Micro(value.0 / step * step).to_string()
}

pub(crate) fn signed(change: Micro) -> String {
    format!("{}{}", if change < Micro::ZERO { "−" } else { "+" }, amount(Micro(change.0.abs())))
}

/// A row of the changes to energy, health, grass and age that are not zero.
pub(crate) fn changes(gui: &Gui, ui: &mut Ui, changes: [Micro; 4]) {
    for (gauge, change) in
        Gauge::ALL.into_iter().zip(changes).filter(|(_, change)| *change != Micro::ZERO)
    {
        ui.add(bevy_egui::egui::Label::new(gauge.text(gui, &signed(change))).extend());
    }
}

pub(crate) fn effect_changes(effect: Effect) -> [Micro; 4] {
    effect.amounts().map(Micro::from)
}

/// What a hop adds to each gauge, with the link's hazard.
pub(crate) fn hop_changes(rules: &Rules, distance: Milli, hazard: Effect) -> [Micro; 4] {
    let travel = |gauge: Gauge| capped(distance.times(gauge.per_distance(rules)));
    Gauge::ALL.map(|gauge| travel(gauge) + effect_changes(hazard)[gauge as usize])
}

pub(crate) fn meal_changes(rules: &Rules, star: &Star) -> [Micro; 4] {
    let health = if star.hypergiant { rules.hypergiant_meal_health } else { Milli::ZERO };
    [star.meal_energy, health, -star.meal_grass, Milli::ZERO].map(Micro::from)
}

pub(crate) fn research_changes(star: &Star) -> [Micro; 4] {
    let cost = capped(star.research_time.times(star.energy_per_research_time));
    [-cost, star.health_impact.into(), Micro::ZERO, star.age_impact.into()]
}

fn capped(millionths: i128) -> Micro {
    Micro(millionths.clamp((-Donkey::CAP.0).into(), Donkey::CAP.0.into()) as i64)
}

pub(crate) fn difference(before: Donkey, after: Donkey) -> [Micro; 4] {
    Gauge::ALL.map(|gauge| gauge.of(after) - gauge.of(before))
}

/// A star's label, cut short if it would not fit on a panel.
pub(crate) fn star_name(map: &StarMap, star: StarIx) -> String {
    let label = &map[star].label;
    let end = label.char_indices().nth(24).map(|(end, _)| end);
    end.map_or_else(|| label.to_string(), |end| format!("{}…", &label[..end]))
}

pub(crate) fn jump_targets(map: &StarMap, targets: &[StarIx]) -> Phrase {
    let names: Vec<_> = targets.iter().take(12).map(|&target| star_name(map, target)).collect();
    Phrase::new("jumps-to").counting("count", targets.len()).with("stars", names.join(", "))
}

/// Only the last needs a destination.
pub(crate) const GOALS: [Goal; 4] = [Goal::Distance, Goal::Stars, Goal::Research, Goal::Arrive];

/// The Fluent message `PREFIX-GOAL`.
pub(crate) fn goal_phrase(prefix: &str, goal: Goal) -> Phrase {
    let usual = Goal::USUAL.into_iter().find(|usual| usual.0 == goal);
    Phrase::new(format!("{prefix}-{}", usual.map_or("counter", |usual| usual.1)))
}
