//! Pairs of halls that differ only in what some seats may not know. Those seats must receive the same bytes in both.

use crate::hall::*;
use crate::table::*;

const B1: usize = 0;
const BM: usize = 1;
const R1: usize = 3;

struct Twin {
    table: Table,
    watchers: Vec<Phone>,
    is_second: bool,
}

impl Twin {
    fn act(&mut self, command: Value) {
        self.table.ok(json!({ "type": "act", "battle": 1, "command": command }));
        self.watchers.iter_mut().for_each(Phone::catch_up);
    }

    fn run(&mut self, kinds: &str) {
        kinds.split(' ').for_each(|kind| self.act(json!({ "type": kind })));
    }

    fn either<T>(&self, first: T, second: T) -> T {
        if self.is_second { second } else { first }
    }

    /// Asks all that can be asked, about its own teams and the others.
    fn probe(&mut self) {
        let mut questions = ["briefing", "rules", "debrief"].map(|kind| json!({ "type": kind })).to_vec();
        questions.push(json!({ "type": "turn", "turn": 1 }));
        for (team, unit, hex) in [(MARINES, BM, "C4"), (BATTLEGROUP, B1, "C4"), (HARBOUR, R1, "C3")] {
            questions.push(json!({ "type": "orders", "team": team, "piece": { "unit": unit }, "hex": hex }));
            questions
                .push(json!({ "type": "check", "team": team, "order": { "type": "rebuild", "unit": unit } }));
        }
        for phone in &mut self.watchers {
            questions.iter().for_each(|question| drop(phone.request("ask", json!({ "question": question }))));
            phone.request("log", json!({}));
            phone.request("view", json!({ "seat": "umpire" }));
            for kind in ["export_report", "export_battle", "digest"] {
                phone.request(kind, json!({}));
            }
        }
    }
}

/// Whether each of these seats received the same in both halls, whether as whole views or as patches.
fn is_kept(scenarios: [&str; 2], seats: &[Value], play: impl Fn(&mut Twin)) -> Vec<bool> {
    let [whole, patched] = FORMS.map(|form| -> Vec<bool> {
        let [first, second] = [0, 1].map(|twin| {
            let table = Table::invited(scenarios[twin], 1 + twin as u64).sending(form);
            let watchers = seats.iter().map(|seat| table.seat(seat.clone())).collect();
            let mut twin = Twin { table, watchers, is_second: twin == 1 };
            play(&mut twin);
            twin.probe();
            twin.watchers
        });
        first.iter().zip(&second).map(|(a, b)| a.received == b.received && a.received.len() > 10).collect()
    });
    assert_eq!(whole, patched);
    whole
}

/// The last seat of each test is its planted leak: one that may know the secret, and so is told apart.
#[test]
fn the_enemy_and_the_projector_learn_nothing_of_stocks_cards_drafts_strength_or_the_preview() {
    let seats = [post(MARINES, "commander"), json!("screen"), post(COMMITTEE, "support")];
    let kept = is_kept([SIX; 2], &seats, |twin| {
        twin.run("next");
        twin.act(pass(COMMITTEE, HARBOUR, twin.either(1, 3), twin.either(4, 2)));
        if twin.is_second {
            twin.act(deed(HARBOUR, json!({ "type": "ask", "of": COMMITTEE, "stock": { "ap": 2 } })));
            twin.act(json!({ "type": "announce", "text": "The fleet is sighted.", "side": 1 }));
        }
        let strength = json!({ "type": "strength", "unit": R1, "value": twin.either(3, 2) });
        twin.act(json!({ "type": "correct", "correction": strength }));
        twin.run("next");
        twin.act(draft(HARBOUR, json!({ "type": "defend", "unit": R1, "ammo": twin.either(2, 1) })));
        twin.act(draft(HARBOUR, json!({ "type": "move", "unit": R1, "hex": twin.either("B3", "C3") })));
        twin.probe();
        twin.act(draft(HARBOUR, json!({ "type": "move", "unit": R1, "hex": "C2" })));
        if twin.is_second {
            twin.act(deed(HARBOUR, json!({ "type": "lock" })));
        }
        twin.run("resolve");
        if twin.is_second {
            let correction = json!({ "type": "support", "side": 0, "value": 1 });
            twin.act(json!({ "type": "amend", "amendment": { "type": "value", "correction": correction } }));
            twin.act(json!({ "type": "unamend", "place": 0 }));
        }
        twin.run("publish");
    });
    assert_eq!(kept, [true, true, false]);
}

#[test]
fn a_team_learns_nothing_of_its_neighbour_or_its_superior() {
    let seats = [post(MARINES, "commander"), post(TASK_FORCE, "operations")];
    let kept = is_kept([SIX; 2], &seats, |twin| {
        twin.run("next");
        twin.act(pass(TASK_FORCE, BATTLEGROUP, twin.either(2, 5), 1));
        twin.act(draft(BATTLEGROUP, json!({ "type": "move", "unit": B1, "hex": twin.either("A4", "F4") })));
        twin.act(deed(TASK_FORCE, json!({ "type": "reconnoitre", "unit": twin.either(R1, R1 + 1) })));
        twin.run("next resolve");
    });
    assert_eq!(kept, [true, false]);
}

#[test]
fn the_results_table_never_reaches_a_player_even_in_the_debrief() {
    // Only the row that the one attack falls in is the same. With no cards, the seeds make no difference.
    let with = |best: u8, loss: u8| {
        let rows = format!(
            "{{ name = 'Rout {best}', odds = [{best}, 1], losses = [0, {loss}], retreat = true }}, \
             {{ name = 'Stalemate', odds = [{loss}, 4], losses = [1, 1] }}, {{ name = 'Fiasco {loss}', odds = [0, 1], losses = [{loss}, 0] }}"
        );
        format!("{}\nresults = [{rows}]", SIX.replace(", cards = 1", "").replace(", cards = 2", ""))
    };
    let seats = [post(MARINES, "commander"), side(1), json!("screen"), json!("umpire")];
    let kept = is_kept([&with(5, 3), &with(7, 2)], &seats, |twin| {
        twin.run("next");
        twin.act(pass(TASK_FORCE, MARINES, 3, 1));
        twin.act(draft(MARINES, json!({ "type": "attack", "unit": BM, "target": R1, "ammo": 1 })));
        twin.run("resolve");
        twin.act(json!({ "type": "amend", "amendment": { "type": "roll", "unit": BM, "face": 1 } }));
        twin.run("publish");
        twin.probe();
        twin.run("finish");
    });
    assert_eq!(kept, [true, true, true, false]);
}
