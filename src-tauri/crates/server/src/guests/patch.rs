//! One view as a JSON Patch (RFC 6902) on the one before.
//!
//! It compares text, and reads only as deep as the two differ. It also follows a list that has lost its first
//! items, as a page of the log does at every move, where a diff by place would send the whole list again.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::value::RawValue;

/// What it costs to replace a value whole, besides the value and its path.
const REPLACEMENT: &str = r#"{"op":"replace","path":"","value":},"#;
/// An object of no more bytes goes whole, so that its keys keep their order: a page compares such things as text.
const SMALL: usize = 200;

/// The message that turns `before` into `after`. None if that is no shorter than `after` itself.
pub(super) fn between(before: &str, after: &str) -> Option<String> {
    let mut patch = Patch::default();
    patch.compare("", before, after);
    let message = format!(r#"{{"type":"patch","patch":[{}]}}"#, patch.0.trim_end_matches(','));
    (message.len() < after.len()).then_some(message)
}

/// Its operations so far, each with a comma after it.
#[derive(Default)]
struct Patch(String);

impl Patch {
    fn write(&mut self, op: &str, path: &str, value: Option<&str>) {
        let _ = write!(self.0, r#"{{"op":"{op}","path":{}"#, serde_json::Value::from(path));
        self.0.extend(value.into_iter().flat_map(|value| [r#","value":"#, value]).chain(["},"]));
    }

    fn compare(&mut self, path: &str, old: &str, new: &str) {
        if old == new {
            return;
        }
        let start = self.0.len();
        let by_parts = match (old.bytes().next(), new.bytes().next()) {
            (Some(b'{'), Some(b'{')) if new.len() > SMALL => self.compare_objects(path, old, new),
            (Some(b'['), Some(b'[')) => self.compare_lists(path, old, new),
            _ => None,
        };
        if by_parts.is_none() || self.0.len() - start > new.len() + path.len() + REPLACEMENT.len() {
            self.0.truncate(start);
            self.write("replace", path, Some(new));
        }
    }

    fn compare_objects(&mut self, path: &str, old: &str, new: &str) -> Option<()> {
        let read = |text| serde_json::from_str::<BTreeMap<String, &RawValue>>(text).ok();
        let (mut old, new) = (read(old)?, read(new)?);
        let path = |key: &str| format!("{path}/{}", key.replace('~', "~0").replace('/', "~1"));
        for (key, is) in new {
            match old.remove(&key) {
                Some(was) => self.compare(&path(&key), was.get(), is.get()),
                None => self.write("add", &path(&key), Some(is.get())),
            }
        }
        old.keys().for_each(|key| self.write("remove", &path(key), None));
        Some(())
    }

    fn compare_lists(&mut self, path: &str, old: &str, new: &str) -> Option<()> {
        let read = |text| serde_json::from_str::<Vec<&RawValue>>(text).ok();
        let (old, new) = (read(old)?, read(new)?);
        let path = |place: usize| format!("{path}/{place}");
        let gone =
            new.first().and_then(|first| old.iter().position(|it| it.get() == first.get())).unwrap_or(0);
        (0..gone).for_each(|_| self.write("remove", &path(0), None));
        let old = &old[gone..];
        for (place, is) in new.iter().enumerate() {
            match old.get(place) {
                Some(was) => self.compare(&path(place), was.get(), is.get()),
                None => self.write("add", &path(place), Some(is.get())),
            }
        }
        (new.len()..old.len()).for_each(|_| self.write("remove", &path(new.len()), None));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use adjutant_engine::dice::{Dice, Stream};
    use serde_json::{Value, json};

    /// Of few enough parts that two often have much in common.
    fn any_value(rng: &mut Stream, depth: u32) -> Value {
        let keys = ["a", "b/c", "~1", "\"", "", "__proto__"];
        match rng.below(if depth == 0 { 2 } else { 6 }) {
            0 => json!(rng.below(2)),
            1 => json!("é".repeat(100)),
            2 | 3 => (0..rng.below(6)).map(|_| any_value(rng, depth - 1)).collect(),
            _ => {
                let kept: Vec<_> = keys.into_iter().filter(|_| !rng.one_in(4)).collect();
                kept.into_iter().map(|key| (key, any_value(rng, depth - 1))).collect()
            }
        }
    }

    #[test]
    fn another_reader_of_the_standard_gets_the_new_value() {
        let (mut rng, mut patched) = (Dice::new(1).for_random_play(), 0);
        for _ in 0..2000 {
            let (mut before, after) = (any_value(&mut rng, 2), any_value(&mut rng, 2));
            let Some(message) = super::between(&before.to_string(), &after.to_string()) else { continue };
            let patch = serde_json::from_str::<Value>(&message).unwrap()["patch"].take();
            json_patch::patch(&mut before, &serde_json::from_value::<json_patch::Patch>(patch).unwrap())
                .unwrap();
            assert_eq!(before, after);
            patched += 1;
        }
        assert!(patched > 50, "{patched}");
    }
}
