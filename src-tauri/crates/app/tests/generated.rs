//! Files that are generated from the Rust types. `UPDATE=1 cargo test -p adjutant-app --test generated` rewrites them.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use adjutant_app::{Greeting, Reply, Request};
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

#[test]
fn the_uis_wire_types_are_current() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, seen: HashSet::new(), by_name: BTreeMap::new() };
    all.visit::<Request>();
    all.visit::<Reply>();
    all.visit::<Greeting>();
    let declarations: Vec<String> = all.by_name.into_values().collect();
    let text = format!(
        "// Generated from Rust by `UPDATE=1 cargo test -p adjutant-app --test generated`.\n\n{}",
        declarations.join("\n").replace(" \n", "\n")
    );

    let file = Path::new("../../../ui/src/api/wire.ts");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(file, &text).unwrap();
    }
    assert!(std::fs::read_to_string(file).unwrap() == text, "wire.ts is out of date: see its first line");
}
