//! A coach takes one side through a scenario's lessons. It only advises, and refuses nothing.
//! Its progress is in events, so it is undone, saved and replayed with the battle.

mod advice;
mod play;

use adjutant_engine::log::{Line, LineKind};
use adjutant_engine::seat::{Seat, SideId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::spec::{Exercise, Lesson};
use crate::{Firefight, Refusal, Ruling, SideRef, State};

pub use advice::Advice;
pub(crate) use play::Awaited;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Coaching {
    pupil: SideId,
    /// A bit for each lesson.
    learnt: u64,
    /// The pupil's last deed was not the one advised.
    has_strayed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum CoachDeed {
    /// The lesson has been read, or is to be skipped.
    Next { lesson: u32 },
    /// The battle goes on with no coach.
    Leave,
}

/// These are stored in battles: add to them, and never change what one means.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CoachEvent {
    Began { pupil: SideId },
    Learnt { lesson: u32 },
    Strayed(bool),
    Left,
}

impl CoachEvent {
    pub(crate) fn vet(self, game: &Firefight) -> Ruling {
        match self {
            CoachEvent::Began { pupil } => game.known_side(pupil),
            CoachEvent::Learnt { lesson } if lesson as usize >= game.setup.file.lessons.len() => {
                Err(Refusal::LessonNotDue)
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn apply(self, state: &mut State) {
        let so_far = state.coaching;
        state.coaching = match self {
            CoachEvent::Began { pupil } => Some(Coaching { pupil, learnt: 0, has_strayed: false }),
            CoachEvent::Learnt { lesson } => {
                so_far.map(|it| Coaching { learnt: it.learnt | 1 << lesson, ..it })
            }
            CoachEvent::Strayed(has_strayed) => so_far.map(|it| Coaching { has_strayed, ..it }),
            CoachEvent::Left => None,
        };
    }

    pub(crate) fn line(self) -> Option<Line> {
        (self == CoachEvent::Left).then(|| Line::new(LineKind::Note, None, "Play goes on without the coach."))
    }
}

/// A battle's coach, and the lesson that is due.
#[derive(Clone, Copy)]
pub(crate) struct Coach<'a> {
    pupil: SideRef<'a>,
    so_far: Coaching,
    number: u32,
    lesson: &'a Lesson,
}

impl Firefight {
    /// The lesson due is the first that is unlearnt and need not wait. None waits beyond the battle's end,
    /// so no roll of the dice can lose one.
    pub(crate) fn coach(&self) -> Option<Coach<'_>> {
        let so_far = self.state.coaching?;
        let is_ready = |number: u32| {
            let when = self.setup.lesson_conditions[number as usize].as_ref();
            self.state.outcome.is_some() || when.is_none_or(|it| it.holds(&|query| query.answer(self)))
        };
        let mut lessons = (0..).zip(&self.setup.file.lessons);
        let (number, lesson) =
            lessons.find(|&(number, _)| so_far.learnt >> number & 1 == 0 && is_ready(number))?;
        Some(Coach { pupil: self.side(so_far.pupil), so_far, number, lesson })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CoachView {
    /// Its place in the scenario.
    pub lesson: u32,
    pub learnt: u32,
    pub lessons: u32,
    pub name: String,
    pub text: String,
    /// In place of `text` while a shot is being aimed.
    pub aiming: Option<String>,
    pub list: Vec<String>,
    /// The last thing done was not what the coach advised.
    pub strayed: bool,
    /// None while the coach cannot tell, as with the map put away.
    pub advice: Option<Advice>,
}

impl CoachView {
    pub(crate) fn new(game: &Firefight, seat: Seat) -> Option<CoachView> {
        let coach = game.coach().filter(|it| seat.acts_for(it.pupil.id))?;
        let Coach { so_far, lesson, .. } = coach;
        let is_as_written = coach.can_be_done() && (lesson.task != Exercise::Card || coach.holds_its_card());
        let otherwise = Some(&lesson.otherwise).filter(|it| !is_as_written && !it.is_empty());
        Some(CoachView {
            lesson: coach.number,
            learnt: so_far.learnt.count_ones(),
            lessons: game.setup.file.lessons.len() as u32,
            name: lesson.name.clone(),
            text: otherwise.unwrap_or(&lesson.text).clone(),
            aiming: Some(lesson.aiming.clone()).filter(|it| !it.is_empty()),
            list: lesson.list.clone(),
            strayed: so_far.has_strayed,
            advice: coach.advice(),
        })
    }
}
