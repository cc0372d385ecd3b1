//! A document: a problem and how it is shown. It is all that a link, a snippet or a saved page holds.
//!
//! Its keys are listed here and nowhere else. The build copies the lists for the page.

pub(crate) mod link;
mod notes;
pub(crate) mod repair;
pub(crate) mod view;

use crate::Problem;
use crate::keyword::keywords;
use view::View;

/// Keys with their values as text. A flag has the empty text.
#[cfg(feature = "reader")]
pub(crate) type Attributes = Vec<(&'static str, String)>;

#[derive(Debug, PartialEq)]
pub(crate) struct Document {
    pub problem: Problem,
    pub view: View,
}

keywords! {
    /// Where a document is shown, which decides the panels that it has unless it names some.
    pub(crate) enum Surface as "surface" {
        Page = "page",
        Embed = "embed",
    }
}

impl Surface {
    fn usual_panels(self) -> &'static str {
        match self {
            Self::Page => "controls timeline caption queue code",
            Self::Embed => "controls timeline caption",
        }
    }
}
