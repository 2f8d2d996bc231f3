//! What follows from a model's measurements.

use adjutant_buildings::Cover;

use super::street::*;

fn wood(size: &str) -> Model {
    Model::plain("Barn", size, Material::Wood)
}

#[test]
fn units_mix_exactly() {
    for (base, size, capacity, touching) in [
        ("1 in", "7.62 cm x 1 in", 3, 3),
        ("1 in", "7.619 cm x 1 in", 2, 2),
        ("2.54 cm", "76.2 mm × 3 in", 9, 3),
        ("0.1 in", "0.3 by 0.1 in", 3, 3),
        ("20 x 40 mm", "12 X 8 CM", 12, 6),
        ("1 in", "4 1/2 x 2 in", 9, 4),
    ] {
        let it = street(&format!("rules.buildings.base = '{base}'")).measure(wood(size)).unwrap();
        assert_eq!((it.capacity, it.attackers[0]), (capacity, touching), "{size} on {base}");
    }
}

#[test]
fn an_l_shape_sums_its_areas_before_rounding() {
    let it =
        street("").measure(Model { wings: vec!["60 x 90 mm".to_owned()], ..wood("160 x 60 mm") }).unwrap();
    assert_eq!((it.capacity, it.firers), (24, [2, 2, 2, 2]));
}

#[test]
fn a_wing_lengthens_the_sides_and_not_the_front() {
    let barn = Model { wings: vec!["100 x 75 mm".to_owned()], ..wood("200 x 50 mm") };
    assert_eq!(street("").measure(barn).unwrap().attackers, [8, 5, 8, 5]);
}

#[test]
fn a_bad_measurement_says_what_is_wrong() {
    let table = street("");
    for (model, cause) in [
        (wood("0 x 100 mm"), "zero"),
        (wood("150 x -100 mm"), "negative"),
        (wood("150 x 100"), "needs a unit"),
        (wood("4000 x 100 mm"), "absurd"),
        (wood("0.5 x 100 mm"), "absurd"),
        (wood("1 x 2 x 3 in"), "not a size"),
        (wood(""), "not a size"),
        (wood("500 x 24 mm"), "larger than the building"),
        (Model { storeys: 0, ..wood("6 in") }, "Storeys must be from 1"),
        (Model { wings: vec!["0 mm".to_owned()], ..wood("6 in") }, "zero"),
    ] {
        let message = table.measure(model.clone()).unwrap_err();
        assert!(message.contains(cause), "{message}");
        assert_eq!(table.refuses(change(Change::Add { model }), "building"), message);
    }
    assert!(
        table.refuses(change(Change::Base { size: "4 in".to_owned() }), "building").contains("larger than")
    );
}

#[test]
fn the_table_of_constructions() {
    let soft = (Cover::Soft, 6, [20, 40], 10, -2, 20);
    let medium = (Cover::Medium, 12, [10, 20], 20, -3, 35);
    for (material, reinforced_roof, prepared, row) in [
        (Material::Wood, false, false, soft),
        (Material::Sod, true, true, soft),
        (Material::Brick, true, false, medium),
        (Material::Mud, false, true, medium),
        (Material::Stone, true, true, (Cover::Hard, 18, [10, 20], 20, -4, 50)),
    ] {
        let it = street("").measure(Model { material, reinforced_roof, prepared, ..wood("6 in") }).unwrap();
        assert_eq!(
            (it.cover, it.protection, [it.shot_fire, it.shell_fire], it.arson_minutes, it.to_hit, it.morale),
            row
        );
    }
}

#[test]
fn options_change_capacity_and_firers() {
    assert_eq!(street("rules.buildings.storeys_add_capacity = true").building(HOUSE).measures.capacity, 48);
    let shed = Model { windows: [0, 1, 0, 0], ..wood("50 mm") };
    assert_eq!(street("").measure(shed.clone()).unwrap().firers, [0; 4]);
    let generous = street("rules.buildings.firer_at_every_opening = true");
    assert_eq!(generous.measure(shed).unwrap().firers, [1, 1, 0, 0]);
}

#[test]
fn a_model_has_a_front_door_and_a_window_in_each_face_and_is_drawn_to_its_size() {
    let attackers = street("rules.buildings.attackers = 'openings'").building(HOUSE).measures.attackers;
    assert_eq!((attackers, street("").building(HOUSE).measures.aspect), ([4, 2, 2, 2], 1.5));
    let winged = Model { wings: vec!["2 x 1 in".to_owned()], ..wood("150 x 100 mm") };
    assert_eq!(Vec::from_iter(winged.rectangles_in_mm()), [[150.0, 100.0], [50.8, 25.4]]);
}
