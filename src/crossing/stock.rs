//! How many boosts the pilot can make.

use std::str::FromStr;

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

/// The limit on boosts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Reads `G1,G2,G3`.
    pub fn boosts(text: &str) -> Result<Self, Error> {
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
            let known = MATERIALS.iter().position(|(it, _)| it.eq_ignore_ascii_case(name.trim()));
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
}
