//! The phrases for what a crossing reports.

use super::{
    End, Error, Fault, Kind, MATERIALS, Real, Remedy, Route, Saving, Ship, Star, Step, Taken,
    Warning,
};
use crate::text::Phrase;

/// A range to show to a pilot: two decimals, and never less than what is needed.
pub fn rounded_up(range: f64) -> String {
    // Multiplying rounds, so the ceiling of the product can be a hundredth out either way.
    let nearest = (range * 100.0).round();
    format!("{:.2}", (nearest + f64::from(nearest / 100.0 < range)) / 100.0)
}

/// Tonnes to show to a pilot: two decimals, and never more than there are or may be.
pub fn rounded_down(tonnes: f64) -> String {
    format!("{:.2}", (tonnes * 100.0 + 1e-6).floor() / 100.0)
}

impl Route {
    /// What the pilot must do at a stop before he leaves it, in order.
    pub fn instructions(&self, stop: usize, ship: &Ship) -> Vec<Phrase> {
        let here = &self.stops[stop];
        let scoop =
            if here.assumes_scoopable { "cross-do-scoop-unknown" } else { "cross-do-scoop" };
        let scoop = here.scoop.then(|| Phrase::new(scoop));
        scoop.into_iter().chain(self.preparations(stop, ship)).collect()
    }

    /// The same without the scooping.
    pub fn preparations(&self, stop: usize, ship: &Ship) -> Vec<Phrase> {
        let next = self.stops.get(stop + 1);
        let lighten = next.and_then(|next| next.leave_with).map(|most| match ship.real() {
            Some(_) => Phrase::new("cross-do-leave-with").with("tonnes", rounded_down(most)),
            None => Phrase::new("cross-do-burn-off"),
        });
        let boost = next.map(|next| next.kind).filter(|&kind| kind != Kind::Plain).map(|kind| {
            let key = if kind.is_supercharge() { "cross-do-supercharge" } else { "cross-do-boost" };
            Phrase::new(key).quoting("kind", kind)
        });
        lighten.into_iter().chain(boost).collect()
    }
}

impl Saving {
    /// What to do, and what the route would then take.
    pub fn phrase(&self, stars: &[Star]) -> Phrase {
        let phrase = match &self.remedy {
            Remedy::FillUp => Phrase::new("cross-saving-fill-up"),
            Remedy::LookUp(doubts) => {
                let names: Vec<_> = doubts.iter().map(|&star| stars[star].name.as_str()).collect();
                let phrase = Phrase::new("cross-saving-look-up").counting("count", names.len());
                phrase.with("names", names.join(", "))
            }
        };
        let [grade1, grade2, grade3] = self.totals.boosts();
        let boosts = Phrase::new("cross-boosts").with("grade3", grade3).with("grade2", grade2);
        let any = (grade1 + grade2 + grade3) as usize;
        phrase.quoting("boosts", boosts.with("grade1", grade1).counting("count", any))
    }
}

impl From<Taken> for Phrase {
    fn from(taken: Taken) -> Self {
        Self::new(match taken {
            Taken::Ship => "cross-taken-ship",
            Taken::Cargo => "cross-taken-cargo",
            Taken::Fuel => "cross-taken-fuel",
            Taken::Materials => "cross-taken-materials",
            Taken::Start => "cross-taken-start",
        })
    }
}

impl From<&Error> for Phrase {
    fn from(error: &Error) -> Self {
        match error {
            Error::Cancelled => Self::new("cross-cancelled"),
            Error::File(path, fault) => {
                Self::new("cross-file").with("path", path.display()).quoting("fault", fault)
            }
            Error::UnknownName { name, suggestions } => Self::new("cross-unknown-name")
                .with("name", name)
                .counting("count", suggestions.len())
                .with("suggestions", suggestions.join(", ")),
            Error::AmbiguousName(name, places) => {
                let places: Vec<_> = places.iter().map(|&at| End::At(at).to_string()).collect();
                Self::new("cross-ambiguous-name")
                    .with("name", name)
                    .with("places", places.join("; "))
            }
            Error::Unplaced(name) => Self::new("cross-unplaced").with("name", name),
            Error::AvoidedEnd(name) => Self::new("cross-avoided-end").with("name", name),
            Error::EmptyCorridor => Self::new("cross-empty-corridor"),
            Error::BadEnd(text) => Self::new("cross-bad-end").with("text", text),
            Error::BadRadius => Self::new("cross-bad-radius"),
            Error::BadRange => Self::new("cross-bad-range"),
            Error::FumesBelowRange { range, fumes_range } => {
                Self::new("cross-fumes-below-range").with("range", range).with("fumes", fumes_range)
            }
            Error::BadTank => Self::new("cross-bad-tank").with("most", Ship::LARGEST_TANK),
            Error::BadFuel { tank } => Self::new("cross-bad-fuel").with("tank", tank),
            Error::NoRange(None) => Self::new("cross-no-range"),
            Error::NoRange(Some(safe)) => Self::new("cross-no-range-but-safe").with("range", safe),
            Error::NoTonnes => Self::new("cross-no-tonnes"),
            Error::RangeWithinBooster(booster) => {
                Self::new("cross-range-within-booster").with("booster", booster)
            }
            Error::BadShip => Self::new("cross-bad-ship").with("most", Real::LARGEST_TANK),
            Error::BadCargo => Self::new("cross-bad-cargo"),
            Error::BadTonnes { tank } => {
                Self::new("cross-bad-tonnes").with("tank", rounded_down(*tank))
            }
            Error::BadReserve { tank } => {
                Self::new("cross-bad-reserve").with("tank", rounded_down(*tank))
            }
            Error::BadNeutronFactor => Self::new("cross-bad-neutron-factor"),
            Error::BadStock => Self::new("cross-bad-stock"),
            Error::BadMaterial(item) => Self::new("cross-bad-material")
                .with("item", item)
                .with("materials", MATERIALS.map(|(name, _)| name).join(", ")),
            Error::BadUrl(url) => Self::new("cross-bad-url").with("url", url),
            Error::TooManyCubes => Self::new("cross-too-many-cubes"),
            Error::Server(url, why) => Self::new("cross-server").with("url", url).with("why", why),
        }
    }
}

