//! What a scenario's formulas can ask about a battle.

use adjutant_engine::scenario::expression::{Call, Formula, Fraction};
use adjutant_engine::scenario::unknown;
use adjutant_engine::script::{figure, parts};

use super::filter::{Filter, Who};
use crate::prelude::*;
use crate::spec::ScenarioFile;
use crate::turns::score::leaders;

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
    /// How many hexes of a zone are in a state, given by its place in `STATES`.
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
    /// How many it has of a weapon, given by its place in the scenario.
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

impl SideRef<'_> {
    pub fn counter(self, place: usize) -> Fraction {
        let (id, counter) = self.game.setup.file.counters.get_index(place).expect("it has been looked up");
        let set =
            self.game.state.script_state.counters.get(id).and_then(|all| all.get(counter.slot(self.id)));
        match (&counter.is, set) {
            (Some(formula), _) => Scene::of(self).value(formula),
            (None, Some(&sixths)) => Fraction::new(sixths.into(), 6),
            (None, None) => i64::from(counter.start).into(),
        }
    }
}

impl Scene<'_> {
    fn reckon(&self, formula: &str) -> Fraction {
        self.game.setup.formula(formula).value(&|query| self.reply_to(query))
    }

    pub fn value(&self, formula: &Formula) -> Fraction {
        self.reckon(formula.text())
    }

    /// Rounded down, and kept to what any use of it can hold.
    pub fn whole(&self, formula: &Formula) -> i32 {
        self.value(formula).floor().to_integer().clamp(-9999, 9999) as i32
    }

    pub fn holds(&self, formula: &Formula) -> bool {
        self.value(formula) != 0.into()
    }

    pub fn allows(&self, when: &Option<Formula>) -> bool {
        when.as_ref().is_none_or(|when| self.holds(when))
    }

    fn side(&self, who: Who) -> SideRef<'_> {
        self.game.side(who.is(&self.cast))
    }

    /// A scenario's text, with what is in its braces worked out.
    pub fn filled(&self, text: &str) -> String {
        let unit = |id: Option<UnitId>| id.map_or("it".to_owned(), |id| self.game.unit(id).name());
        let worked_out = |inside| match inside {
            "us" => self.side(Who::Us).name(),
            "foe" => self.side(Who::Foe).name(),
            "this" => unit(self.cast.this),
            "other" => unit(self.cast.other),
            formula => figure(self.reckon(formula)),
        };
        parts(text)
            .map(|(plain, inside)| [plain, &inside.map_or(String::new(), worked_out)].concat())
            .collect()
    }

    fn reply_to(&self, query: &Query) -> Fraction {
        let Scene { game, cast } = self;
        let (file, flow, arrived) = (&game.setup.file, game.flow(), &game.state.script_state.arrived);
        let in_city = |is: fn(&Ground) -> bool| game.land().of_the_city().filter(|(_, it)| is(it)).count();
        let count = match *query {
            Query::Counter(counter, who) => return self.side(who).counter(counter),
            Query::Score(who) => return self.side(who).score(),
            Query::Rival => {
                let rivals = game.players().filter(|side| side.id != cast.us);
                return rivals.map(SideRef::score).max().unwrap_or_default();
            }
            Query::Roll => return i64::from(cast.roll).into(),
            Query::Units(measure, ref filter) => {
                let skips_buildings = filter.names_only_sides()
                    && matches!(measure, Measure::Left | Measure::Lost | Measure::Escaped);
                let units = game.units().filter(|unit| !(skips_buildings && unit.kind().is_building()));
                let sum = units.filter(|&unit| filter.passes(unit, cast)).map(|unit| measure.of(unit)).sum();
                return Fraction::new(sum, if measure == Measure::Cost { 6 } else { 1 });
            }
            Query::Turn => flow.turn as usize,
            Query::Round => flow.overrun.as_ref().map_or(0, |it| it.round as usize),
            Query::Over => (flow.ending.is_some() || flow.outcome.is_some()).into(),
            Query::Players => game.players().count(),
            Query::SidesLeft => game.players().filter(|side| side.can_fight()).count(),
            Query::Place => {
                game.order().iter().position(|&side| side == cast.us).map_or(0, |place| place + 1)
            }
            Query::Nth => cast.nth.into(),
            Query::IsUs(who) => (who.is(cast) == cast.us).into(),
            Query::Missiles(who) => self.side(who).missiles_left().into(),
            Query::Age(mark) => {
                let marks = cast.this.iter().flat_map(|&id| &game.state.units[id.index()].marks);
                let since = marks.filter(|(it, _)| usize::from(*it) == mark).map(|(_, turn)| *turn).next();
                since.map_or(0, |turn| flow.turn.saturating_sub(turn) as usize)
            }
            Query::Cards(table) => file.tables.keys().nth(table).map_or(0, |id| self.open_rows(id).len()),
            Query::Arrived(group) => {
                file.groups.keys().nth(group).and_then(|id| arrived.get(id)).map_or(0, |&it| it.into())
            }
            Query::Leads => leaders(game).contains(&cast.us).into(),
            Query::Hexes(zone, state) => {
                let state_of = |ground: Ground| match ground.terrain {
                    Terrain::Crater => 3,
                    Terrain::Rubble => 2,
                    _ => ground.damaged.into(),
                };
                game.setup.zones[zone].iter().filter(|&&hex| state_of(game.land().at(hex)) == state).count()
            }
            Query::RunsCityHall(who) => self.side(who).runs_city_hall().into(),
            Query::Rubble => in_city(|it| it.terrain.is_ruined()),
            Query::Damaged => in_city(|it| it.damaged),
            Query::Panic => in_city(Ground::is_in_panic),
        };
        (count as i64).into()
    }
}

impl Measure {
    /// A cost is in sixths.
    fn of(self, unit: UnitRef) -> i64 {
        let (kind, is_alive) = (unit.kind(), unit.is_alive());
        let (strength, full) = (i64::from(unit.strength), i64::from(unit.full));
        let (number, at_first) = if kind.is_infantry() { (strength, full) } else { (1, 1) };
        match (self, unit.fate) {
            (_, Some(Fate::Removed)) => 0,
            (Measure::Left, None) | (Measure::Escaped, Some(Fate::Escaped)) => number,
            (Measure::Lost, _) => at_first - number * i64::from(is_alive),
            (Measure::Any, _) => 1,
            (Measure::Cost, _) => i64::from(kind.cost) * at_first,
            (Measure::Damage, _) => full - strength * i64::from(is_alive),
            (Measure::PointsLost, _) => unit.points_yielded(),
            _ if !is_alive => 0,
            (Measure::Strength, _) => strength,
            (Measure::PointsLeft, _) => i64::from(kind.points) * number,
            (Measure::Arms(weapon), _) => {
                let guns = unit.guns().filter(|gun| gun.mount.id == Some(weapon));
                guns.map(|gun| i64::from(gun.arm().left)).sum()
            }
            (Measure::Left | Measure::Escaped, _) => 0,
        }
    }
}
