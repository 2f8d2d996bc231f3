//! Which triggers can run, and what one that is under way is waiting for.

pub(crate) mod effects;
pub(crate) mod fights;
pub(crate) mod filter;
pub(crate) mod progress;
pub(crate) mod query;
pub(crate) mod triggers;

use adjutant_engine::ids::UnitId;
use adjutant_engine::script::{List, Table};
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::words;

use crate::refusal::{Ruling, not_now};
use crate::rolls::task::Task;
use crate::rolls::{Tally, Throw};
use crate::setup::EACH;
use crate::spec::{During, Effect, Limit, Moment, Role, Trigger};
use crate::state::Phase;
use crate::{Ogre, Refusal};
use progress::{Cast, Script};
use query::Query;

/// The answer that picks no unit.
pub const NONE: i32 = -1;
const MOST_DICE: i32 = 60;
const ON_A_TABLE: u32 = 11;

pub struct Question {
    pub side: SideId,
    pub title: String,
    pub prompt: String,
    /// The other sides must not learn the answer.
    pub secret: bool,
    pub wants: Wants,
}

pub enum Wants {
    Number {
        least: i32,
        most: i32,
        start: i32,
    },
    /// Each answer, and its label.
    Option(Vec<(i32, String)>),
    /// For the group in this place.
    Force(usize),
}

impl Ogre {
    pub(crate) fn trigger(&self, place: u8) -> Option<&Trigger> {
        self.setup.file.triggers.get(usize::from(place))
    }

    /// The ids of those that have run in this battle.
    pub fn triggers_fired(&self) -> Vec<String> {
        self.state
            .script_state
            .fired
            .iter()
            .filter_map(|&place| Some(self.trigger(place)?.id.clone()))
            .collect()
    }

    pub(crate) fn triggers_on(&self, moment: Moment) -> impl Iterator<Item = (u8, &Trigger)> {
        (0..).zip(&self.setup.file.triggers).filter(move |(_, trigger)| trigger.on == moment)
    }

    /// The sides that a trigger runs for. One that names no side runs for `given`.
    pub(crate) fn sides_of(&self, trigger: &Trigger, given: SideId) -> Vec<SideId> {
        let mut sides = self.order();
        sides.retain(|&side| match trigger.side.as_deref() {
            None => side == given,
            Some(EACH) => self.setup.role(side) == Role::Player,
            Some(id) => self.setup.file.sides[side.index()].id == id,
        });
        sides
    }

    pub(crate) fn can_run(&self, place: u8, cast: &Cast) -> bool {
        let Some(trigger) = self.trigger(place) else { return false };
        let spent = match trigger.only {
            Some(Limit::Once) => &self.state.script_state.spent[..],
            Some(Limit::OnceATurn) => &self.flow().so_far.spent,
            None => &[],
        };
        let is_its_unit = |words: &String| {
            let can_be_out = matches!(trigger.on, Moment::Destroyed | Moment::Escaped | Moment::Revealed);
            cast.this.is_some_and(|id| {
                (can_be_out || self.unit(id).is_in_play()) && self.passes(self.setup.filter(words), id, cast)
            })
        };
        !spent.contains(&cast.run_of(place))
            && trigger.units.as_ref().is_none_or(is_its_unit)
            && self.allows(&trigger.when, cast)
    }

    /// Whether it is this side's to declare just now, whatever its condition.
    pub(crate) fn is_time_for(&self, trigger: &Trigger, side: SideId) -> bool {
        let flow = self.flow();
        let is_playing = flow.phase != Phase::SetUp && flow.overrun.is_none();
        let is_time = match trigger.during {
            Some(During::SetUp) => flow.phase == Phase::SetUp,
            Some(During::Overrun) => flow.overrun.as_ref().is_some_and(|it| it.firing == side),
            Some(During::AnyTurn) => is_playing,
            Some(During::Moving) => flow.active == side && self.is_moving_time().is_ok(),
            None => is_playing && flow.active == side,
        };
        is_time
            && trigger.on == Moment::Declared
            && self.setup.role(side) == Role::Player
            && self.is_calm().is_ok()
            && self.sides_of(trigger, side).contains(&side)
    }

    /// Whether offering it for this unit, or refusing it, tells the seat nothing that is hidden from it.
    pub(crate) fn is_plain_to(&self, trigger: &Trigger, id: UnitId, seat: Seat) -> bool {
        let asks_of_it = |query: &Query| matches!(query, Query::Units(_, filter) if filter.names_this());
        let needs_sight =
            trigger.when.as_ref().is_some_and(|it| self.setup.formula(it.text()).asks(&asks_of_it));
        trigger.units.as_ref().is_some_and(|words| self.can_tell(self.setup.filter(words), id, seat))
            && !(needs_sight && self.is_hidden_from(id, seat))
    }

    pub(crate) fn may_declare_trigger(&self, seat: Seat, id: &str, cast: &Cast) -> Ruling<u8> {
        self.seated(seat, cast.us).and(self.is_calm())?;
        let place = self.setup.file.trigger(id).map_err(Refusal::unknown_name)?;
        let trigger = &self.setup.file.triggers[usize::from(place)];
        cast.this.map_or(Ok(()), |unit| self.present(unit))?;
        // A shared device shows a side its own secrets on request.
        let is_plain = cast.this.is_none_or(|unit| self.is_plain_to(trigger, unit, Seat::Side(cast.us)));
        not_now(&[
            (!self.is_time_for(trigger, cast.us), "that cannot be declared at this point"),
            (trigger.units.is_some() && cast.this.is_none(), "that is declared for a unit"),
            (!is_plain || !self.can_run(place, cast), "the scenario does not allow that"),
        ])?;
        Ok(place)
    }

