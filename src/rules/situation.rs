//! All that changes in play, and the steps that change it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Actions, Donkey, Offer};
use crate::map::{Effect, LinkIx, Micro, Milli, StarIx, StarMap, Stock, Terms, Trait};

/// The state of a journey. Planners, undo and saves all start from one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    /// His resources.
    pub donkey: Donkey,
    /// The star where he stands.
    pub at: StarIx,
    /// Includes `at`.
    pub visited: BTreeSet<StarIx>,
    /// The actions left at `at`.
    pub open: OpenActions,
    /// The links that are closed now.
    pub blocked: BTreeSet<LinkIx>,
    /// What links and stars give and take, the map's own and any plugin's.
    pub hazards: Hazards,
    /// The state of the generator behind chance events, so that undo repeats them.
    pub random: u64,
}

/// The hazards and gifts in force, each summed over its sources.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hazards {
    /// What each crossing of a link adds.
    pub on_cross: BTreeMap<LinkIx, Effect>,
    /// What the first arrival at a star adds.
    pub on_arrive: BTreeMap<StarIx, Effect>,
}

impl Hazards {
    /// What each crossing of a link adds, which for most is nothing.
    pub fn crossing(&self, link: LinkIx) -> Effect {
        self.on_cross.get(&link).copied().unwrap_or_default()
    }

    /// What the first arrival at a star adds.
    pub fn arriving(&self, star: StarIx) -> Effect {
        self.on_arrive.get(&star).copied().unwrap_or_default()
    }
}

/// The actions left where the donkey stands. Taking one closes it and those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum OpenActions {
    /// He can only hop on.
    None,
    /// Nothing is left but a jump.
    Jump,
    /// The star's third offer is left, and a jump.
    ThirdOffer,
    /// Its second offer is left, and what follows.
    SecondOffer,
    /// He has researched, and all the offers of the star's traits are left.
    Offers,
    /// He has eaten.
    ResearchAndJump,
    /// He has just arrived for the first time.
    All,
}

impl OpenActions {
    /// What is open until each action has had its turn, and after the last.
    const STAGES: [Self; 6] = [
        Self::All,
        Self::ResearchAndJump,
        Self::Offers,
        Self::SecondOffer,
        Self::ThirdOffer,
        Self::Jump,
    ];

    /// Whether an action's turn has not passed.
    pub fn allows(self, step: Step) -> bool {
        Actions::ORDER
            .iter()
            .zip(Self::STAGES)
            .any(|(&action, stage)| action == step && self >= stage)
    }

    /// What is open on the first arrival at a star.
    pub fn on_arrival(map: &StarMap, star: StarIx) -> Self {
        if map.rules.acts_unasked { Self::after(map, star, Step::Research) } else { Self::All }
    }

    fn after(map: &StarMap, star: StarIx, step: Step) -> Self {
        let mut later = Actions::ORDER.into_iter().zip(Self::STAGES).skip_while(|it| it.0 != step);
        let next = later.nth(1).filter(|&(action, _)| map.offer(star, action).is_some());
        next.map_or(Self::Jump, |(_, stage)| stage)
    }
}

/// One thing that the donkey can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Turns grass into energy where he stands.
    Eat,
    /// Spends energy on the star where he stands.
    Research,
    /// Takes one of the offers of the star's traits, counted from 0.
    Offer(u8),
    /// Travels along the link to a neighbour.
    Hop(StarIx),
    /// Leaves a hypergiant for an unvisited star.
    Jump(StarIx),
}

impl Step {
    /// The star that it leads to, unless it is an action.
    pub fn destination(self) -> Option<StarIx> {
        if let Self::Hop(to) | Self::Jump(to) = self { Some(to) } else { None }
    }
}

/// Why the rules forbid a step or a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A dead donkey does nothing.
    Dead,
    /// No link joins the two stars.
    NoLink,
    /// The link is closed.
    Blocked,
    /// The link runs the other way.
    OneWay,
    /// He lacks what a trait of the link or the star, or an offer, needs.
    Needs,
    /// The star's traits make no such offer.
    NoOffer,
    /// The rules want a jump to land in another galaxy.
    SameGalaxy,
    /// The start, a second visit, or an action whose turn has passed.
    ActionClosed,
    /// His health is not below the eating threshold.
    TooHealthy,
    /// Only a hypergiant offers a jump.
    NotHypergiant,
    /// A jump, or a mission's hop, leads to a star where he has been.
    AlreadyVisited,
    /// The hypergiant's `jumpsTo` does not list the star.
    OutOfJumpReach,
    /// The plan does not begin where the donkey stands.
    WrongStart,
    /// The plan's last stop has a jump, and nowhere to land.
    EndsWithJump,
}

