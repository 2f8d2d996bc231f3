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
    assert_eq!(read["warnings"], json!(["Weapons are missing from the file, and are guessed, for “Baker”."]));
    assert_eq!(
        read["unknown_weapons"],
        json!([{ "name": "Bren", "weapon": "lmg", "remembered": false, "recognised": true }])
    );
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

#[test]
fn an_encoding_or_a_sheet_can_be_named() {
    let shell = Shell::new();
    std::fs::write(shell.path("army.csv"), b"Name;Men;Notes\nDru\xBFyna;6").unwrap();
    let shown = shell.text("roster read army.csv");
    assert!(
        shown.contains("windows-1252 is assumed") && shown.contains("Columns not read: Notes"),
        "{shown}"
    );
    for verb in ["read", "import"] {
        assert_eq!(
            shell.json(&format!("roster {verb} army.csv --encoding windows-1250"))["units"][0]["name"],
            "Drużyna"
        );
        shell.rejects(&format!("roster {verb} army.csv --sheet Blue"), "no workbook");
    }
}
