//! The tests of a shot: hit, save and damage.

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::list;

use super::{Book, felt, paragraph};
use crate::sentences::roll_form::damage_table;
use crate::sentences::terms::need_label;
use crate::shooting::chain::{Chain, Link};
use crate::spec::{NeedFrom, RangeBand};

impl<'a> Book<'a> {
    pub fn chain(self) -> Chain<'a> {
        Chain::of(self.rules)
    }

    /// Whether a figure can be wounded and not dead.
    pub fn leaves_wounded(self) -> bool {
        let damage = &self.rules.damage;
        damage.check && damage.table && damage.wounded_up_to > damage.dead_up_to
    }

    pub fn band_end(self, band: &RangeBand) -> u32 {
        self.rules.range.whole_steps(band.up_to)
    }

    /// What a die must reach.
    fn number(self, link: Link) -> String {
        let need = self.chain().test(link).1;
        let stat = |whose| {
            let name = ["number to hit", "save", "number to kill"][link as usize];
            format!("the {whose}’s {name} ({} if it has none)", need.number)
        };
        match need.from {
            NeedFrom::Range => "the range in steps".to_owned(),
            NeedFrom::Bands => "the number for the range".to_owned(),
            NeedFrom::Fixed => need.number.to_string(),
            NeedFrom::Weapon => stat("weapon"),
            NeedFrom::Firer => stat("firer"),
            NeedFrom::Target => stat("target"),
        }
    }

    /// `outcomes` are what a low die and a high one do.
    fn sure_faces(self, link: Link, [fails, passes]: [&str; 2]) -> Option<String> {
        let need = self.chain().test(link).1;
        match (need.one_fails, need.top_passes) {
            (true, true) => Some(format!("A 1 always {fails}, and the top face always {passes}.")),
            (true, false) => Some(format!("A 1 always {fails}.")),
            (false, true) => Some(format!("The top face always {passes}.")),
            (false, false) => None,
        }
    }

    fn with_bands(self, link: Link, rule: Rule) -> Rule {
        let need = self.chain().test(link).1;
        if !self.chain().has_a_number(link) || need.from != NeedFrom::Bands {
            return rule;
        }
        let row = |band: &RangeBand| {
            vec![format!("Up to {}", self.scale.distance(self.band_end(band))), need_label(band.need)]
        };
        let last = need.bands.last().filter(|_| link != Link::Hit).map(|band| need_label(band.need));
        let beyond = vec!["Beyond".to_owned(), last.unwrap_or_else(|| "No shot".to_owned())];
        rule.with_table(
            &["Range", ["To hit", "To save", "To kill"][link as usize]],
            need.bands.iter().map(row).chain([beyond]),
        )
    }

    pub(super) fn shooting(self) -> Rule {
        let (shooting, step) = (&self.rules.shooting, self.scale.distance(1));
        let longest = self.scale.distance(self.rules.range.whole_steps(shooting.longest_range));
        let range = paragraph([
            Some(format!("Range is counted in steps of {step}. A part of a step counts as a whole one.")),
            self.chain()
                .has_a_longest_range()
                .then(|| format!("A weapon reaches {longest}, unless it has a range of its own.")),
            Some("Line of sight is the players’ call.".to_owned()),
        ]);
        if !shooting.check {
            let hits = "There is no roll to hit. Each fit figure in range scores a hit for each of its weapon’s dice.";
            return rule("shooting", "Shooting", [range, hits.to_owned()]);
        }
        let sure = self.sure_faces(Link::Hit, ["misses", "hits"]);
        let sure = sure.unwrap_or_else(|| "No face hits or misses automatically.".to_owned());
        let moved = if self.rules.order().fires_after_moving() { shooting.moved } else { 0 };
        let mut modifiers = vec!["the weapon’s own".to_owned()];
        modifiers.extend(felt(&[
            ("target in cover", shooting.cover),
            ("firer pinned", shooting.pinned),
            ("firer has moved", moved),
        ]));
        modifiers.extend(
            self.rules
                .markers
                .values()
                .any(|it| it.fire != 0 || it.fire_at != 0)
                .then(|| "markers".to_owned()),
        );
        let (die, number, modifiers) = (shooting.die, self.number(Link::Hit), modifiers.join(", "));
        let refused = if shooting.need.top_passes {
            ""
        } else {
            " A shot that no die can hit is refused, and costs nothing."
        };
        self.with_bands(Link::Hit, rule("shooting", "Shooting", [
            range,
            format!("Each fit figure rolls its weapon’s D{die}s. A die hits when its face plus the modifiers reaches {number}. {sure}"),
            format!("Modifiers add up: {modifiers}, and special commands.{refused}"),
        ]))
    }

    pub(super) fn save(self) -> Option<Rule> {
        let save = Some(&self.rules.save).filter(|save| save.check)?;
        let (die, number) = (save.die, self.number(Link::Save));
        let roll = format!(
            "A squad rolls a D{die} for each hit on it, from a shot, an assault or a mine. The hit is cancelled \
            if the face plus the modifiers reaches {number}."
        );
        let mut modifiers = felt(&[("in cover", save.cover), ("in a building", save.walls)]);
        modifiers.extend(save.penetration.then(|| "the weapon’s own".to_owned()));
        Some(
            self.with_bands(
                Link::Save,
                rule(
                    "save",
                    "Saves",
                    [
                        paragraph([Some(roll), self.sure_faces(Link::Save, ["fails", "saves"])]),
                        paragraph([
                            (!modifiers.is_empty())
                                .then(|| format!("Against a shot, modifiers add up: {}.", list(modifiers))),
                            Some("A vehicle has its armour instead.".to_owned()),
                        ]),
                    ],
                ),
            ),
        )
    }

    pub(super) fn damage(self) -> Rule {
        let damage = &self.rules.damage;
        let (hit, die) = (if self.rules.save.check { "hit that is not saved" } else { "hit" }, damage.die);
        let harms = if damage.wounds { "costs a wound" } else { "kills" };
        let check = match (damage.check, damage.table) {
            (false, _) => format!("Every {hit} {harms}."),
            (true, true) => format!("Each {hit} rolls a D{die}: {}.", damage_table(damage)),
            (true, false) => paragraph([
                Some(format!(
                    "Each {hit} rolls a D{die}, and {harms} if it reaches {}.",
                    self.number(Link::Damage)
                )),
                self.sure_faces(Link::Damage, ["fails", harms]),
            ]),
        };
        let wounds = damage.wounds.then(|| {
            "A figure has one wound, unless its unit or its quality gives it more. Results go to one figure until it falls.".to_owned()
        });
        let order = if damage.random_casualties {
            "at random"
        } else {
            "plain riflemen first, then special weapons, the leader last"
        };
        let (falling, wounded) = match self.leaves_wounded() {
            true => (
                "The dead fall first, on fit figures",
                "A wounded figure does not fire. Once nobody is fit, each further result kills a wounded figure. ",
            ),
            false => ("Losses fall on fit figures", ""),
        };
        self.with_bands(
            Link::Damage,
            rule(
                "damage",
                "Damage and casualties",
                [
                    paragraph([Some(check), wounds]),
                    format!("{falling}: {order}. The owner may move a result to another figure."),
                    format!("{wounded}A unit with no fit figure is out."),
                ],
            ),
        )
    }
}
