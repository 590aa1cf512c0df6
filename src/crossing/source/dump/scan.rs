//! One pass over a dump, on every core and in a few megabytes.
//!
//! One thread reads, and cuts the text where an entry seems to begin. Others parse the pieces.
//! The caller's thread takes them in order, so it knows whether each cut was right, and parses
//! again across any that was not. With one core, it does all three.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, channel, sync_channel};

use super::array::{self, Place};
use crate::crossing::{Fault, Star};
use crate::threads;

const PIECE: usize = 1 << 19;
/// Parsing outruns a disk with fewer than this.
const MOST_PARSERS: usize = 8;
const LONGEST_ENTRY: usize = 16 << 20;

/// Text in a buffer that is used again and again.
#[derive(Default)]
struct Piece {
    buffer: Vec<u8>,
    length: usize,
}

/// Gathers each piece's systems into a batch, and hands the batches over in the file's order,
/// until `take` returns false. One core is left to the reader if it must `decompress`.
pub fn scan<Batch: Send>(
    (text, decompress): (impl Read + Send, bool),
    new_batch: impl Fn() -> Batch + Sync,
    gather: impl Fn(&mut Batch, &Star<&str>) + Sync,
    mut take: impl FnMut(Batch) -> bool,
) -> Result<(), Fault> {
    let parse = |bytes: &[u8], place| {
        let mut batch = new_batch();
        array::read_piece(bytes, place, |star| gather(&mut batch, star)).map(|read| (read, batch))
    };
    let (recycle, spares) = channel();
    let (mut place, mut lines, mut unread) = (Place::BeforeArray, 0, Vec::new());
    // Says whether to go on.
    let mut take_piece = |(piece, assumed, mut result): (Piece, Place, Result<_, Fault>)| {
        let mut bytes = &piece.buffer[..piece.length];
        if assumed != place || !unread.is_empty() {
            unread.extend(bytes);
            bytes = &unread;
            result = parse(bytes, place);
        }
        let (read, batch) = result.map_err(|fault| match fault {
            Fault::Entry(line, why) => Fault::Entry(lines + line, why),
            other => other,
        })?;
        (place, lines) = (read.place, lines + read.line_breaks);
        unread = bytes[read.bytes..].to_vec();
        if unread.len() > LONGEST_ENTRY {
            return Err(Fault::Entry(lines + 1, "the entry is longer than 16 MB".into()));
        }
        recycle.send(piece).ok();
        Ok(take(batch))
    };
    let parsed = |(piece, assumed): (Piece, Place)| {
        let result = parse(&piece.buffer[..piece.length], assumed);
        (piece, assumed, result)
    };
    // Anything but `Ok(true)` is the reason for stopping before the end.
    let mut goes_on = Ok(true);
    let mut takes = |parsed| {
        goes_on = take_piece(parsed);
        matches!(goes_on, Ok(true))
    };
    let reading = if threads::cores() == 1 {
        cut_into_pieces(text, &spares, |piece| takes(parsed(piece)))
    } else {
        let parsers = (threads::cores() - usize::from(decompress)).clamp(1, MOST_PARSERS);
        threads::scope(|scope| {
            let (mut inboxes, mut outboxes) = (Vec::new(), Vec::new());
            for _ in 0..parsers {
                let ((inbox, pieces), (results, outbox)) = (sync_channel(4), sync_channel(4));
                let parsed = &parsed;
                scope.spawn(move || {
                    pieces.into_iter().try_for_each(|it| results.send(parsed(it)).ok())
                });
                inboxes.push(inbox);
                outboxes.push(outbox);
            }
            let reader = scope.spawn(move || {
                let mut turns = inboxes.iter().cycle();
                cut_into_pieces(text, &spares, |it| {
                    turns.next().is_some_and(|to| to.send(it).is_ok())
                })
            });
            _ = outboxes.iter().cycle().map_while(|outbox| outbox.recv().ok()).all(takes);
            drop(outboxes);
            reader.join().expect("the reader does not panic")
        })
    };
    if !goes_on? {
        return Ok(());
    }
    reading?;
    array::finish(place)
}

/// Hands on each piece and where it seems to begin, until `hand_on` returns false.
fn cut_into_pieces(
    mut text: impl Read,
    spares: &Receiver<Piece>,
    mut hand_on: impl FnMut((Piece, Place)) -> bool,
) -> io::Result<()> {
    let (mut assumed, mut carried) = (Place::BeforeArray, Vec::new());
    loop {
        let mut buffer = spares.try_recv().map_or_else(|_| vec![0; PIECE], |spare| spare.buffer);
        buffer[..carried.len()].copy_from_slice(&carried);
        let mut filled = carried.len();
        while filled < PIECE {
            match text.read(&mut buffer[filled..]) {
                Ok(0) => break,
                Ok(count) => filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        let is_last = filled < PIECE;
        let length = if is_last { filled } else { array::last_entry(&buffer).unwrap_or(filled) };
        carried = buffer[length..filled].to_vec();
        if !hand_on((Piece { buffer, length }, assumed)) || is_last {
            return Ok(());
        }
        assumed = Place::BeforeEntry;
    }
}
