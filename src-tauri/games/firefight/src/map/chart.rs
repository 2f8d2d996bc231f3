//! A plan, and which of its pieces each building and objective is.

use adjutant_buildings::BuildingId;
use adjutant_engine::length::TICKS_PER_MM;
use adjutant_engine::scenario::{self, Compass, Fault, Plan, Terrain, TerrainKind, unknown};
use adjutant_engine::size::Size;
use adjutant_engine::table::{Point, rounded};
use adjutant_engine::words::{excerpt, plain};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::Map;
use crate::script::query::building_named;
use crate::spec::ScenarioFile;
use crate::{Firefight, Refusal, Ruling};
use adjutant_engine::game::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    Building(BuildingId),
    Objective(u32),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub(super) plan: Plan,
    /// Each with its piece's place in the plan.
    ties: Vec<(Site, usize)>,
}

/// A building or an objective, as a plan can name it.
pub(super) struct Named<'a> {
    pub site: Site,
    pub id: Option<&'a str>,
    pub name: &'a str,
    /// Of a building's model.
    pub size: Option<&'a str>,
}

impl Site {
    fn is_like(self, other: Site) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// The piece's own word on which of this kind it is.
    fn key_of(self, piece: &Terrain) -> Option<&str> {
        if let Site::Building(_) = self { &piece.building } else { &piece.objective }
            .as_deref()
            .map(str::trim)
    }

    fn could_be(self, piece: &Terrain) -> bool {
        matches!(self, Site::Objective(_)) || piece.kind == TerrainKind::Building
    }

    pub(super) fn known(self, game: &Firefight) -> Ruling {
        match self {
            Site::Building(id) => game.known_building(id),
            Site::Objective(place) => game.known_objective(place),
        }
    }
}

impl Named<'_> {
    pub fn all(game: &Firefight) -> Vec<Named<'_>> {
        // A scenario's building keeps the name that its plan knows it by, whatever it has been called since.
        let (file, village) = (&game.setup.file, &game.state.village);
        let buildings = village.all().map(|(id, it)| Named {
            site: Site::Building(id),
            id: file.buildings.get(usize::from(id.0)).map(|it| it.name.trim()),
            name: &it.model.name,
            size: Some(&it.model.size),
        });
        let objectives = (0..).zip(&file.objectives).map(|(place, it)| Named {
            site: Site::Objective(place),
            id: it.id.as_deref(),
            name: &it.name,
            size: None,
        });
        buildings.chain(objectives).collect()
    }

    fn is_called(&self, key: &str) -> bool {
        self.id == Some(key) || self.name.trim() == key
    }

    /// 2 if a label is its name, and 1 if it is some words of it: "Press", of "The cider press".
    fn likeness(&self, label: &str) -> u8 {
        let [name, label] =
            [self.name, label].map(|it| format!(" {} ", plain(it).trim_start_matches("the ")));
        if label.trim().is_empty() { 0 } else { u8::from(name == label) + u8::from(name.contains(&label)) }
    }
}

/// The only one of the best, if any is above 0.
fn sole_best(scores: impl Iterator<Item = u8>) -> Option<usize> {
    let scores: Vec<u8> = scores.collect();
    let best = *scores.iter().max().filter(|&&it| it > 0)?;
    scores.iter().position(|&it| it == best).filter(|&first| !scores[first + 1..].contains(&best))
}

impl Chart {
    /// A piece that names nothing goes by its label, as in plans from before they could, if that leaves no doubt.
    pub(super) fn new(plan: Plan, all: &[Named]) -> Chart {
        let (pieces, mut ties) = (&plan.terrain, Vec::new());
        let stated = |it: &Named| {
            pieces.iter().position(|piece| it.site.key_of(piece).is_some_and(|key| it.is_called(key)))
        };
        let (tied, loose): (Vec<&Named>, Vec<&Named>) = all.iter().partition(|it| stated(it).is_some());
        ties.extend(tied.into_iter().filter_map(|it| Some((it.site, stated(it)?))));
        for (number, &named) in loose.iter().enumerate() {
            let is_free = |piece: &Terrain| named.site.could_be(piece) && named.site.key_of(piece).is_none();
            let place =
                sole_best(pieces.iter().map(|it| if is_free(it) { named.likeness(&it.label) } else { 0 }));
            let is_its_best = |&place: &usize| {
                let rival =
                    |it: &&Named| u8::from(it.site.is_like(named.site)) * it.likeness(&pieces[place].label);
                sole_best(loose.iter().map(rival)) == Some(number)
            };
            ties.extend(place.filter(is_its_best).map(|place| (named.site, place)));
        }
        Chart { plan, ties }
    }

    pub(super) fn of(game: &Firefight, mut plan: Plan) -> Chart {
        for piece in &mut plan.terrain {
            piece
                .at
                .iter_mut()
                .chain(&mut piece.size)
                .chain(&mut piece.points)
                .for_each(|it| *it = rounded(*it));
            piece.width = piece.width.map(|it| rounded([it; 2])[0]);
        }
        Chart::new(plan, &Named::all(game))
    }

    pub(super) fn piece_of(&self, site: Site) -> Option<usize> {
        self.ties.iter().find(|it| it.0 == site).map(|it| it.1)
    }

    pub(super) fn sites_on(&self, piece: usize) -> impl Iterator<Item = Site> {
        self.ties.iter().filter(move |it| it.1 == piece).map(|it| it.0)
    }

    pub(super) fn vet(&self, game: &Firefight) -> Ruling {
        check(&self.plan)?;
        let pieces = self.plan.terrain.len();
        self.ties.iter().try_for_each(|&(site, place)| {
            site.known(game).and(if place < pieces { Ok(()) } else { Err(Refusal::ImpossibleResult) })
        })
    }
}

