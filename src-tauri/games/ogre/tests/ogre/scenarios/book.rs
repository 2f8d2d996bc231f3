//! A bundled scenario on a `Board`, with what its tests all need.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use adjutant_ogre::spec::Force;
use adjutant_ogre::view::{Stage, WantsView};

use crate::GAMES;
pub use crate::board::*;

const SEEDS: u64 = 50;
/// Far more than any of these battles takes.
const MOST_COMMANDS: u32 = 50_000;

/// Reading a scenario checks every variant of it, which takes longer than most tests' battles.
fn cached<T: Clone>(cache: &Mutex<BTreeMap<String, T>>, key: &str, make: impl FnOnce() -> T) -> T {
    if let Some(made) = cache.lock().unwrap().get(key) {
        return made.clone();
    }
    let made = make();
    cache.lock().unwrap().insert(key.to_owned(), made.clone());
    made
}

fn read(id: &str) -> Scenario {
    static READ: Mutex<BTreeMap<String, Scenario>> = Mutex::new(BTreeMap::new());
    cached(&READ, id, || {
        let path = format!("{}/../../../scenarios/ogre/{id}.toml", env!("CARGO_MANIFEST_DIR"));
        Scenario::read(&std::fs::read(path).unwrap(), GAMES).unwrap_or_else(|faults| panic!("{id}: {faults}"))
    })
}

/// Before anything is dealt, with the ids of its triggers.
fn varied(id: &str, variants: &[&str]) -> (Ogre, Vec<String>) {
    static VARIED: Mutex<BTreeMap<String, (Ogre, Vec<String>)>> = Mutex::new(BTreeMap::new());
    cached(&VARIED, &format!("{id} {variants:?}"), || {
        let variants: Vec<String> = variants.iter().map(|&it| it.to_owned()).collect();
        let scenario = read(id).with_variants(&variants).unwrap();
        let triggers = scenario.complete()["triggers"].as_array().into_iter().flatten();
        let ids = triggers.map(|it| it["id"].as_str().unwrap().to_owned());
        (Ogre::set_up(scenario.complete()).unwrap(), ids.collect())
    })
}

/// With real dice, at the first thing that it waits for.
pub fn open(id: &str, variants: &[&str]) -> Board {
    deal(id, variants, 1)
}

pub fn deal(id: &str, variants: &[&str], seed: u64) -> Board {
    Board::open(varied(id, variants).0, seed)
}

impl Board {
    /// The turn, and whose it is.
    pub fn turn(&self) -> (u32, SideId) {
        let flow = &self.game.state().flow;
        (flow.turn, flow.active)
    }

    /// The players, in their order of play.
    pub fn players<const N: usize>(&self) -> [SideId; N] {
        *self.view().order.first_chunk().unwrap()
    }

    pub fn nothing_is_due(&self) -> bool {
        matches!(self.stage(), Stage { roll: None, question: None, .. })
    }

    /// The scenario's title for the roll or the question that is due.
    #[track_caller]
    pub fn due(&self) -> String {
        match self.stage() {
            Stage { roll: Some(roll), .. } => roll.title,
            Stage { question: Some(question), .. } => question.title,
            stage => panic!("nothing is due: {stage:?}"),
        }
    }

    /// Checks that the roll is the one that the test thinks it is.
    #[track_caller]
    pub fn roll_for(&mut self, title: &str, faces: &[u32]) -> &mut Board {
        assert!(self.due().contains(title), "{title} is not due: {:?}", self.stage());
        self.roll(faces)
    }

    fn wants(&self) -> Option<WantsView> {
        self.stage().question?.wants
    }

    fn choices(&self) -> Vec<(i32, String)> {
        if let Some(WantsView::Choice { options }) = self.wants() { options } else { Vec::new() }
    }

    pub fn options(&self) -> Vec<String> {
        self.choices().into_iter().map(|(_, label)| label).collect()
    }

