use crate::files::*;

fn stats(file: impl AsRef<[u8]>) -> Vec<String> {
    preview(file).units.into_iter().map(|unit| unit.stats).collect()
}

fn army_forge() -> String {
    let gun = |name, count, rating| json!({ "name": name, "count": count, "range": 24, "specialRules": [{ "name": "AP", "rating": rating }] });
    let tough = |rating| json!({ "name": "Tough", "rating": rating });
    json!({ "units": [
        { "name": "Guards", "size": 3, "quality": 3, "defense": 4, "rules": [tough(json!("3"))],
          "loadout": [gun("Rifle", 2, 2), gun("HMG", 1, 1)] },
        { "name": "Rider", "size": 1, "quality": 4, "defense": 5, "specialRules": [tough(json!(3))],
          "loadout": [{ "name": "Bike", "content": [tough(json!(2))] }] },
        { "name": "Wagon", "size": 1, "quality": 5, "defense": 2, "rules": [{ "name": "Transport" }, tough(json!(6))],
          "loadout": [gun("Rifle", 1, 3)] },
    ]})
    .to_string()
}

#[test]
fn army_forge_gives_quality_defence_toughness_and_penetration() {
    assert_eq!(
        stats(army_forge()),
        ["Hits on 3+, saves on 4+, 3 wounds each", "Hits on 4+, saves on 5+, 5 wounds", "Hits on 5+"]
    );
    let roster = roster(army_forge());
    assert_eq!(json!(roster.units[0].stats), json!({ "hit": 3, "save": 4, "wounds": 3 }));
    assert_eq!(arms(&roster), ["1 rifle_ap2*, 1 rifle_ap2, 1 hmg", "1 rifle", "carrier: rifle_ap3"]);
    let rifle = &roster.weapons["rifle_ap2"];
    assert_eq!((rifle.name.as_str(), rifle.pierce, rifle.penetration), ("Rifle (AP 2)", Some(2), 0));
}

#[test]
fn a_correction_keeps_the_penetration_and_overrules_the_roll_to_hit() {
    let corrections = json!({
        "weapons": { "Rifle": "smg" },
        "units": [{ "entry": 1, "quality": "green", "row": [{ "weapon": "rifle_ap2" }] }],
    });
    let list = read(army_forge().as_bytes()).unwrap();
    let roster = list.muster(&armourer(), &serde_json::from_value(corrections).unwrap()).unwrap();
    assert_eq!(arms(&roster), ["1 smg_ap2*, 1 smg_ap2, 1 hmg", "1 rifle_ap2", "carrier: smg_ap3"]);
    assert_eq!(json!(roster.units[1].stats), json!({ "save": 5, "wounds": 5 }));
}

#[test]
fn its_list_as_text_gives_the_same() {
    let text = "++ Levy [GF 200pts] ++\n\nGuards [3] Q3+ D4+ | 200pts | Tough(3)\n2x Rifle (24\", A1, AP(2)), HMG (30\", A3, AP(1))";
    assert_eq!(stats(text), stats(army_forge())[..1]);
    assert_eq!(stored(text), ["Guards: veteran 1 rifle_ap2*, 1 rifle_ap2, 1 hmg"]);
}

#[test]
fn a_sheet_has_a_column_for_each() {
    let sheet = "unit,figures,quality,Defence,Wounds\nAble,5,3+,4+,2\nBaker,5,green,,1\nCharlie,5,,high,";
    assert_eq!(stats(sheet), ["Hits on 3+, saves on 4+, 2 wounds each", "", ""]);
    let reading = preview(sheet);
    assert_eq!(json!([reading.units[0].quality, reading.dropped_columns]), json!(["veteran", []]));
    assert_eq!(reading.units[2].doubts, ["Row 4 has “high” for Defence, which is ignored."]);
}

#[test]
fn a_stat_line_is_that_of_most_of_the_figures_and_a_bare_skill_is_no_roll() {
    let model = |name, number, skill, wounds| {
        let line = [("M", "6"), ("BS", skill), ("W", wounds), ("Sv", "3+/5++")];
        let line = line.map(|(name, value)| json!({ "name": name, "$text": value }));
        let profile = json!({ "name": name, "typeName": "Unit", "characteristics": line });
        json!({ "name": name, "type": "model", "number": number, "profiles": [profile] })
    };
    let unit = |models| json!({ "name": "Guards", "type": "unit", "number": 1, "selections": models });
    let units = [
        unit(json!([model("Captain", 1, "2+", "4"), model("Guard", 4, "4+", "2")])),
        unit(json!([model("Guard", 5, "4", "1")])),
    ];
    let file = json!({ "roster": { "forces": [{ "selections": units }] } }).to_string();
    assert_eq!(stats(file), ["Hits on 4+, saves on 3+, 2 wounds each", "Saves on 3+"]);
}
