use crate::files::*;

const CLEAN: &str = "unit,figures,quality,weapons,points
Équipe 1,8,veteran,\"7 rifle, 1 LMG\",1200.5
Baker,5,green,5 smg,60
";

#[test]
fn a_clean_sheet_is_read_without_a_warning() {
    let reading = preview(CLEAN);
    assert_eq!(
        (counts(&reading), json!(reading.points), reading.warnings),
        ("Équipe 1 8, Baker 5".into(), json!(1260.5), vec![])
    );
    assert_eq!(arms(&roster(CLEAN)), ["1 rifle*, 6 rifle, 1 lmg", "1 smg*, 4 smg"]);
    assert_eq!(
        json!(roster(CLEAN).units.iter().map(|unit| unit.quality).collect::<Vec<_>>()),
        json!(["veteran", "green"])
    );
}

#[test]
fn a_sheet_as_people_save_it_gives_the_same_roster() {
    let utf16 = |text: &str| {
        [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    };
    let tabs = "Unit\tFigures\tQuality\tWeapons\tPoints\r\nÉquipe 1\t8\tveteran\t7 rifle, 1 LMG\t1,200.50\r\nBaker\t5\tgreen\t5 smg\t60\r\n";
    let cells = "B1=My army|B3=Squad|C3=Men|D3=Quality|E3=Weapons|F3=Points|B4=Équipe 1|C4=8|D4=veteran|E4=7 rifle, 1 LMG|F4=1200.5\
                 |B6=Baker|C6=5|D6=green|E6=5 smg|F6=60|B7=Total|C7=13|F7=1260.5";
    let files: Vec<Vec<u8>> = vec![
        tabs.into(),
        utf16(tabs),
        format!("\u{feff}{CLEAN}").into(),
        CLEAN.chars().map(|c| c as u8).collect(),
        CLEAN.replace('\n', "\r").into(),
        format!("[Club night]; my army, 1944\n,,,,\n\n{}TOTAL:,13,,,1260.5\n", CLEAN.replace("Baker", ",,,,\n\nBaker")).into(),
        format!("{CLEAN},13,,,1260.5").into(),
format!("```csv\n{}```\n", CLEAN.replace(' ', "\u{a0}").replace("green", "ｇｒｅｅｎ").replace('5', "５")).into(),
        CLEAN.replace("Baker", "Subtotal,8,,,\nunit,figures,quality,weapons,points\nBaker").into(),
        CLEAN.replace(",\"", ", \"").replace(",8,", " , 8.0 ,").into(),
        "sep=;\nPoints (pts);MODELS;Notes;Name;weapons;Quality\n1.200,5;8;x;Équipe 1;Rifles x7 and 1 light machine-gun;Elite\n60 pts;5 men;;Baker;SMG;RAW\nTotal;13".into(),
        "| squad | size | quality | weapons | points |\n|Équipe 1|1+7|Vet|rifle, LMG|1 200,50|\n|Baker|5|green|5x submachine guns|60|".into(),
        xlsx(&[("Notes", "A1=Read me"), ("Army", cells)]),
        zip(&[("army.csv", CLEAN.as_bytes()), ("__MACOSX/._army.csv", b"x")]),
    ];
    for (place, file) in files.iter().enumerate() {
        assert_eq!((roster(file), preview(file).warnings), (roster(CLEAN), vec![]), "file {place}");
    }
}

#[test]
fn no_row_is_dropped_or_guessed_at_silently() {
    let reading = preview(
        "unit,figures,weapons,quality,points\n1st Platoon\nAble,,\"4 rifle, 1 lmg\"\n\nBaker,many,,\nCharlie,0\n,6,6 rifle\n\
         Dog,8,1 LMG\nEasy,4,,heroic\nFox,4,,,lots\nTotal Recall,3\nGeorge,7.5\nHorde,101\nTotal,999",
    );
    assert_eq!(
        counts(&reading),
        "Able 5?, Baker 1?, Unit 5 6?, Dog 8?, Easy 4?, Fox 4?, Total Recall 3, George 1?, Horde 101?, 1st Platoon 0?, Charlie 0?, Total 0?"
    );
    assert!(
        reading.warnings.contains(&"Baker: Row 5 has “many” for figures, which is no count.".to_owned()),
        "{:?}",
        reading.warnings
    );
}

#[test]
fn weapons_are_read_as_people_write_them() {
    let sheet = "unit;figures;weapons;sappers;vehicle\nA;5;1 SMG (leader), 1 2 inch mortar, MG 42, 2 rifles;2\nB;3;1 sergeant + 2 sappers\n\
                 C;2;2 pistols, 2 rifles, 1 rocket\nD;1;\nE;1;tank gun, 2 lmg;;Tank\nF;3;3 swords";
    assert_eq!(
        arms(&roster(sheet)),
        [
            "1 smg*, 1 mortar, 1 lmg, 2 rifle+",
            "1 rifle*, 2 rifle+",
            "1 rifle*, 1 rocket",
            "1 rifle",
            "tank: tank_gun, lmg, lmg",
            "1 hand_weapon*, 2 hand_weapon"
        ]
    );
    let unknown: Vec<_> = preview(sheet).unknown_weapons.into_iter().map(|it| it.name).collect();
    assert_eq!(unknown, ["2 inch mortar", "MG 42", "pistols", "swords"]);
}

#[test]
fn a_list_of_weapons_can_be_written_in_many_ways() {
    for cell in [
        "8 rifles/2 LMG",
        "8 rifles. 2 LMG",
        "rifle 8, lmg 2",
        "Rifle - 8, LMG - 2",
        "rifles, two LMGs",
        "8 rifle, 2 LMG",
    ] {
        for sheet in [
            format!("unit,men,weapons,points\nA,10 (2 teams),\"{cell}\",9"),
            format!("unit,men,weapons,points\n--,--\nA,10,{cell},9"),
        ] {
            assert_eq!(
                (arms(&roster(&sheet)), json!(preview(&sheet).points)),
                (vec!["1 rifle*, 7 rifle, 2 lmg".into()], json!(9)),
                "{sheet}"
            );
        }
    }
    let sheet = "unit;men;weapons\nA;9;NCO (SMG), 6 rifles, 2-man LMG team\nB;4;SMG, rifles\nC;1;RPG 7";
    assert_eq!(arms(&roster(sheet)), ["1 smg*, 7 rifle, 1 lmg", "1 smg*, 3 rifle", "1 rocket"]);
}

#[test]
fn subtotals_unread_columns_and_odd_numbers_are_warned_of() {
    let reading = preview(
        "Unit,Qty,Men,Points,Vehicle,Notes,Unit\nA,1,8,1.5k\nB,1,4,100 25\n1st Platoon total,,12\nC,1,5 3\nD,1,9,,tank\nCompany Total,,22",
    );
    assert_eq!(counts(&reading), "A 8?, B 4?, C 1?, D 9?, 1st Platoon total 0?, Company Total 0?");
    assert_eq!(reading.notes, ["These columns are not read: “Qty”, “Unit”."]);
}

#[test]
fn corrections_change_counts_and_weapons() {
    let list = read(b"unit,figures,weapons\nAble,8,\"7 Garand, 1 BAR, 8 grenades\"\nBaker,5\nNotes").unwrap();
    let muster = |corrections| list.muster(&armourer(), &serde_json::from_value(corrections).unwrap());
    let counts =
        json!([{ "entry": 0, "figures": 10 }, { "entry": 1, "figures": 0 }, { "entry": 2, "figures": 1 }]);
    let corrected =
        muster(json!({ "counts": counts, "weapons": { "Garand": "musket", "grenades": null } })).unwrap();
    assert_eq!(arms(&corrected), ["1 musket*, 8 musket, 1 lmg", "1 rifle"]);
    for (corrections, why) in [
        (json!({ "weapons": { "BAR": "phaser" } }), "no weapon “phaser”"),
        (json!({ "counts": [{ "entry": 3, "figures": 1 }] }), "no entry 3"),
        (json!({ "counts": [{ "entry": 1, "figures": 101 }] }), "Baker has 101 figures"),
    ] {
        assert!(muster(corrections).unwrap_err().to_string().contains(why));
    }
}

#[test]
fn a_second_sheet_of_units_is_named() {
    let sheet = |name: &str| format!("A1=unit|B1=figures|A2={name}|B2=4|XFD1048576=far");
    let reading = preview(xlsx(&[("Blue", &sheet("Able")), ("Red", &sheet("Zulu"))]));
    assert_eq!(counts(&reading), "Able 4");
    assert!(reading.warnings[0].contains("“Red” has units too"));
}

#[test]
fn what_is_no_roster_is_told_what_it_is() {
    let files: [(Vec<u8>, &str); 15] = [
        (" \n".into(), "empty"),
        ("Able,8\nBaker,5".into(), "no header row"),
        ("unit;strength\nAble;8".into(), "a column for the number of figures"),
        ("unit,figures,weapons\nAble,8,\"7 rifle\nBaker,5,rifle\n".into(), "row 2 opens a quotation mark"),
        (b"\xD0\xCF\x11\xE0....".into(), "Save it as .xlsx or CSV"),
        ("%PDF-1.7".into(), "a PDF"),
        (zip(&[("content.xml", b"<a/>"), ("mimetype", b"x")]), "Save it as .xlsx or CSV"),
        (zip(&[("a.ros", b"<roster/>"), ("b.ros", b"<roster/>")]), "one at a time"),
        (zip(&[("a.ros", b"<roster/>")])[..40].into(), "cannot be unpacked"),
        ("<!DOCTYPE html><html>".into(), "a web page"),
        ("++ My list [GF 1000pts] ++".into(), "Export the list as a file"),
        (
            r#"{"units":[{"name":"A","size":[}
1,2"#
                .into(),
            "damaged",
        ),
        ("[1, 2]".into(), "not from Adjutant, New Recruit or Army Forge"),
        (r#"{"adjutant": "battle"}"#.into(), "a battle saved by Adjutant"),
        (r#"{"adjutant": "roster", "format": 99}"#.into(), "newer Adjutant"),
    ];
    for (file, why) in files {
        assert!(refusal(&file).contains(why), "{why}: {}", refusal(&file));
    }
}
