//! The objects of the format. Their comments are the descriptions in the schema.

use super::record::record;
use super::{Amount, Color, Energy, Health, Id, Signed, Unused, Version};
use crate::map::findings::{Findings, Offset, Reading};
use crate::map::{Goal, Localized, Preset};

record! {
    /// A Starburro map.
    #[schemars(title = "Starburro map", extend("required" = ["constellations"]))]
    MapDocument as "wanted-map" {
        /// Where text editors find this format's schema.
        schema: String = "$schema",
        /// The version of the format. Absent means 1.
        format_version: Version = "formatVersion",
        /// The map's name.
        name: Localized = "name",
        /// A puzzle set on this map.
        mission: MissionEntry = "mission",
        /// What travel costs, and what meals and jumps give.
        rules: RulesEntry = "rules",
        /// The donkey's energy at the start, from 0 to 100. The default is 100.
        energy: Energy = "burroenergiaInicial",
        /// The donkey's health at the start. The default is Excellent.
        health: Health = "estadoSalud",
        /// The donkey's grass at the start, in kg. The default is 300.
        grass: Amount = "pasto",
        /// The donkey's age at the start, in years. The default is 12.
        age: Amount = "startAge",
        /// The age at which he dies, if the rules say `diesOfAge`. The default is 3567.
        death_age: Amount = "deathAge",
        /// Accepted and unused.
        number: Unused = "number",
        /// The groups of stars.
        constellations: Vec<ConstellationEntry> = "constellations",
        /// Links that are not listed on a star.
        links: Vec<LooseLinkEntry> = "links" | "edges" | "routes",
    }
}

record! {
    /// A named group of stars.
    ConstellationEntry as "wanted-constellation", taken by constellation {
        /// The constellation's name.
        name: String = "name",
        /// The colour of its stars and links.
        color: Color = "color",
        /// Its stars. An id that is also in another constellation is one shared star.
        stars: Vec<StarEntry> = "starts" | "stars",
    }
}

record! {
    /// A star, or one copy of a shared star.
    #[schemars(extend("required" = ["id"]))]
    StarEntry as "wanted-star", taken by star {
        /// What links and missions call this star.
        id: Id = "id",
        /// What players call this star. The default is its id.
        label: String = "label" | "name",
        /// Where the star is drawn. y grows upward.
        position: Point = "coordenates" | "coordinates" | "coordenadas",
        /// The star's x, in place of `coordenates`.
        x: Signed = "x",
        /// The star's y, in place of `coordenates`.
        y: Signed = "y",
        /// How large the star is drawn. The default is 0.5.
        radius: Amount = "radius",
        /// The star's own colour, in place of its constellation's.
        color: Color = "color",
        /// Whether the donkey can jump from here, and gains health from a meal here.
        hypergiant: bool = "hypergiant",
        /// The kg of grass that a meal here takes.
        meal_grass: Amount = "timeToEat",
        /// The energy that a meal here gives. Its sign is ignored.
        meal_energy: Signed = "amountOfEnergy",
        /// How long research here takes, which is also its score.
        research_time: Amount = "researchTime",
        /// The energy that each unit of research time costs.
        energy_per_research_time: Amount = "energyPerResearchTime",
        /// What research here adds to health, of either sign.
        health_impact: Signed = "healthImpact",
        /// What research here adds to age, of either sign.
        age_impact: Signed = "ageImpact",
        /// The ids where a hypergiant's jump may land. Absent means anywhere, and empty nowhere.
        jumps_to: Vec<Id> = "jumpsTo",
        /// What happens to the donkey when he first arrives here.
        on_arrive: EffectEntry = "onArrive",
        /// The star's links. Each runs both ways, so one end is enough.
        links: Vec<LinkEntry> = "linkedTo" | "links",
    }
}

record! {
    /// A position on the map.
    #[schemars(extend("required" = ["x", "y"]))]
    Point as "wanted-position" {
        /// Grows to the right.
        x: Signed = "x",
        /// Grows upward.
        y: Signed = "y",
    }
}

