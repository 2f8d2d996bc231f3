//! The effects that roll, ask or steer a script.
//!
//! One that lacks an answer halts before it has changed anything, and is taken again from its start once it has it.

use adjutant_buildings::BuildingId;
use adjutant_engine::dice::Amount;
use adjutant_engine::scenario::expression::{Formula, Fraction};
use adjutant_engine::script::{self, List, Script};
use adjutant_engine::seat::{Seat, SideId};

use super::event::{Excess, ScriptEvent};
use super::pause::{Input, Need, Options};
use super::query::{Query, building_named, side_named};
use super::{Group, MOST_DICE};
use crate::correction::LARGEST_TALLY;
use crate::rolls::Roll;
use crate::sentences::script as words;
use crate::spec::{Effect, How};
use crate::{Ending, Event, Firefight, Outcome, Umpire, UnitId};

pub(super) enum Halt {
    Needs(Box<Need>),
    Exceeds(Excess),
    /// The battle is over.
    Ends,
}

pub(super) type Taken<T = ()> = Result<T, Halt>;

/// One effect, as it is taken.
pub(super) struct Taking<'a, 'u> {
    pub umpire: &'a mut Umpire<'u>,
    pub script: &'a mut Script<()>,
    pub source: List,
    pub given: &'a mut dyn Iterator<Item = &'a i32>,
    /// Those that it calls for.
    pub rolls: &'a mut Vec<Roll>,
}