impl From<&Fault> for Phrase {
    fn from(fault: &Fault) -> Self {
        match fault {
            Fault::Io(error) => Self::new("cross-fault-io").with("why", error),
            Fault::NotAFile => Self::new("cross-fault-not-a-file"),
            Fault::NotACatalogue => Self::new("cross-fault-not-a-catalogue"),
            Fault::CutShort => Self::new("cross-fault-cut-short"),
            Fault::Entry(line, why) => {
                Self::new("cross-fault-entry").with("line", line).with("why", why)
            }
            Fault::Damaged => Self::new("cross-fault-damaged"),
            Fault::OtherVersion(found) => Self::new("cross-fault-version").with("version", found),
            Fault::NotAnIndex => Self::new("cross-fault-not-an-index"),
            Fault::AlreadyAnIndex => Self::new("cross-fault-already-an-index"),
            Fault::NoIdColumn => Self::new("cross-fault-no-id-column"),
            Fault::BadId(line, cell) => {
                Self::new("cross-fault-bad-id").with("line", line).with("cell", cell)
            }
            Fault::NoLoadout => Self::new("cross-fault-no-loadout"),
            Fault::Swapped => Self::new("cross-fault-swapped"),
            Fault::NoMasses => Self::new("cross-fault-no-masses"),
            Fault::UnknownModule(item) => {
                Self::new("cross-fault-unknown-module").with("item", item)
            }
            Fault::NoJournal => Self::new("cross-fault-no-journal"),
            Fault::NotARoute => Self::new("cross-fault-not-a-route"),
        }
    }
}

impl From<&Warning> for Phrase {
    fn from(warning: &Warning) -> Self {
        match warning {
            Warning::FarEnd { name, light_years } => Self::new("cross-far-end")
                .with("name", name)
                .with("distance", format!("{light_years:.2}")),
            Warning::NoNeutronMatched(path) => {
                Self::new("cross-no-neutron-matched").with("path", path.display())
            }
            Warning::RoundedIds(path, rows) => {
                Self::new("cross-rounded-ids").with("path", path.display()).counting("rows", *rows)
            }
            Warning::NoSupercharge(Kind::Neutron) => Self::new("cross-no-neutron-star"),
            Warning::NoSupercharge(_) => Self::new("cross-no-white-dwarf"),
            Warning::IdlePermit(name) => Self::new("cross-idle-permit").with("name", name),
            Warning::RangeBeyondShip(range) => {
                Self::new("cross-range-beyond-ship").with("range", rounded_down(*range))
            }
            Warning::NoScoop => Self::new("cross-no-scoop"),
            Warning::NotCached(why) => Self::new("cross-not-cached").with("why", why),
        }
    }
}

impl From<Kind> for Phrase {
    fn from(kind: Kind) -> Self {
        Self::new(match kind {
            Kind::Start => "cross-kind-start",
            Kind::Plain => "cross-kind-plain",
            Kind::Grade1 => "cross-kind-grade1",
            Kind::Grade2 => "cross-kind-grade2",
            Kind::Grade3 => "cross-kind-grade3",
            Kind::Neutron => "cross-kind-neutron",
            Kind::WhiteDwarf => "cross-kind-white-dwarf",
        })
    }
}

impl From<Step> for Phrase {
    fn from(step: Step) -> Self {
        Self::new(match step {
            Step::Starting => "cross-step-starting",
            Step::Names => "cross-step-names",
            Step::Spellings => "cross-step-spellings",
            Step::Corridor => "cross-step-corridor",
            Step::Download => "cross-step-download",
            Step::Waiting => "cross-step-waiting",
            Step::Neutrons => "cross-step-neutrons",
            Step::Sorting => "cross-step-sorting",
            Step::Writing => "cross-step-writing",
            Step::Planning => "cross-step-planning",
            Step::Alternatives => "cross-step-alternatives",
        })
    }
}
