//! The changes that can be made to a map.

use crate::map::{
    Counter, Effect, Localized, Milli, Mission, Preset, Problem, Rules, Severity, StarId,
    StartingDonkey, Trait,
};

/// One change. Stars are named by id, and constellations by their place in the map's list.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds a star with no links.
    AddStar {
        /// [`Editor::unused_id`](super::Editor::unused_id) gives one.
        id: StarId,
        /// The constellation that lists it.
        constellation: usize,
        /// x and y, where y grows upward.
        position: [f64; 2],
    },
    /// Puts every copy of a star at a position.
    MoveStar(StarId, [f64; 2]),
    /// Changes every copy that gives the value, so that none is left to disagree.
    SetStar(StarId, StarValue),
    /// Removes all its copies, and the links and jumps to it.
    DeleteStar(StarId),
    /// Adds the stars of another map, and the links among them.
    /// [`Editor::paste`](super::Editor::paste) makes one.
    Paste {
        /// That map.
        text: String,
        /// The new id of each of its stars.
        ids: Vec<StarId>,
        /// The constellation that lists them.
        constellation: usize,
        /// Where their middle goes.
        center: [f64; 2],
    },
    /// Links two stars, unless they are linked. The distance follows their positions until set.
    AddLink([StarId; 2]),
    /// Changes every listing of a link.
    SetLink([StarId; 2], LinkValue),
    /// Gives a link these traits, by their keys.
    SetLinkTraits([StarId; 2], Vec<String>),
    /// Removes every listing of a link.
    DeleteLink([StarId; 2]),
    /// Adds an empty constellation, last in the list.
    AddConstellation {
        /// What players call it.
        name: String,
        /// Red, green and blue. `None` leaves it to the theme.
        color: Option<[u8; 3]>,
    },
    /// Gives a constellation another name.
    RenameConstellation(usize, String),
    /// Gives a constellation a colour, or leaves that to the theme.
    ColorConstellation(usize, Option<[u8; 3]>),
    /// The stars that are in no other constellation move to the first that is left.
    DeleteConstellation(usize),
    /// Shares a star with one more constellation.
    Join(StarId, usize),
    /// Takes a star out of a constellation. It must be in another.
    Leave(StarId, usize),
    /// Gives the map a name, or takes it away.
    SetName(Option<Localized>),
    /// Writes the values that differ from those before this step.
    SetDonkey(StartingDonkey),
    /// Writes the preset, and the values that differ from those of that.
    SetRules(Preset, Rules),
    /// Its stars are those of the map before this step.
    SetMission(Option<Mission>),
    /// Defines a counter, or changes the one with its key.
    SetCounter {
        /// Its key and its looks.
        counter: Counter,
        /// What it begins at.
        start: i16,
        /// The most that it holds.
        most: i16,
    },
    /// Defines a trait, or changes the one with its key. Its counters are those before this step.
    SetTrait(Trait),
    /// Gives one of the file's own counters or traits another key, wherever it is named.
    Rename(Mechanic, String, String),
    /// Removes one of the file's own counters or traits, and every mention of it.
    Undefine(Mechanic, String),
}

/// What a map's rules can define.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanic {
    /// Under `counters`.
    Counter,
    /// Under `traits`.
    Trait,
}

/// One value of a star, named as in [`Star`](crate::map::Star).
#[derive(Clone, Debug, PartialEq)]
pub enum StarValue {
    /// What players call it.
    Label(String),
    /// How large it is drawn.
    Radius(f32),
    /// `None` means its constellation's.
    Color(Option<[u8; 3]>),
    /// Whether it offers a jump.
    Hypergiant(bool),
    /// The grass that a meal takes.
    MealGrass(Milli),
    /// The energy that a meal gives.
    MealEnergy(Milli),
    /// What research scores.
    ResearchTime(Milli),
    /// The energy that a unit of research takes.
    EnergyPerResearchTime(Milli),
    /// What research adds to health.
    HealthImpact(Milli),
    /// What research adds to age.
    AgeImpact(Milli),
    /// `None` means anywhere.
    JumpsTo(Option<Vec<StarId>>),
    /// What the first arrival adds.
    OnArrive(Effect),
    /// How long he stays, where he acts unasked.
    Stay(Milli),
    /// The keys of its traits, in order.
    Traits(Vec<String>),
}

/// One value of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkValue {
    /// `None` means the distance between the two positions.
    Distance(Option<Milli>),
    /// Whether it starts closed.
    Blocked(bool),
    /// What each crossing adds.
    OnCross(Effect),
    /// Whether it runs only from the first of the ends that the edit names.
    OneWay(bool),
}

/// Why an edit was refused. Its line and path are empty, since the text never had it.
pub type Refused = Box<Problem>;

pub(super) fn refused(code: &'static str, what: impl std::fmt::Display) -> Refused {
    Problem::new(Severity::Error, code, |say| say.with("what", &what)).into()
}
