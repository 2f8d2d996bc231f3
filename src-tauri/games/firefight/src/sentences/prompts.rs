//! What the players are asked, reminded of and offered.

use adjutant_buildings::{BuildingId, Clock, Surroundings, Work};
use adjutant_engine::words::{count, list};

use super::result::headline;
use crate::spec::System;
use crate::{Firefight, Shelter, Task, UnitRef};

/// For when no roll is due.
pub(crate) fn prompt(game: &Firefight) -> String {
    if let Some(outcome) = &game.state.outcome {
        return format!("{}.", headline(game, outcome));
    }
    if let Some(asset) = game.landing() {
        return asset.landing_prompt();
    }
    if let Some(unit) = game.watchers_question() {
        return format!("Which enemies on watch can {} see?", unit.name());
    }
    if let Some(unit) = game.solo_question() {
        return format!("Which enemies can {} see?", unit.name());
    }
    if let Some(enquiry) = game.solo_enquiry() {
        return enquiry.view(game).prompt;
    }
    let system = game.rules().activation.system;
    if game.state.rota.is_between_turns {
        return if system == System::Bag { "Draw a token from the bag." } else { "Turn over the next card." }
            .to_owned();
    }
    let side = game.side(game.state.acting_side());
    let (name, drawn) = (&side.name, game.state.rota.unit.map(|unit| game.unit_name(unit)));
    match game.state.hands.played(side.id) {
        _ if side.solo.is_some() => format!("The app commands {name}."),
        _ if !game.state.ambushers.is_empty() => format!("Ambush! {name}: choose a unit to fire."),
        _ if side.has_withdrawn() => side.says("has left the table: end the turn."),
        _ if !side.in_play() => side.says("is out: end the turn."),
        None => format!("{name}: play a card."),
        Some(played) if played.left() == 0 && system != System::Hand && !side.units().any(can_do_more) => {
            format!("{name}: end the turn.")
        }
        Some(played) if played.left() == 0 && system != System::Hand => {
            format!("{name}: finish the turn.")
        }
        Some(played) if played.left() == 0 && game.rules().order().fires_after_moving() => {
            format!("{name}: finish acting, then end the turn.")
        }
        Some(played) if played.left() == 0 => format!("{name}: finish moving, then end the turn."),
        Some(_) if drawn.is_some() => format!("{name}: activate {}.", drawn.unwrap_or_default()),
        Some(played) if played.activations == 1 && system != System::Hand => {
            format!("{name}: activate one unit.")
        }
        Some(played) if played.used == 0 => {
            format!("{name}: activate up to {}.", count(played.left(), "unit"))
        }
        Some(played) => format!("{name}: {} left.", count(played.left(), "activation")),
    }
}

fn can_do_more(unit: UnitRef) -> bool {
    unit.may_move().or(unit.may_take_action()).or(unit.may_assault()).is_ok()
}

pub(crate) fn reminders(game: &Firefight) -> Vec<String> {
    let (state, side) = (&game.state, game.active());
    if state.outcome.is_some() {
        return Vec::new();
    }
    let mut reminders = state.village.reminders(&game.rules().buildings, game);
    // This is said of any face-down card, so that it does not give away one that is already laid or armed.
    let sequence = game.sequence();
    // Every turn of a whole side's is its last, so that is said only as the turn runs out.
    let is_running_out = sequence.open_turn(side.id).is_some_and(|turn| turn.left() <= 1);
    let is_the_last = is_running_out && sequence.left(side.id) == 0;
    // The solo opponent needs no reminding.
    let may_lapse = side.special.is_secret() && side.solo.is_none();
    if sequence.has_hands()
        && state.hands.cards(side.id).is_empty()
        && state.hands.played(side.id).is_some()
        && may_lapse
    {
        reminders.push("Last card of the cycle: an unused special command will be lost.".to_owned());
    } else if sequence.starts_a_cycle(state.round + 1) && is_the_last && may_lapse {
        reminders.push("Last turn of the round: an unused special command will be lost.".to_owned());
    }
    let plays_the_app = side.solo.is_none() && state.has_a_solo_side();
    if plays_the_app && game.map().is_none() && state.round == 1 && state.hands.played(side.id).is_some() {
        reminders.push("Enter every move, so that the app knows to ask again.".to_owned());
    }
    reminders.extend(game.all_sides().filter_map(super::hidden::may_break));
    let breaking = game.all_sides().filter(|side| side.blinds().next().is_none() && side.is_at_break_point());
    let breaking = list(breaking.map(|side| &side.state.name));
    if !breaking.is_empty() {
        reminders.push(format!("{breaking} will break at the end of this round."));
    } else if state.round >= state.last_round {
        // A coached battle leaves its objectives to the map.
        let needs_no_tick = state.holders.is_empty() || state.coaching.is_some();
        let tick = if needs_no_tick { "." } else { ": tick who holds each objective." };
        reminders.push(format!("Last round{tick}"));
    }
    reminders
}

impl Shelter {
    pub(crate) fn verb(self) -> &'static str {
        if matches!(self, Shelter::Vehicle(_)) { "Board" } else { "Enter" }
    }
}

impl Task {
    pub(crate) fn verb(self) -> &'static str {
        ["Fight the fire", "Set alight", "Loophole"][self as usize]
    }
}

pub(crate) fn room_in(shelter: Shelter, unit: UnitRef) -> String {
    let Shelter::Building(id) = shelter else {
        return "It cannot fire or be shot at while aboard.".to_owned();
    };
    if unit.is_blind() {
        return "In secret: the enemy sees only a move.".to_owned();
    }
    let building = unit.game.building(id);
    let of_most = building.capacity().map(|most| format!(" of {most}")).unwrap_or_default();
    format!("Makes {}{of_most} inside.", building.figures() + unit.living())
}

/// When a task would be done, if it began now.
pub(crate) fn forecast(task: Task, unit: UnitRef, building: BuildingId) -> String {
    let (game, (work, _)) = (unit.game, task.work_for(unit));
    let (village, rules) = (&game.state.village, &game.rules().buildings);
    let fire = village[building].clocks.iter().find(|clock| clock.work == Work::Burning);
    let own = Clock::new(work, Some(unit.spec.side));
    let clock = fire.filter(|_| task == Task::FireFighting).unwrap_or(&own);
    let minutes = village.minutes_left(building, clock, rules);
    let round = game.finishing_round(clock, rules.rounds(minutes)).unwrap_or(game.state.round);
    if task != Task::FireFighting {
        return format!("{}: done in round {round}.", count(minutes, "minute"));
    }
    let heads = game.headcount(building);
    let needed = village.fire_fighters_needed(building, rules, heads);
    format!("Makes {} at work. It needs {needed} by round {round}.", heads.fire_fighters + unit.fit())
}

/// What an order would cost a unit that is at this task.
pub(crate) fn task_warning(clock: &Clock) -> String {
    let what = if clock.figure.is_some() { "A move or an assault" } else { "Any order" };
    format!("{what} ends its {}, and the time spent is lost.", clock.work.word())
}

pub(crate) fn place_on_table(left: &str, near: &str) -> String {
    format!("{left} from the left, {near} from the near edge")
}

pub(crate) fn size_warning([width, depth]: [String; 2]) -> String {
    format!("The scenario’s table is {width} by {depth}.")
}
