//! A value as text that mail and chats leave alone: postcard's bytes and their CRC-32, in base 32.
//!
//! The checksum finds damage. It is no signature, and anyone can make one.

use data_encoding::BASE32_NOPAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Base 32 writes five bytes as this many letters.
const BLOCK: usize = 8;

fn bytes_of(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("texts, numbers and lists can always be written")
}

pub(super) fn checksum(value: &impl Serialize) -> u32 {
    crc32fast::hash(&bytes_of(value))
}

/// Four letters by which people can tell two values apart.
pub(crate) fn short_code(value: &impl Serialize) -> String {
    BASE32_NOPAD.encode(&checksum(value).to_le_bytes())[..4].into()
}

pub(super) fn close(value: &impl Serialize) -> String {
    BASE32_NOPAD.encode(&[bytes_of(value), checksum(value).to_le_bytes().into()].concat())
}

pub(super) fn open<T: DeserializeOwned>(sealed: &str) -> Option<T> {
    let bytes = BASE32_NOPAD.decode(sealed.as_bytes()).ok()?;
    let (body, sum) = bytes.split_last_chunk()?;
    (crc32fast::hash(body) == u32::from_le_bytes(*sum)).then(|| postcard::from_bytes(body).ok())?
}

/// The first field of a value, unchecked, from as much of its text as can be read.
pub(super) fn peek<T: DeserializeOwned>(sealed: &str) -> Option<T> {
    let blocks = sealed.as_bytes().chunks_exact(BLOCK).map_while(|block| BASE32_NOPAD.decode(block).ok());
    postcard::from_bytes(&blocks.flatten().collect::<Vec<_>>()).ok()
}

/// Reads the `1-` that stands before a sealed value.
pub(super) fn split_version(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest.strip_prefix('-')?))
}
