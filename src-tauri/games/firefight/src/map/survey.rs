//! What a plan that is being drawn would come to.

use adjutant_buildings::{BuildingId, MOST_BUILDINGS};
use adjutant_engine::scenario::Plan;
use adjutant_engine::table::Point;
use adjutant_engine::words::capital;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::chart::{self, Named};
use super::{Chart, Site};
use crate::{Firefight, Refusal};

/// A building or an objective that the battle does not have yet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Landmark {
    pub id: Option<String>,
    pub name: String,
    /// A building's, as its model states it. An objective has none.
    pub size: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PlanSurvey {
    /// The centre of each, where the measure is hexes.
    pub hexes: Vec<Point>,
    /// For each piece, the hexes that it fills.
    pub filled: Vec<Vec<Point>>,
    pub sites: Vec<SiteSurvey>,
    /// Each after its piece's place in the plan.
    pub slips: Vec<(usize, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SiteSurvey {
    pub site: Site,
    pub name: String,
    /// What a piece's `building` or `objective` says, to be this one.
    pub key: String,
    /// Its place in the plan, if it has one.
    pub piece: Option<usize>,
    /// In steps, with its front to the south.
    pub size: Point,
}

pub(super) fn check_number(more: &[Landmark]) -> Result<(), Refusal> {
    let fault = || format!("it has more than {} buildings and objectives", 2 * MOST_BUILDINGS);
    if more.len() > 2 * MOST_BUILDINGS { Err(Refusal::BadPlan { fault: fault() }) } else { Ok(()) }
}

impl PlanSurvey {
    pub(crate) fn new(game: &Firefight, plan: Plan, more: &[Landmark]) -> Result<PlanSurvey, Refusal> {
        check_number(more).and_then(|()| chart::check(&plan))?;
        let field = game.ground_of(&plan);
        let slips = plan.slips().into_iter();
        let slips =
            slips.filter_map(|it| Some((it.path.last()?.parse().ok()?, capital(&it.message)))).collect();
        let mut all = Named::all(game);
        all.retain(|it| !matches!(it.site, Site::Building(id) if game.building(id).removed));
        let (mut buildings, mut objectives) =
            (game.buildings().count() as u16.., game.state.holders.len() as u32..);
        all.extend(more.iter().filter_map(|it| {
            let site = match it.size {
                Some(_) => Site::Building(BuildingId(buildings.next()?)),
                None => Site::Objective(objectives.next()?),
            };
            Some(Named { site, id: it.id.as_deref(), name: &it.name, size: it.size.as_deref() })
        }));
        let chart = Chart::new(plan, &all);
        let site = |it: &Named| SiteSurvey {
            site: it.site,
            name: it.name.to_owned(),
            key: it.id.unwrap_or(it.name.trim()).to_owned(),
            piece: chart.piece_of(it.site),
            size: chart::footprint(game, it.size),
        };
        Ok(PlanSurvey {
            hexes: field.hexes(),
            filled: field.pieces.into_iter().map(|it| it.hexes).collect(),
            sites: all.iter().map(site).collect(),
            slips,
        })
    }
}
