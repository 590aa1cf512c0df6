//! The phrases for what a crossing reports.

use super::{End, Error, Fault, Kind, MATERIALS, Ship, Step, Warning};
use crate::text::Phrase;

/// A range to show to a pilot: two decimals, and never less than what is needed.
pub fn rounded_up(range: f64) -> String {
    // Multiplying rounds, so the ceiling of the product can be a hundredth out either way.
    let nearest = (range * 100.0).round();
    format!("{:.2}", (nearest + f64::from(nearest / 100.0 < range)) / 100.0)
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
