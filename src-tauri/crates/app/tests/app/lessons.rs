//! Learn to play: whatever the dice and the newcomer do, the coach gives every lesson.

use adjutant_app::scenarios;
use adjutant_engine::dice::{Dice, Stream};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Draft;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_firefight::coach::{Advice, CoachView};
use adjutant_firefight::spec::Exercise;
use adjutant_firefight::{Command, Firefight};

use crate::client::*;

fn id() -> String {
    scenarios::with_lessons().remove(0).id
}

fn settings() -> Value {
    json!({ "dice": "app", "coach": true, "difficulty": "gentle" })
}

fn next(lesson: u32) -> Value {
    json!({ "type": "coach", "does": { "type": "next", "lesson": lesson } })
}

fn begin(client: &mut Client) -> Value {
    let request =
        json!({ "type": "new_battle", "source": { "scenario": id() }, "settings": settings(), "seed": "7" });
    let reply = client.ok(request);
    client.battle = reply["id"].clone();
    reply
}

struct Pupil {
    game: Firefight,
    dice: Dice,
    rng: Stream,
}

impl Pupil {
    fn new(table: &Firefight, seed: u64) -> Pupil {
        let (mut game, dice) = (table.clone(), Dice::new(seed));
        let settings = serde_json::from_value(settings()).unwrap();
        game.opening(settings, &dice).unwrap().iter().for_each(|event| game.apply(event));
        Pupil { game, rng: dice.for_random_play(), dice }
    }

    fn play(&mut self, seat: Seat, command: Command) {
        let events = self.game.decide(seat, command.clone(), &self.dice);
        for event in events.unwrap_or_else(|why| panic!("{command:?}: {why}")) {
            assert_eq!(self.game.vet(&event), Ok(()));
            self.game.apply(&event);
        }
    }

    /// What the screen sends once its ring has been followed.
    fn obey(&mut self, coach: &CoachView) {
        let command = match coach.advice.expect("the coach always has something to point at") {
            Advice::Next => next(coach.lesson),
            Advice::Card { card: value } => card(value),
            Advice::Fire { unit, target } => {
                let question = json!({ "type": "shot", "firer": unit, "target": target });
                let shot =
                    json!(self.game.ask(Seat::Shared, serde_json::from_value(question).unwrap()).unwrap());
                json!({ "type": "fire", "firer": unit, "target": target, "range": shot["measured"]["steps"] })
            }
            Advice::Move { unit, to } => {
                json!({ "type": "map", "does": { "type": "move", "unit": unit, "to": to } })
            }
            Advice::Rally { unit } => json!({ "type": "rally", "unit": unit }),
            Advice::Special { unit } => {
                let Some(card) = self.game.state().sides[0].special.unused() else { panic!("no card") };
                json!({ "type": "play_special", "side": 0, "card": card, "units": [unit] })
            }
            Advice::EndTurn => json!({ "type": "end_turn" }),
            Advice::Opponent => json!({ "type": "solo", "does": { "type": "go" } }),
        };
        self.play(Seat::Shared, serde_json::from_value(command).unwrap());
    }

    /// Gives what the coach showed before each command. One command in `strays` is any legal one.
    fn play_through(&mut self, strays: Option<u32>) -> Vec<CoachView> {
        let mut shown = Vec::new();
        while let Some(coach) = self.game.view(Seat::Shared).coach {
            let is_lost = coach.advice.is_none() || strays.is_some_and(|it| self.rng.one_in(it));
            match self.game.random_command(&mut self.rng).filter(|_| strays.is_some() && is_lost) {
                Some((seat, command)) => self.play(seat, command),
                None => self.obey(&coach),
            }
            shown.push(coach);
            assert!(shown.len() < 500, "the coach goes round in circles");
        }
        shown
    }
}

fn table() -> Firefight {
    Firefight::set_up(scenarios::bundled(&id()).unwrap().complete()).unwrap()
}

