//! Legal play by whim, for playouts and property tests.

use super::Ogre;
use super::command::{Attack, Blast, Command, Feature, RollResult, Target};
use super::hex::Hex;
use super::spec::Force;
use super::state::{Gun, Load, Phase, Terrain};
use crate::dice::{Dice, Stream};
use crate::game::Game;
use crate::ids::UnitId;
use crate::seat::{Seat, SideId};

const TRIES: u32 = 12;
/// With no last turn, units begin to leave the map after this one, so that every battle ends.
const PATIENCE: u32 = 25;
const TERRAINS: [Terrain; 6] =
    [Terrain::Clear, Terrain::Forest, Terrain::Town, Terrain::Swamp, Terrain::Rubble, Terrain::Water];

impl Ogre {
    pub(super) fn random_move(&self, whims: &mut Stream) -> Option<(Seat, Command)> {
        if self.flow().outcome.is_some() {
            return None;
        }
        if let Some(throw) = self.flow().tasks.first().and_then(|task| self.throw(task)) {
            let faces = (0..throw.dice).map(|_| whims.below(6) + 1).collect();
            return Some((Seat::Side(throw.side), Command::Roll { result: RollResult::Faces(faces) }));
        }
        let is_legal = |(side, command): &(SideId, Command)| {
            self.decide(Seat::Side(*side), command.clone(), &Dice::new(0)).is_ok()
        };
        let whim = (0..TRIES).filter_map(|_| self.whim(whims)).find(is_legal);
        let (side, command) = whim.or_else(|| {
            let ways = |side| {
                [
                    Command::Next,
                    Command::Muster { side, force: None },
                    Command::Blast { blast: Blast::default() },
                ]
                .map(|it| (side, it))
            };
            self.setup.side_ids().flat_map(ways).find(is_legal)
        })?;
        Some((Seat::Side(side), command))
    }

    fn whim(&self, whims: &mut Stream) -> Option<(SideId, Command)> {
        let flow = self.flow();
        let side = SideId(whims.below(self.state.sides.len() as u32) as u8);
        if !self.state.sides[side.index()].mustered {
            return Some((
                side,
                Command::Muster { side, force: whims.one_in(2).then(|| self.random_force(side, whims)) },
            ));
        }
        let of = |ours: bool, side: SideId| -> Vec<UnitId> {
            let is_near = |id: &UnitId| flow.overrun.as_ref().is_none_or(|it| it.units.contains(id));
            self.in_play().filter(|&id| (self.unit(id).side == side) == ours).filter(is_near).collect()
        };
        let side = if flow.flight.is_some() || whims.one_in(8) {
            side
        } else {
            flow.overrun.as_ref().map_or(flow.active, |it| it.firing)
        };
        let (ours, theirs) = (of(true, side), of(false, side));
        let (unit, target) = (*whims.pick(&ours)?, whims.pick(&theirs).copied());
        // Where there is a city, only what has been given a hex is near enough to fight.
        let is_placed = |&id: &UnitId| self.setup.city.is_none() || self.unit(id).hex.is_some();
        let target = target.filter(|id| is_placed(id) && is_placed(&unit));
        let hex = self.random_hex(target.and_then(|id| self.unit(id).hex), whims);
        let command = match (&flow.flight, flow.phase, whims.below(12)) {
            (Some(flight), ..) if matches!(flight.load, Load::Blast { .. }) => Command::Blast {
                blast: Blast {
                    hex: None,
                    units: vec![(target?, whims.below(5) as u8)],
                    features: vec![(Feature::Road, 1)],
                },
            },
            (Some(_), .., 0..6) => Command::Intercept {
                gun: *whims.pick(&self.guns(unit).collect::<Vec<_>>())?,
                flown: whims.below(25) as u8,
                hex,
            },
            (Some(_), ..) => Command::Next,
            (_, Phase::SetUp, 0..6) => Command::LayMine { side, hex: hex?, road: whims.one_in(2) },
            (_, Phase::SetUp, 6..9) => Command::Mount { unit, on: *whims.pick(&ours)? },
            (_, Phase::SetUp, 9) => Command::Next,
            (_, Phase::SetUp, _) => Command::Move { unit, hex, terrain: None, road: false },
            (_, Phase::Recovery, _) => Command::Calm {
                hex: self.label(
                    *whims.pick(
                        &self
                            .state
                            .hexes
                            .iter()
                            .filter(|(_, it)| it.panic)
                            .map(|(hex, _)| *hex)
                            .collect::<Vec<_>>(),
                    )?,
                ),
            },
            (.., 0) => {
                Command::Partisans { cells: whims.below(3) as u8 + 1, target: target?, beside: Vec::new() }
            }
            (.., 1) => Command::Ram { unit, target: target?, road: whims.one_in(4) },
            (_, Phase::Fire, 2) if whims.one_in(2) => {
                Command::Launch { unit: whims.one_in(2).then_some(unit), hex }
            }
            (_, Phase::Fire, 2) => Command::Pacify { unit },
            (_, phase, _) if phase == Phase::Fire || flow.overrun.is_some() => {
                self.random_attack(&ours, target?, hex, whims)?
            }
            (.., 2) if whims.one_in(2) => Command::Overrun {
                attackers: vec![unit],
                defenders: vec![target?],
                terrain: None,
                road: false,
            },
            (.., 2..5) => Command::Next,
            (.., 5) if flow.turn > PATIENCE || theirs.is_empty() => Command::Escape { unit },
            (.., 7) if self.unit(unit).aboard.is_some() => Command::Dismount { unit },
            (.., 5 | 6) => whims
                .pick(&[
                    Command::Split { unit },
                    Command::Mount { unit, on: *ours.iter().max_by_key(|&&id| self.kind(id).carries)? },
                    Command::Join { unit, with: ours[0] },
                ])?
                .clone(),
            _ => Command::Move {
                unit,
                hex,
                terrain: whims.pick(&TERRAINS).copied().filter(|_| whims.one_in(3)),
                road: whims.one_in(4),
            },
        };
        Some((side, command))
    }

