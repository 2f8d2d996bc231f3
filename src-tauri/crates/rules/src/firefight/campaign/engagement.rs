//! What one battle did to a campaign's units. It stands alone, so the battle itself can be deleted.

use serde::{Deserialize, Serialize};

use super::{Campaign, Refusal};
use crate::firefight::spec::{CampaignRules, FigureSpec};
use crate::firefight::{Firefight, Health, Morale};
use crate::game::History;
use crate::report::Chronicle;
use crate::seat::{Seat, SideId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Engagement {
    pub(super) mark: String,
    pub(super) name: String,
    /// None in a draw.
    pub(super) won: Option<bool>,
    /// Those that the battle was played under.
    pub(super) rules: CampaignRules,
    pub(super) units: Vec<Service>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Service {
    pub name: String,
    /// Each figure that fell, and whether it is dead.
    pub fallen: Vec<(FigureSpec, bool)>,
    pub routed: bool,
    pub wrecked: bool,
    pub hits: u32,
    pub put_out: u32,
}

impl Campaign {
    fn has(&self, name: &str) -> bool {
        self.founding.units.iter().any(|it| it.name == name)
    }

    /// Of the sides whose units are at least half this campaign's, the one with its `name`, or else with most of them.
    pub fn side_in(&self, battle: &Firefight, name: &str) -> Option<SideId> {
        let ours =
            |side| battle.setup.units_of(side).filter(|&it| self.has(&battle.setup.unit(it).name)).count();
        let likely =
            battle.setup.side_ids().filter(|&side| 2 * ours(side) >= battle.setup.units_of(side).count());
        likely.min_by_key(|&side| (battle.side(side).name != name, std::cmp::Reverse(ours(side))))
    }

    pub fn engagement(
        &self,
        history: &History<Firefight>,
        side: SideId,
        mark: String,
        name: String,
    ) -> Result<Engagement, Refusal> {
        let battle = &history.now;
        let outcome = battle.state.outcome.as_ref().ok_or(Refusal::NotOver)?;
        battle.known_side(side).map_err(|_| Refusal::Strangers)?;
        let records = Chronicle::of(history, Seat::Screen).records;
        let service = |id| {
            let (spec, unit, record) =
                (battle.setup.unit(id), battle.unit(id), records.get(&id).copied().unwrap_or_default());
            let fallen =
                spec.figures.iter().zip(&unit.figures).filter(|(_, health)| **health != Health::Fit).map(
                    |(figure, health)| {
                        let weapon = battle
                            .setup
                            .file
                            .weapons
                            .get_index(figure.weapon.index())
                            .map(|(id, _)| id.clone())
                            .unwrap_or_default();
                        (
                            FigureSpec { count: 1, weapon, leader: figure.leader, sapper: figure.sapper },
                            *health == Health::Dead,
                        )
                    },
                );
            (unit.on_table && self.has(&spec.name)).then(|| Service {
                name: spec.name.to_string(),
                fallen: fallen.collect(),
                routed: unit.morale == Morale::Routed,
                wrecked: unit.damage.is_some_and(|it| it.destroyed),
                hits: record.hits,
                put_out: record.put_out,
            })
        };
        let units: Vec<Service> = battle.setup.units_of(side).filter_map(service).collect();
        let won = (!outcome.winners.is_empty()).then(|| outcome.winners.contains(&side));
        if units.is_empty() {
            Err(Refusal::Strangers)
        } else {
            Ok(Engagement { mark, name, won, rules: battle.rules().campaign, units })
        }
    }
}