#[test]
fn a_newcomer_who_follows_the_ring_does_every_lesson_in_play_and_mostly_wins() {
    let (table, mut wins, mut commands) = (table(), 0, 0);
    let lessons = &table.setup().file.lessons;
    for seed in 0..100 {
        let mut pupil = Pupil::new(&table, seed);
        let shown = pupil.play_through(None);
        for (number, lesson) in (0..).zip(lessons) {
            let last = shown.iter().rfind(|it| it.lesson == number).expect(&lesson.name);
            let is_read = matches!(lesson.task, Exercise::Read | Exercise::Play);
            assert_eq!(last.advice == Some(Advice::Next), is_read, "seed {seed}: {}", lesson.name);
        }
        assert!(shown.iter().all(|it| !it.strayed), "seed {seed}");
        assert!(!shown.last().unwrap().list.is_empty());
        wins += u32::from(pupil.game.state().outcome.as_ref().unwrap().winners == [SideId(0)]);
        commands += shown.len();
    }
    assert!(wins >= 90 && commands / 100 <= 40, "{wins} wins, {commands} commands");
}

#[test]
fn a_newcomer_who_does_other_things_is_still_shown_every_lesson() {
    let table = table();
    for seed in 0..60 {
        let shown = Pupil::new(&table, seed).play_through(Some(1 + seed as u32 % 3));
        for (number, lesson) in (0..).zip(&table.setup().file.lessons) {
            assert!(shown.iter().any(|it| it.lesson == number), "seed {seed}: {}", lesson.name);
        }
    }
}

#[test]
fn a_lesson_is_undone_kept_skipped_and_left_with_its_battle() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = Client::launch(folder.path());
    let first = begin(&mut client)["view"].take();
    assert_eq!(first["coach"]["advice"], json!({ "type": "card", "card": 1 }));
    assert_eq!(first["map"]["suggested"], json!([]), "there is nothing to deploy");

    let strayed = client.act(card(4))["view"]["coach"].take();
    assert_eq!((&strayed["lesson"], &strayed["strayed"]), (&json!(1), &json!(true)));
    assert_eq!(client.call("undo")["view"]["coach"], first["coach"]);
    let second = client.act(card(1))["view"]["coach"].take();
    drop(client);
    let mut client = Client::launch(folder.path());
    assert_eq!(client.call("view")["view"]["coach"], second);
    assert!(client.call_with("view", json!({ "seat": "screen" }))["view"]["coach"].is_null());

    // Nobody has fallen, so the lesson on casualties waits.
    assert_eq!(client.act(next(1))["view"]["coach"]["lesson"], 3);
    client.fails(client.about("act", json!({ "command": next(1) })), "refused");
    assert!(client.act(json!({ "type": "coach", "does": { "type": "leave" } }))["view"]["coach"].is_null());
    assert_eq!(client.call("undo")["view"]["coach"]["lesson"], 3);
}

#[test]
fn the_lessons_lead_until_they_are_played_or_dismissed() {
    let state = |client: &mut Client| {
        let reply = client.ok(json!({ "type": "lessons" }));
        assert_eq!(reply["scenarios"][0]["id"], id());
        json!([reply["leads"], reply["battle"]])
    };
    let mut client = Client::in_memory();
    assert_eq!(state(&mut client), json!([true, null]));
    begin(&mut client);
    assert_eq!(state(&mut client), json!([true, 1]));
    client.act(json!({ "type": "concede", "side": 0 }));
    assert_eq!(state(&mut client), json!([false, null]));
    begin(&mut client);
    assert_eq!(state(&mut client), json!([false, null]));

    let folder = tempfile::tempdir().unwrap();
    Client::launch(folder.path()).ok(json!({ "type": "dismiss_lessons" }));
    assert_eq!(state(&mut Client::launch(folder.path())), json!([false, null]));
}

#[test]
fn a_players_own_scenario_can_have_lessons() {
    assert_eq!(Draft::of(&scenarios::bundled(&id()).unwrap()).warnings(), []);
    let mut client = Client::in_memory();
    let start = |text: &str| json!({ "type": "new_battle", "source": { "file": { "text": text } }, "settings": settings() });
    assert!(client.fails(start(SKIRMISH), "refused").contains("lessons"));
    let own = format!("{SKIRMISH}[[lessons]]\nname = \"Begin\"\ntask = \"card\"\ncard = 3\n");
    assert_eq!(client.ok(start(&own))["view"]["coach"]["advice"]["card"], 3);
    let faulty = client.send(&start(&format!("{own}when = \"lost(green) > 0\"")));
    assert!(faulty["message"].as_str().unwrap().contains("green"), "{faulty}");
}
