//! Puts a mission on the land: its buildings, the places that it is about, and where each side starts.

use adjutant_buildings::Model;
use adjutant_engine::dice::Stream;
use adjutant_engine::scenario::{Plan, Terrain, TerrainKind, items};
use adjutant_engine::table::{Area, Battlefield, Mover, Point, apart};
use adjutant_engine::words::capital;

use super::data::{Mission, Setting};
use super::land::{Land, around, rectangle};
use super::template::quotable;
use crate::setup::names::Names;
use crate::spec::HouseRules;

/// The ids of a mission's sites, in their order.
pub(super) const SITES: [&str; 3] = ["a", "b", "c"];
/// Of a building, so that it fits a label and a title.
const LONGEST_NAME: usize = 32;

/// In square steps, so that a small table is not all houses.
const AREA_FOR_A_BUILDING: u32 = 20;

/// A place that the briefing names.
pub(super) struct Landmark {
    /// In a sentence: "the Mill".
    pub called: String,
    pub building: Option<String>,
    pub centre: Point,
    piece: usize,
}

pub(super) struct Table<'a> {
    land: Land<'a>,
    ours: Area,
    pub buildings: Vec<Model>,
    pub sites: Vec<Landmark>,
    /// In steps, from the player's zone to the farthest site or exit.
    pub march: f64,
}

/// "the Mill", but "Hut 2" and "Pierre’s".
fn called(name: &str) -> String {
    let has_its_article = name.get(..4).is_some_and(|it| it.eq_ignore_ascii_case("the "));
    let is_proper = name.contains(['’', '\'']) || name.ends_with(char::is_numeric);
    match (has_its_article, is_proper) {
        (true, _) => format!("the {}", &name[4..]),
        (_, true) => name.to_owned(),
        _ => format!("the {name}"),
    }
}

fn square(centre: Point) -> Area {
    around(centre, [1.0; 2])
}

