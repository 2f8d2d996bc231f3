//! Support and helicopters in words: the log, what to do to the models, the roll's form and the rules.

use adjutant_engine::log::{DieMark, Line, LineKind, ShownDie, TableChange};
use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::seat::Seat;
use adjutant_engine::words::{choice, count, list, says, signed};

use super::event::SupportEvent;
use super::roll::{Rolled, SupportRoll};
use super::{AimPoint, AssetRef, Call, Scatter};
use crate::Firefight;
use crate::rolls::view::{DiceGroup, RollView, Totals};
use crate::sentences::terms::need_label;
use crate::spec::{AssetKind, SupportRules};

impl AimPoint {
    pub(super) fn name(&self, game: &Firefight) -> String {
        match self {
            AimPoint::Unit(unit) => format!("the position of {}", game.unit_name(*unit)),
            AimPoint::Building(building) => game.state.village.name(*building),
            AimPoint::At(point) => format!("the point {}", crate::map::words::point(game, *point)),
            AimPoint::Place(words) => format!("“{}”", words.trim()),
        }
    }
}

pub(super) fn when(rounds: u32) -> String {
    match rounds {
        0 => "this round".to_owned(),
        1 => "next round".to_owned(),
        _ => format!("in {rounds} rounds"),
    }
}

pub(crate) fn landing_order(unit: &crate::view::UnitView) -> String {
    format!(
        "{}: fly up to {} and land near the enemy, where the fewest of them can see it.",
        unit.label, unit.allowance
    )
}

pub(super) fn radio(need: i32) -> String {
    format!("Radio {}+", need.max(1))
}

impl Scatter {
    /// "8 in off, towards 4 o’clock".
    fn words(self, game: &Firefight) -> String {
        format!("{} off, towards {} o’clock", game.scale().distance(self.steps), self.hour)
    }
}

impl AssetRef<'_> {
    fn radius(self) -> String {
        self.game.scale().length(self.game.scale().steps_in(self.spec.radius))
    }

    pub(super) fn effect(self) -> String {
        let (spec, radius) = (self.spec, self.radius());
        let marker = self.marker().map_or("", |it| self.game.marker_name(it));
        let does = match (spec.kind, &spec.helicopter) {
            (AssetKind::Shells, _) => {
                let light = if spec.heavy { "" } else { ", too light to batter walls" };
                format!(
                    "{} hits on all within {radius}, at penetration {}{light}",
                    spec.hits, spec.penetration
                )
            }
            (AssetKind::Smoke, _) => format!("{marker} on all within {radius}"),
            (AssetKind::Flare, _) => format!("{marker} on the whole table"),
            (AssetKind::Lift, Some(name)) => says(name.trim(), "lands at the target"),
            (AssetKind::Lift, None) => format!("It takes off the wounded within {radius}"),
        };
        let delay = if self.delay() == 0 {
            "No delay".to_owned()
        } else {
            format!("A delay of {}", count(self.delay(), "round"))
        };
        format!("{does}. {delay}{}.", if spec.scatters() { ", and it may scatter" } else { "" })
    }

    pub(super) fn called_by(self) -> String {
        let names = choice(self.spec.callers.iter().map(|it| self.game.setup.public_name(it.trim())));
        let radio = if self.spec.radio { "" } else { ", with no radio test" };
        format!(
            "{} may call it in place of firing{radio}.",
            if names.is_empty() { "Any unit" } else { &names }
        )
    }

    /// For a briefing, and the printed rules.
    pub(crate) fn summary(self) -> String {
        format!("{}, {}: {} {}", self.name(), count(self.spec.uses, "use"), self.effect(), self.called_by())
    }

    pub(super) fn landing_place(self, call: &Call) -> String {
        let target = call.target.as_ref().map(|it| it.name(self.game)).unwrap_or_default();
        match call.scatter {
            Some(Scatter { steps, hour }) => {
                format!(
                    "{}: {} from {target}, towards {hour} o’clock",
                    self.name(),
                    self.game.scale().distance(steps)
                )
            }
            None => format!("{}: on {target}", self.name()),
        }
    }

    pub(super) fn clock(self) -> String {
        format!("12 o’clock is straight away from the edge of {}.", self.side().name)
    }

    pub(crate) fn landing_prompt(self) -> String {
        match self.spec.kind {
            AssetKind::Lift => format!("Who is within {} of the lift?", self.radius()),
            _ => format!("What is within {} of where it lands?", self.radius()),
        }
    }
}

