//! Where units stand, what cover it gives them, and who runs the city.

use std::collections::BTreeSet;

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;

use crate::Ogre;
use crate::refusal::{BadTarget, Cannot, Ruling, Timing, bad_target, not_now};
use crate::rolls::task::Place;
use crate::spec::Trait;
use crate::state::{Ground, Phase, Terrain};

impl Ogre {
    pub(crate) fn label(&self, hex: Hex) -> String {
        self.setup.file.board.label(hex)
    }

    pub(crate) fn distance(&self, from: Option<Hex>, to: Option<Hex>) -> Option<u32> {
        Some(self.setup.file.board.distance(from?, to?))
    }

    pub(crate) fn ground_at(&self, hex: Hex) -> Ground {
        self.state.hexes.get(&hex).copied().unwrap_or_default()
    }

    pub(crate) fn ground(&self, id: UnitId) -> Ground {
        self.unit(id).hex.map_or(self.unit(id).ground, |hex| self.ground_at(hex))
    }

    /// "0306 (damaged town)".
    pub(crate) fn whereabouts(&self, hex: Option<Hex>, ground: Ground) -> String {
        let terrain = format!("{}{}", if ground.damaged { "damaged " } else { "" }, ground.terrain.name());
        match (hex, ground.terrain) {
            (Some(hex), Terrain::Clear) => self.label(hex),
            (Some(hex), _) => format!("{} ({terrain})", self.label(hex)),
            (None, Terrain::Clear) => "clear ground".to_owned(),
            (None, _) => terrain,
        }
    }

    /// It is a town that nothing can wreck.
    pub(crate) fn stands(&self, ground: Ground) -> bool {
        self.rules().special.towns_stand && ground.terrain == Terrain::Town
    }

    pub(crate) fn may_calm(&self) -> Ruling {
        self.is_calm()?;
        let flow = self.flow();
        not_now(&[
            (
                flow.phase != Phase::Recovery || self.runs_city_hall() != Some(flow.active),
                Timing::NotCityHallsMoment,
            ),
            (flow.so_far.calmed >= self.rules().city.calmed_each_turn, Timing::CityHallIsSpent),
            (!self.state.hexes.values().any(|ground| ground.panic), Timing::NoPanic),
        ])
    }

    /// `hex` is where the target's move ended, or one that it passed through.
    pub(crate) fn may_ambush(&self, side: SideId, target: UnitId, hex: Option<Hex>) -> Ruling {
        self.is_moving_time()?;
        let unit = self.unit(target);
        let in_town = match hex {
            Some(hex) => self.is_in_city(hex) && self.ground_at(hex).terrain == Terrain::Town,
            // A unit with no hex number and no known terrain is where the players say.
            None => matches!(unit.ground.terrain, Terrain::Clear | Terrain::Town),
        };
        bad_target(&[
            (unit.side == side || !self.is_moving(target), BadTarget::AmbushNeedsMover),
            (!in_town, BadTarget::OutsideCity),
            (hex != unit.hex && !self.can_go_back(target), BadTarget::CannotGoBack),
        ])
    }

    /// Nothing has come of its move that an ambush on the way would have to take back.
    pub(crate) fn can_go_back(&self, id: UnitId) -> bool {
        let unit = self.unit(self.unit(id).aboard.unwrap_or(id));
        !unit.is_disabled() && !unit.hindrances.stuck && !unit.acted.halted
    }

    pub(crate) fn may_pacify(&self, id: UnitId) -> Ruling {
        let unit = self.unit(id);
        self.has_the_turn(unit.side).and(self.is_calm())?;
        not_now(&[(self.flow().phase != Phase::Fire, Timing::NotFirePhase)])?;
        self.unable(
            id,
            &[
                (!self.kind(id).is(Trait::CivilAffairs), Cannot::NotCivilAffairs),
                (!self.ground(id).is_in_panic(), Cannot::NoPanic),
                (unit.acted.pacifying, Cannot::AlreadyPacifying),
            ],
        )
    }

    pub(crate) fn units_in(&self, hex: Option<Hex>) -> impl Iterator<Item = UnitId> {
        self.in_play()
            .filter(move |&id| hex.is_some() && self.unit(id).hex == hex && !self.has(id, Trait::OffMap))
    }

    /// These units, all that have the hex's number, and their riders, each once.
    pub(crate) fn sharing(&self, hex: Option<Hex>, named: impl IntoIterator<Item = UnitId>) -> Vec<UnitId> {
        let mut units: Vec<UnitId> = named.into_iter().chain(self.units_in(hex)).collect();
        units.extend(units.clone().into_iter().flat_map(|id| self.riders(id)));
        units.sort();
        units.dedup();
        units
    }

