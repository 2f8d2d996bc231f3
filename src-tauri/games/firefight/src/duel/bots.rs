//! Each bot's next step, and the part of a player who answers for the table.

use adjutant_engine::seat::Seat;

use super::Duel;
use crate::assault::Fight;
use crate::shooting::aiming::Aiming;
use crate::solo::{Course, Heading, Sighting, SoloDeed};
use crate::view::Options;
use crate::{Aim, Command, Morale, Range, Refusal, Ruling, Target, UnitId, random_play};

/// The solo opponent's question asks for only the nearest few enemies.
const NEAREST_FEW: usize = 3;

impl Duel {
    pub(super) fn solo_step(&mut self) -> Ruling {
        let sighting = |(steps, unit): (u32, UnitId)| Sighting {
            unit,
            range: Some(Range::Steps(steps.into())),
            cover: None,
            face: None,
        };
        let does = match self.game.solo_question() {
            Some(unit) => {
                let mut seen = self.in_sight(unit);
                if self.game.watchers_question().is_some() {
                    seen.retain(|&(_, enemy)| self.game.unit(enemy).watching);
                }
                SoloDeed::Sees { enemies: seen.into_iter().take(NEAREST_FEW).map(sighting).collect() }
            }
            None => SoloDeed::Go,
        };
        self.command(Command::Solo { does }).map(drop)
    }

    /// A watcher fires at the first enemy that it sees act. True if anything was done about that.
    pub(super) fn fire_from_watch(&mut self) -> Result<bool, Refusal> {
        let game = &self.game;
        if let Some(unit) = game.unit_under_watch()
            && self.in_sight(unit).iter().any(|it| game.solo_watchers().any(|watcher| watcher.id == it.1))
        {
            self.command(Command::Solo { does: SoloDeed::Watch })?;
            return self.solo_step().map(|()| true);
        }
        let is_acting = |shot: &Command| matches!(*shot, Command::Fire { target: Target::Unit(it), .. } if game.sequence().is_activated(game.unit(it)));
        let watchers = game.units().filter(|it| it.may_react() && it.side().solo.is_none());
        let shot = watchers.flat_map(|it| self.shots(it.id)).find(is_acting);
        shot.map_or(Ok(false), |shot| self.command(shot).map(|_| true))
    }

    fn shots(&self, firer: UnitId) -> impl Iterator<Item = Command> {
        let unit = self.game.unit(firer);
        let seen = if unit.may_fire().is_ok() { self.in_sight(unit) } else { Vec::new() };
        seen.into_iter().filter_map(move |(steps, target)| {
            let (target, range, aim) = (target.into(), Range::Steps(steps.into()), Aim::default());
            Aiming::new(unit, target, None, &aim).and_then(|aiming| aiming.intended_shot(steps)).ok()?;
            Some(Command::Fire { firer, target, range, cover: None, aim })
        })
    }

    /// A pinned unit may not advance, and a broken one must fall back.
    fn go(&self, unit: UnitId, course: Course) -> Command {
        // Its models stay where they are until it has passed.
        if self.game.unit(unit).must_test() {
            return Command::TestToAct { unit, modifier: 0 };
        }
        let heading = match self.game.unit(unit).morale {
            Morale::Broken => Heading::Back,
            Morale::Pinned if course.heading.is_an_advance() => Heading::Cover,
            _ => course.heading,
        };
        self.moving(unit, Course { heading, ..course })
    }

    /// Its units that are nearest the enemy act. Unlike the solo opponent, it need not ask which of them have a shot.
    pub(super) fn nearest_step(&mut self) -> Ruling {
        let options = Options::new(&self.game, Seat::Umpire);
        let mut units = [options.firers, options.movers.clone()].concat();
        units.retain(|&unit| options.hold_fire || !self.game.unit(unit).acted.took_action());
        units.sort_by_cached_key(|&unit| (self.enemies(self.game.unit(unit)).first().map(|it| it.0), unit));
        let shot = units.iter().find_map(|&unit| self.shots(unit).next());
        let is_steady = |unit: UnitId| self.game.unit(unit).morale == Morale::Steady;
        let mover = units.into_iter().find(|&unit| options.movers.contains(&unit) && is_steady(unit));
        let command = match (options.cards.iter().max(), shot, mover) {
            (Some(&card), ..) => Command::PlayCard { card },
            (_, Some(shot), _) => shot,
            (.., Some(unit)) => self.go(unit, Course::new(Heading::Forward, false)),
            _ if options.hold_fire => Command::HoldFire,
            _ => Command::EndTurn,
        };
        self.command(command).map(drop)
    }

    /// Any unit, and any thing that the rules and the table let it do. It uses all its activations.
    pub(super) fn random_step(&mut self) -> Ruling {
        let options = Options::new(&self.game, Seat::Umpire);
        if self.rng.one_in(3)
            && let Some(special) = random_play::random_special(self.game.side(options.side), &mut self.rng)
        {
            return self.command(special).map(drop);
        }
        let units = [&options.firers[..], &options.movers, &options.rallies].concat();
        let command = match (self.rng.pick(&options.cards), self.rng.pick(&units)) {
            (Some(&card), _) => Some(Command::PlayCard { card }),
            (_, Some(&unit)) => {
                let mut commands: Vec<Command> = self.shots(unit).collect();
                commands
                    .extend(options.rallies.contains(&unit).then_some(Command::Rally { unit, modifier: 0 }));
                commands.extend(options.watchers.contains(&unit).then_some(Command::Watch { unit }));
                let attacker = self.game.unit(unit);
                for (_, target) in self.in_sight(attacker) {
                    let is_offered =
                        options.assaulters.contains(&unit) && options.assault_targets.contains(&target);
                    if is_offered
                        && self.map().is_within_an_assault(attacker, self.game.unit(target))
                        && Fight::new(attacker, self.game.unit(target), &[], 0).is_ok()
                    {
                        commands.push(Command::Assault { unit, target, faces: Vec::new(), modifier: 0 });
                    }
                }
                let headings = [Heading::Forward, Heading::Forward, Heading::Cover, Heading::Back];
                let mut course = Course::new(headings[self.rng.below(4) as usize], self.rng.one_in(2));
                course.run = options.runners.contains(&unit) && self.rng.one_in(2);
                let can_move = options.movers.contains(&unit);
                let choice = self.rng.below(commands.len() as u32 + u32::from(can_move)) as usize;
                commands.into_iter().nth(choice).or_else(|| can_move.then(|| self.go(unit, course)))
            }
            _ => None,
        };
        self.command(command.unwrap_or(if options.hold_fire { Command::HoldFire } else { Command::EndTurn }))
            .map(drop)
    }
}
