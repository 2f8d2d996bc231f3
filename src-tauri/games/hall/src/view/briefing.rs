//! All that is public and never changes. A device asks for it once.

use adjutant_engine::game::TeamCard;
use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::Seat;
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::ids::TeamId;
use crate::map::Terrain;
use crate::spec::{Income, Lift};
use crate::{Access, Hex};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallBriefing")]
pub struct Briefing {
    pub name: String,
    pub story: String,
    pub credit: String,
    /// Which figures are not the authors'.
    pub ours: String,
    pub sides: Vec<(String, Colour)>,
    pub most_support: u8,
    pub reconnaissance_ap: u8,
    /// Of the map, where a hex's side is 1.
    pub size: [f32; 2],
    pub hexes: Vec<Cell>,
    pub teams: Vec<Team>,
    pub units: Vec<Unit>,
    pub sites: Vec<Site>,
    pub cards: Vec<Card>,
    pub start: crate::view::BoardView,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallCell")]
pub struct Cell {
    pub hex: Hex,
    pub terrain: Terrain,
    pub centre: [f32; 2],
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallTeam")]
pub struct Team {
    #[serde(flatten)]
    pub card: TeamCard,
    pub parent: Option<TeamId>,
    pub depth: usize,
    pub income: Income,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallUnit")]
pub struct Unit {
    pub label: String,
    pub name: String,
    pub team: TeamId,
    /// At the start.
    pub strength: u8,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallPlace")]
pub struct Site {
    pub name: String,
    pub hex: Hex,
    pub lands: Option<Lift>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallCard")]
pub struct Card {
    pub name: String,
    pub text: String,
}

impl Viewer<'_> {
    pub(super) fn briefing(self) -> Briefing {
        let (setup, file) = (self.setup, &self.setup.file);
        let team = |id| Team {
            card: setup.team_card(id),
            parent: setup.parent(id),
            depth: setup.line_of_command(id).count() - 1,
            income: setup.team(id).income,
        };
        let unit = |id| Unit {
            label: setup.label(id).to_owned(),
            name: setup.unit(id).name.clone(),
            team: setup.owner(id),
            strength: setup.unit(id).strength,
        };
        let site = |id| Site {
            name: setup.site(id).name.clone(),
            hex: setup.site_hex(id),
            lands: setup.site(id).lands,
        };
        let cell = |(hex, terrain): (Hex, _)| Cell { hex, terrain, centre: hex.centre() };
        let card = |id| Card { name: setup.card(id).name.clone(), text: self.narrator.card(id) };
        let onlooker = Viewer { access: Access { seat: Seat::Screen, ..self.access }, ..self };
        Briefing {
            name: file.name.clone(),
            story: file.briefing.clone(),
            credit: file.credit.clone(),
            ours: file.ours.clone(),
            sides: setup.side_colours(),
            most_support: file.rules.support.most,
            reconnaissance_ap: file.rules.ap.reconnaissance,
            size: setup.map.size(),
            hexes: setup.map.all().map(cell).collect(),
            teams: setup.teams().map(team).collect(),
            units: setup.units().map(unit).collect(),
            sites: setup.sites().map(site).collect(),
            cards: setup.cards().map(card).collect(),
            start: onlooker.board(&setup.board),
        }
    }
}
