//! Invented lists, each in the manner of an army builder, a rule book or a forum.

use crate::files::*;

#[track_caller]
fn assert_list(text: &str, name: &str, total: Option<u32>, units: &[&str]) {
    for text in
        [text.to_owned(), text.replace('\n', "\r\n"), format!("```\n{}\n```", text.replace(' ', "\u{a0}"))]
    {
        let reading = preview(&text);
        assert_eq!(lines(&reading), units);
        let total = total.map(|total| json!({ "stated": total, "counted": total }));
        assert_eq!(json!([reading.format, reading.name, reading.total]), json!(["Text", name, total]));
    }
}

#[test]
fn men_are_counted_beneath_their_unit() {
    let text = "++ Kampfgruppe (Germany) [4 Order Dice, 489pts] ++

+ Headquarters [73pts] +

Officer [73pts]
. Second Lieutenant [73pts]: SMG, Veteran
. . Veteran Soldier [13pts]: Rifle

+ Infantry +

Grenadier Squad [131pts]: 2x Panzerfaust, Inexperienced
. NCO [13pts]: SMG
. 8x Soldier [80pts]: 8x Rifle
. LMG gunner [28pts]: MG 42

Mortar Team [50pts]: Regular, Spotter

Panzer IV Ausf. H [235pts]: Coaxial MMG, Heavy AT Gun

++ Total: [489pts] ++

Created with an army builder";
    let units = [
        "Officer: veteran 1 smg*, 1 rifle",
        "Grenadier Squad: green 1 smg*, 1 lmg, 2 rocket, 6 rifle",
        "Mortar Team: 1 rifle*, 1 mortar, 1 rifle (figures? weapons?)",
        "Panzer IV Ausf. H: tank: hmg, tank_gun",
    ];
    assert_list(text, "Kampfgruppe", Some(489), &units);
    assert_list("9x Rifleman\n1x NCO (SMG)\n1x LMG gunner", "", None, &["Rifleman: 1 smg*, 9 rifle, 1 lmg"]);
}

#[test]
fn a_forum_post_has_a_unit_to_a_line() {
    let text = "[b]1000pts Airborne[/b]

Here is what I took to the club last week, and comments are welcome.

[u]HQ[/u]
2nd Lt + 1 man (Veteran) - 78pts

[u]Infantry[/u]
2x Para Section (Vet): NCO with Sten, 8 riflemen, Bren gunner - 160pts each
Glider section, 8 men, 7 SMG, LMG (Green) 108 pts

Support:
[list]
[*]Vickers MMG team (Veteran) 65
[*]6pdr AT gun – 4 crew – [75]
[/list]

1. Cromwell (Regular) 205
2. 2 x Jeep 42pts

Total: 893";
    let units = [
        "2nd Lt: veteran 1 rifle*, 1 rifle (weapons?)",
        "Para Section: veteran 1 smg*, 8 rifle, 1 lmg",
        "Para Section: veteran 1 smg*, 8 rifle, 1 lmg",
        "Glider section: green 1 smg*, 6 smg, 1 lmg",
        "Vickers MMG team: veteran 1 rifle*, 1 hmg, 1 rifle (figures? weapons?)",
        "6pdr AT gun: 1 rifle*, 1 light_gun, 2 rifle (weapons?)",
        "Cromwell: tank: tank_gun, lmg (kind? weapons?)",
        "Jeep: truck: ; truck:  (points?)",
    ];
    assert_list(text, "Airborne", Some(893), &units);
    assert_eq!(preview(text).left_out.len(), 1);
}

#[test]
fn a_table_from_a_web_page_has_ranges_and_rules() {
    let text = "Easy Company
Infantry Squads
Parachute squad (Army book page: 24)\tVeteran\t134
1\tNCO with Submachine gun\t12\"\t2\tn/a\tAssault
7\tInfantry with Rifle\t24\"\t1\tn/a
1\tInfantry with Light Machine gun (requires loader)\t36\"\t4\tn/a
Mortar
Medium Mortar team\tRegular\t50
1\tMedium Mortar team\t12\"-60\"\t1\tHE (2\")\tTeam (3 men), Fixed
Total\t184";
    let units = [
        "Parachute squad: veteran 1 smg*, 7 rifle, 1 lmg",
        "Medium Mortar team: 1 rifle*, 1 mortar, 1 rifle (weapons?)",
    ];
    assert_list(text, "Easy Company", Some(184), &units);
}

#[test]
fn a_rule_book_has_sections_of_teams_and_numbers_in_words() {
    let text = "RIFLE PLATOON
Force Rating: Green

PLATOON HEADQUARTERS
Lieutenant, Senior Leader, with Sten
Runner, rifle
PIAT Team, two crew

SECTIONS ONE TO TWO
Corporal, Junior Leader, armed with Sten
LMG TEAM
Bren gun with three crew
RIFLE TEAM
Six riflemen";
    let section = "SECTION: green 1 smg*, 1 lmg, 8 rifle (weapons?)";
    let units = [
        "PLATOON HEADQUARTERS: green 1 smg*, 1 rifle",
        "PIAT Team: green 1 rifle*, 1 rocket (weapons?)",
        section,
        section,
    ];
    assert_list(text, "RIFLE PLATOON", None, &units);
}

#[test]
fn a_modern_order_of_battle_rates_its_troops_with_dice() {
    let text = "Patrol in the old town
Troop Quality/Morale: D10/D10

Fireteam 1
1 x Team Leader w/M16A4
1 x Grenadier w/M203
1 x Gunner w/M249 SAW
1 x Assistant Gunner w/M16

1 x M1114 HMMWV w/.50 cal

Insurgents
Troop Quality/Morale: D6/D12
Cell A
1 x Leader w/AK
4 x Fighters w/AK-47
1 x Gunner w/RPG-7";
    let units = [
        "Fireteam 1: veteran 1 rifle*, 2 rifle, 1 lmg",
        "M1114 HMMWV: veteran truck: hmg (kind?)",
        "Cell A: green 1 rifle*, 4 rifle, 1 rocket",
    ];
    assert_list(text, "Patrol in the old town", None, &units);
}

