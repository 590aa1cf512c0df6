//! What the fragment of the page's address can open.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::daily::{Date, Ghost};
use crate::text::Phrase;
use crate::voyage::Ticket;

/// The longest fragment, which messengers and browsers all carry.
pub const MOST_LETTERS: usize = 16_000;
/// The most text that a link's map may unpack to.
pub const MOST_MAP_BYTES: usize = 256 << 10;

/// Something to play, as a friend would send it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// `daily`, or `daily=2027-01-04`.
    Daily(Option<Date>),
    /// `voyage=SEED`, or `voyage=SEED.TIER.DONKEY`. An empty donkey is the first.
    Voyage(Ticket),
    /// `ghost=` and its code.
    Ghost(Ghost),
    /// `map=` and its text, packed by zlib, in Base64 for URLs.
    Map(String),
}

/// Why a link cannot be read or made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    /// It names nothing that the game has.
    Unknown,
    /// Some of it was lost or changed.
    Damaged,
    /// It is past [`MOST_LETTERS`] or [`MOST_MAP_BYTES`].
    TooLarge,
}

impl Link {
    /// Reads what follows the `#`, with its percent signs decoded.
    pub fn read(fragment: &str) -> Result<Self, BadLink> {
        if fragment.len() > MOST_LETTERS {
            return Err(BadLink::TooLarge);
        }
        // A messenger may take the end of the sentence for part of the link.
        let fragment = fragment.trim().trim_end_matches(['.', ',', ')', '!', '?']);
        let (kind, rest) = fragment.split_once('=').unwrap_or((fragment, ""));
        let link = match kind {
            "daily" if rest.is_empty() => Some(Self::Daily(None)),
            "daily" => rest.parse().ok().map(|date| Self::Daily(Some(date))),
            "voyage" => ticket(rest).map(Self::Voyage),
            "ghost" => Ghost::read(rest).ok().map(Self::Ghost),
            "map" => return unpack(rest).map(Self::Map),
            _ => return Err(BadLink::Unknown),
        };
        link.ok_or(BadLink::Damaged)
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> Result<String, BadLink> {
        let fragment = match self {
            Self::Daily(None) => "daily".into(),
            Self::Daily(Some(date)) => format!("daily={date}"),
            Self::Voyage(Ticket { seed, donkey, tier }) => {
                format!("voyage={seed}.{tier}.{}", donkey.replace('%', "%25").replace(' ', "%20"))
            }
            Self::Ghost(ghost) => format!("ghost={}", ghost.code()),
            Self::Map(text) if text.len() > MOST_MAP_BYTES => return Err(BadLink::TooLarge),
            Self::Map(text) => format!("map={}", pack(text)),
        };
        (fragment.len() <= MOST_LETTERS).then_some(fragment).ok_or(BadLink::TooLarge)
    }

    /// The whole address, where the game knows that of its page: in a browser, or in a build that
    /// was given `STARBURRO_PAGE`.
    pub fn address(&self) -> Option<Result<String, BadLink>> {
        page().map(|page| Ok(format!("{page}#{}", self.fragment()?)))
    }

    /// Whether links have an [address](Self::address).
    pub fn can_be_shared() -> bool {
        page().is_some()
    }
}

#[cfg(target_family = "wasm")]
fn page() -> Option<String> {
    Some(crate::browser::host::address())
}

#[cfg(not(target_family = "wasm"))]
fn page() -> Option<String> {
    option_env!("STARBURRO_PAGE").filter(|page| !page.is_empty()).map(String::from)
}

fn ticket(text: &str) -> Option<Ticket> {
    let mut parts = text.splitn(3, '.');
    let seed = parts.next()?.parse().ok()?;
    let tier = parts.next().map_or(Ok(1), str::parse).ok()?;
    Some(Ticket { seed, tier, donkey: parts.next().unwrap_or_default().into() })
}

fn pack(text: &str) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(text.as_bytes()).and_then(|()| packer.finish());
    URL_SAFE_NO_PAD.encode(packed.expect("memory takes any bytes"))
}

fn unpack(letters: &str) -> Result<String, BadLink> {
    let packed = URL_SAFE_NO_PAD.decode(letters).map_err(|_| BadLink::Damaged)?;
    let mut bytes = Vec::new();
    let read = ZlibDecoder::new(&*packed).take(MOST_MAP_BYTES as u64 + 1).read_to_end(&mut bytes);
    match read {
        Ok(1..=MOST_MAP_BYTES) => String::from_utf8(bytes).map_err(|_| BadLink::Damaged),
        Ok(0) | Err(_) => Err(BadLink::Damaged),
        Ok(_) => Err(BadLink::TooLarge),
    }
}

impl From<BadLink> for Phrase {
    fn from(fault: BadLink) -> Self {
        Self::new(match fault {
            BadLink::Unknown => "link-unknown",
            BadLink::Damaged => "link-damaged",
            BadLink::TooLarge => "link-too-large",
        })
    }
}
