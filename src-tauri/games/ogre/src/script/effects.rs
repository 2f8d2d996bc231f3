//! What each of a trigger's effects does.

use adjutant_engine::dice::Stream;
use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::scenario::expression::{Formula, Fraction};
use adjutant_engine::script::{List, Table, figure};
use adjutant_engine::seat::SideId;
use adjutant_engine::words;

use super::NONE;
use super::filter::Who;
use super::progress::{Cast, Script};
use super::triggers::Given;
use crate::event::Instruction;
use crate::forces::muster::Entry;
use crate::rolls::task::{Cause, Task, Victim};
use crate::spec::{Effect, Role, ScenarioFile};
use crate::state::Note;
use crate::turns::score::sixths;
use crate::umpire::Umpire;

const BY_CHANCE: u32 = 12;
const MOST_NOTES: usize = 60;

/// Whether only the row's text tells players what to do. In a table that has effects, a row with none means "nothing happens".
fn needs_saying(table: &Table<Effect>, row: u8) -> bool {
    let is_silent = |it: &Effect| {
        matches!(it, Effect::Set { .. } | Effect::Add { .. } | Effect::Mark { .. } | Effect::Unmark { .. })
    };
    match &table.rows[usize::from(row)].effects[..] {
        [] => table.rows.iter().all(|row| row.effects.is_empty()),
        effects => effects.iter().all(is_silent),
    }
}