    /// The option with this label, or else the first that starts so.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Board {
        let choices = self.choices();
        let chosen =
            choices.iter().find(|it| it.1 == label).or(choices.iter().find(|it| it.1.starts_with(label)));
        self.answer(chosen.unwrap_or_else(|| panic!("{label} is not among {choices:?}")).0)
    }

    #[track_caller]
    pub fn choose_unit(&mut self, unit: UnitId) -> &mut Board {
        self.answer(unit.0.into())
    }

    #[track_caller]
    pub fn answer(&mut self, value: i32) -> &mut Board {
        self.act(answer(value))
    }

    #[track_caller]
    fn purchase_of(&self, force: Option<Force>) -> Command {
        let stage = self.stage();
        let Some(WantsView::Force { group }) = stage.question.and_then(|it| it.wants) else {
            panic!("nothing is to be bought: {}", stage.prompt)
        };
        Command::Muster { side: stage.side, group: Some(group), force }
    }

    /// The command that buys the group that is due.
    #[track_caller]
    pub fn purchase(&self, units: Purchase) -> Command {
        self.purchase_of(Some(force(units)))
    }

    #[track_caller]
    pub fn buy(&mut self, units: Purchase) -> &mut Board {
        self.act(self.purchase(units))
    }

    #[track_caller]
    pub fn buy_suggested(&mut self) -> &mut Board {
        self.act(self.purchase_of(None))
    }

    #[track_caller]
    pub fn muster(&mut self, side: SideId, units: Purchase) -> &mut Board {
        self.act(muster(side, units))
    }

    /// One that is bought before the first turn.
    #[track_caller]
    pub fn muster_group(&mut self, side: SideId, group: &str, units: Purchase) -> &mut Board {
        self.act(muster_group(side, group, units))
    }

    /// Buys the suggested force for whatever is still to be bought before the first turn.
    #[track_caller]
    pub fn muster_the_rest(&mut self) -> &mut Board {
        for side in self.view().sides {
            if !side.mustered {
                self.act(muster_suggested(side.id, None));
            }
            for reserve in side.reserves.into_iter().filter(|it| !it.bought) {
                self.act(muster_suggested(side.id, Some(reserve.group)));
            }
        }
        self
    }

    /// Until nothing is waited for: every die shows `face`, and every question gets what it offers first.
    #[track_caller]
    pub fn settle(&mut self, face: u32) -> &mut Board {
        for _ in 0..1000 {
            let Stage { roll, question, side, .. } = self.stage();
            match (roll, question.and_then(|it| it.wants)) {
                (Some(roll), _) => self.roll(&vec![face; roll.dice as usize]),
                (_, Some(WantsView::Number { start, .. })) => self.answer(start),
                (_, Some(WantsView::Choice { options })) => self.answer(options[0].0),
                (_, Some(WantsView::Force { group })) => {
                    let question = Question::Market { side, group: Some(group), force: None };
                    let Answer::Market(market) = self.ask(question) else { panic!("there is no market") };
                    self.act(self.purchase_of(Some(market.force)))
                }
                (None, None) => return self,
            };
        }
        panic!("it never settles: {:?}", self.stage())
    }

    /// Ends turns, settling each with `face`. It stops as that turn begins, with whatever is then due.
    #[track_caller]
    pub fn skip_to(&mut self, turn: u32, side: SideId, face: u32) -> &mut Board {
        while self.turn() != (turn, side) {
            assert!(self.turn().0 <= turn, "turn {turn} has gone by");
            match self.stage() {
                Stage { roll: Some(roll), .. } => self.roll(&vec![face; roll.dice as usize]),
                Stage { question: Some(_), .. } => self.settle(face),
                _ => self.end_turn(),
            };
        }
        self
    }

    #[track_caller]
    pub fn declare(&mut self, side: SideId, trigger: &str, unit: impl Into<Option<UnitId>>) -> &mut Board {
        self.act(declare(side, trigger, unit))
    }

    /// One gun's attack, at any range, with its die.
    #[track_caller]
    pub fn fire(&mut self, gun: impl Firer, target: impl Aim, face: u32) -> &mut Board {
        self.act(gun.fire_at(target).in_range().rolling(face))
    }

    /// The hits that it takes guns of that strength to destroy an Ogre: every weapon, and then the treads.
    pub fn parts(&self, ogre: UnitId, strength: u8) -> Vec<Target> {
        let arms = (0..).zip(self.arms(ogre));
        let weapons = arms.flat_map(|(place, left)| vec![ogre.weapon(place).target(); left.into()]);
        weapons.chain(vec![ogre.target(); self.strength(ogre).div_ceil(strength).into()]).collect()
    }

    #[track_caller]
    pub fn escape(&mut self, unit: UnitId) -> &mut Board {
        self.act(unit.escape())
    }

    /// Each unit's strength and code: "3 INF".
    pub fn counters(&self, units: &[UnitId]) -> Vec<String> {
        units.iter().map(|&id| self.record(id)).map(|it| format!("{} {}", it.strength, it.code)).collect()
    }

    /// A counter that players can see, by id. `side` is whose, if each has its own.
    #[track_caller]
    pub fn gauge(&self, id: &str, side: impl Into<Option<SideId>>) -> String {
        let side = side.into();
        let gauge = self.view().mission.gauges.into_iter().find(|it| it.counter == id && it.side == side);
        gauge.unwrap_or_else(|| panic!("{id} is not shown")).value
    }

    /// The points of each line of its score.
    pub fn points(&self, side: SideId) -> Vec<i64> {
        self.side(side).score_lines.iter().map(|line| line.points.as_i64().unwrap()).collect()
    }
}

