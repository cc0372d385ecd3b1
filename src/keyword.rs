//! Enums that are spelled as one word in links, attributes and JavaScript.

/// Declares an enum whose words serve `FromStr`, `Display`, serde and the TypeScript type alike.
/// The name after `as` is the key that an error blames.
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident as $key:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
        $vis enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)+
        }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];
            const WORDS: &[&str] = &[$($word),+];

            pub(crate) fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::keyword::choose($key, text, Self::WORDS).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use keywords;

use crate::error::{Error, Fault, excerpt};

pub(crate) fn choose(
    key: &'static str,
    text: &str,
    allowed: &'static [&'static str],
) -> Result<usize, Error> {
    let found = allowed.iter().position(|word| *word == text.trim());
    found.ok_or_else(|| Fault::BadChoice { key, value: excerpt(text), allowed }.into())
}
