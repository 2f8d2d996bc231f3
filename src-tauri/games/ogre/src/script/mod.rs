//! Which triggers can run, and what one that is under way is waiting for.

pub(crate) mod effects;
pub(crate) mod fights;
pub(crate) mod filter;
pub(crate) mod progress;
pub(crate) mod query;
pub(crate) mod triggers;

use adjutant_engine::script::{List, Table};
use serde::Serialize;
use ts_rs::TS;

use crate::prelude::*;
use crate::rolls::{Tally, Throw};
use crate::script::progress::Script;
use crate::script::query::Query;
use crate::setup::EACH;
use crate::spec::{During, Effect, Group, Limit, ScenarioFile, Trigger};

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

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "WantsView")]
pub enum Wants {
    Number {
        least: i32,
        most: i32,
        start: i32,
    },
    /// Each answer, and its label.
    Choice {
        options: Vec<(i32, String)>,
    },
    Force {
        group: String,
    },
}

/// A battle with the sides and units that a trigger's words stand for. Its formulas are worked out here.
pub(crate) struct Scene<'a> {
    pub game: &'a Ogre,
    pub cast: Cast,
}

/// A roll on one of the scenario's tables.
pub(crate) struct TableRoll<'a> {
    pub scene: Scene<'a>,
    pub table: &'a Table<Effect>,
    place: usize,
}

impl ScenarioFile {
    pub(crate) fn triggers_on(&self, moment: Moment) -> impl Iterator<Item = (u8, &Trigger)> {
        (0..).zip(&self.triggers).filter(move |(_, trigger)| trigger.on == moment)
    }

    pub(crate) fn trigger_at(&self, place: u8) -> Option<&Trigger> {
        self.triggers.get(usize::from(place))
    }

    /// The side that a group arrives for.
    pub(crate) fn owner(&self, group: &Group, us: SideId) -> SideId {
        group.side.as_ref().and_then(|id| self.side_id(id).ok()).unwrap_or(us)
    }
}

impl Ogre {
    pub(crate) fn scene(&self, cast: &Cast) -> Scene<'_> {
        Scene { game: self, cast: cast.clone() }
    }

    /// The ids of those that have run in this battle.
    pub fn triggers_fired(&self) -> Vec<String> {
        let fired = self.state.script_state.fired.iter();
        fired.filter_map(|&place| Some(self.setup.file.trigger_at(place)?.id.clone())).collect()
    }

    /// The trigger that is waiting, if one is, and its next effect.
    fn effect_due(&self) -> Option<(&Script, &Effect)> {
        let Task::Script(script) = self.flow().tasks.first()? else { return None };
        let &(list, next) = script.lists.last()?;
        Some((script, self.setup.file.effects(list)?.get(usize::from(next))?))
    }

    pub(crate) fn table_due(&self) -> Option<TableRoll<'_>> {
        let (script, Effect::Roll(id)) = self.effect_due()? else { return None };
        Some(self.scene(&script.cast).roll_on(id))
    }

    pub(crate) fn question_due(&self) -> Option<Question> {
        let (script, effect) = self.effect_due()?;
        let title = match script.lists.first()? {
            (List::Trigger(trigger), _) => self.setup.file.trigger_at(*trigger)?.name.clone(),
            _ => String::new(),
        };
        self.scene(&script.cast).question(effect, title)
    }
}

impl SideRef<'_> {
    /// Whether the trigger runs for this side. One that names no side runs for `given`.
    fn runs(self, trigger: &Trigger, given: SideId) -> bool {
        match trigger.side.as_deref() {
            None => self.id == given,
            Some(EACH) => self.spec.role == Role::Player,
            Some(id) => self.spec.id == id,
        }
    }

    /// Whether the trigger is this side's to declare just now, whatever its condition.
    pub fn may_declare_now(self, trigger: &Trigger) -> bool {
        let flow = self.game.flow();
        let is_playing = !flow.is_setting_up() && !flow.in_overrun();
        let is_time = match trigger.during {
            Some(During::SetUp) => flow.is_setting_up(),
            Some(During::Overrun) => flow.overrun.as_ref().is_some_and(|it| it.firing == self.id),
            Some(During::AnyTurn) => is_playing,
            Some(During::Moving) => self.may_move().is_ok(),
            None => is_playing && flow.active == self.id,
        };
        let is_ours =
            trigger.on == Moment::Declared && self.spec.role == Role::Player && self.runs(trigger, self.id);
        is_time && is_ours && self.game.nothing_is_due().is_ok()
    }
}

impl UnitRef<'_> {
    pub fn can_be_declared_for(self) -> bool {
        let scene = self.game.scene(&Cast { this: Some(self.id), ..Cast::of(self.side) });
        let mut declared = self.game.setup.file.triggers_on(Moment::Declared);
        declared.any(|(place, trigger)| self.owner().may_declare_now(trigger) && scene.can_run(place))
    }

    /// Whether offering the trigger for this unit, or refusing it, tells the seat nothing that is hidden from it.
    pub fn is_plain_to(self, seat: Seat, trigger: &Trigger) -> bool {
        let setup = &self.game.setup;
        let asks_of_it = |query: &Query| matches!(query, Query::Units(_, filter) if filter.names_this());
        let needs_sight = trigger.when.as_ref().is_some_and(|it| setup.formula(it.text()).asks(&asks_of_it));
        trigger.units.as_ref().is_some_and(|words| setup.filter(words).is_plain_to(seat, self))
            && !(needs_sight && self.is_hidden_from(seat))
    }
}

