//! Random legal play, for playouts and property tests.

mod duties;

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::table::Hex;

use crate::Ogre;
use crate::command::{Attack, Blast, Command, Feature, RollResult, Target};
use crate::spec::Trait;
use crate::state::{Gun, Load, Phase, Terrain};

const TRIES: u32 = 12;
/// With no last turn, units begin to leave the map after this one, so that every battle ends.
const PATIENCE: u32 = 20;
const TERRAINS: [Terrain; 6] =
    [Terrain::Clear, Terrain::Forest, Terrain::Town, Terrain::Swamp, Terrain::Rubble, Terrain::Water];

/// How a side plays all through one battle. With no ranges to close, sides that all fought at once would
/// never reach a scenario's later turns.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Fighter,
    /// Fires on buildings, and on the zones that are drawn.
    Wrecker,
    /// Seldom attacks.
    Shy,
    /// Seldom attacks, and soon leaves.
    Runner,
}

impl Ogre {
    fn style(&self, side: SideId, rng: &Stream) -> Style {
        use Style::*;
        let styles = [Fighter, Wrecker, Wrecker, Shy, Shy, Runner];
        if self.setup.file.triggers.is_empty() {
            Fighter
        } else {
            styles[rng.constant(side.index()) as usize % styles.len()]
        }
    }

    pub(crate) fn random_move(&self, rng: &mut Stream) -> Option<(Seat, Command)> {
        if self.flow().outcome.is_some() {
            return None;
        }
        if let Some(throw) = self.flow().tasks.first().and_then(|task| self.throw(task)) {
            let faces = (0..throw.dice).map(|_| rng.below(6) + 1).collect();
            return Some((self.seat_for(throw.side), Command::Roll { result: RollResult::Faces(faces) }));
        }
        let is_legal = |(side, command): &(SideId, Command)| {
            self.decide(self.as_dealt(self.seat_for(*side)), command.clone(), &Dice::new(0)).is_ok()
        };
        let declares = !self.setup.file.triggers.is_empty() && rng.one_in(4);
        let declaration = declares.then(|| self.random_declaration(rng)).flatten();
        let others = (0..TRIES).filter_map(|_| self.random_duty(rng).or_else(|| self.random_order(rng)));
        let random_order = declaration.into_iter().chain(others).find(is_legal);
        let (side, command) = random_order.or_else(|| {
            let ways =
                |side| [Command::Next, Command::Blast { blast: Blast::default() }].map(|it| (side, it));
            self.setup.side_ids().flat_map(ways).find(is_legal)
        })?;
        Some((self.seat_for(side), command))
    }