    /// As far as hex numbers tell. Otherwise naming a hidden unit would reveal it from anywhere.
    pub(crate) fn are_all_in<'a>(
        &self,
        hex: Option<Hex>,
        mut units: impl Iterator<Item = &'a UnitId>,
    ) -> Ruling {
        let is_elsewhere =
            |id: &UnitId| hex.is_some() && self.unit(*id).hex.is_some_and(|it| Some(it) != hex);
        bad_target(&[(units.any(is_elsewhere), BadTarget::NotTogether)])
    }

    /// Where its group is set up, if only in certain hexes.
    pub(crate) fn sites(&self, id: UnitId) -> Option<&BTreeSet<Hex>> {
        let zone = self.setup.file.groups[usize::from(self.unit(id).group?)].sites.as_ref()?;
        Some(&self.setup.zones[self.setup.file.zones.get_index_of(zone)?])
    }

    pub(crate) fn is_in_water(&self, id: UnitId) -> bool {
        let ground = self.ground(id);
        ground.terrain == Terrain::Water && (ground.cut || !self.unit(id).on_bridge)
    }

    pub(crate) fn place_of(&self, id: UnitId, beside: &[UnitId]) -> Place {
        let hex = self.unit(id).hex;
        Place { hex, ground: self.ground(id), units: self.sharing(hex, beside.iter().copied().chain([id])) }
    }

    pub(crate) fn is_in_city(&self, hex: Hex) -> bool {
        self.setup.city.as_ref().is_some_and(|city| city.hexes.contains(&hex))
    }

    /// The app's record of it stands, whatever a move or an attack says: it is drawn, or it has been wrecked.
    pub(crate) fn is_settled(&self, hex: Hex) -> bool {
        let (ground, mut zones) =
            (self.ground_at(hex), self.setup.file.zones.values().zip(&self.setup.zones));
        self.is_in_city(hex)
            || ground.damaged
            || ground.cut && matches!(ground.terrain, Terrain::Rubble | Terrain::Crater)
            || zones.any(|(zone, hexes)| zone.drawn && zone.terrain.is_some() && hexes.contains(&hex))
    }

    /// Takes the players' word for a hex's terrain.
    pub(crate) fn chart(&mut self, hex: Hex, terrain: Terrain) {
        let was = self.ground_at(hex);
        if was.terrain != terrain && !self.is_settled(hex) {
            self.state.hexes.insert(hex, Ground { cut: was.cut, ..Ground::of(terrain) });
        }
    }

    /// For harm to a town that is given no hex number, where the battle needs one.
    pub(crate) fn hex_warning(&self) -> Option<String> {
        if self.setup.scores_hexes() {
            Some("With no hex number, damage to the town scores nothing.".to_owned())
        } else {
            self.setup.city.as_ref().map(|_| {
                "With no hex number, damage to the town is not marked on the city’s plan.".to_owned()
            })
        }
    }

    pub(crate) fn city_grounds(&self) -> impl Iterator<Item = (Hex, Ground)> {
        self.setup.city.iter().flat_map(|city| &city.hexes).map(|&hex| (hex, self.ground_at(hex)))
    }

    pub(crate) fn friendly_side(&self) -> Option<SideId> {
        self.setup.city.as_ref().map(|city| city.friendly)
    }

    pub(crate) fn is_city_hall(&self, id: UnitId) -> bool {
        self.setup.city.is_some() && self.setup.file.type_id("city_hall") == Ok(self.unit(id).kind)
    }

    pub(crate) fn has_lost_city_hall(&self) -> bool {
        self.unit_ids().any(|id| self.is_city_hall(id) && !self.unit(id).is_in_play())
    }

    /// A hidden unit counts for nothing here until it is shown, or this would give it away.
    pub(crate) fn runs_city_hall(&self) -> Option<SideId> {
        let city = self.setup.city.as_ref().filter(|_| !self.has_lost_city_hall())?;
        let counts = |&id: &UnitId| !self.unit(id).hidden && !self.kind(id).is_building();
        let there: Vec<UnitId> = self.units_in(Some(city.hall?)).filter(counts).collect();
        let is_team = |id: &&UnitId| self.kind(**id).is(Trait::CivilAffairs);
        match there.iter().map(|&id| self.unit(id).side).find(|&side| side != city.friendly) {
            None => Some(city.friendly),
            Some(side) if there.iter().any(|&id| self.unit(id).side != side) => None,
            Some(side) => there.iter().find(is_team).map(|_| side),
        }
    }

    /// Whoever runs City Hall weakens its opponents' cover.
    pub(crate) fn is_watched(&self, id: UnitId) -> bool {
        let in_city = self.unit(id).hex.is_none_or(|hex| self.is_in_city(hex));
        in_city && self.runs_city_hall().is_some_and(|side| side != self.unit(id).side)
    }

    /// What terrain multiplies a unit's defence by.
    pub(crate) fn cover(&self, id: UnitId) -> u32 {
        let (kind, cover) = (self.kind(id), &self.rules().cover);
        let less_if_watched = |times: u8| (times - u8::from(self.is_watched(id))).max(1);
        u32::from(match self.ground(id).terrain {
            Terrain::Town if kind.is_infantry() => less_if_watched(cover.infantry_in_town),
            Terrain::Town => less_if_watched(cover.others_in_town),
            Terrain::Water if kind.is(Trait::Amphibious) => cover.marines_in_water,
            terrain if terrain.is_rough() && kind.is_infantry() => cover.infantry_in_rough,
            _ => 1,
        })
    }
}
