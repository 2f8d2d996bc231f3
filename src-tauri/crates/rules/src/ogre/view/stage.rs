//! What play is waiting for, and from whom.

use serde::Serialize;
use ts_rs::TS;

use super::preview::Odds;
use crate::dice::DiceMode;
use crate::ogre::Ogre;
use crate::ogre::roll::Tally;
use crate::ogre::state::{Load, Phase};
use crate::ogre::task::Task;
use crate::seat::{Seat, SideId};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreStage")]
pub struct Stage {
    pub waiting: Waiting,
    /// Whose step it is.
    pub side: SideId,
    pub prompt: String,
    /// The id of the rule that applies.
    pub rule: &'static str,
    /// What `next` would do, if this seat can send it.
    pub next: Option<&'static str>,
    pub can_end_turn: bool,
    pub can_ambush: bool,
    pub can_launch: bool,
    pub roll: Option<RollView>,
    /// Where a cruise missile is going, or has exploded.
    pub hex: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Waiting {
    SetUp,
    Calming,
    Moves,
    Attacks,
    Partisans,
    Interception,
    Blast,
    Roll,
    Nothing,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreRollView")]
pub struct RollView {
    pub title: String,
    pub mode: DiceMode,
    pub dice: u32,
    /// The least and most total, where one can stand for the faces, and what it counts.
    pub totals: Option<(u32, u32, &'static str)>,
    /// What each face of an attack's die does.
    pub odds: Option<Odds>,
    /// The other side must not watch.
    pub secret: bool,
}

impl Ogre {
    pub(super) fn stage(&self, seat: Seat) -> Stage {
        let flow = self.flow();
        let mut stage = Stage {
            waiting: Waiting::Nothing,
            side: flow.active,
            prompt: String::new(),
            rule: "turn",
            next: None,
            can_end_turn: false,
            can_ambush: false,
            can_launch: false,
            roll: None,
            hex: None,
        };
        if let Some(outcome) = &flow.outcome {
            return Stage { prompt: outcome.headline.clone(), rule: "scoring", ..stage };
        }
        if let Some((task, throw)) = flow.tasks.first().and_then(|task| Some((task, self.throw(task)?))) {
            let counts = if throw.tally == Tally::Sum { "The sum" } else { "How many succeed?" };
            let roll = RollView {
                totals: throw.totals().map(|(least, most)| (least, most, counts)),
                title: throw.title,
                mode: self.state.sides[throw.side.index()].dice,
                dice: throw.dice,
                odds: if let Task::Strike(strike) = task {
                    self.odds(strike).into_iter().next()
                } else {
                    None
                },
                secret: matches!(task, Task::DrawCells { .. }),
            };
            return Stage {
                waiting: Waiting::Roll,
                side: throw.side,
                prompt: throw.prompt,
                rule: "fire",
                roll: Some(roll),
                ..stage
            };
        }
        let enemy_of = |side| {
            self.setup
                .side_ids()
                .filter(|&it| it != side)
                .max_by_key(|&it| (seat.acts_for(it), std::cmp::Reverse(it)))
                .unwrap_or(side)
        };
        let unready = self.setup.side_ids().filter(|side| !self.state.sides[side.index()].mustered);
        let unready = unready.min_by_key(|&side| !seat.acts_for(side));
        let round;
        let (waiting, side, task, rule, next) = match (&flow.flight, &flow.overrun, flow.phase) {
            (Some(flight), ..) => match flight.load {
                Load::Blast { at } => {
                    stage.hex = at.map(|hex| self.label(hex));
                    (Waiting::Blast, flight.side, "say what is near the blast", "missiles", None)
                }
                Load::Cruise { to, .. } => {
                    stage.hex = to.map(|hex| self.label(hex));
                    (
                        Waiting::Interception,
                        enemy_of(flight.side),
                        "tap each gun in range of the cruise missile",
                        "missiles",
                        Some("Let it by"),
                    )
                }
                Load::Salvo { target, .. } => (
                    Waiting::Interception,
                    target,
                    "a laser may fire at the Ogre’s missile",
                    "missiles",
                    Some("Let it by"),
                ),
            },
            (_, Some(overrun), _) if overrun.partisans => (
                Waiting::Partisans,
                self.friendly_side().unwrap_or(overrun.defender),
                "do partisans join the overrun?",
                "partisans",
                Some("No partisans"),
            ),
            (_, Some(overrun), _) => {
                round = format!("fire in the overrun, round {}", overrun.round);
                (Waiting::Attacks, overrun.firing, round.as_str(), "overrun", Some("End round"))
            }
            (.., Phase::SetUp) => match unready {
                Some(side) => (Waiting::SetUp, side, "buy your force", "forces", None),
                None => match seat {
                    Seat::Side(side) if flow.so_far.agreed.contains(&side) => {
                        (Waiting::SetUp, enemy_of(side), "finish setting up", "turn", None)
                    }
                    Seat::Side(side) => {
                        (Waiting::SetUp, side, "set out your counters", "turn", Some("Ready"))
                    }
                    _ => (Waiting::SetUp, flow.active, "", "turn", Some("Begin")),
                },
            },
            (.., Phase::Recovery) => (
                Waiting::Calming,
                flow.active,
                "City Hall can calm a hex in panic",
                "panic",
                Some("Leave it"),
            ),
            (.., Phase::Movement) => (Waiting::Moves, flow.active, "move", "moving", Some("Fire phase")),
            (.., Phase::Fire) => (
                Waiting::Attacks,
                flow.active,
                "fire",
                "fire",
                Some(if self.has_second_move() { "Second move" } else { "End turn" }),
            ),
            (.., Phase::SecondMove) => {
                (Waiting::Moves, flow.active, "GEVs move again", "moving", Some("End turn"))
            }
        };
        let is_ours = seat.acts_for(side) || waiting == Waiting::SetUp && seat != Seat::Screen;
        let is_own_phase =
            is_ours && flow.overrun.is_none() && matches!(waiting, Waiting::Moves | Waiting::Attacks);
        Stage {
            waiting,
            side,
            prompt: if task.is_empty() {
                "Set out the counters, and begin.".to_owned()
            } else {
                crate::words::sentence(&format!("{}: {task}", self.side_name(side)))
            },
            rule,
            next: next.filter(|_| is_ours),
            can_end_turn: is_own_phase && next != Some("End turn"),
            can_ambush: waiting == Waiting::Moves
                && self.friendly_side().is_some_and(|it| it != side && seat.acts_for(it)),
            can_launch: is_own_phase && waiting == Waiting::Attacks && self.missiles_left(side) > 0,
            ..stage
        }
    }
}
