//! Looks up the traits that stars and links list, once the rules are known.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Checker;
use super::rulebook::among;
use crate::map::document::Name;
use crate::map::findings::Findings;
use crate::map::{LinkIx, MOST_OFFERS, StarIx, Trait};

/// The names that stars and links list.
#[derive(Default)]
pub(super) struct ListedTraits {
    pub stars: BTreeMap<StarIx, Vec<Name>>,
    pub links: BTreeMap<LinkIx, Vec<Name>>,
}

impl Checker {
    pub(super) fn resolve_traits(&mut self, findings: &mut Findings) {
        let ListedTraits { stars, links } = std::mem::take(&mut self.traits);
        let mechanics = &mut self.parts.mechanics;
        let defined = &mechanics.traits;
        let places: FxHashMap<_, _> = defined.iter().map(|it| it.key.as_str()).zip(0..).collect();
        let look_up = |names: &[Name], most_offers, code, findings: &mut Findings| {
            let (mut found, mut offers) = (Vec::<usize>::new(), 0);
            for name in names {
                match places.get(name.text.as_str()) {
                    None => report_unknown(name, defined, findings),
                    Some(index) if found.contains(index) => {}
                    Some(&index) => {
                        found.push(index);
                        offers += usize::from(defined[index].offer.is_some());
                        if defined[index].offer.is_some() && offers > most_offers {
                            findings.error(code, name.at.0, |say| say.with("most", MOST_OFFERS));
                        }
                    }
                }
            }
            Some(found).filter(|found| !found.is_empty())
        };
        let on_star = |(star, names): (_, Vec<_>)| {
            Some((star, look_up(&names, MOST_OFFERS, "too-many-offers", findings)?))
        };
        mechanics.on_stars = stars.into_iter().filter_map(on_star).collect();
        let on_link = |(link, names): (_, Vec<_>)| {
            Some((link, look_up(&names, 0, "offer-on-link", findings)?))
        };
        mechanics.on_links = links.into_iter().filter_map(on_link).collect();
    }
}

fn report_unknown(name: &Name, defined: &[Trait], findings: &mut Findings) {
    // A map that defines no traits may have its own use for the key.
    let report = if defined.is_empty() { Findings::warn } else { Findings::error };
    report(findings, "unknown-trait", name.at.0, among(name, defined.iter().map(|it| &*it.key)));
}
