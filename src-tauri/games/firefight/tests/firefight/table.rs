//! A table to play on, and the commands as players would say them.

pub use adjutant_buildings::{BuildingId, Change, Face};
use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_engine::scenario::{Scenario, fill_in};
use adjutant_firefight::view::{
    Answer, Options, Preview, Question, RollView, ShotView, SpecialView, Totals, UnitView, View,
};
use serde_json::{Value, json};

use crate::GAMES;
pub use adjutant_engine::game::Game;
pub use adjutant_engine::seat::{Seat, SideId};
pub use adjutant_firefight::{
    Aim, CardId, Command, Correction, Damage, Event, Fate, Firefight, Harm, Health, Morale, Range, Refusal,
    RollResult, Setting, Settings, Shelter, Target, Task, UnitId, Verdict,
};

pub const BLUE: SideId = SideId(0);
pub const RED: SideId = SideId(1);
pub const ABLE: UnitId = UnitId(0);
pub const BAKER: UnitId = UnitId(1);
pub const CHARLIE: UnitId = UnitId(2);
pub const DOG: UnitId = UnitId(3);
pub const EASY: UnitId = UnitId(4);
pub const WHISKEY: UnitId = UnitId(5);
pub const XRAY: UnitId = UnitId(6);
pub const YANKEE: UnitId = UnitId(7);
pub const ZULU: UnitId = UnitId(8);

const FORCES: &str = r#"
game = "firefight"
name = "Test"
rules.specials = "off"

[[sides]]
id = "blue"
name = "Blue"
units = [
  { name = "Able", figures = [{ leader = true }, { count = 6 }, { weapon = "lmg" }] },
  { name = "Baker", figures = [{ count = 3 }] },
  { name = "Charlie", figures = [{ count = 2 }, { weapon = "hmg" }] },
  { name = "Dog", figures = [{ count = 3 }] },
  { name = "Easy", figures = [{ count = 3 }] },
]

[[sides]]
id = "red"
name = "Red"
units = [
  { name = "Whiskey", figures = [{ count = 3 }] },
  { name = "Xray", figures = [{ leader = true }, { count = 7 }] },
  { name = "Yankee", figures = [{ count = 1 }, { leader = true }, { weapon = "lmg" }, { count = 1 }] },
  { name = "Zulu", figures = [{ count = 3 }] },
]
"#;

pub const STANDARD_CARDS: [&str; 7] =
    ["initiative", "confusion", "steady_aim", "distraction", "landmine", "double_move", "ambush"];

/// The usual forces, with whatever `changes` says in their place.
pub fn scenario(changes: &str) -> Value {
    let mut file: Value = toml::from_str(changes).unwrap();
    fill_in(&mut file, &toml::from_str(FORCES).unwrap());
    file
}

/// Blue's deck is this one card, and nobody else has a deck.
pub fn with_only_card(mut file: Value, id: &str) -> Value {
    for standard in STANDARD_CARDS {
        file["cards"][standard]["copies"] = json!(u32::from(standard == id));
    }
    file["cards"][id]["sides"] = json!(["blue"]);
    file["rules"]["specials"] = json!("deck");
    file
}

/// Sides called Blue, Red, Green and so on, each with two squads of three riflemen.
pub fn sides(teams: &[Option<&str>]) -> Value {
    let side = |(name, team): (&&str, &Option<&str>)| {
        let unit = |number| json!({ "name": format!("{name} {number}"), "figures": [{ "count": 3 }] });
        json!({ "id": name.to_lowercase(), "name": name, "team": team, "units": [unit(1), unit(2)] })
    };
    let mut file = scenario("");
    file["sides"] = ["Blue", "Red", "Green", "Amber"].iter().zip(teams).map(side).collect();
    file
}

pub fn set_up(file: Value) -> Firefight {
    Firefight::set_up(Scenario::from_partial(file, GAMES).unwrap().complete()).unwrap()
}

#[derive(Clone)]
pub struct Table {
    pub game: Firefight,
    pub dice: Dice,
    pub events: Vec<Event>,
}

impl Table {
    /// Real dice, and no special commands.
    pub fn new(changes: &str) -> Table {
        Table::of(scenario(changes))
    }

