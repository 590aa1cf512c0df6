//! EDAstro's list of neutron stars, which gives classes to a catalogue that has none.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;

use rustc_hash::FxHashMap;

use super::{decoded, open_file};
use crate::crossing::error::InFile;
use crate::crossing::{Error, Fault, Progress, Star, Step, Warning};
use crate::names::same_name;

/// The columns of ids, in lower case.
const COLUMNS: [&str; 2] = ["id64 systemaddress", "edsm system id"];
/// A spreadsheet may have put a title above the header.
const MOST_LINES_BEFORE_HEADER: u64 = 20;
/// A spreadsheet keeps so many digits of a number.
const DIGITS_KEPT: usize = 15;

/// What a cell says of an id.
#[derive(Clone, Copy, PartialEq)]
enum Id {
    Blank,
    Whole(u64),
    /// It may be whole, or have lost its last digits.
    EndsInZeros(u64),
    /// Written as `1.23457E+15`.
    Rounded(f64),
}

/// Marks the stars that the list names. With `companions`, also the systems in which the neutron
/// star is not the one that a ship arrives at.
pub fn mark_neutrons(
    (path, companions): (&Path, bool),
    stars: &mut [Star],
    progress: &Progress,
) -> Result<Vec<Warning>, Error> {
    let (file, length) = open_file(path)?;
    let mut text = BufReader::new(decoded(file));
    let (lines_before, header, delimiter) = find_header(&mut text).in_file(path)?;
    let mut rows = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .from_reader(Cursor::new(header).chain(text));
    let titles = rows.byte_headers().map_err(std::io::Error::from).in_file(path)?;
    let column = |name: &str| {
        titles.iter().position(|title| title.trim_ascii().eq_ignore_ascii_case(name.as_bytes()))
    };
    let (columns, name_column) = (COLUMNS.map(column), column("name"));
    if columns == [None; 2] {
        return Err(Fault::NoIdColumn.at(path));
    }

    let ids = |star: &Star| [star.id64.map(u64::from), star.edsm_id.map(|id| id.get().into())];
    let [by_id64, by_edsm_id] = [0, 1].map(|column| -> FxHashMap<u64, usize> {
        let known =
            stars.iter().enumerate().filter_map(|(at, star)| Some((ids(star)[column]?, at)));
        known.collect()
    });
    let (mut row, mut has_matched) = (csv::ByteRecord::new(), false);
    let (mut lost, mut maybe_lost, mut has_long_id) = (0, 0, false);
    while rows.read_byte_record(&mut row).map_err(std::io::Error::from).in_file(path)? {
        let place = row.position().expect("a row that was read has a position");
        if place.record().is_multiple_of(1 << 14) {
            progress.report(Step::Neutrons, place.byte(), length)?;
        }
        let cell = |column: Option<usize>| column.and_then(|it| row.get(it)).unwrap_or_default();
        let bad = |column| {
            let text = String::from_utf8_lossy(cell(column)).into();
            Fault::BadId(lines_before + place.line(), text).at(path)
        };
        let id64 = Id::read(cell(columns[0])).ok_or_else(|| bad(columns[0]))?;
        let edsm_id = match Id::read(cell(columns[1])) {
            None | Some(Id::Rounded(_)) => return Err(bad(columns[1])),
            Some(_) if columns[1].is_none() && matches!(id64, Id::Rounded(_)) => {
                return Err(bad(columns[0]));
            }
            Some(id) => id.exact(),
        };
        // The game's own address decides wherever both sides have it whole.
        let by_address = id64.exact().and_then(|id| by_id64.get(&id));
        let by_number = edsm_id.and_then(|id| by_edsm_id.get(&id));
        let by_number =
            by_number.filter(|&&at| stars[at].id64.is_none_or(|it| id64.fits(it.get())));
        let Some(&star) = by_number.or(by_address) else {
            let is_hopeless = usize::from(edsm_id.is_none() || by_edsm_id.is_empty());
            match id64 {
                Id::Rounded(_) => lost += is_hopeless,
                Id::EndsInZeros(_) => maybe_lost += is_hopeless,
                _ => {}
            }
            has_long_id |= id64.is_long_and_whole();
            continue;
        };
        (has_matched, has_long_id) = (true, has_long_id || id64.is_long_and_whole());
        let Star { name, class, .. } = &mut stars[star];
        if companions || !is_companion(&String::from_utf8_lossy(cell(name_column)), name) {
            (class.neutron, class.scoopable) = (true, class.scoopable.or(Some(false)));
        }
    }
    let lost = lost + if has_long_id { 0 } else { maybe_lost };
    let rounded = (lost > 0).then(|| Warning::RoundedIds(path.into(), lost));
    let unmatched = (!has_matched).then(|| Warning::NoNeutronMatched(path.into()));
    Ok(rounded.into_iter().chain(unmatched).collect())
}

