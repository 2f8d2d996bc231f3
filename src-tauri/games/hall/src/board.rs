//! What is on the map, and the two political tracks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::{SIDES, SideId, SiteId, UnitId, enemy_of};
use crate::spec::{Lift, SiteState};
use crate::{Hex, Setup};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub units: Vec<Unit>,
    pub sites: Vec<Site>,
    pub support: [u8; 2],
    /// The hexes that mobs fill, and the side that each is closed to.
    pub mobs: Vec<(Hex, SideId)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    /// None is afloat. A removed unit keeps its last, in case the umpire brings it back.
    pub hex: Option<Hex>,
    pub strength: u8,
    pub combat: u8,
    pub reliability: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "HallSite")]
pub struct Site {
    pub state: SiteState,
    pub holder: Option<SideId>,
}

impl Board {
    pub fn unit(&self, unit: UnitId) -> Unit {
        self.units[unit.index()]
    }

    pub fn site(&self, site: SiteId) -> Site {
        self.sites[site.index()]
    }

    /// The state of the port or the airfield there, if it has one.
    pub fn landing_site(&self, setup: &Setup, hex: Hex, by: Lift) -> Option<SiteState> {
        setup.site_at(hex).filter(|&it| setup.site(it).lands == Some(by)).map(|it| self.site(it).state)
    }

    pub fn is_afloat(&self, unit: UnitId) -> bool {
        self.unit(unit).hex.is_none()
    }

    pub fn is_in_play(&self, unit: UnitId) -> bool {
        self.unit(unit).strength > 0
    }

    /// None if it is afloat or removed.
    pub fn hex_of(&self, unit: UnitId) -> Option<Hex> {
        self.unit(unit).hex.filter(|_| self.is_in_play(unit))
    }

    pub fn ashore(&self, setup: &Setup, side: SideId) -> impl Iterator<Item = (UnitId, Hex)> {
        let ours = setup.units().filter(move |&unit| setup.allegiance(unit) == side);
        ours.filter_map(|unit| Some((unit, self.hex_of(unit)?)))
    }

    pub fn count_in(&self, setup: &Setup, hex: Hex, side: SideId) -> usize {
        self.ashore(setup, side).filter(|(_, at)| *at == hex).count()
    }

    pub fn is_open_to(&self, setup: &Setup, hex: Hex, side: SideId) -> bool {
        setup.map.is_ashore(hex)
            && self.count_in(setup, hex, enemy_of(side)) == 0
            && !self.mobs.contains(&(hex, side))
    }

    pub fn has_room(&self, setup: &Setup, hex: Hex, side: SideId) -> bool {
        self.is_open_to(setup, hex, side) && self.count_in(setup, hex, side) < setup.rules().stacking.into()
    }

    pub fn is_in_contact(&self, setup: &Setup, hex: Hex, side: SideId) -> bool {
        self.ashore(setup, enemy_of(side)).any(|(_, at)| at.touches(hex))
    }

    /// A shortest way to each hex that a move reaches, without its start. It halts beside an enemy.
    pub fn routes(&self, setup: &Setup, from: Hex, side: SideId) -> BTreeMap<Hex, Vec<Hex>> {
        let (mut routes, mut frontier) = (BTreeMap::from([(from, Vec::new())]), vec![from]);
        for _ in 0..setup.rules().hexes.r#move {
            for here in std::mem::take(&mut frontier) {
                for next in setup.map.around(here) {
                    if !routes.contains_key(&next) && self.is_open_to(setup, next, side) {
                        routes.insert(next, [&routes[&here][..], &[next]].concat());
                        frontier.extend((!self.is_in_contact(setup, next, side)).then_some(next));
                    }
                }
            }
        }
        routes.remove(&from);
        routes
    }

    /// The side takes any site there.
    pub fn occupy(&mut self, setup: &Setup, unit: UnitId, hex: Hex) {
        self.units[unit.index()].hex = Some(hex);
        if let Some(site) = setup.site_at(hex) {
            self.sites[site.index()].holder = Some(setup.allegiance(unit));
        }
    }

    pub fn sites_scored(&self, side: SideId) -> u32 {
        self.sites.iter().filter(|it| it.holder == Some(side) && it.state != SiteState::Destroyed).count()
            as u32
    }

    pub fn score(&self, setup: &Setup, side: SideId) -> u32 {
        u32::from(self.support[side.index()])
            + u32::from(setup.rules().support.per_site) * self.sites_scored(side)
    }

    /// A political track has reached 0, which ends the game at once.
    pub fn has_collapse(&self) -> bool {
        self.support.contains(&0)
    }

    /// If the game ended now. None is a draw.
    pub fn winner(&self, setup: &Setup) -> Option<SideId> {
        let standing = |side: SideId| {
            if self.has_collapse() { self.support[side.index()].into() } else { self.score(setup, side) }
        };
        SIDES.into_iter().find(|&side| standing(side) > standing(enemy_of(side)))
    }
}