impl SupportEvent {
    pub(crate) fn line(&self, game: &Firefight, seat: Seat) -> Option<Line> {
        use LineKind as K;
        use SupportEvent::*;
        let of = |kind, asset, text: &str| {
            let asset = game.asset(asset);
            Line::new(kind, asset.side().id, format!("{}: {text}.", asset.name()))
        };
        let of_unit = |kind, unit, text: &str| {
            Line::new(kind, game.unit(unit).spec.side, says(&game.unit_name(unit), text))
        };
        let die = |face, is_good| {
            ShownDie::new(game.rules().support.die, face, if is_good { DieMark::Hit } else { DieMark::Miss })
        };
        Some(match *self {
            Called { unit, asset, ref target } => {
                let asset = game.asset(asset);
                let on = match target {
                    Some(it) if seat.sees_secrets_of(asset.side().id) => {
                        format!(" on {}, in secret", it.name(game))
                    }
                    Some(_) => " on a secret target".to_owned(),
                    None => String::new(),
                };
                of_unit(K::Action, unit, &format!("calls for {}{on}.", asset.name()))
            }
            Unanswered { asset } => of(K::Outcome, asset, "no use is spent"),
            Sent { delay: 0, .. } | Arrived { target: None, .. } => return None,
            Sent { asset, round, .. } => of(K::Outcome, asset, &format!("due in round {round}")),
            Arrived { asset, target: Some(ref it) } => {
                of(K::Action, asset, &format!("coming in on {}", it.name(game)))
            }
            ScatterRolled { asset, ref faces, scatter } => {
                let text = scatter.map_or("on target".to_owned(), |it| it.words(game));
                let way = faces.get(1).filter(|_| scatter.is_some());
                let way = way.map(|&face| ShownDie { mark: DieMark::Plain, ..die(face, true) });
                of(K::Roll, asset, &text)
                    .with_dice(faces.first().map(|&it| die(it, scatter.is_none())).into_iter().chain(way))
            }
            Landed { asset, ref units, ref buildings } => {
                let spec = game.setup.asset(asset);
                if spec.kind == AssetKind::Flare || spec.sends_a_helicopter() {
                    return None;
                }
                let units = units.iter().map(|&it| game.unit_name(it).to_string());
                let under = list(units.chain(buildings.iter().map(|&it| game.state.village.name(it))));
                of(
                    K::Outcome,
                    asset,
                    &format!("down on {}", if under.is_empty() { "empty ground" } else { &under }),
                )
            }
            ShellsRolled { asset, on, ref faces, hits } => {
                let (side, sides) = (game.setup.side_of(asset), game.setup.asset(asset).hits.sides);
                Line::new(
                    K::Roll,
                    side,
                    says(&on.place().name(game), &format!("takes {}.", count(hits, "hit"))),
                )
                .with_faces(sides, faces)
            }
            Flew { unit, lands: false } => of_unit(K::Action, unit, "flies, and is out of reach."),
            Flew { unit, lands: true } => of_unit(K::Action, unit, "lands."),
            SetDown { unit } => of_unit(K::Outcome, unit, "lands."),
        })
    }

