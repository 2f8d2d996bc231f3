//! One line of a pasted list: its marks, its points, and the parts that say something of a unit.

use adjutant_engine::points::{MOST_POINTS, Points};
use adjutant_engine::words::narrow;
use adjutant_firefight::spec::{Quality, Stats};

use crate::roster::names::is_vehicle_name;
use crate::roster::sheet::{Column, cells};
use crate::roster::stats::{self, Stat};
use crate::roster::words::{Body, Fit, Role, Words, folded};
use crate::roster::{army_forge, phrase};

/// The rest of a line is not looked at.
const LONGEST: usize = 1000;
const MOST_PARTS: usize = 60;
/// A bare number up to this could be a unit's size. A greater one is its points.
pub(super) const MOST_UNLABELLED: u32 = 20;
const BULLETS: &str = "•◦▪▫‣·●○■□►➤-–—*+>.";

#[derive(Default)]
pub(super) struct Line {
    /// Grows with its indent and its bullets.
    pub depth: usize,
    pub bullet: Option<char>,
    /// It is set off as a heading: `# HQ`, `+ HQ +`, `HQ:`.
    pub is_banner: bool,
    /// It is between plus signs, which army builders keep for headings.
    pub is_framed: bool,
    /// It is a weapon's line, with its range and other numbers of the builder's game.
    pub has_range: bool,
    /// Markdown's, of which a lesser heading has more.
    pub hashes: usize,
    /// It is in columns.
    pub is_row: bool,
    pub follows_gap: bool,
    /// The first is its subject.
    pub parts: Vec<Part>,
    pub points: Option<Points>,
    /// Its points are for each of several.
    pub is_each: bool,
    /// A small number that has no word with it.
    pub number: Option<u32>,
    /// From "Men: 10", or a small number beside its points.
    pub size: Option<u32>,
    pub quality: Option<Quality>,
    pub stats: Stats,
}

pub(super) struct Part {
    pub count: Option<u32>,
    pub text: String,
    pub words: Words,
    /// A part belongs to the last one before it of a lower level, as a weapon does to its man.
    pub level: usize,
    /// It came after "with".
    pub is_carried: bool,
    /// A range follows it, so it is a weapon.
    pub has_range: bool,
    pub penetration: Option<u32>,
}

impl Part {
    fn new(text: &str, level: usize, is_carried: bool) -> Part {
        let (count, text) = phrase::counted(text);
        let text = after_with(text).unwrap_or(text);
        Part {
            count,
            text: text.to_owned(),
            words: Words::of(text),
            level,
            is_carried,
            has_range: false,
            penetration: None,
        }
    }

    pub fn role(&self) -> Option<Role> {
        let is_named_leader =
            || self.words.mentions_leader() && self.body().is_none() && self.words.weapon().is_none();
        self.words.role().or_else(|| is_named_leader().then_some(Role::Leader))
    }

    /// "3 crew" are men.
    pub fn body(&self) -> Option<Body> {
        self.words.body().filter(|_| self.words.role().is_none())
    }

    pub fn is_vehicle(&self) -> bool {
        is_vehicle_name(&self.words)
    }

    pub fn is_weapon(&self) -> bool {
        self.words.weapon().is_some() && self.role().is_none() && self.body().is_none() && !self.is_vehicle()
    }

    pub fn weapon_id(&self) -> Option<&'static str> {
        self.words.weapon_id()
    }

    pub fn is_support(&self) -> bool {
        self.weapon_id().is_some_and(|id| !["rifle", "smg", "musket", "hand_weapon"].contains(&id))
    }

    /// "3x 57mm gun", which is three units.
    pub fn is_crew_served(&self) -> bool {
        let is_gun =
            self.weapon_id().is_some_and(|id| id.ends_with("_gun") || ["hmg", "mortar"].contains(&id));
        is_gun && self.count.is_some() && self.is_weapon()
    }

    pub fn is_known(&self) -> bool {
        self.role().is_some()
            || self.body().is_some()
            || self.is_vehicle()
            || self.words.real_weapon().is_some()
    }

    /// A sentence, and no name.
    pub fn is_prose(&self) -> bool {
        self.text.split(' ').count() > 8
    }
}

