//! Roll tables.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::scenario::expression::Formula;
use crate::words;

/// Outcomes, of which one is rolled for, drawn like a card, or chosen by a player.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Table<Effect> {
    #[schemars(extend("format" = "name"))]
    pub name: String,
    #[serde(default)]
    #[schemars(title = "What the player is asked or told", length(max = 600), extend("x-text" = "message"))]
    pub text: String,
    /// With 0, the rows’ conditions alone decide.
    #[schemars(title = "Dice", extend("x-none" = "One"))]
    pub dice: Option<Formula>,
    #[serde(default = "six")]
    #[schemars(title = "Sides of each die", range(min = 2, max = 100))]
    pub die: u32,
    #[schemars(title = "Added to the roll", extend("x-none" = "Nothing", "x-more" = true))]
    pub plus: Option<Formula>,
    /// The roll is then how many do, and not their sum.
    #[schemars(title = "Count the dice that show at least", range(min = 1, max = 6))]
    #[schemars(extend("x-none" = "Add them up", "x-more" = true, "x-new" = 4))]
    pub hits_on: Option<u8>,
    /// Each row comes up only once.
    #[serde(default)]
    #[schemars(title = "A deck")]
    pub deck: bool,
    /// Only the side that draws or chooses is told which row it is.
    #[serde(default)]
    #[schemars(title = "Secret")]
    pub secret: bool,
    /// A roll goes to the first row that takes it.
    #[serde(default = "Vec::<Row<Effect>>::new")]
    #[schemars(title = "Rows", length(max = 60), skip_serializing, extend("x-item" = "row"))]
    pub rows: Vec<Row<Effect>>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Row<Effect> {
    /// For a variant to name it by.
    #[schemars(length(max = 40), extend("readOnly" = true))]
    pub id: Option<String>,
    #[schemars(title = "On a roll of up to", extend("x-none" = "Any roll"))]
    pub up_to: Option<i16>,
    #[schemars(title = "Only if", extend("x-condition" = true, "x-none" = "Always", "x-more" = true))]
    pub when: Option<Formula>,
    #[serde(default)]
    #[schemars(title = "What the players read", length(max = 600), extend("x-text" = "message"))]
    pub text: String,
    #[serde(default = "Vec::<Effect>::new")]
    #[schemars(title = "Effects", length(max = 30), skip_serializing, extend("x-item" = "effect"))]
    pub effects: Vec<Effect>,
}

fn six() -> u32 {
    6
}

/// Takes the key `die` out of the schema of a game's tables.
pub fn only_d6(tables: &mut schemars::Schema) {
    let keys = tables.pointer_mut("/additionalProperties/properties").and_then(|it| it.as_object_mut());
    keys.into_iter().for_each(|keys| _ = keys.shift_remove("die"));
}

impl<Effect> Table<Effect> {
    /// It says nothing of dice, so that one row is as good as another.
    pub fn is_a_lottery(&self) -> bool {
        self.dice.is_none() && self.rows.iter().all(|row| row.up_to.is_none())
    }

    /// The places of the rows that can come up.
    pub fn open_rows(&self, drawn: &[u8], holds: impl Fn(&Formula) -> bool) -> Vec<u8> {
        let is_open =
            |(at, row): &(u8, &Row<Effect>)| !drawn.contains(at) && row.when.as_ref().is_none_or(&holds);
        (0..).zip(&self.rows).filter(is_open).map(|(at, _)| at).collect()
    }

    pub fn row_for(&self, roll: i32, open: &[u8]) -> Option<u8> {
        open.iter()
            .copied()
            .find(|&row| self.rows[usize::from(row)].up_to.is_none_or(|most| roll <= most.into()))
    }

    /// Each span of totals with what it brings, if the dice alone decide that.
    pub fn spans(&self, dice: i32, plus: i32) -> Vec<(String, String)> {
        let is_plain =
            |row: &Row<Effect>| row.when.is_none() && !row.text.is_empty() && !row.text.contains('{');
        let (mut from, mut spans) = (dice, Vec::new());
        for row in self.rows.iter().filter(|_| self.hits_on.is_none() && self.rows.iter().all(is_plain)) {
            let to = row.up_to.map_or(i32::MAX, |most| i32::from(most) - plus).min(self.die as i32 * dice);
            spans.extend((from <= to).then(|| (words::span(from as u32, to as u32), row.text.clone())));
            from = from.max(to + 1);
        }
        spans
    }
}