    pub(crate) fn table_change(&self, game: &Firefight) -> Option<TableChange> {
        match *self {
            SupportEvent::Unanswered { asset } => {
                Some(TableChange::new(game.asset(asset).name(), "No answer."))
            }
            SupportEvent::Sent { asset, round, delay: 1.., .. } => Some(
                TableChange::new(game.asset(asset).name(), "On its way.")
                    .noting(&format!("It is due in round {round}.")),
            ),
            SupportEvent::Arrived { asset, target: Some(ref target) }
                if game.setup.asset(asset).sends_a_helicopter() =>
            {
                Some(TableChange::new(
                    game.asset(asset).name(),
                    format!("The landing zone is {}.", target.name(game)),
                ))
            }
            SupportEvent::Landed { asset, ref units, ref buildings }
                if game.setup.asset(asset).kind == AssetKind::Shells
                    && units.is_empty()
                    && buildings.is_empty() =>
            {
                Some(TableChange::new(game.asset(asset).name(), "Nothing is hit."))
            }
            SupportEvent::SetDown { unit } => {
                Some(game.unit(unit).table_change("It lands.").noting("It can now be shot at."))
            }
            _ => None,
        }
    }
}

impl SupportRoll {
    /// Fills in what is its own of the `blank` form.
    pub(crate) fn form(&self, game: &Firefight, blank: RollView) -> RollView {
        let (name, test) = (game.asset(self.asset).name(), self.test(&game.setup));
        let group = |count, label| DiceGroup { count, label };
        let (title, groups, totals) = match self.what {
            Rolled::Scatter => {
                let labels =
                    [format!("On target on {}", need_label(test.need)), "The direction, if not".to_owned()];
                (format!("{name}: does it scatter?"), labels.map(|it| group(1, it)).into(), None)
            }
            Rolled::Shells { on, cover } => {
                let [least, most] = self.least_and_most_hits(&game.setup);
                let cover = if cover == 0 { String::new() } else { format!(", cover {}", signed(cover)) };
                let label = format!("{} hits{cover}", game.setup.asset(self.asset).hits);
                let title = format!("{name}: hits on {}", on.place().name(game));
                (title, vec![group(blank.count, label)], Some(Totals::Hits { least, most }))
            }
        };
        RollView { title, groups, totals, ..blank }
    }
}

/// Those that this battle has a use for.
pub(crate) fn rules(game: &Firefight, rules: &SupportRules) -> Vec<Rule> {
    let (scale, mut all) = (game.scale(), Vec::new());
    let SupportRules { die, radio, per_failure, on_target, cover, helicopter_armour, helicopter_move } =
        *rules;
    let any = |holds: fn(AssetRef) -> bool| game.assets().any(holds);
    let start = if game.sequence().has_hands() { "its side’s turn" } else { "the round" };
    let paragraphs = [
        (
            true,
            format!(
                "In place of firing, a unit that is not broken calls for support, and names its target in secret. \
            It comes at the start of {start}, once its delay is up. Each kind answers one call at a time."
            ),
        ),
        (
            any(|it| it.spec.radio),
            format!(
                "A call gets through on {radio}+ on a D{die}, at {} for each failure since the last \
            that did. A failure spends no use.",
                signed(per_failure)
            ),
        ),
        (
            any(|it| it.spec.scatters()),
            format!(
                "What may scatter rolls two D{die}. It is on target if the first shows {on_target}+, \
            and otherwise {} off for each point short. The second is the direction: a {die} is 12 o’clock, straight away from \
            the caller’s table edge, and the other faces go evenly round the clock.",
                scale.distance(1)
            ),
        ),
        (
            any(|it| it.spec.kind == AssetKind::Shells),
            format!(
                "Shells roll their hits for each unit and building under them, \
            friends too, at {} in cover. They batter and burn a building as a gun’s do, and the hits that get through are \
            shared among those inside.",
                signed(cover)
            ),
        ),
    ];
    if any(|_| true) {
        let paragraphs = paragraphs.into_iter().filter_map(|(applies, text)| applies.then_some(text));
        let assets = game.assets().map(|it| format!("{}. {}", it.side().name, it.summary()));
        all.push(rule("support", "Support on call", paragraphs.chain(assets)));
    }
    if game.units().any(|unit| unit.is_helicopter()) {
        all.push(rule("helicopters", "Helicopters", [format!(
            "A helicopter has armour {helicopter_armour}. Its move is a flight of {}, which ends in the air or with a landing. \
            In the air it does not fire, nothing can harm it, and nobody gets in or out. Once landed it is a vehicle like any \
            other, until its next move.",
            scale.length(scale.steps_in(helicopter_move))
        )]));
    }
    all
}