/// What a step would leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The step that it is of.
    pub step: Step,
    /// The donkey after it, alive or dead.
    pub donkey: Donkey,
    /// The donkey before the star that he arrives at gives or takes anything.
    pub on_the_way: Donkey,
    /// The star reached, unless the step is an action or he dies on the way.
    pub arrives: Option<StarIx>,
    /// The distance survived.
    pub travelled: Milli,
    /// The actions left after it.
    pub open: OpenActions,
    /// The meal and the research that he had on arriving, where he acts unasked.
    pub unasked: Actions,
}

impl Situation {
    /// The map's donkey at a star, before anything has happened.
    pub fn start(map: &StarMap, at: StarIx) -> Self {
        Self {
            donkey: Donkey::starting(map),
            at,
            visited: [at].into(),
            open: OpenActions::None,
            blocked: map.blocked.clone(),
            hazards: Hazards { on_cross: map.on_cross.clone(), on_arrive: map.on_arrive.clone() },
            random: 0,
        }
    }

    /// What a step would do, without taking it.
    pub fn outcome(&self, map: &StarMap, step: Step) -> Result<Outcome, Refusal> {
        let (rules, star, donkey) = (&map.rules, &map[self.at], self.donkey);
        require(donkey.is_alive(map), Refusal::Dead)?;
        let staying = |donkey, open| Outcome {
            step,
            donkey,
            on_the_way: donkey,
            arrives: None,
            travelled: Milli::ZERO,
            open,
            unasked: Actions::NONE,
        };
        let leaving = |donkey: Donkey, to, travelled| {
            let lost = staying(donkey, OpenActions::None);
            let arrived = Outcome { arrives: Some(to), travelled, ..lost };
            if !donkey.is_alive(map) {
                return Ok(lost);
            } else if self.visited.contains(&to) {
                return Ok(arrived);
            }
            let terms = self.arriving(map, to).unwrap_or_default();
            let admitted = donkey.dealt(map, &terms).ok_or(Refusal::Needs)?;
            let (donkey, unasked) = admitted.acted_unasked(map, to);
            Ok(Outcome { donkey, unasked, open: OpenActions::on_arrival(map, to), ..arrived })
        };
        match step {
            Step::Eat | Step::Research | Step::Offer(_) => {
                let offer = map.offer(self.at, step).ok_or(Refusal::NoOffer)?;
                require(self.open.allows(step), Refusal::ActionClosed)?;
                Ok(staying(donkey.acted(map, &offer)?, OpenActions::after(map, self.at, step)))
            }
            Step::Hop(to) => {
                let link = self.open_link(map, self.at, to)?;
                let (distance, terms) = (map[link].distance, self.crossing(map, link));
                let crossed = donkey.crossed(map, distance, &terms.unwrap_or_default());
                leaving(crossed.ok_or(Refusal::Needs)?, to, distance)
            }
            Step::Jump(to) => {
                require(star.hypergiant, Refusal::NotHypergiant)?;
                require(self.open >= OpenActions::Jump, Refusal::ActionClosed)?;
                require(!self.visited.contains(&to), Refusal::AlreadyVisited)?;
                let listed = star.jumps_to.as_ref().is_none_or(|targets| targets.contains(&to));
                require(listed, Refusal::OutOfJumpReach)?;
                let stays = rules.jumps_leave_galaxy && star.shares_galaxy_with(&map[to]);
                require(!stays, Refusal::SameGalaxy)?;
                leaving(donkey.jumped(rules), to, Milli::ZERO)
            }
        }
    }

    /// The terms of each hop along a link, if it has a hazard or a trait.
    #[inline]
    pub fn crossing(&self, map: &StarMap, link: LinkIx) -> Option<Terms> {
        summed(self.hazards.on_cross.get(&link), map.mechanics.of_link(link))
    }

    /// The terms of the first arrival at a star, if it has a hazard or a trait.
    #[inline]
    pub fn arriving(&self, map: &StarMap, star: StarIx) -> Option<Terms> {
        summed(self.hazards.on_arrive.get(&star), map.mechanics.of_star(star))
    }

