use adjutant_engine::limits::LARGEST_FILE;

use crate::files::*;
use crate::workbooks::ods;

#[test]
fn a_file_can_be_20_mb_zipped_or_not() {
    let padded = |length| format!("<roster/>{}", " ".repeat(length - 9)).into_bytes();
    let (most, more) = (padded(LARGEST_FILE), padded(LARGEST_FILE + 1));
    assert!(read(&most).is_ok() && read(&zip(&[("a.ros", &most)])).is_ok());
    assert_eq!(read(&more), Err(BadList::TooLarge));
    assert_eq!(read(&zip(&[("a.ros", &more)])), Err(BadList::TooLargeUnzipped));
    assert_eq!(
        read(&zip(&[("xl/workbook.xml", &most), ("xl/sharedStrings.xml", b"<sst/>")])),
        Err(BadList::TooLargeUnzipped)
    );
}

#[test]
fn our_own_file_has_no_size_limit() {
    let own = adjutant_formats::roster::to_json("Ours", roster("unit,figures\nAble,3"), &[]);
    assert_eq!(counts(&preview(own + &" ".repeat(LARGEST_FILE))), "Able 3");
}

#[test]
fn every_format_can_have_2000_units() {
    let own = |units: Vec<_>| {
        json!({ "adjutant": "roster", "format": 1, "name": "Ours", "units": units }).to_string()
    };
    let formats: [&dyn Fn(usize) -> String; 6] = [
        &|units| "Rifle squad (50 pts)\n- 5x Rifleman\n".repeat(units),
        &|units| format!("unit,figures\n{}Total,{}", "Able,5\n".repeat(units), 5 * units),
        &|units| {
            format!(
                "<roster><forces><force><selections>{}</selections></force></forces></roster>",
                r#"<selection type="model"/>"#.repeat(units)
            )
        },
        &|units| {
            json!({ "roster": { "forces": [{ "selections": vec![json!({ "type": "model" }); units] }] } })
                .to_string()
        },
        &|units| json!({ "units": vec![json!({ "name": "Able", "size": 5 }); units] }).to_string(),
        &|units| own(vec![json!({ "name": "Able", "figures": [{}] }); units]),
    ];
    for file in formats {
        assert_eq!(roster(file(2000)).units.len(), 2000);
        assert_eq!(read(file(2001).as_bytes()), Err(BadList::TooManyUnits));
    }
}

#[test]
fn nesting_can_be_64_levels_deep() {
    let xml =
        |depth: usize| format!("<roster>{}{}</roster>", "<a>".repeat(depth - 1), "</a>".repeat(depth - 1));
    let json = |depth: usize| {
        format!(
            r#"{{"roster": {{"name": "[[\"["}}, "a": {}{}}}"#,
            "[".repeat(depth - 1),
            "]".repeat(depth - 1)
        )
    };
    for file in [&xml as &dyn Fn(usize) -> String, &json] {
        assert!(read(file(64).as_bytes()).is_ok());
        assert_eq!(
            [65, 100_000].map(|depth| read(file(depth).as_bytes())),
            [Err(BadList::TooDeep), Err(BadList::TooDeep)]
        );
    }
}

#[test]
fn entities_are_never_expanded() {
    let file = r#"<!DOCTYPE roster [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><roster name="&b;"/>"#;
    assert!(matches!(read(file.as_bytes()), Err(BadList::Damaged(_))));
}

#[test]
fn a_file_cut_or_garbled_anywhere_never_panics() {
    let xml = r#"<roster name="é"><forces><force><selections><selection name="10 Pikes" type="unit" number="9"><costs><cost name="pts" value="1e30"/></costs></selection></selections></force></forces></roster>"#;
    let csv = "unit;figures;weapons;points\r\n\"É \"\"1\"\"\";8; \"7x rifle (leader) and 1 é × 2\";1.200,5\r\nTotal;8";
    for file in [
        xml.into(),
        csv.into(),
        "[b]É 9/10 pts[/b]\n# Sections 1-3:\n 1) 2x Lt (é) + 1 man w/ Sten – 5 [7]\n\t◦ 2 rifle 1 LMG".into(),
        ods(&[("A", &["unit|men", "Able|4"])]),
        zip(&[("a.ros", xml.as_bytes())]),
        xlsx(&[("A", "A1=unit|B1=men|A2=Able|B2=4")]),
    ] {
        let mut readable = 0;
        for at in 0..file.len() {
            let garbled = |byte| [&file[..at], &[byte], &file[at + 1..]].concat();
            for list in [file[..at].to_vec(), garbled(b'9'), garbled(b'"'), garbled(0xFF)]
                .iter()
                .flat_map(|file| read(file))
            {
                readable += list.preview(&armourer(), &Corrections::default()).unwrap().units.len();
                let _ = list.muster(&armourer(), &Corrections::default());
            }
        }
        assert!(readable > 0);
    }
}
