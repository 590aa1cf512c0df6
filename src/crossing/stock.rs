//! How many boosts the pilot can make.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Error;

/// Each material, and whether a boost of grade 1, 2 and 3 takes one of it.
pub const MATERIALS: [(&str, [bool; 3]); 8] = [
    ("carbon", [true, true, true]),
    ("vanadium", [true, true, false]),
    ("germanium", [true, true, true]),
    ("cadmium", [false, true, false]),
    ("niobium", [false, true, true]),
    ("arsenic", [false, false, true]),
    ("polonium", [false, false, true]),
    ("yttrium", [false, false, true]),
];

/// A material's place among [`MATERIALS`].
pub(super) fn material(name: &str) -> Option<usize> {
    MATERIALS.iter().position(|(it, _)| it.eq_ignore_ascii_case(name))
}

/// The limit on boosts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stock {
    /// As many as the route takes.
    #[default]
    Unlimited,
    /// So many of grade 1, 2 and 3.
    Boosts([u32; 3]),
    /// So many of each of [`MATERIALS`], which the grades share.
    Materials([u32; 8]),
}

impl Stock {
    /// Reads `G1,G2,G3`, or `unlimited`.
    pub fn boosts(text: &str) -> Result<Self, Error> {
        if text.trim().eq_ignore_ascii_case("unlimited") {
            return Ok(Self::Unlimited);
        }
        let counts: Option<Vec<u32>> = text.split(',').map(|n| n.trim().parse().ok()).collect();
        let counts = counts.and_then(|counts| counts.try_into().ok());
        counts.map(Self::Boosts).ok_or(Error::BadStock)
    }

    /// Reads `carbon=12,vanadium=4`. What is not listed is not in the hold.
    pub fn materials(text: &str) -> Result<Self, Error> {
        let mut hold = [None; 8];
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let mistake = || Error::BadMaterial(item.into());
            let (name, count) = item.split_once(['=', ':']).ok_or_else(mistake)?;
            let known = material(name.trim());
            let count = u32::from_str(count.trim()).map_err(|_| mistake())?;
            if hold[known.ok_or_else(mistake)?].replace(count).is_some() {
                return Err(mistake());
            }
        }
        Ok(Self::Materials(hold.map(Option::unwrap_or_default)))
    }

    /// What is left after so many boosts of grade 1, 2 and 3, if there is enough.
    pub fn after(mut self, boosts: [u32; 3]) -> Option<Self> {
        match &mut self {
            Self::Unlimited => {}
            Self::Boosts(left) => {
                for (left, used) in left.iter_mut().zip(boosts) {
                    *left = left.checked_sub(used)?;
                }
            }
            Self::Materials(hold) => {
                for (left, (_, recipe)) in hold.iter_mut().zip(MATERIALS) {
                    let used = (0..3).filter(|&grade| recipe[grade]).map(|grade| boosts[grade]);
                    *left = left.checked_sub(used.sum())?;
                }
            }
        }
        Some(self)
    }

    /// As many boosts as can be made of grade 3, then of grade 2, then of grade 1, with no more of
    /// each than `caps`. No other choice has more of any grade and those above it together.
    pub(super) fn richest(self, caps: [u32; 3]) -> [u32; 3] {
        let mut boosts = [0; 3];
        for grade in (0..3).rev() {
            let most = match self.after(boosts).expect("only what was there has been taken") {
                Self::Unlimited => u32::MAX,
                Self::Boosts(left) => left[grade],
                Self::Materials(hold) => {
                    let used = hold.into_iter().zip(MATERIALS).filter(|(_, it)| it.1[grade]);
                    used.map(|(left, _)| left).min().unwrap_or(0)
                }
            };
            boosts[grade] = most.min(caps[grade]);
        }
        boosts
    }

    /// The cheapest boosts in stock that do the work of these, a higher grade standing in.
    pub(super) fn covering(self, [one, two, three]: [u32; 3]) -> Option<[u32; 3]> {
        let total = one + two + three;
        (three..=total).find_map(|grade3| {
            let least = (two + three).saturating_sub(grade3);
            let mut choices = (least..=total - grade3).map(|it| [total - grade3 - it, it, grade3]);
            choices.find(|&boosts| self.after(boosts).is_some())
        })
    }
}
