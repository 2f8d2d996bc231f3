//! What each of a trigger's effects does.

use adjutant_engine::dice::Stream;
use adjutant_engine::scenario::expression::{Formula, Fraction};
use adjutant_engine::script::{List, Runner, Step, Table};
use adjutant_engine::words;

use super::filter::Who;
use super::progress::Script;
use super::triggers::Given;
use super::{NONE, TableRoll};
use crate::forces::muster::Entry;
use crate::prelude::*;
use crate::spec::Effect;
use crate::state::Note;
use crate::turns::ending::Ending;
use crate::turns::score::sixths;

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
    pub(super) fn bring_about(&mut self, effect: &Effect, script: &mut Script, given: Given) -> bool {
        use Effect as E;
        let (setup, cast) = (self.game.setup.clone(), script.cast.clone());
        let file = &setup.file;
        let (us, by) = (cast.us, Who::Foe.is(&cast));
        let answer = if let Given::Answer(answer) = given { Some(answer) } else { None };

        let scene = self.game.scene(&cast);
        let small = |formula: &Formula| scene.whole(formula).clamp(0, 255) as u8;
        match effect {
            E::Tell(text) => _ = self.tell_of_side(us, SideNews::ScenarioSays(scene.filled(text))),
            E::Note(text) => self.note(us, scene.filled(text), false),
            E::As(side) => {
                (script.cast.us, script.cast.foe) =
                    (Who::read(file, side).map_or(us, |it| it.is(&cast)), Some(us))
            }
            E::Set { counter, to } => self.set_counter(counter, us, scene.value(to)),
            E::Add { counter, by } => {
                let now = file.counters.get_index_of(counter).map(|place| self.game.side(us).counter(place));
                let more = Fraction::new(sixths(scene.value(by)).into(), 6);
                self.set_counter(counter, us, now.unwrap_or_default() + more);
            }
            E::Ask { counter, least, .. } => {
                let value = i64::from(answer.unwrap_or(scene.whole(least))).into();
                self.set_counter(counter, us, value);
                let keeper = self.game.side(us).keeper(&file.counters[counter].known_to).map(|it| it.id);
                self.tell_of_side(us, SideNews::Answers { counter, value }).to = keeper;
            }
            E::Roll(table) => self.roll_on(table, script, given),
            E::Draw(table) | E::Choose(table) => {
                let (rows, is_drawn) = (scene.open_rows(table), matches!(effect, E::Draw(_)));
                let chosen = answer.map(|row| row as u8).or(rows.first().copied());
                if let Some(row) = if is_drawn { self.chance().pick(&rows).copied() } else { chosen } {
                    let (said, spec) = (self.open_row(table, row, script), &file.tables[table]);
                    let text =
                        words::sentence(&words::headed(&self.game.scene(&cast).filled(&spec.name), &said));
                    match spec.secret {
                        true => self.note(us, text, true),
                        false if said.is_empty() && answer.is_none() => {}
                        false => self.tell_of_side(us, SideNews::ScenarioSays(text)).secret = is_drawn,
                    }
                }
            }
            E::Run(id) => {
                self.queue(file.trigger(id).map(|trigger| Step::Cue { trigger, cast: cast.clone() }))
            }
            E::Pick { units, secret, none, .. } => {
                let picked = |id| (id != NONE).then_some(UnitId(id as u16));
                let other = answer.map_or(scene.named(units).first().copied(), picked);
                let name =
                    other.map(|id| self.game.unit(id).name()).or(none.as_ref().map(|it| scene.filled(it)));
                if let Some(name) = name.filter(|_| answer.is_some()) {
                    self.tell_of_side(us, SideNews::Picks(name)).to = secret.then_some(us);
                }
                script.cast.other = other;
                return other.is_some();
            }
            E::PickAtRandom(units) => {
                let units = scene.named(units);
                script.cast.other = self.chance().pick(&units).copied();
                return script.cast.other.is_some();
            }
            E::Mark { units, mark } | E::Unmark { units, mark } => {
                for id in scene.named(units) {
                    self.mark(id, mark, matches!(effect, E::Mark { .. }));
                }
            }
            E::At(hex) => script.cast.hex = file.board.hex(hex).ok(),
            E::Terrain(terrain) => script.cast.terrain = Some(*terrain),
            E::Arrive(groups) => script.cast.new = self.bring_groups(groups, &cast),
            E::Bring { kind, count, place } => {
                let count = count.as_ref().map_or(1, small);
                let entries = file.type_id(kind).map(|kind| Entry::of(kind, count.into()));
                let place = place.as_ref().map(|place| scene.filled(place));
                script.cast.new = self.bring(entries.into_iter().collect(), &cast, place.as_deref());
                if let Some(place) = place.filter(|_| !script.cast.new.is_empty()) {
                    let names = words::list(self.game.each(&script.cast.new).map(UnitRef::counter_name));
                    self.keep_note(us, format!("{}: {names}.", words::capital(&place)), false);
                }
            }
            E::Missiles(count) => {
                self.side(us).more_missiles = self.game.side(us).more_missiles.saturating_add(small(count));
                self.tell_of_side(us, SideNews::HasMissiles);
            }
            E::Reveal(units) => self.reveal_all(&scene.named(units)),
            E::Destroy(units) => {
                let units = scene.named(units);
                self.reveal_all(&units);
                self.destroy_with_riders(by, &units);
            }
            E::Leave(units) => scene.named(units).into_iter().for_each(|id| self.leave(id)),
            E::Capture(units) => scene.named(units).into_iter().for_each(|id| self.capture(us, id)),
            E::Split(units) => {
                script.cast.new =
                    scene.named(units).into_iter().flat_map(|id| self.single_squads(id)).collect()
            }
            E::Fit { units, weapon, to } => {
                let (weapon, count) =
                    (weapon.as_ref().and_then(|id| file.weapons.get_index_of(id)), small(to));
                scene.named(units).into_iter().for_each(|id| self.fit(id, weapon, count));
            }
            E::Wear { units, by: points } => {
                if let points @ 1.. = small(points) {
                    scene.named(units).into_iter().for_each(|id| self.wear_down(by, id, points));
                }
            }
            E::Batter { units, hits_on } => {
                let (units, need, cause) = (scene.named(units), *hits_on, Some(Cause::Scenario));
                let ogres = self.game.each(&units).filter(|unit| unit.kind().is_ogre());
                for gun in ogres.flat_map(UnitRef::guns).filter(|gun| gun.barrels() > 0) {
                    let victim = Victim::Weapon(gun.unit.id, gun.place);
                    self.new_tasks.push(Task::Volley { by, victim, dice: gun.barrels(), need, cause });
                }
            }
            E::Attack { units, strength } => scene
                .named(units)
                .into_iter()
                .for_each(|id| self.attack_from_nowhere(us, id, None, *strength)),
            E::Fire { by, at } => {
                if let Some(&target) = scene.named(at).first() {
                    scene.named(by).into_iter().for_each(|id| _ = self.fire_by_script(id, target));
                }
            }
            E::Overrun { by, at } => {
                return !self.overrun_by_script(&scene.named(by), &scene.named(at), script);
            }
            E::Blast { units, further } => {
                return !self.blast_by_script(&scene.named(units), *further, script);
            }
            E::Shuffle => {
                let mut chance = self.chance();
                self.reorder(self.game.all_sides().map(|_| chance.below(u32::MAX)).collect());
            }
            E::Order(formula) => {
                self.reorder(self.game.all_sides().map(|side| Scene::of(side).value(formula)).collect())
            }
            E::SwapSeats => {
                self.game.state.script_state.swapped ^= true;
                self.tell(News::SeatsSwapped);
            }
            E::LastTurn(turn) => {
                let turn = small(turn).max(1);
                self.game.state.script_state.last_turn = Some(turn.into());
                self.tell(News::LastTurn(turn));
            }
            E::End(reason) => {
                self.end(Ending::ByScenario(scene.filled(reason)));
                return false;
            }
        }
        true
    }

    /// Cards are dealt by the app, whoever rolls the dice.
    pub fn chance(&mut self) -> Stream {
        let key = self.game.flow().key((BY_CHANCE, 0));
        self.flow().so_far.rolled.push((BY_CHANCE, 0));
        self.dice.stream(key, 0)
    }

    fn note(&mut self, side: SideId, text: String, secret: bool) {
        self.tell_of_side(side, SideNews::ScenarioSays(text.clone())).to = secret.then_some(side);
        self.keep_note(side, text, secret);
    }

    fn keep_note(&mut self, side: SideId, text: String, secret: bool) {
        let notes = &mut self.side(side).notes;
        notes.push(Note { text, secret });
        notes.drain(..notes.len().saturating_sub(MOST_NOTES));
    }

    pub fn set_counter(&mut self, id: &str, side: SideId, value: Fraction) {
        let (counter, sides) = (&self.game.setup.file.counters[id], self.game.state.sides.len());
        let all = self.game.state.script_state.counters.entry(id.to_owned()).or_default();
        all.resize(if counter.each { sides } else { 1 }, counter.start * 6);
        all[counter.slot(side)] = sixths(value);
    }

    fn roll_on(&mut self, id: &str, script: &mut Script, given: Given) {
        let (setup, before) = (self.game.setup.clone(), self.game.scene(&script.cast).roll_on(id));
        let (table, name) = (&setup.file.tables[id], before.scene.filled(&before.table.name));
        let rolled =
            if let Given::Dice(rolled @ Rolled { side: Some(_), .. }) = given { Some(rolled) } else { None };
        // With no dice, the rows can still ask about the last roll.
        if rolled.is_some() || table.hits_on.is_some() || table.plus.is_some() {
            script.cast.roll = rolled.map_or(0, |it| it.total as i32) + before.plus();
        }
        let roll = script.cast.roll;
        let row = table.row_for(roll, &self.game.scene(&script.cast).open_rows(id));
        let instructs = row.is_some_and(|row| needs_saying(table, row));
        let row = row.map_or(String::new(), |row| self.open_row(id, row, script));
        match rolled {
            Some(rolled) => {
                _ = self.tell_roll(rolled, RollNews::OnTable { table: name, roll, row, instructs })
            }
            None if row.is_empty() => {}
            None => _ = self.tell_of_side(script.cast.us, SideNews::ScenarioSays(row)),
        }
    }

    /// Puts the row's effects next in the script, and gives its text.
    fn open_row(&mut self, id: &str, row: u8, script: &mut Script) -> String {
        let TableRoll { scene, table, place } = self.game.scene(&script.cast).roll_on(id);
        let text = scene.filled(&table.rows[usize::from(row)].text);
        if table.deck {
            self.game.state.script_state.drawn.entry(id.to_owned()).or_default().push(row);
        }
        script.lists.push((List::Row(place as u8, row), 0));
        text
    }

    pub fn mark(&mut self, id: UnitId, mark: &str, on: bool) {
        let setup = self.game.setup.clone();
        let Some((place, _, spec)) = setup.file.marks.get_full(mark) else { return };
        let (place, turn) = (place as u8, self.game.flow().turn);
        for other in ids(self.game.units().filter(|other| other.id == id || on && spec.single)) {
            self.unit(other).marks.retain(|(it, _)| *it != place);
        }
        if on {
            self.unit(id).marks.push((place, turn));
            self.unit(id).marks.sort_unstable();
            if let Some(keeper) = self.game.unit(id).owner().keeper(&spec.known_to) {
                self.whisper(keeper.id, SideNews::LearnsOfMark(spec, id));
            }
        }
    }

    /// Sets how many of a weapon the unit has, or with no weapon its strength.
    fn fit(&mut self, id: UnitId, weapon: Option<usize>, count: u8) {
        self.reveal(id);
        let unit = self.game.unit(id);
        let gun = unit.guns().find(|gun| weapon.is_some() && gun.mount.id == weapon);
        let gun = gun.map(|gun| Gun { count: count.min(gun.mount.count), ..gun.stored() });
        match gun {
            Some(gun) => self.unit(id).arms[usize::from(gun.weapon)].left = gun.count,
            None if weapon.is_some() => return,
            None => self.unit(id).strength = count.clamp((!unit.kind().is_ogre()).into(), unit.full),
        }
        self.tell_of(id, UnitNews::Refitted(gun));
        self.check_ogre(id);
    }

    /// `keys` has one for each side. The player with the lowest goes first.
    fn reorder(&mut self, keys: Vec<impl Ord + Copy>) {
        let is_player = |&side: &SideId| self.game.side(side).spec.role == Role::Player;
        let (mut players, rest): (Vec<_>, Vec<_>) = self.game.order().into_iter().partition(is_player);
        players.sort_by_key(|side| keys[side.index()]);
        self.tell(News::OrderOfPlay(&players));
        self.game.state.script_state.order = [players, rest].concat();
    }
}
