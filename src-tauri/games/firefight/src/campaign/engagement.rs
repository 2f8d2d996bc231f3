//! What one battle did to a campaign's units. It stands alone, so the battle itself can be deleted.

use std::collections::BTreeSet;

use adjutant_engine::game::History;
use adjutant_engine::report::Chronicle;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::words::list;
use serde::{Deserialize, Serialize};

use super::{Campaign, Places, Refusal};
use crate::setup::Figure;
use crate::spec::{CampaignRules, FigureSpec, Ladder};
use crate::{Event, Fate, Firefight, Health, Morale, UnitId, UnitRef, is_default};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Engagement {
    pub(super) mark: String,
    pub(super) name: String,
    /// None in a draw.
    pub(super) won: Option<bool>,
    /// The rules that the battle was played under.
    pub(super) rules: CampaignRules,
    /// Their own qualities, if they had any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ladder: Option<Ladder>,
    pub(super) units: Vec<Service>,
    /// Milliseconds since 1970.
    #[serde(default)]
    pub(super) at: Option<i64>,
    #[serde(default)]
    pub(super) enemy: Option<String>,
    /// It is a rest, which takes the time of one battle.
    #[serde(default)]
    pub(super) rest: bool,
    /// What the evacuated add to their roll, if the wounded could be evacuated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) recovery: Option<u32>,
}

impl Engagement {
    pub(super) fn ladder(&self) -> Ladder {
        self.ladder.clone().unwrap_or_else(|| Ladder::standard([0; 3], &self.rules))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Service {
    /// The campaign's own name for the unit, which is unique and never changes.
    pub name: String,
    /// Each figure that fell, and whether it is dead.
    pub fallen: Vec<(FigureSpec, bool)>,
    /// For some of those, by their place in that list, what became of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fates: Vec<(usize, Fate)>,
    pub routed: bool,
    pub wrecked: bool,
    pub hits: u32,
    pub put_out: u32,
    /// It was taken prisoner, and did not come back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub captured: bool,
    /// The civilians and prisoners that it brought off the table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub brought_off: u32,
}

/// A battle, with what only the library knows of it.
pub struct Fought {
    pub history: History<Firefight>,
    /// An id that every copy of the battle shares.
    pub mark: String,
    pub name: String,
    /// When it began.
    pub at: Option<i64>,
}

/// What the next battle can follow from.
pub struct LastBattle {
    pub name: String,
    /// None in a draw.
    pub won: Option<bool>,
    /// Prisoners or wounded stayed in the enemy's hands.
    pub left_some: bool,
}

impl Campaign {
    pub fn last_battle(&self) -> Option<LastBattle> {
        let Engagement { name, won, units, .. } = self.battles.iter().rfind(|it| !it.rest)?;
        let left_some =
            units.iter().any(|it| it.captured || it.fates.iter().any(|it| it.1 == Fate::LeftBehind));
        Some(LastBattle { name: name.clone(), won: *won, left_some })
    }

    pub fn engagement(&self, fought: &Fought, side: SideId, places: &Places) -> Result<Engagement, Refusal> {
        let (history, battle) = (&fought.history, &*fought.history.now.as_known_to(Seat::Umpire, |_| true));
        let outcome = battle.state.outcome.as_ref().ok_or(Refusal::NotOver)?;
        battle.known_side(side).map_err(|_| Refusal::Strangers)?;
        self.check_places(places, battle.setup.listed_units(side).count())?;
        let records = Chronicle::of(history, Seat::Screen).records;
        let moved: BTreeSet<UnitId> = history.actions.iter().flatten().filter_map(mover).collect();
        let service = |(id, place): (Option<UnitId>, &Option<u32>)| {
            let id = id?;
            let (unit, record) = (battle.unit(id), records.get(&id).copied().unwrap_or_default());
            let service = Service {
                name: self.founding.units[(*place)? as usize].name.clone(),
                fallen: fallen(unit),
                fates: fates(unit),
                routed: unit.morale == Morale::Routed,
                wrecked: unit.damage().destroyed,
                hits: record.hits,
                put_out: record.put_out,
                // The winners free those who are still on the table.
                captured: unit.custody.captor.is_some()
                    && (unit.has_exited() || outcome.is_won_by(side) != Some(true)),
                brought_off: unit.charges().map(UnitRef::exited_figures).sum(),
            };
            // A unit that took part counts even if it has left the table since.
            let took_part = moved.contains(&id) || record.attacks > 0 || !service.fallen.is_empty();
            (!unit.is_in_reserve() || unit.is_out() || took_part).then_some(service)
        };
        let units: Vec<Service> = battle.setup.listed_units(side).zip(places).filter_map(service).collect();
        if units.is_empty() {
            return Err(Refusal::Strangers);
        }
        let enemies = battle.setup.side_ids().filter(|&other| battle.setup.are_enemies(side, other));
        Ok(Engagement {
            mark: fought.mark.clone(),
            name: fought.name.clone(),
            won: outcome.is_won_by(side),
            rules: battle.rules().campaign,
            ladder: (!battle.rules().qualities.is_empty()).then(|| battle.rules().ladder()),
            units,
            at: fought.at,
            enemy: Some(list(enemies.map(|side| battle.side_name(side)))),
            rest: false,
            recovery: Some(battle.rules().wounded).filter(|it| it.evacuation).map(|it| it.recovery),
        })
    }
}

/// The unit that an event moves in play, and not by a correction.
fn mover(event: &Event) -> Option<UnitId> {
    event.mover().filter(|_| !matches!(event, Event::Corrected(_) | Event::Layout(_)))
}

fn fates(unit: UnitRef) -> Vec<(usize, Fate)> {
    let fallen = (0..).zip(&unit.figures).filter(|(_, health)| **health != Health::Fit);
    fallen.enumerate().filter_map(|(at, (figure, _))| Some((at, unit.fate(figure)?))).collect()
}

fn fallen(unit: UnitRef) -> Vec<(FigureSpec, bool)> {
    let spec = |figure: &Figure| {
        let Figure { weapon, leader, sapper, medic, .. } = *figure;
        let [name, role] = [&figure.name, &figure.role].map(|it| it.as_deref().map(str::to_owned));
        let id = unit.game.setup.file.weapons.get_index(weapon.index()).map(|(id, _)| id.clone());
        FigureSpec { count: 1, weapon: id.unwrap_or_default(), leader, sapper, medic, name, role }
    };
    let fallen = unit.spec.figures.iter().zip(&unit.figures).filter(|(_, health)| **health != Health::Fit);
    fallen.map(|(figure, health)| (spec(figure), *health == Health::Dead)).collect()
}
