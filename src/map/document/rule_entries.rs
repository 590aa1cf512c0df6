//! The objects that change the rules. Their comments are the descriptions in the schema.

use super::record::record;
use super::{Amount, Name, Named, Signed, Sink};
use crate::map::rule_values::with_rule_values;
use crate::map::{Localized, Rules};

macro_rules! declare_entry {
    ([$($(#[$doc:meta])* $number:ident = $key:literal,)*]
     [$($(#[$about:meta])* $switch:ident = $name:literal,)*]) => {
        record! {
            /// A preset of rule values, those that differ from it, and counters and traits.
            RulesEntry as "wanted-rules" {
                /// Where text editors find this format's schema.
                schema: String = "$schema",
                /// The rule pack to begin from: classic, lifespan, course or a mod's.
                #[schemars(extend("examples" = ["classic", "lifespan", "course"]))]
                preset: Name = "preset",
                $($(#[$doc])* $number: Amount = $key,)*
                $($(#[$about])* $switch: bool = $name,)*
                /// Up to 8 whole numbers that the donkey carries, by name.
                counters: Named<CounterEntry> = "counters",
                /// What stars and links can be, by name.
                traits: Named<TraitEntry> = "traits",
            }
        }

        impl RulesEntry {
            /// The rules with the values that it gives.
            pub fn over(&self, rules: Rules) -> Rules {
                Rules {
                    $($number: self.$number.map_or(rules.$number, Amount::milli),)*
                    $($switch: self.$switch.unwrap_or(rules.$switch),)*
                }
            }
        }
    };
}

with_rule_values!(declare_entry);

record! {
    /// A whole number that the donkey carries. Its name may be a mission's goal.
    CounterEntry as "wanted-counter" {
        /// What it begins at. The default is 0.
        start: Amount = "start",
        /// The most that it holds, up to 9999. The default is 99.
        most: Amount = "most",
        /// What players call it.
        name: Localized = "name",
        /// A line of flavour.
        about: Localized = "about",
        /// The name of one of the game's icons, or of a mod's picture.
        icon: String = "icon",
    }
}

record! {
    /// What happens at each hop along a link, or on the first arrival at a star.
    TraitEntry as "wanted-trait" {
        /// The least energy, health, grass, age and counters that he must have.
        needs: Named<Amount> = "needs",
        /// Amounts to add, of either sign. What it takes from a counter is needed too.
        effect: Named<Signed> = "effect",
        /// An action that a star with this trait offers, once.
        offer: OfferEntry = "offer",
        /// What players call it.
        name: Localized = "name",
        /// A line of flavour. What it does is put into words from its numbers.
        about: Localized = "about",
        /// The name of one of the game's icons, or of a mod's picture.
        icon: String = "icon",
    }
}

record! {
    /// An action that he may take on the first arrival, after any meal and research.
    OfferEntry as "wanted-offer" {
        /// The least energy, health, grass, age and counters that he must have.
        needs: Named<Amount> = "needs",
        /// Amounts to add, of either sign. What it takes from a counter is needed too.
        effect: Named<Signed> = "effect",
    }
}

record! {
    /// An item that the donkey wears from the start, and the numbers that it changes.
    GearEntry as "wanted-gear" {
        /// What players call it.
        name: Localized = "name",
        /// Rule values, by their keys.
        rules: Named<Adjustment> = "rules",
        /// What he starts with: energy, health, grass, age, deathAge and counters.
        donkey: Named<Adjustment> = "donkey",
        /// Every meal: the energy that it gives, and the grass that it takes.
        meals: Named<Adjustment> = "meals",
        /// Every research: time, energyPerTime, health and age.
        research: Named<Adjustment> = "research",
        /// Every onCross and onArrive that takes energy or health: energy, health, grass and age.
        hazards: Named<Adjustment> = "hazards",
        /// Traits, by name.
        traits: Named<TraitAdjustment> = "traits",
    }
}

record! {
    /// Changes to the amounts of a trait.
    TraitAdjustment as "wanted-object" {
        /// To what it needs.
        needs: Named<Adjustment> = "needs",
        /// To its effect.
        effect: Named<Adjustment> = "effect",
        /// To its offer.
        offer: OfferAdjustment = "offer",
    }
}

record! {
    /// Changes to the amounts of an offer.
    OfferAdjustment as "wanted-object" {
        /// To what it needs.
        needs: Named<Adjustment> = "needs",
        /// To its effect.
        effect: Named<Adjustment> = "effect",
    }
}

record! {
    /// A change to a number: first `set`, then `times`, then `add`.
    Adjustment as "wanted-adjustment" {
        /// Its new value.
        set: Signed = "set",
        /// What it is multiplied by.
        times: Signed = "times",
        /// What is added to it.
        add: Signed = "add",
    }
}
