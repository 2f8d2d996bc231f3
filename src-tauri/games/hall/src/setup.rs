//! A scenario with its names looked up. Nothing here changes during a game.

use adjutant_engine::game::TeamCard;
use adjutant_engine::scenario::{Colour, Fault, unknown};

use crate::board::{Site, Unit};
use crate::ids::{CardId, FiresId, SideId, SiteId, TeamId, UnitId};
use crate::map::{Map, Terrain};
use crate::spec::{self, Lift, ScenarioFile};
use crate::{Board, Hex};

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub file: ScenarioFile,
    pub map: Map,
    chain: Vec<Place>,
    owners: Vec<TeamId>,
    /// The team that orders each of the fires, and for artillery its unit.
    gunners: Vec<(TeamId, Option<UnitId>)>,
    /// The side of each transport.
    shippers: Vec<SideId>,
    sites: Vec<Hex>,
    /// As it stands before the first turn.
    pub board: Board,
}

/// A team's place in the chain of command.
#[derive(Debug, Clone, PartialEq)]
struct Place {
    side: SideId,
    parent: Option<TeamId>,
    links: Vec<TeamId>,
}

struct Check<'a> {
    file: &'a ScenarioFile,
    map: Map,
    faults: Vec<Fault>,
}

impl Check<'_> {
    fn must(&mut self, holds: bool, path: &str, fault: &str) {
        if !holds {
            self.faults.push(Fault::at(path, fault));
        }
    }

    fn find(&mut self, path: &str, what: &str, id: &str, ids: &[&str]) -> Option<u16> {
        let place = ids.iter().position(|known| known.eq_ignore_ascii_case(id.trim()));
        if place.is_none() {
            self.faults.push(Fault::at(path, unknown(what, id, ids.iter().copied())));
        }
        place.map(|place| place as u16)
    }

    fn side(&mut self, path: &str, id: &str) -> SideId {
        let ids = self.file.sides.each_ref().map(|side| side.id.as_str());
        SideId(self.find(path, "side", id, &ids).unwrap_or(0) as u8)
    }

    fn team(&mut self, path: &str, id: &str) -> Option<TeamId> {
        let ids: Vec<&str> = self.file.teams.iter().map(|team| team.id.as_str()).collect();
        self.find(path, "team", id, &ids).map(TeamId)
    }

    fn ashore(&mut self, path: &str, label: &str) -> Option<Hex> {
        let hex = label.parse().map_err(|fault: String| self.must(false, path, &fault)).ok()?;
        self.must(self.map.is_ashore(hex), path, &format!("{hex} is not land on this map"));
        Some(hex)
    }

    fn distinct<'a>(&mut self, list: &str, ids: impl Iterator<Item = &'a String>) {
        let ids: Vec<String> = ids.map(|id| id.trim().to_lowercase()).collect();
        for (at, id) in ids.iter().enumerate() {
            self.must(!id.is_empty(), &format!("{list}.{at}.id"), "an id cannot be empty");
            self.must(!ids[..at].contains(id), &format!("{list}.{at}.id"), "an earlier one has this id");
        }
    }

    fn chain(&mut self) -> Vec<Place> {
        let teams = &self.file.teams;
        let sides =
            teams.iter().zip(0..).map(|(team, at)| self.side(&format!("teams.{at}.side"), &team.side));
        let mut chain: Vec<_> = sides.map(|side| Place { side, parent: None, links: Vec::new() }).collect();
        for (at, team) in teams.iter().enumerate() {
            let parent = team.parent.iter().map(|id| (format!("teams.{at}.parent"), id, true));
            let links =
                team.links.iter().zip(0..).map(|(id, nth)| (format!("teams.{at}.links.{nth}"), id, false));
            for (path, id, is_parent) in parent.chain(links) {
                let Some(other) = self.team(&path, id) else { continue };
                let is_ally = chain[other.index()].side == chain[at].side && other.index() != at;
                self.must(is_ally, &path, "this must be another team of the same side");
                let is_earlier = other.index() <= at;
                self.must(is_earlier || !is_parent, &path, "a parent must be listed before its teams");
                chain[at].parent = chain[at].parent.or(is_parent.then_some(other));
                for (from, to) in [(at, other), (other.index(), TeamId(at as u16))] {
                    if !chain[from].links.contains(&to) {
                        chain[from].links.push(to);
                    }
                }
            }
        }
        chain
    }
}