impl Line {
    pub fn read(raw: &str) -> Line {
        let raw =
            without_tags(&narrow(&raw.chars().take(LONGEST).collect::<String>())).replace('\u{a0}', " ");
        let mut line = Line::default();
        let text = line.take_marks(&raw.replace("**", "").replace("__", "")).to_owned();
        line.is_row = text.contains('\t');
        // A count can have a column of its own.
        let text = match text.split_once('\t') {
            Some((count, rest)) if count.trim().parse::<u32>().is_ok() => {
                format!("{count} {}", rest.replace('\t', " | "))
            }
            _ => text.replace('\t', " | "),
        };
        let text = unbracketed(unbracketed(text, "Tough"), "AP");
        let segments = segments(&text);
        let is_priced_apart = segments[0].0.trim_end().ends_with(|c: char| c.is_ascii_digit())
            && segments[1..].iter().take(MOST_PARTS).any(|(segment, _)| gives_points(segment));
        for (segment, level) in segments.into_iter().take(MOST_PARTS) {
            let ends_in_name = is_priced_apart && level == 0;
            // "Armies of Germany, page 19".
            if !folded(segment).split(' ').any(|word| word == "page") {
                phrase::parts(segment)
                    .take(MOST_PARTS)
                    .for_each(|part| line.take_part(part, level, ends_in_name));
            }
        }
        line.parts.truncate(MOST_PARTS);
        let is_counted =
            line.subject().is_some_and(|part| part.count.is_some() && part.body() <= Some(Body::Team))
                || line.parts.iter().any(|part| part.count.is_some() && part.role().is_some());
        if line.points.is_some() {
            line.size = line.number.take();
        } else if line.number > Some(MOST_UNLABELLED) || is_counted {
            line.points = line.number.take().map(|points| f64::from(points).into());
        }
        line
    }

    pub fn subject(&self) -> Option<&Part> {
        self.parts.first()
    }

