use std::path::Path;

use crate::shell::*;

const SHEET: &str = "Squad;Men;Weapons;Points\n=1+1;8;7 rifle, 1 Bren;120,5\nBaker;5;;\n";

#[test]
fn read_shows_a_roster_and_stores_nothing() {
    let shell = Shell::new();
    shell.write("army.ros", SHEET);
    let read = shell.json("roster read army.ros");
    assert_eq!(
        json!([read["name"], read["points"], read["units"][0]["name"], read["units"][0]["figures"]]),
        json!(["army", 120.5, "=1+1", 8])
    );
    assert_eq!(read["warnings"], json!(["Unknown weapon “Bren”: taken for Light machine gun."]));
    assert!(shell.text("roster read army.ros").contains("Baker  5 figures"));
    shell.rejects("roster read sound.toml", "no header row");
    shell.rejects("roster read nothing.csv", "Cannot read nothing.csv");
    assert!(!shell.path("data").exists());
}

#[test]
fn an_import_is_listed_and_exported_and_a_failed_one_stores_nothing() {
    let shell = Shell::new();
    shell.write("army.csv", SHEET);
    shell.write("horde.csv", &format!("{SHEET}Horde;101"));
    shell.rejects("roster import horde.csv", "Horde has 101 figures");
    let imported = shell.json("roster import army.csv --name Mine");
    assert_eq!(
        json!([imported["id"], imported["name"], imported["units"][1]["figures"]]),
        json!([1, "Mine", 5])
    );
    assert_eq!(
        shell.json("roster list"),
        json!([{ "id": 1, "name": "Mine", "units": 2, "figures": 13, "points": 120.5 }])
    );
    for (file, format) in [("out.CSV", "Spreadsheet"), ("out.json", "Adjutant")] {
        shell.json(&format!("roster export 1 {file}"));
        let back = shell.json(&format!("roster read {file}"));
        assert_eq!(
            json!([back["format"], back["name"], back["units"][0]["name"], back["warnings"]]),
            json!([format, "Mine", "=1+1", []])
        );
    }
    shell.rejects("roster export 2 out.json", "no roster 2");
}

/// Real files belong to their authors, so they are kept outside the project, with their model-labelled counts.
#[test]
fn real_files_give_their_expected_counts_and_totals() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/rosters");
    let Ok(expected) = std::fs::read(folder.join("expected.json")) else {
        return eprintln!("Skipped: there is no folder of real rosters.");
    };
    let (shell, expected) = (Shell::new(), serde_json::from_slice::<Value>(&expected).unwrap());
    for (file, expected) in expected["files"].as_object().unwrap() {
        std::fs::copy(folder.join(file), shell.path(file)).unwrap();
        let read = shell.json(&format!("roster import {file}"));
        assert_eq!(
            json!([read["name"], read["points"]]),
            json!([expected["roster_name"], expected["total_points"]]),
            "{file}"
        );
        let optional: Vec<_> = expected["units"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["optional"] == true)
            .map(|it| &it["name"])
            .collect();
        let certain = |list: &Value| -> Vec<Value> {
            let units =
                list["units"].as_array().unwrap().iter().filter(|unit| !optional.contains(&&unit["name"]));
            units.map(|unit| json!([unit["name"], unit["figures"], unit["points"]])).collect()
        };
        assert_eq!(certain(&read), certain(expected), "{file}");
        for name in optional {
            assert!(read["warnings"].to_string().contains(name.as_str().unwrap()), "{file}: {name}");
        }
    }
}