/// For each list of the scenario, a method that gives all its ids and one that looks an id up.
macro_rules! lists {
    ($($all:ident, $one:ident: $id:ident => $list:ident of $entry:ident;)*) => {$(
        pub fn $all(&self) -> impl Iterator<Item = $id> + use<> {
            (0..self.file.$list.len() as u16).map($id)
        }

        pub fn $one(&self, id: $id) -> &spec::$entry {
            &self.file.$list[id.index()]
        }
    )*};
}

impl Setup {
    pub fn new(file: ScenarioFile) -> Result<Setup, Vec<Fault>> {
        let map =
            Map::read(&file.map).map_err(|(row, fault)| vec![Fault::at(&format!("map.{row}"), fault)])?;
        let mut check = Check { file: &file, map: map.clone(), faults: Vec::new() };
        check.distinct("sides", file.sides.iter().map(|side| &side.id));
        check.distinct("teams", file.teams.iter().map(|team| &team.id));
        check.distinct("units", file.units.iter().map(|unit| &unit.id));
        let chain = check.chain();
        let side_of = |team: Option<TeamId>| team.map(|team| chain[team.index()].side);
        for (at, side) in file.sides.iter().enumerate() {
            let has_a_team =
                chain.iter().zip(&file.teams).any(|(it, team)| it.side.index() == at && !team.neutral);
            check.must(has_a_team, &format!("sides.{at}"), "it has no team");
            let fits = side.support <= file.rules.support.most;
            check.must(fits, &format!("sides.{at}.support"), "this is above rules.support.most");
        }
        for (hex, _) in map.all().filter(|&(hex, it)| it == Terrain::Coast && map.offshore(hex).is_none()) {
            check.must(false, "map", &format!("the coast at {hex} has no sea beside it"));
        }

        let side =
            |(at, it): (usize, &spec::Transport)| check.side(&format!("transports.{at}.side"), &it.side);
        let shippers: Vec<SideId> = file.transports.iter().enumerate().map(side).collect();
        let (mut owners, mut units) = (Vec::new(), Vec::<Unit>::new());
        for (at, unit) in file.units.iter().enumerate() {
            let (team, path) =
                (check.team(&format!("units.{at}.team"), &unit.team), format!("units.{at}.start"));
            let start = unit.start.as_ref().and_then(|label| check.ashore(&path, label));
            let is_shipped =
                unit.start.is_some() || side_of(team).is_none_or(|side| shippers.contains(&side));
            check.must(is_shipped, &format!("units.{at}"), "it has no start, and its side has no transports");
            let there = || owners.iter().zip(&units).filter(|(_, it)| start.is_some() && it.hex == start);
            check.must(there().count() < file.rules.stacking.into(), &path, "this hex is full");
            check.must(there().all(|(it, _)| side_of(*it) == side_of(team)), &path, "an enemy starts here");
            let is_neutral = team.is_some_and(|team| file.teams[team.index()].neutral);
            check.must(!is_neutral, &format!("units.{at}.team"), "a neutral team has no units");
            owners.push(team);
            let spec::Unit { strength, combat, reliability, .. } = *unit;
            units.push(Unit { hex: start, strength, combat, reliability });
        }
        let (ids, mut gunners) = (file.units.iter().map(|it| it.id.as_str()).collect::<Vec<_>>(), Vec::new());
        for (at, fires) in file.fires.iter().enumerate() {
            let (team, path) =
                (check.team(&format!("fires.{at}.team"), &fires.team), format!("fires.{at}.unit"));
            let unit = fires.unit.as_ref().and_then(|id| check.find(&path, "unit", id, &ids)).map(UnitId);
            check.must(unit.is_none_or(|unit| owners[unit.index()] == team), &path, "this is another team’s");
            gunners.extend(team.map(|team| (team, unit)));
        }
        let (mut sites, mut city) = (Vec::new(), Vec::new());
        for (at, site) in file.sites.iter().enumerate() {
            let path = format!("sites.{at}.hex");
            let Some(hex) = check.ashore(&path, &site.hex) else { continue };
            check.must(!sites.contains(&hex), &path, "an earlier site is in this hex");
            let is_reached = site.lands != Some(Lift::Sea) || map.terrain(hex) == Some(Terrain::Coast);
            check.must(is_reached, &path, "a port must be on the coast");
            sites.push(hex);
            let holder = site.holder.as_ref().map(|id| check.side(&format!("sites.{at}.holder"), id));
            city.push(Site { state: site.state, holder });
        }
        for (at, pair) in file.rules.results.windows(2).enumerate() {
            let [[a, d], [next_a, next_d]] = [pair[0].odds, pair[1].odds].map(|odds| odds.map(u32::from));
            let path = format!("rules.results.{}.odds", at + 1);
            check.must(next_a * d < a * next_d, &path, "these must be worse than the odds of the row above");
        }
        if !check.faults.is_empty() {
            return Err(check.faults);
        }
        let owners = owners.into_iter().flatten().collect();
        let support = file.sides.each_ref().map(|side| side.support);
        let board = Board { units, sites: city, support, mobs: Vec::new() };
        Ok(Setup { file, map, chain, owners, gunners, shippers, sites, board })
    }

