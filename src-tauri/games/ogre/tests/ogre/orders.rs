//! Orders as players would say them. Each makes the `Command` that the UI sends for it.

use adjutant_engine::ids::UnitId;
use adjutant_engine::seat::SideId;
use adjutant_ogre::spec::Force;
use adjutant_ogre::{Attack, Blast, Command, Correction, Feature, Gun, Target, Terrain};

/// A Mark III's or a Mark V's weapons, by their places on its record sheet.
pub const MAIN: u8 = 0;
pub const SECONDARY: u8 = 1;
pub const MISSILE: u8 = 2;
pub const ANTIPERSONNEL: u8 = 3;

pub trait Counter: Copy {
    fn id(self) -> UnitId;

    /// One of an Ogre's weapons, to fire or to be fired at.
    fn weapon(self, weapon: u8) -> Gun {
        Gun { unit: self.id(), weapon, count: 1 }
    }

    /// With no word of where to.
    fn moves(self) -> Command {
        Command::Move { unit: self.id(), hex: None, terrain: None, road: false }
    }

    fn move_to(self, hex: &str) -> Command {
        Command::Move { unit: self.id(), hex: Some(hex.to_owned()), terrain: None, road: false }
    }

    fn enter(self, terrain: Terrain) -> Command {
        self.moves().in_terrain(terrain)
    }

    fn mount(self, on: UnitId) -> Command {
        Command::Mount { unit: self.id(), on }
    }

    fn dismount(self) -> Command {
        Command::Dismount { unit: self.id() }
    }

    fn split(self) -> Command {
        Command::Split { unit: self.id() }
    }

    fn escape(self) -> Command {
        Command::Escape { unit: self.id() }
    }

    fn ram(self, target: UnitId) -> Command {
        Command::Ram { unit: self.id(), target, road: false }
    }

    fn overrun(self, defender: UnitId) -> Command {
        self.overrun_all(&[defender])
    }

    fn overrun_all(self, defenders: &[UnitId]) -> Command {
        let (attackers, defenders) = (vec![self.id()], defenders.to_vec());
        Command::Overrun { attackers, defenders, terrain: None, road: false }
    }

    fn launch(self) -> Command {
        Command::Launch { unit: Some(self.id()), hex: None }
    }

    fn launch_at(self, hex: &str) -> Command {
        Command::Launch { unit: Some(self.id()), hex: Some(hex.to_owned()) }
    }
}

impl Counter for UnitId {
    fn id(self) -> UnitId {
        self
    }
}

/// A gun, or a unit, which stands for one barrel or squad of its first weapon.
pub trait Firer: Copy {
    fn gun(self) -> Gun;

    /// So many barrels or squads together.
    fn times(self, count: u8) -> Gun {
        Gun { count, ..self.gun() }
    }

    fn fire_at(self, target: impl Aim) -> Command {
        [self].fire_at(target)
    }

    /// A missile that has flown so many hexes.
    fn intercept(self, flown: u8) -> Command {
        Command::Intercept { gun: self.gun(), flown, hex: None }
    }
}

impl Firer for UnitId {
    fn gun(self) -> Gun {
        self.weapon(0)
    }
}

impl Firer for Gun {
    fn gun(self) -> Gun {
        self
    }
}

/// Guns that combine their fire.
pub trait Firers {
    fn fire_at(&self, target: impl Aim) -> Command;
}

impl<F: Firer> Firers for [F] {
    fn fire_at(&self, target: impl Aim) -> Command {
        let attack = Attack {
            guns: self.iter().map(|firer| firer.gun()).collect(),
            target: target.target(),
            terrain: None,
            beside: Vec::new(),
            group: Vec::new(),
            in_range: false,
            stun: false,
        };
        Command::Attack { attack, face: None }
    }
}

/// What can be fired at. An Ogre stands for its treads.
pub trait Aim {
    fn target(self) -> Target;
}

impl Aim for UnitId {
    fn target(self) -> Target {
        Target::Unit { unit: self }
    }
}

