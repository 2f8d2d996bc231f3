//! Hidden units. To every other rule a blind is a unit with no figures, in no building, so none can give it away.
//! What is under it lies apart, and only this folder reads that. A reveal puts the real unit in the blind's place.

pub(crate) mod event;
mod play;
pub(crate) mod random;
mod set_up;
pub(crate) mod spotting;
mod unknown;
pub(crate) mod view;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use adjutant_buildings::BuildingId;
use adjutant_engine::seat::{Seat, SideId};
use serde::{Deserialize, Serialize};

use crate::score::Strength;
use crate::setup::Unit;
use crate::{Firefight, Refusal, Ruling, Setup, Shelter, SideRef, UnitId, UnitRef};

pub use event::{HiddenEvent, Why};

/// What everybody knows of a unit that has no figures.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Veil {
    Blind,
    /// It was revealed, and there was nothing under it.
    Dummy,
}

/// What is under a blind, and where that is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Under {
    content: Content,
    inside: Option<BuildingId>,
    /// It started in cover, and nobody has said otherwise since.
    cover: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
enum Content {
    #[default]
    Dummy,
    /// It is to be rolled on this table.
    Unknown(u8),
    /// That is being done.
    Rolling(Why),
    Unit {
        unit: Arc<Unit>,
        riders: Option<Arc<Unit>>,
    },
}

/// A side's secrets as its scenario has them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Covert {
    /// In the file's order, before they are shuffled.
    blinds: Vec<(UnitId, Under)>,
    /// By their places in the file.
    reserves: BTreeMap<u16, Under>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Blinds {
    under: BTreeMap<UnitId, Under>,
    /// The secret reserves that have become blinds.
    entered: BTreeSet<(SideId, u16)>,
}

impl Covert {
    pub(crate) fn first_blind(&self) -> Option<UnitId> {
        self.blinds.first().map(|&(id, _)| id)
    }
}

impl Blinds {
    pub(crate) fn new(setup: &Setup) -> Blinds {
        let under = setup.sides.iter().flat_map(|side| side.covert.blinds.iter().cloned()).collect();
        Blinds { under, entered: BTreeSet::new() }
    }
}

impl Under {
    fn of(unit: Arc<Unit>, riders: Option<Arc<Unit>>) -> Under {
        let inside = if let Some(Shelter::Building(id)) = unit.inside { Some(id) } else { None };
        Under { inside, cover: unit.cover, content: Content::Unit { unit, riders } }
    }

    /// How many units it counts as. One that is unknown may be one.
    fn count(&self) -> u32 {
        if self.content == Content::Dummy { 0 } else { (self.units().count() as u32).max(1) }
    }

    fn units(&self) -> impl Iterator<Item = &Arc<Unit>> {
        let (unit, riders) = match &self.content {
            Content::Unit { unit, riders } => (Some(unit), riders.as_ref()),
            _ => (None, None),
        };
        unit.into_iter().chain(riders)
    }
}

impl<'a> UnitRef<'a> {
    pub fn is_blind(self) -> bool {
        self.veil == Some(Veil::Blind)
    }

    /// A blind that proved to be nothing, and has been taken off.
    pub fn is_dummy(self) -> bool {
        self.veil == Some(Veil::Dummy)
    }

    pub fn require_revealed(self) -> Ruling {
        self.require(!self.is_dummy(), |unit| Refusal::Dummy { unit })?;
        self.require(!self.is_blind(), |unit| Refusal::Hidden { unit })
    }

    /// What it is or was called as a blind.
    pub fn blind_name(self) -> String {
        set_up::blind_name(self.spec.number)
    }

    /// Its owner has revealed it in this turn, and it has yet to fire.
    pub fn is_firing_from_hiding(self) -> bool {
        self.sprung == Some(self.game.state.turn)
    }

    /// The unit that is under a blind, if this seat knows of one.
    pub fn beneath(self, seat: Seat) -> Option<&'a Unit> {
        self.under().filter(|_| seat.sees_secrets_of(self.spec.side))?.units().next().map(|it| &**it)
    }

    /// Whether it is a blind that this seat knows to be nothing.
    pub fn is_known_dummy(self, seat: Seat) -> bool {
        seat.sees_secrets_of(self.spec.side) && self.under().is_some_and(|it| it.content == Content::Dummy)
    }

    fn under(self) -> Option<&'a Under> {
        self.game.state.blinds.under.get(&self.id)
    }
}

impl<'a> SideRef<'a> {
    pub fn blinds(self) -> impl Iterator<Item = UnitRef<'a>> {
        self.units().filter(|unit| unit.is_blind() && unit.on_table)
    }

    /// With what is under its blinds. Only its owner may be shown this.
    pub fn true_strength(self) -> Strength {
        let hidden: u32 = self.blinds().filter_map(UnitRef::under).map(Under::count).sum();
        let known = self.strength();
        let standing = known.standing + hidden;
        let gone = self.units().filter(|it| it.has_exited() && !it.is_out()).count() as u32;
        Strength {
            standing,
            break_point: self.game.rules().victory.break_point(standing + known.out + gone),
            ..known
        }
    }

    /// Those that have yet to enter, after their places in the file.
    fn secret_reserves(self) -> impl Iterator<Item = (u16, &'a Under)> {
        let all = self.spec.covert.reserves.iter().map(|(&place, under)| (place, under));
        all.filter(move |&(place, _)| !self.game.state.blinds.entered.contains(&(self.id, place)))
    }

    /// Whether any of its scenario's units has yet to be revealed, for all that its enemies know.
    pub fn may_have_secrets(self) -> bool {
        self.units().any(UnitRef::is_blind) || self.secret_reserves().next().is_some()
    }
}

impl Firefight {
    /// That a battle has hidden units is no secret, though how many there are may be.
    pub(crate) fn uses_hiding(&self) -> bool {
        self.setup.file.uses_hiding() || self.units().any(|unit| unit.veil.is_some() || unit.spec.hidden)
    }

    /// The battle as it would be if a seat revealed those of its real units that are `wanted`.
    pub(crate) fn as_known_to(&self, seat: Seat, wanted: impl Fn(UnitId) -> bool) -> Cow<'_, Firefight> {
        let mut game = Cow::Borrowed(self);
        for (&id, under) in &self.state.blinds.under {
            if wanted(id) && seat.sees_secrets_of(self.setup.unit(id).side) && under.units().next().is_some()
            {
                let reveal = game.unit(id).revealing(Why::Chosen);
                game.to_mut().apply_hidden(&reveal);
            }
        }
        game
    }

    /// The secret reserves of these names.
    pub(crate) fn secret_reserves_called(&self, names: &[String]) -> Vec<(SideId, u16)> {
        let is_called = |it: &Under| it.units().any(|unit| names.iter().any(|name| name.trim() == unit.name));
        let all = self.all_sides().flat_map(|side| side.secret_reserves().map(move |it| (side.id, it)));
        all.filter(|(_, (_, under))| is_called(under)).map(|(side, (place, _))| (side, place)).collect()
    }
}
