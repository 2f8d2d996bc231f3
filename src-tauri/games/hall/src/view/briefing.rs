//! All that is public and never changes. A device asks for it once.

use adjutant_engine::game::{Game, TeamCard};
use adjutant_engine::ids::TeamId;
use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::Seat;
use serde::Serialize;
use ts_rs::TS;

use crate::Hall;
use crate::board::Board;
use crate::map::{Hex, Terrain};
use crate::spec::{Income, Lift};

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

impl Hall {
    pub(super) fn map_size(&self) -> [f32; 2] {
        let (centres, margin) = (self.setup.map.all().map(|(hex, _)| hex.centre()), 3.0_f32.sqrt() / 2.0);
        centres.fold([0.0; 2], |[width, depth], [x, y]| [width.max(x + 1.0), depth.max(y + margin)])
    }

    pub(super) fn briefing(&self) -> Briefing {
        let (setup, file) = (&self.setup, &self.setup.file);
        let team = |(id, card)| Team {
            card,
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
        Briefing {
            name: file.name.clone(),
            story: file.briefing.clone(),
            credit: file.credit.clone(),
            ours: file.ours.clone(),
            sides: self.sides(),
            most_support: file.rules.support.most,
            reconnaissance_ap: file.rules.ap.reconnaissance,
            size: self.map_size(),
            hexes: setup
                .map
                .all()
                .map(|(hex, terrain)| Cell { hex, terrain, centre: hex.centre() })
                .collect(),
            teams: setup.teams().zip(self.teams()).map(team).collect(),
            units: setup.units().map(unit).collect(),
            sites: setup.sites().map(site).collect(),
            cards: setup
                .cards()
                .map(|id| Card { name: setup.card(id).name.clone(), text: self.card_text(id) })
                .collect(),
            start: self.board_view(&Board::new(setup), Seat::Screen),
        }
    }
}
