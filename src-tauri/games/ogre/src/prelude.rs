//! The vocabulary that many rules share. Anything rarer is imported by name where it is needed.

pub(crate) use adjutant_engine::ids::UnitId;
pub(crate) use adjutant_engine::seat::{Seat, SideId};
pub(crate) use adjutant_engine::table::Hex;

pub(crate) use crate::Ogre;
pub(crate) use crate::battle::{ids, reads_as};
pub(crate) use crate::fire::{guns::GunRef, results_table::Hit};
pub(crate) use crate::forces::{side::SideRef, unit::UnitRef};
pub(crate) use crate::refusal::{
    Amount, BadTarget, Cannot, Lack, Refusal, Ruling, Timing, refuse_if, within,
};
pub(crate) use crate::rolls::results::Rolled;
pub(crate) use crate::rolls::task::{Blow, Cause, Place, Strike, Task, Victim};
pub(crate) use crate::script::{Scene, progress::Cast};
pub(crate) use crate::sentences::{battle::News, rolls::RollNews, sides::SideNews, units::UnitNews};
pub(crate) use crate::setup::Setup;
pub(crate) use crate::spec::{Class, Force, Moment, Role, Sort, Trait, UnitType};
pub(crate) use crate::state::{Concealed, Fate, Ground, Gun, Phase, Terrain};
pub(crate) use crate::umpire::Umpire;
