//! Finds stars by the names that people type.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::problem::shortened;
use super::{StarId, StarIx, StarMap};
use crate::names::{Spellings, same_name};
use crate::text::Phrase;

/// How many ids of an ambiguous label are put into words.
const MOST_IDS_SAID: usize = 12;

/// Why a name finds no star.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnknownStar {
    /// No star is called that.
    Missing {
        /// The name as it was typed.
        name: String,
        /// Names that would work, the likeliest first.
        nearest: Vec<String>,
    },
    /// Several stars have that label.
    Ambiguous {
        /// The label as it was typed.
        name: String,
        /// Their ids, by which each can be named.
        ids: Vec<StarId>,
    },
}

/// Stars by id, built when first needed.
#[derive(Clone, Debug, Default)]
pub(super) struct IdCache(OnceLock<FxHashMap<StarId, StarIx>>);

impl PartialEq for IdCache {
    /// A cache is no part of a map's value.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl StarMap {
    /// The star with an id. The first call indexes them all.
    pub fn by_id(&self, id: &StarId) -> Option<StarIx> {
        let ids = || self.star_indices().map(|star| (self[star].id.clone(), star)).collect();
        self.ids.0.get_or_init(ids).get(id).copied()
    }

    /// The star that `#id` or a label names. Letter case is ignored where that is unambiguous.
    pub fn find(&self, name: &str) -> Result<StarIx, UnknownStar> {
        // One pass is quicker than the index that `by_id` would build.
        let with_id = |id: StarId| self.star_indices().find(|&star| self[star].id == id);
        if let Some(star) = name.strip_prefix('#').and_then(|id| with_id(id.into())) {
            return Ok(star);
        }
        let labelled = |fits: &dyn Fn(&str) -> bool| -> Vec<StarIx> {
            self.star_indices().filter(|&star| fits(&self[star].label)).collect()
        };
        let mut stars = labelled(&|label| label == name);
        if stars.is_empty() {
            stars = labelled(&|label| same_name(label.trim(), name.trim()));
        }
        match stars[..] {
            [star] => Ok(star),
            [] => {
                let as_id = with_id(name.into()).map(|_| format!("#{name}"));
                let labels = self.stars.iter().map(|star| star.label.as_str());
                let nearest = as_id.into_iter().chain(Spellings::among(&shortened(name), labels));
                Err(UnknownStar::Missing { name: name.into(), nearest: nearest.collect() })
            }
            _ => {
                let ids = stars.iter().map(|&star| self[star].id.clone()).collect();
                Err(UnknownStar::Ambiguous { name: name.into(), ids })
            }
        }
    }
}

impl From<UnknownStar> for Phrase {
    fn from(unknown: UnknownStar) -> Self {
        match unknown {
            UnknownStar::Missing { name, nearest }
                if name.starts_with('#') && nearest.is_empty() =>
            {
                Self::new("unknown-id").with("id", &name[1..])
            }
            UnknownStar::Missing { name, nearest } => Self::new("unknown-star")
                .with("name", name)
                .counting("count", nearest.len())
                .with("nearest", nearest.join(", ")),
            UnknownStar::Ambiguous { name, ids } => {
                let said: Vec<_> =
                    ids.iter().take(MOST_IDS_SAID).map(|id| format!("#{id}")).collect();
                let more = if ids.len() > said.len() { ", …" } else { "" };
                Self::new("ambiguous-star").with("name", name).with("ids", said.join(", ") + more)
            }
        }
    }
}
