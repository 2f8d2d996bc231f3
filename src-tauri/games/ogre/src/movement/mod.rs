//! Who may move. How far is for the players to judge.

pub(crate) mod ground;
pub(crate) mod mines;
pub(crate) mod overrun;
pub(crate) mod play;
pub(crate) mod ram;

use adjutant_engine::ids::UnitId;

use crate::refusal::{Cannot, Obstacle, Ruling, Timing, not_now, unless};
use crate::script::progress::Cast;
use crate::spec::{Class, Going, Risk, Trait};
use crate::state::{Ground, Phase, Terrain};
use crate::{Ogre, Refusal};

impl Ogre {
    pub(crate) fn is_moving_time(&self) -> Ruling {
        self.is_calm()?;
        not_now(&[
            (self.flow().overrun.is_some(), Timing::InOverrun),
            (!matches!(self.flow().phase, Phase::Movement | Phase::SecondMove), Timing::NotMovementPhase),
        ])
    }

    /// Terrain that stopped it does not keep it from ramming or overrunning in the hex that it entered.
    pub(crate) fn may_close(&self, id: UnitId) -> Ruling {
        self.is_moving_time()?;
        let unit = self.unit(id);
        self.has_the_turn(unit.side)?;
        let reasons = [
            (unit.aboard.is_some(), Cannot::Riding),
            (unit.is_disabled(), Cannot::Disabled),
            (unit.hindrances.stuck, Cannot::Stuck),
            (self.has(id, Trait::OffMap), Cannot::OffMap),
            (self.has(id, Trait::CannotMove), Cannot::Held),
            (self.flow().phase == Phase::Movement && self.speed(id) == 0, Cannot::NoMovement),
            (self.flow().phase == Phase::SecondMove && self.pace(id)[1] == 0, Cannot::NoSecondMove),
            (unit.acted.dismounted, Cannot::Dismounted),
            (unit.acted.halted, Cannot::Halted),
        ];
        unless(&reasons, |why| Refusal::CannotMove { unit: self.name(id), why })
    }

    /// As `may_close`, by only what every side knows of a hidden unit. What is dealt to a site stays there.
    pub(crate) fn might_close(&self, id: UnitId) -> bool {
        let unit = self.unit(id);
        let is_held = self.marks(id).any(|(_, mark)| {
            mark.known_to.is_none()
                && mark.traits.iter().any(|it| matches!(it, Trait::CannotMove | Trait::OffMap))
        });
        self.is_moving_time().and(self.has_the_turn(unit.side)).is_ok()
            && self.sites(id).is_none()
            && unit.aboard.is_none()
            && !(is_held
                || unit.is_disabled()
                || unit.hindrances.stuck
                || unit.acted.dismounted
                || unit.acted.halted)
    }

    /// It has moved in this phase, or its vehicle has.
    pub(crate) fn is_moving(&self, id: UnitId) -> bool {
        let unit = self.unit(self.unit(id).aboard.unwrap_or(id));
        let is_time = matches!(self.flow().phase, Phase::Movement | Phase::SecondMove);
        is_time
            && unit.is_in_play()
            && unit.side == self.flow().active
            && unit.acted.moved
            && !unit.acted.rested
    }

    /// Terrain that has stopped it keeps it to its own hex.
    pub(crate) fn can_reach(&self, id: UnitId, enemy: UnitId) -> Ruling {
        if self.are_apart(id, enemy) { self.may_move(id) } else { Ok(()) }
    }

    pub(crate) fn may_move(&self, id: UnitId) -> Ruling {
        self.may_close(id)?;
        let reasons = [(self.unit(id).acted.stopped, Cannot::StoppedByTerrain)];
        unless(&reasons, |why| Refusal::CannotMove { unit: self.name(id), why })
    }

    pub(crate) fn may_leave(&self, id: UnitId) -> Ruling {
        self.may_move(id)?;
        let side = self.unit(id).side;
        let is_open = self.allows(&self.setup.file.sides[side.index()].exit_when, &Cast::of(side));
        self.unable(id, &[(!is_open, Cannot::ExitClosed)])
    }

    pub(crate) fn going(&self, class: Class) -> &Going {
        let going = &self.rules().going;
        match class {
            Class::Gev => &going.gev,
            Class::Light => &going.light,
            Class::Heavy => &going.heavy,
            Class::Ogre | Class::Superheavy => &going.ogre,
            Class::Wheeled => &going.wheeled,
            Class::Infantry | Class::Fixed | Class::Building | Class::Dummy => &going.infantry,
        }
    }

