//! Events in words.

use std::cmp::Ordering;

use adjutant_engine::log::{DieMark, Line, LineKind, ShownDie};
use adjutant_engine::seat::Seat;
use adjutant_engine::words::{count, says, signed, times};

use super::result::{dead_and_wounded, headline};
use super::table_changes::{figure_name, figures_in_words, places_of, restocking};
use super::terms::{self, Term};
use super::{by_hand, cards, markers, solo, wounded};
use crate::assault::Fight;
use crate::event::Displacement;
use crate::rolls::DiceTest;
use crate::shooting::shot::{Cause, Shot};
use crate::spec::{DamageRules, MoraleRules, System, VehicleRules};
use crate::{CardId, Event, Firefight, Harm, Health, Morale, Place, Shelter, UnitId, UnitRef, Verdict};

pub(crate) fn line(game: &Firefight, event: &Event, seat: Seat) -> Option<Line> {
    use Event as E;
    use LineKind as K;
    let of_side = |kind, side, text: &str| Line::new(kind, side, game.side(side).says(text));
    let of_unit = |kind, unit, text: &str| game.unit(unit).line(kind, text);
    let (village, rules) = (&game.state.village, game.rules());
    let name = |card: CardId| &game.setup.card(card).name;
    Some(match *event {
        E::Set(setting) => by_hand::setting(game, setting),
        E::Solo(ref event) => return solo::line(game, event),
        E::Hidden(ref event) => return super::hidden::line(game, event, seat),
        E::TestRolled { test, face, passed } => test.line(game, face, passed),
        E::Coach(event) => return event.line(),
        E::Map(ref event) => return event.line(game),
        E::Layout(ref change) => Line::new(K::Note, None, by_hand::layout(game, change)),
        E::RoundStarted { round } => Line::new(K::Heading, None, format!("Round {round}")),
        E::CardPlayed { side, card } => of_side(K::Action, side, &format!("plays the {card}.")),
        E::Activated { unit: Some(unit), .. } => of_unit(K::Action, unit, "comes up."),
        E::Activated { side, drawn: Some(_), .. } => {
            Line::new(K::Action, side, format!("A token is drawn for {}.", game.side_name(side)))
        }
        E::Restocked { kind, by } => Line::new(K::Note, None, restocking(game, kind, by).1),
        E::EndCardDrawn { .. } => Line::new(K::Card, None, "An end card comes up."),
        // Without a hand, every activation would have this line.
        E::TurnEnded { .. } if !matches!(rules.activation.system, System::Hand | System::Side) => {
            return None;
        }
        E::TurnEnded { side } => of_side(K::Note, side, "ends the turn."),
        E::CycleStarted { side, real: true } => {
            of_side(K::Card, side, "starts a cycle: draw a special command.")
        }
        E::CycleStarted { .. } if !rules.activation.has_hands() => return None,
        E::CycleStarted { side, .. } => of_side(K::Note, side, "takes up a full hand."),

        E::Entered { unit, shelter } => {
            let verb = if matches!(shelter, Shelter::Vehicle(_)) { "boards" } else { "enters" };
            of_unit(K::Action, unit, &format!("{verb} {}.", shelter.name(game)))
        }
        E::Displaced { unit, why } => of_unit(K::Outcome, unit, &displacement_text(game, why)),
        E::Village(ref event) => {
            return village.describe(event, |crew| game.unit_name(UnitId(crew)).into());
        }
        E::Support(ref event) => return event.line(game, seat),
        E::Assaulted(fight) => assault_line(game, fight),
        E::AssaultEnded { attacker, defender, losses: [ours, theirs] } => match ours.cmp(&theirs) {
            Ordering::Less => of_unit(K::Outcome, attacker, &win_text(theirs, ours)),
            Ordering::Greater => of_unit(K::Outcome, defender, &win_text(ours, theirs)),
            Ordering::Equal => Line::new(K::Outcome, None, format!("The fight is even, {ours} all.")),
        },
        E::BrokeIn { unit, building } => {
            of_unit(K::Outcome, unit, &format!("breaks into {}.", village.name(building)))
        }
        E::Took { unit, building } => {
            of_unit(K::Outcome, unit, &format!("has taken {}.", village.name(building)))
        }
        E::People(event) => super::people::line(game, event),
        E::Surrendered { unit } => of_unit(K::Outcome, unit, "surrenders."),
        E::BlowsRolled { unit, ref faces, need, hits } => {
            let die = |&face: &u32| hit_die(face, need, rules.assault.die);
            of_unit(K::Roll, unit, &format!("makes {}.", count(hits, "hit"))).with_dice(faces.iter().map(die))
        }
        E::ArmourRolled { target, ref faces, ref bonuses, harm, .. } => {
            let dice =
                faces.iter().zip(bonuses).map(|(&face, &bonus)| armour_die(&rules.vehicles, face, bonus));
            of_unit(K::Roll, target, &format!("is {}.", harm.word())).with_dice(dice)
        }
        E::FireRolled(ref check) => check.line(),
        E::Moved { unit, stays: true, run: true, .. } => of_unit(K::Action, unit, "runs."),
        E::Moved { unit, cover, run: true, .. } => {
            of_unit(K::Action, unit, &format!("runs, and is {}.", terms::cover(cover)))
        }
        E::Moved { unit, stays: true, pace: 1, .. } => of_unit(K::Action, unit, "moves."),
        E::Moved { unit, cover, pace, .. } => {
            let far = if pace > 1 { format!(" {} as far", times(pace)) } else { String::new() };
            of_unit(K::Action, unit, &format!("moves{far}, and is {}.", terms::cover(cover)))
        }
        E::Fired { ref shot, reaction: true, .. } => shot_line(game, shot, "fires from watch at"),
        E::Fired { ref shot, ambush, .. } => {
            shot_line(game, shot, if ambush { "ambushes" } else { "fires at" })
        }
        E::ShotChanged { ref shot } => shot_line(game, shot, "fires afresh at"),
        E::RallyTried { unit } => of_unit(K::Action, unit, "tries to rally."),
        E::Watched { unit } => of_unit(K::Action, unit, "goes on watch."),
        E::RollChanged { ref roll, by } => {
            Line::new(K::Correction, roll.roller(&game.setup), format!("Agreed: {} on the roll.", signed(by)))
        }
        E::SavesRolled { unit, ref faces, ref needs, saved } => {
            let text = if saved == 0 { "saves none.".to_owned() } else { format!("saves {saved}.") };
            of_unit(K::Roll, unit, &text).with_dice(tested_dice(faces, needs, rules.save.die))
        }
        E::ActRolled { unit, ref faces, target, passed, modifier } => {
            let outcome = if passed { "passes the test to act" } else { "fails the test to act" };
            // It is the first that is told of the activation.
            Line {
                kind: K::Action,
                ..morale_line(game.unit(unit), outcome, &rules.morale, (target, modifier), faces, passed)
            }
        }
        E::Hurt { unit, lost: lost @ 1.., .. } => {
            let each = game.setup.unit(unit).wounds;
            of_unit(K::Outcome, unit, &format!("has a figure with {lost} of {each} wounds lost."))
        }
        E::Marked { on, marker, count, by, by_hand, ref note } => {
            let name = note.as_deref().unwrap_or(game.marker_name(marker));
            let side = if let Place::Unit(unit) = on { Some(game.unit(unit).spec.side) } else { None };
            Line::new(
                if by_hand { K::Note } else { K::Outcome },
                side,
                markers::change(game, on, name, count, by),
            )
        }
        E::Overwhelmed { unit, marker } => {
            of_unit(K::Outcome, unit, &format!("is out, with too many {} markers.", game.marker_name(marker)))
        }
        E::HitsRolled { firer, ref faces, ref needs, hits } => {
            let dice = tested_dice(faces, needs, rules.shooting.die);
            let text = if hits == 0 { "No hits".to_owned() } else { count(hits, "hit") };
            Line::new(K::Roll, game.unit(firer).spec.side, text + ".").with_dice(dice)
        }
        E::BlastRolled { target, sides, ref faces, hits } => {
            of_unit(K::Roll, target, &format!("takes {}.", count(hits, "hit"))).with_faces(sides, faces)
        }
        E::DamageRolled { by, ref faces, dead, wounded, ref needs, are_wounds } => {
            let text = dead_and_wounded(dead, wounded)
                .map(|it| if are_wounds { count(dead.saturating_add(wounded), "wound") } else { it });
            let needs = needs.iter().copied().chain(std::iter::repeat(0));
            let dice = faces.iter().zip(needs).map(|(&face, need)| damage_die(&rules.damage, face, need));
            Line::new(K::Roll, by, text.unwrap_or_else(|| "No harm done".to_owned()) + ".").with_dice(dice)
        }
        E::MoraleRolled { unit, rally, ref face, target, verdict, morale, ref faces, modifier } => {
            let passed = verdict == Verdict::Passed;
            let outcome = match (rally, passed) {
                (false, true) => "holds".to_owned(),
                (false, false) => format!("is {}", morale.word()),
                (true, true) => format!("rallies and is {}", morale.word()),
                (true, false) if morale == Morale::Steady => "fails to rally".to_owned(),
                (true, false) => format!("stays {}", morale.word()),
            };
            let faces = if faces.is_empty() { face.as_slice() } else { faces };
            morale_line(game.unit(unit), &outcome, &rules.morale, (target, modifier), faces, passed)
        }
        E::Casualties { unit, ref figures, out, .. } => casualty_line(game.unit(unit), figures, out),
        E::ResultMoved { unit, from, to } => {
            let [from, to] = [from, to].map(|place| figure_name(game.unit(unit), place));
            of_unit(K::Outcome, unit, &format!("moves a result from {from} to {to}."))
        }
        E::Wounded(ref event) => wounded::line(game, event),
        E::Healed { unit, ref figures } if wounded::has_a_name_among(game.unit(unit), figures) => of_unit(
            K::Outcome,
            unit,
            &format!("has {} fit again.", figures_in_words(game.unit(unit), figures)),
        ),
        E::Healed { unit, ref figures } => {
            of_unit(K::Outcome, unit, &format!("has {} fit again.", count(figures.len() as u32, "figure")))
        }
        E::Steadied { unit, morale } => of_unit(K::Outcome, unit, &format!("is now {}.", morale.word())),
        E::Arrived { unit } => of_unit(K::Outcome, unit, "enters the table."),
        E::Counted { counter, value } => Line::new(K::Outcome, None, counter_text(game, counter, value)),
        E::Script(ref event) => return super::script::line(game, event, seat),
        E::Happened { event } => {
            let event = &game.setup.file.events[event as usize];
            Line::new(K::Card, None, format!("{}. {}", event.name, event.text).trim_end())
        }

        E::SpecialDrawn { side, card } | E::SpecialRolled { side, card, .. }
            if seat.sees_secrets_of(side) =>
        {
            of_side(K::Note, side, &format!("draws {}, in secret.", name(card)))
        }
        E::SpecialDrawn { side, .. } | E::SpecialRolled { side, .. } => {
            of_side(K::Note, side, "draws a special command.")
        }
        E::SpecialLaid { side, open: false, .. } | E::SpecialArmed { side, open: false, .. }
            if !seat.sees_secrets_of(side) =>
        {
            return None;
        }
        E::SpecialDeclared { side, card } => of_side(K::Card, side, &format!("declares {}.", name(card))),
        E::SpecialLaid { side, card, unit, .. } => {
            of_side(K::Card, side, &format!("lays {} on {}.", name(card), game.unit_name(unit)))
        }
        E::SpecialArmed { side, card, .. } => of_side(K::Card, side, &format!("arms {}.", name(card))),
        E::SpecialUsed { side, card, ref units } => {
            let gist = if units.is_empty() { game.fixtures.cards[card.index()].gist() } else { "" };
            let text =
                format!("{} {}. {gist}", game.side(side).says("plays"), cards::played_on(game, card, units));
            Line::new(K::Card, side, text.trim_end())
        }
        E::SpecialLost { side, card } => of_side(K::Card, side, &format!("loses {}, unused.", name(card))),
        E::FireHeld { side } => of_side(K::Action, side, "holds fire."),

        E::Held { objective, side } => {
            let objective = &game.setup.file.objectives[objective as usize].name;
            let holder = side.map_or("Nobody".into(), |side| game.side_name(side));
            Line::new(K::Outcome, side, says(&holder, &format!("holds {objective}.")))
        }
        E::FinishAgreed { round } => {
            Line::new(K::Outcome, None, format!("The battle will end with round {round}."))
        }
        E::SideBroke { side } => of_side(K::Outcome, side, "breaks."),
        E::Conceded { side } => of_side(K::Outcome, side, "concedes."),
        E::Ended(ref outcome) => Line::new(K::Heading, None, headline(game, outcome)),
        E::Resumed => Line::new(K::Heading, None, "The battle goes on"),
        E::Corrected(ref correction) => {
            Line::new(K::Correction, None, format!("By hand: {}.", by_hand::correction(game, correction)))
        }
        E::TurnStarted { .. }
        | E::TaskStarted { .. }
        | E::RollsDue { .. }
        | E::RollDropped
        | E::Activated { .. }
        | E::Tested { .. }
        | E::Hurt { .. }
        | E::Recounted { .. }
        | E::AmbushSprung { .. } => return None,
    })
}

