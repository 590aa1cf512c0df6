//! One system's JSON object.
//!
//! serde_json defines what is accepted. The dumps' own compact spelling, which is nearly every
//! byte ever read, has a reader of its own that is several times faster.

use std::borrow::Cow;
use std::num::{NonZeroU32, NonZeroU64};

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::crossing::geometry::is_plausible;
use crate::crossing::source::record::LONGEST_NAME;
use crate::crossing::source::without_position;
use crate::crossing::{Class, Position, Star};

const POWERS_OF_TEN: [u64; 9] =
    [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// Why the bytes do not begin with a system.
pub enum Miss {
    /// They end before it does.
    Incomplete,
    /// After so many line breaks, for this reason.
    Invalid(u64, String),
}

/// Reads the system at the start of the bytes, and returns its length.
#[inline]
pub fn read(bytes: &[u8], visit: &mut impl FnMut(&Star<&str>)) -> Result<usize, Miss> {
    let mut rest = Compact(bytes);
    match rest.system() {
        Some(star) if flaw(&star).is_none() => {
            visit(&star);
            Ok(bytes.len() - rest.0.len())
        }
        _ => read_any_spelling(bytes, visit),
    }
}

#[inline]
fn flaw(star: &Star<&str>) -> Option<&'static str> {
    if !is_plausible(star.position) {
        Some("the coordinates are far outside the galaxy")
    } else {
        (star.name.len() > LONGEST_NAME).then_some("the name is longer than 255 bytes")
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a system, with a name and coords")]
struct Entry<'a> {
    id: Option<u64>,
    id64: Option<u64>,
    #[serde(borrow)]
    name: Cow<'a, str>,
    coords: Coordinates,
    main_star: Option<String>,
    /// Spansh's galaxy dump has the class only here.
    #[serde(borrow)]
    bodies: Option<Vec<Body<'a>>>,
    /// An object, or for an unknown class anything empty.
    #[serde(default)]
    primary_star: Value,
    #[serde(alias = "requirePermit")]
    needs_permit: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a body")]
struct Body<'a> {
    /// Left as it is written, for a system has many bodies and only one is wanted.
    #[serde(borrow)]
    sub_type: Option<&'a RawValue>,
    main_star: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "x, y and z")]
struct Coordinates {
    x: f64,
    y: f64,
    z: f64,
}

#[inline(never)]
fn read_any_spelling(bytes: &[u8], visit: &mut dyn FnMut(&Star<&str>)) -> Result<usize, Miss> {
    let mut entries = serde_json::Deserializer::from_slice(bytes).into_iter::<Entry>();
    let entry = entries.next().ok_or(Miss::Incomplete)?.map_err(|error| {
        let lines = error.line().saturating_sub(1) as u64;
        if error.is_eof() {
            Miss::Incomplete
        } else {
            Miss::Invalid(lines, without_position(&error))
        }
    })?;
    let main_body = entry.bodies.iter().flatten().find(|body| body.main_star == Some(true));
    let of_body =
        main_body.and_then(|body| body.sub_type?.get().strip_prefix('"')?.strip_suffix('"'));
    let description =
        entry.main_star.as_deref().or(entry.primary_star["type"].as_str()).or(of_body);
    let mut class = Class::described(description.unwrap_or_default());
    class.scoopable = entry.primary_star["isScoopable"].as_bool().or(class.scoopable);
    let star = Star {
        name: &*entry.name,
        position: [entry.coords.x, entry.coords.y, entry.coords.z],
        class,
        needs_permit: entry.needs_permit == Some(true),
        id64: entry.id64.and_then(NonZeroU64::new),
        edsm_id: entry.id.and_then(edsm_id),
    };
    if let Some(flaw) = flaw(&star) {
        return Err(Miss::Invalid(0, flaw.into()));
    }
    visit(&star);
    Ok(entries.byte_offset())
}

fn edsm_id(id: u64) -> Option<NonZeroU32> {
    NonZeroU32::new(id.try_into().ok()?)
}

/// What is left to read. `None` from any method means only that serde_json must decide.
struct Compact<'a>(&'a [u8]);