impl Aim for Gun {
    fn target(self) -> Target {
        Target::Weapon { unit: self.unit, weapon: self.weapon }
    }
}

/// With no hex number.
impl Aim for Feature {
    fn target(self) -> Target {
        Target::Hex { feature: self, hex: None, own_hex: false, damaged: false }
    }
}

impl Aim for Target {
    fn target(self) -> Target {
        self
    }
}

pub fn feature_in(feature: Feature, hex: &str) -> Target {
    Target::Hex { feature, hex: Some(hex.to_owned()), own_hex: false, damaged: false }
}

/// Its town or forest.
pub fn hex(hex: &str) -> Target {
    feature_in(Feature::Terrain, hex)
}

/// What a player adds to an order.
pub trait Details: Sized {
    fn command(&mut self) -> &mut Command;

    fn attack(&mut self) -> &mut Attack {
        match self.command() {
            Command::Attack { attack, .. } => attack,
            other => panic!("{other:?} is no attack"),
        }
    }

    /// Where the move ends, or the target stands.
    fn in_terrain(mut self, terrain: Terrain) -> Self {
        match self.command() {
            Command::Move { terrain: it, .. } | Command::Overrun { terrain: it, .. } => *it = Some(terrain),
            _ => self.attack().terrain = Some(terrain),
        }
        self
    }

    fn by_road(mut self) -> Self {
        match self.command() {
            Command::Move { road, .. } | Command::Ram { road, .. } => *road = true,
            other => panic!("{other:?} takes no road"),
        }
        self
    }

    /// Who shares the target's hex.
    fn beside(mut self, units: &[UnitId]) -> Self {
        self.attack().beside = units.to_vec();
        self
    }

    /// Whatever the hex numbers say.
    fn in_range(mut self) -> Self {
        self.attack().in_range = true;
        self
    }

    fn stunning(mut self) -> Self {
        self.attack().stun = true;
        self
    }

    /// The attack's die has been rolled at the table already.
    fn rolling(mut self, rolled: u32) -> Self {
        match self.command() {
            Command::Attack { face, .. } => *face = Some(rolled),
            other => panic!("{other:?} takes no die"),
        }
        self
    }
}

impl Details for Command {
    fn command(&mut self) -> &mut Command {
        self
    }
}

pub fn launch_from_off_the_map() -> Command {
    Command::Launch { unit: None, hex: None }
}

/// Each unit that is near comes with its distance, unless its hex number gives that.
pub fn blast(near: &[(UnitId, u8)]) -> Command {
    Command::Blast { blast: Blast { units: near.to_vec(), ..Blast::default() } }
}

pub fn lay_mine(side: SideId, hex: &str, road: bool) -> Command {
    Command::LayMine { side, hex: hex.to_owned(), road }
}

pub fn partisans(cells: u8, target: UnitId) -> Command {
    Command::Partisans { cells, target, hex: None, beside: Vec::new() }
}

pub fn declare(side: SideId, trigger: &str, unit: impl Into<Option<UnitId>>) -> Command {
    Command::Declare { side, trigger: trigger.to_owned(), unit: unit.into() }
}

pub fn answer(value: i32) -> Command {
    Command::Answer { value }
}

pub fn by_hand(correction: Correction) -> Command {
    Command::Correct { correction }
}

/// So many of each type of unit.
pub type Purchase<'a> = &'a [(&'a str, u16)];

pub fn force(units: Purchase) -> Force {
    units.iter().map(|&(kind, count)| (kind.to_owned(), count)).collect()
}

pub fn muster(side: SideId, units: Purchase) -> Command {
    Command::Muster { side, group: None, force: Some(force(units)) }
}

pub fn muster_group(side: SideId, group: &str, units: Purchase) -> Command {
    Command::Muster { side, group: Some(group.to_owned()), force: Some(force(units)) }
}

pub fn muster_suggested(side: SideId, group: Option<String>) -> Command {
    Command::Muster { side, group, force: None }
}
