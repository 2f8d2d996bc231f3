//! What a selection costs. Builders differ in what a cost includes, and the roster's own total shows which is meant.

use adjutant_engine::points::Points;
use adjutant_engine::words::plain;

use super::tree::Node;

pub(super) struct Costs {
    /// The name of the cost, in a game that counts in something other than points.
    currency: Option<String>,
    includes: Includes,
}

#[derive(Clone, Copy, PartialEq)]
enum Includes {
    /// All of its number, and none of its children. BattleScribe writes this.
    Number,
    Children,
    /// One of its number.
    One,
}

fn is_points(cost: &str) -> bool {
    ["pts", "pt", "points", "point", "point s", "punkte", "puntos", "punti", "punkty"]
        .contains(&plain(cost).as_str())
}

fn sum(costs: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    costs.flatten().reduce(|sum, cost| sum + cost)
}

impl Costs {
    pub fn of(roster: &Node) -> Costs {
        let is_money = |name: &&str| {
            ["credit", "gold", "gc", "ducat", "cost"].iter().any(|word| plain(name).contains(word))
        };
        let mut names = roster.costs.iter().map(|cost| &*cost.name);
        let currency =
            if names.clone().any(is_points) { None } else { names.find(is_money).map(str::to_owned) };
        let reading = |includes| Costs { currency: currency.clone(), includes };
        let stated = reading(Includes::Number).stated(roster);
        let adds_up = |costs: &Costs| stated.is_some() && costs.of_forces(roster).map(Points::from) == stated;
        let mut readings = [Includes::Number, Includes::Children, Includes::One].into_iter().map(reading);
        readings.find(adds_up).unwrap_or_else(|| reading(Includes::Number))
    }

    pub fn stated(&self, roster: &Node) -> Option<Points> {
        self.own(roster).map(Points::from)
    }

    /// Less the parts of it that are units of their own.
    pub fn of_unit(&self, unit: &Node, apart: &[&Node]) -> Option<Points> {
        let apart = sum(apart.iter().map(|part| self.whole(part))).unwrap_or(0.0);
        self.whole(unit).map(|whole| Points::from(whole - apart))
    }

    fn own(&self, node: &Node) -> Option<f64> {
        let is_wanted = |cost: &&Node| {
            self.currency.as_deref().map_or_else(|| is_points(&cost.name), |it| it == &*cost.name)
        };
        sum(node.costs.iter().filter(is_wanted).map(|cost| cost.value.number()))
    }

    fn whole(&self, selection: &Node) -> Option<f64> {
        let own = match (self.own(selection), self.includes) {
            (Some(own), Includes::Children) if own != 0.0 => return Some(own),
            (Some(own), Includes::One) => Some(own * f64::from(selection.count())),
            (own, _) => own,
        };
        sum(selection.selections.iter().map(|child| self.whole(child)).chain([own]))
    }

    fn of_forces(&self, parent: &Node) -> Option<f64> {
        let selections = parent.categories.iter().chain([parent]).flat_map(|it| &it.selections);
        sum(selections
            .map(|it| self.whole(it))
            .chain(parent.forces.iter().map(|force| self.of_forces(force))))
    }
}
