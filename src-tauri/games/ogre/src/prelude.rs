//! The vocabulary that nearly every rule uses. Anything rarer is imported by name where it is needed.

pub(crate) use adjutant_engine::ids::UnitId;
pub(crate) use adjutant_engine::seat::{Seat, SideId};
pub(crate) use adjutant_engine::table::Hex;

pub(crate) use crate::Ogre;
pub(crate) use crate::battle::ids;
pub(crate) use crate::fire::guns::GunRef;
pub(crate) use crate::forces::side::SideRef;
pub(crate) use crate::forces::unit::UnitRef;
pub(crate) use crate::refusal::{BadTarget, Cannot, Lack, Refusal, Ruling, Timing, refuse_if, within};
pub(crate) use crate::rolls::task::{Blow, Cause, Place, Strike, Task, Victim};
pub(crate) use crate::sentences::battle::News;
pub(crate) use crate::sentences::rolls::RollNews;
pub(crate) use crate::sentences::sides::SideNews;
pub(crate) use crate::sentences::units::UnitNews;
pub(crate) use crate::spec::{Class, Moment, Role, Sort, Trait};
pub(crate) use crate::state::{Fate, Ground, Gun, Phase, Terrain};
pub(crate) use crate::umpire::Umpire;
