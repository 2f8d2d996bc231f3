//! The bounds of the numbers in commands and stored events.

use adjutant_engine::limits::{MOST_UNITS, within};
use adjutant_engine::table::ACROSS;

use crate::Ruling;
use crate::correction::LARGEST_TALLY;
use crate::layout::NARROWEST;
use crate::shooting::shot::FARTHEST;
use crate::spec::{
    HIGHEST_CARD, MOST_CARDS, MOST_END_CARDS, MOST_FIGURES, MOST_MARKS, MOST_ROUNDS, MOST_SIDES,
};

/// What a refusal calls a number, and the least and the most that it can be.
pub(crate) struct Limit(&'static str, i32, u32);

impl Limit {
    pub fn check(self, value: impl TryInto<i64>) -> Ruling {
        Ok(within(self.0, value.try_into().unwrap_or(i64::MAX), self.1.into(), self.2.into())?)
    }

    pub fn between(self, least: i32, most: u32) -> Limit {
        Limit(self.0, least, most)
    }
}

/// The largest unit, every figure with the largest weapon.
pub const MOST_DICE: u32 = MOST_FIGURES * 20;

pub const BYSTANDERS: Limit = Limit("The number of groups of civilians", 0, MOST_UNITS as u32);
pub const SIDES: Limit = Limit("The number of sides", 2, MOST_SIDES as u32);
pub const SQUADS: Limit = Limit("The number of squads", 1, 250);
pub const FIGURES: Limit = Limit("The number of figures in a squad", 1, MOST_FIGURES);
pub const VEHICLES: Limit = Limit("The number of tanks or carriers", 0, 20);
pub const ROUND: Limit = Limit("A round", 1, MOST_ROUNDS);
pub const CARD: Limit = Limit("A card", 1, HIGHEST_CARD);
pub const HAND: Limit = Limit("The number of cards", 0, MOST_CARDS as u32);
pub const ACTIVATIONS: Limit = Limit("Activations", 0, MOST_UNITS as u32);
pub const PACE: Limit = Limit("A pace", 1, 10);
pub const RANGE: Limit = Limit("A range", 1, FARTHEST);
pub const FIRERS: Limit = Limit("Firers", 0, LARGEST_TALLY as u32);
pub const PICKED_FIRERS: Limit = Limit("The number of firers", 1, MOST_FIGURES);
pub const DICE: Limit = Limit("The number of dice", 0, MOST_DICE);
pub const DIE: Limit = Limit("A die's sides", 2, 20);
pub const NEED: Limit = Limit("A roll needed", -10_000, 2 * FARTHEST);
pub const MODIFIER: Limit = Limit("A modifier", -20, 20);
pub const PERCENT_MODIFIER: Limit = Limit("A modifier", -100, 100);
pub const END_CARDS: Limit = Limit("The number of end cards", 0, MOST_END_CARDS);
pub const WOUNDS: Limit = Limit("Wounds lost", 0, 0);
pub const MARKS: Limit = Limit("The number of markers", 0, MOST_MARKS);
pub const MORE_MARKS: Limit = Limit("A change in markers", -(MOST_MARKS as i32), MOST_MARKS);
pub const NOTES: Limit = Limit("The number of different notes", 0, 50);
pub const HITS: Limit = Limit("Hits", 0, MOST_DICE);
pub const SAVES: Limit = Limit("Saves", 0, MOST_DICE);
pub const ARMOUR_BONUS: Limit = Limit("Penetration less armour", -20, 20);
pub const MOST_FAILURES: u32 = 20;
pub const USES: Limit = Limit("The number of uses", 0, crate::spec::MOST_USES);
pub const DELAY: Limit = Limit("A delay", 0, crate::spec::LONGEST_DELAY);
pub const HOUR: Limit = Limit("An hour of the clock", 1, 12);
pub const FIRE_CHANCE: Limit = Limit("A chance of fire", 0, 100);
pub const FIRE_CHECKS: Limit = Limit("Fire checks", 1, MOST_DICE);
pub const MORALE_TARGET: Limit = Limit("A morale target", 0, 100);
pub const POINTS: Limit = Limit("Points", -LARGEST_TALLY, LARGEST_TALLY as u32);
pub const COUNTER: Limit = Limit("A counter", -LARGEST_TALLY, LARGEST_TALLY as u32);
pub const UNITS: Limit = Limit("The number of units", 0, MOST_UNITS as u32);
pub const SCRIPT_DIE: Limit = Limit("A die's sides", 1, MOST_UNITS as u32);
pub const TOTAL: Limit = Limit("The total", 0, 0);
pub const NESTING: Limit = Limit("The depth of a script", 0, 0);
pub const ENEMIES_SEEN: Limit = Limit("The number of enemies seen", 0, 20);
pub const PHOTOS: Limit = Limit("The number of photos", 1, 100);
pub const PHOTO_ID: Limit = Limit("The length of a photo’s id", 1, 64);
pub const PLACE: Limit = Limit("A place on the map, in steps,", -1000, 1000);
pub const SPOT: Limit = Limit("A spot", 0, ACROSS as u32);
pub const TABLE_SHAPE: Limit = Limit("A table’s length over its width", 1, NARROWEST);
