//! What play is waiting for, and from whom.

use adjutant_engine::dice::DiceMode;
use adjutant_engine::words;
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::fire::preview::Odds;
use crate::prelude::*;
use crate::rolls::Tally;
use crate::script::{Question, Wants};
use crate::sentences::rolls::blast_title;
use crate::state::{Flight, Flow, Load};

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

pub use crate::script::Wants as WantsView;

impl Stage {
    fn new(waiting: Waiting, side: SideId, prompt: String, rule: &'static str) -> Stage {
        Stage {
            waiting,
            side,
            prompt,
            rule,
            next: None,
            can_end_turn: false,
            can_ambush: false,
            can_launch: false,
            roll: None,
            question: None,
            hex: None,
            blast: None,
        }
    }

    /// "Blue: move."
    fn asking(waiting: Waiting, side: SideRef, task: &str, rule: &'static str) -> Stage {
        Stage::new(waiting, side.id, words::sentence(&format!("{}: {task}", side.name())), rule)
    }

    fn then(self, next: &'static str) -> Stage {
        Stage { next: Some(next), ..self }
    }
}

impl Viewer<'_> {
    pub fn stage(self) -> Stage {
        let (Viewer { game, seat }, flow) = (self, self.game.flow());
        if let Some(outcome) = &flow.outcome {
            return Stage::new(Waiting::Nothing, flow.active, outcome.headline.clone(), "scoring");
        }
        if let Some(stage) = self.roll_stage().or_else(|| self.question_stage()) {
            return stage;
        }
        let stage =
            flow.flight.as_ref().map_or_else(|| self.phase_stage(), |flight| self.flight_stage(flight));
        let (waiting, side) = (stage.waiting, game.side(stage.side));
        let is_ours = side.obeys(seat) || waiting == Waiting::SetUp && seat != Seat::Screen;
        let is_own_phase =
            is_ours && !flow.in_overrun() && matches!(waiting, Waiting::Moves | Waiting::Attacks);
        let is_last_phase =
            flow.phase == Phase::SecondMove || flow.phase == Phase::Fire && !side.has_second_move();
        let has_partisans = game.setup.friendly_side().is_some_and(|it| it != side.id && seat.acts_for(it));
        Stage {
            next: stage.next.filter(|_| is_ours),
            can_end_turn: is_own_phase && !is_last_phase,
            can_ambush: waiting == Waiting::Moves && has_partisans,
            can_launch: is_own_phase && waiting == Waiting::Attacks && side.missiles_left() > 0,
            ..stage
        }
    }

    fn roll_stage(self) -> Option<Stage> {
        let (game, (task, throw)) = (self.game, self.game.roll_due()?);
        let (title, prompt) = task.prompt(game, throw.tally)?;
        let counts = if throw.tally == Tally::Sum { "The sum" } else { "How many succeed?" };
        let roll = Some(RollView {
            totals: throw.totals().map(|(least, most)| (least, most, counts)),
            title,
            mode: game.side(throw.side).dice,
            dice: throw.dice,
            odds: if let Task::Strike(strike) = task { strike.odds(game).into_iter().next() } else { None },
            rows: game.table_due().map_or(Vec::new(), |it| it.table.spans(throw.dice as i32, it.plus())),
            secret: matches!(task, Task::DrawCells { .. }),
        });
        Some(Stage { roll, ..Stage::new(Waiting::Roll, throw.side, prompt, rule_for(task, game.flow())) })
    }

    fn question_stage(self) -> Option<Stage> {
        let Question { side, title, prompt, secret, mut wants } = self.game.question_due()?;
        // Where a number starts may be a secret counter's value.
        if let (Wants::Number { least, start, .. }, true) =
            (&mut wants, secret && !self.seat.sees_secrets_of(side))
        {
            *start = *least;
        }
        let wants = self.game.side(side).obeys(self.seat).then_some(wants);
        let question = Some(QuestionView { title, secret, wants });
        Some(Stage { question, ..Stage::new(Waiting::Question, side, prompt, "scenario") })
    }

    fn flight_stage(self, flight: &Flight) -> Stage {
        let (game, firer) = (self.game, self.game.side(flight.side));
        let label = |hex: Option<Hex>| hex.map(|hex| game.setup.label(hex));
        let intercept =
            |side, task| Stage::asking(Waiting::Interception, side, task, "missiles").then("Let it by");
        match flight.load {
            Load::Blast { at, source, further } => {
                let rule = if source.is_some() { "scenario" } else { "missiles" };
                let stage = Stage::asking(Waiting::Blast, firer, "say what is near the blast", rule);
                Stage { hex: label(at), blast: Some(blast_title(game, source, further)), ..stage }
            }
            Load::Cruise { to, .. } => {
                let enemies = game.players().filter(|side| side.id != firer.id);
                let enemy = enemies.min_by_key(|side| !self.seat.acts_for(side.id)).unwrap_or(firer);
                Stage { hex: label(to), ..intercept(enemy, "tap each gun in range of the cruise missile") }
            }
            Load::Salvo { target, .. } => {
                intercept(game.side(target), "a laser may fire at the Ogre’s missile")
            }
        }
    }

    fn phase_stage(self) -> Stage {
        use Waiting as W;
        let (game, flow) = (self.game, self.game.flow());
        let step =
            |waiting, task: &str, rule, next| Stage::asking(waiting, game.active(), task, rule).then(next);
        match (&flow.overrun, flow.phase, flow.under_fire.map(|target| game.side(target))) {
            (Some(overrun), ..) if overrun.partisans => {
                let side = game.side(game.setup.friendly_side().unwrap_or(overrun.defender));
                Stage::asking(W::Partisans, side, "do partisans join the overrun?", "partisans")
                    .then("No partisans")
            }
            (Some(overrun), ..) => {
                let task = format!("fire in the overrun, round {}", overrun.round);
                Stage::asking(W::Attacks, game.side(overrun.firing), &task, "overrun").then("End round")
            }
            (_, Phase::SetUp, _) => self.set_up_stage(),
            (_, Phase::Recovery, _) => {
                step(W::Calming, "City Hall can calm a hex in panic", "panic", "Leave it")
            }
            (_, Phase::Movement, _) => step(W::Moves, "move", "moving", "Fire phase"),
            (_, Phase::Fire, Some(target)) => {
                let task = target.gunner().says(&format!("fires them at {}", target.name()));
                step(W::Attacks, &task, "scenario", "Done")
            }
            (_, Phase::Fire, _) if game.active().has_second_move() => {
                step(W::Attacks, "fire", "fire", "Second move")
            }
            (_, Phase::Fire, _) => step(W::Attacks, "fire", "fire", "End turn"),
            (_, Phase::SecondMove, _) => step(W::Moves, "GEVs move again", "moving", "End turn"),
        }
    }

    fn set_up_stage(self) -> Stage {
        let (Viewer { game, seat }, agreed) = (self, &self.game.flow().so_far.agreed);
        let step = |side, task, rule| Stage::asking(Waiting::SetUp, side, task, rule);
        let has_to_buy =
            |side: &SideRef| !side.mustered || seat.acts_for(side.id) && side.group_to_buy().is_some();
        let buyer = game.players().filter(has_to_buy).min_by_key(|side| !seat.acts_for(side.id));
        let placer = game.players().find(|side| seat == Seat::Side(side.id) && side.is_set_up().is_err());
        match (buyer, placer, seat) {
            (Some(side), ..) if seat.acts_for(side.id) || placer.is_none() => {
                step(side, "buy your force", "forces")
            }
            (_, Some(side), _) => step(side, "place your infantry, under Secrets", "scenario"),
            (.., Seat::Side(side)) if agreed.contains(&side) => {
                let slow = game.players().find(|it| !agreed.contains(&it.id));
                step(slow.unwrap_or(game.side(side)), "finish setting up", "turn")
            }
            (.., Seat::Side(side)) => step(game.side(side), "set out your counters", "turn").then("Ready"),
            _ => {
                let secrets =
                    if game.players().any(SideRef::keeps_secrets) { " see to your Secrets," } else { "" };
                let prompt = format!("Set out the counters,{secrets} and begin.");
                Stage::new(Waiting::SetUp, game.flow().active, prompt, "turn").then("Begin")
            }
        }
    }
}

/// The id of the rule that calls for a roll.
fn rule_for(task: &Task, flow: &Flow) -> &'static str {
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
        Task::Strike(_) if flow.in_overrun() => "overrun",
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
