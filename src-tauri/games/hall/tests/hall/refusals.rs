//! A refusal is a typed reason, which the wire carries as its words.

use adjutant_engine::game::Game;
use adjutant_hall::ids::{TeamId, UnitId};
use adjutant_hall::{Command, Deed, Illegal, Officer, Order, Refusal, Timing};

use super::hall::*;

#[test]
fn a_reason_has_its_numbers_and_goes_on_the_wire_as_words() {
    let hall = Hall::with("B1 A1");
    let (team, unit) = (TeamId(hall.id("teams", "b1") as u16), UnitId(hall.id("units", "B1") as u16));
    let hex = "E1".parse().unwrap();
    let order = Order::Move { unit, hex, by_air: false };
    let march = Command::Team { team, turn: None, does: Deed::Draft { order } };
    for (seat, command, refusal, sent) in [
        (
            Seat::Umpire,
            march.clone(),
            Refusal::Illegal { why: Illegal::TooFar { to: hex, distance: 4, most: 3 } },
            json!({ "rule": "illegal", "why": "E1 is 4 hexes away, and a move is 3 hexes at most." }),
        ),
        (
            Seat::Umpire,
            Command::Publish,
            Refusal::NotNow { why: Timing::NothingToPublish },
            json!({ "rule": "not_now", "why": "there is no resolved turn to publish" }),
        ),
        (
            Seat::Screen,
            march,
            Refusal::NotYourSeat { team: "1st Battlegroup".into(), who: Officer::Operations },
            json!({ "rule": "not_your_seat", "team": "1st Battlegroup", "who": "commander or the operations officer" }),
        ),
    ] {
        assert_eq!(hall.game.decide(seat, command, &hall.dice), Err(refusal.clone()));
        assert_eq!(json!(refusal), sent);
    }
}
