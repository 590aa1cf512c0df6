//! Finds each link's deadline by asking the rules, and so holds none of their arithmetic.
//!
//! Hazards and gifts are settled by asking twice: for a donkey who has every gift before he sets
//! out, and for one who has every harm. Where the two get the same deadlines, so does he.

use rustc_hash::FxHashMap;

use crate::map::{Effect, Micro, Milli, StarMap, Terms};
use crate::route::tour::ENDLESS;
use crate::rules::{Donkey, Situation};

pub struct Deadlines<'a> {
    map: &'a StarMap,
    keeps_margin: bool,
    /// The donkey, and the greatest total that he survives.
    own: (Donkey, i64),
    /// The same for the luckiest and the unluckiest, unless there is nothing to be lucky in.
    extremes: Option<[(Donkey, i64); 2]>,
    /// No route is longer.
    all_links: i64,
    /// Whether the extremes have agreed about every length so far.
    pub is_sure: bool,
    known: FxHashMap<i64, i64>,
}

impl<'a> Deadlines<'a> {
    pub fn new(map: &'a StarMap, from: &Situation) -> Self {
        Self::with(map, from, true, std::iter::empty())
    }

    /// Those of Expedition, unless the actions or the hazards can matter.
    pub fn without_margin(map: &'a StarMap, from: &Situation, actions: bool) -> Option<Self> {
        let stars = map.star_indices().filter(|_| actions);
        let offers = stars.flat_map(|star| map.offers(star)).map(|offer| offer.terms);
        Some(Self::with(map, from, false, offers)).filter(|deadlines| deadlines.is_sure)
    }

    fn with(
        map: &'a StarMap,
        from: &Situation,
        keeps_margin: bool,
        offers: impl Iterator<Item = Terms>,
    ) -> Self {
        let (mechanics, hazards) = (&map.mechanics, &from.hazards);
        let traits = mechanics.on_links.values().chain(mechanics.on_stars.values()).flatten();
        let effects =
            hazards.on_cross.values().chain(hazards.on_arrive.values()).map(|&it| Terms::from(it));
        let forced = effects.chain(traits.map(|&index| mechanics.traits[index].terms));
        let (mut lucky, mut unlucky) = (from.donkey, from.donkey);
        for terms in forced {
            add(&mut lucky, &terms, Micro::max);
            add(&mut unlucky, &terms, Micro::min);
        }
        offers.for_each(|terms| add(&mut lucky, &terms, Micro::max));
        let ranged =
            |donkey| (donkey, last_true(ENDLESS, |total| after(map, donkey, total).is_alive(map)));
        let extremes = (lucky != unlucky).then(|| [lucky, unlucky].map(ranged));
        let all_links =
            extremes.map_or(0, |_| map.links.iter().map(|link| link.distance).sum::<Milli>().0);
        let is_sure = extremes.is_none_or(|[a, b]| a.1.min(all_links) == b.1.min(all_links));
        Self {
            map,
            keeps_margin,
            own: ranged(from.donkey),
            extremes,
            all_links,
            is_sure,
            known: FxHashMap::default(),
        }
    }

    /// Every length that has been asked about.
    pub fn lengths(self) -> impl Iterator<Item = i64> {
        self.known.into_keys()
    }

    /// In thousandths. It is less than the length if the hop is never allowed.
    pub fn of(&mut self, length: i64) -> i64 {
        if let Some(&deadline) = self.known.get(&length) {
            return deadline;
        }
        let deadline = |(donkey, range): (Donkey, i64)| {
            let may_leave = |total| {
                !self.keeps_margin
                    || after(self.map, donkey, total).has_margin(&self.map.rules, Milli(length))
            };
            last_true(range - length, may_leave) + length
        };
        let own = deadline(self.own);
        let extremes = self
            .extremes
            .filter(|_| self.is_sure)
            .map(|both| both.map(|it| deadline(it).min(self.all_links)));
        self.is_sure &= extremes.is_none_or(|[lucky, unlucky]| lucky == unlucky);
        self.known.insert(length, own);
        own
    }
}

/// Adds the part of an effect that `pick` prefers to nothing, where more is better, with no clamping.
fn add(donkey: &mut Donkey, terms: &Terms, pick: fn(Micro, Micro) -> Micro) {
    let [energy, health, grass, age] = terms.effect.resources;
    donkey.energy += pick(energy, Micro::ZERO);
    donkey.health += pick(health, Micro::ZERO);
    donkey.grass += pick(grass, Micro::ZERO);
    donkey.age += -pick(-age, Micro::ZERO);
}

fn after(map: &StarMap, donkey: Donkey, total: i64) -> Donkey {
    donkey.hopped(&map.rules, Milli(total), Effect::default())
}

/// The greatest of 0 to `most` that passes a test which fails from some point on, or -1.
fn last_true(most: i64, passes: impl Fn(i64) -> bool) -> i64 {
    if most >= 0 && passes(most) {
        return most;
    }
    let (mut passing, mut failing) = (-1, most);
    while failing - passing > 1 {
        let middle = passing.midpoint(failing);
        *(if passes(middle) { &mut passing } else { &mut failing }) = middle;
    }
    passing
}