    fn take_marks<'a>(&mut self, raw: &'a str) -> &'a str {
        let mut text = raw.trim();
        self.depth =
            raw.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 4 } else { 1 }).sum();
        let frame =
            text.chars().next().filter(|&mark| mark == '#' || "+=-~_".contains(mark) && text.ends_with(mark));
        if let Some(mark) = frame {
            (self.is_banner, self.is_framed) = (true, mark == '+');
            self.hashes = text.len() - text.trim_start_matches('#').len();
            text = text.trim_matches(mark).trim();
        }
        while let Some((bullet, rest)) = bullet(text) {
            self.depth += if "◦○▫".contains(bullet) { 4 } else { 2 };
            (self.bullet, text) = (Some(bullet), rest.trim_start());
        }
        self.is_banner |= text.ends_with(':');
        text.trim_matches(['*', '_', '`'])
    }

    /// With `ends_in_name`, the number that ends the part is its name's: "Squad 21 [120 pts]".
    fn take_part(&mut self, text: &str, level: usize, ends_in_name: bool) {
        let text = self.take_points(text.trim_matches([' ', '.']), ends_in_name);
        let words = Words::of(&text);
        let roll = text.strip_prefix('Q').and_then(|roll| roll.parse().ok()).map(army_forge::quality);
        let is_rating = words.as_quality().is_some() || text.split(' ').count() <= 3 && is_rating(&text);
        if self.take_stat(&text, level) {
            self.quality = self.quality.or(roll);
        } else if text.ends_with(['"', '”', '″']) && !text.contains(char::is_alphabetic) {
            self.has_range = true;
            self.parts.last_mut().into_iter().for_each(|weapon| weapon.has_range = true);
        } else if let Some(number) = cells::number(&text).filter(|_| !text.contains(char::is_alphabetic)) {
            // Of two, the second is the points.
            match self.number {
                _ if self.has_range => {}
                None if number.fract() == 0.0 => self.number = Some(number as u32),
                _ => self.points = self.points.or(Some(number.min(MOST_POINTS).into())),
            }
        } else if text.eq_ignore_ascii_case("each") {
            self.is_each = true;
        } else if text.eq_ignore_ascii_case("free") {
            self.points = Some(Points::default());
        } else if let Some(quality) = cells::quality(&text).filter(|_| is_rating)
            // "Militia" alone is a name.
            && (!self.parts.is_empty() || words.as_quality().is_none_or(|(_, fit)| fit != Fit::Nearest))
        {
            self.quality = self.quality.or(Some(quality));
        } else if self.is_row && self.has_range && words.role().is_none() || is_other_cost(&text) {
            // The columns after a weapon's range, and a count of dice, are of the builder's own game.
        } else if text.contains(char::is_alphanumeric) {
            match phrase::armed(&text) {
                (who, Some(carried)) if who.parse::<u32>().is_err() && after_with(&text).is_none() => {
                    self.parts.push(Part::new(who, level, false));
                    let carried = phrase::parts(carried).map(|part| Part::new(part, level + 1, true));
                    self.parts.extend(carried);
                }
                _ => {
                    let (name, size) = split_size(&text);
                    self.parts.push(Part::new(name, level, after_with(name).is_some()));
                    self.parts.extend(size.map(|size| Part::new(size, level + 1, false)));
                }
            }
        }
    }

    /// Army Forge's "Q4", "D5", "Tough3" and "AP1". Only after a quality is "D6" no die.
    fn take_stat(&mut self, text: &str, level: usize) -> bool {
        let (name, number) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        match name {
            "Q" => !self.parts.is_empty() && Stat::Hit.fill(&mut self.stats, number),
            "D" => {
                self.stats.hit.is_some()
                    && self.stats.save.is_none()
                    && Stat::Save.fill(&mut self.stats, number)
            }
            // One in brackets is a mount's or a shield's.
            "Tough" if !number.is_empty() => level > 1 || Stat::Wounds.fill(&mut self.stats, number),
            "AP" if !number.is_empty() => {
                let bearer = self.parts.iter_mut().rfind(|part| part.level < level);
                bearer.into_iter().for_each(|weapon| weapon.penetration = stats::penetration(number));
                true
            }
            _ => false,
        }
    }

    /// Gives the rest: "Rifle squad", of "Rifle squad 100 pts" or "1000pts Rifle company".
    fn take_points(&mut self, text: &str, ends_in_name: bool) -> String {
        let mut words: Vec<&str> = text.split_whitespace().collect();
        // "340/1000" is 340 of an allowance.
        let number =
            |word: &str| cells::number(word.split('/').next()?).filter(|points| points.abs() <= MOST_POINTS);
        let is_unit = |word: &str| ["pt", "p"].contains(&word) || Column::named(word) == Some(Column::Points);
        let found = (0..words.len()).rev().find_map(|at| {
            let (digits, unit) =
                words[at].split_at(words[at].trim_end_matches(|c: char| !c.is_ascii_digit()).len());
            let is_apart =
                unit.is_empty() && words.get(at + 1).is_some_and(|next| is_unit(next) || *next == "each");
            let is_last = at > 0
                && !ends_in_name
                && at + 1 == words.len()
                && unit.is_empty()
                && ends_name(&words[..at], number(digits)?);
            (is_apart || is_last || !unit.is_empty() && is_unit(unit)).then_some((
                at,
                usize::from(is_apart),
                number(digits)?,
            ))
        });
        if let Some((at, unit, points)) = found {
            self.points = self.points.or(Some(points.into()));
            self.is_each |= words[at..].iter().any(|word| ["each", "ea"].contains(word));
            words.drain(at..=at + unit);
        }
        words.pop_if(|word| ["each", "ea"].contains(word) && (found.is_some() || text.contains(' ')));
        words.join(" ")
    }
}

/// "Tough(3)" as "Tough3", so that its number is not taken for a size or for points.
fn unbracketed(text: String, rule: &str) -> String {
    let opening = format!("{rule}(");
    let mut pieces = text.split(&opening);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + rule + &piece.replacen(')', "", 1))
}

fn gives_points(segment: &str) -> bool {
    let mut line = Line::default();
    let rest = line.take_points(segment, false);
    line.points.is_some() || rest.parse().is_ok_and(|number: u32| number > MOST_UNLABELLED)
}

/// "12 order dice".
fn is_other_cost(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && ["dice", "PL", "CP"]
            .iter()
            .any(|cost| text.rsplit(' ').next().is_some_and(|word| word.eq_ignore_ascii_case(cost)))
}

