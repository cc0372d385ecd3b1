//! From the bytes of a file to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A byte order mark decides. Without one, what is not UTF-8 is likeliest to come from a Korean Windows.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut encoding = encoding_rs::UTF_8;
    // The detector would say the same, but it takes seconds over a large grid.
    if str::from_utf8(bytes).is_err() {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        encoding = detector.guess(Some(b"kr"), Utf8Detection::Deny);
    }
    encoding.decode(bytes).0.into_owned()
}
