//! A scenario with its names looked up. Nothing here changes during a game.

use adjutant_engine::ids::{CardId, TeamId, UnitId};
use adjutant_engine::scenario::{Colour, Fault, unknown};
use adjutant_engine::seat::SideId;

use crate::ids::{FiresId, SiteId};
use crate::map::{Hex, Map, Terrain};
use crate::spec::{self, Lift, ScenarioFile};

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub file: ScenarioFile,
    pub map: Map,
    chain: Vec<Place>,
    owners: Vec<TeamId>,
    pub starts: Vec<Option<Hex>>,
    /// The team of each, and for artillery its unit.
    gunners: Vec<(TeamId, Option<UnitId>)>,
    pub shippers: Vec<SideId>,
    sites: Vec<Hex>,
    pub holders: Vec<Option<SideId>>,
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
        let place = |(at, team): (usize, &spec::Team)| Place {
            side: self.side(&format!("teams.{at}.side"), &team.side),
            parent: None,
            links: Vec::new(),
        };
        let mut chain: Vec<Place> = teams.iter().enumerate().map(place).collect();
        for (at, team) in teams.iter().enumerate() {
            let parent = team.parent.iter().map(|id| (format!("teams.{at}.parent"), id, true));
            let links =
                team.links.iter().zip(0..).map(|(id, nth)| (format!("teams.{at}.links.{nth}"), id, false));
            for (path, id, is_parent) in parent.chain(links) {
                let Some(other) = self.team(&path, id) else { continue };
                let is_ally = chain[other.index()].side == chain[at].side && other.index() != at;
                self.must(is_ally, &path, "this must be another team of the same side");
                self.must(
                    !is_parent || other.index() <= at,
                    &path,
                    "a parent must be listed before its teams",
                );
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

        let mut shippers = Vec::new();
        for (at, transport) in file.transports.iter().enumerate() {
            shippers.push(check.side(&format!("transports.{at}.side"), &transport.side));
        }
        let (mut owners, mut starts) = (Vec::new(), Vec::new());
        for (at, unit) in file.units.iter().enumerate() {
            let (team, path) =
                (check.team(&format!("units.{at}.team"), &unit.team), format!("units.{at}.start"));
            let start = unit.start.as_ref().and_then(|label| check.ashore(&path, label));
            let is_shipped =
                unit.start.is_some() || side_of(team).is_none_or(|side| shippers.contains(&side));
            check.must(is_shipped, &format!("units.{at}"), "it has no start, and its side has no transports");
            let there = || owners.iter().zip(&starts).filter(|(_, it)| start.is_some() && **it == start);
            check.must(there().count() < file.rules.stacking.into(), &path, "this hex is full");
            check.must(there().all(|(it, _)| side_of(*it) == side_of(team)), &path, "an enemy starts here");
            let is_neutral = team.is_some_and(|team| file.teams[team.index()].neutral);
            check.must(!is_neutral, &format!("units.{at}.team"), "a neutral team has no units");
            owners.push(team);
            starts.push(start);
        }
        let (ids, mut gunners) = (file.units.iter().map(|it| it.id.as_str()).collect::<Vec<_>>(), Vec::new());
        for (at, fires) in file.fires.iter().enumerate() {
            let (team, path) =
                (check.team(&format!("fires.{at}.team"), &fires.team), format!("fires.{at}.unit"));
            let unit = fires.unit.as_ref().and_then(|id| check.find(&path, "unit", id, &ids)).map(UnitId);
            check.must(unit.is_none_or(|unit| owners[unit.index()] == team), &path, "this is another team’s");
            gunners.extend(team.map(|team| (team, unit)));
        }
        let (mut sites, mut holders) = (Vec::new(), Vec::new());
        for (at, site) in file.sites.iter().enumerate() {
            let path = format!("sites.{at}.hex");
            let Some(hex) = check.ashore(&path, &site.hex) else { continue };
            check.must(!sites.contains(&hex), &path, "an earlier site is in this hex");
            let is_reached = site.lands != Some(Lift::Sea) || map.terrain(hex) == Some(Terrain::Coast);
            check.must(is_reached, &path, "a port must be on the coast");
            sites.push(hex);
            holders.push(site.holder.as_ref().map(|id| check.side(&format!("sites.{at}.holder"), id)));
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
        Ok(Setup { file, map, chain, owners, starts, gunners, shippers, sites, holders })
    }

    pub fn teams(&self) -> impl Iterator<Item = TeamId> + use<> {
        (0..self.chain.len() as u16).map(TeamId)
    }

    pub fn units(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.owners.len() as u16).map(UnitId)
    }

    pub fn sites(&self) -> impl Iterator<Item = SiteId> + use<> {
        (0..self.sites.len() as u16).map(SiteId)
    }

    pub fn cards(&self) -> impl Iterator<Item = CardId> + use<> {
        (0..self.file.cards.len() as u16).map(CardId)
    }

    pub fn all_fires(&self) -> impl Iterator<Item = FiresId> + use<> {
        (0..self.gunners.len() as u16).map(FiresId)
    }

    pub fn rules(&self) -> &spec::Rules {
        &self.file.rules
    }

    pub fn side(&self, side: SideId) -> &spec::Side {
        &self.file.sides[side.index()]
    }

    pub fn team(&self, team: TeamId) -> &spec::Team {
        &self.file.teams[team.index()]
    }

    pub fn unit(&self, unit: UnitId) -> &spec::Unit {
        &self.file.units[unit.index()]
    }

    pub fn fires(&self, fires: FiresId) -> &spec::Fires {
        &self.file.fires[fires.index()]
    }

    pub fn site(&self, site: SiteId) -> &spec::Site {
        &self.file.sites[site.index()]
    }

    pub fn card(&self, card: CardId) -> &spec::Card {
        &self.file.cards[card.index()]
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

    pub fn faction(&self, team: TeamId) -> &str {
        self.team(team).faction.as_ref().unwrap_or(&self.side(self.side_of(team)).name)
    }
}

pub const SIDES: [SideId; 2] = [SideId(0), SideId(1)];

pub fn enemy_of(side: SideId) -> SideId {
    SideId(1 - side.0)
}