    pub(crate) fn risk(&self, id: UnitId, ground: Ground, road: bool) -> Ruling<Risk> {
        let class = self.kind(id).class;
        let going = self.going(class);
        let risk = match ground.terrain {
            Terrain::Crater => Risk::Barred,
            _ if road && !ground.cut => Risk::Free,
            Terrain::Clear => Risk::Free,
            Terrain::Town if ground.damaged && class == Class::Wheeled => Risk::Barred,
            Terrain::Town => going.town,
            Terrain::Forest => going.forest,
            Terrain::Swamp => going.swamp,
            Terrain::Rubble => going.rubble,
            Terrain::Water => going.water,
        };
        match risk {
            Risk::Barred if ground.damaged => {
                Err(Refusal::Impassable { unit: self.name(id), terrain: Obstacle::DamagedHex })
            }
            Risk::Barred => {
                Err(Refusal::Impassable { unit: self.name(id), terrain: Obstacle::Terrain(ground.terrain) })
            }
            risk => Ok(risk),
        }
    }

    /// Any hidden unit might, so that the phase gives none of them away.
    pub(crate) fn has_second_move(&self) -> bool {
        self.force(self.flow().active).any(|id| {
            let unit = self.unit(id);
            let is_held =
                unit.is_disabled() || unit.hindrances.stuck || unit.acted.halted || unit.acted.stopped;
            unit.hidden || self.pace(id)[1] > 0 && !is_held && !self.has(id, Trait::CannotMove)
        })
    }

    pub(crate) fn unable(&self, id: UnitId, reasons: &[(bool, Cannot)]) -> Ruling {
        unless(reasons, |why| Refusal::Unable { unit: self.name(id), why })
    }

    fn are_apart(&self, one: UnitId, other: UnitId) -> bool {
        self.distance(self.unit(one).hex, self.unit(other).hex).is_some_and(|hexes| hexes > 0)
    }

    pub(crate) fn may_mount(&self, id: UnitId, on: UnitId) -> Ruling {
        self.present(on)?;
        let (unit, is_setting_up) = (self.unit(id), self.flow().phase == Phase::SetUp);
        if !is_setting_up {
            self.may_move(id)?;
        }
        self.unable(id, &[(unit.side != self.unit(on).side, Cannot::EnemyCarrier)])?;
        let load = self.squads(&self.riders(on)) + u32::from(unit.strength);
        self.unable(
            id,
            &[
                (!self.kind(id).is_infantry() || unit.aboard.is_some(), Cannot::NotOnFoot),
                (load > self.kind(on).carries.into() || !self.kind(on).is_armour(), Cannot::NoRoom),
                (unit.acted.moved, Cannot::Moved),
                (self.has(id, Trait::OffMap) != self.has(on, Trait::OffMap), Cannot::OneIsOffMap),
                (!is_setting_up && self.are_apart(id, on), Cannot::DifferentHexes),
            ],
        )
    }

    pub(crate) fn may_dismount(&self, id: UnitId) -> Ruling {
        let unit = self.unit(id);
        match &self.flow().overrun {
            Some(overrun) if overrun.round == 1 && overrun.units.contains(&id) => self.is_calm()?,
            _ if self.flow().phase == Phase::SetUp => {}
            _ => self.is_moving_time().and_then(|()| self.has_the_turn(unit.side))?,
        }
        self.unable(id, &[(unit.aboard.is_none(), Cannot::NotRiding), (unit.acted.mounted, Cannot::Mounted)])
    }

    fn may_regroup(&self, id: UnitId) -> Ruling {
        self.is_calm()?;
        not_now(&[(self.flow().overrun.is_some(), Timing::InOverrun)])?;
        if self.flow().phase != Phase::SetUp {
            self.has_the_turn(self.unit(id).side)?;
        }
        self.unable(
            id,
            &[(self.unit(id).hidden, Cannot::Hidden), (!self.kind(id).is_infantry(), Cannot::NotInfantry)],
        )
    }

    pub(crate) fn may_split(&self, id: UnitId) -> Ruling {
        self.may_regroup(id)?;
        let has_fired = self.unit(id).arms.iter().any(|arm| arm.fired > 0);
        self.unable(id, &[(self.unit(id).strength < 2, Cannot::OneSquad), (has_fired, Cannot::Fired)])
    }

    pub(crate) fn may_join(&self, id: UnitId, with: UnitId) -> Ruling {
        self.present(with)?;
        self.may_regroup(id)?;
        let (unit, other) = (self.unit(id), self.unit(with));
        self.unable(
            id,
            &[
                (
                    id == with || unit.side != other.side || other.hidden || unit.kind != other.kind,
                    Cannot::UnlikeSquads,
                ),
                (self.squads(&[id, with]) > self.largest_counter(unit.kind).into(), Cannot::TooManySquads),
                (self.are_apart(id, with) || unit.aboard != other.aboard, Cannot::NotTogether),
                (!self.marks(id).eq(self.marks(with)), Cannot::MarkedDifferently),
            ],
        )
    }
}
