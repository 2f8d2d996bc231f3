//! Renaming an item of a draft, so that whatever names it follows.

use serde_json::Value;

use super::places::{each_text, unwrapped};
use super::vocabulary::kinds;
use super::{Editing, Names, UNITS, each};
use crate::game::GameKind;
use crate::script::parts;

/// A word that the draft had for a thing of one kind, and the word that it has now.
struct Swap<'a> {
    kind: &'a str,
    old: &'a str,
    new: &'a str,
}

/// `item` is a path such as `sides/0/units/2`. None if nothing with a name is there.
///
/// A word that still names something else is left alone, and so is one whose successor would.
pub fn rename(file: &mut Value, game: GameKind, item: &str, name: &str) -> Option<()> {
    let (editing, schema) = (game.editing?, (game.schema)());
    let before = (editing.names)(file);
    let old = file.pointer_mut(&format!("/{item}/name")).filter(|it| it.is_string())?;
    let old = std::mem::replace(old, name.into());
    let after = (editing.names)(file);
    for (kind, words) in &before {
        let Some(swap) = Swap::between(kind, words, &after) else { continue };
        let mut follow = |text: &mut String, schema: &Value| swap.follow(text, schema, &editing);
        each_text(file, schema, &mut follow);
        each(file, "variants/*/changes").into_iter().for_each(|it| each_text(it, schema, &mut follow));
    }
    rekey_variants(file, item, old.as_str()?, name)
}

/// A variant names the items of a list by name, where they have no id.
fn rekey_variants(file: &mut Value, item: &str, old: &str, new: &str) -> Option<()> {
    let (mut path, mut within) = (String::from("variants/*/changes"), &*file);
    for step in item.rsplit_once('/')?.0.split('/') {
        within = within.pointer(&format!("/{step}"))?;
        path = format!("{path}/{}", within["id"].as_str().unwrap_or(step));
    }
    for changes in each(file, &path).into_iter().filter_map(Value::as_object_mut) {
        let renamed = |(key, it): (String, Value)| (if key == old { new.to_owned() } else { key }, it);
        *changes = std::mem::take(changes).into_iter().map(renamed).collect();
    }
    Some(())
}

impl<'a> Swap<'a> {
    fn between(kind: &'a str, before: &'a [(String, String)], after: &'a Names) -> Option<Swap<'a>> {
        let only_in = |these: &'a [(String, String)], others: &[(String, String)]| {
            let others: std::collections::BTreeSet<_> = others.iter().map(|it| &it.0).collect();
            these.iter().find(|it| !others.contains(&it.0)).map(|it| it.0.as_str())
        };
        let after = after.get(kind)?;
        Some(Swap { kind, old: only_in(before, after)?, new: only_in(after, before)? })
    }

    fn follow(&self, text: &mut String, schema: &Value, editing: &Editing) {
        if schema["x-refers"] == self.kind && schema["x-several"] == true {
            *text = self.in_arguments(text, &|_| Some(self.kind));
        } else if schema["x-refers"] == self.kind && text == self.old {
            self.new.clone_into(text);
        } else if unwrapped(schema)["format"] == "formula" {
            *text = self.in_formula(text, editing);
        } else if schema["x-text"] == "message" {
            let quoted = |it| format!("{{{}}}", self.in_formula(it, editing));
            *text = parts(text)
                .map(|(plain, it)| [plain, &it.map(quoted).unwrap_or_default()].concat())
                .collect();
        }
    }

    fn in_formula(&self, formula: &str, editing: &Editing) -> String {
        let call = |part: &str| {
            let (head, arguments) = part.rsplit_once('(')?;
            let query = head.trim_end().rsplit(|c| !is_word(c)).next()?;
            let kinds = kinds(editing.queries.iter().find(|it| it.0 == query)?.1);
            let kind_at = |at: usize| kinds.get(at).or(kinds.last().filter(|it| **it == UNITS)).copied();
            Some(format!("{head}({}", self.in_arguments(arguments, &kind_at)))
        };
        formula.split_inclusive(')').map(|part| call(part).unwrap_or_else(|| part.to_owned())).collect()
    }

    fn in_arguments<'k>(&self, text: &str, kind_at: &dyn Fn(usize) -> Option<&'k str>) -> String {
        let (mut swapped, mut at) = (String::new(), 0);
        for part in text.split_inclusive(|c| !is_word(c)) {
            let word = part.trim_end_matches(|c| !is_word(c));
            match word.strip_suffix(self.old).filter(|_| kind_at(at) == Some(self.kind)) {
                Some(sign @ ("" | "not_")) => swapped.extend([sign, self.new, &part[word.len()..]]),
                _ => swapped += part,
            }
            at += usize::from(!word.is_empty());
        }
        swapped
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