/// "Section 1" and "10 men", of "Section 1 10 men".
fn split_size(text: &str) -> (&str, Option<&str>) {
    let size = text.rmatch_indices(' ').nth(1).map(|(at, _)| (&text[..at], &text[at + 1..])).filter(
        |(name, size)| {
            let (count, noun) = phrase::counted(size);
            count.is_some() && Column::named(noun) == Some(Column::Figures) && !name.ends_with("with")
        },
    );
    size.map_or((text, None), |(name, size)| (name, Some(size)))
}

fn after_with(text: &str) -> Option<&str> {
    ["with ", "armed with ", "equipped with ", "w/"].iter().find_map(|with| text.strip_prefix(with))
}

/// Whether a number after these words is their points. That of "Squad 2" or "Sd.Kfz. 251" is not.
fn ends_name(words: &[&str], number: f64) -> bool {
    let last = Words::of(words[words.len() - 1]);
    let is_counted = words[0].ends_with('x') && phrase::counted(&words.join(" ")).0.is_some();
    last.as_quality().is_some_and(|_| words[words.len() - 1].len() > 2)
        || cells::is_total(&words.join(" "))
        || (last.body().is_some() || last.is_man()) && (is_counted || number > f64::from(MOST_UNLABELLED))
}

/// "Confident Veteran", "TQ D8" and "D8/D10".
fn is_rating(text: &str) -> bool {
    let is_of_rating = |word: &str| {
        Words::of(word).as_quality().is_some() && word.len() > 1
            || Column::named(word) == Some(Column::Quality)
    };
    let motivations = ["confident", "fearless", "reluctant", "morale"];
    text.split([' ', '/']).all(|word| is_of_rating(word) || motivations.contains(&folded(word).as_str()))
}

/// A mark, or "1." or "a)", with what follows it.
fn bullet(text: &str) -> Option<(char, &str)> {
    let (word, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    let mark = text.chars().next()?;
    let label = word.strip_suffix(['.', ')']).filter(|label| label.len() <= 2 && !rest.is_empty());
    if label.is_some_and(|label| label.parse::<u32>().is_ok() || label.len() == 1 && word.ends_with(')')) {
        return Some(('#', rest));
    }
    // The dot of ".50 cal" is none.
    let rest = &text[mark.len_utf8()..];
    (BULLETS.contains(mark) && (mark != '.' || !rest.starts_with(|c: char| c.is_ascii_digit())))
        .then_some((mark, rest))
}

/// Without a forum's `[b]` and `[/b]`.
fn without_tags(text: &str) -> String {
    let tags = [
        "b", "i", "u", "list", "size", "color", "font", "quote", "code", "spoiler", "center", "url", "indent",
    ];
    let mut pieces = text.split('[');
    let mut bare = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let name =
            |tag: &str| tag.trim_start_matches('/').split('=').next().unwrap_or_default().to_lowercase();
        match piece.split_once(']') {
            Some(("*", rest)) => bare.extend(["- ", rest]),
            Some((tag, rest)) if tags.contains(&name(tag).as_str()) => bare += rest,
            _ => bare.extend(["[", piece]),
        }
    }
    bare
}

/// Cut at brackets, colons and dashes, each with its level.
fn segments(text: &str) -> Vec<(&str, usize)> {
    let (mut segments, mut start, mut brackets, mut is_past_subject) = (Vec::new(), 0, 0_usize, false);
    let mut before = ' ';
    for (at, letter) in text.char_indices() {
        let end = at + letter.len_utf8();
        let is_spaced = before == ' ' && text[end..].starts_with(' ');
        let is_leader_dot = letter == '…' || letter == '.' && (before == '.' || text[end..].starts_with('.'));
        // "LVT(A)1" and "Pz 38(t)" are names.
        let is_in_name =
            letter == '(' && before != ' ' && text[end..].find(')').is_some_and(|length| length <= 2);
        let parts_them = brackets == 0
            && (":|=@—".contains(letter) || "-–".contains(letter) && is_spaced || is_leader_dot);
        if parts_them || "([{".contains(letter) && !is_in_name || ")]}".contains(letter) && brackets > 0 {
            segments.push((&text[start..at], usize::from(is_past_subject) + 2 * brackets));
            start = end;
            is_past_subject = true;
            brackets = if "([{".contains(letter) { brackets + 1 } else { brackets.saturating_sub(1) };
        }
        before = letter;
    }
    segments.push((&text[start..], usize::from(is_past_subject) + 2 * brackets));
    segments
}