    pub fn of(file: Value) -> Table {
        Table::open(set_up(file), DiceMode::Faces, 7)
    }

    pub fn holding(card: &str, changes: &str) -> Table {
        Table::of(with_only_card(scenario(changes), card))
    }

    pub fn open(game: Firefight, mode: DiceMode, seed: u64) -> Table {
        let mut table = Table { game, dice: Dice::new(seed), events: Vec::new() };
        table.take(table.game.opening(Settings { dice: mode, ..Settings::default() }, &table.dice).unwrap());
        table
    }

    fn take(&mut self, events: Vec<Event>) {
        for event in events {
            assert_eq!(self.game.vet(&event), Ok(()), "{event:?} could not be saved");
            self.game.apply(&event);
            self.events.push(event);
        }
    }

    pub fn attempt(&mut self, seat: Seat, command: Command) -> Result<(), Refusal> {
        self.game.decide(seat, command, &self.dice).map(|events| self.take(events))
    }

    /// A special command is played from its owner's seat, and all else on the shared device.
    fn seat_for(command: &Command) -> Seat {
        if let Command::PlaySpecial { side, .. } = command { Seat::Side(*side) } else { Seat::Shared }
    }

    #[track_caller]
    pub fn play(&mut self, commands: impl IntoIterator<Item = Command>) -> &mut Table {
        for command in commands {
            assert_eq!(self.attempt(Table::seat_for(&command), command.clone()), Ok(()), "{command:?}");
        }
        self
    }

    #[track_caller]
    pub fn after(&self, commands: impl IntoIterator<Item = Command>) -> Table {
        let mut table = self.clone();
        table.play(commands);
        table
    }

    #[track_caller]
    pub fn refusal(&self, command: Command) -> Refusal {
        self.game.decide(Table::seat_for(&command), command, &self.dice).unwrap_err()
    }

    /// `rule` is the refusal's name on the wire. Gives its sentence.
    #[track_caller]
    pub fn refuses(&self, command: Command, rule: &str) -> String {
        self.refuses_seat(Table::seat_for(&command), command, rule)
    }

    #[track_caller]
    pub fn refuses_seat(&self, seat: Seat, command: Command, rule: &str) -> String {
        let Err(refusal) = self.game.decide(seat, command.clone(), &self.dice) else {
            panic!("{command:?} was accepted")
        };
        assert_eq!(json!(refusal)["rule"], rule, "{command:?}: {refusal}");
        refusal.to_string()
    }

    /// Turns in which the lowest card is played and nobody acts.
    #[track_caller]
    pub fn pass(&mut self, turns: u32) -> &mut Table {
        for _ in 0..turns {
            self.play([card(self.options().cards[0]), Command::EndTurn]);
        }
        self
    }

    pub fn view(&self) -> View {
        self.game.view(Seat::Shared)
    }

    pub fn options(&self) -> Options {
        self.view().options
    }

    #[track_caller]
    pub fn roll_due(&self) -> RollView {
        self.options().roll.expect("a roll is due")
    }

    pub fn unit(&self, unit: UnitId) -> UnitView {
        self.view().units.remove(unit.index())
    }

    /// A letter a figure: fit `o`, wounded `w`, dead `x`.
    pub fn figures(&self, unit: UnitId) -> String {
        self.unit(unit).figures.iter().map(|figure| ['o', 'w', 'x'][figure.health as usize]).collect()
    }

    pub fn hand(&self, side: SideId) -> Vec<u32> {
        self.view().sides.remove(side.index()).hand
    }

    pub fn activations(&self) -> u32 {
        self.view().sides.iter().find_map(|side| side.played).unwrap().activations
    }

    pub fn special(&self, side: SideId, seat: Seat) -> SpecialView {
        self.game.view(seat).sides.remove(side.index()).special
    }

    pub fn card_id(&self, id: &str) -> CardId {
        CardId(self.game.setup().file.cards.get_index_of(id).unwrap() as u16)
    }

