//! Which of a battle's units are the campaign's.

use super::*;

fn battle(force: &Roster) -> Firefight {
    set_up(file(force, ""))
}

fn reversed(mut force: Roster) -> Roster {
    force.units.reverse();
    force
}

#[test]
fn it_is_certain_of_its_own_units_guesses_by_name_and_never_takes_anothers() {
    let (certain, guessed) = (Some((BLUE, true)), Some((BLUE, false)));
    let issued = |id, digest| roster().issued_as(&edition(id, digest));
    for (force, side) in [
        (campaign().roster(), certain),
        (issued(1, "first"), certain),
        (issued(1, "edited"), guessed),
        (issued(2, "first"), guessed),
        (roster(), guessed),
        (issued(2, "other"), None),
        (marked("theirs").roster(), None),
    ] {
        let battle = battle(&reversed(force));
        assert_eq!(campaign().side_in(&battle, "Ours"), side);
        assert_eq!(campaign().places_in(&battle, BLUE), Ok(vec![Some(2), Some(1), Some(0)]));
    }
}

#[test]
fn a_guess_needs_half_of_a_sides_names_and_a_record_needs_none() {
    let renamed = |mut force: Roster, count| {
        force.units.iter_mut().take(count).for_each(|it| it.name += " II");
        campaign().side_in(&battle(&force), "Ours")
    };
    assert_eq!([1, 2].map(|count| renamed(roster(), count)), [Some((BLUE, false)), None]);
    assert_eq!(renamed(campaign().roster(), 3), Some((BLUE, true)));
}

#[test]
fn with_the_same_units_on_both_sides_it_goes_by_its_name_and_is_not_certain() {
    let mut file = file(&campaign().roster(), "");
    file["sides"][1]["units"] = file["sides"][0]["units"].clone();
    let (battle, campaign) = (set_up(file), campaign());
    assert_eq!(
        ["Ours", "Red"].map(|it| campaign.side_in(&battle, it)),
        [Some((BLUE, false)), Some((RED, false))]
    );
    let matching = campaign.matching(&battle, "Red");
    assert_eq!(
        (matching.side, matching.certain, matching.sides[1].units[2].place),
        (Some(RED), false, Some(2))
    );
}

#[test]
fn a_copied_unit_or_one_that_it_never_had_has_no_place() {
    let mut force = campaign().roster();
    force.units[1].origin = force.units[0].origin.clone();
    force.units[2].origin =
        serde_json::from_value(json!({ "campaign": { "mark": "ours", "place": 3 } })).unwrap();
    assert_eq!(campaign().places_in(&battle(&force), BLUE), Ok(vec![Some(0), None, None]));
    assert_eq!(campaign().side_in(&battle(&force), "Ours"), Some((BLUE, false)));
}

#[test]
fn twins_are_numbered_and_matched_in_their_order() {
    let mut twins = roster();
    twins.units[1].name = "Able".to_owned();
    let campaign = Campaign::found(twins.clone(), edition(1, "first"), "ours".to_owned()).unwrap();
    assert_eq!(campaign.matching(&battle(&twins), "Ours").units, ["Able", "Able (2)", "Truck"]);
    assert_eq!(campaign.places_in(&battle(&twins), BLUE), Ok(vec![Some(0), Some(1), Some(2)]));
}

#[test]
fn the_places_that_a_player_gives_are_checked() {
    let battle = fought(file(&roster(), ""), "1", &[WIN]);
    let refusal =
        |places: &[Option<u32>]| campaign().engagement(&battle, BLUE, &places.to_vec()).unwrap_err();
    assert_eq!(refusal(&[Some(0)]), Refusal::WrongCount { units: 3, given: 1 });
    assert_eq!(refusal(&[Some(0), None, Some(3)]), Refusal::NoSuchUnit { place: 3 });
    assert_eq!(refusal(&[Some(1), None, Some(1)]), Refusal::MatchedTwice { unit: "Baker".to_owned() });
    assert_eq!(refusal(&[None; 3]), Refusal::Strangers);
}
