//! Markers: pins, shock, smoke, night, and whatever else a club keeps count of.

use adjutant_engine::length::Distance;
use adjutant_engine::scenario::{Colour, or};
use schemars::JsonSchema;
use serde::Deserialize;

/// Of one kind in one place.
pub const MOST_MARKS: u32 = 99;

/// One on a building counts for those inside, and one on the table for everybody.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MarkerSpec {
    #[serde(default)]
    #[schemars(title = "Name", length(max = 40))]
    #[schemars(extend("x-new" = "Marker"))]
    pub name: String,
    #[schemars(title = "Colour")]
    #[schemars(extend("x-none" = "Any"))]
    pub colour: Option<Colour>,
    /// To hit, for each marker.
    #[serde(default)]
    #[schemars(title = "The unit’s own fire", range(min = -20, max = 20))]
    pub fire: i32,
    /// To hit, for each marker.
    #[serde(default)]
    #[schemars(title = "Fire at the unit", range(min = -20, max = 20))]
    pub fire_at: i32,
    /// For each marker.
    #[serde(default)]
    #[schemars(title = "Its morale", range(min = -100, max = 100))]
    pub morale: i32,
    /// For each marker.
    #[serde(default)]
    #[schemars(title = "Its move is shorter by")]
    pub slower: Distance,
    /// For each marker.
    #[serde(default)]
    #[schemars(title = "Its move is longer by")]
    #[schemars(extend("x-more" = true))]
    pub faster: Distance,
    /// Of shots by the unit, and at it.
    #[schemars(title = "Longest range")]
    #[schemars(extend("x-none" = "No limit", "x-new" = 3))]
    pub longest_range: Option<Distance>,
    /// They do not count where this one does, as night does not under a flare.
    #[serde(default)]
    #[schemars(title = "It cancels", length(max = 20))]
    #[schemars(extend("x-refers" = "marker", "x-none" = "No other marker", "x-more" = true))]
    pub cancels: Vec<String>,
    #[serde(default = "or::<20>")]
    #[schemars(title = "The most in one place", range(min = 1, max = MOST_MARKS))]
    #[schemars(extend("x-more" = true))]
    pub most: u32,
    /// As night or fog does.
    #[serde(default)]
    #[schemars(title = "It starts on the whole table")]
    pub on_table: bool,
    /// For a shot, an assault or a mine that hits at all, saved or not.
    #[serde(default)]
    #[schemars(title = "Gained when hit", range(max = MOST_MARKS))]
    pub gain_on_hit: u32,
    #[serde(default)]
    #[schemars(title = "Gained for each hit", range(max = MOST_MARKS))]
    #[schemars(extend("x-more" = true))]
    pub gain_per_hit: u32,
    /// For a shot, an assault or a mine that fells a figure.
    #[serde(default)]
    #[schemars(title = "Gained on a casualty", range(max = MOST_MARKS))]
    pub gain_on_casualty: u32,
    /// A morale test, or a test to act.
    #[serde(default)]
    #[schemars(title = "Gained on a failed test", range(max = MOST_MARKS))]
    #[schemars(extend("x-more" = true))]
    pub gain_on_failure: u32,
    #[serde(default)]
    #[schemars(title = "Lost at the end of its activation", range(max = MOST_MARKS))]
    pub lose_on_activation: u32,
    #[serde(default)]
    #[schemars(title = "Lost at the end of each round", range(max = MOST_MARKS))]
    pub lose_on_round: u32,
    #[serde(default)]
    #[schemars(title = "Lost when it moves", range(max = MOST_MARKS), extend("x-more" = true))]
    pub lose_on_move: u32,
    /// A steady unit that has some may rally too.
    #[serde(default)]
    #[schemars(title = "Lost on a rally", range(max = MOST_MARKS))]
    pub lose_on_rally: u32,
    /// Whole rounds, after the one in which it was last put on.
    #[schemars(title = "Rounds that it lasts", range(max = 200))]
    #[schemars(extend("x-none" = "Until taken off", "x-new" = 1))]
    pub lasts: Option<u32>,
    /// On the morale dice. If it fails, its activation is spent. A rally needs no test.
    #[serde(default)]
    #[schemars(title = "A unit must test before it acts")]
    pub test_to_act: bool,
    #[serde(default)]
    #[schemars(title = "Gaining one ends a watch", extend("x-when" = [{"key": "/reaction.enabled", "is": [true]}]))]
    pub ends_watch: bool,
    #[schemars(title = "A unit is out with this many", range(min = 1, max = MOST_MARKS))]
    #[schemars(extend("x-none" = "Never", "x-new" = 6))]
    pub out_at: Option<u32>,
}