/// Holds a plan from a command or a stored battle to what a scenario's could be.
pub(super) fn check(plan: &Plan) -> Ruling {
    let faults = scenario::check_and_mend(&mut json!(plan), &Firefight::schema()["properties"]["table"]);
    let fault = faults.into_iter().chain(plan.faults()).next();
    fault.map_or(Ok(()), |it| {
        Err(Refusal::BadPlan { fault: format!("{}: {}", it.path.join("."), it.message) })
    })
}

impl Map<'_> {
    /// With a building or an objective on the free piece at a point, or else on a new piece there.
    pub(super) fn sited(self, site: Site, at: Point, front: Option<Compass>) -> Chart {
        use TerrainKind::{Building, Objective, Road, Zone};
        let (mut chart, old) = (self.chart.clone(), self.chart.piece_of(site));
        chart.ties.retain(|it| it.0 != site);
        let is_free = |&place: &usize| {
            let piece = &chart.plan.terrain[place];
            self.field.pieces[place].has(at)
                && site.could_be(piece)
                && ![Zone, Road].contains(&piece.kind)
                && !chart.sites_on(place).any(|it| it.is_like(site))
        };
        let place = (0..chart.plan.terrain.len()).rev().find(is_free).unwrap_or_else(|| {
            let (kind, size) = match site {
                Site::Building(id) => (Building, self.footprint(id, front)),
                Site::Objective(_) => (Objective, [1.0; 2]),
            };
            let corner = rounded([at[0] - size[0] / 2.0, at[1] - size[1] / 2.0]);
            let fresh = Terrain { label: site.label(self.game), ..Terrain::rectangle(kind, corner, size) };
            // One that has a piece of its own takes it along.
            let place =
                old.filter(|&it| chart.plan.terrain[it].kind == kind).unwrap_or(chart.plan.terrain.len());
            chart.plan.terrain.splice(place..chart.plan.terrain.len().min(place + 1), [fresh]);
            place
        });
        chart.plan.terrain[place].front = front.or(chart.plan.terrain[place].front);
        chart.ties.push((site, place));
        chart
    }

    /// Its model's size in steps, from west to east and from north to south.
    fn footprint(self, building: BuildingId, front: Option<Compass>) -> Point {
        let [wide, deep] = footprint(self.game, Some(&self.game.building(building).model.size));
        if matches!(front, Some(Compass::East | Compass::West)) { [deep, wide] } else { [wide, deep] }
    }
}

/// A model's front and depth, in steps.
pub(super) fn footprint(game: &Firefight, size: Option<&str>) -> Point {
    let step = f64::from(game.scale().step.in_mm()) * TICKS_PER_MM as f64;
    let size = size.and_then(|it| it.parse::<Size>().ok());
    rounded(size.map_or([1.0; 2], |it| it.sides().map(|ticks| (ticks as f64 / step).clamp(0.2, 100.0))))
}

/// What a scenario's plan names and the scenario does not have.
pub(crate) fn faults(file: &ScenarioFile) -> Vec<Fault> {
    let Some(plan) = &file.table else { return Vec::new() };
    let objective = |key: &str| {
        let keys = file.objectives.iter().map(|it| it.id.as_deref().unwrap_or(it.name.trim()));
        let mut called = (0..)
            .zip(&file.objectives)
            .filter(|(_, it)| it.id.as_deref() == Some(key) || it.name.trim() == key);
        match (called.next(), called.next()) {
            (Some((place, _)), None) => Ok(Site::Objective(place)),
            (None, _) => Err(unknown("objective", key, keys)),
            _ => Err(format!("more than one objective is called “{}”: give each its own name", excerpt(key))),
        }
    };
    let (mut faults, mut tied) = (plan.faults(), Vec::new());
    for (place, piece) in plan.terrain.iter().enumerate() {
        let building =
            piece.building.as_ref().map(|it| ("building", building_named(file, it).map(Site::Building)));
        for (key, site) in
            building.into_iter().chain(piece.objective.as_ref().map(|it| ("objective", objective(it.trim()))))
        {
            let message = match site {
                Ok(site) if tied.contains(&site) => format!("an earlier piece is that {key} already"),
                Ok(site) => {
                    tied.push(site);
                    continue;
                }
                Err(message) => message,
            };
            faults.push(Fault::at(&format!("table.terrain.{place}.{key}"), message));
        }
    }
    faults
}

/// A draft's slips in its plan, and the buildings and objectives that are on no piece of it.
pub(crate) fn advice(file: &Value) -> Vec<Fault> {
    let Ok(plan) = scenario::typed::<Plan>(&file["table"]) else { return Vec::new() };
    let named = |key: &str, site: fn(u16) -> Site| {
        let items = (0..=u16::MAX).zip(scenario::items(&file[key]));
        items.map(move |(place, it)| Named {
            site: site(place),
            id: it["id"].as_str(),
            name: it["name"].as_str().unwrap_or_default(),
            size: None,
        })
    };
    let buildings = named("buildings", |place| Site::Building(BuildingId(place)));
    let all: Vec<Named> =
        buildings.chain(named("objectives", |place| Site::Objective(place.into()))).collect();
    let (mut advice, chart) = (plan.slips(), Chart::new(plan, &all));
    for Named { site, name, .. } in all.iter().filter(|it| chart.piece_of(it.site).is_none()) {
        let path = match site {
            Site::Building(id) => format!("buildings.{}", id.0),
            Site::Objective(place) => format!("objectives.{place}"),
        };
        advice.push(Fault::at(&path, format!("no piece of the plan is “{}”: place it", excerpt(name))));
    }
    advice
}
