//! The keys with which every game's scenario file begins.

/// Puts them before a game's own. A macro, because serde cannot flatten a struct and still refuse unknown keys.
#[macro_export]
macro_rules! with_heading {
    ($(#[$about:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$about])*
        pub struct $name {
            /// The version of the file format.
            #[serde(default = "adjutant_engine::scenario::or::<1>")]
            #[schemars(range(min = 1))]
            pub format: u32,
            /// The id of its game.
            pub game: String,
            #[schemars(extend("format" = "name"))]
            pub name: String,
            /// Where and when, such as "Normandy, June 1944".
            #[serde(default)]
            #[schemars(length(max = 80))]
            pub setting: String,
            /// One sentence for the list of scenarios.
            #[serde(default)]
            #[schemars(length(max = 300))]
            pub summary: String,
            #[serde(default)]
            #[schemars(length(max = 4000))]
            pub briefing: String,
            /// About how long it takes to play.
            #[schemars(range(min = 1, max = 6000))]
            pub minutes: Option<u32>,
            $($own)*
        }
    };
}
