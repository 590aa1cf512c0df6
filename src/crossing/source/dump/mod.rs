//! EDSM's and Spansh's dumps and saved API replies, plain or gzipped.

mod array;
mod entry;
mod scan;

use std::io::{BufRead, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub use array::read_all;
use flate2::bufread::MultiGzDecoder;

use super::{decoded, open_file};
use crate::crossing::error::InFile;
use crate::crossing::{Error, Progress, Star, Step, Tube};
use crate::names::{Spellings, same_name};
use crate::route::basics::lock;
use crate::store;

const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];

pub struct Dump {
    path: PathBuf,
    fingerprint: String,
}

impl Dump {
    pub fn open(path: &Path) -> Result<Self, Error> {
        open_file(path)?;
        Ok(Self { path: path.into(), fingerprint: store::fingerprint(path).in_file(path)? })
    }

    /// Changes whenever the file does.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    pub fn named(&self, names: &[&str], progress: &Progress) -> Result<Vec<Star>, Error> {
        self.filter(Step::Names, progress, |star| names.iter().any(|it| same_name(it, star.name)))
    }

    pub fn within(&self, tube: &Tube, progress: &Progress) -> Result<Vec<Star>, Error> {
        self.filter(Step::Corridor, progress, |star| tube.contains(star.position))
    }

    pub fn spellings(&self, name: &str, progress: &Progress) -> Result<Spellings, Error> {
        let best = Mutex::new(Spellings::of(name));
        let offer = |batch: &mut Spellings, star: &Star<&str>| batch.offer(star.name);
        let merge = |batch| {
            lock(&best).merge(batch);
            Ok(())
        };
        self.scan(Step::Spellings, progress, || lock(&best).fresh(), offer, merge)?;
        Ok(lock(&best).clone())
    }

    fn filter(
        &self,
        step: Step,
        progress: &Progress,
        wanted: impl Fn(&Star<&str>) -> bool + Sync,
    ) -> Result<Vec<Star>, Error> {
        let mut stars = Vec::new();
        let gather = |batch: &mut Vec<Star>, star: &Star<&str>| {
            if wanted(star) {
                batch.push(star.owned());
            }
        };
        self.scan(step, progress, Vec::new, gather, |batch| {
            stars.extend(batch);
            Ok(())
        })?;
        Ok(stars)
    }

    /// One pass: `gather` runs on several threads, and `take` gets the batches in order.
    pub fn scan<Batch: Send>(
        &self,
        step: Step,
        progress: &Progress,
        new_batch: impl Fn() -> Batch + Sync,
        gather: impl Fn(&mut Batch, &Star<&str>) + Sync,
        mut take: impl FnMut(Batch) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (file, length) = open_file(&self.path)?;
        let mut bytes = BufReader::with_capacity(1 << 17, &file);
        let is_gzipped = bytes.fill_buf().in_file(&self.path)?.starts_with(&GZIP_SIGNATURE);
        let bytes: Box<dyn Read + Send> =
            if is_gzipped { Box::new(MultiGzDecoder::new(bytes)) } else { Box::new(bytes) };
        let mut outcome = Ok(());
        let take = |batch| {
            let done = (&file).stream_position().unwrap_or_default();
            outcome = take(batch).and_then(|()| progress.report(step, done, length));
            outcome.is_ok()
        };
        scan::scan((decoded(bytes), is_gzipped), new_batch, gather, take).in_file(&self.path)?;
        outcome
    }
}
