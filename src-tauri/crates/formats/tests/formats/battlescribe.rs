//! A small roster of an invented game for each way in which real ones mislead.

use crate::files::*;

/// `parts` are whole lists, such as those that `stats` and `within` make.
pub fn pick(kind: &str, number: u32, name: &str, parts: &[String]) -> String {
    format!(r#"<selection name="{name}" type="{kind}" number="{number}">{}</selection>"#, parts.concat())
}

pub fn within(selections: &[String]) -> String {
    format!("<selections>{}</selections>", selections.concat())
}

fn profile(kind: &str, name: &str, range: &str) -> String {
    let range = format!(
        r#"<characteristics><characteristic name="Range">{range}</characteristic></characteristics>"#
    );
    format!(r#"<profile name="{name}" typeName="{kind}">{range}</profile>"#)
}

fn stats(names: &[&str]) -> String {
    format!("<profiles>{}</profiles>", names.iter().map(|name| profile("Unit", name, "")).collect::<String>())
}

pub fn weapon(number: u32, name: &str, range: &str) -> String {
    pick(
        "upgrade",
        number,
        name,
        &[format!("<profiles>{}</profiles>", profile("Weapon", name.trim_start_matches("2x "), range))],
    )
}

pub fn cost(points: f64) -> String {
    format!(r#"<costs><cost name=" PL" value="7.0"/><cost name=" Points" value="{points:?}"/></costs>"#)
}

pub fn filed(category: &str) -> String {
    format!(r#"<categories><category name="{category}" primary="true"/></categories>"#)
}

fn models(number: u32, name: &str) -> String {
    pick("model", number, name, &[stats(&[name])])
}

pub fn ros(selections: &[String]) -> String {
    let namespace = "http://www.battlescribe.net/schema/rosterSchema";
    format!(
        r#"<?xml version="1.0"?><roster name="Wardens &amp; co" xmlns="{namespace}"><forces><force>{}</force></forces></roster>"#,
        within(selections)
    )
}

#[track_caller]
fn assert_counts(selections: &[String], expected: &str) {
    assert_eq!(counts(&preview(ros(selections))), expected);
}

#[test]
fn it_is_told_by_its_content_zipped_or_not() {
    let text = ros(&[models(1, "Warden")]);
    for file in [
        text.clone().into_bytes(),
        format!("\u{feff}\n{text}").into(),
        zip(&[("other name.ros", text.as_bytes())]),
    ] {
        let reading = preview(file);
        assert_eq!(
            (reading.name.as_str(), counts(&reading), reading.points),
            ("Wardens & co", "Warden 1".into(), None)
        );
    }
    assert_eq!(preview(ros(&[])).warnings, ["It has no units."]);
    assert_eq!(read(&text.as_bytes()[..text.len() - 30]), Err(BadList::CutShort));
    assert!(refusal(text.replace("</force>", "</farce>")).contains("line 1"));
    assert!(refusal("<catalogue/>").contains("catalogue, not a roster"));
}

#[test]
fn old_versions_file_units_under_categories_and_points_in_attributes() {
    for kind in ["type", "profileTypeName"] {
        let reading = preview(format!(
            r#"<roster points="35.0" pointsLimit="500.0"><forces><force><categories>
              <category name="No Force Org Slot"><selections><selection name="Doctrine" type="unit" points="0.0"/></selections></category>
              <category name="Line"><selections><selection name="Pikes" type="unit" points="5.0"><selections>
                <selection name="Piker" type="upgrade" number="6" points="30.0"><profiles><profile name="Piker" {kind}="Unit"/></profiles></selection>
              </selections></selection></selections></category>
            </categories></force></forces></roster>"#
        ));
        assert_eq!(
            (counts(&reading), json!([reading.points, reading.units[0].points])),
            ("Pikes 6".into(), json!([35, 35]))
        );
    }
}

#[test]
fn forces_nest_settings_are_passed_over_and_names_repeat() {
    let squad = pick("unit", 1, "Pikes", &[within(&[models(5, "Piker")])]);
    let settings = [
        pick("unit", 1, "Game type", &[filed("Configuration")]),
        pick("upgrade", 1, "Size", &[filed("Whatever")]),
    ];
    let inner = format!("<forces><force>{}</force></forces></force>", within(&[squad.clone(), squad]));
    assert_eq!(counts(&preview(ros(&settings).replace("</force>", &inner))), "Pikes 5, Pikes 5");
}

#[test]
fn a_unit_can_be_typed_upgrade_or_have_no_models() {
    let lore = within(&[pick("unit", 1, "Burning Wheel", &[])]);
    assert_counts(
        &[
            pick("upgrade", 1, "Crawler", &[stats(&["Crawler 1", "Crawler 2", "Crawler 3"]), cost(90.0)]),
            pick(
                "upgrade",
                1,
                "Captains",
                &[within(&[models(1, "Tall Captain"), models(1, "Short Captain")])],
            ),
            pick("unit", 1, "Seer", &[stats(&["Seer"]), filed("Leader")]),
            pick("unit", 1, "Shrine", &[filed("Terrain")]),
            pick("upgrade", 1, "Barrage", &[cost(50.0)]),
            pick("upgrade", 1, "Lore", &[filed("Army Composition"), lore]),
            pick("upgrade", 1, "Relic", &[filed("Configuration"), cost(10.0)]),
        ],
        "Crawler 1?, Captains 2, Seer 1, Shrine 1?, Barrage 1?, Burning Wheel 0?, Relic 0?",
    );
}

#[test]
fn troopers_can_be_typed_upgrade_but_kit_with_a_stat_line_is_no_figure() {
    let veteran = pick(
        "model",
        1,
        "Guard",
        &[within(&[pick("upgrade", 1, "Second knife", &[stats(&["Guard (two knives)"])])])],
    );
    let trooper =
        |number, name: &str| pick("upgrade", number, name, &[stats(&[&name.replace("Sgt", "Sergeant")])]);
    assert_counts(
        &[
            pick("unit", 1, "Guards", &[within(&[trooper(1, "Guard Sgt"), trooper(4, "Guard"), veteran])]),
            pick(
                "unit",
                1,
                "Eternals",
                &[
                    stats(&["Eternal"]),
                    within(&[pick("upgrade", 9, "Eternal w/ lance", &[]), weapon(9, "Lance", "24")]),
                ],
            ),
            pick(
                "unit",
                1,
                "Three",
                &[within(&[
                    models(2, "Brother"),
                    pick("upgrade", 1, "Brother", &[]),
                    pick("upgrade", 1, "Brother's icon", &[]),
                ])],
            ),
            pick("model", 1, "Suits", &[within(&[models(3, "Pilot")])]),
        ],
        "Guards 6, Eternals 9?, Three 3?, Suits 3",
    );
}

#[test]
fn a_character_can_be_the_entry_itself() {
    let with = |name: &str, category, followers: String| {
        pick("unit", 1, name, &[stats(&[name]), filed(category), within(&[followers])])
    };
    assert_counts(
        &[
            with("Preacher", "HQ", models(2, "Acolyte")),
            with("Giant", "Hero", pick("model", 1, "Giant", &[])),
            with("Beastmen", "Troops", models(1, "Chief") + &pick("model", 9, "Beastman", &[])),
        ],
        "Preacher 3?, Giant 1, Beastmen 10",
    );
}

#[test]
fn a_size_can_be_in_a_name() {
    let unit = |name, children: &[String]| pick("unit", 1, name, &[stats(&[name]), within(children)]);
    assert_counts(
        &[
            unit(
                "Reavers",
                &[pick("upgrade", 1, "10 Reavers", &[]), pick("upgrade", 1, "3. Banner of Woe", &[])],
            ),
            unit("Hounds", &[pick("model", 2, "5 Hounds", &[])]),
            unit("Battery", &[pick("model", 1, "25 pdr", &[]), weapon(1, "2x Battery guns", "48")]),
        ],
        "Reavers 10, Hounds 10, Battery 1",
    );
}

#[test]
fn a_warband_is_one_unit_less_its_mounts_and_a_retinue_is_its_own() {
    let riders = pick(
        "upgrade",
        1,
        "Wolf Rider",
        &[
            stats(&["Wolf Rider"]),
            within(&[pick("model", 4, "Rider", &[]), pick("upgrade", 1, "Wolf", &[stats(&["Wolf"])])]),
        ],
    );
    let court = pick("unit", 1, "Court", &[cost(40.0), within(&[models(2, "Courtier")])]);
    let ride = pick("model", 1, "Ox", &[filed("Dedicated Transport")]);
    let file = ros(&[
        pick(
            "upgrade",
            1,
            "Chief",
            &[within(&[models(1, "Chief"), pick("upgrade", 1, "Warband", &[within(&[riders])])])],
        ),
        pick("model", 1, "King", &[stats(&["King"]), cost(100.0), within(&[court])]),
        pick("unit", 1, "Pikes", &[within(&[models(5, "Piker"), ride])]),
    ]);
    let reading = preview(file);
    assert_eq!(counts(&reading), "Chief 5, King 1, Court 2, Pikes 5, Ox 1");
    assert_eq!(
        json!([reading.units[1].points, reading.units[2].points, reading.points]),
        json!([100, 40, 140])
    );
}

#[test]
fn other_games_count_in_their_own_ways() {
    let unit = |name, children: &[String]| pick("unit", 1, name, &[within(children)]);
    let upgrade = |number, name| pick("upgrade", number, name, &[]);
    assert_counts(
        &[
            unit("Line", &[models(1, "Sergeant"), pick("model", 1, "9x Guardsman w/ rifle", &[])]),
            unit(
                "Knights",
                &[models(5, "Knight"), pick("upgrade", 5, "Barded Warhorse", &[stats(&["Barded Warhorse"])])],
            ),
            pick("model", 1, "Captain", &[stats(&["Captain"]), within(&[models(1, "Warhorse")])]),
            unit(
                "Section",
                &[models(5, "Rifleman"), upgrade(3, "Additional Men"), upgrade(1, "Extra armour")],
            ),
            unit("Infantry", &[upgrade(1, "NCO"), upgrade(9, "Infantry with rifle")]),
            unit("Raiders", &[upgrade(1, "1 Chief and 9 Raiders")]),
            unit("Wardens", &[upgrade(1, "5 Wardens"), upgrade(1, "Reinforced")]),
            pick("model", 1, "Spear Regiment (20)", &[]),
        ],
        "Line 10, Knights 5, Captain 1, Section 8?, Infantry 10?, Raiders 10, Wardens 5?, Spear Regiment (20) 20?",
    );
    let tanks = pick(
        "unit",
        1,
        "Squadron",
        &[filed("Vehicle"), within(&[models(2, "Tank"), weapon(2, "Battle cannon", "72")])],
    );
    assert_eq!(arms(&roster(ros(&[tanks]))), ["tank: tank_gun"; 2]);
}

#[test]
fn weapons_are_totals_and_each_figure_keeps_its_best() {
    let bundle = pick(
        "upgrade",
        9,
        "Pistol and rifle",
        &[within(&[weapon(9, "Rifle", "24"), weapon(9, "Pistol", "12")])],
    );
    let kit = [
        bundle,
        weapon(9, "Knife", "Melee"),
        weapon(9, "Frag grenades", "6"),
        pick("upgrade", 1, "Warlord", &[]),
    ];
    let file = ros(&[
        pick(
            "unit",
            1,
            "Line",
            &[within(&[pick("model", 9, "Trooper", &[within(&kit)]), weapon(1, "Missile launcher", "48")])],
        ),
        pick("model", 1, "Crawler", &[filed("Vehicle"), within(&[weapon(1, "2x Rust cannon", "36")])]),
        pick("unit", 1, "Brutes", &[within(&[models(3, "Brute"), weapon(1, "Clubs", "Melee")])]),
    ]);
    assert_eq!(preview(&file).units[0].weapons, "9 Rifle, 9 Pistol, 1 Missile launcher");
    assert_eq!(
        arms(&roster(&file)),
        ["1 rifle*, 1 rocket, 7 rifle", "tank: light_gun, light_gun", "1 hand_weapon*, 2 hand_weapon"]
    );
}

#[test]
fn points_are_summed_over_a_unit_and_the_allowance_is_not_the_total() {
    let unit = pick("unit", 1, "Pikes", &[cost(5.0), within(&[pick("model", 4, "Piker", &[cost(40.5)])])]);
    let limits = r#"<costLimits><costLimit name="pts" value="2000"/></costLimits>"#;
    let named = unit.replace(
        r#"name="Pikes""#,
        r#"name="Pikes" customName="Old Guard" customNotes="Painted by a friend""#,
    );
    let reading = preview(ros(&[named]).replace("<forces>", &format!("{}{limits}<forces>", cost(50.0))));
    assert_eq!(
        (counts(&reading), json!([reading.points, reading.units[0].points])),
        ("Pikes “Old Guard” 4".into(), json!([50, 45.5]))
    );
    assert_eq!(reading.notes, ["The file’s total is 50 points, and its units come to 45.5."]);
    assert_eq!(
        (&reading.warnings[0], json!(reading.total)),
        (&reading.notes[0], json!({ "stated": 50, "counted": 45.5 }))
    );
}

#[test]
fn new_recruits_json_is_the_same_tree_with_typed_values() {
    let rifle = json!({ "name": "Rifle", "typeName": "Ranged Weapons", "characteristics": [{ "name": "Range", "$text": 24 }] });
    let trooper = json!({ "name": "Trooper", "type": "model", "number": 3, "selections": [{ "name": "Rifle", "number": 3, "profiles": [rifle] }] });
    let units = json!([
        { "name": "Size", "type": "unit", "categories": [{ "name": "Configuration", "primary": true }] },
        { "name": 88, "type": "unit", "costs": [{ "name": "Point(s)", "value": 80 }], "selections": [trooper] },
    ]);
    let file = json!({ "roster": { "name": 1944, "battleScribeVersion": 2.03, "forces": [{ "selections": units }] } }).to_string();
    let reading = preview(&file);
    assert_eq!(
        (reading.name.as_str(), counts(&reading), json!(reading.points)),
        ("1944", "88 3".into(), json!(80))
    );
    assert_eq!(arms(&roster(&file)), ["1 rifle*, 2 rifle"]);
    assert_eq!(read(&file.as_bytes()[..100]), Err(BadList::CutShort));
    assert!(refusal(r#"{"roster": {"forces": [{"selections": 3}]}}"#).contains("at forces[0].selections"));
}