/// The star that a ship arrives at has the system's name, or that and `A`.
fn is_companion(body: &str, system: &str) -> bool {
    let body = body.trim_matches(|it: char| it.is_whitespace() || it.is_control());
    match body.split_at_checked(system.len()) {
        Some((start, rest)) if same_name(start, system) => {
            rest.starts_with(' ') && !matches!(rest, " A" | " a")
        }
        _ => matches!(body.as_bytes(), [.., b' ', b'B'..=b'Z']),
    }
}

/// Returns how many lines come before the header, the header, and its delimiter.
fn find_header(text: &mut impl BufRead) -> Result<(u64, Vec<u8>, u8), Fault> {
    for lines_before in 0..MOST_LINES_BEFORE_HEADER {
        let mut line = Vec::new();
        text.take(1 << 16).read_until(b'\n', &mut line)?;
        let lower_case = String::from_utf8_lossy(&line).to_lowercase();
        if COLUMNS.iter().any(|name| lower_case.contains(name)) {
            let uses = |delimiter: &u8| memchr::memchr_iter(*delimiter, &line).count();
            let delimiter = b"|\t;,".iter().copied().max_by_key(uses).unwrap_or(b',');
            return Ok((lines_before, line, delimiter));
        }
    }
    Err(Fault::NoIdColumn)
}

impl Id {
    fn read(cell: &[u8]) -> Option<Self> {
        let text = str::from_utf8(cell).ok()?.trim();
        // A column with gaps comes out of some tools as decimals.
        let text = text.strip_suffix(".0").unwrap_or(text);
        match text.parse() {
            _ if text.is_empty() => Some(Self::Blank),
            Ok(id)
                if text.len() > DIGITS_KEPT && text.trim_end_matches('0').len() <= DIGITS_KEPT =>
            {
                Some(Self::EndsInZeros(id))
            }
            Ok(id) => Some(Self::Whole(id)),
            Err(_) if text.contains(['E', 'e']) => {
                text.replace(',', ".").parse().ok().map(Self::Rounded)
            }
            Err(_) => None,
        }
    }

    fn exact(self) -> Option<u64> {
        if let Self::Whole(id) | Self::EndsInZeros(id) = self { Some(id) } else { None }
    }

    /// Whether this could be what is left of that id.
    fn fits(self, id: u64) -> bool {
        match self {
            Self::Blank | Self::Whole(0) => true,
            Self::Whole(whole) => whole == id,
            Self::EndsInZeros(rounded) => {
                rounded.abs_diff(id) <= id / 10u64.pow(DIGITS_KEPT as u32 - 1)
            }
            // A narrow column shows as few as one digit.
            Self::Rounded(rounded) => (rounded - id as f64).abs() <= rounded / 2.0,
        }
    }

    /// Such an id shows that no spreadsheet has saved the file.
    fn is_long_and_whole(self) -> bool {
        matches!(self, Self::Whole(id) if id >= 10u64.pow(DIGITS_KEPT as u32))
    }
}