/// As `playout` does, but it gives the battle, and checks that nobody concedes, corrects or agrees to stop.
fn play_out(mut game: Ogre, seed: u64) -> Ogre {
    let dice = Dice::new(seed);
    let (mut rng, mut events) = (dice.for_random_play(), game.opening(Settings::default(), &dice).unwrap());
    for _ in 0..MOST_COMMANDS {
        for event in &events {
            game.vet(event).unwrap();
            game.apply(event);
        }
        let Some((seat, command)) = game.random_command(&mut rng) else { break };
        assert!(!matches!(command, Command::Concede { .. } | Command::Finish | Command::Correct { .. }));
        events = game.decide(seat, command, &dice).unwrap();
    }
    assert!(game.progress().finished, "seed {seed} does not end: {:?}", game.view(Seat::Umpire).stage);
    game
}

/// Fifty playouts end, in more than one way, and so does one of each variant. Every trigger of the scenario
/// and of its variants has then fired, there or in one of the `scripted` battles.
#[track_caller]
pub fn plays_out(id: &str, scripted: &[Board]) {
    let scenario = read(id);
    let (mut unfired, mut fired) = (BTreeSet::new(), BTreeSet::new());
    let variants = scenario.complete()["variants"].as_object().into_iter().flatten();
    let changes = variants.filter(|(_, it)| it["changes"].is_object()).map(|(id, _)| vec![id.as_str()]);
    for variant in [Vec::new()].into_iter().chain(changes) {
        let (game, triggers) = varied(id, &variant);
        unfired.extend(triggers);
        let seeds = if variant.is_empty() { SEEDS } else { 1 };
        let games: Vec<Ogre> = (0..seeds).map(|seed| play_out(game.clone(), seed)).collect();
        let results: BTreeSet<String> = games.iter().map(|game| game.progress().status).collect();
        assert!(seeds == 1 || results.len() > 1, "{id} always ends in {results:?}");
        fired.extend(games.iter().flat_map(Ogre::triggers_fired));
    }
    fired.extend(scripted.iter().flat_map(|board| board.game.triggers_fired()));
    assert_eq!(unfired.difference(&fired).collect::<Vec<_>>(), [] as [&String; 0], "{id}: these never fire");
}
