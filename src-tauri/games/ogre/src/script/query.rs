//! What a scenario's formulas can ask about a battle.

use adjutant_engine::ids::UnitId;
use adjutant_engine::scenario::expression::{Call, Formula, Fraction};
use adjutant_engine::scenario::unknown;
use adjutant_engine::script::{figure, parts};
use adjutant_engine::seat::SideId;

use super::filter::{Filter, Who};
use super::progress::Cast;
use crate::Ogre;
use crate::spec::ScenarioFile;
use crate::state::{Fate, Ground, Terrain};

#[derive(Debug, Clone, PartialEq)]
pub enum Query {
    Turn,
    Round,
    Over,
    Players,
    SidesLeft,
    Place,
    Roll,
    Nth,
    IsUs(Who),
    Missiles(Who),
    Age(usize),
    Counter(usize, Who),
    Cards(usize),
    Arrived(usize),
    Units(Measure, Filter),
    Score(Who),
    Rival,
    Leads,
    /// Of a zone, in this place of `STATES`.
    Hexes(usize, usize),
    RunsCityHall(Who),
    /// Hexes of the city.
    Rubble,
    Damaged,
    Panic,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Measure {
    Left,
    Lost,
    Escaped,
    Any,
    Cost,
    Damage,
    Strength,
    /// Of the weapon in this place of the scenario's.
    Arms(usize),
    PointsLost,
    PointsLeft,
}

const NAMES: &str = "turn round over players sides_left place roll nth us missiles age counter cards arrived left lost escaped any \
    cost damage strength arms points_lost points_left score rival leads hexes runs_city_hall rubble damaged panic";
const STATES: [&str; 4] = ["whole", "damaged", "rubble", "crater"];

pub fn place_of<T>(what: &str, id: &str, all: &indexmap::IndexMap<String, T>) -> Result<usize, String> {
    all.get_index_of(id).ok_or_else(|| unknown(what, id, all.keys().map(String::as_str)))
}

pub fn look_up(file: &ScenarioFile, Call { name, arguments }: &Call) -> Result<Query, String> {
    let word = |place: usize, what: &str| {
        arguments.get(place).map(String::as_str).ok_or(format!("{name} needs a {what} in its brackets"))
    };
    let side = || Who::read(file, word(0, "side")?);
    let units = |measure, skip| {
        Filter::read(file, arguments.iter().skip(skip).map(String::as_str))
            .map(|it| Query::Units(measure, it))
    };
    Ok(match name.as_str() {
        "turn" => Query::Turn,
        "round" => Query::Round,
        "over" => Query::Over,
        "players" => Query::Players,
        "sides_left" => Query::SidesLeft,
        "place" => Query::Place,
        "roll" => Query::Roll,
        "nth" => Query::Nth,
        "us" => Query::IsUs(side()?),
        "missiles" => Query::Missiles(side()?),
        "age" => Query::Age(place_of("mark", word(0, "mark")?, &file.marks)?),
        "counter" => Query::Counter(
            place_of("counter", word(0, "counter")?, &file.counters)?,
            Who::read(file, word(1, "side").unwrap_or("us"))?,
        ),
        "cards" => Query::Cards(place_of("table", word(0, "table")?, &file.tables)?),
        "arrived" => Query::Arrived(place_of("group", word(0, "group")?, &file.groups)?),
        "left" => units(Measure::Left, 0)?,
        "lost" => units(Measure::Lost, 0)?,
        "escaped" => units(Measure::Escaped, 0)?,
        "any" => units(Measure::Any, 0)?,
        "cost" => units(Measure::Cost, 0)?,
        "damage" => units(Measure::Damage, 0)?,
        "strength" => units(Measure::Strength, 0)?,
        "arms" => units(Measure::Arms(place_of("weapon", word(0, "weapon")?, &file.weapons)?), 1)?,
        "points_lost" => units(Measure::PointsLost, 0)?,
        "points_left" => units(Measure::PointsLeft, 0)?,
        "score" => Query::Score(side()?),
        "rival" => Query::Rival,
        "leads" => Query::Leads,
        "hexes" => {
            let (zone, state) = (place_of("zone", word(0, "zone")?, &file.zones)?, word(1, "state")?);
            Query::Hexes(
                zone,
                STATES.iter().position(|&it| it == state).ok_or(unknown("state", state, STATES))?,
            )
        }
        "runs_city_hall" => Query::RunsCityHall(side()?),
        "rubble" => Query::Rubble,
        "damaged" => Query::Damaged,
        "panic" => Query::Panic,
        _ => return Err(unknown("name", name, NAMES.split_whitespace())),
    })
}

impl Ogre {
    fn reckon(&self, formula: &str, cast: &Cast) -> Fraction {
        self.setup.formula(formula).value(&|query| self.reply_to(query, cast))
    }

    pub(crate) fn value(&self, formula: &Formula, cast: &Cast) -> Fraction {
        self.reckon(formula.text(), cast)
    }

    /// Rounded down, and kept to what any use of it can hold.
    pub(crate) fn whole(&self, formula: &Formula, cast: &Cast) -> i32 {
        self.value(formula, cast).floor().to_integer().clamp(-9999, 9999) as i32
    }

    pub(crate) fn holds(&self, formula: &Formula, cast: &Cast) -> bool {
        self.value(formula, cast) != 0.into()
    }

    pub(crate) fn allows(&self, when: &Option<Formula>, cast: &Cast) -> bool {
        when.as_ref().is_none_or(|when| self.holds(when, cast))
    }