/// ", Agreed +1", or nothing.
fn agreed(what: &str, modifier: i32) -> String {
    if modifier == 0 { String::new() } else { format!(", {what} {}", signed(modifier)) }
}

fn morale_line(
    unit: UnitRef,
    outcome: &str,
    rules: &MoraleRules,
    (target, modifier): (u32, i32),
    faces: &[u32],
    passed: bool,
) -> Line {
    let (mark, over) = (if passed { DieMark::Hit } else { DieMark::Kill }, if rules.over { "+" } else { "" });
    unit.line(LineKind::Roll, &format!("{outcome} (morale {target}{over}{}).", agreed("Agreed", modifier)))
        .with_dice(faces.iter().map(|&face| ShownDie::new(rules.die, face, mark)))
}

fn tested_dice(faces: &[u32], needs: &[i32], sides: u32) -> Vec<ShownDie> {
    let mixed = needs.iter().any(|need| *need != needs[0]);
    let die = |(&face, &need): (&u32, &i32)| ShownDie {
        need: mixed.then_some(need.max(1)),
        ..hit_die(face, need, sides)
    };
    faces.iter().zip(needs).map(die).collect()
}

fn shot_line(game: &Firefight, shot: &Shot, verb: &str) -> Line {
    let (firer, target) = (game.unit(shot.firer), shot.target_name(game));
    let terms = Term::all_of_shot(&game.setup, shot).into_iter();
    let terms: String = terms.map(|term| format!(", {} {}", term.label, signed(term.value))).collect();
    let save = shot.save_modifiers.iter().find(|it| it.cause == Cause::Agreed).map_or(0, |it| it.value);
    let terms = terms + &agreed("Saves", save) + &agreed("Damage", shot.damage_modifier);
    let spent = if shot.dice() == 0 { " No die can hit, and the shot is spent." } else { "" };
    let load = shot.volleys.iter().find(|volley| firer.spec.weapons().all(|own| own != volley.weapon));
    let with = load.map(|it| format!(" with {}", game.setup.weapon(it.weapon).name)).unwrap_or_default();
    let text = format!("{verb} {target}{with} ({}{terms}).{spent}", game.scale().distance(shot.range));
    firer.line(LineKind::Action, &(text + &super::people::endangering(game, &shot.endangers)))
}

