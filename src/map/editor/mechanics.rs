//! Edits of the counters and traits that a map's rules define.

use serde_json::json;

use super::edit::{Mechanic, Refused, refused};
use super::sheet::{Sheet, set_unless_usual};
use super::tree::{Json, Node};
use crate::map::{Counter, Localized, Looks, Mechanics, Micro, Milli, Stock, Terms, Trait};

/// What a counter begins at and holds at most, if its entry does not say.
const USUAL_LIMITS: [i16; 2] = [0, 99];

/// The value of a star's or a link's `traits`.
pub(super) fn trait_list(keys: &[String]) -> Option<Json> {
    (!keys.is_empty()).then(|| json!(keys).into())
}

fn set_looks(entry: &mut Node, key: &str, looks: &Looks) {
    let is_usual = [key, ""].map(Localized::from).contains(&looks.name);
    set_unless_usual(entry, "name", json!(looks.name), is_usual);
    entry.put("about", looks.about.as_ref().map(|about| json!(about)));
    entry.put("icon", looks.icon.as_deref());
}

fn set_terms(entry: &mut Node, terms: &Terms, mechanics: &Mechanics) {
    for (name, amounts) in [("needs", terms.needs), ("effect", terms.effect)] {
        for (stock, key) in mechanics.stocks() {
            let amount = amounts.get(stock);
            set_unless_usual(
                entry.object(name),
                key,
                Milli(amount.0 / 1000),
                amount == Micro::ZERO,
            );
        }
        entry.prune(name);
    }
}

/// Gives a key of an object another name, or with none removes it.
fn rekey(object: &mut Node, old: &str, new: Option<&str>) {
    match new {
        Some(new) => object.all_mut(old).for_each(|entry| entry.rename(new)),
        None => object.unset(old),
    }
}

impl Mechanic {
    /// The key of `rules` that defines them.
    pub fn section(self) -> &'static str {
        match self {
            Self::Counter => "counters",
            Self::Trait => "traits",
        }
    }

    /// The keys of those that are defined.
    pub fn keys(self, mechanics: &Mechanics) -> Vec<&str> {
        match self {
            Self::Counter => mechanics.counters.iter().map(|it| &*it.key).collect(),
            Self::Trait => mechanics.traits.iter().map(|it| &*it.key).collect(),
        }
    }
}

impl Sheet {
    fn definition(&mut self, what: Mechanic, key: &str) -> &mut Node {
        self.root.object("rules").object(what.section()).object(key)
    }

    /// Only limits that change are written, since the counter may be a rule pack's.
    pub(super) fn set_counter(&mut self, counter: &Counter, limits: [i16; 2], known: &Mechanics) {
        let place = known.counters.iter().position(|it| it.key == counter.key);
        let old = place.map_or(USUAL_LIMITS, |it| [known.start.0[it], known.most.0[it]]);
        let entry = self.definition(Mechanic::Counter, &counter.key);
        for ((key, new), old) in ["start", "most"].into_iter().zip(limits).zip(old) {
            if new != old {
                entry.set(key, Milli::whole(new.into()));
            }
        }
        set_looks(entry, &counter.key, &counter.looks);
    }

    /// `mechanics` names the counters in its terms.
    pub(super) fn set_trait(&mut self, new: &Trait, mechanics: &Mechanics) {
        let entry = self.definition(Mechanic::Trait, &new.key);
        set_terms(entry, &new.terms, mechanics);
        match &new.offer {
            Some(offer) => set_terms(entry.object("offer"), offer, mechanics),
            None => entry.unset("offer"),
        }
        set_looks(entry, &new.key, &new.looks);
    }

    /// Defines another map's trait, and the counters that it names, unless `own` has them.
    pub(super) fn adopt(&mut self, new: &Trait, source: &Mechanics, own: &Mechanics) {
        if Mechanic::Trait.keys(own).contains(&&*new.key) {
            return;
        }
        let terms = new.offer.iter().chain([&new.terms]);
        for (stock, _) in terms.flat_map(|it| it.needs.iter().chain(it.effect.iter())) {
            let Stock::Counter(place) = stock else { continue };
            let (place, counter) = (usize::from(place), &source.counters[usize::from(place)]);
            if !Mechanic::Counter.keys(own).contains(&&*counter.key) {
                self.set_counter(counter, [source.start.0[place], source.most.0[place]], own);
            }
        }
        self.set_trait(new, source);
    }

    /// Gives a counter or a trait another key wherever it is named, or with none removes it.
    pub(super) fn rename(
        &mut self,
        what: Mechanic,
        old: &str,
        new: Option<&str>,
        known: &Mechanics,
    ) -> Result<(), Refused> {
        if let Some(taken) = new.filter(|&new| new != old && what.keys(known).contains(&new)) {
            return Err(refused("edit-key-taken", taken));
        }
        let rules = self.root.object("rules");
        rules.object(what.section()).get(old).ok_or_else(|| refused("edit-no-target", old))?;
        rekey(rules.object(what.section()), old, new);
        rules.prune(what.section());
        match what {
            Mechanic::Counter => self.rename_counter(old, new, known),
            Mechanic::Trait => self.rename_trait(old, new),
        }
        self.root.prune("rules");
        Ok(())
    }

    fn rename_counter(&mut self, old: &str, new: Option<&str>, known: &Mechanics) {
        let in_terms = |terms: &mut Node| {
            for name in ["needs", "effect"] {
                terms.all_mut(name).for_each(|amounts| rekey(amounts, old, new));
                terms.prune(name);
            }
        };
        for entry in self.root.object("rules").items_mut("traits") {
            in_terms(entry);
            entry.all_mut("offer").for_each(in_terms);
        }
        for mission in self.root.all_mut("mission") {
            let goal = mission.get("goal").and_then(|goal| known.goal(&goal.text()?));
            if goal.is_some() && goal == known.goal(old) {
                mission.put("goal", new);
            }
        }
    }

    fn rename_trait(&mut self, old: &str, new: Option<&str>) {
        let is_it = |item: &Node| item.text().is_some_and(|key| key == old);
        let in_list = |owner: &mut Node| {
            match new {
                Some(new) => owner
                    .items_mut("traits")
                    .filter(|it| is_it(it))
                    .for_each(|it| it.json = new.into()),
                None => owner.all_mut("traits").for_each(|list| _ = list.take_where(is_it)),
            }
            owner.prune("traits");
        };
        self.stars_mut().for_each(in_list);
        self.link_lists(|_, list| list.entries_mut().iter_mut().for_each(in_list));
    }
}