    pub(crate) fn effect_due(&self, script: &Script) -> Option<&Effect> {
        let &(list, next) = script.lists.last()?;
        self.setup.file.effects(list)?.get(usize::from(next))
    }

    pub(crate) fn table(&self, id: &str) -> (usize, &Table<Effect>) {
        let (place, _, table) = self.setup.file.tables.get_full(id).expect("the set-up has checked it");
        (place, table)
    }

    /// The places of the rows that can come up.
    pub(crate) fn open_rows(&self, table: usize, cast: &Cast) -> Vec<u8> {
        let Some((id, table)) = self.setup.file.tables.get_index(table) else { return Vec::new() };
        let drawn = self.state.script_state.drawn.get(id).map_or(&[][..], Vec::as_slice);
        table.open_rows(drawn, |when| self.holds(when, cast))
    }

    pub(crate) fn plus(&self, table: &Table<Effect>, cast: &Cast) -> i32 {
        table.plus.as_ref().map_or(0, |plus| self.whole(plus, cast))
    }

    pub(crate) fn table_throw(&self, script: &Script) -> Option<Throw> {
        let Effect::Roll(id) = self.effect_due(script)? else { return None };
        let ((place, table), cast) = (self.table(id), &script.cast);
        let dice = table.dice.as_ref().map_or(1, |dice| self.whole(dice, cast)).min(MOST_DICE);
        let mut prompt = vec![self.filled(&table.text, cast)];
        prompt.extend(table.hits_on.map(|need| format!("Each {need} or more counts.")));
        prompt.extend(
            Some(self.plus(table, cast))
                .filter(|&it| it != 0)
                .map(|it| format!("The roll has {}.", words::signed(it))),
        );
        (dice > 0).then(|| Throw {
            side: cast.us,
            title: self.filled(&table.name, cast),
            prompt: prompt.join(" ").trim().to_owned(),
            dice: dice as u32,
            tally: table.hits_on.map_or(Tally::Sum, |need| Tally::Successes(need.into(), 6)),
            purpose: (ON_A_TABLE, place as u32),
        })
    }

    /// What each roll on the table that is due would bring, if the roll alone decides that.
    pub(crate) fn rows_due(&self, script: &Script, dice: u32) -> Vec<(String, String)> {
        let Some(Effect::Roll(id)) = self.effect_due(script) else { return Vec::new() };
        let (_, table) = self.table(id);
        table.spans(dice as i32, self.plus(table, &script.cast))
    }

    /// The trigger that is waiting, if one is.
    pub(crate) fn script_due(&self) -> Option<&Script> {
        if let Some(Task::Script(script)) = self.flow().tasks.first() { Some(script) } else { None }
    }

    /// None if there is nothing to ask, or only one answer.
    pub(crate) fn question(&self, script: &Script) -> Option<Question> {
        let (file, cast) = (&self.setup.file, &script.cast);
        let title = match script.lists.first()? {
            (List::Trigger(trigger), _) => self.trigger(*trigger)?.name.clone(),
            _ => String::new(),
        };
        let (side, title, prompt, secret, wants) = match self.effect_due(script)? {
            Effect::Ask { counter, prompt, least, most } => {
                let (place, _, counter) = file.counters.get_full(counter)?;
                let (least, most) = (self.whole(least, cast), self.whole(most, cast));
                if least >= most {
                    return None;
                }
                let start = self.counter(place, cast.us).to_integer().clamp(least.into(), most.into()) as i32;
                (cast.us, title, &**prompt, counter.known_to.is_some(), Wants::Number { least, most, start })
            }
            Effect::Choose(id) => {
                let (place, table) = self.table(id);
                let option = |row: u8| (row.into(), self.filled(&table.rows[usize::from(row)].text, cast));
                let options: Vec<_> = self.open_rows(place, cast).into_iter().map(option).collect();
                (cast.us, self.filled(&table.name, cast), &*table.text, table.secret, Wants::Option(options))
            }
            Effect::Pick { units, prompt, none, secret } => {
                let units = self.named(units, cast);
                let none = none.iter().filter(|_| !units.is_empty()).map(|it| (NONE, self.filled(it, cast)));
                let options = units.iter().map(|&id| (id.0.into(), self.name(id))).chain(none).collect();
                (cast.us, title, &**prompt, *secret, Wants::Option(options))
            }
            Effect::Arrive(ids) => {
                let mut groups = ids.split_whitespace().filter_map(|id| file.groups.get_full(id));
                let (place, _, group) = groups.find(|&(place, id, _)| {
                    let side = self.owner(place, cast.us);
                    !self.state.sides[side.index()].reserves.contains_key(id)
                        && !self.group_shop(place, side).budget.is_empty()
                })?;
                let secret = group.face.is_some();
                (self.owner(place, cast.us), group.name.clone(), &*group.entry, secret, Wants::Force(place))
            }
            _ => return None,
        };
        let is_open = !matches!(&wants, Wants::Option(options) if options.len() < 2);
        is_open.then(|| Question { side, title, prompt: self.filled(prompt, cast), secret, wants })
    }

    pub(crate) fn question_due(&self) -> Option<Question> {
        self.question(self.script_due()?)
    }

    /// The side that a group arrives for.
    pub(crate) fn owner(&self, group: usize, us: SideId) -> SideId {
        let file = &self.setup.file;
        file.groups[group].side.as_ref().and_then(|id| file.side_id(id).ok()).unwrap_or(us)
    }
}
