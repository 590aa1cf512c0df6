//! Packs a map once, and unpacks it once, however many errands in a row are about it. A runner
//! thus keeps what it has prepared for the map too.

use std::cell::RefCell;
use std::sync::{Arc, Weak};

use serde::{Deserialize, Deserializer, Serializer};
use xxhash_rust::xxh3::xxh3_128;

use crate::map::StarMap;

thread_local! {
    static PACKED: RefCell<(Weak<StarMap>, Vec<u8>)> = RefCell::default();
    static UNPACKED: RefCell<Option<(u128, Arc<StarMap>)>> = RefCell::default();
}

pub fn serialize<S: Serializer>(map: &Arc<StarMap>, out: S) -> Result<S::Ok, S::Error> {
    PACKED.with_borrow_mut(|(last, bytes)| {
        if last.as_ptr() != Arc::as_ptr(map) {
            *bytes = rmp_serde::to_vec(&**map).map_err(serde::ser::Error::custom)?;
            *last = Arc::downgrade(map);
        }
        out.serialize_bytes(bytes)
    })
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Arc<StarMap>, D::Error> {
    let bytes = <&[u8]>::deserialize(input)?;
    let hash = xxh3_128(bytes);
    UNPACKED.with_borrow_mut(|last| {
        let map = match last.take().filter(|(known, _)| *known == hash) {
            Some((_, map)) => map,
            None => Arc::new(rmp_serde::from_slice(bytes).map_err(serde::de::Error::custom)?),
        };
        Ok(last.insert((hash, map)).1.clone())
    })
}
