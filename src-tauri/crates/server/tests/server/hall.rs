//! A hall's lobby, roles and clock, as phones meet them.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use adjutant_app::App;
use adjutant_store::Store;

use crate::table::*;

pub const SIX: &str = include_str!("../../../../../scenarios/plenary/new-dover-for-six.toml");
pub const TASK_FORCE: usize = 0;
pub const BATTLEGROUP: usize = 1;
pub const MARINES: usize = 2;
pub const COMMITTEE: usize = 3;
pub const HARBOUR: usize = 4;

pub fn post(team: usize, role: &str) -> Value {
    json!({ "teams": [{ "team": team, "role": role }] })
}

pub fn deed(team: usize, does: Value) -> Value {
    json!({ "type": "team", "team": team, "does": does })
}

pub fn pass(from: usize, to: usize, ap: u32, ammo: u32) -> Value {
    deed(from, json!({ "type": "pass", "to": to, "stock": { "ap": ap, "ammo": ammo } }))
}

pub fn draft(team: usize, order: Value) -> Value {
    deed(team, json!({ "type": "draft", "order": order }))
}

fn land_marines() -> Value {
    draft(MARINES, json!({ "type": "move", "unit": 1, "hex": "A4" }))
}

impl Table {
    pub fn card(&self, team: usize) -> Value {
        self.ok(json!({ "type": "table_cards", "battle": 1 }))["cards"][team].take()
    }

    pub fn sit_at(&self, team: usize, role: &str) -> Phone {
        let mut phone = Phone::scan(&self.card(team));
        assert_eq!(phone.join(post(team, role))["type"], "seated");
        phone
    }

    #[track_caller]
    pub fn umpire(&self, kind: &str) -> Value {
        self.ok(json!({ "type": "act", "battle": 1, "command": { "type": kind } }))["view"].take()
    }
}

#[test]
fn a_teams_card_gives_its_three_roles_and_everybodys_code_only_the_projector() {
    let table = Table::invited(SIX, 1);
    let names = |lobby: Value| -> Vec<Value> {
        lobby["seats"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["free"] == true)
            .map(|it| it["seat"].clone())
            .collect()
    };
    let mut phone = Phone::scan(&table.card(MARINES));
    assert_eq!(
        names(phone.join(Value::Null)),
        ["commander", "support", "operations"].map(|role| post(MARINES, role))
    );
    for seat in [post(HARBOUR, "commander"), post(TASK_FORCE, "commander"), side(0), json!("umpire")] {
        assert_eq!(Phone::scan(&table.card(MARINES)).join(seat)["type"], "error");
    }

    let everybodys = table.invitation()["link"].take();
    assert_eq!(names(Phone::scan(&everybodys).join(Value::Null)), [json!("screen")]);
    for seat in [post(MARINES, "commander"), side(0), json!("umpire")] {
        assert_eq!(Phone::scan(&everybodys).join(seat)["type"], "error");
    }
    assert_eq!(table.sit_at(MARINES, "commander").request("table_cards", json!({})), "forbidden");
}

#[test]
fn each_role_does_its_own_job() {
    let table = Table::invited(SIX, 1);
    table.umpire("next");
    table.sit_at(TASK_FORCE, "support").act(pass(TASK_FORCE, MARINES, 5, 0));
    let jobs = [pass(MARINES, TASK_FORCE, 1, 0), land_marines(), deed(MARINES, json!({ "type": "lock" }))];
    for (role, expected) in
        [("support", [true, false, false]), ("operations", [false, true, false]), ("commander", [true; 3])]
    {
        let mut phone = table.sit_at(MARINES, role);
        assert_eq!(jobs.clone().map(|job| phone.act(job) == "done"), expected, "{role}");
        for command in
            [pass(TASK_FORCE, MARINES, 1, 0), json!({ "type": "pause" }), json!({ "type": "resolve" })]
        {
            assert_eq!(phone.act(command), "refused");
        }
        assert_eq!(phone.request("undo", json!({})), "forbidden");
    }
}

#[test]
fn a_phone_that_scans_a_second_card_of_its_side_holds_both_teams() {
    let table = Table::invited(SIX, 1);
    table.umpire("next");
    let first = table.sit_at(MARINES, "commander");
    let scan = |team| Phone { device: first.device.clone(), ..Phone::scan(&table.card(team)) };
    assert_eq!(scan(HARBOUR).join(post(HARBOUR, "commander"))["code"], "forbidden");
    let mut both = scan(TASK_FORCE);
    assert_eq!(both.join(post(TASK_FORCE, "support"))["type"], "seated");
    assert_eq!([pass(TASK_FORCE, MARINES, 2, 0), land_marines()].map(|it| both.act(it)), ["done"; 2]);
    assert_eq!(table.invitation()["guests"].as_array().unwrap().len(), 1);
}

#[test]
fn two_players_command_a_side_each() {
    let table = Table::invited(SIX, 1);
    let [mut blue, mut red] = [0, 1].map(|it| table.seat(side(it)));
    table.umpire("next");
    assert_eq!([pass(TASK_FORCE, MARINES, 2, 0), land_marines()].map(|it| blue.act(it)), ["done"; 2]);
    assert_eq!([pass(COMMITTEE, HARBOUR, 1, 1), land_marines()].map(|it| red.act(it)), ["done", "refused"]);
    table.umpire("resolve");
    assert_eq!(table.umpire("publish")["board"]["units"][1]["hex"], "A4");
}

