//! A battle with real dice, and what the players do to it. `reading` has what they see.

pub use adjutant_engine::dice::{Dice, DiceMode};
pub use adjutant_engine::game::Game;
pub use adjutant_engine::ids::UnitId;
pub use adjutant_engine::scenario::Scenario;
pub use adjutant_engine::seat::{Seat, SideId};
pub use adjutant_ogre::view::{Answer, Question};
pub use adjutant_ogre::{
    Command, Condition, Correction, Event, Fate, Feature, Ogre, Refusal, RollResult, Settings, Target,
    Terrain,
};

use crate::GAMES;
pub use crate::orders::*;
pub use crate::reading::*;
pub use crate::refusals::*;

pub const BLUE: SideId = SideId(0);
pub const RED: SideId = SideId(1);

#[derive(Clone)]
pub struct Board {
    pub game: Ogre,
    pub events: Vec<Event>,
}

/// A board, with Blue's and Red's first few counters.
pub type SetOut<const B: usize, const R: usize> = (Board, [UnitId; B], [UnitId; R]);

pub fn set_up(toml: &str) -> Ogre {
    Ogre::set_up(Scenario::read(toml.as_bytes(), GAMES).unwrap().complete()).unwrap()
}

/// Units are written "heavy_tank, infantry*2 0304 town". Each side ends with a truck far away, so that no
/// test ends the battle by accident. `red` may go on, after a semicolon, with that side's other keys.
pub fn scenario(blue: &str, red: &str, more: &str) -> String {
    let unit = |text: &str| {
        let mut words = text.split_whitespace();
        let first = words.next().unwrap();
        let (kind, count) = first.split_once('*').unwrap_or((first, "1"));
        let key = |word: &str| {
            format!(", {} = '{word}'", if word.as_bytes()[0].is_ascii_digit() { "hex" } else { "terrain" })
        };
        format!("{{ type = '{kind}', count = {count}{} }}", words.map(key).collect::<String>())
    };
    let side = |id: &str, name: &str, text: &str| {
        let (units, keys) = text.split_once(';').unwrap_or((text, ""));
        let units: Vec<String> = units.split(',').chain(["truck"]).map(unit).collect();
        format!(
            "[[sides]]\nid = '{id}'\nname = '{name}'\nunits = [{}]\n{}\n",
            units.join(", "),
            keys.replace(';', "\n")
        )
    };
    format!("game = 'ogre'\nname = 'Test'\n{more}\n{}{}", side("blue", "Blue", blue), side("red", "Red", red))
}

pub fn setting_up<const B: usize, const R: usize>(blue: &str, red: &str, more: &str) -> SetOut<B, R> {
    let board = Board::setting_up(&scenario(blue, red, more));
    let (blue, red) = (board.numbered(BLUE), board.numbered(RED));
    (board, blue, red)
}

/// In Blue's first movement phase.
pub fn moving<const B: usize, const R: usize>(blue: &str, red: &str, more: &str) -> SetOut<B, R> {
    let (mut board, blue, red) = setting_up(blue, red, more);
    board.next();
    (board, blue, red)
}

/// In Blue's first fire phase.
pub fn firing<const B: usize, const R: usize>(blue: &str, red: &str, more: &str) -> SetOut<B, R> {
    let (mut board, blue, red) = moving(blue, red, more);
    board.next();
    (board, blue, red)
}

impl Board {
    pub fn setting_up(toml: &str) -> Board {
        Board::open(set_up(toml), 1)
    }

    /// The seed decides what is dealt in secret.
    pub fn open(game: Ogre, seed: u64) -> Board {
        let opening = game.opening(Settings { dice: DiceMode::Faces }, &Dice::new(seed)).unwrap();
        let mut board = Board { game, events: Vec::new() };
        board.take(opening);
        board
    }

    fn take(&mut self, events: Vec<Event>) {
        for event in events {
            self.game.vet(&event).unwrap();
            self.game.apply(&event);
            self.events.push(event);
        }
    }

    pub fn attempt(&mut self, seat: impl Seated, command: Command) -> Result<(), Refusal> {
        let seat = seat.seat();
        let events = self.game.decide(seat, command, &Dice::new(1))?;
        self.take(events);
        Ok(())
    }

    #[track_caller]
    pub fn act(&mut self, command: Command) -> &mut Board {
        assert_eq!(self.attempt(Seat::Umpire, command.clone()), Ok(()), "{command:?}");
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, command: Command, why: impl Reason) -> &mut Board {
        self.refuses_seat(Seat::Umpire, command, why)
    }

    #[track_caller]
    pub fn refuses_seat(&mut self, seat: impl Seated, command: Command, why: impl Reason) -> &mut Board {
        let Err(refusal) = self.attempt(seat, command.clone()) else { panic!("{command:?} was accepted") };
        assert!(why.explains(&refusal), "{command:?}: {refusal:?} is not {why:?}");
        self
    }

    #[track_caller]
    pub fn next(&mut self) -> &mut Board {
        self.act(Command::Next)
    }

    #[track_caller]
    pub fn end_turn(&mut self) -> &mut Board {
        self.act(Command::EndTurn)
    }

    /// The players agree to stop.
    #[track_caller]
    pub fn finish(&mut self) -> &mut Board {
        self.act(Command::Finish)
    }

    #[track_caller]
    pub fn roll(&mut self, faces: &[u32]) -> &mut Board {
        self.act(Command::Roll { result: RollResult::Faces(faces.to_vec()) })
    }

    #[track_caller]
    pub fn correct(&mut self, correction: Correction) -> &mut Board {
        self.act(by_hand(correction))
    }
}