    fn random_order(&self, rng: &mut Stream) -> Option<(SideId, Command)> {
        let flow = self.flow();
        let side = SideId(rng.below(self.state.sides.len() as u32) as u8);
        let style = self.style(flow.active, rng);

        let concealed = self.state.sides[side.index()].concealed.len() as u32;
        if concealed > 0 && flow.turn > 0 && rng.one_in(12) {
            return Some((side, Command::Uncover { side, place: rng.below(concealed) as u8 }));
        }
        let of = |ours: bool, side: SideId| -> Vec<UnitId> {
            let is_near = |id: &UnitId| flow.overrun.as_ref().is_none_or(|it| it.units.contains(id));
            self.in_play().filter(|&id| (self.unit(id).side == side) == ours).filter(is_near).collect()
        };
        let side = if flow.flight.is_some() || rng.one_in(8) {
            side
        } else {
            flow.overrun.as_ref().map_or(flow.active, |it| it.firing)
        };
        let (ours, theirs) = (of(true, side), of(false, side));
        if ours.is_empty() && flow.flight.is_none() {
            return Some((side, Command::Launch { unit: None, hex: None }));
        }
        let buildings: Vec<UnitId> =
            theirs.iter().copied().filter(|&id| self.kind(id).is_building()).collect();
        let targets = if style == Style::Wrecker && !buildings.is_empty() { &buildings } else { &theirs };
        let (unit, target) = (*rng.pick(&ours)?, rng.pick(targets).copied());
        // Or the first shot at a command post would end the battle.
        let is_guarded =
            |id: &UnitId| self.kind(*id).is(Trait::CommandPost) && !self.setup.file.triggers.is_empty();
        let target = target.filter(|id| !is_guarded(id) || rng.one_in(10));
        let is_free = flow.flight.is_none() && flow.overrun.is_none() && flow.turn > 0;
        match style {
            Style::Runner if is_free && flow.turn > 1 && rng.one_in(2) => {
                return Some((side, Command::Escape { unit }));
            }
            Style::Shy | Style::Runner if is_free && flow.turn <= PATIENCE && rng.one_in(2) => {
                return Some((side, Command::EndTurn));
            }
            _ => {}
        }
        // Where there is a city, only what has been given a hex is near enough to fight.
        let is_placed = |&id: &UnitId| self.setup.city.is_none() || self.unit(id).hex.is_some();
        let target = target.filter(|id| is_placed(id) && is_placed(&unit));
        let hex = self.random_hex(target.and_then(|id| self.unit(id).hex), rng);
        let command = match (&flow.flight, flow.phase, rng.below(12)) {
            (Some(flight), ..) if matches!(flight.load, Load::Blast { .. }) => Command::Blast {
                blast: Blast {
                    hex: None,
                    units: vec![(target?, rng.below(5) as u8)],
                    features: vec![(Feature::Road, 1)],
                },
            },
            (Some(_), .., 0..6) => Command::Intercept {
                gun: *rng.pick(&self.guns(unit).collect::<Vec<_>>())?,
                flown: rng.below(25) as u8,
                hex,
            },
            (Some(_), ..) => Command::Next,
            (_, Phase::SetUp, 0..6) => Command::LayMine { side, hex: hex?, road: rng.one_in(2) },
            (_, Phase::SetUp, 6..9) => Command::Mount { unit, on: *rng.pick(&ours)? },
            (_, Phase::SetUp, 9) => Command::Next,
            (_, Phase::SetUp, _) => Command::Move { unit, hex, terrain: None, road: false },
            (_, Phase::Recovery, _) => Command::Calm {
                hex: self.label(
                    *rng.pick(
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
            (.., 0) => Command::Partisans {
                cells: rng.below(3) as u8 + 1,
                target: target?,
                hex: None,
                beside: Vec::new(),
            },
            (.., 1) => Command::Ram { unit, target: target?, road: rng.one_in(4) },
            (_, Phase::Fire, 2) if rng.one_in(2) => {
                Command::Launch { unit: rng.one_in(2).then_some(unit), hex }
            }
            (_, Phase::Fire, 2) => Command::Pacify { unit },
            (_, phase, _) if phase == Phase::Fire || flow.overrun.is_some() => {
                self.random_attack(&ours, target?, hex, style, rng)?
            }
            (.., 2) if rng.one_in(2) => Command::Overrun {
                attackers: vec![unit],
                defenders: vec![target?],
                terrain: None,
                road: false,
            },
            (.., 2..5) => Command::Next,
            (.., nth) if nth > 7 && flow.turn > PATIENCE => Command::Escape { unit },
            (.., 5) if theirs.is_empty() => Command::Escape { unit },
            (.., 7) if self.unit(unit).aboard.is_some() => Command::Dismount { unit },
            (.., 5 | 6) => rng
                .pick(&[
                    Command::Split { unit },
                    Command::Mount { unit, on: *ours.iter().max_by_key(|&&id| self.kind(id).carries)? },
                    Command::Join { unit, with: ours[0] },
                ])?
                .clone(),
            _ => Command::Move {
                unit,
                hex,
                terrain: rng.pick(&TERRAINS).copied().filter(|_| rng.one_in(3)),
                road: rng.one_in(4),
            },
        };
        Some((side, command))
    }

    /// In the city if there is one, and otherwise near the enemy, if that has a hex number.
    fn random_hex(&self, near: Option<Hex>, rng: &mut Stream) -> Option<String> {
        let city: Vec<Hex> = self.city_grounds().map(|(hex, _)| hex).collect();
        let has_mines = self.setup.file.sides.iter().any(|side| side.mines > 0);
        let from = near.filter(|_| city.is_empty() || rng.one_in(2)).or_else(|| rng.pick(&city).copied());
        let from = from.or(has_mines.then_some(Hex { column: 3, row: 3 }))?;
        let mut step = || rng.below(3) as i16 - 1;
        Some(self.label(Hex { column: from.column + step(), row: from.row + step() }))
    }

    fn random_attack(
        &self,
        ours: &[UnitId],
        target: UnitId,
        hex: Option<String>,
        style: Style,
        rng: &mut Stream,
    ) -> Option<Command> {
        let ready: Vec<Gun> =
            ours.iter().flat_map(|&id| self.guns(id)).filter(|&gun| self.may_fire(gun).is_ok()).collect();
        let mut guns = Vec::new();
        for _ in 0..=rng.below(2) {
            let gun = *rng.pick(&ready)?;
            guns.push(Gun { count: rng.below(self.ready(gun).into()) as u8 + 1, ..gun });
        }
        let zones = self.setup.file.zones.values().zip(&self.setup.zones).filter(|(zone, _)| zone.drawn);
        let drawn: Vec<Hex> = zones.flat_map(|(_, hexes)| hexes).copied().collect();
        let target = match rng.below(24) {
            12.. if style == Style::Wrecker && !drawn.is_empty() => {
                let hex = rng.pick(&drawn).map(|&hex| self.label(hex));
                Target::Hex { feature: Feature::Terrain, hex, own_hex: false, damaged: false }
            }
            0 => Target::Hex {
                feature: *rng.pick(&[
                    Feature::Terrain,
                    Feature::Road,
                    Feature::StreamBridge,
                    Feature::RiverBridge,
                ])?,
                hex,
                own_hex: false,
                damaged: false,
            },
            1..12 if !self.unit(target).hidden && self.kind(target).is_ogre() => {
                Target::Weapon { unit: target, weapon: rng.below(self.mounts(target).len() as u32) as u8 }
            }
            _ => Target::Unit { unit: target },
        };
        let attack = Attack {
            guns,
            target,
            terrain: None,
            beside: Vec::new(),
            group: Vec::new(),
            in_range: rng.one_in(8),
            stun: self.rules().special.stun && rng.one_in(4),
        };
        Some(Command::Attack { attack, face: None })
    }

    /// One that can act for the side.
    fn seat_for(&self, side: SideId) -> Seat {
        let mut seats = self.setup.players().map(Seat::Side);
        seats.find(|&seat| self.acts_for(seat, side)).unwrap_or(Seat::Side(side))
    }
}
