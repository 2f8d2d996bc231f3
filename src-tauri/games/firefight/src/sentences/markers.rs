//! Markers in words.

use adjutant_engine::words::{capital, count, list, says, signed};

use super::paragraph;
use crate::spec::{HouseRules, MarkerSpec};
use crate::{Firefight, Place, Scale};

fn sentence(opening: &str, parts: Vec<String>) -> Option<String> {
    (!parts.is_empty()).then(|| capital(&format!("{opening}{}.", list(parts))))
}

/// What it does. Empty if it does nothing.
pub(crate) fn effect(marker: &MarkerSpec, rules: &HouseRules, scale: Scale) -> String {
    let modifiers =
        [(marker.fire, "to its fire"), (marker.fire_at, "to fire at it"), (marker.morale, "to its morale")];
    let modifiers =
        modifiers.into_iter().filter(|(by, _)| *by != 0).map(|(by, what)| format!("{} {what}", signed(by)));
    let moves = [(marker.slower, "off"), (marker.faster, "on")].map(|(by, way)| (scale.steps_in(by), way));
    let moves = moves
        .into_iter()
        .filter(|(by, _)| *by > 0.0)
        .map(|(by, way)| format!("{} {way} its move", scale.length(by)));
    let farthest = marker.longest_range.map(|it| scale.distance(scale.steps_in(it) as u32));
    paragraph([
        sentence(if marker.most > 1 { "each gives " } else { "it gives " }, modifiers.chain(moves).collect()),
        farthest.map(|range| format!("No shot reaches beyond {range}.")),
        sentence(
            "it cancels ",
            marker.cancels.iter().filter_map(|id| Some(rules.markers.get(id)?.name.clone())).collect(),
        ),
        marker.test_to_act.then(|| "A unit must pass a test before it acts.".to_owned()),
        marker.ends_watch.then(|| "Gaining one ends a watch.".to_owned()),
        marker.out_at.map(|most| format!("With {most}, a unit is out.")),
    ])
}

/// How it comes and goes by itself. Empty if it does not.
pub(crate) fn life(marker: &MarkerSpec) -> String {
    let whens = |all: &[(u32, &str)]| {
        all.iter().filter(|it| it.0 > 0).map(|(many, when)| format!("{many} {when}")).collect()
    };
    let gains = [
        (marker.gain_on_hit, "when it is hit"),
        (marker.gain_per_hit, "for each hit"),
        (marker.gain_on_casualty, "on a casualty"),
        (marker.gain_on_failure, "on a failed test"),
    ];
    let losses = [
        (marker.lose_on_activation, "at the end of its activation"),
        (marker.lose_on_round, "at the end of each round"),
        (marker.lose_on_rally, "on a rally"),
        (marker.lose_on_move, "when it moves"),
    ];
    paragraph([
        marker.on_table.then(|| "It starts on the whole table.".to_owned()),
        sentence("a unit gains ", whens(&gains)),
        sentence("a unit loses ", whens(&losses)),
        marker.lasts.map(|rounds| match rounds {
            0 => "It lasts to the end of the round.".to_owned(),
            _ => format!("It lasts {} after the one in which it is put on.", count(rounds, "whole round")),
        }),
    ])
}

/// "1 Pin marker".
pub(super) fn some(name: &str, many: u32) -> String {
    format!("{many} {name} marker{}", if many == 1 { "" } else { "s" })
}

/// "Able gains 1 Pin marker, and has 3."
pub(super) fn change(game: &Firefight, on: Place, name: &str, now: u32, by: i32) -> String {
    let left = if now == 0 || now as i32 == by { String::new() } else { format!(", and has {now}") };
    let deed = match by {
        0 => format!("keeps {}", some(name, now)),
        _ => format!("{} {}{left}", if by > 0 { "gains" } else { "loses" }, some(name, by.unsigned_abs())),
    };
    says(&on.name(game), &deed) + "."
}

impl Place {
    pub(crate) fn name(self, game: &Firefight) -> String {
        match self {
            Place::Unit(unit) => game.unit_name(unit).into(),
            Place::Building(building) => game.state.village.name(building),
            Place::Table => "The table".to_owned(),
        }
    }
}
