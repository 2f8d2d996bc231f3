use serde_json::Value;

use crate::files::*;

const SHEET: &str = "unit,figures,weapons,quality\nAble,8,\"7 Garand, 1 BAR, 8 grenades\"\nBaker,5,,keen\nNotes\nSherman,1,Zapper";

/// The preview, which must show just what is stored.
fn corrected(corrections: Value) -> Result<Reading, String> {
    let (list, corrections) = (read(SHEET.as_bytes()).unwrap(), serde_json::from_value(corrections).unwrap());
    let roster = list.muster(&armourer(), &corrections).map_err(|why| why.to_string());
    let reading = list.preview(&armourer(), &corrections).map_err(|why| why.to_string());
    match &reading {
        Ok(reading) if reading.faults.is_empty() => {
            assert_eq!(
                roster?.units,
                reading.units.iter().flat_map(|unit| unit.stored.clone()).collect::<Vec<_>>()
            );
        }
        Ok(Reading { faults, .. }) => assert_eq!(roster, Err(faults.join("\n"))),
        Err(why) => assert_eq!(roster, Err(why.clone())),
    }
    reading
}

#[test]
fn corrections_change_counts_and_weapons() {
    let counts = json!(
        [[0, 10], [1, 0], [2, 1], [3, 0]]
            .map(|[entry, figures]| json!({ "entry": entry, "figures": figures }))
    );
    let reading =
        corrected(json!({ "counts": counts, "weapons": { "Garand": "musket", "grenades": null } })).unwrap();
    assert_eq!(lines(&reading), ["Able: 1 musket*, 8 musket, 1 lmg (weapons?)", "Notes: 1 rifle (weapons?)"]);
}

#[test]
fn every_guess_is_on_its_unit_and_goes_when_it_is_settled() {
    let guessed = corrected(json!({})).unwrap();
    assert_eq!(
        lines(&guessed)[1..],
        ["Baker: 1 rifle*, 4 rifle (quality? weapons?)", "Sherman: tank: rifle (kind? weapons?)"]
    );
    assert_eq!(guessed.units[2].guesses[1].weapon.as_deref(), Some("Zapper"));
    let units = json!([
        { "entry": 1, "name": " Bravo ", "quality": "green", "row": [{ "count": 0 }, { "count": 3, "weapon": "smg" }] },
        { "entry": 3, "kind": "tank", "figures": 2 },
    ]);
    let settled = corrected(json!({ "units": units, "weapons": { "Zapper": "hmg" } })).unwrap();
    assert_eq!(lines(&settled)[1..], ["Bravo: green 3 smg", "Sherman: tank: hmg; tank: hmg"]);
}

#[test]
fn a_squad_can_become_a_vehicle_and_a_vehicle_a_squad() {
    let units = json!([
        { "entry": 0, "kind": "carrier" },
        { "entry": 1, "kind": "truck", "mounted": ["hmg"], "quality": "regular" },
        { "entry": 3, "kind": "squad", "figures": 3, "mounted": ["hmg"] },
    ]);
    let reading = corrected(json!({ "units": units })).unwrap();
    assert_eq!(
        lines(&reading),
        ["Able: carrier: lmg (weapons?)", "Baker: truck: hmg", "Sherman: 1 rifle*, 2 rifle (weapons?)"]
    );
    assert_eq!(reading.units[0].dropped_weapons, ["Garand", "grenades"]);
}

#[test]
fn a_correction_that_cannot_be_is_refused_or_shown_as_a_fault() {
    let unit = |mut correction: Value| {
        correction["entry"] = 1.into();
        json!({ "units": [correction] })
    };
    for (corrections, why) in [
        (json!({ "weapons": { "BAR": "phaser" } }), "no weapon “phaser”"),
        (unit(json!({ "row": [{ "weapon": "phaser" }] })), "no weapon “phaser”"),
        (json!({ "counts": [{ "entry": 4, "figures": 1 }] }), "no entry 4"),
    ] {
        assert!(corrected(corrections).unwrap_err().contains(why));
    }
    for (corrections, why) in [
        (json!({ "counts": [{ "entry": 1, "figures": 101 }] }), "Baker has 101 figures"),
        (unit(json!({ "name": " " })), "cannot be empty"),
        (unit(json!({ "kind": "tank", "mounted": vec!["lmg"; 11] })), "Baker has 11 weapons"),
    ] {
        assert!(corrected(corrections).unwrap().faults[0].contains(why));
    }
}
