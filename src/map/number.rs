//! Exact decimal numbers, the same on every platform.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub};

use serde::{Deserialize, Serialize};

macro_rules! fixed_point {
    ($(#[$doc:meta])* $name:ident, $decimals:literal) => {
        $(#[$doc])*
        ///
        /// It prints as a decimal, and serialises as its whole count of units.
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl $name {
            /// The number 0.
            pub const ZERO: Self = Self(0);
            /// The number 1.
            pub const ONE: Self = Self(10_i64.pow($decimals));

            /// A number with no fraction.
            pub const fn whole(value: i64) -> Self {
                Self(value * Self::ONE.0)
            }

            /// For drawing only: rules never compute with floats.
            pub fn to_f64(self) -> f64 {
                self.0 as f64 / Self::ONE.0 as f64
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self::ZERO - self
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
                values.fold(Self::ZERO, Add::add)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write_decimal(f, self.0, $decimals)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
}

fixed_point!(
    /// A number of a map, such as a distance or a rate, in thousandths.
    Milli,
    3
);
fixed_point!(
    /// An amount of one of the donkey's resources, in millionths.
    Micro,
    6
);

fn write_decimal(f: &mut fmt::Formatter, units: i64, mut decimals: usize) -> fmt::Result {
    let one = 10_u64.pow(decimals as u32);
    let (whole, mut fraction) = (units.unsigned_abs() / one, units.unsigned_abs() % one);
    write!(f, "{}{whole}", if units < 0 { "-" } else { "" })?;
    if fraction == 0 {
        return Ok(());
    }
    while fraction % 10 == 0 {
        fraction /= 10;
        decimals -= 1;
    }
    write!(f, ".{fraction:0decimals$}")
}

impl Milli {
    /// The exact product, in millionths.
    pub fn times(self, other: Self) -> i128 {
        i128::from(self.0) * i128::from(other.0)
    }

    /// The same number in millionths, with room to add products to it.
    pub fn millionths(self) -> i128 {
        self.times(Self::ONE)
    }
}

impl From<Milli> for Micro {
    fn from(value: Milli) -> Self {
        Self(value.0.saturating_mul(1000))
    }
}

/// Goes into JSON just as it prints, so that a number never passes through a float.
#[derive(Clone, Copy)]
pub struct Exact<T>(pub T);

impl<T: fmt::Display> Serialize for Exact<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = serde_json::value::RawValue::from_string(self.0.to_string());
        digits.map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}
