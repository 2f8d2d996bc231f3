//! A scenario's support, at set-up.

use adjutant_engine::scenario::{Fault, typed, unknown};
use serde_json::json;

use crate::script::query::side_named;
use crate::spec::{AssetKind, ScenarioFile, UnitSpec, VehicleKind};

/// Smoke or a flare that names no marker has the rules' marker of that id, which is made if there is none.
pub(crate) fn add_usual_markers(file: &mut ScenarioFile) {
    let markers = &mut file.rules.markers;
    let dark = markers.iter().filter(|(_, it)| it.on_table && it.longest_range.is_some());
    let dark: Vec<String> = dark.map(|(id, _)| id.clone()).collect();
    for asset in file.support.values_mut().filter(|it| it.marker.is_none()) {
        let (id, usual) = match asset.kind {
            AssetKind::Smoke => (
                "smoke",
                json!({ "name": "Smoke", "colour": "grey", "longest_range": 1, "most": 1, "lasts": 1, "lose_on_move": 1 }),
            ),
            AssetKind::Flare => (
                "flare",
                json!({ "name": "Flare", "colour": "amber", "cancels": dark, "most": 1, "lasts": 1 }),
            ),
            AssetKind::Shells | AssetKind::Lift => continue,
        };
        markers.entry(id.to_owned()).or_insert_with(|| typed(&usual).expect("the usual markers are sound"));
        asset.marker = Some(id.to_owned());
    }
}

pub(crate) fn faults(file: &ScenarioFile) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut look_up = |path: String, kind: &str, name: &str, known: &[&str]| {
        if !known.contains(&name.trim()) {
            faults.push(Fault::at(&path, unknown(kind, name, known.iter().copied())));
        }
    };
    let markers: Vec<&str> = file.rules.markers.keys().map(String::as_str).collect();
    for (id, marker) in &file.rules.markers {
        let others: Vec<&str> = markers.iter().copied().filter(|it| it != id).collect();
        for (place, other) in marker.cancels.iter().enumerate() {
            look_up(format!("rules.markers.{id}.cancels.{place}"), "other marker", other, &others);
        }
    }
    let mut sideless = Vec::new();
    for (id, asset) in &file.support {
        let units = match side_named(file, &asset.side) {
            Ok(side) => &file.sides[side.index()].units,
            Err(message) => {
                sideless.push(Fault::at(&format!("support.{id}.side"), message));
                continue;
            }
        };
        let names =
            |fits: fn(&&UnitSpec) -> bool| Vec::from_iter(units.iter().filter(fits).map(|it| it.name.trim()));
        for (place, caller) in asset.callers.iter().enumerate() {
            look_up(format!("support.{id}.callers.{place}"), "unit of that side", caller, &names(|_| true));
        }
        match (asset.kind, &asset.marker, &asset.helicopter) {
            (AssetKind::Smoke | AssetKind::Flare, Some(marker), _) => {
                look_up(format!("support.{id}.marker"), "marker", marker, &markers)
            }
            (AssetKind::Lift, _, Some(name)) => {
                let known = names(|it| {
                    !it.hidden && it.vehicle.as_ref().is_some_and(|it| it.kind == VehicleKind::Helicopter)
                });
                look_up(
                    format!("support.{id}.helicopter"),
                    "helicopter in plain sight on that side",
                    name,
                    &known,
                );
            }
            _ => {}
        }
    }
    [sideless, faults].concat()
}