impl Taking<'_, '_> {
    pub fn take(mut self, effect: &Effect) -> Taken {
        let setup = self.umpire.game.setup.clone();
        let file = &setup.file;
        match effect {
            Effect::Roll(id) | Effect::Choose(id) => {
                let table = file.tables.get_index_of(id).unwrap_or_default() as u8;
                self.consult(table, matches!(effect, Effect::Choose(_)))?;
            }
            Effect::Ask(question) => {
                let input = Input::Fact(words::yes_or_no());
                let need = Need {
                    title: self.title(),
                    text: self.filled(question),
                    secret: false,
                    input,
                    is_a_row: false,
                };
                let is_so = self.get(need)? != 0;
                self.go_on_if(is_so);
            }
            Effect::OnlyIf(condition) => self.go_on_if(self.holds(condition)),
            Effect::Pick { units, how } => {
                // Only a pick of them all looks under blinds, since a list to roll or choose from is seen by everybody.
                let game = self.game().as_known_to(Seat::Umpire, |_| *how == How::All);
                let group = Group::named(units, file).ok();
                let units = group
                    .iter()
                    .flat_map(|it| it.units(&game))
                    .filter(|it| it.in_play() && !it.is_airborne());
                let options = units.map(|it| (it.id.0.into(), it.name().into())).collect();
                let picked = self.single_out("which unit", options, *how)?;
                let known = picked.into_iter().map(|it| UnitId(it as u16));
                self.script.cast.new = known.filter(|&it| self.umpire.game.known_unit(it).is_ok()).collect();
            }
            Effect::Raise(raise) => self.raise(raise)?,
            Effect::HitBuilding { among, how, hits, heavy } => {
                let named: Vec<_> = among.iter().filter_map(|name| building_named(file, name).ok()).collect();
                let all = self.game().buildings().filter(|it| among.is_empty() || named.contains(&it.id));
                let options = all.map(|it| (it.id.0.into(), it.name().to_string())).collect();
                let picked = self.single_out("which building", options, *how)?;
                let hits = if picked.is_empty() { 0 } else { self.amount("hits", *hits, false)? };
                picked.into_iter().for_each(|it| self.hit_building(BuildingId(it as u16), hits, *heavy));
            }
            Effect::Set { counter, to } => {
                let counter = file.counters.get_index_of(counter).unwrap_or_default() as u32;
                self.umpire.emit(Event::Counted { counter, value: self.whole(to) });
            }
            Effect::End { winner } => {
                self.umpire.emit(ScriptEvent::Decided { source: self.source }.into());
                match winner.as_ref().and_then(|it| side_named(file, it).ok()) {
                    Some(side) => {
                        let winners = setup.side_ids().filter(|&it| !setup.are_enemies(it, side)).collect();
                        self.umpire.emit(Event::Ended(Outcome { winners, ending: Ending::Decided }));
                    }
                    None => self.umpire.end(Ending::Called),
                }
                return Err(Halt::Ends);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn game(&self) -> &Firefight {
        &self.umpire.game
    }

    fn side(&self) -> SideId {
        self.script.cast.us
    }

    fn title(&self) -> String {
        self.game().setup.file.name_of(self.source).unwrap_or_default().to_owned()
    }

    fn value(&self, formula: &Formula) -> Fraction {
        self.game().value_of(formula, self.script.cast.roll.into())
    }

    pub fn holds(&self, formula: &Formula) -> bool {
        self.value(formula) != Fraction::default()
    }

    fn whole(&self, formula: &Formula) -> i32 {
        self.value(formula).floor().to_integer().clamp((-LARGEST_TALLY).into(), LARGEST_TALLY.into()) as i32
    }

    fn filled(&self, text: &str) -> String {
        let told = |inside: &str| match inside.trim() {
            "us" => self.game().side_name(self.side()).into(),
            "this" => words::units(self.game(), &self.script.cast.new),
            formula => formula.parse().map(|it| script::figure(self.value(&it))).unwrap_or_default(),
        };
        script::parts(text.trim())
            .map(|(plain, inside)| plain.to_owned() + &inside.map(told).unwrap_or_default())
            .collect()
    }

    fn go_on_if(&mut self, condition: bool) {
        if let Some((_, next)) = self.script.lists.last_mut().filter(|_| !condition) {
            *next = u8::MAX;
        }
    }

    fn get(&mut self, need: Need) -> Taken<i32> {
        self.given.next().copied().ok_or(Halt::Needs(Box::new(need)))
    }

    fn need(&self, what: &str, input: Input, secret: bool) -> Need {
        Need {
            title: format!("{}: {what}", self.title()),
            text: String::new(),
            secret,
            input,
            is_a_row: false,
        }
    }

    pub fn amount(&mut self, what: &str, amount: Amount, secret: bool) -> Taken<u32> {
        match amount.dice {
            0 => Ok(amount.plus),
            _ => self
                .get(self.need(what, Input::of_amount(amount), secret))
                .map(|it| it.clamp(0, LARGEST_TALLY) as u32),
        }
    }

    pub fn single_out(&mut self, what: &str, options: Options, how: How) -> Taken<Vec<i32>> {
        let input = match how {
            How::Random if options.len() > 1 => Input::Lot(options),
            How::Chosen if options.len() > 1 => Input::Choice(options),
            _ => return Ok(options.into_iter().map(|it| it.0).collect()),
        };
        self.get(self.need(what, input, false)).map(|it| vec![it])
    }

    /// Where no row says what roll it takes, each is as likely as the next.
    fn consult(&mut self, place: u8, is_chosen: bool) -> Taken {
        let setup = self.game().setup.clone();
        let table = &setup.file.tables[usize::from(place)];
        let drawn = self.game().state.scripts.drawn.iter().filter(|it| table.deck && it.0 == place);
        let drawn: Vec<u8> = drawn.map(|it| it.1).collect();
        let open = |taking: &Self| table.open_rows(&drawn, |when| taking.holds(when));
        let (title, text) = (self.filled(&table.name), self.filled(&table.text));
        let need = |input| Need { title, text, secret: table.secret, input, is_a_row: true };
        let row = if is_chosen || table.is_a_lottery() {
            let label =
                |row: u8| (row.into(), words::row(row, self.filled(&table.rows[usize::from(row)].text)));
            match open(self).into_iter().map(label).collect::<Options>() {
                options if options.len() < 2 => options.first().map(|it| it.0),
                options if is_chosen => Some(self.get(need(Input::Choice(options)))?),
                options => Some(self.get(need(Input::Lot(options)))?),
            }
        } else {
            let dice = table.dice.as_ref().map_or(1, |it| self.whole(it)).clamp(0, MOST_DICE as i32);
            let plus = table.plus.as_ref().map_or(0, |it| self.whole(it));
            if dice > 0 {
                let rows = words::spans(table.spans(dice, plus));
                let input =
                    Input::Total { dice: dice as u32, sides: table.die, plus, hits_on: table.hits_on, rows };
                self.script.cast.roll = self.get(need(input))?;
            } else if table.plus.is_some() {
                self.script.cast.roll = plus;
            }
            table.row_for(self.script.cast.roll, &open(self)).map(i32::from)
        };
        if let Some((row, spec)) = row.and_then(|row| Some((row as u8, table.rows.get(row as usize)?))) {
            let (side, text) = (self.side(), self.filled(&spec.text));
            self.umpire
                .emit(ScriptEvent::RowCameUp { side, table: place, row, text, secret: table.secret }.into());
            self.script.lists.push((List::Row(place, row), 0));
        }
        Ok(())
    }

    /// As a gun's shells do. The hits that get through are shared among those inside.
    fn hit_building(&mut self, building: BuildingId, mut hits: u32, is_heavy: bool) {
        if self.game().state.village.known(building).is_err() || hits == 0 {
            return;
        }
        self.umpire.emit(ScriptEvent::Struck { building, hits }.into());
        let (by, house) = (self.side(), self.game().building(building));
        if house.has_walls() && is_heavy {
            let percent = house.fire_percent_of_a_shell();
            let percents = vec![percent; hits as usize];
            self.rolls.extend((percent > 0).then_some(Roll::Fire { by, building, percents }));
            let (battered, absorbed) = self.game().state.village.batter(building, hits);
            battered.into_iter().for_each(|event| self.umpire.emit(Event::Village(event)));
            hits -= absorbed;
        }
        if hits > 0 {
            self.umpire.expose_garrison(building);
        }
        let inside = self.game().building(building).everyone_inside();
        for (place, &target) in (0..hits).zip(&inside) {
            let amount = Amount::exactly((hits - place).div_ceil(inside.len() as u32));
            self.rolls.push(Roll::Blast { by, target, amount, modifier: 0 });
        }
    }
}

impl Firefight {
    /// `roll` is the latest total of the script that the formula is in.
    pub(crate) fn value_of(&self, formula: &Formula, roll: i64) -> Fraction {
        let ask = |query: &Query| if *query == Query::Roll { roll } else { query.answer(self) };
        formula
            .resolve(|call| Query::look_up(call, &self.setup.file))
            .map(|it| it.value(&ask))
            .unwrap_or_default()
    }
}
