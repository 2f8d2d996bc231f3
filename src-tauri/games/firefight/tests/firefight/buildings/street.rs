//! Two buildings, two vehicles and the commands that concern them.

pub use adjutant_buildings::{BuildingView, Material, Measures, Model};
use adjutant_engine::scenario::fill_in;
use adjutant_firefight::WeaponId;
use adjutant_firefight::view::{Answer, FightView, Question, ShotView};

pub use serde_json::{Value, json};

pub use crate::table::*;

pub const HUT: BuildingId = BuildingId(0);
pub const HOUSE: BuildingId = BuildingId(1);
pub const SAPPERS: UnitId = CHARLIE;
pub const GUNS: UnitId = DOG;
pub const TANK: UnitId = EASY;
pub const CARRIER: UnitId = ZULU;

const STREET: &str = r#"
rules = { hand = [4], victory = { last_round = 50, break_percent = 100 } }
buildings = [
  { name = "Hut", size = "6 x 3 in", material = "wood", water = true },
  { name = "House", size = "150 x 100 mm", storeys = 2, material = "stone", reinforced_roof = true, water = true },
]

[[sides]]
id = "blue"
name = "Blue"
units = [
  { name = "Able", figures = [{ count = 9 }] },
  { name = "Baker", figures = [{ count = 9 }] },
  { name = "Sappers", figures = [{ count = 2 }, { sapper = true }] },
  { name = "Guns", figures = [{ count = 2, weapon = "field_gun" }] },
  { name = "Tank", vehicle = { kind = "tank", weapons = ["tank_gun", "lmg"] } },
]

[[sides]]
id = "red"
name = "Red"
units = [
  { name = "Whiskey", figures = [{ count = 7 }] },
  { name = "Xray", figures = [{ count = 9 }] },
  { name = "Yankee", quality = "veteran", figures = [{ count = 8 }, { weapon = "lmg" }] },
  { name = "Carrier", vehicle = { kind = "carrier", weapons = ["hmg"] } },
]
"#;

pub fn street_file(changes: &str) -> Value {
    let mut file: Value = toml::from_str(changes).unwrap();
    fill_in(&mut file, &toml::from_str(STREET).unwrap());
    fill_in(&mut file, &scenario(""));
    file
}

/// Blue has played its card.
pub fn street(changes: &str) -> Table {
    begin(street_file(changes))
}

pub fn begin(file: Value) -> Table {
    Table::of(file).after([card(4)])
}

/// The street, with one figure in `unit` for each of these weapons.
pub fn armed(changes: &str, unit: UnitId, weapons: &[&str]) -> Value {
    let mut file = street_file(changes);
    let (side, place) = (unit.index() / 5, unit.index() % 5);
    file["sides"][side]["units"][place]["figures"] =
        weapons.iter().map(|it| json!({ "weapon": it })).collect();
    file
}

impl Table {
    /// On to the other side's turn, with its card played.
    #[track_caller]
    pub fn next_turn(&mut self) -> &mut Table {
        self.play([Command::EndTurn, card(4)])
    }

    #[track_caller]
    pub fn rounds(&mut self, rounds: u32) -> &mut Table {
        for _ in 0..2 * rounds {
            self.next_turn();
        }
        self
    }

    pub fn building(&self, id: BuildingId) -> BuildingView {
        self.view().village.buildings.into_iter().find(|it| it.id == id).unwrap()
    }

    pub fn place(&self, unit: UnitId) -> Option<BuildingId> {
        self.game.state().units[unit.index()].building()
    }

    pub fn damage(&self, vehicle: UnitId) -> Damage {
        self.unit(vehicle).vehicle.unwrap().damage
    }

    pub fn load(&self, id: &str) -> Aim {
        let load = self.game.setup().file.weapons.get_index_of(id).map(|place| WeaponId(place as u16));
        Aim { load, ..Aim::default() }
    }

    #[track_caller]
    pub fn ask(&self, question: Question) -> Answer {
        self.game.ask(Seat::Shared, question).unwrap()
    }

    /// A refusal comes as its sentence.
    pub fn measure(&self, model: Model) -> Result<Measures, String> {
        match self.game.ask(Seat::Shared, Question::Building { model }) {
            Ok(Answer::Building(measures)) => Ok(measures),
            other => Err(other.unwrap_err().to_string()),
        }
    }