    #[track_caller]
    pub fn preview(&self, firer: UnitId, target: UnitId, range: Option<Range>, cover: bool) -> Preview {
        let question =
            Question::Shot { firer, target: target.into(), cover: Some(cover), range, aim: Aim::default() };
        match self.game.ask(Seat::Shared, question) {
            Ok(Answer::Shot(preview)) => preview,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn shot(&self, firer: UnitId, target: UnitId, range: u32, cover: bool) -> ShotView {
        self.preview(firer, target, Some(Range::Steps(range.into())), cover).shot.unwrap()
    }

    /// The roll that each weapon of the shot in hand needs.
    #[track_caller]
    pub fn needs(&self) -> Vec<String> {
        self.roll_due().shot.unwrap().volleys.into_iter().map(|volley| volley.need).collect()
    }

    /// How many hits the latest shot made.
    #[track_caller]
    pub fn hits_made(&self) -> u32 {
        let hits =
            |event: &Event| if let Event::HitsRolled { hits, .. } = *event { Some(hits) } else { None };
        self.events.iter().rev().find_map(hits).unwrap()
    }

    /// The target of the latest morale test.
    #[track_caller]
    pub fn morale_target(&self) -> u32 {
        let target =
            |event: &Event| if let Event::MoraleRolled { target, .. } = *event { Some(target) } else { None };
        self.events.iter().rev().find_map(target).unwrap()
    }

    /// Whose damage is being rolled for, and from how many hits.
    #[track_caller]
    pub fn damage_due(&self) -> (UnitId, u32) {
        let RollView { unit: Some(unit), totals: Some(Totals::Losses { hits }), .. } = self.roll_due() else {
            panic!("no damage roll is due")
        };
        (unit, hits)
    }

    pub fn log(&self, seat: Seat) -> String {
        let lines = self.events.iter().filter_map(|event| self.game.describe(event, seat));
        lines.map(|line| line.text + "\n").collect()
    }

    #[track_caller]
    pub fn logged(&self, text: &str) {
        let log = self.log(Seat::Shared);
        assert!(log.contains(text), "no “{text}” in:\n{log}");
    }

    /// The winners, once the battle is over.
    pub fn winners(&self) -> Option<Vec<SideId>> {
        self.view().result.map(|result| result.winners)
    }
}

pub fn card(card: u32) -> Command {
    Command::PlayCard { card }
}

pub fn fire_at(firer: UnitId, target: UnitId, range: Range, cover: Option<bool>) -> Command {
    Command::Fire { firer, target: target.into(), range, cover, aim: Aim::default() }
}

pub fn fire(firer: UnitId, target: UnitId, steps: u32) -> Command {
    fire_at(firer, target, Range::Steps(steps.into()), None)
}

pub fn fire_into_cover(firer: UnitId, target: UnitId, steps: u32) -> Command {
    fire_at(firer, target, Range::Steps(steps.into()), Some(true))
}

pub fn moves(unit: UnitId) -> Command {
    Command::Move { unit, cover: None, run: false }
}

pub fn rally(unit: UnitId) -> Command {
    Command::Rally { unit, modifier: 0 }
}

pub fn roll(faces: &str) -> Command {
    Command::Roll { result: RollResult::Typed(faces.to_owned()) }
}

pub fn total(result: RollResult) -> Command {
    Command::Roll { result }
}

pub fn hits(hits: u32) -> Command {
    Command::Roll { result: RollResult::Hits(hits) }
}

pub fn losses(dead: u32, wounded: u32) -> Command {
    Command::Roll { result: RollResult::Losses { dead, wounded } }
}

pub fn verdict(verdict: Verdict) -> Command {
    Command::Roll { result: RollResult::Morale(verdict) }
}

pub fn special<const N: usize>(side: SideId, units: [UnitId; N]) -> Command {
    Command::PlaySpecial { side, card: None, units: units.to_vec() }
}

pub fn set(setting: Setting) -> Command {
    Command::Set { setting }
}

pub fn by_hand(correction: Correction) -> Command {
    Command::Correct { correction }
}

pub fn make(unit: UnitId, morale: Morale) -> Command {
    by_hand(Correction::Morale { unit, morale })
}

pub fn wound(unit: UnitId, figure: u32) -> Command {
    by_hand(Correction::Figure { unit, figure, health: Health::Wounded })
}
