//! Files that are generated from the Rust types and the scenarios. `UPDATE=1 cargo test -p adjutant-app --test generated` rewrites them.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use adjutant_app::{Greeting, Reply, Request, scenarios};
use adjutant_engine::game::Game;
use adjutant_engine::scenario::{self, Colour, Scenario};
use adjutant_engine::table::ACROSS;
use adjutant_engine::{limits, points, text};
use adjutant_firefight::Firefight;
use adjutant_formats::photo;
use adjutant_ogre::Ogre;
use serde_json::{Value, json};
use ts_rs::{Config, TS, TypeVisitor};

struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() || !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        let clash = self.by_name.insert(T::ident(&self.config), declaration);
        assert_eq!(clash, None, "two wire types have one name");
        T::visit_dependencies(self);
    }
}

/// What the UI's fields are held to. A bound that only a scenario's schema has is read from there.
fn constants() -> String {
    let ogre = |path: &str| Ogre::schema().pointer(&format!("/properties/{path}")).expect(path);
    let plan = |path: &str| {
        Firefight::schema().pointer(&format!("/properties/table/properties/{path}")).expect(path)
    };
    let limits = json!({
        "name": text::LONGEST_NAME,
        "file": limits::LARGEST_FILE,
        "photo": photo::LARGEST_FILE,
        "points": points::MOST_POINTS,
        "formula": scenario::expression::LONGEST,
        "plan": {
            "shortest": plan("width/minimum"),
            "longest": plan("width/maximum"),
            "points": plan("terrain/items/properties/points/maxItems"),
            "label": scenario::LONGEST_LABEL,
        },
        "ogre": {
            "counter": ogre("counters/additionalProperties/properties/start/maximum"),
            "units": adjutant_ogre::spec::MOST_UNITS,
            // Its commands give a turn, cells, weapons and a distance as a `u8`.
            "count": u8::MAX,
        },
        "hall": {
            "announcement": adjutant_hall::LONGEST_ANNOUNCEMENT,
            "stock": adjutant_hall::MOST_STOCK,
            "cards": adjutant_hall::MOST_CARDS,
        },
    });
    let later = (1..).map(Colour::nth).take_while(|&colour| colour != Colour::nth(0));
    let colours = json!([Colour::nth(0)].into_iter().chain(later).collect::<Vec<_>>());
    [
        format!("/** The most of each, or the longest. */\nexport const limits = {limits:#};\n"),
        format!("/** As they are given out where none is named. */\nexport const coloursInTurn: Colour[] = {colours};\n"),
        format!("/** A spot on the table's photo is in this many parts of its width and depth. */\nexport const ACROSS = {ACROSS};\n"),
    ]
    .join("\n")
}

#[test]
fn the_uis_wire_types_are_current() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, seen: HashSet::new(), by_name: BTreeMap::new() };
    all.visit::<Request>();
    all.visit::<Reply>();
    all.visit::<Greeting>();
    let declarations: Vec<String> = all.by_name.into_values().collect();
    let text = format!(
        "// Generated from Rust by `UPDATE=1 cargo test -p adjutant-app --test generated`.\n\n{}\n{}",
        declarations.join("\n").replace(" \n", "\n"),
        constants(),
    );

    is_current("../../../ui/src/api/wire.ts", &text);
}

fn is_current(file: &str, text: &str) {
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(file, text).unwrap();
    }
    assert!(std::fs::read_to_string(file).unwrap() == text, "{file} is out of date: run this with UPDATE=1");
}

/// The names of the rules that are declared, or else of those that are not. A variant's are in italics.
fn rules(scenario: &Scenario, declared: bool) -> String {
    let (file, mut names) = (scenario.complete(), Vec::<String>::new());
    let variants = file["variants"].as_object().into_iter().flatten();
    for variant in [Vec::new()].into_iter().chain(variants.map(|(id, _)| vec![id.clone()])) {
        let played = scenario.with_variants(&variant).unwrap();
        let is_listed =
            |it: &&Value| (it["on"] == "declared") == declared && (declared || it["text"].is_string());
        for trigger in played.complete()["triggers"].as_array().unwrap().iter().filter(is_listed) {
            let name = trigger["name"].as_str().unwrap();
            if !names.iter().any(|it| it.trim_matches('*') == name) {
                names.push(if variant.is_empty() { name.to_owned() } else { format!("*{name}*") });
            }
        }
    }
    names.join("; ")
}

#[test]
fn the_table_of_ogre_scenarios_is_current() {
    const HEAD: &str = "| scenario | run by the app | declared by the players |\n|---|---|---|\n";
    let all = scenarios::list().into_iter().map(|it| (scenarios::bundled(&it.id).unwrap(), it.id));
    let row = |(scenario, id): (Scenario, String)| {
        let [run, declared] = [false, true].map(|declared| rules(&scenario, declared));
        format!("| [{}](../../scenarios/ogre/{id}.toml) | {run} | {declared} |\n", scenario.name())
    };
    let mut rows: Vec<String> = all
        .filter(|(it, _)| it.game().is::<Ogre>() && it.complete()["credit"].is_string())
        .map(row)
        .collect();
    rows.sort();
    assert_eq!(rows.len(), 14);
    let file = "../../../docs/manual/ogre-scenarios.md";
    let text = std::fs::read_to_string(file).unwrap();
    let (before, rest) = text.split_once(HEAD).unwrap();
    is_current(file, &format!("{before}{HEAD}{}{}", rows.concat(), &rest[rest.find("\n## ").unwrap()..]));
}