impl Umpire<'_> {
    /// False if the trigger is not to go straight on.
    pub(super) fn bring_about(
        &mut self,
        file: &ScenarioFile,
        effect: &Effect,
        script: &mut Script,
        given: Given,
    ) -> bool {
        use Effect as E;
        let cast = script.cast.clone();
        let (us, by) = (cast.us, Who::Foe.is(&cast));
        let answer = if let Given::Answer(answer) = given { Some(answer) } else { None };
        let named = |umpire: &Self, words: &str| umpire.game.named(words, &cast);
        let small = |umpire: &Self, formula: &Formula| umpire.game.whole(formula, &cast).clamp(0, 255) as u8;
        match effect {
            E::Tell(text) => drop(self.tell(LineKind::Outcome, us, self.game.filled(text, &cast))),
            E::Note(text) => self.note(us, self.game.filled(text, &cast), false),
            E::As(side) => {
                (script.cast.us, script.cast.foe) =
                    (Who::read(file, side).map_or(us, |it| it.is(&cast)), Some(us))
            }
            E::Set { counter, to } => self.set_counter(counter, us, self.game.value(to, &cast)),
            E::Add { counter, by } => {
                let now = file.counters.get_index_of(counter).map(|place| self.game.counter(place, us));
                let more = Fraction::new(sixths(self.game.value(by, &cast)).into(), 6);
                self.set_counter(counter, us, now.unwrap_or_default() + more);
            }
            E::Ask { counter, least, .. } => {
                let value = i64::from(answer.unwrap_or(self.game.whole(least, &cast))).into();
                self.set_counter(counter, us, value);
                let counter = &file.counters[counter];
                let keeper = self.game.keeper(&counter.known_to, us);
                self.tell(LineKind::Note, us, format!("{}: {}.", counter.name, figure(value))).to = keeper;
            }
            E::Roll(table) => self.roll_on(table, script, given),
            E::Draw(table) | E::Choose(table) => {
                let rows = self.game.open_rows(self.game.table(table).0, &cast);
                let row = match effect {
                    E::Draw(_) => self.chance().pick(&rows).copied(),
                    _ => answer.map(|row| row as u8).or(rows.first().copied()),
                };
                if let Some(row) = row {
                    let said = self.open_row(table, row, script);
                    let (spec, is_drawn) = (&file.tables[table], matches!(effect, E::Draw(_)));
                    let text = words::sentence(&words::headed(&self.game.filled(&spec.name, &cast), &said));
                    match spec.secret {
                        true => self.note(us, text, true),
                        false if said.is_empty() && answer.is_none() => {}
                        false => self.tell(LineKind::Outcome, us, text).secret = is_drawn,
                    }
                }
            }
            E::Run(id) => {
                self.fresh.extend(file.trigger(id).map(|trigger| Task::Cue { trigger, cast: cast.clone() }))
            }
            E::Pick { units, secret, none, .. } => {
                let other = answer.map_or(named(self, units).first().copied(), |id| {
                    (id != NONE).then_some(UnitId(id as u16))
                });
                let picked = other
                    .map(|id| self.game.name(id))
                    .or(none.as_ref().map(|it| self.game.filled(it, &cast)));
                if let Some(picked) = picked.filter(|_| answer.is_some()) {
                    self.tell(LineKind::Note, us, words::sentence(&picked)).to = secret.then_some(us);
                }
                script.cast.other = other;
                return other.is_some();
            }
            E::PickAtRandom(units) => {
                let units = named(self, units);
                script.cast.other = self.chance().pick(&units).copied();
                return script.cast.other.is_some();
            }
            E::Mark { units, mark } | E::Unmark { units, mark } => {
                for id in named(self, units) {
                    self.mark(id, mark, matches!(effect, E::Mark { .. }));
                }
            }
            E::At(hex) => script.cast.hex = file.board.hex(hex).ok(),
            E::Terrain(terrain) => script.cast.terrain = Some(*terrain),
            E::Arrive(groups) => script.cast.new = self.bring_groups(groups, &cast),
            E::Bring { kind, count, place } => {
                let count = count.as_ref().map_or(1, |count| small(self, count));
                let entries = file.type_id(kind).map(|kind| Entry::of(kind, count.into()));
                let place = place.as_ref().map(|place| self.game.filled(place, &cast));
                script.cast.new = self.bring(entries.into_iter().collect(), &cast, place.as_deref());
                if let Some(place) = place.filter(|_| !script.cast.new.is_empty()) {
                    let names = words::list(script.cast.new.iter().map(|&id| self.game.counter_name(id)));
                    self.keep_note(us, format!("{}: {names}.", words::capital(&place)), false);
                }
            }
            E::Missiles(count) => {
                let count = small(self, count);
                self.side(us).more_missiles = self.side(us).more_missiles.saturating_add(count);
                let missiles = words::count(self.game.missiles_left(us), "cruise missile");
                self.tell_of_side(LineKind::Outcome, us, format!("has {missiles} off the map"));
            }
            E::Reveal(units) => named(self, units).into_iter().for_each(|id| self.reveal(id)),
            E::Destroy(units) => {
                let units = named(self, units);
                units.iter().for_each(|&id| self.reveal(id));
                self.game.sharing(None, units).into_iter().for_each(|id| self.destroy(by, id));
            }
            E::Leave(units) => named(self, units).into_iter().for_each(|id| self.leave(id)),
            E::Capture(units) => named(self, units).into_iter().for_each(|id| self.capture(us, id)),
            E::Split(units) => {
                script.cast.new =
                    named(self, units).into_iter().flat_map(|id| self.single_squads(id)).collect()
            }
            E::Fit { units, weapon, to } => {
                let (weapon, count) =
                    (weapon.as_ref().and_then(|id| file.weapons.get_index_of(id)), small(self, to));
                named(self, units).into_iter().for_each(|id| self.fit(id, weapon, count));
            }
            E::Wear { units, by: points } => {
                let points = small(self, points);
                named(self, units)
                    .into_iter()
                    .filter(|_| points > 0)
                    .for_each(|id| self.wear_down(by, id, points));
            }
            E::Batter { units, hits_on } => {
                let game = &self.game;
                let guns = named(self, units)
                    .into_iter()
                    .filter(|&id| game.kind(id).is_ogre())
                    .flat_map(|id| game.guns(id));
                self.fresh.extend(guns.filter(|&gun| game.barrels(gun) > 0).map(|gun| Task::Volley {
                    by,
                    victim: Victim::Weapon(gun.unit, gun.weapon),
                    dice: game.barrels(gun),
                    need: *hits_on,
                    cause: Some(Cause::Scenario),
                }));
            }
            E::Attack { units, strength } => named(self, units)
                .into_iter()
                .for_each(|id| self.attack_from_nowhere(us, id, None, *strength)),
            E::Fire { by, at } => {
                for (id, target) in
                    named(self, by).into_iter().zip(named(self, at).into_iter().take(1).cycle())
                {
                    self.fire_by_script(id, target);
                }
            }
            E::Overrun { by, at } => {
                if self.overrun_by_script(&named(self, by), &named(self, at)) {
                    self.park(script);
                    return false;
                }
            }
            E::Blast { units, further } => {
                if self.blast_by_script(us, &named(self, units), *further) {
                    self.park(script);
                    return false;
                }
            }
            E::Shuffle => {
                let mut chance = self.chance();
                self.reorder(|_| i64::from(chance.below(u32::MAX)).into());
            }
            E::Order(formula) => {
                let game = self.game.clone();
                self.reorder(|side| game.value(formula, &Cast::of(side)));
            }
            E::SwapSeats => {
                self.game.state.script_state.swapped ^= true;
                let [one, other] = [0, 1].map(|side| self.game.side_name(SideId(side)));
                self.tell(LineKind::Outcome, None, format!("The players of {one} and {other} change sides."));
            }
            E::LastTurn(turn) => {
                let turn = small(self, turn).max(1);
                self.game.state.script_state.last_turn = Some(turn.into());
                self.tell(LineKind::Outcome, None, format!("The last turn is turn {turn}."));
            }
            E::End(reason) => {
                self.end(&self.game.filled(reason, &cast));
                return false;
            }
        }
        true
    }

    /// Cards are dealt by the app, whoever rolls the dice.
    pub(crate) fn chance(&mut self) -> Stream {
        let key = self.game.key((BY_CHANCE, 0));
        self.flow().so_far.rolled.push((BY_CHANCE, 0));
        self.dice.stream(key, 0)
    }

    fn note(&mut self, side: SideId, text: String, secret: bool) {
        self.tell(LineKind::Outcome, side, text.clone()).to = secret.then_some(side);
        self.keep_note(side, text, secret);
    }

    fn keep_note(&mut self, side: SideId, text: String, secret: bool) {
        let notes = &mut self.side(side).notes;
        notes.push(Note { text, secret });
        notes.drain(..notes.len().saturating_sub(MOST_NOTES));
    }

    pub(crate) fn set_counter(&mut self, id: &str, side: SideId, value: Fraction) {
        let (counter, sides) = (&self.game.setup.file.counters[id], self.game.state.sides.len());
        let all = self.game.state.script_state.counters.entry(id.to_owned()).or_default();
        all.resize(if counter.each { sides } else { 1 }, counter.start * 6);
        all[counter.slot(side)] = sixths(value);
    }

    fn roll_on(&mut self, id: &str, script: &mut Script, given: Given) {
        let setup = self.game.setup.clone();
        let ((place, _), table) = (self.game.table(id), &setup.file.tables[id]);
        let rolled =
            if let Given::Dice(rolled) = given { Some(rolled).filter(|it| it.side.is_some()) } else { None };
        let name = self.game.filled(&table.name, &script.cast);
        // With no dice, the rows can still ask about the last roll.
        if rolled.is_some() || table.hits_on.is_some() || table.plus.is_some() {
            script.cast.roll = rolled.map_or(0, |it| it.total as i32) + self.game.plus(table, &script.cast);
        }
        let roll = script.cast.roll;
        let row = table.row_for(roll, &self.game.open_rows(place, &script.cast));
        let said = row.map_or(String::new(), |row| self.open_row(id, row, script));
        match rolled {
            Some(rolled) => {
                self.tell_roll(rolled, words::headed(&name, format!("{roll}. {said}").trim()));
                if !said.is_empty() && row.is_some_and(|row| needs_saying(table, row)) {
                    self.pass_on(Instruction::from_words(name, &said));
                }
            }
            None if said.is_empty() => {}
            None => drop(self.tell(LineKind::Outcome, script.cast.us, said)),
        }
    }

    /// Puts the row's effects next in the script, and gives its text.
    fn open_row(&mut self, id: &str, row: u8, script: &mut Script) -> String {
        let (place, table) = self.game.table(id);
        let (text, is_deck) =
            (self.game.filled(&table.rows[usize::from(row)].text, &script.cast), table.deck);
        if is_deck {
            self.game.state.script_state.drawn.entry(id.to_owned()).or_default().push(row);
        }
        script.lists.push((List::Row(place as u8, row), 0));
        text
    }

    pub(crate) fn mark(&mut self, id: UnitId, mark: &str, on: bool) {
        let setup = self.game.setup.clone();
        let Some((place, _, spec)) = setup.file.marks.get_full(mark) else { return };
        let (place, turn) = (place as u8, self.game.flow().turn);
        for other in self.game.unit_ids().filter(|&other| other == id || on && spec.single) {
            self.unit(other).marks.retain(|(it, _)| *it != place);
        }
        if on {
            self.unit(id).marks.push((place, turn));
            self.unit(id).marks.sort_unstable();
            if let Some(side) = self.game.keeper(&spec.known_to, self.game.unit(id).side) {
                self.whisper(side, format!("{}: {}.", spec.name, self.game.identity(id, side)));
            }
        }
    }

    fn fit(&mut self, id: UnitId, weapon: Option<usize>, count: u8) {
        self.reveal(id);
        let mounts = self.game.mounts(id);
        let what = match mounts.iter().position(|mount| weapon.is_some() && mount.id == weapon) {
            Some(place) => {
                let left = count.min(mounts[place].count);
                let what = mounts[place].weapon.counted(left);
                self.unit(id).arms[place].left = left;
                what
            }
            None if weapon.is_some() => return,
            None => {
                let least = (!self.game.kind(id).is_ogre()).into();
                self.unit(id).strength = count.clamp(least, self.game.unit(id).full);
                words::count(self.game.unit(id).strength, self.game.point_name(id))
            }
        };
        self.tell_of(LineKind::Outcome, id, format!("has {what}"));
        self.amend(id, format!("Leave it {what}."));
        self.check_ogre(id);
    }

    fn reorder(&mut self, mut key: impl FnMut(SideId) -> Fraction) {
        let (mut players, rest): (Vec<_>, Vec<_>) =
            self.game.order().into_iter().partition(|&side| self.game.setup.role(side) == Role::Player);
        let keys: Vec<Fraction> = self.game.setup.side_ids().map(&mut key).collect();
        players.sort_by_key(|side| keys[side.index()]);
        let names = players.iter().map(|&side| self.game.side_name(side)).collect::<Vec<_>>().join(", ");
        self.tell(LineKind::Outcome, None, format!("The order of play: {names}."));
        self.game.state.script_state.order = [players, rest].concat();
    }
}
