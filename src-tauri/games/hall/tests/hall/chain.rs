//! The chain of command: stocks, roles, locks, and who knows what.

use super::hall::*;

fn begun() -> Hall {
    let mut hall = Hall::of(FULL, 1);
    hall.run("next");
    hall
}

#[test]
fn stocks_pass_down_up_and_along_the_extra_links_and_carry_over() {
    let mut hall = begun();
    for (from, to) in [
        ("expeditionary", "chief-of-staff"),
        ("chief-of-staff", "cabinet"),
        ("advisors", "committee"),
        ("committee", "o1"),
    ] {
        hall.pass(from, to, 2, 1).unwrap();
    }
    assert_eq!(
        hall.pass("advisors", "committee", 1, 5).unwrap_err(),
        "Foreign Advisors is short of 1 AP and 3 Ammo."
    );
    assert!(
        hall.pass("committee", "expeditionary", 1, 0).is_err()
            && hall.pass("un", "expeditionary", 1, 0).is_err()
    );
    hall.play().run("next");
    assert_eq!(["cabinet", "o1", "un"].map(|team| hall.stock(team)), [(6, 5), (4, 3), (8, 0)]);
}

#[test]
fn a_request_is_shown_until_it_is_met() {
    let mut hall = begun();
    hall.team("brigade", json!({ "type": "ask", "of": "expeditionary", "stock": { "ap": 20, "ammo": 2 } }))
        .unwrap();
    let link = |hall: &Hall| {
        let view = hall.seen_by(hall.seat("expeditionary", "support"));
        items(&view["teams"][0]["desk"]["links"]).find(|it| it["team"] == 1).unwrap().clone()
    };
    assert_eq!(link(&hall)["can_grant"], json!({ "ap": 12, "ammo": 2, "cards": [] }));
    hall.pass("expeditionary", "brigade", 12, 2).unwrap();
    assert_eq!(link(&hall)["they_ask"], json!({ "ap": 8, "ammo": 0, "cards": [] }));
}

#[test]
fn each_role_does_its_own_job() {
    let deeds = [
        json!({ "type": "pass", "to": "brigade", "stock": { "ap": 1 } }),
        json!({ "type": "draft", "order": go("B1", "A5") }),
        json!({ "type": "lock" }),
    ];
    for (team, role, allowed) in [
        ("b1", "commander", [true, true, true]),
        ("b1", "support", [true, false, false]),
        ("b1", "operations", [false, true, false]),
        ("brigade", "commander", [false, false, false]),
    ] {
        let mut hall = Hall::with("B1");
        let seat = hall.seat(team, role);
        assert_eq!(
            deeds.clone().map(|does| hall
                .attempt(seat, json!({ "type": "team", "team": "b1", "does": does }))
                .is_ok()),
            allowed
        );
        assert_eq!(
            hall.attempt(seat, json!({ "type": "resolve" })).unwrap_err(),
            "Only the umpire can do that."
        );
    }
}

#[test]
fn a_lock_must_be_affordable_and_then_holds_its_cost_back() {
    let (mut hall, lock) = (begun(), json!({ "type": "lock" }));
    hall.order(go("BM", "A5"));
    assert_eq!(hall.team("marines", lock.clone()).unwrap_err(), "Marine Battlegroup is short of 2 AP.");
    hall.pass("expeditionary", "naval", 3, 0)
        .and(hall.pass("naval", "marines", 3, 0))
        .and(hall.team("marines", lock))
        .unwrap();
    assert!(hall.pass("marines", "naval", 2, 0).is_err() && hall.pass("marines", "naval", 1, 0).is_ok());
    hall.refuses(go("BM", "B5"), "has locked its orders")
        .team("marines", json!({ "type": "unlock" }))
        .unwrap();
    assert_eq!(hall.order(go("BM", "B5")).play().unit("BM"), "B5 6");
}

