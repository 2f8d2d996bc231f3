//! Random legal play, for playouts and property tests.

mod duties;

use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;

use crate::command::{Attack, Blast, Command, Feature, RollResult, Target};
use crate::prelude::*;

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

/// Plays every side.
pub(crate) struct RandomPlayer<'a> {
    pub game: &'a Ogre,
    pub rng: &'a mut Stream,
}

impl RandomPlayer<'_> {
    fn has_triggers(&self) -> bool {
        !self.game.setup.file.triggers.is_empty()
    }

    fn style(&self) -> Style {
        use Style::*;
        let styles = [Fighter, Wrecker, Wrecker, Shy, Shy, Runner];
        let style = styles[self.rng.constant(self.game.flow().active.index()) as usize % styles.len()];
        if self.has_triggers() { style } else { Fighter }
    }

    pub fn command(mut self) -> Option<(Seat, Command)> {
        let game = self.game;
        let seat_for = |side| {
            let mut seats = game.setup.file.players().map(Seat::Side);
            game.swapped_seat(seats.find(|&seat| game.side(side).obeys(seat)).unwrap_or(Seat::Side(side)))
        };
        if game.flow().outcome.is_some() {
            return None;
        }
        if let Some((_, throw)) = game.roll_due() {
            let faces = (0..throw.dice).map(|_| self.rng.below(6) + 1).collect();
            return Some((seat_for(throw.side), Command::Roll { result: RollResult::Faces(faces) }));
        }
        let declaration = if self.has_triggers() && self.rng.one_in(4) { self.declaration() } else { None };
        let others = (0..TRIES).filter_map(|_| self.duty().or_else(|| self.order()));
        let ways_on = |side| [Command::Next, Command::Blast { blast: Blast::default() }].map(|it| (side, it));
        let all = declaration.into_iter().chain(others).chain(game.setup.side_ids().flat_map(ways_on));
        let mut all = all.map(|(side, command)| (seat_for(side), command));
        all.find(|(seat, command)| game.decide(*seat, command.clone(), &Dice::new(0)).is_ok())
    }

    fn order(&mut self) -> Option<(SideId, Command)> {
        let (game, flow, style, has_triggers) =
            (self.game, self.game.flow(), self.style(), self.has_triggers());
        let rng = &mut *self.rng;
        let side = SideId(rng.below(game.state.sides.len() as u32) as u8);
        let concealed = game.side(side).concealed.len() as u32;
        if concealed > 0 && flow.turn > 0 && rng.one_in(12) {
            return Some((side, Command::Uncover { side, place: rng.below(concealed) as u8 }));
        }
        let due = flow.overrun.as_ref().map_or(flow.active, |it| it.firing);
        let side = if flow.flight.is_some() || rng.one_in(8) { side } else { due };
        let near = game.in_play().filter(|unit| !flow.in_overrun() || unit.is_in_overrun());
        let (ours, theirs): (Vec<_>, Vec<_>) = near.partition(|unit| unit.side == side);
        if ours.is_empty() && flow.flight.is_none() {
            return Some((side, Command::Launch { unit: None, hex: None }));
        }
        // In an overrun the other units shield a building, and a side that would fire at nothing else never ends it.
        let is_open = |it: &UnitRef| game.overrun().is_none_or(|fight| fight.foes(side).contains(&it.id));
        let buildings: Vec<UnitRef> =
            theirs.iter().copied().filter(|it| it.kind().is_building() && is_open(it)).collect();
        let targets = if style == Style::Wrecker && !buildings.is_empty() { &buildings } else { &theirs };
        let (actor, enemy) = (*rng.pick(&ours)?, rng.pick(targets).copied());
        // A command post is seldom attacked, or the first shot at it would end the battle.
        let enemy = enemy.filter(|it| !(it.kind().is(Trait::CommandPost) && has_triggers) || rng.one_in(10));
        // Where there is a city, only what has been given a hex is near enough to fight.
        let enemy = enemy.filter(|it| game.setup.city.is_none() || it.hex.is_some() && actor.hex.is_some());
        let (unit, target) = (actor.id, enemy.map(|it| it.id));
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
        let hex = self.hex(enemy.and_then(|it| it.hex));
        let rng = &mut *self.rng;
        let command = match (&flow.flight, flow.phase, rng.below(12)) {
            (Some(flight), ..) if flight.has_exploded() => {
                let (units, features) = (vec![(target?, rng.below(5) as u8)], vec![(Feature::Road, 1)]);
                Command::Blast { blast: Blast { hex: None, units, features } }
            }
            (Some(_), .., 0..6) => {
                let gun = rng.pick(&actor.guns().collect::<Vec<_>>())?.stored();
                Command::Intercept { gun, flown: rng.below(25) as u8, hex }
            }
            (Some(_), ..) | (_, Phase::SetUp, 9) => Command::Next,
            (_, Phase::SetUp, 0..6) => Command::LayMine { side, hex: hex?, road: rng.one_in(2) },
            (_, Phase::SetUp, 6..9) => Command::Mount { unit, on: rng.pick(&ours)?.id },
            (_, Phase::SetUp, _) => Command::Move { unit, hex, terrain: None, road: false },
            (_, Phase::Recovery, _) => {
                let in_panic: Vec<_> = game.land().known().filter(|(_, ground)| ground.panic).collect();
                Command::Calm { hex: game.setup.label(rng.pick(&in_panic)?.0) }
            }
            (.., 0) => {
                let cells = rng.below(3) as u8 + 1;
                Command::Partisans { cells, target: target?, hex: None, beside: Vec::new() }
            }
            (.., 1) => Command::Ram { unit, target: target?, road: rng.one_in(4) },
            (_, Phase::Fire, 2) if rng.one_in(2) => {
                Command::Launch { unit: rng.one_in(2).then_some(unit), hex }
            }
            (_, Phase::Fire, 2) => Command::Pacify { unit },
            _ if flow.phase == Phase::Fire || flow.in_overrun() => self.attack(&ours, enemy?, hex)?,
            (.., 2) if rng.one_in(2) => {
                let (attackers, defenders) = (vec![unit], vec![target?]);
                Command::Overrun { attackers, defenders, terrain: None, road: false }
            }
            (.., 2..5) => Command::Next,
            (.., nth) if nth > 7 && flow.turn > PATIENCE => Command::Escape { unit },
            (.., 5) if theirs.is_empty() => Command::Escape { unit },
            (.., 7) if actor.aboard.is_some() => Command::Dismount { unit },
            (.., 5 | 6) => match rng.below(3) {
                0 => Command::Split { unit },
                1 => Command::Mount { unit, on: ours.iter().max_by_key(|it| it.kind().carries)?.id },
                _ => Command::Join { unit, with: ours[0].id },
            },
            _ => {
                let terrain = rng.pick(&TERRAINS).copied().filter(|_| rng.one_in(3));
                Command::Move { unit, hex, terrain, road: rng.one_in(4) }
            }
        };
        Some((side, command))
    }

    /// In the city if there is one, and otherwise near the enemy, if that has a hex number.
    fn hex(&mut self, near: Option<Hex>) -> Option<String> {
        let (setup, rng) = (&self.game.setup, &mut *self.rng);
        let city: Vec<Hex> = self.game.land().of_the_city().map(|(hex, _)| hex).collect();
        let has_mines = setup.file.sides.iter().any(|side| side.mines > 0);
        let from = near.filter(|_| city.is_empty() || rng.one_in(2)).or_else(|| rng.pick(&city).copied());
        let from = from.or(has_mines.then_some(Hex { column: 3, row: 3 }))?;
        let mut step = || rng.below(3) as i16 - 1;
        Some(setup.label(Hex { column: from.column + step(), row: from.row + step() }))
    }

    fn attack(&mut self, ours: &[UnitRef], enemy: UnitRef, hex: Option<String>) -> Option<Command> {
        let (game, style, rng) = (self.game, self.style(), &mut *self.rng);
        let ready: Vec<GunRef> =
            ours.iter().flat_map(|it| it.guns()).filter(|gun| gun.may_fire().is_ok()).collect();
        let mut guns = Vec::new();
        for _ in 0..=rng.below(2) {
            let gun = *rng.pick(&ready)?;
            guns.push(Gun { count: rng.below(gun.ready().into()) as u8 + 1, ..gun.stored() });
        }
        let drawn: Vec<Hex> = game.setup.drawn_zones().flat_map(|(_, hexes)| hexes).copied().collect();
        let features = [Feature::Terrain, Feature::Road, Feature::StreamBridge, Feature::RiverBridge];
        let on_hex = |feature, hex| Target::Hex { feature, hex, own_hex: false, damaged: false };
        let target = match rng.below(24) {
            12.. if style == Style::Wrecker && !drawn.is_empty() => {
                on_hex(Feature::Terrain, rng.pick(&drawn).map(|&hex| game.setup.label(hex)))
            }
            0 => on_hex(*rng.pick(&features)?, hex),
            1..12 if !enemy.hidden && enemy.kind().is_ogre() => {
                Target::Weapon { unit: enemy.id, weapon: rng.below(enemy.arms.len() as u32) as u8 }
            }
            _ => Target::Unit { unit: enemy.id },
        };
        let (in_range, stun) = (rng.one_in(8), game.rules().special.stun && rng.one_in(4));
        Some(Command::Attack { attack: Attack { in_range, stun, ..Attack::new(guns, target) }, face: None })
    }
}
