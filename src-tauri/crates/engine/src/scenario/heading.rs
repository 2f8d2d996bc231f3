//! The keys with which every game's scenario file begins.

/// Puts them before a game's own. A macro, because serde cannot flatten a struct and still refuse unknown keys.
#[macro_export]
macro_rules! with_heading {
    ($(#[$about:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$about])*
        pub struct $name {
            /// The version of the file format.
            #[serde(default = "adjutant_engine::scenario::or::<1>")]
            #[schemars(range(min = 1), extend("readOnly" = true))]
            pub format: u32,
            /// The id of its game.
            #[schemars(extend("readOnly" = true))]
            pub game: String,
            #[schemars(extend("format" = "name"))]
            pub name: String,
            /// Such as “Normandy, June 1944”.
            #[serde(default)]
            #[schemars(title = "Where and when", length(max = 80))]
            pub setting: String,
            /// For the list of scenarios.
            #[serde(default)]
            #[schemars(title = "In one sentence", length(max = 300), extend("x-text" = "story"))]
            pub summary: String,
            #[serde(default)]
            #[schemars(length(max = 4000), extend("x-text" = "story"))]
            pub briefing: String,
            #[schemars(title = "Minutes that it takes to play", range(min = 1, max = 6000))]
            pub minutes: Option<u32>,
            $($own)*
        }
    };
}
