//! Who may move. How far is for the players to judge.

pub(crate) mod ground;
pub(crate) mod mines;
pub(crate) mod overrun;
pub(crate) mod play;
pub(crate) mod ram;

use crate::prelude::*;
use crate::refusal::Obstacle;
use crate::spec::{Mark, Risk};

impl UnitRef<'_> {
    /// Its first and second move, as its marks and the weather have them.
    pub fn pace(self) -> [u8; 2] {
        let kind = self.kind();
        let moves = self.marks().find_map(|(_, mark)| mark.moves).unwrap_or([kind.moves, kind.second_move]);
        moves.map(|moves| self.slowed(moves.into()) as u8)
    }

    fn slowed(self, moves: u32) -> u32 {
        let by = if self.kind().is_infantry() { 0 } else { self.game.rules().special.slowed };
        moves.saturating_sub(by.into()).max(moves.min(1))
    }

    /// An Ogre slows as it loses treads.
    pub fn speed(self) -> u32 {
        let kind = self.kind();
        match kind.is_ogre() {
            true => {
                self.slowed((u32::from(self.strength) * u32::from(kind.moves)).div_ceil(kind.treads.into()))
            }
            false => self.pace()[0].into(),
        }
    }

    /// It can move now, or will once it recovers.
    pub fn is_mobile(self) -> bool {
        self.speed() > 0 && !self.hindrances.stuck && !self.has(Trait::CannotMove)
    }

    /// It has moved in this phase, or its vehicle has.
    pub fn is_moving(self) -> bool {
        let (unit, flow) = (self.carrier(), self.game.flow());
        let has_moved = unit.acted.moved && !unit.acted.rested;
        flow.phase.is_for_moving() && unit.is_in_play() && unit.side == flow.active && has_moved
    }

    /// Whether it may ram or overrun. Terrain that has stopped it still lets it do so in its own hex.
    pub fn may_close(self) -> Ruling {
        self.owner().may_move()?;
        let phase = self.game.flow().phase;
        self.cannot_move(&[
            (self.aboard.is_some(), Cannot::Riding),
            (self.is_disabled(), Cannot::Disabled),
            (self.hindrances.stuck, Cannot::Stuck),
            (self.has(Trait::OffMap), Cannot::OffMap),
            (self.has(Trait::CannotMove), Cannot::Held),
            (phase == Phase::Movement && self.speed() == 0, Cannot::NoMovement),
            (phase == Phase::SecondMove && self.pace()[1] == 0, Cannot::NoSecondMove),
            (self.acted.dismounted, Cannot::Dismounted),
            (self.acted.halted, Cannot::Halted),
        ])
    }

    /// As `may_close`, judged only by what every side knows of a hidden unit. One that is dealt to a site stays there.
    pub fn might_close(self) -> bool {
        let holds =
            |mark: &Mark| mark.traits.iter().any(|it| matches!(it, Trait::CannotMove | Trait::OffMap));
        let is_held =
            self.sites().is_some() || self.marks().any(|(_, it)| it.known_to.is_none() && holds(it));
        let is_on_its_own = self.aboard.is_none() && !self.acted.dismounted;
        self.owner().may_move().is_ok() && is_on_its_own && !is_held && !self.is_halted()
    }

    pub fn may_move(self) -> Ruling {
        self.may_close()?;
        self.cannot_move(&[(self.acted.stopped, Cannot::StoppedByTerrain)])
    }

    /// Refuses a unit that terrain has stopped, unless the enemy is in its own hex.
    pub fn can_reach(self, enemy: UnitRef) -> Ruling {
        if self.is_apart_from(enemy) { self.may_move() } else { Ok(()) }
    }

    fn is_apart_from(self, other: UnitRef) -> bool {
        self.hex.zip(other.hex).is_some_and(|(here, there)| here != there)
    }

    pub fn may_enter(self, ground: Ground, road: bool) -> Ruling<Risk> {
        let terrain = if ground.damaged { Obstacle::DamagedHex } else { Obstacle::Terrain(ground.terrain) };
        match self.game.rules().risk(self.kind().class, ground, road) {
            Risk::Barred => Err(Refusal::Impassable { unit: self.name(), terrain }),
            risk => Ok(risk),
        }
    }

    pub fn may_leave(self) -> Ruling {
        self.may_move()?;
        self.unable(&[(!Scene::of(self.owner()).allows(&self.owner().spec.exit_when), Cannot::ExitClosed)])
    }

    pub fn may_mount(self, on: UnitRef) -> Ruling {
        let is_playing = !self.game.flow().is_setting_up();
        if is_playing {
            self.may_move()?;
        }
        self.unable(&[
            (self.side != on.side, Cannot::EnemyCarrier),
            (!self.kind().is_infantry() || self.aboard.is_some(), Cannot::NotOnFoot),
            (!on.has_room_for(self.strength.into()) || !on.kind().is_armour(), Cannot::NoRoom),
            (self.acted.moved, Cannot::Moved),
            (self.has(Trait::OffMap) != on.has(Trait::OffMap), Cannot::OneIsOffMap),
            (is_playing && self.is_apart_from(on), Cannot::DifferentHexes),
        ])
    }

    pub fn may_dismount(self) -> Ruling {
        match &self.game.flow().overrun {
            Some(overrun) if overrun.round == 1 && self.is_in_overrun() => self.game.nothing_is_due()?,
            _ if self.game.flow().is_setting_up() => {}
            _ => self.owner().may_move()?,
        }
        self.unable(&[(self.aboard.is_none(), Cannot::NotRiding), (self.acted.mounted, Cannot::Mounted)])
    }

    fn may_regroup(self) -> Ruling {
        self.game.is_between_fights()?;
        if !self.game.flow().is_setting_up() {
            self.owner().has_the_turn()?;
        }
        self.unable(&[(self.hidden, Cannot::Hidden), (!self.kind().is_infantry(), Cannot::NotInfantry)])
    }

    pub fn may_split(self) -> Ruling {
        self.may_regroup()?;
        self.unable(&[(self.strength < 2, Cannot::OneSquad), (self.has_fired(), Cannot::Fired)])
    }

    pub fn may_join(self, other: UnitRef) -> Ruling {
        self.may_regroup()?;
        let is_like =
            self.id != other.id && self.side == other.side && !other.hidden && self.kind == other.kind;
        let squads = self.game.squads(&[self.id, other.id]);
        self.unable(&[
            (!is_like, Cannot::UnlikeSquads),
            (squads > self.game.setup.largest_counter(self.kind).into(), Cannot::TooManySquads),
            (self.is_apart_from(other) || self.aboard != other.aboard, Cannot::NotTogether),
            (!self.marks().eq(other.marks()), Cannot::MarkedDifferently),
        ])
    }
}
