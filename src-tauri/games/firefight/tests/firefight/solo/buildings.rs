use super::*;

/// Eight can fire from its front or back, and two from a side.
const TANNERY: &str =
    "buildings = [{ name = 'Tannery', size = '300 x 125 mm', storeys = 2, material = 'brick' }]";
const INDOORS: Option<Shelter> = Some(Shelter::Building(BuildingId(0)));

fn from(face: &str) -> Command {
    sees(json!([{ "unit": ABLE, "range": 4, "face": face }]))
}

#[test]
fn two_squads_with_one_target_share_the_windows_of_one_face() {
    let mut table = against_it(file(&squads(&["Yankee", "Zulu"], ", inside = 'Tannery'"), TANNERY));
    table.until_it_acts();
    for (answer, face) in [(from("back"), "back"), (sees_able(4), "front")] {
        let mut table = table.after([answer]);
        assert_eq!(table.order(), format!("Yankee fires at Able from the {face} of the Tannery."));
        table.play([go(), sees_able(4)]);
        assert_eq!(table.view().firers.iter().map(|it| it.figures).sum::<u32>(), 8, "{}", table.order());
    }
    let round_the_corner = table.after([from("back"), go(), from("left")]);
    assert_eq!(round_the_corner.order(), "Zulu fires at Able from the left of the Tannery.");
}

#[test]
fn it_asks_once_whether_a_building_is_near_and_garrisons_it() {
    let mut table = against_it(file(&squads(&["Zulu"], ""), TANNERY));
    table.until_it_acts().play([sees_able(5)]);
    assert_eq!(table.options().prompt, "Is the Tannery within a move of Zulu?");
    table.refuses(near(Some(1), &[]), "not_an_answer");
    table.refuses(near(None, &[ABLE]), "not_an_answer");
    for no in [near(None, &[]), go()] {
        assert_eq!(table.after([no]).order(), "Zulu fires at Able, then takes cover within 8 in.");
    }
    table.play([near(Some(0), &[])]);
    assert_eq!(
        (table.order().as_str(), table.unit(FIRST).inside),
        ("Zulu fires at Able, then goes into the Tannery.", INDOORS)
    );
    table.refuses(near(Some(0), &[]), "no_question");
    table.play([go()]).until_it_acts().play([sees_able(5)]);
    assert_eq!(table.order(), "Zulu fires at Able from the front of the Tannery.");
}

#[test]
fn it_leaves_a_house_from_which_it_cannot_win() {
    let changes =
        format!("{TANNERY}\nobjectives = [{{ name = 'The bridge', points = 9, held_by = 'blue' }}]");
    let mut table = against_it(file(&squads(&["Zulu"], ", inside = 'Tannery'"), &changes));
    table.until_it_acts().play([sees(json!([]))]);
    assert_eq!(
        table.order(),
        "Zulu leaves the Tannery and advances up to 8 in towards the bridge, keeping to cover."
    );
    assert_eq!((table.unit(FIRST).inside, table.view().solo.unwrap().goal.unwrap().0), (None, 0));
}

#[test]
fn its_pioneers_go_up_to_a_garrisons_wall_and_burn_it_out() {
    let changes =
        format!("{TANNERY}\nobjectives = [{{ name = 'The bridge', points = 9, held_by = 'blue' }}]");
    let mut file = file("{ name = 'Pioneer squad', figures = [{ count = 6, sapper = true }] }", &changes);
    file["sides"][0]["units"][0]["inside"] = json!("Tannery");
    let (mut table, mut orders) = (against_it(file), Vec::new());
    for range in [4, 2, 1, 1, 1, 1, 1] {
        table.until_it_acts();
        while let Some(solo) = table.view().solo {
            orders.extend(solo.order.filter(|_| solo.question.is_none()));
            table.play([if solo.question.is_some() { sees_able(range) } else { go() }]);
        }
    }
    let told = [
        "Pioneer squad fires at Able, then advances up to 8 in towards Able.",
        "Pioneer squad fires at Able, then moves up against the wall of the Tannery.",
        "Pioneer squad starts to set the Tannery alight.",
        "Pioneer squad fires at Able.",
    ];
    assert_eq!(orders[..4], told);
    assert!(table.view().village.buildings[0].gutted && table.unit(ABLE).inside.is_none(), "{orders:#?}");
}
