use crate::files::*;
use crate::workbooks::{ods, xls};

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
        utf16(tabs)[2..].to_vec(),
        CLEAN.replace('\n', "\r").into(),
        format!("[Club night]; my army, 1944\n,,,,\n\n{}TOTAL:,13,,,1260.5\n", CLEAN.replace("Baker", ",,,,\n\nBaker")).into(),
        format!("{CLEAN},13,,,1260.5").into(),
format!("```csv\n{}```\n", CLEAN.replace(' ', "\u{a0}").replace("green", "ｇｒｅｅｎ").replace('5', "５")).into(),
        CLEAN.replace("Baker", "Subtotal,8,,,\nunit,figures,quality,weapons,points\nBaker").into(),
        CLEAN.replace(",\"", ", \"").replace(",8,", " , 8.0 ,").into(),
        "sep=;\nPoints (pts);MODELS;Notes;Name;weapons;Quality\n1.200,5;8;x;Équipe 1;Rifles x7 and 1 light machine-gun;Elite\n60 pts;5 men;;Baker;SMG;RAW\nTotal;13".into(),
        "| squad | size | quality | weapons | points |\n|Équipe 1|1+7|Vet|rifle, LMG|1 200,50|\n|Baker|5|green|5x submachine guns|60|".into(),
        xlsx(&[("Notes", "A1=Read me"), ("Army", cells)]),
        ods(&[("Notes", &["Read me"]), ("Army", &["Squad|Men|Quality|Weapons|Points", "Équipe 1|8|veteran|7 rifle, 1 LMG|1200.5", "Baker|5|green|5 smg|60"])]),
        xls(&[("Army", &["My army", "|Squad|Men|Quality|Weapons|Points", "|Équipe 1|8|veteran|7 rifle, 1 LMG|1200.5", "|Baker|5|green|5 smg|60"])]),
        "Einheit;Anzahl;Qualität;Waffen;Punkte\nÉquipe 1;8 Mann;Veteranen;7 Gewehre und 1 MG 42;1.200,5\nBaker;5;unerfahren;MP 40;60 Pkt\nSumme;13".into(),
        "Unité;Nombre;Qualité;Armes;Coût\nÉquipe 1;8;vétéran;7 fusils et 1 FM 24/29;1 200,5\nBaker;5;inexpérimenté;5 MAT-49;60".into(),
        "Nombre;Figuras;Calidad;Armas;Puntos\nÉquipe 1;8;veteranos;7 fusiles, 1 ametralladora ligera;1200,5\nBaker;5;novato;5 subfusil;60".into(),
        "Unità;Uomini;Esperienza;Armi;Punti\nÉquipe 1;8;veterani;7 fucili, 1 Breda 30;1200,5\nBaker;5;inesperti;5 mitra;60\nTotale;13".into(),
        "Jednostka;Ilość;Jakość;Broń;Punkty\nÉquipe 1;8;weterani;7 karabiny, 1 RKM;1200,5\nBaker;5;zielony;5 Sten;60\nRazem;13".into(),
        "Unit,Men,Rifles,LMG,SMG,Quality,Pts\nÉquipe 1,8,7,1,,veteran,1200.5\nBaker,5,0,-,5,green,60".into(),
        "Unit,Men,Weapon 1,Weapon 2,Rating,Pts\nÉquipe 1,NCO + 7 men,rifles,Bren,Confident Veteran,1200.5\nBaker,5,Stens,,D6/D8,60".into(),
        zip(&[("army.csv", CLEAN.as_bytes()), ("__MACOSX/._army.csv", b"x")]),
    ];
    // One that is not Unicode has a warning that says so.
    assert_eq!(roster(CLEAN.chars().map(|c| c as u8).collect::<Vec<u8>>()), roster(CLEAN));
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
        "8 rifle 2 LMG",
        "rifle 8 LMG 2",
        "8x Kar 98k 2x MG 42",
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
fn what_a_sheet_says_of_vehicles_and_weapons_is_what_is_stored() {
    let sheet = "Name, Type, Models, Weapons\nSherman, Tank, 1, \"tank gun, LMG\"\nTroop, Medium tank, 2, 75mm + MG\nHanomag, , 1, MG42\n\
                 Lorry, Transport, 1\nCromwell, , 1\nTiger Squad, , 4, rifles\nSnipers, Infantry, 2, sniper rifle\nSniper team, , 2, sniper rifle\n\
                 Gun, Support, 3, HMG\nMortar team, , 3\nWarband, , 12\nAble, , 3\nRifle section, , 8\nStorm, , 4, \"NCO with MP 40, 3 K98k, Panzerfaust, grenades\"";
    assert_eq!(
        stored(sheet),
        [
            "Sherman: tank: tank_gun, lmg",
            "Troop: tank: tank_gun, lmg; tank: tank_gun, lmg (weapons?)",
            "Hanomag: carrier: lmg (kind?)",
            "Lorry: truck: ",
            "Cromwell: tank: tank_gun, lmg (kind? weapons?)",
            "Tiger Squad: 1 rifle*, 3 rifle",
            "Snipers: 1 sniper*, 1 sniper",
            "Sniper team: 1 rifle*, 1 sniper (weapons?)",
            "Gun: 1 rifle*, 1 hmg, 1 rifle (weapons?)",
            "Mortar team: 1 rifle*, 1 mortar, 1 rifle (weapons?)",
            "Warband: 1 hand_weapon*, 11 hand_weapon (weapons?)",
            "Able: 1 rifle*, 2 rifle (weapons?)",
            "Rifle section: 1 rifle*, 7 rifle",
            "Storm: 1 smg*, 1 rocket, 2 rifle",
        ]
    );
    assert_eq!(preview(sheet).units[13].dropped_weapons, ["grenades"]);
    assert_eq!(
        stored("unit,men\nT-34/85,5\nVeteran rifles,2\nMilitia rifles,2"),
        [
            "T-34/85: tank: tank_gun, lmg (kind? figures? weapons?)",
            "Veteran rifles: veteran 1 rifle*, 1 rifle",
            "Militia rifles: green 1 rifle*, 1 rifle (quality?)",
        ]
    );
}

