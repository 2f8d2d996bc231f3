//! The end of the battle.

use super::phases::Agreement;
use crate::prelude::*;
use crate::state::Outcome;

/// Turns in which nothing can move and nothing is harmed, after which a battle with no last turn is over.
const STANDSTILL: u8 = 10;

/// Why a battle has ended.
pub(crate) enum Ending {
    Agreed,
    NobodyLeft,
    OneSideLeft,
    Standstill,
    LastTurn,
    Conceded(SideId),
    /// With the scenario's own words, if it has any.
    ByScenario(String),
}

impl Umpire<'_> {
    pub fn agree_to_end(&mut self) -> Ruling {
        self.game.nothing_is_due()?;
        refuse_if(self.game.flow().is_setting_up(), Timing::NotBegun)?;
        if self.agree(Agreement::ToEnd)? {
            self.end(Ending::Agreed);
        }
        Ok(())
    }

    pub fn end_if_decided(&mut self) -> bool {
        let (game, flow) = (&self.game, self.game.flow());
        if flow.is_setting_up() || flow.flight.is_some() || flow.ending.is_some() {
            return false;
        }
        let has_begun = game.units().any(|unit| unit.owner().spec.role == Role::Player);
        self.end(match &game.setup.file.ends {
            Some(ends) if Scene::of(game.active()).holds(ends) => Ending::ByScenario(String::new()),
            _ if has_begun && !game.players().any(SideRef::can_fight) => Ending::NobodyLeft,
            _ if flow.still > STANDSTILL && game.last_turn().is_none() => Ending::Standstill,
            // With an end of its own, a scenario may leave the last side something to do.
            None if game.all_sides().filter(|side| side.can_fight()).count() <= 1 => Ending::OneSideLeft,
            _ => return false,
        });
        true
    }

    pub fn end(&mut self, why: Ending) {
        if self.game.flow().ending.is_some() {
            return;
        }
        self.stop_play();
        let can_move = |unit: UnitRef| unit.speed() > 0 && !unit.hindrances.stuck;
        let is_stranded = |unit: &UnitRef| unit.kind().is_ogre() && !unit.owner().force().any(can_move);
        if self.game.rules().scoring.stranded_ogre_is_destroyed && self.game.in_play().any(can_move) {
            for id in ids(self.game.in_play().filter(is_stranded)) {
                self.tell_of(id, UnitNews::Stranded);
                self.unit(id).fate = Some(Fate::Destroyed);
            }
        }
        self.flow().ending = Some(why.words(&self.game));
        self.cue_all(Moment::End);
        self.new_tasks.push(Task::Verdict);
    }

    fn stop_play(&mut self) {
        self.uncover_where(|_, _| true);
        self.new_tasks.clear();
        self.cues.clear();
        let flow = self.flow();
        (flow.overrun, flow.flight, flow.tasks, flow.parked) = (None, None, Vec::new(), Vec::new());
    }

    pub fn give_verdict(&mut self) {
        self.declare(Outcome::judged(&self.game, self.game.flow().ending.as_deref().unwrap_or_default()));
    }

    pub fn concede(&mut self, side: SideId) -> Ruling {
        refuse_if(self.seated(side)?.spec.role != Role::Player, Timing::NoPlayer)?;
        self.side(side).has_conceded = true;
        let game = &self.game;
        let rest: Vec<SideId> = game.players().filter(|it| !it.has_conceded).map(|it| it.id).collect();
        let fighting: Vec<SideId> = rest.iter().copied().filter(|&it| game.side(it).can_fight()).collect();
        // A side with nothing on the map may have yet to buy its force, or may have got away with the prize.
        let is_undecided = game.flow().is_setting_up() || game.setup.file.ends.is_some();
        if fighting.len() > 1 || rest.len() > 1 && is_undecided {
            self.side(side).mustered = true;
            self.tell_of_side(side, SideNews::Concedes);
            // Its units are removed and do not escape, since a scenario may score an escape.
            for id in ids(self.game.side(side).force()) {
                self.unit(id).fate = Some(Fate::Removed);
            }
        } else {
            let others = game.setup.side_ids().filter(|&it| it != side).collect();
            let winners = [fighting, rest, others].into_iter().find(|sides| !sides.is_empty());
            let reason = Ending::Conceded(side).words(game);
            self.declare(Outcome::won_by(game, winners.unwrap_or_default(), reason));
        }
        Ok(())
    }

    fn declare(&mut self, outcome: Outcome) {
        self.stop_play();
        self.tell(News::Verdict(&outcome)).secret = true;
        if !outcome.reason.is_empty() {
            self.tell(News::VerdictReason(&outcome));
        }
        if let Some(side) = self.game.setup.friendly_side() {
            self.tell_of_side(side, SideNews::BeganWithCells);
        }
        self.flow().outcome = Some(outcome);
    }
}
