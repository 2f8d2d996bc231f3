//! Rule sets that mix the options at random.

use adjutant_engine::dice::{Dice, Stream};
use adjutant_firefight::editing::RuleSet;
use serde_json::{Value, json};

struct Mixer(Stream);

/// The first mix from this seed that is not refused.
pub fn sound(seed: u64) -> RuleSet {
    let mut mixer = Mixer(Dice::new(seed).for_random_play());
    let mut mixes =
        (0..50).map(|_| RuleSet::new(&json!({ "name": format!("mix {seed}"), "rules": mixer.rules() })));
    mixes.find(|it| it.faults().is_empty()).expect("most mixes are sound")
}

impl Mixer {
    fn any<T: Into<Value> + Copy>(&mut self, items: &[T]) -> Value {
        (*self.0.pick(items).unwrap()).into()
    }

    fn yes(&mut self) -> bool {
        self.0.one_in(2)
    }

    fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.0.below((most - least + 1) as u32) as i32
    }

    /// 0 in two of three.
    fn seldom(&mut self, least: i32, most: i32) -> i32 {
        if self.0.one_in(3) { self.between(least, most) } else { 0 }
    }

    fn distance(&mut self) -> Value {
        if self.yes() { self.between(1, 4).into() } else { self.any(&["1 in", "6 in", "15 cm"]) }
    }

    fn need(&mut self) -> Value {
        let bands = [2, 5, 30].map(|up_to| json!({ "up_to": up_to, "need": self.between(2, 6) }));
        json!({
            "from": self.any(&["range", "bands", "fixed", "weapon", "firer", "target"]),
            "number": self.between(1, 6),
            "bands": bands[..self.between(1, 3) as usize],
            "one_fails": self.yes(),
            "top_passes": self.yes(),
        })
    }

    fn marker(&mut self, name: &str) -> Value {
        let mut marker = json!({
            "name": name,
            "fire": self.seldom(-1, 1),
            "fire_at": self.seldom(-1, 1),
            "morale": self.seldom(-1, 1),
            "most": self.between(4, 9),
            "on_table": self.0.one_in(6),
            "test_to_act": self.0.one_in(3),
            "ends_watch": self.yes(),
        });
        let gains = ["gain_on_hit", "gain_per_hit", "gain_on_casualty", "gain_on_failure"];
        for key in gains.into_iter().chain(["lose_on_activation", "lose_on_round", "lose_on_rally"]) {
            marker[key] = self.seldom(1, 2).into();
        }
        let others = [
            ("slower", self.distance()),
            ("faster", self.distance()),
            ("longest_range", self.between(2, 8).into()),
            ("lasts", self.between(0, 2).into()),
            ("out_at", 4.into()),
        ];
        others.into_iter().filter(|_| self.0.one_in(4)).for_each(|(key, value)| marker[key] = value);
        marker
    }

    /// On small dice, every number is made to suit them.
    fn morale(&mut self, rules: &mut Value) {
        let (dice, die) = *self.0.pick(&[(1, 100), (2, 6), (1, 6), (3, 6)]).unwrap();
        let (top, called_by) = (dice * die, self.any(&["casualty", "hit", "half"]));
        rules["morale"] = json!({
            "enabled": !self.0.one_in(6), "dice": dice, "die": die, "over": self.yes(), "called_by": called_by,
            "green": top / 2, "regular": top * 2 / 3, "veteran": top * 4 / 5, "least": 2, "most": top - 1, "bad_failure": top / 3,
        });
        let walls = ["soft", "medium", "hard"]
            .map(|kind| (kind, json!({ "to_hit": self.between(-2, 0), "morale": 1 })));
        rules["buildings"] = walls.into_iter().collect();
        let odds = ["outnumbered_two_to_one", "outnumbered_three_to_one", "outnumbering_two_to_one"];
        for key in
            ["per_tenth_lost", "leader_lost", "cover", "surrounded", "desperate"].into_iter().chain(odds)
        {
            rules["morale"][key] = self.seldom(-1, 1).into();
        }
        let qualities = (0..self.between(0, 5)).map(|nth| {
            let [hit, save, damage] = [(); 3].map(|()| self.between(2, 6));
            json!({
                "id": format!("q{nth}"), "name": format!("Grade {nth}"), "hit": hit, "save": save, "damage": damage,
                "morale": self.between(top / 3, top), "wounds": self.between(1, 3),
            })
        });
        rules["qualities"] = qualities.collect();
    }

    fn rules(&mut self) -> Value {
        let end_cards = self.between(0, 3);
        let markers = ["Pin", "Fog"].into_iter().take(self.between(0, 2) as usize);
        let markers: serde_json::Map<_, _> =
            markers.map(|name| (name.to_lowercase(), self.marker(name))).collect();
        let mut rules = json!({
            "order": self.any(&["fire_then_move", "move_then_fire", "either"]),
            "move_or_fire": self.0.one_in(6),
            "specials": self.any(&["deck", "real", "table", "off"]),
            "range": { "measure": self.any(&["inches", "centimetres", "hexes"]) },
            "activation": {
                "system": self.any(&["hand", "bag", "cards", "alternate", "side"]),
                "end_cards": end_cards,
                "ending_card": self.between(1, end_cards.max(1)),
                "special_every": self.between(1, 3),
                "scenario_rounds": self.between(2, 5),
            },
            "movement": { "foot": self.distance(), "tank": self.distance(), "run": self.seldom(1, 2) },
            "reaction": { "enabled": self.yes(), "modifier": self.between(-1, 0) },
            "markers": markers,
        });
        rules["shooting"] = json!({
            "check": !self.0.one_in(6), "die": self.any(&[6, 6, 10, 20]), "need": self.need(), "cover": self.between(-2, 0),
            "moved": self.between(-1, 0), "scale_weapons": self.yes(), "longest_range": self.between(3, 12),
        });
        rules["save"] = json!({
            "check": self.yes(), "die": self.any(&[6, 10]), "need": self.need(), "penetration": self.yes(),
            "cover": self.between(0, 2), "walls": self.between(0, 2),
        });
        rules["damage"] = json!({
            "check": !self.0.one_in(4), "table": self.yes(), "need": self.need(), "wounds": self.yes(),
            "random_casualties": self.0.one_in(4),
        });
        self.morale(&mut rules);
        rules
    }
}
