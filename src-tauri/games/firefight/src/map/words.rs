//! The map in the log.

use adjutant_engine::log::{Line, LineKind};
use adjutant_engine::scenario::LONGEST_LABEL;
use adjutant_engine::table::Point;

use super::event::How;
use super::{MapEvent, Site};
use crate::Firefight;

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