#[test]
fn a_game_of_bases_counts_teams_guns_and_tanks() {
    let text = "Rifle Platoon\n7x M1 Garand rifle team\n1x M1 Bazooka team\n9 points\nSherman Tank Platoon\n2x M4 Sherman (75mm) 12 points\n\
                Anti-tank Platoon\n3x 6 pdr (8)\nTotal points: 29";
    let gun = "6 pdr: 1 rifle*, 1 light_gun, 1 rifle (figures? weapons?)";
    let units = [
        "Rifle Platoon: 1 rifle*, 6 rifle, 1 rocket (figures?)",
        "M4 Sherman: tank: tank_gun; tank: tank_gun (kind? weapons?)",
        gun,
        gun,
        gun,
    ];
    assert_list(text, "", Some(29), &units);
}

#[test]
fn an_app_nests_bullets_or_gives_sizes_in_brackets() {
    let text = "Night Watch (415 points)\n\nBATTLELINE\n\nLine Squad (160 points)\n  • 1x Line Sergeant\n     ◦ 1x Pistol\n     ◦ 1x Rifle\n  \
                • 9x Liner\n     ◦ 9x Rifle\n\nBattle Tank (255 points)\n  • 1x Tank gun\n  • 2x HMG\n\nExported with App Version: v1.0 (1)";
    assert_list(
        text,
        "Night Watch",
        Some(415),
        &["Line Squad: 1 rifle*, 9 rifle", "Battle Tank: tank: tank_gun, hmg, hmg"],
    );
    let text = "++ Levy [GF 490pts] ++\n\n2x Line [10] Q5+ D5+ | 120pts\n9x Rifle (24\", A1), LMG (30\", A3), 10x CCW (A1)\n\n\
                Light APC [1] Q3+ D2+ | 250pts\nHeavy Machinegun (30\", A3, AP(1))";
    let line = "Line: green 1 rifle*, 1 lmg, 8 rifle";
    assert_list(text, "Levy", Some(490), &[line, line, "Light APC: veteran carrier: hmg"]);
}

#[test]
fn markdown_headings_can_be_units_in_any_language() {
    let text = "# Kampfgruppe Nord\n## 1. Gruppe (120 Punkte)\n* 1 Unteroffizier mit MP 40\n* 8 Schützen mit K98k\n* **1 Schütze mit MG-42**\n\
                ## Sd.Kfz. 251/1 (89 Punkte)\n* MG 34";
    assert_list(
        text,
        "Kampfgruppe Nord",
        None,
        &["Gruppe: 1 smg*, 8 rifle, 1 lmg", "Sd.Kfz. 251/1: carrier: lmg (kind?)"],
    );
}

#[test]
fn a_hasty_list_has_no_marks_between_its_parts() {
    let text = "Guards Platoon - 1000 points - 12 dice\n\nSMG Squad x2 - 8 men w/ SMGs - 104 each\nRifle Section 1 9 men 90\nMaxim team 50\n\
                Sherman V 185\nSd.Kfz. 251\nSniper Team\nPak 40 with 5 crew\nAttached: 2 x jeep\nTotal 533";
    let units = [
        "SMG Squad: 1 smg*, 7 smg",
        "SMG Squad: 1 smg*, 7 smg",
        "Rifle Section 1: 1 rifle*, 8 rifle",
        "Maxim team: 1 rifle*, 1 hmg, 1 rifle (figures? weapons?)",
        "Sherman V: tank: tank_gun, lmg (kind? weapons?)",
        "Sd.Kfz. 251: carrier:  (kind? weapons?)",
        "Sniper Team: 1 rifle*, 1 sniper (figures? weapons?)",
        "Pak 40: 1 rifle*, 1 field_gun, 3 rifle (weapons?)",
        "jeep: truck: ; truck:  (kind?)",
    ];
    assert_list(text, "Guards Platoon", Some(533), &units);
}

#[test]
fn other_text_is_no_list_and_a_list_past_the_limits_is_refused() {
    for text in [
        "Dear all,\nthe club is closed on Monday.\nBring a squad the week after.\nThanks\nSam",
        "name = \"Rifle squad\"\npoints = 100",
        "Men,Weapons\n8,7 rifle + 1 LMG\n5,5 SMG",
    ] {
        assert!(refusal(text).contains("no header row"), "{text}");
    }
    assert_eq!(read("4000000000x Rifle squad".as_bytes()), Err(BadList::TooManyUnits));
    assert_eq!(read("9x Rifleman\n".repeat(50_000).as_bytes()), Err(BadList::TooMuch));
}

#[test]
fn a_size_after_the_men_is_their_sum() {
    let reading = preview("Platoon HQ: Lt, RTO, medic (3 men) [45]\n1st Squad: NCO, 9 men [110]");
    assert_eq!(reading.units.iter().map(|unit| unit.figures).collect::<Vec<_>>(), [3, 10]);
}

#[test]
fn a_number_in_a_name_is_not_its_points() {
    let reading = preview("Squad 21 (10 men) [120 pts]\nTeam 101 (3 men) [45]");
    let units: Vec<_> = reading.units.iter().map(|unit| json!([unit.name, unit.points])).collect();
    assert_eq!(units, [json!(["Squad 21", 120]), json!(["Team 101", 45])]);
}
