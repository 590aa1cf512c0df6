//! All that changes in play, and the steps that change it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Donkey;
use crate::map::{Effect, LinkIx, Milli, StarIx, StarMap};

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
    /// He has researched, and may still jump.
    Jump,
    /// He has eaten.
    ResearchAndJump,
    /// He has just arrived for the first time.
    All,
}

/// One thing that the donkey can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Turns grass into energy where he stands.
    Eat,
    /// Spends energy on the star where he stands.
    Research,
    /// Travels along the link to a neighbour.
    Hop(StarIx),
    /// Leaves a hypergiant for an unvisited star.
    Jump(StarIx),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        };
        let leaving = |donkey: Donkey, to, travelled| {
            let lost = staying(donkey, OpenActions::None);
            let arrived = Outcome { arrives: Some(to), travelled, ..lost };
            if !donkey.is_alive(map) {
                lost
            } else if self.visited.contains(&to) {
                arrived
            } else {
                let donkey = donkey.affected(self.hazards.arriving(to));
                Outcome { donkey, open: OpenActions::All, ..arrived }
            }
        };
        Ok(match step {
            Step::Eat => {
                require(self.open == OpenActions::All, Refusal::ActionClosed)?;
                require(donkey.may_eat(rules), Refusal::TooHealthy)?;
                staying(donkey.fed(rules, star), OpenActions::ResearchAndJump)
            }
            Step::Research => {
                require(self.open >= OpenActions::ResearchAndJump, Refusal::ActionClosed)?;
                staying(donkey.researched(star), OpenActions::Jump)
            }
            Step::Hop(to) => {
                let link = self.open_link(map, self.at, to)?;
                let distance = map[link].distance;
                leaving(donkey.hopped(rules, distance, self.hazards.crossing(link)), to, distance)
            }
            Step::Jump(to) => {
                require(star.hypergiant, Refusal::NotHypergiant)?;
                require(self.open >= OpenActions::Jump, Refusal::ActionClosed)?;
                require(!self.visited.contains(&to), Refusal::AlreadyVisited)?;
                let listed = star.jumps_to.as_ref().is_none_or(|targets| targets.contains(&to));
                require(listed, Refusal::OutOfJumpReach)?;
                leaving(donkey.jumped(rules), to, Milli::ZERO)
            }
        })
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

    /// The link between two stars, if there is one and it is open.
    pub fn open_link(&self, map: &StarMap, from: StarIx, to: StarIx) -> Result<LinkIx, Refusal> {
        let link = map.link_between(from, to).ok_or(Refusal::NoLink)?;
        require(!self.blocked.contains(&link), Refusal::Blocked)?;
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

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
