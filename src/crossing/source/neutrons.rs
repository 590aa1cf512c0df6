//! EDAstro's list of neutron stars, which gives classes to a catalogue that has none.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;

use rustc_hash::FxHashMap;

use super::{decoded, open_file};
use crate::crossing::error::InFile;
use crate::crossing::{Error, Fault, Progress, Star, Step};

/// The columns of ids, in lower case.
const COLUMNS: [&str; 2] = ["id64 systemaddress", "edsm system id"];
/// A spreadsheet may have put a title above the header.
const MOST_LINES_BEFORE_HEADER: u64 = 20;

/// Marks the stars that the list names, and returns how many rows matched.
pub fn mark_neutrons(path: &Path, stars: &mut [Star], progress: &Progress) -> Result<usize, Error> {
    let (file, length) = open_file(path)?;
    let mut text = BufReader::new(decoded(file));
    let (lines_before, header, delimiter) = find_header(&mut text).in_file(path)?;
    let mut rows = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .from_reader(Cursor::new(header).chain(text));
    let titles = rows.byte_headers().map_err(std::io::Error::from).in_file(path)?;
    let columns = COLUMNS.map(|name| {
        titles.iter().position(|title| title.trim_ascii().eq_ignore_ascii_case(name.as_bytes()))
    });
    if columns == [None; 2] {
        return Err(Fault::NoIdColumn.at(path));
    }

    let ids = |star: &Star| [star.id64.map(u64::from), star.edsm_id.map(|id| id.get().into())];
    let by_id = [0, 1].map(|column| -> FxHashMap<u64, usize> {
        let known =
            stars.iter().enumerate().filter_map(|(at, star)| Some((ids(star)[column]?, at)));
        known.collect()
    });
    let (mut row, mut matched) = (csv::ByteRecord::new(), 0);
    while rows.read_byte_record(&mut row).map_err(std::io::Error::from).in_file(path)? {
        let place = row.position().expect("a row that was read has a position");
        if place.record().is_multiple_of(1 << 14) {
            progress.report(Step::Neutrons, place.byte(), length)?;
        }
        let [id64, edsm_id] = columns.map(|column| {
            let cell = column.and_then(|column| row.get(column)).unwrap_or_default();
            read_id(cell).ok_or_else(|| {
                Fault::BadId(lines_before + place.line(), String::from_utf8_lossy(cell).into())
            })
        });
        let (id64, edsm_id) = (id64.in_file(path)?, edsm_id.in_file(path)?);
        // The game's own address decides wherever both sides have one.
        let by_edsm_id =
            by_id[1].get(&edsm_id).filter(|&&at| id64 == 0 || stars[at].id64.is_none());
        if let Some(&star) = by_id[0].get(&id64).or(by_edsm_id) {
            let class = &mut stars[star].class;
            (class.neutron, class.scoopable) = (true, class.scoopable.or(Some(false)));
            matched += 1;
        }
    }
    Ok(matched)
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

/// Zero, which no star has, for an empty cell.
fn read_id(cell: &[u8]) -> Option<u64> {
    match str::from_utf8(cell).ok()?.trim() {
        "" => Some(0),
        digits => digits.parse().ok(),
    }
}
