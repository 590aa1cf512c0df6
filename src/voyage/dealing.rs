//! Deals a seed's skies, twists and markets, until a perfect pilot has flown them.

use std::sync::Arc;

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::files::Stretch;
use super::{
    Catalogue, Chart, Glossary, Item, Leg, NoVoyage, Outfitted, Pilot, SCORE, SkyKind, Ticket,
    Voyage, Ware, Way,
};
use crate::generate::{Dice, Draft, Kind};
use crate::route::Monitor;

/// How many drafts a sky is chosen from, at most.
const DRAFTS: usize = 10;
/// How many more are tried for one whose exits he can reach at all.
const MOST_DRAFTS: usize = 200;
const LINKS_FOR_100_STARS: u32 = 160;
/// How many sets of skies are tried, and how many sets of markets on each.
const DEALS: [usize; 2] = [16, 3];

impl Catalogue {
    /// The seed's first deal that the perfect pilot wins, with this donkey on this tier, without
    /// losing a life.
    pub fn voyage(&self, ticket: &Ticket, monitor: &Monitor) -> Result<Voyage, NoVoyage> {
        let known = || self.donkeys.iter().map(|(key, _)| key.clone()).collect();
        let donkey = self.donkeys.iter().find(|(key, _)| key.eq_ignore_ascii_case(&ticket.donkey));
        let (key, donkey) =
            donkey.ok_or_else(|| NoVoyage::UnknownDonkey(ticket.donkey.clone(), known()))?;
        let tier = self.tiers.get(ticket.tier.wrapping_sub(1));
        let (plot, mut dice) = (&self.plot, Dice::new(ticket.seed));
        let mut chart = Chart {
            ticket: Ticket { donkey: key.clone(), ..*ticket },
            donkey: donkey.clone(),
            tier: tier.ok_or(NoVoyage::UnknownTier(self.tiers.len()))?.clone(),
            slots: plot.slots,
            ration: plot.ration,
            wage: plot.wage,
            bonus: plot.bonus,
            restocks: plot.restocks.clone(),
            stock: self.items.iter().map(ware).collect(),
            glossary: Glossary::of(self),
            legs: Vec::new(),
            home: plot.home.clone(),
        };
        for _ in 0..DEALS[0] {
            chart.legs = self.legs(&mut dice)?;
            for _ in 0..DEALS[1] {
                if monitor.should_stop() {
                    return Err(NoVoyage::Stopped);
                }
                self.stock(&mut dice, &mut chart.legs);
                let voyage = Voyage::new(Arc::new(chart.clone()), plot.coins);
                voyage.check().map_err(NoVoyage::BadFile)?;
                if Pilot::Best.is_flawless_on(voyage.clone()) {
                    return Ok(voyage);
                }
            }
        }
        Err(NoVoyage::Unwinnable)
    }

    /// The rules of every sky, with the counters and traits of every kind.
    pub(crate) fn all_rules(&self) -> Map<String, Value> {
        self.kinds.values().fold(self.plot.rules.clone(), |all, kind| merged(&all, &kind.rules))
    }

    fn legs(&self, dice: &mut Dice) -> Result<Vec<Leg>, NoVoyage> {
        let (mut twists, mut wanted) = (dice.shuffled(self.twists.values()), Vec::new());
        let mut dealt = Vec::new();
        for (leg, stretch) in self.plot.legs.iter().enumerate() {
            let may_be =
                |kind: &SkyKind| (kind.skies[0]..=kind.skies[1]).contains(&(leg as u8 + 1));
            let mut kinds = dice.shuffled(self.kinds.iter().filter(|(_, kind)| may_be(kind)));
            // Those seen least come first, so that a voyage shows them all.
            kinds.sort_by_key(|(key, _)| dealt.iter().filter(|&other| other == key).count());
            let none = || NoVoyage::BadFile(format!("no kind of sky may be sky {}", leg + 1));
            for (way, place) in stretch.places.iter().enumerate() {
                let &kind = kinds.iter().cycle().nth(way).ok_or_else(none)?;
                dealt.push(kind.0);
                wanted.push((leg, place, kind, dice.below(i64::MAX) as u64));
            }
        }
        let make = |&(leg, place, (key, kind), seed): &(usize, &String, (&String, _), _)| {
            let made = self.way(leg, kind, seed);
            let way = made.map_err(|why| format!("voyage/skies/{key}.json: {why}"));
            way.map(|way| Way { kind: key.clone(), place: place.clone(), ..way })
        };
        let ways: Vec<_> = wanted.par_iter().map(make).collect();
        let mut ways = ways.into_iter();
        let leg = |stretch: &Stretch| {
            let ways = ways.by_ref().take(stretch.places.len()).collect::<Result<_, _>>();
            let twist = stretch.twist.then(|| twists.pop()).flatten().cloned();
            let (market, reserve) = Default::default();
            Ok(Leg { market, reserve, twist, ways: ways.map_err(NoVoyage::BadFile)? })
        };
        self.plot.legs.iter().map(leg).collect()
    }

