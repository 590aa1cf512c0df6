//! Builds rule values, counters and traits from a `rules` object and the packs beneath it.

use crate::content::Content;
use crate::map::document::{Amount, CounterEntry, Decimal, Name, Named, RulesEntry, Signed};
use crate::map::findings::{Findings, Offset};
use crate::map::problem::shortened;
use crate::map::{
    Amounts, Counter, Goal, LARGEST_COUNT, Looks, MOST_COUNTERS, Mechanics, Milli, Preset, Rules,
    Stock, Terms, Trait,
};
use crate::names::Spellings;
use crate::text::Phrase;

const USUAL_MOST: i16 = 99;

/// What a `rules` object comes to.
pub(in crate::map) struct Rulebook {
    pub rules: Rules,
    pub mechanics: Mechanics,
}

impl Rulebook {
    pub fn of(rules: Rules) -> Self {
        Self { rules, mechanics: Mechanics::default() }
    }

    /// That of the preset which an object names, or of `classic`, for the object to build on.
    pub fn beneath(
        entry: &RulesEntry,
        content: &Content,
        builders: &[Preset],
        findings: &mut Findings,
    ) -> Option<Self> {
        let (name, at) =
            entry.preset.as_ref().map_or(("classic", entry.at), |it| (&it.text, it.at));
        let preset = name.parse().map_err(|_| Preset::missing(&shortened(name), content));
        let book = preset.and_then(|preset: Preset| preset.rulebook(content, builders));
        book.map_err(|why| {
            findings.error("bad-preset", at.0, |say| say.quoting("why", why.clone()))
        })
        .ok()
    }

    /// Lays an object over it. A counter keeps the keys that are not given, and a trait does not.
    pub fn extend(&mut self, entry: &RulesEntry, findings: &mut Findings) {
        self.rules = entry.over(self.rules);
        for (name, counter) in Named::entries(&entry.counters) {
            self.define_counter(name, counter, findings);
        }
        for (name, entry) in Named::entries(&entry.traits) {
            let mut terms = |needs, effect| self.terms(needs, effect, findings);
            let new = Trait {
                key: name.text.clone(),
                looks: Looks {
                    name: entry.name.clone().unwrap_or_else(|| name.text.as_str().into()),
                    about: entry.about.clone(),
                    icon: entry.icon.clone(),
                },
                terms: terms(&entry.needs, &entry.effect),
                offer: entry.offer.as_ref().map(|offer| terms(&offer.needs, &offer.effect)),
            };
            self.mechanics.traits.retain(|old| old.key != new.key);
            self.mechanics.traits.push(new);
        }
    }

    fn define_counter(&mut self, name: &Name, entry: &CounterEntry, findings: &mut Findings) {
        let (Mechanics { counters, start, most, .. }, at) = (&mut self.mechanics, name.at.0);
        let reserved =
            Stock::RESOURCES.map(|it| it.1).into_iter().chain(Goal::USUAL.map(|it| it.1));
        if reserved.chain([""]).any(|word| word.eq_ignore_ascii_case(name.text.trim())) {
            return findings.error("reserved-name", at, |say| say.with("name", &name.text));
        }
        let index = counters.iter().position(|it| it.key == name.text).unwrap_or(counters.len());
        if index == MOST_COUNTERS {
            return findings.error("too-many-counters", at, |say| say.with("most", MOST_COUNTERS));
        } else if index == counters.len() {
            let looks = Looks { name: name.text.as_str().into(), ..Looks::default() };
            counters.push(Counter { key: name.text.clone(), looks });
            most.0[index] = USUAL_MOST;
        }
        for (given, field) in [(entry.start, &mut start.0[index]), (entry.most, &mut most.0[index])]
        {
            *field = given.map_or(*field, |number| count(number.milli(), at, findings));
        }
        if start.0[index] > most.0[index] {
            findings.error("start-above-most", at, |say| say.with("most", most.0[index]));
        }
        let looks = &mut counters[index].looks;
        *looks = Looks {
            name: entry.name.clone().unwrap_or(looks.name.clone()),
            about: entry.about.clone().or(looks.about.take()),
            icon: entry.icon.clone().or(looks.icon.take()),
        };
    }

    fn terms(
        &self,
        needs: &Option<Named<Amount>>,
        effect: &Option<Named<Signed>>,
        findings: &mut Findings,
    ) -> Terms {
        Terms { needs: self.amounts(needs, findings), effect: self.amounts(effect, findings) }
    }

    fn amounts<const SIGNED: bool>(
        &self,
        entries: &Option<Named<Decimal<SIGNED>>>,
        findings: &mut Findings,
    ) -> Amounts {
        let mut amounts = Amounts::default();
        for (name, number) in Named::entries(entries) {
            let stocks = || self.mechanics.stocks();
            let Some((stock, _)) = stocks().find(|it| it.1 == name.text) else {
                findings.error("unknown-stock", name.at.0, among(name, stocks().map(|it| it.1)));
                continue;
            };
            if let Stock::Counter(_) = stock {
                count(number.milli(), name.at.0, findings);
            }
            amounts.set(stock, number.milli().into());
        }
        amounts
    }
}

/// A number as an amount of a counter.
fn count(number: Milli, at: Offset, findings: &mut Findings) -> i16 {
    let whole = (number.0 / Milli::ONE.0).clamp((-LARGEST_COUNT).into(), LARGEST_COUNT.into());
    if Milli::whole(whole) != number {
        findings
            .error("not-a-count", at, |say| say.with("number", number).with("most", LARGEST_COUNT));
    }
    whole as i16
}

/// Words a name that is not among the known ones, with the nearest if one is near.
pub(super) fn among<'a>(
    name: &'a Name,
    known: impl Iterator<Item = &'a str>,
) -> impl Fn(Phrase) -> Phrase {
    let known: Vec<_> = known.collect();
    move |say| {
        let text = shortened(&name.text);
        let nearest = Spellings::among(&text, known.iter().copied()).into_iter().next();
        let listed: Vec<_> = known.iter().take(16).map(shortened).collect();
        (say.with("name", text).with("known", listed.join(", ")))
            .counting("count", nearest.iter().len())
            .with("nearest", nearest.unwrap_or_default())
    }
}