impl<'a> Table<'a> {
    pub fn lay_out(
        mission: &Mission,
        setting: &'a Setting,
        size: [u32; 2],
        models: Vec<Model>,
        rules: &HouseRules,
        rng: Stream,
    ) -> Table<'a> {
        let mut land = Land::new(size, setting, rng);
        let ours = Area { from: land.at(mission.ours[0]), to: land.at(mission.ours[1]) };
        land.lay_roads(mission);
        land.lay_stream(ours);
        let mut table = Table { land, ours, buildings: Vec::new(), sites: Vec::new(), march: 0.0 };
        let exit = mission.exit.as_ref().map(|exit| table.mark_exit(&exit.name, exit.near));
        let houses = table.build_village(mission, models, rules);
        table.choose_sites(mission, setting, houses);
        table.land.fill();
        let ends = table.sites.iter().map(|it| it.centre).chain(exit);
        table.march = ends.map(|it| apart(it, ours.centre())).fold(0.0, f64::max);
        table
    }

    /// Where a road leaves the table, if one does near there.
    fn mark_exit(&mut self, name: &str, near: Point) -> Point {
        let (near, [width, depth]) = (self.land.at(near), self.land.plan.area().to);
        let end = self.land.road_ends.iter().find(|&&it| apart(it, near) < depth / 3.0).unwrap_or(&near);
        let centre = Area { from: [0.9; 2], to: [width - 0.9, depth - 0.9] }.nearest(*end);
        let piece = Terrain { label: name.to_owned(), ..rectangle(TerrainKind::Objective, square(centre)) };
        self.land.put(piece, square(centre));
        centre
    }

    fn build_village(
        &mut self,
        mission: &Mission,
        mut models: Vec<Model>,
        rules: &HouseRules,
    ) -> Vec<Landmark> {
        let (mut houses, mut names) = (Vec::new(), Names::default());
        let usual = self.land.scaled(mission.buildings).max(mission.sites.len());
        let most = self.land.plan.width * self.land.plan.depth / AREA_FOR_A_BUILDING;
        let wanted = (usual + self.land.rng.below(2) as usize).min(most as usize);
        self.land.rng.shuffle(&mut models);
        models.retain(|it| it.check_for(rules.buildings.base).is_ok());
        for model in models.into_iter().take(3 * wanted) {
            let step = f64::from(rules.range.step.in_mm());
            let parts = model.rectangles_in_mm().map(|it| it.map(|mm| f64::from(mm) / step));
            let size = parts.fold([0.3_f64, 0.0], |all, it| [all[0].max(it[0]), all[1] + it[1].max(0.3)]);
            let name = names.for_unit(&quotable(&model.name).chars().take(LONGEST_NAME).collect::<String>());
            let Some((piece, area)) = self.land.build(&name, size) else { continue };
            let (called, building) = (called(&name), Some(name.clone()));
            houses.push(Landmark { called, building, piece, centre: area.centre() });
            self.buildings.push(Model { name, ..model });
            if houses.len() == wanted {
                break;
            }
        }
        houses
    }

    /// With too few buildings, a ruin or a wood serves. With no room for that, a flag does.
    fn choose_sites(&mut self, mission: &Mission, setting: &Setting, mut houses: Vec<Landmark>) {
        let mut spare: Vec<_> = setting.landmarks.iter().collect();
        self.land.rng.shuffle(&mut spare);
        for (site, id) in mission.sites.iter().zip(SITES) {
            let near = self.land.at(site.near);
            houses.sort_by(|a, b| apart(b.centre, near).total_cmp(&apart(a.centre, near)));
            let landmark = houses.pop_if(|_| site.building).unwrap_or_else(|| {
                let ruin = spare.iter().position(|it| site.building && it.0 == TerrainKind::Rubble);
                let (kind, name) = spare.remove(ruin.unwrap_or(0));
                let (piece, area) = self.land.lay(*kind, Some(near)).unwrap_or_else(|| {
                    let area = square(self.land.on_the_road(near));
                    (self.land.put(rectangle(TerrainKind::Objective, area), area), area)
                });
                self.label(piece, name);
                Landmark { called: name.clone(), building: None, piece, centre: area.centre() }
            });
            self.land.plan.terrain[landmark.piece].objective =
                items(&mission.scenario["objectives"]).any(|it| it["id"] == id).then(|| id.to_owned());
            self.sites.push(landmark);
        }
        // Named ground gives the solo opponent's orders something to point at.
        for (kind, name) in spare.into_iter().take(self.land.scaled(2)) {
            if let Some((piece, _)) = self.land.lay(*kind, None) {
                self.label(piece, name);
            }
        }
    }

    fn label(&mut self, piece: usize, name: &str) {
        self.land.plan.terrain[piece].label = capital(name.trim_start_matches("the "));
    }

    /// With the player's zone, and a post for each blind: in cover, near what it guards, and apart from the others.
    pub fn plan(mut self, mission: &Mission, blinds: usize, rules: &HouseRules) -> Plan {
        let field = Battlefield::new(&self.land.plan, &rules.terrain, false);
        let theirs = Area { from: self.land.at(mission.theirs[0]), to: self.land.at(mission.theirs[1]) };
        let mut places = Vec::new();
        for at in field.squares() {
            let is_clear = square(at).corners().iter().all(|&it| field.building_at(it).is_none());
            if theirs.has(at) && self.land.bank.has(at) && is_clear && field.is_open(Mover::Vehicle, at) {
                let to_a_site = self.sites.iter().map(|it| apart(it.centre, at)).fold(f64::MAX, f64::min);
                let to_us = apart(at, self.ours.nearest(at));
                let luck = f64::from(self.land.rng.below(100)) / 100.0;
                let cover = f64::from(u8::from(field.has_cover(at)));
                places.push((at, 2.0 * cover - 0.6 * to_a_site + to_us.min(6.0) + luck));
            }
        }
        let zone =
            |side: &str, area| Terrain { side: Some(side.into()), ..rectangle(TerrainKind::Zone, area) };
        self.land.plan.terrain.push(zone("blue", self.ours));
        for _ in 0..blinds {
            places.sort_by(|a, b| a.1.total_cmp(&b.1));
            let Some((post, _)) = places.pop() else { break };
            places.iter_mut().for_each(|(at, merit)| *merit -= 2.0 * (2.6 - apart(*at, post)).max(0.0));
            self.land.plan.terrain.push(Terrain { label: "?".to_owned(), ..zone("red", square(post)) });
        }
        self.land.plan
    }
}
