//! Starts the coaching, and notices when a lesson has been done.

use adjutant_engine::seat::SideId;

use super::{Advice, CoachDeed, CoachEvent};
use crate::map::MapDeed;
use crate::spec::Exercise;
use crate::{Event, Firefight, Refusal, Ruling, Shelter, Umpire};

/// What the coach was waiting for when a command came.
pub(crate) struct Awaited {
    pupil: SideId,
    lesson: u32,
    task: Exercise,
    advice: Option<Advice>,
}

impl Awaited {
    pub fn of(game: &Firefight) -> Option<Awaited> {
        let coach = game.coach()?;
        Some(Awaited {
            pupil: coach.pupil.id,
            lesson: coach.number,
            task: coach.lesson.task,
            advice: coach.advice(),
        })
    }

    /// Any card, unit or target will do.
    fn is_done_by(&self, game: &Firefight, event: &Event) -> bool {
        let is_ours = |unit| game.unit(unit).spec.side == self.pupil;
        match (self.task, event) {
            // Whoever plays on has no more use for it.
            (Exercise::Read, _) => self.is_as_advised(game, event).is_some(),
            (Exercise::Card, &(Event::CardPlayed { side, .. } | Event::Activated { side, .. }))
            | (
                Exercise::Special,
                &(Event::SpecialUsed { side, .. } | Event::SpecialLaid { side, open: true, .. }),
            )
            | (Exercise::EndTurn, &Event::TurnStarted { side }) => side == self.pupil,
            (Exercise::Fire | Exercise::FireAtCover, Event::Fired { shot, .. }) => is_ours(shot.firer),
            (Exercise::Move, &(Event::Moved { unit, .. } | Event::Entered { unit, .. }))
            | (Exercise::Enter, &Event::Entered { unit, shelter: Shelter::Building(_) }) => is_ours(unit),
            _ => false,
        }
    }

    /// None if it is no deed of the pupil's.
    fn is_as_advised(&self, game: &Firefight, event: &Event) -> Option<bool> {
        let side_of = |unit| game.unit(unit).spec.side;
        let (side, is_advised) = match *event {
            Event::CardPlayed { side, card } => (side, self.advice == Some(Advice::Card { card })),
            Event::TurnEnded { side } => (side, self.advice == Some(Advice::EndTurn)),
            Event::Fired { ref shot, .. } => {
                (side_of(shot.firer), matches!(self.advice, Some(Advice::Fire { .. })))
            }
            Event::Moved { unit, .. } | Event::Entered { unit, .. } => {
                (side_of(unit), matches!(self.advice, Some(Advice::Move { .. })))
            }
            _ => return None,
        };
        (side == self.pupil).then_some(is_advised)
    }
}

impl Umpire<'_> {
    /// The pupil is the first side that has a player. The battle is on the map, deployed as suggested.
    pub(crate) fn begin_coaching(&mut self) -> Ruling {
        let pupil = self.game.all_sides().find(|it| it.has_a_player()).map(|it| it.id);
        let pupil =
            pupil.filter(|_| !self.game.setup.file.lessons.is_empty()).ok_or(Refusal::NothingToCoach)?;
        self.emit(Event::Coach(CoachEvent::Began { pupil }));
        self.switch_map(true);
        match self.on_the_map(MapDeed::Deploy { side: None }) {
            Err(Refusal::AllPlaced) => Ok(()),
            ruling => ruling,
        }
    }

    pub(crate) fn tell_the_coach(&mut self, deed: CoachDeed) -> Ruling {
        let coach = self.game.coach().ok_or(Refusal::LessonNotDue)?;
        self.seated_for(coach.pupil.id)?;
        let event = match deed {
            CoachDeed::Next { lesson } if lesson != coach.number => return Err(Refusal::LessonNotDue),
            CoachDeed::Next { lesson } => CoachEvent::Learnt { lesson },
            CoachDeed::Leave => CoachEvent::Left,
        };
        self.record(Event::Coach(event))
    }

    /// One command ends at most one lesson, so that each is seen.
    pub(crate) fn follow_the_lesson(&mut self, awaited: Option<Awaited>) {
        let Some((awaited, so_far)) = awaited.zip(self.game.state.coaching) else { return };
        // A secret action must change nothing that a shared screen shows.
        if self.events.iter().any(|it| it.traits().unseen) {
            return;
        }
        let is_done = self.events.iter().any(|it| awaited.is_done_by(&self.game, it));
        let is_guided = awaited.advice.is_some_and(|it| it != Advice::Next) && awaited.task != Exercise::Play;
        let has_strayed = is_guided
            && self.events.iter().find_map(|it| awaited.is_as_advised(&self.game, it)) == Some(false);
        if is_done {
            self.emit(Event::Coach(CoachEvent::Learnt { lesson: awaited.lesson }));
        }
        if has_strayed != so_far.has_strayed {
            self.emit(Event::Coach(CoachEvent::Strayed(has_strayed)));
        }
    }
}
