//! Between two battles: the wounded, replacements and promotions.

use super::*;

#[test]
fn the_dead_leave_places_and_the_wounded_miss_the_next_battle() {
    let first = after(&campaign(), "", &[kill(ABLE, 0), kill(ABLE, 4), wound(ABLE, 3), LOSE]);
    assert_eq!(states(&first), ["3 fit, 1 in hospital, 2 short", "4 fit", "Ready"]);
    assert_eq!(news(&first, ABLE), "Took part, had 2 killed and had 1 wounded. Wounded: Hale.");
    let figures = first.roster().units.remove(0).figures;
    assert_eq!(Vec::from_iter(figures.iter().map(|it| (it.count, it.medic))), [(2, false), (1, true)]);

    let second = after(&first, "", &[kill(ABLE, 2), wound(ABLE, 0), LOSE]);
    assert_eq!(news(&second, ABLE), "Took part, had 1 killed and had 1 wounded.");
    assert_eq!(service(&second, ABLE), "2 battles, 3 dead, experience 2 of 5");
    assert!(!second.roster().units[0].figures[0].medic);
}

#[test]
fn the_very_figure_that_fell_is_lost() {
    let figures = json!([{}, { "leader": true }, { "weapon": "lmg" }, { "sapper": true }, { "role": "Runner" }, { "name": "Kim" }, { "name": "Lee" }]);
    let campaign = stored_with(&campaign(), "/founding/units/0/figures", figures);
    for figure in 0..7 {
        let mut left = campaign.roster().units.remove(0).figures;
        left.remove(figure as usize);
        assert_eq!(after(&campaign, "", &[kill(ABLE, figure), LOSE]).roster().units[0].figures, left);
    }
}

#[test]
fn the_wounded_return_or_die_by_a_die_that_follows_from_the_battle() {
    let two = [wound(BAKER, 0), wound(BAKER, 1), LOSE];
    let back = after(&campaign(), "rules.campaign.return_from = 1", &two);
    assert_eq!(news(&back, BAKER), "Took part and had 2 wounded. 2 back from hospital.");
    let died = after(&campaign(), "rules.campaign.die_up_to = 6", &two);
    assert_eq!(news(&died, BAKER), "Took part and had 2 wounded. 2 died of wounds.");
    assert_eq!(service(&died, BAKER), "1 battle, 2 dead, experience 1 of 2");

    let all: Vec<Command> = (0..6).map(|it| wound(ABLE, it)).chain([LOSE]).collect();
    let rolled = after(&campaign(), "rules.campaign.return_from = 4", &all);
    let outcomes =
        (0..8).map(|mark| states(&stored_with(&rolled, "/battles/0/mark", json!(mark.to_string()))));
    assert!(std::collections::BTreeSet::from_iter(outcomes).len() > 1);
}

#[test]
fn the_evacuated_add_to_their_roll_and_those_left_behind_never_return() {
    let fate = |figure, fate| by_hand(Correction::Fate { unit: BAKER, figure, fate: Some(fate) });
    let wounded = [wound(BAKER, 1), wound(BAKER, 2), wound(BAKER, 3)];
    let commands = [&wounded[..], &[fate(1, Fate::Evacuated), fate(3, Fate::LeftBehind), LOSE]].concat();
    let next = after(&campaign(), "rules.wounded = { evacuation = true, recovery = 6 }", &commands);
    assert_eq!(
        news(&next, BAKER),
        "Took part, had 2 wounded, evacuated 1 and left 1 behind. 1 back from hospital."
    );
    assert_eq!(service(&next, BAKER), "1 battle, 1 left behind, experience 1 of 2");
    assert!(next.last_battle().unwrap().left_some);

    let all_off = [wound(BAKER, 1), fate(1, Fate::Evacuated), LOSE];
    assert!(
        !after(&campaign(), "rules.wounded.evacuation = true", &all_off).last_battle().unwrap().left_some
    );
}

#[test]
fn prisoners_are_lost_with_their_wounded_unless_their_side_wins_while_they_are_on_the_table() {
    let taken = |departure: Value, end: Command| {
        let custody = json!({ "captor": RED, "departure": departure });
        let capture =
            sent(json!({ "type": "people", "does": { "type": "set", "unit": BAKER, "custody": custody } }));
        after(
            &campaign(),
            "rules.prisoners.enabled = true\nexits = [{ name = 'Road' }]",
            &[wound(BAKER, 0), capture, end],
        )
    };
    let lost = taken(Value::Null, LOSE);
    assert_eq!((&*states(&lost)[1], lost.last_battle().unwrap().left_some), ("0 fit, 4 short", true));
    assert_eq!(states(&taken(Value::Null, WIN))[1], "3 fit, 1 in hospital");
    assert_eq!(states(&taken(json!({ "exit": 0, "by": RED }), WIN))[1], "0 fit, 4 short");
}

