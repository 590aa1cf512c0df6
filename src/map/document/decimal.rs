//! Numbers as their author wrote them, which round exactly to thousandths.

use std::borrow::Cow;
use std::fmt;

use jsonc_parser::tokens::Token;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

use super::reader::{Field, Reader};
use crate::map::findings::{Findings, Offset, Reading};
use crate::map::{Exact, Milli};

/// No number in a map is further from zero than this.
pub(super) const LARGEST: i64 = 1_000_000_000;

/// A number of either sign.
pub type Signed = Decimal<true>;
/// A number that must not be negative.
pub type Amount = Decimal<false>;

/// A number with the first 18 significant digits that its author wrote, which is more than
/// rounding to thousandths can depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal<const SIGNED: bool> {
    digits: i64,
    exponent: i32,
}

impl<const SIGNED: bool> Decimal<SIGNED> {
    /// Reads a number such as `-12.5` or `1e3`.
    #[inline(always)]
    pub fn parse(text: &str) -> Option<Self> {
        let (sign, unsigned) = match text.as_bytes() {
            [b'-', rest @ ..] => (-1, rest),
            [b'+', rest @ ..] | rest => (1, rest),
        };
        let (mut digits, mut exponent, mut past_point, mut any) = (0_i64, 0_i32, false, false);
        for (index, &byte) in unsigned.iter().enumerate() {
            match byte {
                b'0'..=b'9' if digits < 10_i64.pow(17) => {
                    digits = digits * 10 + i64::from(byte - b'0');
                    (exponent, any) = (exponent - i32::from(past_point), true);
                }
                b'0'..=b'9' => exponent += i32::from(!past_point),
                b'.' if !past_point => past_point = true,
                b'e' | b'E' => {
                    let power = str::from_utf8(&unsigned[index + 1..]).ok()?.parse().ok()?;
                    exponent = exponent.saturating_add(power);
                    break;
                }
                _ => return None,
            }
        }
        any.then_some(Self { digits: sign * digits, exponent })
    }

    /// Rounded to thousandths, with halves away from zero.
    #[inline]
    pub fn milli(self) -> Milli {
        let size = self.digits.abs();
        let thousandths = match self.exponent {
            0 => size.saturating_mul(1000),
            -3.. => size.saturating_mul(10_i64.pow((self.exponent.min(15) + 3) as u32)),
            ..-21 => 0,
            _ => {
                let unit = 10_i64.pow((-3 - self.exponent) as u32);
                (size + unit / 2) / unit
            }
        };
        Milli(thousandths * self.digits.signum())
    }

    /// The number, if it has no fraction and fits.
    #[inline]
    pub(super) fn whole(self) -> Option<i64> {
        if self.exponent == 0 {
            return Some(self.digits);
        }
        let unit = 10_i64.checked_pow(self.exponent.unsigned_abs())?;
        if self.exponent > 0 {
            return self.digits.checked_mul(unit);
        }
        (self.digits % unit == 0).then_some(self.digits / unit)
    }

    /// A number, with quotes or without.
    #[inline(always)]
    pub(super) fn from_token(token: Token) -> Option<Self> {
        match token {
            Token::Number(text) => Self::parse(text),
            Token::String(text) => Self::parse(text.trim()),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn check(self, at: Offset, findings: &mut Findings) {
        let rounded = self.milli();
        if rounded.0.abs() > Milli::whole(LARGEST).0 {
            findings.error("number-too-large", at, |say| say.with("number", self));
        } else if self.digits < 0 && !SIGNED {
            findings.error("negative", at, |say| say.with("number", self));
        } else if rounded == Milli::ZERO && self.digits != 0 {
            findings.warn("vanishing-number", at, |say| say.with("number", self));
        }
    }
}

impl<const SIGNED: bool> From<Milli> for Decimal<SIGNED> {
    fn from(value: Milli) -> Self {
        Self::parse(&value.to_string()).expect("thousandths print as a decimal")
    }
}

impl<const SIGNED: bool, S> Field<S> for Decimal<SIGNED> {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        let Some((number, at)) = reader.scalar("wanted-number", Self::from_token)? else {
            return Ok(None);
        };
        number.check(at, &mut reader.findings);
        Ok(Some(number))
    }
}

impl<const SIGNED: bool> fmt::Display for Decimal<SIGNED> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.exponent {
            0 => write!(f, "{}", self.digits),
            -24..0 => {
                let decimals = self.exponent.unsigned_abs() as usize;
                let padded = format!("{:01$}", self.digits.abs(), decimals + 1);
                let (whole, fraction) = padded.split_at(padded.len() - decimals);
                write!(f, "{}{whole}.{fraction}", if self.digits < 0 { "-" } else { "" })
            }
            exponent => write!(f, "{}e{exponent}", self.digits),
        }
    }
}

impl<const SIGNED: bool> Serialize for Decimal<SIGNED> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Exact(self).serialize(serializer)
    }
}

impl<const SIGNED: bool> JsonSchema for Decimal<SIGNED> {
    fn schema_name() -> Cow<'static, str> {
        if SIGNED { "Signed" } else { "Amount" }.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let sign = if SIGNED { "[-+]?" } else { r"\+?" };
        json_schema!({
            "type": ["number", "string"],
            "minimum": if SIGNED { -LARGEST } else { 0 },
            "maximum": LARGEST,
            "pattern": format!(r"^\s*{sign}(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*$"),
        })
    }
}