#[test]
fn an_order_that_misses_the_clock_is_refused_for_that() {
    let now = Arc::new(AtomicI64::new(0));
    let clock = now.clone();
    let app = App::with_store(Store::in_memory().unwrap()).with_clock(move || clock.load(Ordering::Relaxed));
    let table = Table::of(app).invite(&SIX.replace("orders = 180", "orders = 20"), 1);
    let mut phone = table.sit_at(MARINES, "commander");
    table.umpire("next");
    table.umpire("next");
    now.store(19_999, Ordering::Relaxed);
    assert_eq!(phone.act(land_marines()), "done");
    now.store(20_000, Ordering::Relaxed);
    let reply = phone.ask(json!({ "type": "act", "battle": 1, "command": land_marines() }));
    assert!(reply["message"].as_str().unwrap().contains("clock"), "{reply}");
    assert_eq!(phone.look()["view"]["phase"], "control");
}

#[test]
fn undo_never_takes_back_a_teams_order_but_a_rewind_does() {
    let table = Table::invited(SIX, 1);
    let mut phone = table.sit_at(TASK_FORCE, "support");
    let line = table.ok(json!({ "type": "act", "battle": 1, "command": { "type": "next" } }))["line"].take();
    assert_eq!(phone.act(pass(TASK_FORCE, MARINES, 2, 0)), "done");
    assert_eq!(table.send(json!({ "type": "undo", "battle": 1 }))["code"], "refused");
    table.ok(json!({ "type": "rewind", "battle": 1, "line": line }));
    assert_eq!(phone.look()["view"]["teams"][MARINES]["stock"]["ap"], 0);
}

#[test]
fn a_lock_or_a_withdrawal_that_a_draft_has_overtaken_is_stale_and_loses_nothing() {
    let table = Table::invited(SIX, 1);
    table.umpire("next");
    table.sit_at(TASK_FORCE, "support").act(pass(TASK_FORCE, MARINES, 5, 0));
    let [mut commander, mut officer] = ["commander", "operations"].map(|role| table.sit_at(MARINES, role));
    let drafts = |phone: &mut Phone| -> Value {
        let orders = phone.look()["view"]["teams"][0]["orders"].as_array().unwrap();
        orders.iter().map(|it| it["order"].clone()).collect()
    };
    let lock = |seen: &Value| deed(MARINES, json!({ "type": "lock", "seen": seen }));
    let none = drafts(&mut commander);
    officer.act(land_marines());
    assert_eq!(commander.act(lock(&none)), "stale");

    let first = drafts(&mut commander);
    officer.act(draft(MARINES, json!({ "type": "move", "unit": 1, "hex": "B4" })));
    let withdraw = deed(MARINES, json!({ "type": "withdraw", "order": first[0], "exact": true }));
    assert_eq!([withdraw, lock(&first)].map(|it| commander.act(it)), ["stale"; 2]);

    let second = drafts(&mut commander);
    assert_eq!((commander.act(lock(&second)), &second[0]["hex"]), ("done".into(), &json!("B4")));
    assert_eq!(drafts(&mut officer), second);
}

#[test]
fn one_browser_holds_a_team_the_projector_and_the_umpires_seat_each_by_its_own_link() {
    let table = Table::invited(SIX, 1);
    let mut team = table.sit_at(MARINES, "commander");
    let device = team.device.clone();
    let tab = |link: &Value| Phone { device: device.clone(), ..Phone::scan(link) };
    let everybodys = table.invitation()["link"].take();
    let mut projector = tab(&everybodys);
    assert_eq!(projector.join(Value::Null)["type"], "lobby");
    projector.join(json!("screen"));
    let own =
        table.ok(json!({ "type": "add_guest", "seat": "umpire" }))["invitation"]["guests"][2]["link"].take();
    let mut umpire = tab(&own);
    umpire.join(Value::Null);
    assert_eq!(team.look()["seat"], post(MARINES, "commander"));

    let mut second = tab(&table.card(TASK_FORCE));
    assert_eq!(second.join(post(TASK_FORCE, "support"))["type"], "seated");
    assert_eq!([&projector.look()["seat"], &umpire.look()["seat"]], ["screen", "umpire"]);
    for (link, token) in
        [(everybodys, projector.token), (own, umpire.token), (table.card(MARINES), second.token)]
    {
        assert_eq!(tab(&link).join(Value::Null)["token"], token);
    }
}

#[test]
fn the_invitation_counts_each_sides_teams_and_says_what_ending_it_would_lose() {
    let table = Table::invited(SIX, 1);
    let _phones = [MARINES, TASK_FORCE].map(|team| table.sit_at(team, "commander"));
    let invitation = table.invitation();
    let notes: Value = invitation["seats"].as_array().unwrap().iter().map(|it| it["note"].clone()).collect();
    assert_eq!(notes, json!(["2 phones in its teams", null, null, null]));
    assert_eq!(
        invitation["at_stake"],
        "Ending the invitation to “New Dover for Six” unseats 2 devices and voids the printed table cards."
    );
}

#[test]
fn a_restarted_host_lets_phones_back_into_the_debrief() {
    let folder = tempfile::tempdir().unwrap();
    let launch = || Table::of(App::open(folder.path()).unwrap().with_clock(|| 1));
    let table = launch().invite(SIX, 1);
    let mut phone = table.sit_at(MARINES, "commander");
    table.umpire("next");
    table.umpire("finish");
    drop(table);
    let _table = launch();
    phone.come_back();
    assert_eq!(phone.view["view"]["phase"], "over");
}