#[test]
fn replacements_go_to_the_shortest_squad_and_to_its_leaders_place_first() {
    let dead = [kill(ABLE, 0), kill(ABLE, 3), kill(BAKER, 0), kill(BAKER, 1), kill(BAKER, 2), LOSE];
    let next = after(&campaign(), "rules.campaign.replacements = 3", &dead);
    assert_eq!(states(&next)[..2], ["5 fit, 1 short", "3 fit, 1 short"]);
    assert_eq!(news(&next, BAKER), "Took part and had 3 killed. 2 replacements joined.");
    assert!(next.roster().units[0].figures.iter().any(|it| it.leader && it.name.is_none()));
    assert_eq!(next.view().units[0].people, [("Lost", "Hale".to_owned())]);
    assert_eq!(news(&after(&campaign(), "rules.campaign.replacements = 3", &[LOSE]), ABLE), "Took part.");
}

#[test]
fn experience_comes_from_fighting_winning_and_putting_units_out_and_buys_promotion() {
    let rules = "rules.campaign = { for_fighting = 2, for_winning = 3, for_a_unit = 3, to_veteran = 20 }";
    let first = after(&campaign(), rules, &[fire(ABLE, ENEMY, 1), hits(2), losses(2, 0), WIN]);
    assert_eq!(service(&first, ABLE), "1 battle, 1 unit put out, experience 8 of 20");
    assert_eq!(news(&first, BAKER), "Took part. Now regular.");
    assert_eq!(service(&first, BAKER), "1 battle, experience 3 of 20");

    let ran = after(&first, rules, &[make(BAKER, Morale::Routed), LOSE]);
    assert_eq!(service(&ran, BAKER), "2 battles, experience 3 of 20");
    let wiped_out =
        after(&first, rules, &[kill(BAKER, 0), kill(BAKER, 1), kill(BAKER, 2), kill(BAKER, 3), LOSE]);
    assert_eq!(service(&wiped_out, BAKER), "2 battles, 4 dead, experience 0 of 2");
    assert_eq!(wiped_out.roster().units.len(), 2);
}

#[test]
fn promotion_goes_by_the_rules_own_qualities() {
    let rung = |id: &str| format!("{{ id = '{id}', name = '{id}', morale = 50, experience = 1 }}");
    let rules =
        format!("rules.qualities = [{}]", ["raw", "fair", "line", "good", "guard"].map(rung).join(","));
    let quality = |campaign: &Campaign| {
        let baker = campaign.roster().units.remove(1);
        (baker.quality.word(), baker.own_quality, campaign.view().units.remove(1).quality_name)
    };
    let first = after(&campaign(), &rules, &[LOSE]);
    assert_eq!(quality(&first), ("green", Some("fair".to_owned()), "fair".to_owned()));
    assert_eq!(quality(&after(&first, &rules, &[LOSE])), ("regular", None, "line".to_owned()));
    assert_eq!(first.check(), Ok(()));
    assert_eq!(
        stored_with(&first, "/battles/0/ladder/standard/2", json!(5)).check(),
        Err(Refusal::BadQualities)
    );
}

#[test]
fn a_destroyed_vehicle_misses_a_battle_and_comes_back_green() {
    let wreck =
        by_hand(Correction::Damage { unit: TRUCK, damage: Damage { destroyed: true, ..Damage::default() } });
    let mut campaign = after(&campaign(), "", &[wreck, LOSE]);
    assert_eq!(
        (&*states(&campaign)[2], campaign.roster().units.len()),
        ("Destroyed, and not yet replaced", 2)
    );
    campaign.rest(6).unwrap();
    assert_eq!(news(&campaign, TRUCK), "A new vehicle arrives.");
    assert_eq!(campaign.roster().units[2].quality.word(), "green");
    assert_eq!(campaign.rest(7), Err(Refusal::AllFit));
}

#[test]
fn a_rest_goes_by_the_last_battles_rules_unless_they_would_leave_nobody_fit() {
    let mut some_left = after(&campaign(), "", &[kill(BAKER, 0), LOSE]);
    some_left.rest(6).and(some_left.rest(7)).unwrap();
    assert_eq!((&*states(&some_left)[1], some_left.battles()), ("3 fit, 1 short", 1));
    assert!(some_left.counts("1 rest 1") && some_left.counts("1 rest 2"));
    assert_eq!(some_left.last_battle().unwrap().name, "Battle 1");

    let alone = stored_with(&campaign(), "/founding/units", json!([{ "name": "Able", "figures": [{}] }]));
    let mut none_left = after(&alone, "", &[kill(ABLE, 0), LOSE]);
    none_left.rest(6).unwrap();
    assert_eq!(states(&none_left), ["1 fit"]);
}