/// A record with the keys that name a link's ends, and then those that every link has.
macro_rules! link_record {
    ($(#[$meta:meta])* $name:ident as $wanted:literal $(, taken by $take:ident)? {
        $($ends:tt)*
    }) => {
        record! {
            $(#[$meta])*
            $name as $wanted $(, taken by $take)? {
                $($ends)*
                /// The link's length. The default is the distance between the two positions.
                distance: Amount = "distance",
                /// Whether the link starts closed.
                blocked: bool = "blocked",
                /// What happens to the donkey each time that he crosses.
                on_cross: EffectEntry = "onCross",
            }
        }
    };
}

link_record! {
    /// A link, as listed on one of its stars.
    LinkEntry as "wanted-link" {
        /// The id of the star at the other end.
        to: Id = "starId" | "to",
    }
}

link_record! {
    /// A link that names both of its ends.
    #[schemars(extend("required" = ["from"]))]
    LooseLinkEntry as "wanted-loose-link", taken by loose_link {
        /// The id of the star at one end.
        from: Id = "from",
        /// The id of the star at the other end.
        to: Id = "to" | "starId",
    }
}

record! {
    /// A hazard or a gift: amounts added to the donkey's resources, of either sign.
    EffectEntry as "wanted-effect" {
        /// Added to energy.
        energy: Signed = "energy",
        /// Added to health.
        health: Signed = "health",
        /// Added to grass.
        grass: Signed = "grass",
        /// Added to age.
        age: Signed = "age",
    }
}

record! {
    /// A preset of rule values, and those that differ from it.
    RulesEntry as "wanted-rules" {
        /// The values to begin from. The default is classic.
        preset: Preset = "preset",
        /// The energy that a unit of distance costs. Classic 0.1, lifespan 0.
        energy_per_distance: Amount = "energyPerDistance",
        /// The health that a unit of distance costs. Classic 0.05, lifespan 0.
        health_per_distance: Amount = "healthPerDistance",
        /// The grass that a unit of distance costs. Classic 0.02, lifespan 0.
        grass_per_distance: Amount = "grassPerDistance",
        /// The years that a unit of distance takes. Classic 0, lifespan 1.
        age_per_distance: Amount = "agePerDistance",
        /// Whether the donkey dies on reaching `deathAge`. Classic false, lifespan true.
        dies_of_age: bool = "diesOfAge",
        /// Longest wants energy, health and grass above this times a hop. Classic 1, lifespan 0.
        safety_margin: Amount = "safetyMargin",
        /// The donkey eats only while his health is below this. The default is 50.
        eat_below_health: Amount = "eatBelowHealth",
        /// The health that a meal at a hypergiant gives. The default is 10.
        hypergiant_meal_health: Amount = "hypergiantMealHealth",
        /// With no grass, the donkey starves below this energy. The default is 10.
        starve_below_energy: Amount = "starveBelowEnergy",
        /// A jump multiplies energy by this. The default is 1.5.
        jump_energy_factor: Amount = "jumpEnergyFactor",
        /// A jump multiplies grass by this. The default is 2.
        jump_grass_factor: Amount = "jumpGrassFactor",
    }
}

record! {
    /// A puzzle: the player flies by hand, and is scored against the proven best.
    #[schemars(extend("required" = ["start"]))]
    MissionEntry as "wanted-mission" {
        /// The mission's name.
        title: Localized = "title",
        /// What the player reads before setting out.
        briefing: Localized = "briefing",
        /// The id of the star where the donkey starts.
        start: Id = "start",
        /// What the journey is scored on. The default is distance.
        goal: Goal = "goal",
        /// The id of the star where the journey must end. The goal arrive needs one.
        destination: Id = "destination",
    }
}

impl From<LooseLinkEntry> for LinkEntry {
    /// The link as the star that it leads from would list it.
    #[inline(always)]
    fn from(loose: LooseLinkEntry) -> Self {
        let LooseLinkEntry { from: _, to, distance, blocked, on_cross, extras, at } = loose;
        Self { to, distance, blocked, on_cross, extras, at }
    }
}

/// Takes stars and links as they are read, so that a large document is never held whole.
/// It gives back what it leaves to the document. `end` is where an entry's text ends.
pub(crate) trait Sink {
    fn star(&mut self, entry: StarEntry, _end: Offset, _: &mut Findings) -> Left<StarEntry> {
        Ok(Some(entry))
    }

    fn constellation(
        &mut self,
        entry: ConstellationEntry,
        _end: Offset,
        _: &mut Findings,
    ) -> Left<ConstellationEntry> {
        Ok(Some(entry))
    }

    fn loose_link(
        &mut self,
        entry: LooseLinkEntry,
        _end: Offset,
        _: &mut Findings,
    ) -> Left<LooseLinkEntry> {
        Ok(Some(entry))
    }
}

type Left<T> = Reading<Option<T>>;

/// Leaves everything in the document.
pub(crate) struct KeepAll;

impl Sink for KeepAll {}
