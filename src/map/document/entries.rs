//! The objects of the format. Their comments are the descriptions in the schema.

use super::record::record;
use super::{
    Amount, Color, Energy, GearEntry, Health, Id, Name, RulesEntry, Signed, Unused, Version,
};
use crate::map::Localized;
use crate::map::findings::{Findings, Offset, Reading};

/// The first bytes of the values that a key takes, where maps in the wild put others in it too.
const NUMBER: &[u8] = b"-0123456789n";
const WORD: &[u8] = b"\"0123456789n";
const OBJECT: &[u8] = b"{n";
const LIST: &[u8] = b"[n";
const ANY: &[u8] = b"";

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
        /// The donkey's keys, in an object of their own.
        donkey: DonkeyEntry = "burro" if OBJECT,
        /// Items that he wears from the start, which change the map's numbers in their order.
        gear: Vec<GearEntry> = "gear" if LIST,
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
        /// The years of life that research here takes, in place of `ageImpact`.
        years_lost: Signed = "lifeYearsLost" if NUMBER,
        /// The years of life that research here gives, in place of `ageImpact`.
        years_gained: Signed = "lifeYearsGained" if NUMBER,
        /// With `actsUnasked`, his portion here is this over twice `timeToEat`.
        stay: Signed = "stayDuration" if NUMBER,
        /// With `jumpsLeaveGalaxy`, the star's galaxy. The default is its first constellation.
        galaxy: Id = "galaxy" if WORD,
        /// The names of its traits, which the rules define.
        traits: Vec<Name> = "traits" if ANY,
        /// The ids where a hypergiant's jump may land. Absent means anywhere, and empty nowhere.
        jumps_to: Vec<Id> = "jumpsTo",
        /// What happens to the donkey when he first arrives here.
        on_arrive: EffectEntry = "onArrive",
        /// The star's links. Each runs both ways unless it is `oneWay`, so one end is enough.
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
                /// Whether it runs only from `from`, or from the star that lists it.
                one_way: bool = "oneWay" if ANY,
                /// The names of its traits, which the rules define.
                traits: Vec<Name> = "traits" if ANY,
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
    /// The donkey's keys in an object of their own. The same keys on the map come first.
    DonkeyEntry as "wanted-donkey" {
        /// His energy at the start, from 0 to 100.
        energy: Energy = "burroenergiaInicial" | "energiaInicial",
        /// His health at the start.
        health: Health = "estadoSalud",
        /// His grass at the start, in kg.
        grass: Amount = "pasto" | "pastoDisponibleKg",
        /// His age at the start, in years.
        age: Amount = "startAge" | "edadActual",
        /// The age at which he dies, if the rules say `diesOfAge`.
        death_age: Amount = "deathAge" | "tiempoDeVidaAniosLuz",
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
        /// What the journey is scored on: distance (the default), stars, research, arrive or a counter.
        #[schemars(extend("examples" = ["distance", "stars", "research", "arrive"]))]
        goal: Name = "goal",
        /// The id of the star where the journey must end. The goal arrive needs one.
        destination: Id = "destination",
    }
}

impl From<LooseLinkEntry> for LinkEntry {
    /// The link as the star that it leads from would list it.
    #[inline(always)]
    fn from(loose: LooseLinkEntry) -> Self {
        let LooseLinkEntry {
            from: _,
            to,
            distance,
            blocked,
            on_cross,
            one_way,
            traits,
            extras,
            at,
        } = loose;
        Self { to, distance, blocked, on_cross, one_way, traits, extras, at }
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
