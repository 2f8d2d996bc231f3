//! What play is waiting for, and from whom.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use crate::Ogre;
use crate::fire::preview::Odds;
use crate::rolls::task::{Cause, Strike, Task};
use crate::rolls::{Tally, Throw};
use crate::script::{Question, Wants};
use crate::state::{Load, Phase};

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
    pub question: Option<QuestionView>,
    /// Where a cruise missile is going, or has exploded.
    pub hex: Option<String>,
    /// What has exploded, as a title.
    pub blast: Option<String>,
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
    Question,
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
    /// On a table: what the dice can show, and what each brings.
    pub rows: Vec<(String, String)>,
    /// The other side must not watch.
    pub secret: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct QuestionView {
    pub title: String,
    pub secret: bool,
    /// None unless this seat can answer.
    pub wants: Option<WantsView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WantsView {
    Number {
        least: i32,
        most: i32,
        start: i32,
    },
    /// Each answer, and its label.
    Choice {
        options: Vec<(i32, String)>,
    },
    Force {
        group: String,
    },
}

/// Who is to do what, by which rule, and the label of `next`.
struct Step(Waiting, SideId, String, &'static str, Option<&'static str>);

impl Ogre {
    pub(crate) fn stage(&self, seat: Seat) -> Stage {
        let flow = self.flow();
        let stage = Stage {
            waiting: Waiting::Nothing,
            side: flow.active,
            prompt: String::new(),
            rule: "scoring",
            next: None,
            can_end_turn: false,
            can_ambush: false,
            can_launch: false,
            roll: None,
            question: None,
            hex: None,
            blast: None,
        };
        if let Some(outcome) = &flow.outcome {
            return Stage { prompt: outcome.headline.clone(), ..stage };
        }
        if let Some((task, throw)) = flow.tasks.first().and_then(|task| Some((task, self.throw(task)?))) {
            let (side, prompt, roll) = (throw.side, throw.prompt.clone(), Some(self.roll_view(task, throw)));
            return Stage { waiting: Waiting::Roll, side, prompt, rule: self.rule_for(task), roll, ..stage };
        }
        if let Some(question) = self.question_due() {
            let (side, prompt, question) =
                (question.side, question.prompt.clone(), Some(self.question_view(question, seat)));
            return Stage { waiting: Waiting::Question, side, prompt, rule: "scenario", question, ..stage };
        }
        let Step(waiting, side, task, rule, next) = self.next_step(seat);
        let is_ours = self.acts_for(seat, side) || waiting == Waiting::SetUp && seat != Seat::Screen;
        let is_own_phase =
            is_ours && flow.overrun.is_none() && matches!(waiting, Waiting::Moves | Waiting::Attacks);
        let is_last_phase =
            flow.phase == Phase::SecondMove || flow.phase == Phase::Fire && !self.has_second_move();
        let hex = flow.flight.as_ref().and_then(|flight| match flight.load {
            Load::Blast { at, .. } | Load::Cruise { to: at, .. } => at,
            Load::Salvo { .. } => None,
        });
        Stage {
            waiting,
            side,
            prompt: if task.is_empty() {
                let has_secrets = self.setup.players().any(|side| self.keeps_secrets(side));
                let secrets = if has_secrets { " see to your Secrets," } else { "" };
                format!("Set out the counters,{secrets} and begin.")
            } else {
                adjutant_engine::words::sentence(&format!("{}: {task}", self.side_name(side)))
            },
            rule,
            next: next.filter(|_| is_ours),
            can_end_turn: is_own_phase && !is_last_phase,
            can_ambush: waiting == Waiting::Moves
                && self.friendly_side().is_some_and(|it| it != side && seat.acts_for(it)),
            can_launch: is_own_phase && waiting == Waiting::Attacks && self.missiles_left(side) > 0,
            hex: hex.map(|hex| self.label(hex)),
            blast: flow.flight.as_ref().and_then(|flight| match flight.load {
                Load::Blast { source, further, .. } => Some(self.blast_title(source, further)),
                _ => None,
            }),
            ..stage
        }
    }

    fn rule_for(&self, task: &Task) -> &'static str {
        match task {
            Task::Strike(Strike { cause: Some(cause), .. })
            | Task::Volley { cause: Some(cause), .. }
            | Task::Loss { cause: Some(cause), .. } => match cause {
                Cause::Mine => "secrets",
                Cause::Blast => "missiles",
                Cause::Partisans => "partisans",
                Cause::Bridge => "fire",
                Cause::Scenario => "scenario",
            },
            Task::Strike(Strike { is_ram: true, .. }) | Task::Loss { .. } => "ramming",
            Task::Strike(_) if self.flow().overrun.is_some() => "overrun",
            Task::Recovery { from_panic: true, .. } | Task::Pacify { .. } => "panic",
            Task::Recovery { .. } => "turn",
            Task::Hazard { .. } => "moving",
            Task::Mine { .. } => "secrets",
            Task::Intercept { .. } | Task::Stray { .. } => "missiles",
            Task::DrawCells { .. } | Task::Partisans { .. } => "partisans",
            Task::Script(_) => "scenario",
            _ => "fire",
        }
    }

    fn roll_view(&self, task: &Task, throw: Throw) -> RollView {
        let counts = if throw.tally == Tally::Sum { "The sum" } else { "How many succeed?" };
        RollView {
            totals: throw.totals().map(|(least, most)| (least, most, counts)),
            title: throw.title,
            mode: self.state.sides[throw.side.index()].dice,
            dice: throw.dice,
            odds: if let Task::Strike(strike) = task { self.odds(strike).into_iter().next() } else { None },
            rows: self.script_due().map_or(Vec::new(), |script| self.rows_due(script, throw.dice)),
            secret: matches!(task, Task::DrawCells { .. }),
        }
    }

    fn question_view(
        &self,
        Question { side, title, secret, wants, .. }: Question,
        seat: Seat,
    ) -> QuestionView {
        let wants = match wants {
            // Where it starts may be a secret counter's value.
            Wants::Number { least, most, start } => WantsView::Number {
                least,
                most,
                start: if secret && !seat.sees_secrets_of(side) { least } else { start },
            },
            Wants::Option(options) => WantsView::Choice { options },
            Wants::Force(group) => WantsView::Force {
                group: self.setup.file.groups.keys().nth(group).cloned().unwrap_or_default(),
            },
        };
        QuestionView { title, secret, wants: self.acts_for(seat, side).then_some(wants) }
    }

    fn next_step(&self, seat: Seat) -> Step {
        use Waiting as W;
        let flow = self.flow();
        let step = |waiting, side, task: &str, rule, next| Step(waiting, side, task.to_owned(), rule, next);
        let enemy_of = |side| {
            let others = self.setup.players().filter(|&it| it != side);
            others.max_by_key(|&it| (seat.acts_for(it), std::cmp::Reverse(it))).unwrap_or(side)
        };
        match (&flow.flight, &flow.overrun, flow.phase) {
            (Some(flight), ..) => match flight.load {
                Load::Blast { source, .. } => {
                    let rule = if source.is_some() { "scenario" } else { "missiles" };
                    step(W::Blast, flight.side, "say what is near the blast", rule, None)
                }
                Load::Cruise { .. } => {
                    let task = "tap each gun in range of the cruise missile";
                    step(W::Interception, enemy_of(flight.side), task, "missiles", Some("Let it by"))
                }
                Load::Salvo { target, .. } => {
                    let task = "a laser may fire at the Ogre’s missile";
                    step(W::Interception, target, task, "missiles", Some("Let it by"))
                }
            },
            (_, Some(overrun), _) if overrun.partisans => {
                let side = self.friendly_side().unwrap_or(overrun.defender);
                step(W::Partisans, side, "do partisans join the overrun?", "partisans", Some("No partisans"))
            }
            (_, Some(overrun), _) => {
                let task = format!("fire in the overrun, round {}", overrun.round);
                step(W::Attacks, overrun.firing, &task, "overrun", Some("End round"))
            }
            (.., Phase::SetUp) => self.set_up_step(seat),
            (.., Phase::Recovery) => {
                step(W::Calming, flow.active, "City Hall can calm a hex in panic", "panic", Some("Leave it"))
            }
            (.., Phase::Movement) => step(W::Moves, flow.active, "move", "moving", Some("Fire phase")),
            (.., Phase::Fire) => match flow.under_fire {
                Some(target) => {
                    let task = self
                        .side_says(self.gunner(target), &format!("fires them at {}", self.side_name(target)));
                    step(W::Attacks, flow.active, &task, "scenario", Some("Done"))
                }
                None if self.has_second_move() => {
                    step(W::Attacks, flow.active, "fire", "fire", Some("Second move"))
                }
                None => step(W::Attacks, flow.active, "fire", "fire", Some("End turn")),
            },
            (.., Phase::SecondMove) => {
                step(W::Moves, flow.active, "GEVs move again", "moving", Some("End turn"))
            }
        }
    }

    fn set_up_step(&self, seat: Seat) -> Step {
        let step = |side, task: &str, rule, next| Step(Waiting::SetUp, side, task.to_owned(), rule, next);
        let has_to_buy = |&side: &SideId| {
            !self.state.sides[side.index()].mustered
                || seat.acts_for(side) && self.reserves(side).iter().any(|it| !it.bought)
        };
        let agreed = &self.flow().so_far.agreed;
        let is_placing = |&side: &SideId| seat == Seat::Side(side) && self.is_set_up(side).is_err();
        let buyer = self.setup.players().filter(has_to_buy).min_by_key(|&side| !seat.acts_for(side));
        match (buyer, self.setup.players().find(is_placing), seat) {
            (Some(side), ..) if seat.acts_for(side) => step(side, "buy your force", "forces", None),
            (_, Some(side), _) => step(side, "place your infantry, under Secrets", "scenario", None),
            (Some(side), ..) => step(side, "buy your force", "forces", None),
            (.., Seat::Side(side)) if agreed.contains(&side) => {
                let slow = self.setup.players().find(|it| !agreed.contains(it));
                step(slow.unwrap_or(side), "finish setting up", "turn", None)
            }
            (.., Seat::Side(side)) => step(side, "set out your counters", "turn", Some("Ready")),
            _ => step(self.flow().active, "", "turn", Some("Begin")),
        }
    }
}
