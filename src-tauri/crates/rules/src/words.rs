//! Small helpers for the sentences that players read.

/// "1 hit", "3 hits".
pub fn count(n: impl Into<u64>, noun: &str) -> String {
    match n.into() {
        1 => format!("1 {noun}"),
        n => format!("{n} {noun}s"),
    }
}

/// "3 tenths", "1/8".
pub fn fraction(n: u32, of: u32) -> String {
    if of == 10 { count(n, "tenth") } else { format!("{n}/{of}") }
}

/// "a", "a and b", "a, b and c".
pub fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "and")
}

/// "a", "a or b", "a, b or c".
pub fn choice<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "or")
}

fn joined<T: AsRef<str>>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => (*only).to_owned(),
        Some((last, rest)) => format!("{} {word} {last}", rest.join(", ")),
    }
}

/// "+2", "−1", with a real minus sign.
pub fn signed(n: i32) -> String {
    if n < 0 { format!("−{}", n.unsigned_abs()) } else { format!("+{n}") }
}

/// "twice", "3 times".
pub fn times(n: u32) -> String {
    if n == 2 { "twice".to_owned() } else { format!("{n} times") }
}

/// "3", "61–90".
pub fn span(from: u32, to: u32) -> String {
    if from == to { from.to_string() } else { format!("{from}–{to}") }
}

/// Users' text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// With its first letter a capital.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// With a full stop, unless it has one or is a question.
pub fn sentence(text: &str) -> String {
    format!("{text}{}", if text.ends_with(['.', '?']) { "" } else { "." })
}

/// "Last round", from "last_round".
pub fn from_id(id: &str) -> String {
    capital(&id.replace('_', " "))
}

/// With the full-width letters and digits of an East Asian keyboard as plain ones.
pub fn narrow(text: &str) -> String {
    let narrow = |c| if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xFEE0) as u8) } else { c };
    text.chars().map(narrow).collect()
}

/// Its words alone, in lower case with single spaces, for comparing what people have typed.
pub fn plain(text: &str) -> String {
    let text = narrow(text);
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

/// A colon joins the two, unless the heading is a question.
pub(crate) fn headed(heading: &str, text: &str) -> String {
    format!("{heading}{} {text}", if heading.ends_with('?') { "" } else { ":" })
}
