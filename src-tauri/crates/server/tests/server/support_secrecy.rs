//! Pairs of battles that differ only in where Red has called its mortars to.

use crate::table::*;

/// What Blue, the screen and the host's shared device are sent, and then what Red is.
fn received(target: &Value, until_it_lands: bool, form: Form) -> (String, String) {
    let rules = "rules.specials = 'off'\nsupport.mortars = { name = 'Mortars', side = 'Red', delay = 2 }";
    let table = Table::invited(&skirmish(2, 4, rules), 7).sending(form);
    let mut phones = [side(0), side(1), json!("screen")].map(|seat| table.seat(seat));
    let (call, end) =
        (json!({ "type": "call", "unit": 2, "asset": 0, "target": target }), json!({ "type": "end_turn" }));
    let radio = |face: u32| json!({ "type": "roll", "result": { "faces": [face] } });
    let real_dice = json!({ "type": "set", "setting": { "type": "dice", "side": 1, "mode": "faces" } });
    let mut moves = vec![(1, real_dice)];
    for (number, reds) in [(1, vec![call.clone(), radio(1)]), (2, vec![call, radio(6)]), (3, vec![])] {
        moves.extend([(0, card(number)), (0, end.clone()), (1, card(number))]);
        moves.extend(reds.into_iter().chain([end.clone()]).map(|command| (1, command)));
    }
    moves.push((0, card(4)));
    moves.extend(until_it_lands.then_some((0, end)));

    let mut host = Vec::new();
    for (side, command) in moves {
        assert_eq!(phones[side].act(command.clone()), "done", "{command}");
        phones.iter_mut().for_each(Phone::catch_up);
        let blue = &mut phones[0];
        blue.request("report", json!({}));
        blue.request("log", json!({ "before": blue.view["line"] }));
        for question in ["rules", "briefing"] {
            blue.request("ask", json!({ "question": { "type": question } }));
        }
        blue.act(json!({ "type": "under", "units": [0] }));
        host.push(table.send(json!({ "type": "view", "battle": 1 })));
    }
    let [blue, red, screen] = phones.each_ref().map(|phone| format!("{:?}", phone.received));
    (format!("{blue}{screen}{host:?}"), red)
}

#[test]
fn nobody_else_learns_a_calls_target_until_it_arrives() {
    let targets = [json!({ "unit": 0 }), json!({ "unit": 1 }), json!({ "place": "the ford" })];
    for form in FORMS {
        let [first, second, third] = targets.each_ref().map(|target| received(target, false, form));
        assert!(first.0 == second.0 && first.0 == third.0);
        assert!(first.0.contains("this round") && third.1.contains("the ford"));
        assert!(received(&targets[2], true, form).0.contains("the ford"));
    }
}
