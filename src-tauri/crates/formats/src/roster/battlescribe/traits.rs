//! What a part of the tree is. Every game's authors name things their own way, so these go by shape too.

use adjutant_engine::words::plain;

use super::tree::Node;
use crate::roster::phrase;

const STAT_LINES: &[&str] = &[
    "unit",
    "units",
    "model",
    "models",
    "operative",
    "hero",
    "warrior",
    "fighter",
    "profile",
    "character",
    "creature",
    "vehicle",
    "infantry",
    "unit profile",
    "model profile",
    "unit stats",
    "infantry unit",
    "gun unit",
    "tank unit",
];
const SETTINGS: &[&str] = &[
    "configuration",
    "game options",
    "army composition",
    "misc",
    "no force org slot",
    "reference",
    "allegiance",
    "stratagems",
    "core battalion",
    "options",
    "rules",
    "uncategorised",
];
const CHARACTERS: &[&str] =
    &["character", "characters", "hq", "hero", "heroes", "epic hero", "leader", "lord", "lords"];

impl Node {
    pub(super) fn is(&self, kind: &str) -> bool {
        self.kind.eq_ignore_ascii_case(kind)
    }

    pub(super) fn count(&self) -> u32 {
        self.number.number().map_or(1, |number| number as u32)
    }

    pub(super) fn characteristic(&self, names: &[&str]) -> Option<&str> {
        let is_named = |it: &&Node| names.iter().any(|name| it.name.eq_ignore_ascii_case(name));
        self.characteristics.iter().find(is_named).map(|it| &*it.value)
    }

    pub(super) fn is_stat_line(&self) -> bool {
        let kind = plain(&self.type_name);
        // A table of how it weakens, or a spell that stands on the table, has some of the same columns.
        let is_other = ["wound", "damage", "track", "manifestation"].iter().any(|word| kind.contains(word));
        let moves = self.characteristic(&["m", "mv", "mov", "move", "movement", "speed", "spd"]).is_some();
        let endures =
            self.characteristic(&["t", "toughness", "w", "wounds", "health", "hp", "defence", "defense"]);
        STAT_LINES.contains(&kind.as_str()) || !is_other && moves && endures.is_some()
    }

    pub(super) fn stat_lines(&self) -> impl Iterator<Item = &Node> {
        self.profiles.iter().filter(|profile| profile.is_stat_line())
    }

    pub(super) fn has_stat_line(&self) -> bool {
        self.stat_lines().next().is_some()
    }

    pub(super) fn weapon_profiles(&self) -> impl Iterator<Item = &Node> {
        self.profiles.iter().filter(|profile| {
            let kind = plain(&profile.type_name);
            let is_magic =
                ["power", "spell", "prayer", "psychic", "abilit"].iter().any(|word| kind.contains(word));
            let reaches = profile.characteristic(&["range", "rng"]).is_some();
            let harms = profile
                .characteristic(&["s", "strength", "ap", "damage", "dmg", "shots", "rof", "pen"])
                .is_some();
            let is_named_so = ["weapon", "small arm", "armament"].iter().any(|word| kind.contains(word));
            !is_magic && !profile.is_stat_line() && (is_named_so || reaches && harms)
        })
    }

    /// Of a weapon's profile. A grenade is no figure's own weapon.
    pub(super) fn shoots(&self) -> bool {
        let [kind, class, name] =
            [&self.type_name, self.characteristic(&["type"]).unwrap_or_default(), &self.name].map(plain);
        let is_close = |words: &str| ["melee", "combat", "grenade"].iter().any(|word| words.contains(word));
        let range = self.characteristic(&["range", "rng"]);
        let out_of_reach = range.is_some_and(|range| is_close(&plain(range)) || range == "-");
        let is_grenade = name.ends_with("grenade") || name.ends_with("grenades");
        !(is_close(&kind) || is_close(&class) || out_of_reach || is_grenade || self.name.starts_with('⚔'))
    }

    pub(super) fn is_in(&self, categories: &[&str]) -> bool {
        self.categories.iter().any(|category| categories.contains(&plain(&category.name).as_str()))
    }

    pub(super) fn is_mount(&self) -> bool {
        let name = stem(&self.name);
        let beasts = ["hors", "steed", "mount", "pon", "camel", "griffon", "pegasu"];
        let is_beast = name.split(' ').count() <= 2
            && beasts.iter().any(|beast| {
                name.ends_with(&format!(" {beast}"))
                    || name.trim_start_matches("war") == *beast
                    || name.ends_with(" warhors")
            });
        is_beast || self.is_in(&["mount", "mounts"])
    }

    pub(super) fn is_weapon(&self) -> bool {
        let name = stem(numbered(&self.name).map_or(&self.name, |(_, rest)| rest));
        self.weapon_profiles().any(|profile| resembles(&name, &stem(&profile.name)))
    }

    pub(super) fn is_character(&self) -> bool {
        self.is_in(CHARACTERS)
    }

    /// `heading` is the category that an old file lists it under.
    pub(super) fn is_filed_as_setting(&self, heading: &str) -> bool {
        let primary = self.categories.iter().find(|category| &*category.primary == "true");
        SETTINGS.contains(&plain(primary.map_or(heading, |category| &category.name)).as_str())
    }

    /// Itself and every selection within it.
    pub(super) fn all(&self) -> impl Iterator<Item = &Node> {
        let mut stack = vec![self];
        std::iter::from_fn(move || stack.pop().inspect(|node| stack.extend(node.selections.iter().rev())))
    }
}

/// The same for "Flesh Hounds" and "Flesh Hound w/ collar (Legends)".
pub(super) fn stem(name: &str) -> String {
    let name = name.split(['(', '[']).next().unwrap_or_default();
    let name = plain(&name.chars().take(200).collect::<String>());
    let words = name.split(' ').take_while(|word| !["w", "with"].contains(word));
    let singular = |word: &str| match word {
        _ if word.ends_with("men") => word.replace("men", "man"),
        _ => word.trim_end_matches(['s', 'z']).trim_end_matches(['e', 'i', 'y']).to_owned(),
    };
    let is_group = |word: &&str| ["squad", "team", "mob", "unit", "section", "the"].contains(word);
    words.filter(|word| !is_group(word)).map(singular).collect::<Vec<_>>().join(" ")
}

/// Whether one stem holds the other.
pub(super) fn resembles(a: &str, b: &str) -> bool {
    let holds = |a: &str, b: &str| format!(" {a} ").contains(&format!(" {b} "));
    !a.is_empty() && !b.is_empty() && (holds(a, b) || holds(b, a))
}

/// "10 Bloodreavers" and "2x Entropy cannon", as the number and the rest.
pub(super) fn numbered(name: &str) -> Option<(u32, &str)> {
    let (number, rest) = name.split_once(' ')?;
    let rest = rest.trim_start().trim_start_matches("x ");
    let number: u32 = number.trim_end_matches(['x', 'X', '×']).parse().ok()?;
    // Not "25 pdr" or "2 1/2 ton truck".
    phrase::counted(name).0?;
    // "1 Chief and 9 Raiders".
    let others = rest.split_once(" and ").and_then(|(_, others)| others.split_once(' '));
    let others = others.and_then(|(number, rest)| Some((number.parse::<u32>().ok()?, rest)));
    Some(others.map_or((number, rest), |(more, rest)| (number.saturating_add(more), rest)))
}