    /// A scenario's text, with what is in its braces worked out.
    pub(crate) fn filled(&self, text: &str, cast: &Cast) -> String {
        let unit = |id: Option<UnitId>| id.map_or("it".to_owned(), |id| self.name(id));
        let part = |(plain, inside): (&str, Option<&str>)| match inside {
            None => plain.to_owned(),
            Some("us") => format!("{plain}{}", self.side_name(cast.us)),
            Some("foe") => format!("{plain}{}", self.side_name(Who::Foe.is(cast))),
            Some("this") => format!("{plain}{}", unit(cast.this)),
            Some("other") => format!("{plain}{}", unit(cast.other)),
            Some(formula) => format!("{plain}{}", figure(self.reckon(formula, cast))),
        };
        parts(text).map(part).collect()
    }

    pub(crate) fn counter(&self, place: usize, side: SideId) -> Fraction {
        let (id, counter) = self.setup.file.counters.get_index(place).expect("it has been looked up");
        let set = self.state.script_state.counters.get(id).and_then(|all| all.get(counter.slot(side)));
        match (&counter.is, set) {
            (Some(formula), _) => self.value(formula, &Cast::of(side)),
            (None, Some(&sixths)) => Fraction::new(sixths.into(), 6),
            (None, None) => i64::from(counter.start).into(),
        }
    }

    fn reply_to(&self, query: &Query, cast: &Cast) -> Fraction {
        let (file, flow, script_state) = (&self.setup.file, self.flow(), &self.state.script_state);
        let in_city = |is: fn(&Ground) -> bool| self.city_grounds().filter(|(_, ground)| is(ground)).count();
        let count = match *query {
            Query::Counter(counter, who) => return self.counter(counter, who.is(cast)),
            Query::Score(who) => return self.score(who.is(cast)),
            Query::Rival => {
                let rivals = self.setup.players().filter(|&side| side != cast.us);
                return rivals.map(|side| self.score(side)).max().unwrap_or_default();
            }
            Query::Roll => return i64::from(cast.roll).into(),
            Query::Units(measure, ref filter) => {
                let skips_buildings = filter.names_only_sides()
                    && matches!(measure, Measure::Left | Measure::Lost | Measure::Escaped);
                let units = self.unit_ids().filter(|&id| {
                    self.passes(filter, id, cast) && !(skips_buildings && self.kind(id).is_building())
                });
                let sum = units.map(|id| self.measure(id, measure)).sum();
                return Fraction::new(sum, if measure == Measure::Cost { 6 } else { 1 });
            }
            Query::Turn => flow.turn as usize,
            Query::Round => flow.overrun.as_ref().map_or(0, |it| it.round as usize),
            Query::Over => (flow.ending.is_some() || flow.outcome.is_some()).into(),
            Query::Players => self.setup.players().count(),
            Query::SidesLeft => self.sides_left(),
            Query::Place => {
                self.order().iter().position(|&side| side == cast.us).map_or(0, |place| place + 1)
            }
            Query::Nth => cast.nth.into(),
            Query::IsUs(who) => (who.is(cast) == cast.us).into(),
            Query::Missiles(who) => self.missiles_left(who.is(cast)).into(),
            Query::Age(mark) => {
                let marks = cast.this.iter().flat_map(|&id| &self.unit(id).marks);
                let since = marks.filter(|(it, _)| usize::from(*it) == mark).map(|(_, turn)| *turn).next();
                since.map_or(0, |turn| flow.turn.saturating_sub(turn) as usize)
            }
            Query::Cards(table) => self.open_rows(table, cast).len(),
            Query::Arrived(group) => file
                .groups
                .get_index(group)
                .and_then(|(id, _)| script_state.arrived.get(id))
                .map_or(0, |&it| it.into()),
            Query::Leads => self.leaders().contains(&cast.us).into(),
            Query::Hexes(zone, state) => {
                let state_of = |ground: Ground| match ground.terrain {
                    Terrain::Crater => 3,
                    Terrain::Rubble => 2,
                    _ => ground.damaged.into(),
                };
                self.setup.zones[zone].iter().filter(|&&hex| state_of(self.ground_at(hex)) == state).count()
            }
            Query::RunsCityHall(who) => (self.runs_city_hall() == Some(who.is(cast))).into(),
            Query::Rubble => in_city(|it| matches!(it.terrain, Terrain::Rubble | Terrain::Crater)),
            Query::Damaged => in_city(|it| it.damaged),
            Query::Panic => in_city(Ground::is_in_panic),
        };
        (count as i64).into()
    }

    /// A cost is in sixths.
    fn measure(&self, id: UnitId, measure: Measure) -> i64 {
        let (unit, kind) = (self.unit(id), self.kind(id));
        let (strength, full) = (i64::from(unit.strength), i64::from(unit.full));
        let (number, at_first) = if kind.is_infantry() { (strength, full) } else { (1, 1) };
        let is_alive = matches!(unit.fate, None | Some(Fate::Escaped));
        match (measure, unit.fate) {
            (_, Some(Fate::Removed)) => 0,
            (Measure::Left, None) | (Measure::Escaped, Some(Fate::Escaped)) => number,
            (Measure::Lost, _) => at_first - number * i64::from(is_alive),
            (Measure::Any, _) => 1,
            (Measure::Cost, _) => i64::from(kind.cost) * at_first,
            (Measure::Damage, _) => full - strength * i64::from(is_alive),
            (Measure::PointsLost, _) => self.yield_of(id),
            _ if !is_alive => 0,
            (Measure::Strength, _) => strength,
            (Measure::PointsLeft, _) => i64::from(kind.points) * number,
            (Measure::Arms(weapon), _) => {
                let arms = self.mounts(id).iter().zip(&unit.arms);
                arms.filter(|(mount, _)| mount.id == Some(weapon)).map(|(_, arm)| i64::from(arm.left)).sum()
            }
            (Measure::Left | Measure::Escaped, _) => 0,
        }
    }
}
