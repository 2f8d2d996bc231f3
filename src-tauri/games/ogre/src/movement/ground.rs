//! What is known of the ground, and what comes of entering it.

use std::collections::BTreeMap;

use crate::prelude::*;
use crate::spec::{Going, Risk, Rules};

/// The hexes of a battle, as the scenario and the players have described them.
#[derive(Clone, Copy)]
pub(crate) struct Land<'a> {
    pub setup: &'a Setup,
    hexes: &'a BTreeMap<Hex, Ground>,
}

impl Ogre {
    pub(crate) fn land(&self) -> Land<'_> {
        Land { setup: &self.setup, hexes: &self.state.hexes }
    }

    /// Takes the players' word for a hex's terrain, and gives its ground. A hex with a number keeps it.
    pub(crate) fn note_terrain(&mut self, hex: Option<Hex>, terrain: Option<Terrain>) -> Ground {
        let Some(hex) = hex else { return Ground::of(terrain.unwrap_or_default()) };
        let was = self.land().at(hex);
        if let Some(terrain) = terrain.filter(|&it| it != was.terrain && !self.land().is_settled(hex)) {
            self.state.hexes.insert(hex, Ground { cut: was.cut, ..Ground::of(terrain) });
        }
        self.land().at(hex)
    }
}

impl<'a> Land<'a> {
    pub fn at(self, hex: Hex) -> Ground {
        self.hexes.get(&hex).copied().unwrap_or_default()
    }

    pub fn known(self) -> impl Iterator<Item = (Hex, Ground)> {
        self.hexes.iter().map(|(hex, ground)| (*hex, *ground))
    }

    pub fn of_the_city(self) -> impl Iterator<Item = (Hex, Ground)> {
        self.setup.city.iter().flat_map(|city| &city.hexes).map(move |&hex| (hex, self.at(hex)))
    }

    /// Whether our record overrules what a move or an attack says of the hex: it is drawn, or it has been wrecked.
    pub fn is_settled(self, hex: Hex) -> bool {
        let ground = self.at(hex);
        self.setup.is_in_city(hex)
            || ground.damaged
            || ground.cut && ground.terrain.is_ruined()
            || self.setup.drawn_zones().any(|(zone, hexes)| zone.terrain.is_some() && hexes.contains(&hex))
    }
}

impl Rules {
    /// Whether it is a town that nothing can wreck.
    pub(crate) fn stands(&self, ground: Ground) -> bool {
        self.special.towns_stand && ground.terrain == Terrain::Town
    }

    pub(crate) fn going(&self, class: Class) -> &Going {
        let going = &self.going;
        match class {
            Class::Gev => &going.gev,
            Class::Light => &going.light,
            Class::Heavy => &going.heavy,
            Class::Ogre | Class::Superheavy => &going.ogre,
            Class::Wheeled => &going.wheeled,
            Class::Infantry | Class::Fixed | Class::Building | Class::Dummy => &going.infantry,
        }
    }

    pub(crate) fn risk(&self, class: Class, ground: Ground, road: bool) -> Risk {
        let going = self.going(class);
        match ground.terrain {
            Terrain::Crater => Risk::Barred,
            _ if road && !ground.cut => Risk::Free,
            Terrain::Clear => Risk::Free,
            Terrain::Town if ground.damaged && class == Class::Wheeled => Risk::Barred,
            Terrain::Town => going.town,
            Terrain::Forest => going.forest,
            Terrain::Swamp => going.swamp,
            Terrain::Rubble => going.rubble,
            Terrain::Water => going.water,
        }
    }
}