#[test]
fn a_draft_is_taken_at_the_close_if_it_can_be_paid_for() {
    let mut hall = begun();
    hall.order(go("O1", "C2")).order(go("BM", "A5")).play();
    assert_eq!([hall.unit("O1"), hall.unit("BM")], ["C2 2", "afloat 6"]);
    let is_told = |team| hall.told_to(hall.seat(team, "support")).contains("It was short of 2 AP.");
    assert_eq!(["marines", "naval", "b1", "r1"].map(is_told), [true, true, false, false]);
}

#[test]
fn a_seat_sees_its_teams_those_under_them_and_its_own_sides_strength() {
    let hall = begun();
    let seen = |seat| {
        let view = hall.seen_by(seat);
        let strengths = items(&view["board"]["units"]).filter(|it| !it["strength"].is_null()).count();
        (items(&view["teams"]).count(), strengths, view["console"].is_object())
    };
    let teams = ["expeditionary", "brigade", "b1", "cabinet", "committee", "o1", "un"];
    let expected =
        [(9, 7), (5, 7), (1, 7), (4, 7), (6, 6), (1, 6), (1, 0)].map(|(teams, units)| (teams, units, false));
    assert_eq!(teams.map(|team| seen(hall.seat(team, "commander"))), expected);
    let red = serde_json::from_value(json!({ "side": 1 })).unwrap();
    assert_eq!([Seat::Screen, red, Seat::Umpire].map(seen), [(0, 0, false), (9, 6, false), (23, 13, true)]);
}

#[test]
fn reconnaissance_shows_one_enemy_once_a_turn() {
    let (mut hall, scout) =
        (Hall::with("GI C1, R1 D5 3"), |unit| json!({ "type": "reconnoitre", "unit": unit }));
    assert!(hall.team("b1", scout("R1")).is_err() && hall.team("chief-of-staff", scout("GI")).is_err());
    hall.team("chief-of-staff", scout("R1")).unwrap();
    let sighting =
        hall.seen_by(hall.seat("chief-of-staff", "support"))["teams"][0]["desk"]["sighting"].take();
    assert_eq!(
        (&sighting["strength"], &sighting["stock"]["ammo"], hall.paid("blue")),
        (&json!(3), &json!(PLENTY), (1, 0))
    );
    assert!(hall.team("chief-of-staff", scout("R1")).unwrap_err().contains("one reconnaissance"));
}

#[test]
fn scores_losses_and_unused_defences_are_told_only_in_the_debrief() {
    let mut hall = Hall::with("B1 B2, R1 A2, R2 G3");
    hall.order(attack("B1", "R1", 1)).order(defend("R2", 3)).play();
    let secrets = ["R1 loses", "B1 loses", "If attacked, R2", "The scores"];
    let knows = |hall: &Hall, seat| secrets.map(|text| hall.told_to(seat).contains(text));
    assert_eq!(knows(&hall, hall.seat("r2", "support")), [true, false, true, false]);
    assert_eq!(knows(&hall, hall.seat("b2", "support")), [false, true, false, false]);
    assert_eq!(knows(&hall, Seat::Screen), [false; 4]);
    assert!(hall.ask(Seat::Screen, json!({ "type": "debrief" })).is_err());
    assert_eq!(knows(hall.run("finish"), Seat::Screen), [true; 4]);

    let charts = hall.ask(Seat::Screen, json!({ "type": "debrief" })).unwrap()["charts"].take();
    let values =
        |chart: usize| json!(items(&charts[chart]["series"]).map(|it| &it["values"]).collect::<Vec<_>>());
    assert_eq!(
        [0, 1, 2].map(values),
        [json!([[10, 10], [10, 10]]), json!([[0, 1], [0, 1]]), json!([[3, 3], [1, 1]])]
    );
    assert_eq!((&charts[3]["labels"][1], &values(3)[0][1]), (&json!("Brigade HQ"), &json!(PLENTY)));
}
