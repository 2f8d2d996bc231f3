//! What the players are told to do to the models.

use super::board::*;

impl Board {
    /// Since this was last called, as the table screen is told.
    fn instructions(&mut self) -> Vec<String> {
        let lines = self.events.drain(..).filter_map(|event| self.game.describe(&event, Seat::Screen));
        lines.flat_map(|line| line.table).map(|it| format!("{}: {}", it.title, it.text)).collect()
    }
}

#[test]
fn each_result_of_fire_says_what_to_do() {
    let (board, [tank], [ogre, gev, squads]) = firing("missile_tank", "mark_3, gev, infantry*3, admin", "");
    for (target, face, instruction) in [
        (ogre.target(), 5, "Red’s Mark III: Cross off 3 treads: 42 left, move 3."),
        (ogre.weapon(SECONDARY).target(), 5, "Red’s Mark III: Cross off 1 secondary: 3 left."),
        (gev.target(), 3, "Red: Turn GEV 2 over: disabled."),
        (gev.target(), 5, "Red: Take GEV 2 off."),
        (squads.target(), 3, "Red: Take 1 squad off Infantry 3 (2 left)."),
    ] {
        assert_eq!(board.clone().act(tank.fire_at(target)).roll(&[face]).instructions(), [instruction]);
    }
    assert!(board.clone().act(tank.fire_at(gev)).roll(&[1]).instructions().is_empty());
}

#[test]
fn a_mine_a_recovery_a_reveal_and_rubble_each_have_their_say() {
    let (mut board, [tank, howitzer], []) =
        setting_up("heavy_tank, howitzer", "gev; mines = 1; camouflage = true", "");
    assert!(board.act(lay_mine(RED, "0505", false)).next().instructions().is_empty());
    let blown_up = board.act(tank.move_to("0505")).roll(&[6]).instructions();
    assert_eq!(blown_up, ["A mine: A mine goes off in 0505.", "Blue: Take Heavy Tank 1 off."]);

    let gev = board.find(RED, "GEV");
    let number = board.unit(gev).number;
    assert_eq!(
        board.next().clone().act(howitzer.fire_at(gev)).roll(&[1]).instructions(),
        [
            format!("Red: Turn Hidden unit {number} face up: GEV."),
            format!("Red: Turn GEV {number} over: disabled.")
        ]
    );
    let town = howitzer.fire_at(hex("0606")).in_terrain(Terrain::Town);
    assert_eq!(board.act(town).roll(&[6]).instructions(), ["The town at 0606: Lay rubble on 0606."]);
    board.correct(Correction::Condition { unit: howitzer, condition: Condition::Disabled });
    assert_eq!(board.end_turn().end_turn().instructions(), ["Blue: Turn Howitzer 2 back: recovered."]);
}

#[test]
fn an_outcome_stored_with_no_instruction_speaks_for_itself() {
    let (mut board, [], []) = moving("gev", "gev", "");
    let stored = r#"{ "told": { "kind": "outcome", "side": 1, "text": "Mark III no. 2 is destroyed." } }"#;
    board.events = vec![serde_json::from_str(stored).unwrap()];
    assert_eq!(board.instructions(), ["Red: Mark III no. 2 is destroyed."]);
}