    /// What he lacks for a step that is refused for its needs, each with the amount needed.
    pub fn lacks(&self, map: &StarMap, step: Step) -> Vec<(Stock, Micro)> {
        let lacking = |donkey: Donkey, terms: Option<Terms>| {
            donkey.lacks(&terms.unwrap_or_default()).collect()
        };
        match step {
            Step::Jump(to) => lacking(self.donkey.jumped(&map.rules), self.arriving(map, to)),
            Step::Hop(to) => map.link_between(self.at, to).map_or(Vec::new(), |link| {
                let terms = self.crossing(map, link);
                match self.donkey.crossed(map, map[link].distance, &terms.unwrap_or_default()) {
                    Some(crossed) => lacking(crossed, self.arriving(map, to)),
                    None => lacking(self.donkey, terms),
                }
            }),
            action => lacking(self.donkey, map.offer(self.at, action).map(|offer| offer.terms)),
        }
    }

    /// What a step that he is about to take adds to the score of research.
    pub fn research_in(&self, map: &StarMap, outcome: &Outcome) -> Milli {
        let star = outcome.arrives.unwrap_or(self.at);
        let by_choice =
            outcome.step == Step::Research && self.donkey.affords(map, star, outcome.step);
        let does = by_choice || outcome.unasked.has(Step::Research);
        if does { Offer::research(&map.rules, &map[star]).worth } else { Milli::ZERO }
    }

    /// Whether the rules allow a step, and the donkey is alive after it.
    pub fn survives(&self, map: &StarMap, step: Step) -> bool {
        self.outcome(map, step).is_ok_and(|outcome| outcome.donkey.is_alive(map))
    }

    /// Takes a step if he [survives](Self::survives) it, and says whether he took it.
    pub(crate) fn take_if_safe(&mut self, map: &StarMap, step: Step) -> bool {
        self.survives(map, step) && self.take(map, step).is_ok()
    }

    /// Takes a step, even one that kills him.
    pub fn take(&mut self, map: &StarMap, step: Step) -> Result<Outcome, Refusal> {
        self.outcome(map, step).inspect(|outcome| self.apply(outcome))
    }

    /// Completes a step whose outcome was fixed when it began.
    pub fn apply(&mut self, outcome: &Outcome) {
        self.donkey = outcome.donkey;
        self.open = outcome.open;
        if let Some(star) = outcome.arrives {
            self.at = star;
            self.visited.insert(star);
        }
    }

    /// The link between two stars, if there is one and it is open that way.
    pub fn open_link(&self, map: &StarMap, from: StarIx, to: StarIx) -> Result<LinkIx, Refusal> {
        let link = map.link_between(from, to).ok_or(Refusal::NoLink)?;
        require(!self.blocked.contains(&link), Refusal::Blocked)?;
        require(map.runs_from(link, from), Refusal::OneWay)?;
        Ok(link)
    }

    /// Where a jump from here could land. There is nowhere unless a jump is on offer.
    pub fn jump_targets<'a>(&'a self, map: &'a StarMap) -> impl Iterator<Item = StarIx> + 'a {
        let star = &map[self.at];
        let offered = star.hypergiant && self.open >= OpenActions::Jump;
        let listed = star.jumps_to.iter().flatten().copied();
        let anywhere = star.jumps_to.is_none().then(|| map.star_indices()).into_iter().flatten();
        let candidates = offered.then_some(listed.chain(anywhere)).into_iter().flatten();
        candidates.filter(|&to| self.outcome(map, Step::Jump(to)).is_ok())
    }

    /// The hops along each link to a star that is not visited yet, and then the jumps on offer.
    /// A hop may still be refused, or kill him.
    pub(crate) fn ways_onward<'a>(&'a self, map: &'a StarMap) -> impl Iterator<Item = Step> + 'a {
        let neighbours = map.neighbours(self.at).iter().map(|next| next.star);
        let hops = neighbours.filter(|star| !self.visited.contains(star)).map(Step::Hop);
        hops.chain(self.jump_targets(map).map(Step::Jump))
    }
}

#[inline]
fn summed<'a>(hazard: Option<&Effect>, traits: impl Iterator<Item = &'a Trait>) -> Option<Terms> {
    let parts = hazard.map(|&hazard| hazard.into()).into_iter().chain(traits.map(|it| it.terms));
    parts.reduce(|sum: Terms, part| sum + part).filter(|sum| *sum != Terms::default())
}

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
