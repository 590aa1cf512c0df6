//! How the donkey's resources, stars and goals are named, coloured and rounded for the screen.

use bevy_egui::egui::{Color32, RichText};

use super::context::Gui;
use super::icon;
use crate::map::{Amounts, Goal, LinkIx, Micro, Milli, Rules, StarIx, StarMap, Stock, Terms};
use crate::rules::{Donkey, Situation};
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

    /// A counter has none: its looks are the map's.
    pub fn for_stock(stock: Stock) -> Option<Self> {
        Self::ALL.into_iter().find(|gauge| gauge.stock() == stock)
    }

    pub fn stock(self) -> Stock {
        Stock::RESOURCES[self as usize].0
    }

    /// What a unit of distance adds to it.
    pub fn per_distance(self, rules: &Rules) -> Milli {
        let Rules { energy_per_distance: energy, health_per_distance: health, .. } = *rules;
        [-energy, -health, -rules.grass_per_distance, rules.age_per_distance][self as usize]
    }

    /// The one that limits how far he can travel, unless travel is free.
    pub fn of_travel(rules: &Rules) -> Option<Self> {
        let ages = rules.dies_of_age && !rules.acts_unasked;
        let mut fatal = ages.then_some(Self::Age).into_iter().chain(Self::ALL);
        fatal.find(|gauge| gauge.per_distance(rules) != Milli::ZERO)
    }

    pub fn key(self) -> &'static str {
        Stock::RESOURCES[self as usize].1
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

/// The terms of a hop along a link, with its cost among the effects.
pub(crate) fn hop_terms(map: &StarMap, now: &Situation, link: LinkIx) -> Terms {
    let most = i128::from(Donkey::CAP.0);
    let travel = |gauge: Gauge| map[link].distance.times(gauge.per_distance(&map.rules));
    let effect = Amounts::of(Gauge::ALL.map(|it| Micro(travel(it).clamp(-most, most) as i64)));
    now.crossing(map, link).unwrap_or_default() + Terms { effect, ..Terms::default() }
}

/// Each stock that has changed, and by how much.
pub(crate) fn difference(before: Donkey, after: Donkey) -> impl Iterator<Item = (Stock, Micro)> {
    let [before, after] = [before, after].map(Donkey::amounts);
    let changes = Stock::all().map(move |stock| (stock, after.get(stock) - before.get(stock)));
    changes.filter(|&(_, change)| change != Micro::ZERO)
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

/// The Fluent message `PREFIX-GOAL`.
pub(crate) fn goal_phrase(prefix: &str, goal: Goal) -> Phrase {
    let usual = Goal::USUAL.into_iter().find(|usual| usual.0 == goal);
    Phrase::new(format!("{prefix}-{}", usual.map_or("counter", |usual| usual.1)))
}

impl Gui {
    /// The same, with the name of a goal that is one of the map's counters.
    pub(crate) fn goal(&self, prefix: &str, map: &StarMap, goal: Goal) -> Phrase {
        let phrase = goal_phrase(prefix, goal);
        let Goal::Counter(index) = goal else { return phrase };
        phrase.with("name", self.stock_emblem(map, Stock::Counter(index)).name)
    }
}
