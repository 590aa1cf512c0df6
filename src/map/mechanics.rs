//! The counters and traits that a map defines, and where its traits are.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Counts, Goal, LinkIx, Localized, StarIx, Stock, Terms};

/// The most offers that a star's traits make.
pub const MOST_OFFERS: usize = 3;

/// What players see of a counter or a trait.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    /// What it is called. The default is its key.
    pub name: Localized,
    /// A line of flavour. What it does is put into words from its numbers.
    pub about: Option<Localized>,
    /// The name of one of the game's icons, or of a mod's picture.
    pub icon: Option<String>,
}

/// A whole number that the donkey carries. Its limits are in [`Mechanics`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counter {
    /// What files and `--goal` call it.
    pub key: String,
    /// What players see.
    pub looks: Looks,
}

/// Something that stars and links can be, such as a toll or a market.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trait {
    /// What files call it.
    pub key: String,
    /// What players see.
    pub looks: Looks,
    /// Of each hop along a link, or of the first arrival at a star.
    pub terms: Terms,
    /// Of the action that it offers at a star, if it offers one.
    pub offer: Option<Terms>,
}

/// A map's counters and traits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mechanics {
    /// At most [`MOST_COUNTERS`](super::MOST_COUNTERS), in the order of [`Counts`].
    pub counters: Vec<Counter>,
    /// What each counter begins at.
    pub start: Counts,
    /// What each counter holds at most.
    pub most: Counts,
    /// Every trait that is defined.
    pub traits: Vec<Trait>,
    /// The traits of each star that has any, as places in `traits`, in the order listed.
    pub on_stars: BTreeMap<StarIx, Vec<usize>>,
    /// The same for links.
    pub on_links: BTreeMap<LinkIx, Vec<usize>>,
}

impl Mechanics {
    /// A star's traits, in the order listed.
    pub fn of_star(&self, star: StarIx) -> impl Iterator<Item = &Trait> {
        self.on_stars.get(&star).into_iter().flatten().map(|&index| &self.traits[index])
    }

    /// A link's traits.
    pub fn of_link(&self, link: LinkIx) -> impl Iterator<Item = &Trait> {
        self.on_links.get(&link).into_iter().flatten().map(|&index| &self.traits[index])
    }

    /// The traits that make a star's offers, in their order.
    pub fn offering(&self, star: StarIx) -> impl Iterator<Item = &Trait> {
        self.of_star(star).filter(|it| it.offer.is_some()).take(MOST_OFFERS)
    }

    /// The resources and this map's counters, with their keys in a file.
    pub fn stocks(&self) -> impl Iterator<Item = (Stock, &str)> {
        let counters =
            (0..).zip(&self.counters).map(|(index, it)| (Stock::Counter(index), &*it.key));
        let resources: [(_, &str); _] = Stock::RESOURCES;
        resources.into_iter().chain(counters)
    }

    /// The goals of every map and this map's counters, with their names in a file.
    pub fn goals(&self) -> impl Iterator<Item = (Goal, &str)> {
        let counters =
            (0..).zip(&self.counters).map(|(index, it)| (Goal::Counter(index), &*it.key));
        let usual: [(_, &str); _] = Goal::USUAL;
        usual.into_iter().chain(counters)
    }

    /// The goal with a name, in any letter case.
    pub fn goal(&self, name: &str) -> Option<Goal> {
        let named = |is_it: &dyn Fn(&str) -> bool| self.goals().find(|goal| is_it(goal.1));
        let loosely = || named(&|known| known.eq_ignore_ascii_case(name.trim()));
        named(&|known| known == name).or_else(loosely).map(|(goal, _)| goal)
    }

    /// What a file calls a goal.
    pub fn name_of(&self, goal: Goal) -> &str {
        self.goals().find(|known| known.0 == goal).map_or("", |(_, name)| name)
    }
}