fn displacement_text(game: &Firefight, why: Displacement) -> String {
    match why {
        Displacement::FellBack => {
            format!("falls back {}.", game.scale().distance(game.rules().assault.fall_back))
        }
        Displacement::Fire => "is driven out by the fire.".to_owned(),
        Displacement::NoRoom => "goes outside, for want of room.".to_owned(),
        Displacement::ShelterGone => "gets out.".to_owned(),
    }
}

fn assault_line(game: &Firefight, fight: Fight) -> Line {
    let Fight { activated, attacker, defender, building, within, .. } = fight;
    let village = &game.state.village;
    let other = game.unit_name(if activated == attacker { defender } else { attacker });
    let text = match (building, within) {
        (_, Some(building)) => format!("fights {other} inside {}", village.name(building)),
        (Some(building), _) => format!("assaults {other} in {}", village.name(building)),
        _ => format!("assaults {other}"),
    };
    game.unit(activated).line(LineKind::Action, &format!("{text}{}.", agreed("at an agreed", fight.modifier)))
}

fn armour_die(rules: &VehicleRules, face: u32, bonus: i32) -> ShownDie {
    let mark = match rules.harm(face, bonus) {
        Harm::Nothing => DieMark::Miss,
        Harm::Destroyed => DieMark::Kill,
        _ => DieMark::Wound,
    };
    ShownDie::new(rules.die, face, mark)
}

