//! Ways to spoil a good input. Most keep its syntax, to get past the parser to the code behind it.

use adjutant_engine::dice::Stream;
use serde_json::{Value, json};

const NUMBERS: [&str; 22] = [
    "0",
    "1",
    "2",
    "3",
    "7",
    "-1",
    "20",
    "99",
    "100",
    "255",
    "256",
    "999",
    "65535",
    "999999",
    "2147483647",
    "-2147483648",
    "4294967295",
    "9223372036854775807",
    "18446744073709551615",
    "0.000001",
    "1e308",
    "999999.999999",
];
const SCRAPS: [&str; 24] = [
    "", " ", "\n", "\0", "\"", "/", "/0", "-", "+", ",", ".", "½", "第", "\u{feff}", "İ", "😀", "D", " x ",
    "(", ")", "*", "<", "[", "{",
];

fn one_of<'a, T>(rng: &mut Stream, items: &'a [T]) -> &'a T {
    rng.pick(items).unwrap()
}

pub fn of_bytes(bytes: &mut Vec<u8>, rng: &mut Stream) {
    let at = rng.below(bytes.len() as u32 + 1) as usize;
    let to = bytes.len().min(at + rng.below(24) as usize);
    let next = |from: usize, is_it: &dyn Fn(&u8) -> bool| {
        bytes[from..].iter().position(is_it).map_or(bytes.len(), |it| from + it)
    };
    let is_a_letter = |it: &u8| it.is_ascii_alphabetic() || *it == b'_';
    let word = |from| (next(from, &is_a_letter), next(next(from, &is_a_letter), &|it| !is_a_letter(it)));
    let line = (
        next(at, &|it| *it == b'\n'),
        next(bytes.len().min(next(at, &|it| *it == b'\n') + 1), &|it| *it == b'\n'),
    );
    let ((from, to), new): ((usize, usize), Vec<u8>) = match rng.below(12) {
        0..5 => {
            let from = next(at, &u8::is_ascii_digit);
            ((from, next(from, &|it| !it.is_ascii_digit())), (*one_of(rng, &NUMBERS)).into())
        }
        5 | 6 => {
            let (from, to) = word(rng.below(bytes.len() as u32) as usize);
            (word(at), bytes[from..to].to_vec())
        }
        7 => (line, Vec::new()),
        8 => (line, bytes[line.0..line.1].repeat(2)),
        9 => ((at, at), (*one_of(rng, &SCRAPS)).into()),
        10 => ((at, to), bytes[at..to].repeat(*one_of(rng, &[0, 2, 300]))),
        _ => ((at, to.min(at + 1)), vec![rng.below(256) as u8]),
    };
    bytes.splice(from..to, new);
}

/// Changes one part, at any depth.
pub fn of_json(value: &mut Value, rng: &mut Stream) {
    let mut parts: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !parts.is_empty() && !rng.one_in(8) {
        let place = rng.below(parts.len() as u32) as usize;
        return of_json(parts[place], rng);
    }
    match value {
        _ if rng.one_in(20) => {
            *value = one_of(rng, &[json!(null), json!(0), json!(""), json!([]), json!({})]).clone()
        }
        Value::Bool(on) => *on = !*on,
        Value::Null | Value::Number(_) => {
            *value = serde_json::from_str(one_of::<&str>(rng, &NUMBERS)).unwrap()
        }
        Value::String(text) => {
            let mut bytes = std::mem::take(text).into_bytes();
            of_bytes(&mut bytes, rng);
            *text = String::from_utf8_lossy(&bytes).into_owned();
        }
        Value::Array(items) if !items.is_empty() => {
            let [a, b] = [(); 2].map(|()| rng.below(items.len() as u32) as usize);
            match rng.below(3) {
                0 => drop(items.remove(a)),
                1 => items.insert(b, items[a].clone()),
                _ => items.swap(a, b),
            }
        }
        Value::Object(fields) => drop(
            fields
                .keys()
                .nth(rng.below(fields.len() as u32) as usize)
                .cloned()
                .map(|key| fields.shift_remove(&key)),
        ),
        Value::Array(items) => items.push(json!(0)),
    }
}
