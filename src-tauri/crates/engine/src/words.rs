//! Small helpers for the sentences that players read.

/// "1 hit", "3 hits".
pub fn count(n: impl Into<u64>, noun: &str) -> String {
    match n.into() {
        1 => format!("1 {noun}"),
        n if noun.ends_with('s') => format!("{n} {noun}"),
        n => format!("{n} {noun}s"),
    }
}

/// A name and what is said of it, made to agree: "Able is pinned", but "Engineers are pinned".
/// `predicate` is in the singular, and begins with its verb.
pub fn says(name: &str, predicate: &str) -> String {
    if !is_plural(name) {
        return format!("{name} {predicate}");
    }
    let (mut said, mut before) = (name.to_owned(), "then");
    for word in predicate.split(' ') {
        let is_a_verb = before == "then" || before == "and" && ["is", "has"].contains(&word);
        let verb = word.trim_end_matches([',', '.', ':']);
        said.push(' ');
        said += &if is_a_verb { plural_verb(verb) + &word[verb.len()..] } else { word.to_owned() };
        before = word;
    }
    said
}

/// By its last word, before any number or bracket that tells it from a twin.
fn is_plural(name: &str) -> bool {
    let words = name.split('(').next().unwrap_or(name).split(' ');
    let last = words.rev().find(|word| word.chars().any(char::is_lowercase)).unwrap_or_default();
    let ends = |endings: &[&str]| endings.iter().any(|ending| last.ends_with(ending));
    ends(&["s", "men", "Men"]) && !ends(&["ss", "us", "is", "'s", "’s"])
}

fn plural_verb(verb: &str) -> String {
    match verb {
        "is" => "are".to_owned(),
        "has" => "have".to_owned(),
        _ if verb.ends_with("ies") => verb.replace("ies", "y"),
        _ if ["oes", "shes", "ches", "sses"].iter().any(|it| verb.ends_with(it)) => {
            verb[..verb.len() - 2].to_owned()
        }
        _ => verb.strip_suffix('s').unwrap_or(verb).to_owned(),
    }
}

/// "rifle" from "Rifle", but "MG 42" and "M1 Garand" as they are.
pub fn mid_sentence(name: &str) -> String {
    if name.chars().skip(1).any(|it| it.is_uppercase() || it.is_numeric()) {
        name.to_owned()
    } else {
        name.to_lowercase()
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

/// Its runs of letters and digits, with a `joint` between them.
pub fn rejoined(text: &str, joint: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(joint)
}

/// How a formula names a thing that has no id: "mg_team", from "MG team".
pub fn slug(name: &str) -> String {
    rejoined(name, "_").to_lowercase()
}

/// With the full-width letters and digits of an East Asian keyboard as plain ones.
pub fn narrow(text: &str) -> String {
    let narrow = |c| if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xFEE0) as u8) } else { c };
    text.chars().map(narrow).collect()
}

/// Its words alone, in lower case with single spaces, for comparing what people have typed.
pub fn plain(text: &str) -> String {
    rejoined(&narrow(text), " ").to_lowercase()
}

/// A colon joins the two, unless the heading is a question.
pub fn headed(heading: &str, text: &str) -> String {
    format!("{heading}{} {text}", if heading.ends_with('?') { "" } else { ":" })
}

#[test]
fn a_verb_agrees_with_a_plural_name() {
    for (name, predicate, said) in [
        ("Able", "is routed.", "Able is routed."),
        ("Engineers", "is routed.", "Engineers are routed."),
        ("Engineers 2", "tries to rally.", "Engineers 2 try to rally."),
        ("Riflemen (Red)", "moves, and is in cover.", "Riflemen (Red) move, and are in cover."),
        ("Scouts", "ambushes Guns, then falls back.", "Scouts ambush Guns, then fall back."),
        ("Guards", "will draw no cards.", "Guards will draw no cards."),
        ("Waffen-SS", "has moved.", "Waffen-SS has moved."),
        ("Brutus", "does not hold it.", "Brutus does not hold it."),
    ] {
        assert_eq!(says(name, predicate), said);
    }
}
