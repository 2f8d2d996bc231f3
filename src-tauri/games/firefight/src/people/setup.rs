//! Makes a side of a scenario's civilians.

use adjutant_engine::scenario::{Colour, Fault};
use adjutant_engine::seat::SideId;
use serde_json::json;

use crate::script::query::{building_named, side_named};
use crate::spec::{FigureSpec, Quality, ScenarioFile, SideSpec, UnitSpec};

/// The id of their side and their weapon. It is too long for any side of a file.
const RESERVED: &str = "the civilians, who are on no side and have no weapons";

impl ScenarioFile {
    /// The place of the civilians' side, once it has been added.
    pub(crate) fn civilian_side(&self) -> Option<SideId> {
        self.sides.iter().position(|side| side.id == RESERVED).map(|place| SideId(place as u8))
    }

    /// The sides that the file has.
    pub(crate) fn players(&self) -> &[SideSpec] {
        &self.sides[..self.civilian_side().map_or(self.sides.len(), SideId::index)]
    }

    /// Adds the civilians as a last side, and finds the faults in them and in the exits.
    pub(crate) fn add_civilians(&mut self) -> Vec<Fault> {
        let (mut faults, mut units) = (Vec::new(), Vec::new());
        let mut look_up = |path: String, found: Result<(), String>| {
            found.map_err(|message| faults.push(Fault::at(&path, message))).is_ok()
        };
        let exits = self.exits.iter().enumerate().map(|(at, it)| (format!("exits.{at}.sides"), &it.sides));
        let escorts = self.civilians.iter().enumerate();
        for (path, ids) in
            exits.chain(escorts.map(|(at, it)| (format!("civilians.{at}.escorted_by"), &it.escorted_by)))
        {
            for (at, id) in ids.iter().enumerate() {
                look_up(format!("{path}.{at}"), side_named(self, id).map(drop));
            }
        }
        for (at, spec) in self.civilians.iter().enumerate() {
            let is_there = |name: &String| {
                look_up(format!("civilians.{at}.inside"), building_named(self, name).map(drop))
            };
            units.push(UnitSpec {
                figures: vec![FigureSpec::new(spec.figures, RESERVED)],
                inside: spec.inside.clone().filter(is_there),
                reserve: spec.reserve,
                colour: Some(Colour::Grey),
                tags: vec!["civilians".to_owned()],
                ..UnitSpec::new(spec.name.clone(), Quality::Green)
            });
            if spec.rescue > 0 && !spec.escorted_by.is_empty() && self.exits.is_empty() {
                let why = "nobody can be rescued, for the scenario has no exit".to_owned();
                look_up(format!("civilians.{at}.rescue"), Err(why));
            }
        }
        if !units.is_empty() {
            let taken = |colour: &Colour| {
                self.sides.iter().enumerate().any(|(at, it)| it.colour.unwrap_or(Colour::nth(at)) == *colour)
            };
            let colour = [Colour::Grey, Colour::Brown, Colour::Pink].into_iter().find(|it| !taken(it));
            let side =
                json!({ "id": RESERVED, "name": "Civilians", "colour": colour, "hand": [], "units": [] });
            let unarmed = json!({ "name": "Civilian", "dice": 0 });
            self.sides.extend(serde_json::from_value(side).map(|side| SideSpec { units, ..side }));
            self.weapons.extend(serde_json::from_value(unarmed).map(|it| (RESERVED.to_owned(), it)));
        }
        faults
    }
}
