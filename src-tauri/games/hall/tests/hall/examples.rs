//! The rule sheet's five worked examples.

use super::hall::*;

#[test]
fn a_cascade() {
    let mut hall = Hall::of(FULL, 1);
    hall.run("next");
    assert_eq!(hall.stock("expeditionary"), (12, 10));
    hall.pass("expeditionary", "brigade", 5, 6).unwrap();
    hall.pass("brigade", "b1", 2, 4).unwrap();
    assert!(hall.pass("expeditionary", "b1", 1, 0).unwrap_err().contains("no link with 1st Battlegroup"));
    hall.correct(json!({ "type": "place", "unit": "B1", "hex": "F3" })).order(attack("B1", "R2", 3)).play();
    assert_eq!(["expeditionary", "brigade", "b1"].map(|team| hall.stock(team)), [(7, 4), (3, 2), (1, 1)]);
}

fn supported(order: Value) -> Hall {
    let mut hall = Hall::with("B1 F3, R2 G3");
    hall.order(order).order(fire("Fixed-wing", "R2")).resolve(1).run("publish");
    assert_eq!(hall.view()["choice"]["hexes"], json!(["G2", "H2", "H3"]));
    hall.choose("R2", Some("H2")).choose("B1", None).scores(14, 4).says("R2 in G3: Win");
    assert_eq!([hall.unit("B1"), hall.unit("R2")], ["F3 5", "H2 2"]);
    hall
}

#[test]
fn a_supported_attack() {
    let hall = supported(attack("B1", "R2", 3));
    assert_eq!(
        (hall.site("Airfield"), hall.support(), hall.paid("blue")),
        (json!("damaged"), [9, 9], (2, 4))
    );
    let hall = supported(with(attack("B1", "R2", 3), "precision"));
    assert_eq!((hall.site("Airfield"), hall.support(), hall.paid("blue")), (json!("ok"), [10, 9], (3, 4)));
}

#[test]
fn an_opposed_landing() {
    let mut hall = Hall::with("BM, R1 D5");
    hall.order(attack("BM", "R1", 2)).order(fire("Naval fires", "R1")).order(with(defend("R1", 1), "ied"));
    hall.play().scores(8, 7).says("Indecisive");
    assert_eq!([hall.unit("BM"), hall.unit("R1")], ["afloat 5", "D5 3"]);
    assert_eq!((hall.site("Port"), hall.support(), hall.paid("blue")), (json!("destroyed"), [9, 10], (4, 2)));
}

#[test]
fn reliability() {
    let rolling = |face| {
        let mut hall = Hall::with("R4 E2 2, B2 E1");
        hall.order(attack("R4", "B2", 1)).resolve(face).run("publish").says("needs 3 or less");
        assert_eq!(hall.paid("red"), (1, 1));
        hall
    };
    let mut refused = rolling(4);
    assert_eq!(
        (refused.says("it refuses").unit("R4"), refused.unit("B2"), refused.support()),
        ("E2 2".into(), "E1 6".into(), [10, 10])
    );
    let mut lost = rolling(3);
    lost.scores(5, 7).says(": Lose");
    assert_eq!(
        (lost.unit("R4"), lost.unit("B2"), lost.support()),
        ("removed".into(), "E1 6".into(), [10, 9])
    );
}

#[test]
fn an_encirclement() {
    let mut hall = Hall::with("B1 E3, B2 E5, R3 E4");
    hall.correct(json!({ "type": "support", "side": 1, "value": 1 }));
    hall.order(attack("B1", "R3", 3)).order(attack("B2", "R3", 3));
    hall.order_by("expeditionary", json!({ "type": "inform", "lower": true })).play();
    hall.scores(20, 4).says("Epic Win").says("nowhere to retreat");
    assert_eq!([hall.unit("B1"), hall.unit("B2"), hall.unit("R3")], ["E3 6", "E5 6", "removed"]);
    assert_eq!(
        (hall.site("City hall"), hall.support(), hall.paid("blue")),
        (json!("damaged"), [10, 0], (6, 6))
    );
    assert_eq!(hall.view()["verdict"]["headline"], "BLUE wins");
}
