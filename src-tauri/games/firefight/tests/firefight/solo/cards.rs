use super::*;

const GATE: &str = "objectives = [{ id = 'gate', name = 'The gate', points = 0 }]
    counters.footage = { name = 'Footage' }
    table = { width = 18, depth = 12, terrain = [{ kind = 'objective', at = [8, 0], size = [1, 1], objective = 'gate' }] }";
const FILM: &str =
    "text = 'Play this at the gate.', effects = [{ add = { counter = 'footage', amount = 1 } }]";

/// Red's deck is this one card.
fn holding(card: &str) -> Table {
    let changes = format!("{GATE}\ncards.own = {{ name = 'Trump', {card} }}");
    let mut file = with_only_card(file(&squads(&["Yankee", "Zulu"], ""), &changes), "own");
    file["cards"]["own"]["sides"] = json!(["red"]);
    against_it(file)
}

/// Able is on the near edge and the tank beside it. Red's squads are so far from the gate's edge of the table.
fn on_the_map(table: &Table, depth: f64) -> Table {
    let map = |does| sent(json!({ "type": "map", "does": does }));
    let places = [(ABLE, [8.5, 11.5]), (BAKER, [10.0, 11.5]), (FIRST, [8.5, depth]), (SECOND, [9.5, depth])];
    let mut table = table.after([map(json!({ "type": "switch", "on": true }))]);
    table.play(places.map(|(unit, at)| map(json!({ "type": "place", "unit": unit, "at": at }))));
    table
}

impl Table {
    /// Red's turn, up to its end or to an enquiry. Each of its units sees Able.
    fn its_turn(&mut self) -> &mut Table {
        self.pass(1);
        while let Some(solo) = self.view().solo.filter(|it| it.enquiry.is_none()) {
            self.play([if solo.question.is_some() { sees_able(5) } else { go() }]);
        }
        self
    }

    fn has_played_it(&self) -> bool {
        self.log(Seat::Shared).contains("Red plays Trump")
    }
}

#[test]
fn a_card_that_needs_a_unit_near_a_place_is_played_only_from_there_and_is_read_out() {
    let start = holding(&format!("{FILM}, solo = {{ near = 'gate', steps = 3 }}"));
    let mut table = start.clone();
    assert_eq!(table.its_turn().options().prompt, "Is one of these within 12 in of the gate?");
    assert!(!table.after([go()]).has_played_it());
    assert!(table.play([near(None, &[SECOND])]).has_played_it());
    let changes =
        table.events.iter().filter_map(|it| table.game.describe(it, Seat::Shared)).flat_map(|it| it.table);
    assert!(
        changes
            .filter_map(|it| it.note)
            .any(|it| it.starts_with("Play this at the gate.") && it.contains("Footage"))
    );

    assert_eq!([1.0, 9.0].map(|depth| on_the_map(&start, depth).its_turn().has_played_it()), [true, false]);
}

#[test]
fn a_blast_at_a_place_falls_on_all_who_are_there_and_only_when_most_are_enemies() {
    let mut table = holding(
        "targets = { whose = 'any', most = 4 }, effects = [{ hits = 1 }], solo = { near = 'gate', steps = 2 }",
    );
    assert_eq!(table.its_turn().options().prompt, "Which units are within 8 in of the gate?");
    assert!(!table.after([near(None, &[ABLE, FIRST])]).has_played_it());
    table.after([near(None, &[ABLE, BAKER, FIRST])]).logged("Red plays Trump on Able, Tank and Yankee");
}

#[test]
fn it_keeps_a_card_whose_condition_fails_or_that_it_cannot_read() {
    let plays = |card: &str| holding(card).its_turn().has_played_it();
    let only_if =
        |it| format!("effects = [{{ only_if = '{it}' }}, {{ add = {{ counter = 'footage', amount = 1 }} }}]");
    assert!(
        plays(&only_if("round == 1")) && !plays(&only_if("round == 2")) && !plays("text = 'Name a spot.'")
    );
}

#[test]
fn a_card_for_a_unit_in_the_open_spares_one_in_cover() {
    let start = holding("targets = { whose = 'enemy' }, effects = [{ hits = 1 }], solo.in_the_open = true");
    let plays =
        |cover| start.after([by_hand(Correction::Cover { unit: ABLE, cover })]).its_turn().has_played_it();
    assert!(plays(false) && !plays(true));
}

#[test]
fn it_names_a_spot_for_smoke_and_lays_it_on_the_map() {
    let start = holding("text = 'Name a spot.', solo = { smoke = true, steps = 2 }");
    let mut table = start.clone();
    table.until_it_acts().play([sees_able(5), by_hand(Correction::Cover { unit: FIRST, cover: false })]);
    table.play([go(), sees_able(5), go()]).logged("Trump: Put it halfway between Yankee and Able.");

    let mut table = on_the_map(&start, 5.0);
    table.its_turn().logged("Trump: Put it ");
    assert_eq!(table.view().map.unwrap().smoke.len(), 1);
}

#[test]
fn a_gentle_opponent_plays_no_special_command() {
    let gentle = sent(
        json!({ "type": "set", "setting": { "type": "difficulty", "side": RED, "difficulty": "gentle" } }),
    );
    assert!(
        holding(FILM).its_turn().has_played_it() && !holding(FILM).after([gentle]).its_turn().has_played_it()
    );
}