impl<'a> Compact<'a> {
    #[inline]
    fn system(&mut self) -> Option<Star<&'a str>> {
        let mut star = Star::default();
        let (mut name, mut position) = (None, None);
        self.skip(b"{")?;
        loop {
            if self.skip(b"\"id\":").is_some() {
                star.edsm_id = edsm_id(self.id()?);
            } else if self.skip(b"\"id64\":").is_some() {
                star.id64 = NonZeroU64::new(self.id()?);
            } else if self.skip(b"\"name\":\"").is_some() {
                name = Some(str::from_utf8(self.string()?).ok()?);
            } else if self.skip(b"\"coords\":{\"x\":").is_some() {
                position = Some(self.position()?);
            } else if self
                .skip(b"\"date\":\"")
                .or_else(|| self.skip(b"\"updateTime\":\""))
                .is_some()
            {
                self.string()?;
            } else if self.skip(b"\"mainStar\":\"").is_some() {
                star.class = Class::described(str::from_utf8(self.string()?).ok()?);
            } else if self.skip(b"\"needsPermit\":true").is_some() {
                star.needs_permit = true;
            } else {
                self.skip(b"\"needsPermit\":false")?;
            }
            if self.skip(b",").is_none() {
                self.skip(b"}")?;
                return Some(Star { name: name?, position: position?, ..star });
            }
        }
    }

    #[inline(always)]
    fn skip<const N: usize>(&mut self, text: &[u8; N]) -> Option<()> {
        let (start, rest) = self.0.split_first_chunk()?;
        (start == text).then(|| self.0 = rest)
    }

    /// The rest of a string that has no escapes.
    #[inline(always)]
    fn string(&mut self) -> Option<&'a [u8]> {
        let text = self.0.split_off(..memchr::memchr2(b'"', b'\\', self.0)?);
        self.skip(b"\"").and(text)
    }

    /// Zero for null.
    #[inline(always)]
    fn id(&mut self) -> Option<u64> {
        let (mut id, mut count) = self.digits()?;
        if count == 0 {
            self.skip(b"null")?;
        }
        while count == 8 {
            let more;
            (more, count) = self.digits()?;
            id = id.checked_mul(POWERS_OF_TEN[count])?.checked_add(more)?;
        }
        Some(id)
    }

    /// Up to eight digits, and how many. No branch depends on that, for none could be predicted.
    #[inline(always)]
    fn digits(&mut self) -> Option<(u64, usize)> {
        const EACH_BYTE: u64 = u64::MAX / 255;
        let values = u64::from_le_bytes(*self.0.first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
        let over_nine = (values.wrapping_add(EACH_BYTE * 118) | values) & (EACH_BYTE * 128);
        let count = over_nine.trailing_zeros() / 8;
        self.0 = &self.0[count as usize..];
        // Joins neighbouring digits into pairs, the pairs into fours, and those into one.
        let digits = values.unbounded_shl(64 - 8 * count);
        let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        Some(((fours * 10_000 + (fours >> 32)) & 0xffff_ffff, count as usize))
    }

    #[inline(always)]
    fn position(&mut self) -> Option<Position> {
        let x = self.coordinate()?;
        let y = self.skip(b",\"y\":").and_then(|()| self.coordinate())?;
        let z = self.skip(b",\"z\":").and_then(|()| self.coordinate())?;
        self.skip(b"}").map(|()| [x, y, z])
    }

    #[inline(always)]
    fn coordinate(&mut self) -> Option<f64> {
        let text = self.0;
        self.short_decimal().or_else(|| {
            let (number, length) = fast_float2::parse_partial(text).ok()?;
            self.0 = &text[length..];
            Some(number)
        })
    }

    /// With so few digits both sides of the division are exact, so it rounds correctly.
    #[inline(always)]
    fn short_decimal(&mut self) -> Option<f64> {
        let is_negative = *self.0.first()? == b'-';
        self.0 = &self.0[usize::from(is_negative)..];
        let (whole, 1..8) = self.digits()? else { return None };
        let (fraction, places) = if self.skip(b".").is_some() { self.digits()? } else { (0, 0) };
        let scale = POWERS_OF_TEN[places];
        let size = (whole * scale + fraction) as i64 as f64 / scale as i64 as f64;
        let number = f64::from_bits(size.to_bits() | u64::from(is_negative) << 63);
        matches!(self.0.first(), Some(b',' | b'}')).then_some(number)
    }
}
