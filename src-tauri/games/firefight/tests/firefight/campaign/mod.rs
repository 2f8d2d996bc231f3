//! A force that carries on from battle to battle.

mod matching;
mod record;
mod recovery;

use adjutant_engine::game::History;
use adjutant_firefight::campaign::{Campaign, Engagement, Fought, Refusal};
use adjutant_firefight::forces::roster::Roster;
use adjutant_firefight::spec::Edition;

use crate::club::*;

const TRUCK: UnitId = CHARLIE;
const ENEMY: UnitId = UnitId(3);

fn roster() -> Roster {
    let units = r#"units = [
      { name = "Able", figures = [{ count = 3 }, { leader = true, name = "Hale" }, { weapon = "lmg" }, { medic = true }] },
      { name = "Baker", quality = "green", figures = [{ count = 4 }] },
      { name = "Truck", vehicle = { kind = "truck" } },
    ]"#;
    toml::from_str(units).unwrap()
}

fn edition(id: i64, digest: &str) -> Edition {
    Edition { id, digest: digest.to_owned() }
}

fn marked(mark: &str) -> Campaign {
    Campaign::found(roster(), edition(1, "first"), mark.to_owned()).unwrap()
}

fn campaign() -> Campaign {
    marked("ours")
}

/// Blue has these units, and Red one squad. Nobody is replaced or leaves hospital unless `rules` says so.
fn file(force: &Roster, rules: &str) -> Value {
    let mut file = scenario(rules);
    let still = json!({ "rules": { "campaign": { "replacements": 0, "return_from": 7, "die_up_to": 0 } } });
    adjutant_engine::scenario::fill_in(&mut file, &still);
    file["sides"][0]["units"] = json!(force)["units"].clone();
    file["sides"][1]["units"] = json!([{ "name": "Zulu", "figures": [{ "count": 2 }] }]);
    file
}

/// Blue plays its 4, and then these.
fn fought(file: Value, mark: &str, commands: &[Command]) -> Fought {
    let (start, mut table) = (set_up(file.clone()), Table::of(file).after([card(4)]));
    let mut actions = vec![std::mem::take(&mut table.events)];
    actions.extend(commands.iter().map(|it| std::mem::take(&mut table.play([it.clone()]).events)));
    let history = History { table: start, actions, now: table.game };
    Fought { history, mark: mark.to_owned(), name: format!("Battle {mark}"), at: Some(5) }
}

fn engagement(campaign: &Campaign, fought: &Fought) -> Result<Engagement, Refusal> {
    campaign.engagement(fought, BLUE, &campaign.places_in(&fought.history.now, BLUE)?)
}

/// After one more battle of its fit figures, which `commands` must end.
fn after(campaign: &Campaign, rules: &str, commands: &[Command]) -> Campaign {
    let (mut next, mark) = (campaign.clone(), (campaign.battles() + 1).to_string());
    next.count(engagement(campaign, &fought(file(&campaign.roster(), rules), &mark, commands)).unwrap())
        .unwrap();
    next
}

const WIN: Command = Command::Concede { side: RED };
const LOSE: Command = Command::Concede { side: BLUE };

fn kill(unit: UnitId, figure: u32) -> Command {
    by_hand(Correction::Figure { unit, figure, health: Health::Dead })
}

fn states(campaign: &Campaign) -> Vec<String> {
    campaign.view().units.into_iter().map(|it| it.state).collect()
}

fn service(campaign: &Campaign, unit: UnitId) -> String {
    campaign.view().units.remove(unit.index()).service
}

/// What its latest battle or rest meant for it.
fn news(campaign: &Campaign, unit: UnitId) -> String {
    campaign.view().units.remove(unit.index()).record.pop().unwrap_or_default().1
}

/// As it would be read from a file that had this value at this place.
fn stored_with(campaign: &Campaign, pointer: &str, value: Value) -> Campaign {
    let mut file = json!(campaign);
    *file.pointer_mut(pointer).unwrap() = value;
    serde_json::from_value(file).unwrap()
}