fn damage_die(rules: &DamageRules, face: u32, need: i32) -> ShownDie {
    ShownDie::new(
        rules.die,
        face,
        [DieMark::Miss, DieMark::Wound, DieMark::Kill][rules.result(face, need) as usize],
    )
}

/// "Able has 2 rifles dead, and the leader wounded."
fn casualty_line(unit: UnitRef, figures: &[(u32, Health)], out: bool) -> Line {
    let who = |health: Health| {
        let places = places_of(figures, health)?;
        Some(format!("{} {}", figures_in_words(unit, &places), health.word()))
    };
    let fallen: Vec<_> = [Health::Dead, Health::Wounded].into_iter().filter_map(who).collect();
    let out = if out { " It is out." } else { "" };
    unit.line(LineKind::Outcome, &format!("has {}.{out}", fallen.join(", and ")))
}

pub(crate) fn counter_text(game: &Firefight, counter: u32, value: i32) -> String {
    format!("{}: {value}", game.setup.file.counters[counter as usize].name)
}

fn win_text(caused: u32, taken: u32) -> String {
    format!("wins, {caused} {} to {taken}.", if caused == 1 { "loss" } else { "losses" })
}

fn hit_die(face: u32, need: i32, sides: u32) -> ShownDie {
    let mark = if DiceTest::at_least(need, sides).passes(face) { DieMark::Hit } else { DieMark::Miss };
    ShownDie::new(sides, face, mark)
}
