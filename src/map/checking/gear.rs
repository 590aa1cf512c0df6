//! Puts gear on the donkey: it changes a map's numbers, and the planners see only those.

use super::rulebook::among;
use crate::map::document::{Adjustment, GearEntry, Named, Signed};
use crate::map::findings::Findings;
use crate::map::{Amounts, Counts, Effect, MapParts, Milli, Star, Stock, Terms};

const FULL: Milli = Milli::whole(100);
const LARGEST: Milli = Milli::whole(1_000_000_000);

/// Changes by name, as an item lists them.
type Changes = Option<Named<Adjustment>>;

impl Adjustment {
    /// The changed number. A product is rounded towards 0, to thousandths.
    pub fn of(&self, number: Milli) -> Milli {
        let number = self.set.map_or(number, Signed::milli);
        let product = number.times(self.times.map_or(Milli::ONE, Signed::milli)) / 1000;
        let sum = product + i128::from(self.add.map_or(0, |add| add.milli().0));
        Milli(sum.clamp((-LARGEST.0).into(), LARGEST.0.into()) as i64)
    }
}

impl MapParts {
    pub(super) fn wear(&mut self, gear: &GearEntry, findings: &mut Findings) {
        let rule_keys: Vec<_> = self.rules.numbers_mut().map(|(key, _)| key).collect();
        check_names(&gear.rules, &rule_keys, findings);
        for (key, value) in self.rules.numbers_mut() {
            adjust(&gear.rules, key, value, Milli::ZERO);
        }
        self.outfit(&gear.donkey, findings);
        check_names(&gear.meals, &["energy", "grass"], findings);
        check_names(&gear.research, &["time", "energyPerTime", "health", "age"], findings);
        self.stars.iter_mut().for_each(|star| adjust_star(star, gear));
        check_names(&gear.hazards, &Stock::RESOURCES.map(|it| it.1), findings);
        let effects = self.on_cross.values_mut().chain(self.on_arrive.values_mut());
        for hazard in effects.filter(|it| it.energy.min(it.health) < Milli::ZERO) {
            let mut amounts = hazard.amounts();
            for (amount, (_, key)) in amounts.iter_mut().zip(Stock::RESOURCES) {
                adjust(&gear.hazards, key, amount, -LARGEST);
            }
            *hazard = Effect::of(amounts);
        }
        self.on_cross.retain(|_, effect| *effect != Effect::default());
        self.on_arrive.retain(|_, effect| *effect != Effect::default());
        self.adjust_traits(gear, findings);
    }

    fn outfit(&mut self, changes: &Changes, findings: &mut Findings) {
        let keys: Vec<_> = self.mechanics.stocks().map(|it| it.1).chain(["deathAge"]).collect();
        check_names(changes, &keys, findings);
        let donkey = &mut self.donkey;
        for (key, value, most) in [
            ("energy", &mut donkey.energy, FULL),
            ("health", &mut donkey.health, FULL),
            ("grass", &mut donkey.grass, LARGEST),
            ("age", &mut donkey.age, LARGEST),
            ("deathAge", &mut donkey.death_age, LARGEST),
        ] {
            adjust(changes, key, value, Milli::ZERO);
            *value = most.min(*value);
        }
        let mut start = Amounts { counters: self.mechanics.start, ..Amounts::default() };
        adjust_amounts(&mut start, changes, self.mechanics.stocks(), Milli::ZERO);
        self.mechanics.start = Counts::zip(start.counters, self.mechanics.most, i16::min);
    }

    fn adjust_traits(&mut self, gear: &GearEntry, findings: &mut Findings) {
        let mut traits = std::mem::take(&mut self.mechanics.traits);
        check_names(&gear.traits, &traits.iter().map(|it| &*it.key).collect::<Vec<_>>(), findings);
        let stocks = || self.mechanics.stocks();
        let keys: Vec<_> = stocks().map(|it| it.1).collect();
        let mut adjust_terms = |terms: &mut Terms, needs, effect| {
            [needs, effect].into_iter().for_each(|changes| check_names(changes, &keys, findings));
            adjust_amounts(&mut terms.needs, needs, stocks(), Milli::ZERO);
            adjust_amounts(&mut terms.effect, effect, stocks(), -LARGEST);
        };
        for (name, changes) in Named::entries(&gear.traits) {
            let Some(changed) = traits.iter_mut().find(|it| it.key == name.text) else { continue };
            adjust_terms(&mut changed.terms, &changes.needs, &changes.effect);
            if let Some((offer, changes)) = changed.offer.as_mut().zip(changes.offer.as_ref()) {
                adjust_terms(offer, &changes.needs, &changes.effect);
            }
        }
        self.mechanics.traits = traits;
    }
}

fn adjust_star(star: &mut Star, gear: &GearEntry) {
    if [star.meal_energy, star.meal_grass] != [Milli::ZERO; 2] {
        adjust(&gear.meals, "energy", &mut star.meal_energy, Milli::ZERO);
        adjust(&gear.meals, "grass", &mut star.meal_grass, Milli::ZERO);
    }
    if star.has_research() {
        adjust(&gear.research, "time", &mut star.research_time, Milli::ZERO);
        adjust(&gear.research, "energyPerTime", &mut star.energy_per_research_time, Milli::ZERO);
        adjust(&gear.research, "health", &mut star.health_impact, -LARGEST);
        adjust(&gear.research, "age", &mut star.age_impact, -LARGEST);
    }
}

fn adjust_amounts<'a>(
    amounts: &mut Amounts,
    changes: &Changes,
    stocks: impl Iterator<Item = (Stock, &'a str)>,
    least: Milli,
) {
    for (stock, key) in stocks {
        let mut amount = Milli(amounts.get(stock).0 / 1000);
        adjust(changes, key, &mut amount, least);
        amounts.set(stock, amount.into());
    }
}

fn adjust(changes: &Changes, key: &str, value: &mut Milli, least: Milli) {
    if let Some((_, change)) = Named::entries(changes).iter().find(|(name, _)| name.text == key) {
        *value = change.of(*value).max(least);
    }
}

/// An item may be made for maps with other traits and counters, so an idle name is no error.
fn check_names<T>(changes: &Option<Named<T>>, known: &[&str], findings: &mut Findings) {
    for (name, _) in Named::entries(changes).iter().filter(|it| !known.contains(&&*it.0.text)) {
        findings.warn("idle-gear", name.at.0, among(name, known.iter().copied()));
    }
}