    /// The draft that comes nearest to the leg's par, and rewards thought.
    pub(crate) fn way(&self, leg: usize, kind: &SkyKind, seed: u64) -> Result<Way, String> {
        let (plot, mut dice) = (&self.plot, Dice::new(seed));
        let recipe = Kind {
            schema: None,
            name: kind.name.clone(),
            about: kind.about.clone(),
            difficulty: None,
            goal: SCORE.into(),
            rules: merged(&plot.rules, &kind.rules),
            donkey: plot.donkey.clone(),
            lengths: plot.lengths.clone(),
            density: LINKS_FOR_100_STARS,
            exits: plot.legs.get(leg + 1).map_or(1, |next| next.places.len() as u32),
            stars: [&kind.stars[..], &plot.stars].concat(),
            links: [&kind.links[..], &plot.links].concat(),
        };
        let (Stretch { stars, par, .. }, mut kept) = (&plot.legs[leg], None::<(u16, Way)>);
        for tried in 0..MOST_DRAFTS {
            let way = self.way_of(Draft::random(&mut dice, &recipe, *stars), kind, &mut dice);
            let miss = miss(&Outfitted::load(way.json.clone(), &way.exits)?, *par);
            if let Some(miss) = miss.filter(|&miss| kept.as_ref().is_none_or(|it| miss < it.0)) {
                kept = Some((miss, way));
            }
            if kept.as_ref().is_some_and(|&(miss, _)| miss <= par / 12 || tried + 1 >= DRAFTS) {
                break;
            }
        }
        kept.map(|(_, way)| way).ok_or_else(|| "he can reach the exits of no such sky".into())
    }

    /// Makes each exit a dead end, so that reaching one ends the sky.
    fn way_of(&self, Draft { mut json, exits }: Draft, kind: &SkyKind, dice: &mut Dice) -> Way {
        let is_exit = |end: &Value| exits.iter().any(|exit| end == exit);
        if let Some(links) = json["links"].as_array_mut() {
            links.retain(|link| !(is_exit(&link["from"]) && is_exit(&link["to"])));
            for link in links.iter_mut().filter(|it| is_exit(&it["from"]) || is_exit(&it["to"])) {
                if is_exit(&link["from"]) {
                    (link["from"], link["to"]) = (link["to"].take(), link["from"].take());
                }
                link["oneWay"] = true.into();
            }
        }
        json["mission"] = json!({ "start": json["mission"]["start"], "goal": SCORE });
        json["burroenergiaInicial"] = dice.roll(&self.plot.donkey.energy);
        json["pasto"] = dice.roll(&self.plot.donkey.grass);
        let SkyKind { name, about, icon, .. } = kind.clone();
        let exits = exits.into_iter().map(String::from).collect();
        let mut way = Way { kind: "".into(), name, about, icon, place: "".into(), exits, json };
        let used: Vec<_> = way.traits().into_keys().map(String::from).collect();
        if let Some(Value::Object(traits)) = way.json["rules"].get_mut("traits") {
            traits.retain(|key, _| used.contains(key));
        }
        way
    }

    /// No item is offered twice while others are left, nor where it would do nothing next.
    fn stock(&self, dice: &mut Dice, legs: &mut [Leg]) {
        let mut pile = dice.shuffled(&self.items);
        for (before, leg) in (1..).zip(legs).skip(1) {
            let suits =
                |item: &Item| item.from <= before && leg.ways.iter().any(|way| way.suits(item));
            let sold = pile.extract_if(.., |(_, item)| suits(item));
            let mut sold: Vec<_> = sold.take(self.plot.wares.into()).collect();
            let mut rest = dice.shuffled(pile.iter().copied().filter(|(_, item)| suits(item)));
            let sets = rest.chunks_exact_mut(self.plot.wares.max(1).into());
            let keys = |set: &mut [(&String, &Item)]| {
                set.sort_by_key(|(_, item)| item.price);
                set.iter().map(|it| it.0.clone()).collect()
            };
            leg.reserve = sets.take(self.plot.restocks.len()).map(keys).collect();
            pile.extend(&sold);
            sold.sort_by_key(|(_, item)| item.price);
            leg.market = sold.into_iter().map(ware).collect();
        }
    }
}

fn ware((key, item): (&String, &Item)) -> Ware {
    Ware { key: key.clone(), item: item.clone() }
}

/// How far a sky is from what is wanted, in stardust, if he can reach each of its exits.
fn miss(sky: &Outfitted, par: u16) -> Option<u16> {
    let by_exit: Vec<_> =
        sky.exits.iter().map(|&exit| sky.best_by(&[exit])).collect::<Option<_>>()?;
    let (&least, &best) = (by_exit.iter().min()?, by_exit.iter().max()?);
    let greedy = sky.score(&Pilot::Greedy.flight(sky)).unwrap_or_default();
    let (lopsided, plain) =
        ((best - least).saturating_sub(par / 6), greedy.saturating_sub(best - best / 4));
    Some(best.abs_diff(par).saturating_add(lopsided + plain))
}

/// A kind's counters and traits are added to those of every sky, and its other rules replace them.
fn merged(usual: &Map<String, Value>, own: &Map<String, Value>) -> Map<String, Value> {
    let mut rules = usual.clone();
    for (key, value) in own.clone() {
        match (rules.entry(key).or_insert(Value::Null), value) {
            (Value::Object(list), Value::Object(more)) => list.extend(more),
            (old, value) => *old = value,
        }
    }
    rules
}
