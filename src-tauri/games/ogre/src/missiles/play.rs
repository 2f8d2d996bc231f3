//! Missiles in the air: launch, interception and blast.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;
use adjutant_engine::table::Hex;

use crate::Refusal;
use crate::command::{Blast, Feature};
use crate::refusal::{Lack, Ruling, Timing, none_left, not_now, within};
use crate::rolls::results::Rolled;
use crate::rolls::task::{Place, Task};
use crate::state::{Flight, Ground, Gun, Load, Terrain};
use crate::umpire::Umpire;

const MOST_FEATURES: u32 = 100;

impl Umpire<'_> {
    pub(crate) fn launch(&mut self, crawler: Option<UnitId>, hex: Option<&str>) -> Ruling {
        let (game, side) = (&self.game, self.game.flow().active);
        game.seated(self.seat, side).and(game.is_launching_time())?;
        let to = hex.map(|hex| game.setup.hex(hex)).transpose()?;
        let hexes = game.rules().missiles.fratricide;
        if game
            .flow()
            .so_far
            .blasts
            .iter()
            .any(|&blast| game.distance(Some(blast), to).is_some_and(|it| it <= hexes.into()))
        {
            return Err(Refusal::Fratricide { hexes });
        }
        let at = to.map_or(String::new(), |hex| format!(" at {}", game.label(hex)));
        match crawler {
            Some(id) => {
                let gun = game.commands(self.seat, id).and_then(|()| game.may_launch(id))?;
                self.reveal(id);
                self.tell_of(LineKind::Action, id, format!("launches a cruise missile{at}"));
                self.spend(gun);
                if let Some(Ok(kind)) =
                    self.game.kind(id).becomes.as_ref().map(|id| self.game.setup.file.type_id(id))
                {
                    self.amend(id, format!("Swap its counter: {}.", self.game.setup.kind(kind).name));
                    let arms = self.arms_of(kind);
                    let unit = self.unit(id);
                    (unit.kind, unit.arms) = (kind, arms);
                }
            }
            None => {
                none_left(game.missiles_left(side) == 0, Lack::CruiseMissile)?;
                self.tell(
                    LineKind::Action,
                    side,
                    format!("A cruise missile is launched from off the map{at}."),
                );
                self.side(side).launched_off_map += 1;
            }
        }
        self.side(side).launched = self.side(side).launched.saturating_add(1);
        let load = Load::Cruise {
            from: crawler.and_then(|id| self.game.unit(id).hex),
            to,
            off_map: crawler.is_none(),
        };
        self.flow().flight = Some(Flight { side, load, tried: Vec::new() });
        Ok(())
    }

    pub(crate) fn intercept(&mut self, gun: Gun, flown: u8, hex: Option<&str>) -> Ruling {
        let game = &self.game;
        game.known_gun(self.seat, gun)?;
        let (gun, need) = (Gun { count: 1, ..gun }, game.may_intercept(gun)?);
        let (at, rules) = (hex.map(|hex| game.setup.hex(hex)).transpose()?, &game.rules().missiles);
        let tracking = match game.flow().flight.as_ref().map(|flight| &flight.load) {
            Some(Load::Cruise { off_map: true, .. }) => rules.from_off_map,
            Some(Load::Cruise { from, .. }) => {
                let flown = game.distance(*from, at).unwrap_or(0).max(flown.into());
                rules.tracking.iter().filter(|&&hexes| flown > hexes.into()).count() as u8
            }
            _ => 0,
        };
        let (by, need) = (game.unit(gun.unit).side, need.saturating_sub(tracking));
        self.reveal(gun.unit);
        self.tell(LineKind::Action, by, format!("{} fires at the missile.", self.game.gun_name(gun)));
        self.spend(gun);
        self.flow().flight.iter_mut().for_each(|flight| flight.tried.push(gun));
        self.fresh.push(Task::Intercept { by, need, at });
        Ok(())
    }

    pub(crate) fn intercepted(&mut self, by: SideId, at: Option<Hex>, hit: bool, rolled: &Rolled) {
        self.tell_roll(
            rolled,
            format!("{}: {}.", rolled.total, if hit { "the missile is hit" } else { "a miss" }),
        );
        match self.game.state.flow.flight.as_mut().map(|flight| &mut flight.load).filter(|_| hit) {
            Some(Load::Salvo { strikes, .. }) if !strikes.is_empty() => drop(strikes.remove(0)),
            Some(Load::Cruise { .. }) => self.fresh.push(Task::Stray { by, at }),
            _ => {}
        }
    }

    pub(crate) fn stray(&mut self, at: Option<Hex>, rolled: &Rolled) {
        let explodes = rolled.total > 0;
        self.tell_roll(
            rolled,
            format!("It {}.", if explodes { "explodes where it is" } else { "is shot down" }),
        );
        let flight = self.flow().flight.take().filter(|_| explodes);
        self.flow().flight =
            flight.map(|flight| Flight { load: Load::Blast { at, further: 0, source: None }, ..flight });
    }

    pub(crate) fn let_by(&mut self) -> Ruling {
        let Some(flight) = self.game.flow().flight.clone() else { return Ok(()) };
        not_now(&[
            (!self.game.flow().tasks.is_empty(), Timing::RollDue),
            (matches!(flight.load, Load::Blast { .. }), Timing::BlastUnmeasured),
            (
                !self.game.setup.side_ids().any(|side| side != flight.side && self.seat.acts_for(side)),
                Timing::MayBeIntercepted,
            ),
        ])?;
        self.tell(LineKind::Note, None, "Nothing more is fired at the missile.");
        self.arrive(flight);
        Ok(())
    }

    fn arrive(&mut self, flight: Flight) {
        self.game.state.flow.flight = match flight.load {
            Load::Cruise { to: at, .. } | Load::Blast { at, .. } => {
                Some(Flight { load: Load::Blast { at, further: 0, source: None }, ..flight })
            }
            Load::Salvo { strikes, .. } => {
                self.fresh.extend(strikes.into_iter().take(1).flatten().map(Task::Strike));
                None
            }
        };
    }

    /// A missile waits only for a gun that could try. Any hidden unit might.
    pub(crate) fn tend_flight(&mut self) -> bool {
        let game = &self.game;
        let Some(flight) = game.flow().flight.clone().filter(|_| game.flow().tasks.is_empty()) else {
            return false;
        };
        let could_try = |id: UnitId| match game.unit(id).hidden {
            true => game.unit(id).side != flight.side,
            false => game.guns(id).any(|gun| game.may_intercept(gun).is_ok()),
        };
        let waits = match &flight.load {
            Load::Blast { .. } => true,
            Load::Salvo { strikes, .. } if strikes.len() <= 1 => false,
            _ => game.in_play().any(could_try),
        };
        if !waits {
            self.arrive(flight);
        }
        !waits
    }

    pub(crate) fn blast(&mut self, blast: Blast) -> Ruling {
        let Some(Flight { side, load: Load::Blast { at, further, source }, .. }) = self.game.flow().flight
        else {
            return Err(Refusal::Untimely { why: Timing::NoBlast });
        };
        let at = blast.hex.map(|hex| self.game.setup.hex(&hex)).transpose()?.or(at);
        blast.units.iter().try_for_each(|&(id, _)| self.game.present(id))?;
        within("The number of features", blast.features.len() as u32, 0, MOST_FEATURES)?;
        self.flow().flight = None;
        let place = at.map_or(String::new(), |hex| format!(" in {}", self.game.label(hex)));
        self.tell(LineKind::Action, side, format!("{}{place}.", self.game.blast_title(source, further)));

        let was = at.map(|hex| self.game.ground_at(hex)).unwrap_or_default();
        let leaves_a_crater = was.terrain != Terrain::Water && !self.game.stands(was);
        let text = match at.map(|hex| self.game.label(hex)) {
            _ if !leaves_a_crater => "It leaves no crater.".to_owned(),
            Some(hex) => format!("Lay a crater on {hex}."),
            None => "Lay a crater there.".to_owned(),
        };
        self.instruct(self.game.blast_title(source, further), text);

        let told =
            |id: UnitId| blast.units.iter().find(|(it, _)| *it == id).map(|(_, hexes)| u32::from(*hexes));
        let reach = self.game.blast_reach();
        let beyond = |hexes: u32| if hexes == 0 { 0 } else { hexes + u32::from(further) };
        self.flush_near(at, reach.saturating_sub(further.into()), None);
        for id in self.game.in_play().filter(|&id| self.game.is_exposed(id)).collect::<Vec<_>>() {
            let unit = self.game.unit(id);
            match told(id).or(unit.aboard.and_then(told)).or(self.game.distance(at, unit.hex)).map(beyond) {
                Some(0) => self.destroy(side, id),
                Some(hexes) if hexes <= reach => {
                    self.reveal(id);
                    self.fresh.extend(self.game.blast_on_unit(side, id, hexes));
                }
                _ => {}
            }
        }
        for (&hex, &ground) in self.game.state.hexes.iter().filter(|(_, it)| it.terrain.can_be_damaged()) {
            let hexes = self.game.distance(at, Some(hex)).filter(|&hexes| hexes > 0).map(beyond);
            let place = Place { hex: Some(hex), ground, units: Vec::new() };
            self.fresh
                .extend(hexes.and_then(|hexes| self.game.blast_on_hex(side, Feature::Terrain, place, hexes)));
        }
        for (feature, hexes) in blast.features {
            let place = Place { hex: None, ground: Ground::default(), units: Vec::new() };
            self.fresh.extend(self.game.blast_on_hex(side, feature, place, beyond(hexes.into())));
        }
        if let Some(hex) = at {
            self.flow().so_far.blasts.push(hex);
            if leaves_a_crater {
                self.game.state.hexes.insert(hex, Ground { cut: true, ..Ground::of(Terrain::Crater) });
            }
            // After the rolls, or a D would find its victim disabled already.
            self.fresh.push(Task::Panic { from: hex, reach: self.game.rules().city.blast_panic });
        }
        Ok(())
    }
}
