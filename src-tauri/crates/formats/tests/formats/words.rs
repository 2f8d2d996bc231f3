use crate::files::*;

fn each(names: &str, row: impl Fn(&str) -> String) -> Reading {
    preview(format!("unit\tfigures\tweapons\n{}", names.split(", ").map(row).collect::<Vec<_>>().join("\n")))
}

#[test]
fn real_weapons_are_known_however_they_are_spaced() {
    for (id, names) in [
        (
            "rifle",
            "Kar 98k, K-98, No. 4 rifle, M16A1, M 16, AK47, AKM, StG-44, SA-80, M4/M203, Lee Enfield, L1A1 SLR",
        ),
        ("smg", "MP40, MP-40, mp 40, PPSh-41, Sten Mk II, M3 grease gun, Thompson M1A1, sub-machinegun"),
        (
            "lmg",
            "MG42, MG-34, DP 28, Bren Mk 2 LMG, M1918A2 BAR, M60, M249 SAW, RPK-74, M1919 LMG, Vickers K, Type 99 LMG",
        ),
        ("hmg", "Maxim, Vickers, MG 42 (tripod), DShK, .50 cal, M2HB, M1919A4, Type 92 HMG"),
        ("sniper", "Dragunov, SVD, Lee-Enfield sniper, M40A3, Barrett"),
        ("rocket", "M1 Bazooka, Panzerfaust 60, P.I.A.T., RPG7, M72 LAW, AT-4, Carl-Gustaf"),
        ("mortar", "2\" mortar, 81mm mortar, 8 cm GrW 34, M224"),
        ("light_gun", "6 pdr, PaK 36, 2-pounder"),
        ("field_gun", "25 pounder, 7.5cm Pak40, ZIS-3, 105mm howitzer"),
    ] {
        for unit in each(names, |name| format!("Post\t1\t1 {name}")).units {
            assert_eq!((&*unit.stored[0].figures[0].weapon, unit.guesses), (id, vec![]), "{}", unit.weapons);
        }
    }
}

#[test]
fn other_weapons_are_guessed_and_the_guess_is_marked() {
    let names = "M79, Flame-thrower, Boys AT rifle, Heavy bolter, 88mm, Lascannon, Bolt pistol, Crossbow, Chainsword, Zapper";
    let units = each(names, |name| format!("Post\t1\t1 {name}")).units;
    assert!(units.iter().all(|unit| unit.guesses[0].weapon.is_some()));
    assert_eq!(
        units.iter().map(|unit| &unit.stored[0].figures[0].weapon).collect::<Vec<_>>(),
        ["mortar", "smg", "rocket", "hmg", "tank_gun", "light_gun", "smg", "musket", "hand_weapon", "rifle"]
    );
}

#[test]
fn vehicles_are_known_by_name_and_men_are_not_taken_for_them() {
    for (kind, names) in [
        (
            json!("tank"),
            "M4A1 Sherman, Panzer IV Ausf. H, Pz.Kpfw. III, T34/76, T-72M, StuG III, M48A3, M1A1 Abrams",
        ),
        (
            json!("carrier"),
            "SdKfz 251/1, Sd.Kfz.222, Bren Carrier, M3 Halftrack, M-113, BMP-2, BTR60, Stryker",
        ),
        (json!("truck"), "Jeep, Opel Blitz, 2 1/2 ton truck, Kubelwagen, HMMWV, Technical"),
        (
            json!(null),
            "Tank hunters, Anti-tank gun, Lt. Stuart, Panzergrenadiers, Panzer Grenadiers, Tiger team, Tank crew",
        ),
    ] {
        for unit in each(names, |name| format!("{name}\t1")).units {
            assert_eq!(json!(unit.vehicle), kind, "{}", unit.name);
        }
    }
}