    lists! {
        teams, team: TeamId => teams of Team;
        units, unit: UnitId => units of Unit;
        sites, site: SiteId => sites of Site;
        cards, card: CardId => cards of Card;
        all_fires, fires: FiresId => fires of Fires;
    }

    pub fn rules(&self) -> &spec::Rules {
        &self.file.rules
    }

    pub fn side(&self, side: SideId) -> &spec::Side {
        &self.file.sides[side.index()]
    }

    /// What is on its counter.
    pub fn label(&self, unit: UnitId) -> &str {
        self.unit(unit).id.trim()
    }

    pub fn side_of(&self, team: TeamId) -> SideId {
        self.chain[team.index()].side
    }

    /// The side whose secrets it shares.
    pub fn camp_of(&self, team: TeamId) -> Option<SideId> {
        (!self.team(team).neutral).then(|| self.side_of(team))
    }

    pub fn owner(&self, unit: UnitId) -> TeamId {
        self.owners[unit.index()]
    }

    pub fn allegiance(&self, unit: UnitId) -> SideId {
        self.side_of(self.owner(unit))
    }

    pub fn parent(&self, team: TeamId) -> Option<TeamId> {
        self.chain[team.index()].parent
    }

    /// The team, its parent, and so on up.
    pub fn line_of_command(&self, team: TeamId) -> impl Iterator<Item = TeamId> {
        std::iter::successors(Some(team), |&team| self.parent(team))
    }

    pub fn links(&self, team: TeamId) -> &[TeamId] {
        &self.chain[team.index()].links
    }

    pub fn gunners(&self, fires: FiresId) -> (TeamId, Option<UnitId>) {
        self.gunners[fires.index()]
    }

    pub fn site_hex(&self, site: SiteId) -> Hex {
        self.sites[site.index()]
    }

    pub fn site_at(&self, hex: Hex) -> Option<SiteId> {
        self.sites().find(|&site| self.site_hex(site) == hex)
    }

    pub fn colour(&self, team: TeamId) -> Colour {
        self.team(team).colour.unwrap_or(self.side(self.side_of(team)).colour)
    }

    /// The places of a side's ships, or of its aircraft, among the transports.
    pub fn transports(&self, side: SideId, by: Lift) -> impl Iterator<Item = usize> {
        (0..self.shippers.len())
            .filter(move |&it| self.shippers[it] == side && self.file.transports[it].by == by)
    }

    pub fn side_colours(&self) -> Vec<(String, Colour)> {
        self.file.sides.iter().map(|side| (side.name.clone(), side.colour)).collect()
    }

    pub fn team_card(&self, team: TeamId) -> TeamCard {
        let spec::Team { name, faction, duty, .. } = self.team(team).clone();
        let faction = faction.unwrap_or_else(|| self.side(self.side_of(team)).name.clone());
        TeamCard { name, faction, colour: self.colour(team), duty, side: self.camp_of(team) }
    }
}
