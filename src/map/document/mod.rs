//! A map as its author wrote it, with copies, dangling links and unknown keys.

mod decimal;
mod entries;
mod named;
mod reader;
mod record;
mod rule_entries;
mod values;

pub use decimal::{Amount, Decimal, Signed};
pub use entries::{
    ConstellationEntry, DonkeyEntry, EffectEntry, LinkEntry, LooseLinkEntry, MapDocument,
    MissionEntry, Point, StarEntry,
};
pub(super) use entries::{KeepAll, Sink};
pub use named::{Name, Named};
pub(super) use reader::{Keys, Reader};
pub use rule_entries::{
    Adjustment, CounterEntry, GearEntry, OfferAdjustment, OfferEntry, RulesEntry, TraitAdjustment,
    TraitEntry,
};
pub use values::{Color, Energy, Health, Id, Unused, Version};
