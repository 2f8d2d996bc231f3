//! BattleScribe rosters for historical games, which type nearly everything as an upgrade.

use crate::battlescribe::{cost, filed, pick, ros, weapon, within};
use crate::files::*;

fn option(number: u32, name: &str, children: &[String]) -> String {
    pick("upgrade", number, name, &[within(children)])
}

fn gun(number: u32, name: &str) -> String {
    weapon(number, name, "24")
}

/// Each is its type, its name, and a characteristic with its value.
fn profiles(all: &[[&str; 4]]) -> String {
    let profile = |[kind, name, key, value]: &[&str; 4]| {
        let line = format!(
            r#"<characteristics><characteristic name="{key}">{value}</characteristic></characteristics>"#
        );
        format!(r#"<profile name="{name}" typeName="{kind}">{line}</profile>"#)
    };
    format!("<profiles>{}</profiles>", all.iter().map(profile).collect::<String>())
}

fn rated(name: &str, points: f64) -> String {
    pick("upgrade", 1, name, &[cost(points)])
}

#[test]
fn men_are_told_by_their_names_and_a_team_with_none_has_a_crew() {
    let major = option(
        1,
        "Major",
        &[
            rated("Veteran", 165.0),
            option(1, "SMG", &[gun(1, "SMG (Officers)")]),
            option(2, "Soldier", &[gun(2, "Rifle")]),
        ],
    );
    let men = [
        option(9, "Inexperienced Soldier", &[gun(9, "Rifle")]),
        option(1, "NCO", &[gun(1, "SMG")]),
        gun(1, "LMG"),
        option(10, "Tough Fighters", &[]),
    ];
    let composition = profiles(&[["Infantry Unit", "Squad", "Composition", "1 NCO and 4 men"]]);
    let file = ros(&[
        option(1, "Officer", &[major]),
        option(1, "Section", &[option(1, "Inexperienced Infantry", &men)]),
        pick(
            "unit",
            1,
            "Rifle Squad",
            &[composition, within(&[option(4, "Additional Men", &[]), option(1, "BAR", &[])])],
        ),
        option(1, "MMG Team", &[rated("Veteran", 65.0), gun(1, "MMG")]),
        option(1, "Mortar Team", &[gun(1, "Medium Mortar"), rated("Spotter", 10.0)]),
        pick("unit", 1, "Bazooka Team", &[filed("Anti-tank Team")]),
        pick("model", 1, "Rifle Section", &[]),
        pick("unit", 1, "Scouts", &[within(&[pick("model", 2, "Rifle Team (3 men)", &[])])]),
        pick("unit", 1, "Pickets", &[within(&[pick("model", 2, "Rifle Team", &[])])]),
    ]);
    assert_eq!(
        stored(file),
        [
            "Officer: veteran 1 smg*, 2 rifle",
            "Section: green 1 smg*, 1 lmg, 8 rifle",
            "Rifle Squad: 1 rifle*, 1 lmg, 7 rifle (figures? weapons?)",
            "MMG Team: veteran 1 rifle*, 1 hmg, 1 rifle (figures? weapons?)",
            "Mortar Team: 1 rifle*, 1 mortar, 2 rifle (figures? weapons?)",
            "Bazooka Team: 1 rifle*, 1 rocket (figures? weapons?)",
            "Rifle Section: 1 rifle*, 9 rifle (figures?)",
            "Scouts: 1 rifle*, 5 rifle",
            "Pickets: 1 rifle*, 1 rifle (figures?)",
        ]
    );
}

#[test]
fn a_vehicle_is_of_the_kind_that_its_profile_its_category_or_its_name_says() {
    let hull = |name, damage| {
        pick("upgrade", 1, name, &[profiles(&[["Vehicle", name, "Damage Value", damage]]), cost(50.0)])
    };
    let file = ros(&[
        option(1, "Medic", &[hull("Mercy", "Soft-skinned 6+")]),
        pick(
            "upgrade",
            1,
            "Otter",
            &[filed("Armoured Cars"), within(&[rated("Veteran", 90.0), gun(2, "Pintle-mounted MMG")])],
        ),
        pick("upgrade", 1, "3 ton lorry", &[filed("Transports and Tows"), cost(30.0)]),
        pick("unit", 1, "T-34/85", &[within(&[gun(1, "Heavy AT gun")])]),
        pick(
            "unit",
            1,
            "Motor Section",
            &[within(&[option(4, "Soldier", &[gun(4, "Rifle")]), hull("Taxi", "Armoured Carrier 7+")])],
        ),
    ]);
    assert_eq!(
        stored(file),
        [
            "Medic: truck: ",
            "Otter: veteran carrier: hmg, hmg",
            "3 ton lorry: truck: ",
            "T-34/85: tank: tank_gun (figures? kind?)",
            "Motor Section: 1 rifle*, 3 rifle",
            "Taxi: carrier:  (weapons?)",
        ]
    );
}

#[test]
fn a_company_is_its_platoons_and_counts_are_in_the_names_of_options() {
    let teams = |name: &str, kind, skill, weapons: &[&str]| {
        let all: Vec<_> = [[kind, name, "Skill", skill]]
            .into_iter()
            .chain(weapons.iter().map(|name| ["Weapon", name, "Range", "16"]))
            .collect();
        pick("upgrade", 1, name, &[profiles(&all), cost(4.0)])
    };
    let rifles = [
        teams("5x Garand rifle team", "Infantry Unit", "Veteran 3+", &["Garand rifle team"]),
        teams("2x Bazooka team", "Infantry Unit", "Veteran 3+", &["Bazooka team"]),
    ];
    let platoons = [
        option(1, "Rifle Platoon", &[option(1, "5x Garand, 2x Bazooka", &rifles)]),
        option(
            1,
            "Tank Platoon",
            &[teams("2x M4 Sherman", "Tank Unit", "Green 5+", &["M4 Sherman (75mm)", "M4 Sherman (MGs)"])],
        ),
        option(
            1,
            "Recon Platoon",
            &[teams("1x M3 half-track", "Tank Unit", "Trained 4+", &["M3 half-track (.50 cal)"])],
        ),
    ];
    let file = ros(&[option(1, "Assault Company", &platoons)]);
    assert_eq!(
        stored(&file),
        [
            "Rifle Platoon: veteran 1 rifle*, 4 rifle, 2 rocket (figures?)",
            "Tank Platoon: green tank: tank_gun, lmg; tank: tank_gun, lmg (weapons?)",
            "Recon Platoon: carrier: hmg",
        ]
    );
    assert_eq!(json!(preview(&file).points), json!(16));
}

#[test]
fn one_veteran_makes_no_veteran_squad_and_a_warband_has_no_rifles() {
    let unit = |name, parts: &[String]| pick("unit", 1, name, &[within(parts)]);
    let men = |number, name| pick("model", number, name, &[]);
    let file = ros(&[
        unit("Line", &[men(1, "Veteran Rifleman"), men(4, "Rifleman")]),
        unit("Raiders", &[men(6, "Raider"), option(1, "Spear", &[])]),
        unit("Guard", &[men(1, "Lance Corporal")]),
    ]);
    assert_eq!(
        stored(file),
        [
            "Line: 1 rifle*, 4 rifle (quality?)",
            "Raiders: 1 hand_weapon*, 5 hand_weapon (weapons?)",
            "Guard: 1 rifle (weapons?)"
        ]
    );
}

#[test]
fn the_rosters_total_shows_when_a_cost_is_for_one_of_several() {
    let unit = pick("unit", 1, "Section", &[within(&[pick("model", 8, "Rifleman", &[cost(10.0)])])]);
    let points = |total| {
        json!(
            preview(ros(std::slice::from_ref(&unit)).replace("<forces>", &(cost(total) + "<forces>"))).units
                [0]
            .points
        )
    };
    assert_eq!([80.0, 10.0, 55.0].map(points), [80, 10, 10]);
}