    #[track_caller]
    pub fn fight(&self, unit: UnitId, target: UnitId, faces: &[Face]) -> FightView {
        let Answer::Assault(preview) =
            self.ask(Question::Assault { unit, target, faces: faces.to_vec(), modifier: 0 })
        else {
            panic!()
        };
        preview.fight.unwrap()
    }

    /// The attacker's dice and the defender's, at the front.
    #[track_caller]
    pub fn fight_dice(&self, unit: UnitId, target: UnitId) -> [u32; 2] {
        let fight = self.fight(unit, target, &[]);
        [fight.attacker.dice, fight.defender.dice]
    }

    #[track_caller]
    pub fn shot_in_hand(&self) -> ShotView {
        self.roll_due().shot.unwrap()
    }

    /// What a task is said to come to, before it starts.
    #[track_caller]
    pub fn forecast(&self, command: &Command) -> String {
        let &Command::StartTask { unit, .. } = command else { panic!() };
        let Answer::Orders { offers, .. } = self.ask(Question::Orders { unit }) else { panic!() };
        offers.into_iter().find(|offer| offer.command == *command).unwrap().detail
    }

    /// The target of the morale test that is due, before it is kept within its bounds.
    #[track_caller]
    pub fn morale_due(&self, unit: UnitId) -> i32 {
        let roll = self.roll_due();
        assert_eq!((roll.rule, roll.unit), ("morale", Some(unit)));
        roll.terms.iter().map(|term| term.value).sum()
    }

    #[track_caller]
    pub fn nerve(&self, unit: UnitId) -> i32 {
        self.after([Command::TestMorale { unit, modifier: 0 }]).morale_due(unit)
    }

    #[track_caller]
    pub fn nothing_due(&self) {
        assert_eq!(self.options().roll.map(|roll| roll.title), None);
    }
}

pub fn enter(unit: UnitId, building: BuildingId) -> Command {
    Command::Enter { unit, shelter: Shelter::Building(building) }
}

pub fn board(unit: UnitId, vehicle: UnitId) -> Command {
    Command::Enter { unit, shelter: Shelter::Vehicle(vehicle) }
}

pub fn put(unit: UnitId, building: BuildingId) -> Command {
    by_hand(Correction::Inside { unit, shelter: Some(Shelter::Building(building)) })
}

pub fn put_aboard(unit: UnitId, vehicle: UnitId) -> Command {
    by_hand(Correction::Inside { unit, shelter: Some(Shelter::Vehicle(vehicle)) })
}

pub fn kill(unit: UnitId) -> Command {
    Command::Casualty { unit, dead: true }
}

pub fn change(change: Change) -> Command {
    Command::Building { change }
}

pub fn protection(building: BuildingId, protection: u32) -> Command {
    change(Change::Protection { building, protection })
}

pub fn ignite(building: BuildingId) -> Command {
    change(Change::Burning { building, burning: true })
}

pub fn task(unit: UnitId, building: BuildingId, task: Task) -> Command {
    Command::StartTask { unit, building, task }
}

pub fn aimed(firer: UnitId, target: impl Into<Target>, steps: u32, aim: Aim) -> Command {
    Command::Fire { firer, target: target.into(), range: Range::Steps(steps.into()), cover: None, aim }
}

pub fn shell(firer: UnitId, building: BuildingId, steps: u32) -> Command {
    aimed(firer, Target::Building { building }, steps, Aim::default())
}

pub fn assault(unit: UnitId, target: UnitId) -> Command {
    Command::Assault { unit, target, faces: Vec::new(), modifier: 0 }
}

/// The dice of an assault, as totals in which every hit kills.
pub fn blows(attacker: u32, defender: u32) -> Vec<Command> {
    let kills = |count| [hits(count)].into_iter().chain((count > 0).then(|| losses(count, 0)));
    kills(attacker).chain(kills(defender)).collect()
}

pub fn caught(caught: bool) -> Command {
    total(RollResult::Caught(caught))
}

pub fn harm(harm: Harm) -> Command {
    total(RollResult::Harm(harm))
}
