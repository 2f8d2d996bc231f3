//! `building`

use adjutant_buildings::{Material, Model, standard_rules};
use adjutant_engine::size::Size;
use serde_json::json;

use crate::output::{Outcome, Output, table};

/// Values are read here and not by clap, so that a bad one exits with 1 and not as wrong usage.
#[derive(clap::Args)]
pub struct Measurements {
    /// Its length by its width, such as 150x100mm or 6inx7.62cm; repeat it for each wing of an L
    #[arg(long, required = true, allow_hyphen_values = true)]
    size: Vec<String>,
    #[arg(long, default_value = "1", allow_hyphen_values = true)]
    storeys: String,
    /// wood, sod, brick, stone or mud; or reinforced, for loopholed masonry with a reinforced roof
    #[arg(long)]
    material: String,
    /// One figure's base, such as 25mm or 20x40mm [default: 25mm]
    #[arg(long, allow_hyphen_values = true)]
    base: Option<String>,
    /// Masonry with a reinforced roof and loopholes, which is hard cover
    #[arg(long)]
    reinforced: bool,
    #[arg(long)]
    rain: bool,
}

pub fn run(given: &Measurements, out: Output) -> Outcome {
    let rules = standard_rules();
    let word = given.material.trim().to_lowercase().replace(['-', '_'], " ");
    let reinforced = given.reinforced || word == "reinforced";
    let material = match word.as_str() {
        "wood" => Material::Wood,
        "sod" => Material::Sod,
        "brick" => Material::Brick,
        "stone" | "reinforced" => Material::Stone,
        "mud" | "baked mud" => Material::Mud,
        _ => Err(format!(
            "--material: “{}” is not wood, sod, brick, stone, mud or reinforced.",
            given.material
        ))?,
    };
    let storeys = given
        .storeys
        .trim()
        .parse()
        .map_err(|_| format!("--storeys: “{}” is not a whole number, 1 or more.", given.storeys))?;
    let base = given
        .base
        .as_deref()
        .map_or(Ok(rules.base), str::parse::<Size>)
        .map_err(|why| format!("--base: {why}"))?;
    let plain = Model::plain("Building", &given.size[0], material);
    let model = Model {
        wings: given.size[1..].to_vec(),
        storeys,
        reinforced_roof: reinforced,
        prepared: reinforced,
        ..plain
    };
    let it = model.measure(&rules, base, given.rain)?;

    let value = json!({
        "capacity": it.capacity,
        "firers": it.firers[..2],
        "attackers": it.attackers[..2],
        "cover": it.cover,
        "to_hit": it.to_hit,
        "morale": it.morale,
        "protection": it.protection,
        "fire_percent": { "shot": it.shot_fire, "shell": it.shell_fire },
        "arson_minutes": { "figure": it.arson_minutes, "sapper": it.sapper_arson_minutes },
    });
    let faces = |counts: [u32; 4]| format!("{} at the front or back, {} at each side", counts[0], counts[1]);
    let rows = [
        ("Capacity", format!("{} figures", it.capacity)),
        ("Firers", faces(it.firers)),
        ("Attackers", faces(it.attackers)),
        ("Cover", format!("{}: {:+} to hit, {:+} morale", it.cover.word(), it.to_hit, it.morale)),
        ("Protection", it.protection.to_string()),
        ("Catches fire", format!("{}% from shot, {}% from shell", it.shot_fire, it.shell_fire)),
        ("Arson", format!("{} minutes, or {} for a sapper", it.arson_minutes, it.sapper_arson_minutes)),
    ];
    out.print(&value, || table(rows.map(|(label, text)| [label.to_owned(), text])))
}
