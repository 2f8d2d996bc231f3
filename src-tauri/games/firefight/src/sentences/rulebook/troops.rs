//! Morale, qualities and markers.

use adjutant_engine::rulebook::{Rule, rule};
use adjutant_engine::words::{fraction, list, signed};

use super::{Book, felt, paragraph};
use crate::sentences::markers;
use crate::sentences::terms::{morale_label, need_label, stat_label};
use crate::shooting::chain::Link;
use crate::spec::{HouseRules, MarkerSpec, MoraleCall, MoraleRules, Quality, QualitySpec};

impl Book<'_> {
    /// "a D100 at or under its target".
    fn morale_roll(self) -> String {
        let morale = &self.rules.morale;
        let (article, way) =
            (if morale.dice > 1 { "" } else { "a " }, if morale.over { "over" } else { "under" });
        format!("{article}{} at or {way} its target", morale.dice_name())
    }

    fn morale_target(self) -> String {
        let morale = &self.rules.morale;
        let MoraleRules { green, regular, veteran, least, most, .. } = morale;
        let start = match self.rules.qualities.is_empty() {
            true => format!("{green} for green troops, {regular} for regulars and {veteran} for veterans"),
            false => "the unit’s morale".to_owned(),
        };
        let lost =
            format!("each full {} of the unit lost", fraction(1, morale.shares).trim_start_matches("1 "));
        let modifiers = felt(&[
            (&lost, morale.per_tenth_lost),
            ("its leader down", morale.leader_lost),
            ("cover", morale.cover),
        ]);
        paragraph([
            Some(format!("The target starts at {start}.")),
            (!modifiers.is_empty()).then(|| format!("Modifiers add up: {}.", list(modifiers))),
            morale.over.then(|| "A plus helps, so it lowers the target.".to_owned()),
            Some(format!("It stays between {least} and {most}.")),
        ])
    }

    pub(super) fn morale(self) -> Rule {
        let HouseRules { morale, shooting, markers, .. } = self.rules;
        if !morale.enabled {
            return rule("morale", "Morale", ["This battle is played without morale.".to_owned()]);
        }
        let call = match morale.called_by {
            MoraleCall::Casualty => "costs it a casualty",
            MoraleCall::Hit => "hits it at all",
            MoraleCall::Half => "harms it and leaves it at half strength or less",
        };
        let [surrounded, desperate, pinned] =
            [morale.surrounded, morale.desperate, shooting.pinned].map(signed);
        let (roll, bad_failure) = (self.morale_roll(), morale.bad_failure);
        let sheds = markers.values().any(|marker| marker.lose_on_rally > 0);
        let steady = if sheds { " A steady unit may rally too, to shed markers." } else { "" };
        rule(
            "morale",
            "Morale",
            [
                format!("A unit tests after each shot or mine that {call}. It passes on {roll}."),
                self.morale_target(),
                format!(
                    "A failure is one step down, and a failure by more than {bad_failure} is two: steady, pinned (fires at \
                {pinned}, may not advance), broken (may not fire, must fall back), routed (out)."
                ),
                format!(
                    "Surrounded, it takes {surrounded} in place of any bonus for cover, and surrenders if it routs. Desperate, \
                it takes {desperate} and is never worse than pinned."
                ),
                format!("A rally is the same test: passed, one step up; failed, no change.{steady}"),
            ],
        )
    }

    /// Only for a list of the rule set's own, with the stats that its rules read.
    pub(super) fn qualities(self) -> Option<Rule> {
        let (rules, chain, ladder) = (self.rules, self.chain(), self.rules.ladder());
        rules.qualities.first()?;
        let links: Vec<Link> = Link::ALL.into_iter().filter(|&link| chain.reads_units_for(link)).collect();
        let mut headings = vec!["Quality"];
        headings.extend(links.iter().map(|&link| stat_label(chain, link)));
        headings.extend(rules.damage.wounds.then_some("Wounds").into_iter().chain(["Morale"]));
        let row = |it: &QualitySpec| {
            let stat = |&link: &Link| {
                need_label([it.hit, it.save, it.damage][link as usize].unwrap_or(chain.test(link).1.number))
            };
            let wounds = rules.damage.wounds.then(|| it.wounds.unwrap_or(1).to_string());
            let morale = morale_label(&rules.morale, it.morale);
            [it.name.clone()]
                .into_iter()
                .chain(links.iter().map(stat))
                .chain(wounds)
                .chain([morale])
                .collect()
        };
        let counts_as = |quality: Quality| {
            let own = &ladder.rungs[ladder.place_for(quality)];
            (own.id != quality.word()).then(|| format!("{} troops count as {}", quality.word(), own.name))
        };
        let mapped = list(Quality::ALL.into_iter().filter_map(counts_as));
        let text = paragraph([
            Some("A unit has the numbers of its quality, unless it has its own.".to_owned()),
            (!mapped.is_empty()).then(|| format!("In scenarios and rosters, {mapped}.")),
        ]);
        Some(rule("qualities", "Qualities", [text]).with_table(&headings, ladder.rungs.iter().map(row)))
    }

    pub(super) fn markers(self) -> Option<Rule> {
        let all = &self.rules.markers;
        all.first()?;
        let describe = |marker: &MarkerSpec| {
            let said = |text: String| Some(text).filter(|text| !text.is_empty());
            let is_capped = marker.most > 1 && marker.out_at.is_none_or(|out| marker.most < out);
            paragraph([
                Some(format!("{}.", marker.name)),
                said(markers::effect(marker, self.rules, self.scale))
                    .or(Some("It is only a note.".to_owned())),
                said(markers::life(marker)),
                is_capped.then(|| format!("The most in one place is {}.", marker.most)),
            ])
        };
        let test = paragraph([
            Some(format!(
                "A test to act passes on {}, as morale does. If it fails, the activation is spent. A rally needs none.",
                self.morale_roll()
            )),
            (!self.rules.morale.enabled).then(|| self.morale_target()),
        ]);
        let test = all.values().any(|marker| marker.test_to_act).then_some(test);
        let places =
            "A marker on a building counts for those inside, and one on the table for everybody.".to_owned();
        Some(rule("markers", "Markers", all.values().map(describe).chain(test).chain([places])))
    }
}
