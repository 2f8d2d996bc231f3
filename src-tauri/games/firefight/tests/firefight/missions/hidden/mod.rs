//! Blinds, dummies and spotting.

mod random;
mod rules;
mod unknown;

use adjutant_engine::scenario::fill_in;
use adjutant_firefight::view::Hiding;

use crate::club::*;

const MILL: BuildingId = BuildingId(0);
const GUNS: UnitId = CHARLIE;
const PICKET: UnitId = UnitId(3);

const BLUE_AND_THE_MILL: &str = r#"
rules = { hand = [4], victory.last_round = 20 }
buildings = [{ name = "Mill", size = "6 x 4 in", material = "wood" }]

[[sides]]
id = "blue"
name = "Blue"
units = [
  { name = "Able", figures = [{ count = 6 }] },
  { name = "Baker", figures = [{ count = 6 }] },
  { name = "Guns", figures = [{ weapon = "field_gun" }] },
]
"#;

const RED_IN_HIDING: &str = r#"
dummies = 1
units = [
  { name = "Garrison", hidden = true, inside = "Mill", figures = [{ count = 3 }] },
  { name = "Picket", figures = [{ count = 4 }] },
  { name = "Lorry", hidden = true, vehicle = { kind = "truck" } },
  { name = "Riders", inside = "Lorry", figures = [{ count = 5 }] },
  { name = "Relief", hidden = true, reserve = true, figures = [{ count = 2 }] },
]
"#;

fn against(red: &str, changes: &str) -> Value {
    let mut file: Value = toml::from_str(changes).unwrap();
    fill_in(&mut file, &toml::from_str(BLUE_AND_THE_MILL).unwrap());
    let mut side: Value = toml::from_str(red).unwrap();
    fill_in(&mut side, &json!({ "id": "red", "name": "Red" }));
    file["sides"].as_array_mut().unwrap().push(side);
    fill_in(&mut file, &scenario(""));
    file
}

fn spot(unit: UnitId, blind: UnitId, range: u32, cover: bool) -> Command {
    sent(json!({ "type": "spot", "unit": unit, "blind": blind, "range": range, "cover": cover }))
}

fn reveal(unit: UnitId) -> Command {
    sent(json!({ "type": "reveal", "unit": unit }))
}

fn into_the_mill(unit: UnitId) -> Command {
    sent(json!({ "type": "enter", "unit": unit, "shelter": { "building": MILL } }))
}

impl Table {
    /// The blind that a unit is under, as its owner knows.
    #[track_caller]
    fn blind_of(&self, name: &str) -> UnitId {
        self.game.view(Seat::Side(RED)).units.iter().find(|it| it.name == name).unwrap().id
    }

    #[track_caller]
    fn dummy(&self) -> UnitId {
        let units = self.game.view(Seat::Side(RED)).units;
        units.iter().find(|it| it.hidden == Some(Hiding::Dummy)).unwrap().id
    }

    fn is_hidden(&self, unit: UnitId) -> bool {
        self.unit(unit).hidden == Some(Hiding::Blind)
    }
}
