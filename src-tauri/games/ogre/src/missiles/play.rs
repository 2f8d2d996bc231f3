//! Missiles in the air: launch, interception and blast.

use super::blast::Explosion;
use crate::command::{Blast, Feature};
use crate::prelude::*;
use crate::state::{Flight, Load};

const MOST_FEATURES: u32 = 100;

impl Flight {
    pub(crate) fn has_exploded(&self) -> bool {
        matches!(self.load, Load::Blast { .. })
    }

    fn exploded(self, at: Option<Hex>) -> Flight {
        Flight { load: Load::Blast { at, further: 0, source: None }, ..self }
    }
}

impl Umpire<'_> {
    pub fn launch(&mut self, crawler: Option<UnitId>, hex: Option<&str>) -> Ruling {
        let (game, side) = (&self.game, self.game.flow().active);
        self.seated(side).and(game.is_launching_time())?;
        let (to, hexes) = (game.setup.any_hex(hex)?, game.rules().missiles.fratricide);
        let is_near = |&blast: &Hex| game.setup.are_within(hexes.into(), Some(blast), to);
        refuse_if(game.flow().so_far.blasts.iter().any(is_near), Refusal::Fratricide { hexes })?;
        if let Some(id) = crawler {
            let gun = self.commanded(id)?.may_launch()?;
            let becomes =
                game.unit(id).kind().becomes.as_ref().and_then(|id| game.setup.file.type_id(id).ok());
            self.reveal(id);
            self.tell_of(id, UnitNews::Launches { to, becomes });
            self.spend(gun);
            if let Some(kind) = becomes {
                (self.unit(id).kind, self.unit(id).arms) = (kind, self.game.setup.arms(kind));
            }
        } else {
            refuse_if(game.side(side).missiles_left() == 0, Lack::CruiseMissile)?;
            self.tell_of_side(side, SideNews::LaunchesFromOffMap(to));
            self.side(side).launched_off_map += 1;
        }
        self.side(side).launched = self.side(side).launched.saturating_add(1);
        let from = crawler.and_then(|id| self.game.unit(id).hex);
        let load = Load::Cruise { from, to, off_map: crawler.is_none() };
        self.flow().flight = Some(Flight { side, load, tried: Vec::new() });
        Ok(())
    }

    pub fn intercept(&mut self, gun: Gun, flown: u8, hex: Option<&str>) -> Ruling {
        let (game, gun) = (&self.game, Gun { count: 1, ..gun });
        let need = game.commanded_gun(self.seat, gun)?.may_intercept()?;
        let (at, rules) = (game.setup.any_hex(hex)?, &game.rules().missiles);
        let tracking = match game.flow().flight.as_ref().map(|flight| &flight.load) {
            Some(Load::Cruise { off_map: true, .. }) => rules.from_off_map,
            Some(Load::Cruise { from, .. }) => {
                let flown = game.setup.distance(*from, at).unwrap_or(0).max(flown.into());
                rules.tracking.iter().filter(|&&hexes| flown > hexes.into()).count() as u8
            }
            _ => 0,
        };
        let (by, need) = (game.unit(gun.unit).side, need.saturating_sub(tracking));
        self.reveal(gun.unit);
        self.tell_of_side(by, SideNews::Intercepts(gun));
        self.spend(gun);
        self.flow().flight.iter_mut().for_each(|flight| flight.tried.push(gun));
        self.new_tasks.push(Task::Intercept { by, need, at });
        Ok(())
    }

    pub fn intercepted(&mut self, by: SideId, at: Option<Hex>, hit: bool, rolled: &Rolled) {
        self.tell_roll(rolled, RollNews::Interception { hit });
        match self.game.state.flow.flight.as_mut().map(|flight| &mut flight.load).filter(|_| hit) {
            Some(Load::Salvo { strikes, .. }) if !strikes.is_empty() => drop(strikes.remove(0)),
            Some(Load::Cruise { .. }) => self.new_tasks.push(Task::Stray { by, at }),
            _ => {}
        }
    }

    pub fn stray(&mut self, at: Option<Hex>, rolled: &Rolled) {
        let explodes = rolled.total > 0;
        self.tell_roll(rolled, RollNews::Stray { explodes });
        self.flow().flight = self.flow().flight.take().filter(|_| explodes).map(|flight| flight.exploded(at));
    }

    pub fn let_by(&mut self, flight: Flight) -> Ruling {
        refuse_if(!self.game.flow().tasks.is_empty(), Timing::RollDue)?;
        refuse_if(flight.has_exploded(), Timing::BlastUnmeasured)?;
        let is_defender =
            self.game.setup.side_ids().any(|side| side != flight.side && self.seat.acts_for(side));
        refuse_if(!is_defender, Timing::MayBeIntercepted)?;
        self.tell(News::MissileLetBy);
        self.arrive(flight);
        Ok(())
    }

    fn arrive(&mut self, flight: Flight) {
        self.game.state.flow.flight = match flight.load {
            Load::Cruise { to: at, .. } | Load::Blast { at, .. } => Some(flight.exploded(at)),
            Load::Salvo { strikes, .. } => {
                self.new_tasks.extend(strikes.into_iter().take(1).flatten().map(Task::Strike));
                None
            }
        };
    }

    /// Lets a missile arrive, unless it must wait for a gun that could intercept it. Any hidden enemy might.
    pub fn advance_flight(&mut self) -> bool {
        let flow = self.game.flow();
        let Some(flight) = flow.flight.clone().filter(|_| flow.tasks.is_empty()) else { return false };
        let could_try = |unit: UnitRef| match unit.hidden {
            true => unit.side != flight.side,
            false => unit.guns().any(|gun| gun.may_intercept().is_ok()),
        };
        let waits = match &flight.load {
            Load::Blast { .. } => true,
            Load::Salvo { strikes, .. } if strikes.len() <= 1 => false,
            _ => self.game.in_play().any(could_try),
        };
        if !waits {
            self.arrive(flight);
        }
        !waits
    }

    pub fn blast(&mut self, blast: Blast) -> Ruling {
        let Some(Flight { side, load: Load::Blast { at, further, source }, .. }) = self.game.flow().flight
        else {
            return Err(Timing::NoBlast.into());
        };
        let at = self.game.setup.any_hex(blast.hex.as_deref())?.or(at);
        blast.units.iter().try_for_each(|&(id, _)| self.game.present(id).map(drop))?;
        within(Amount::Features, blast.features.len() as u32, 0, MOST_FEATURES)?;
        self.flow().flight = None;
        let was = at.map(|hex| self.game.land().at(hex)).unwrap_or_default();
        let crater = was.terrain != Terrain::Water && !self.game.rules().stands(was);
        self.tell_of_side(side, SideNews::Blast { source, further, at, crater });

        let told =
            |id: UnitId| blast.units.iter().find(|(it, _)| *it == id).map(|(_, hexes)| u32::from(*hexes));
        let reach = self.game.rules().blast_reach();
        let beyond = |hexes: u32| if hexes == 0 { 0 } else { hexes + u32::from(further) };
        self.uncover_near(at, reach.saturating_sub(further.into()), None);
        for id in ids(self.game.in_play().filter(|unit| unit.is_exposed())) {
            let unit = self.game.unit(id);
            let hexes = told(id).or(unit.aboard.and_then(told)).or(self.game.setup.distance(at, unit.hex));
            match hexes.map(beyond) {
                Some(0) => self.destroy(side, id),
                Some(hexes) if hexes <= reach => {
                    self.reveal(id);
                    self.new_tasks.extend(Explosion { game: &self.game, by: side }.on_unit(id, hexes));
                }
                _ => {}
            }
        }
        let explosion = Explosion { game: &self.game, by: side };
        for (hex, ground) in self.game.land().known().filter(|(_, it)| it.terrain.can_be_damaged()) {
            if let Some(hexes @ 1..) = self.game.setup.distance(at, Some(hex)) {
                self.new_tasks.extend(explosion.on_hex(Feature::Terrain, Some(hex), ground, beyond(hexes)));
            }
        }
        for (feature, hexes) in blast.features {
            self.new_tasks.extend(explosion.on_hex(feature, None, Ground::default(), beyond(hexes.into())));
        }
        if let Some(hex) = at {
            self.flow().so_far.blasts.push(hex);
            if crater {
                *self.ground(hex) = Ground::cut(Terrain::Crater);
            }
            // Panic comes after the rolls, or a D would find its victim disabled already.
            self.new_tasks.push(Task::Panic { from: hex, reach: self.game.rules().city.blast_panic });
        }
        Ok(())
    }
}