    /// In the city if there is one, and otherwise near the enemy, if that has a hex number.
    fn random_hex(&self, near: Option<Hex>, whims: &mut Stream) -> Option<String> {
        let city: Vec<Hex> = self.city_grounds().map(|(hex, _)| hex).collect();
        let has_mines = self.setup.file.sides.iter().any(|side| side.mines > 0);
        let from = near.filter(|_| city.is_empty() || whims.one_in(2)).or_else(|| whims.pick(&city).copied());
        let from = from.or(has_mines.then_some(Hex { column: 3, row: 3 }))?;
        let mut step = || whims.below(3) as i16 - 1;
        Some(self.label(Hex { column: from.column + step(), row: from.row + step() }))
    }

    fn random_attack(
        &self,
        ours: &[UnitId],
        target: UnitId,
        hex: Option<String>,
        whims: &mut Stream,
    ) -> Option<Command> {
        let ready: Vec<Gun> =
            ours.iter().flat_map(|&id| self.guns(id)).filter(|&gun| self.may_fire(gun).is_ok()).collect();
        let mut guns = Vec::new();
        for _ in 0..=whims.below(2) {
            let gun = *whims.pick(&ready)?;
            guns.push(Gun { count: whims.below(self.ready(gun).into()) as u8 + 1, ..gun });
        }
        let target = match whims.below(24) {
            0 => Target::Hex {
                feature: *whims.pick(&[Feature::Terrain, Feature::Road, Feature::RiverBridge])?,
                hex,
                own_hex: false,
            },
            1..12 if !self.unit(target).hidden && self.kind(target).is_ogre() => {
                Target::Weapon { unit: target, weapon: whims.below(self.mounts(target).len() as u32) as u8 }
            }
            _ => Target::Unit { unit: target },
        };
        let attack = Attack {
            guns,
            target,
            terrain: None,
            beside: Vec::new(),
            group: Vec::new(),
            in_range: whims.one_in(8),
        };
        Some(Command::Attack { attack, face: None })
    }

    fn random_force(&self, side: SideId, whims: &mut Stream) -> Force {
        let (file, mut force) = (&self.setup.file, Force::new());
        let budget = &file.sides[side.index()].budget;
        let for_sale: Vec<&String> =
            file.types.iter().filter(|(id, kind)| budget.sells(id, kind)).map(|(id, _)| id).collect();
        for _ in 0..40 {
            let mut more = force.clone();
            let Some(&id) = whims.pick(&for_sale) else { break };
            *more.entry(id.clone()).or_default() += 1;
            if self.entries(&more).and_then(|entries| self.may_buy(side, &entries)).is_ok() {
                force = more;
            }
        }
        force
    }
}
