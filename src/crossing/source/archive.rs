//! The file format under indexes and caches: blocks that are checked as they are read.
//!
//! A signature and a version; the blocks; a directory with each block's length, checksum and
//! label; the directory's length and checksum.

use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;

use xxhash_rust::xxh3::xxh3_64;

use super::record::Bytes;
use crate::crossing::Fault;
use crate::route::basics::lock;
use crate::store::{self, OpenFile, WholeFile};

pub type Signature = &'static [u8; 16];

const VERSION: u32 = 1;
const HEADER: u64 = 20;
const FOOTER: u64 = 16;

/// Nothing appears at the path until the file is whole.
pub struct Writer {
    file: BufWriter<WholeFile>,
    directory: Vec<u8>,
}

impl Writer {
    pub fn new(path: &Path, signature: Signature) -> io::Result<Self> {
        let mut file = BufWriter::with_capacity(1 << 18, store::begin_whole(path)?);
        file.write_all(signature)?;
        file.write_all(&VERSION.to_le_bytes())?;
        // So that `clear_up` knows the file, however soon the program is killed.
        file.flush()?;
        Ok(Self { file, directory: Vec::new() })
    }

    /// Removes what killed writers of this file have left. Unless the file system has files with
    /// no name, each wrote to `.NAME.` and six letters.
    pub fn clear_up(path: &Path, signature: Signature) {
        let prefix = format!(".{}.", path.file_name().unwrap_or_default().to_string_lossy());
        let beside =
            path.parent().and_then(|folder| store::paths_in(folder).ok()).into_iter().flatten();
        for other in beside {
            let name = other.file_name().unwrap_or_default();
            let letters = name.to_string_lossy().strip_prefix(&prefix).map(str::len);
            if letters == Some(6) && Archive::is_at(&other, signature) {
                // It costs only room, which is no reason to fail.
                store::remove(&other).ok();
            }
        }
    }

    pub fn add(&mut self, label: &[u8], block: &[u8]) -> io::Result<()> {
        self.directory.extend((block.len() as u32).to_le_bytes());
        self.directory.extend(xxh3_64(block).to_le_bytes());
        self.directory.extend((label.len() as u32).to_le_bytes());
        self.directory.extend(label);
        self.file.write_all(block)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.file.write_all(&self.directory)?;
        self.file.write_all(&(self.directory.len() as u64).to_le_bytes())?;
        self.file.write_all(&xxh3_64(&self.directory).to_le_bytes())?;
        self.file.into_inner()?.commit()
    }
}

pub struct Block {
    offset: u64,
    length: u32,
    checksum: u64,
    label: Range<usize>,
}

pub struct Archive {
    file: Mutex<OpenFile>,
    directory: Vec<u8>,
    pub blocks: Vec<Block>,
}

impl Archive {
    pub fn is_at(path: &Path, signature: Signature) -> bool {
        let mut start = [0; 16];
        store::is_file(path)
            && store::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == *signature
    }

    pub fn open(path: &Path, signature: Signature) -> Result<Self, Fault> {
        let mut file = store::open(path)?;
        let end = file.seek(SeekFrom::End(0))?.checked_sub(FOOTER).filter(|&end| end >= HEADER);
        let end = end.ok_or(Fault::Damaged)?;
        let header = read_at(&mut file, 0, HEADER)?;
        let version = header.strip_prefix(signature).and_then(|rest| Bytes(rest).take());
        match u32::from_le_bytes(version.ok_or(Fault::Damaged)?) {
            VERSION => {}
            other => return Err(Fault::OtherVersion(other)),
        }
        let footer = read_at(&mut file, end, FOOTER)?;
        let [length, checksum] = [0, 1].map(|word| u64::from_le_bytes(footer.as_chunks().0[word]));
        let start = end.checked_sub(length).ok_or(Fault::Damaged)?;
        let directory = read_at(&mut file, start, length)?;
        let blocks = (xxh3_64(&directory) == checksum).then(|| list_blocks(&directory, start));
        Ok(Self { blocks: blocks.flatten().ok_or(Fault::Damaged)?, file: file.into(), directory })
    }

    pub fn label(&self, block: &Block) -> &[u8] {
        &self.directory[block.label.clone()]
    }

    pub fn read(&self, block: &Block) -> Result<Vec<u8>, Fault> {
        let bytes = read_at(&mut *lock(&self.file), block.offset, block.length.into())?;
        if xxh3_64(&bytes) == block.checksum { Ok(bytes) } else { Err(Fault::Damaged) }
    }
}

fn list_blocks(directory: &[u8], end_of_blocks: u64) -> Option<Vec<Block>> {
    let (mut bytes, mut offset, mut blocks) = (Bytes(directory), HEADER, Vec::new());
    while !bytes.0.is_empty() {
        let length = u32::from_le_bytes(bytes.take()?);
        let checksum = u64::from_le_bytes(bytes.take()?);
        let label_length = u32::from_le_bytes(bytes.take()?) as usize;
        let label = directory.len() - bytes.0.len();
        bytes.0.split_off(..label_length)?;
        blocks.push(Block { offset, length, checksum, label: label..label + label_length });
        offset += u64::from(length);
    }
    (offset == end_of_blocks).then_some(blocks)
}

pub fn read_at(file: &mut (impl Read + Seek), offset: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length as usize];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}
