//! Scenario files: what every game's scenarios share, and how one is read.

mod common;
mod draft;
pub mod expression;
mod fault;
mod figures;
mod form;
mod heading;
mod places;
mod plan;
mod reader;
mod renaming;
mod shape;
mod toml_in;
mod toml_out;
mod variants;
mod vocabulary;
mod warning;

pub use common::{Colour, Counter, Level, ScoreTerm};
pub use draft::{Draft, FIXED, each, items, spell_out};
pub use fault::{Fault, Faults, Located};
pub use figures::{typed_with_figures, with_figures};
pub use form::{Field, Input, Proviso, fields};
pub use plan::{Compass, Ground, LONGEST_LABEL, Plan, Terrain, TerrainKind};
pub use reader::{FORMAT, Scenario, editor_schema, fill_in};
pub use renaming::rename;
pub use shape::{check_and_mend, schema_of, typed, unknown};
pub use toml_in::bundled;
pub use variants::{Variant, VariantView};
pub use vocabulary::{Editing, Names, UNITS, Vocabulary, named};
pub use warning::{Warning, in_words};

/// The default of a rule that older battles' copies of their scenario do not have.
pub fn or<const NUMBER: u32>() -> u32 {
    NUMBER
}

/// For a type that files hold as a string, read by `FromStr` and written by `Display`.
#[macro_export]
macro_rules! written_as_text {
    ($type:ty, $format:literal) => {
        impl TryFrom<String> for $type {
            type Error = <$type as std::str::FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(value: $type) -> String {
                value.to_string()
            }
        }

        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "format": $format })
            }
        }
    };
}
pub use crate::{with_heading, written_as_text};