#[test]
fn every_column_that_is_not_read_is_named_and_a_row_of_totals_is_a_check() {
    let reading =
        preview("Unit,Type,Men,Points,Painted?\nAble,Core,8,100,yes\nBaker,Core,5,60,no\nTotal,,13,170");
    assert_eq!(reading.dropped_columns, ["Painted?", "Type"]);
    assert_eq!(json!([reading.points, reading.total]), json!([160, { "stated": 170, "counted": 160 }]));
}

#[test]
fn an_encoding_that_is_assumed_is_named_and_another_can_be_picked() {
    let picked = |file: &[u8], name: &str| {
        let list =
            adjutant_formats::roster::read(file, &Picks { encoding: Some(name.to_owned()), sheet: None })?;
        Ok::<_, BadList>(list.preview(&armourer(), &Corrections::default()).unwrap())
    };
    let polish = encoding_rs::WINDOWS_1250.encode("Nazwa;Ilość;Broń\nDrużyna;6;6 rifle").0;
    let (assumed, chosen) = (preview(&polish), picked(&polish, "cp1250").unwrap());
    let encoding = assumed.encoding.unwrap();
    assert!(encoding.assumed && assumed.warnings[0].contains(&encoding.name));
    assert!(
        encoding.choices.iter().all(|choice| picked(b"unit,men", &choice.name)
            .unwrap()
            .encoding
            .unwrap()
            .name
            == choice.name)
    );
    assert_eq!(
        (counts(&chosen), chosen.warnings, chosen.encoding.unwrap().assumed),
        ("Drużyna 6".into(), vec![], false)
    );
    assert!(picked(&polish, "klingon").unwrap_err().to_string().contains("no encoding “klingon”"));

    let mixed = ["unit,men\nÉquipe,4\nCaf".as_bytes(), b"\xE9,2"].concat();
    assert!(preview(&mixed).warnings[0].contains("not Unicode"));
    assert_eq!(counts(&picked(&mixed, "UTF-8").unwrap()), "Équipe 4, Caf\u{fffd} 2?");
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
        ("unit;remarks\nAble;8".into(), "a column for the number of figures"),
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
