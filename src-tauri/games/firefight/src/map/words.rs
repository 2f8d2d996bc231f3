//! The map in the log, and in the rules.

use adjutant_engine::log::{Line, LineKind};
use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::scenario::{LONGEST_LABEL, TerrainKind};
use adjutant_engine::table::Point;

use super::event::How;
use super::{MapEvent, Site};
use crate::spec::HouseRules;
use crate::{Firefight, Scale};

impl Site {
    fn name(self, game: &Firefight) -> String {
        match self {
            Site::Building(id) => game.state.village.name(id),
            Site::Objective(place) => game.setup.file.objectives[place as usize].name.clone(),
        }
    }

    pub(super) fn label(self, game: &Firefight) -> String {
        self.name(game).chars().take(LONGEST_LABEL).collect()
    }
}

pub(super) fn mark(how: How) -> Option<&'static str> {
    match how {
        How::TooFar => Some("That is farther than its move."),
        How::Barred => Some("The map has no way there."),
        _ => None,
    }
}

/// "12 in from the west and 30 in from the north".
pub(crate) fn point(game: &Firefight, point: Point) -> String {
    let [west, north] = point.map(|it| game.scale().rounded_up(it.max(0.0)));
    format!("{west} from the west and {north} from the north")
}

impl MapEvent {
    pub(crate) fn line(&self, game: &Firefight) -> Option<Line> {
        let note = |text: &str| Line::new(LineKind::Note, None, text);
        Some(match *self {
            MapEvent::Switched { on } => note(if on { "The map is on." } else { "The map is off." }),
            MapEvent::Drawn { site, .. } => note(&format!("Placed on the map: {}.", site?.name(game))),
            MapEvent::Deployed { side } => Line::new(LineKind::Note, side, game.side(side).says("deploys.")),
            MapEvent::Placed { unit, how: How::ByHand, .. } => {
                game.unit(unit).line(LineKind::Note, "is placed on the map.")
            }
            MapEvent::Placed { unit, how, .. } => {
                Line::new(LineKind::Note, game.unit(unit).spec.side, mark(how)?)
            }
            MapEvent::Surrounded { unit, surrounded } => game.unit(unit).line(
                LineKind::Outcome,
                if surrounded { "is surrounded." } else { "is no longer surrounded." },
            ),
            MapEvent::Smoke { .. } => return None,
        })
    }
}

/// Only while the map is on, and only of the terrain that is on it.
pub(crate) fn rule_text(game: &Firefight, rules: &HouseRules) -> Option<Rule> {
    let (map, scale) = (game.map()?, Scale::new(game.state.measure, &rules.range));
    let [holding, surrounded] =
        [rules.map.holding, rules.map.surrounded].map(|it| scale.length(scale.steps_in(it)));
    let paragraphs = [
        "The map only advises: what a player measures or sees overrules it. Range is from counter to counter, or to \
        a building’s wall. High ground sees over what is low, and is seen over it."
            .to_owned(),
        format!(
            "An objective goes to a side that is on it or within {holding} of its middle, unless an enemy is too. A \
            squad is surrounded when the enemies within {surrounded} leave it no half of the circle free."
        ),
    ];
    let mut kinds: Vec<TerrainKind> = map.field.pieces.iter().map(|it| it.kind).collect();
    kinds.retain(|it| !matches!(it, TerrainKind::Zone | TerrainKind::Objective));
    kinds.sort_by_key(|&it| it as u8);
    kinds.dedup();
    let row = |kind: TerrainKind| {
        let (it, behind) = (rules.terrain.of(kind), format!("Within {} behind", scale.length(0.5)));
        let sight = ["Clear", "Into it, not through", "Blocked"][it.sight as usize];
        let height = ["; low", "", "; high ground"][it.height as usize];
        let going = ["Open", "Half speed", "Only by a road", "No way through"];
        vec![
            format!("{kind:?}"),
            format!("{sight}{height}"),
            ["None", "Inside", &behind][it.cover as usize].to_owned(),
            going[it.foot as usize].to_owned(),
            going[it.vehicles as usize].to_owned(),
        ]
    };
    let text = rule("map", "The map", paragraphs);
    let headings = ["Terrain", "Sight", "Cover", "On foot", "Vehicles"];
    Some(if kinds.is_empty() { text } else { text.with_table(&headings, kinds.into_iter().map(row)) })
}