impl<'a> Scene<'a> {
    pub fn of(us: SideRef<'a>) -> Self {
        Scene { game: us.game, cast: Cast::of(us.id) }
    }

    pub fn can_run(&self, place: u8) -> bool {
        let Scene { game, cast } = self;
        let Some(trigger) = game.setup.file.trigger_at(place) else { return false };
        let spent = match trigger.only {
            Some(Limit::Once) => &game.state.script_state.spent[..],
            Some(Limit::OnceATurn) => &game.flow().so_far.spent,
            None => &[],
        };
        let can_be_out = matches!(trigger.on, Moment::Destroyed | Moment::Escaped | Moment::Revealed);
        let this = cast.this.map(|id| game.unit(id)).filter(|unit| can_be_out || unit.is_in_play());
        let is_its_unit =
            |words: &String| this.is_some_and(|unit| game.setup.filter(words).passes(unit, cast));
        !spent.contains(&cast.run_of(place))
            && trigger.units.as_ref().is_none_or(is_its_unit)
            && self.allows(&trigger.when)
    }

    /// Gives the trigger's place.
    fn may_declare(&self, seat: Seat, id: &str) -> Ruling<u8> {
        let Scene { game, cast } = self;
        let us = game.known_side(cast.us)?.seated(seat)?;
        game.nothing_is_due()?;
        let place = game.setup.file.trigger(id).map_err(Refusal::unknown_name)?;
        let trigger = &game.setup.file.triggers[usize::from(place)];
        let this = cast.this.map(|unit| game.present(unit)).transpose()?;
        refuse_if(!us.may_declare_now(trigger), Timing::NotTimeToDeclare)?;
        refuse_if(trigger.units.is_some() && this.is_none(), Timing::UnitNeeded)?;
        // A shared device shows a side its own secrets on request.
        let is_plain = this.is_none_or(|unit| unit.is_plain_to(Seat::Side(us.id), trigger));
        refuse_if(!is_plain || !self.can_run(place), Timing::NotAllowed).map(|()| place)
    }

    fn roll_on(self, id: &str) -> TableRoll<'a> {
        let (place, _, table) = self.game.setup.file.tables.get_full(id).expect("the set-up has checked it");
        TableRoll { scene: self, table, place }
    }

    /// The places of the table's rows that can come up.
    fn open_rows(&self, table: &str) -> Vec<u8> {
        let drawn = self.game.state.script_state.drawn.get(table).map_or(&[][..], Vec::as_slice);
        self.game.setup.file.tables[table].open_rows(drawn, |when| self.holds(when))
    }

    /// None if the effect asks nothing, or has only one answer.
    fn question(&self, effect: &Effect, title: String) -> Option<Question> {
        let (game, file, us) = (self.game, &self.game.setup.file, self.cast.us);
        let (side, title, prompt, secret, wants) = match effect {
            Effect::Ask { counter, prompt, least, most } => {
                let (place, _, counter) = file.counters.get_full(counter)?;
                let (least, most) =
                    Some((self.whole(least), self.whole(most))).filter(|(least, most)| least < most)?;
                let start = game.side(us).counter(place).to_integer().clamp(least.into(), most.into()) as i32;
                (us, title, prompt, counter.known_to.is_some(), Wants::Number { least, most, start })
            }
            Effect::Choose(id) => {
                let table = &file.tables[id];
                let option = |row: u8| (row.into(), self.filled(&table.rows[usize::from(row)].text));
                let options = self.open_rows(id).into_iter().map(option).collect();
                (us, self.filled(&table.name), &table.text, table.secret, Wants::Choice { options })
            }
            Effect::Pick { units, prompt, none, secret } => {
                let units = self.named(units);
                let none = none.iter().filter(|_| !units.is_empty()).map(|it| (NONE, self.filled(it)));
                let options =
                    game.each(&units).map(|unit| (unit.id.0.into(), unit.name())).chain(none).collect();
                (us, title, prompt, *secret, Wants::Choice { options })
            }
            Effect::Arrive(ids) => {
                let mut groups = ids.split_whitespace().filter_map(|id| file.groups.get_key_value(id));
                let (id, group) = groups.find(|&(id, group)| {
                    let side = game.side(file.owner(group, us));
                    !side.reserves.contains_key(id) && side.has_funds_for(id)
                })?;
                let wants = Wants::Force { group: id.clone() };
                (file.owner(group, us), group.name.clone(), &group.entry, group.face.is_some(), wants)
            }
            _ => return None,
        };
        let is_open = !matches!(&wants, Wants::Choice { options } if options.len() < 2);
        is_open.then(|| Question { side, title, prompt: self.filled(prompt), secret, wants })
    }
}

impl TableRoll<'_> {
    pub fn plus(&self) -> i32 {
        self.table.plus.as_ref().map_or(0, |plus| self.scene.whole(plus))
    }

    pub fn throw(&self) -> Option<Throw> {
        let dice =
            self.table.dice.as_ref().map_or(1, |dice| self.scene.whole(dice)).clamp(0, MOST_DICE) as u32;
        let tally = self.table.hits_on.map_or(Tally::Sum, |need| Tally::Successes(need.into(), 6));
        let purpose = (ON_A_TABLE, self.place as u32);
        (dice > 0).then_some(Throw { side: self.scene.cast.us, dice, tally, purpose })
    }
}
