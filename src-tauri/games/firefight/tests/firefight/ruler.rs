use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_firefight::Firefight;
use adjutant_firefight::shooting::worked::{Example, WorkedShot};

use crate::{GAMES, mixes};

const RIFLES: &str = "game = 'firefight'
name = 'Rifles'
sides = [
  { id = 'blue', name = 'Blue', units = [{ name = 'Able', figures = [{ count = 8 }] }] },
  { id = 'red', name = 'Red', units = [{ name = 'Baker', figures = [{ count = 8 }] }] },
]";

#[test]
fn the_printed_ruler_gives_the_roll_that_the_shot_needs_under_any_mix_of_rules() {
    let (scenario, mut compared) = (Scenario::read(RIFLES.as_bytes(), GAMES).unwrap(), 0);
    for seed in 0..40 {
        let rules = mixes::sound(seed);
        let game = Firefight::set_up(rules.beneath(&scenario).unwrap().complete()).unwrap();
        // A ruler takes no account of night.
        let is_plain = game.setup().rules().markers.values().all(|marker| !marker.on_table);
        let Some(ruler) = game.handouts().ruler.filter(|_| is_plain) else { continue };
        let [open, cover] = [false, true]
            .map(|cover| WorkedShot::of(&rules, &Example { cover, ..Example::default() }).unwrap().bands);
        assert_eq!(
            open.iter().chain(&cover).map(|band| band.steps).max().unwrap_or(0),
            ruler.steps.len() as u32,
            "mix {seed}"
        );
        for (bands, place) in [(open, 0), (cover, 1)] {
            for band in bands {
                let cells = ruler.steps[band.steps as usize - 1].rolls[0].iter();
                let cells: Vec<&str> = cells.map(|cell| cell.as_deref().unwrap_or("–")).collect();
                let of_cell = |cell: &&str| cell.split('/').take(place + 1).last() == Some(&band.need);
                // With a column for each quality, one of them is the regulars'.
                let columns =
                    if ruler.key.is_empty() { &cells[place.min(cells.len() - 1)..][..1] } else { &cells[..] };
                assert!(columns.iter().any(of_cell), "mix {seed}: {band:?} is not in {cells:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "{compared}");
}
