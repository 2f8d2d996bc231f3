//! Men and weapons as people write them: "NCO with SMG, 7x rifle + Bren".

use adjutant_engine::words::plain;
use adjutant_firefight::forces::armoury::{RIFLE, STANDARD, key};

use super::list::{Arm, fit_name};
use super::words::{Role, Words};

/// No unit has more of one weapon than this in the middle of a phrase. A greater number is part of a name.
const MOST_RUN_ON: u32 = 20;

/// "7 rifle, 1 LMG", "rifles x7 + Bren", "1 SMG (leader)". A man with no weapon has none, unless he has a role.
pub(super) fn arms(cell: &str) -> impl Iterator<Item = Arm> {
    parts(cell).filter_map(arm)
}

/// "1 NCO and 4 men". None if anything else is in it, or if no number is.
pub(super) fn men(text: &str) -> Option<u32> {
    let man = |part| {
        let (count, name) = counted(part);
        let is_vague = name.contains(|c: char| c.is_ascii_digit()) && !name.starts_with(['1', '2']);
        Words::of(armed(name).0).role().filter(|_| !is_vague).map(|_| count)
    };
    let counts: Vec<Option<u32>> = parts(text).take(20).map(man).collect::<Option<_>>()?;
    let sum = counts.iter().fold(0_u32, |sum, count| sum.saturating_add(count.unwrap_or(1)));
    counts.iter().any(Option::is_some).then_some(sum)
}

pub(super) fn parts(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut letters, mut before) = (0_usize, text.chars().skip(1), ' ');
    let mut starts = vec![0];
    for (at, letter) in text.char_indices() {
        depth = match letter {
            '(' => depth + 1,
            ')' => depth.saturating_sub(1),
            _ => depth,
        };
        // The comma of "7,5 cm" and "1,200".
        let after = letters.next().unwrap_or(' ');
        let is_in_number =
            letter == ',' && before.is_ascii_digit() && after.is_ascii_digit() && !parts_counts(text, at);
        if depth == 0 && ",;|+\n\r".contains(letter) && !is_in_number {
            starts.push(at + 1);
        }
        before = letter;
    }
    let ends: Vec<usize> = starts[1..].iter().map(|start| start - 1).chain([text.len()]).collect();
    let parts = starts.into_iter().zip(ends).map(|(start, end)| text[start..end].trim());
    parts.flat_map(joined_by_and).flat_map(run_on).map(str::trim).filter(|part| !part.is_empty())
}

/// The comma of "1 MP 40,8 rifles" does.
fn parts_counts(text: &str, comma: usize) -> bool {
    let (count, name) = counted(text[comma + 1..].split(',').next().unwrap_or_default());
    count.is_some() && is_known(name)
}

/// "7 rifles and 1 Bren" is two, and "sword and shield" is one.
fn joined_by_and(part: &str) -> Vec<&str> {
    let is_next = |rest: &str| {
        let (count, name) = counted(rest);
        count.is_some() && !name.is_empty() && rest.contains(' ')
    };
    let joins = [" and ", " & ", " / ", "/", ". ", " und ", " et ", " y ", " e ", " i "];
    let joins = joins.into_iter().flat_map(|join| part.match_indices(join).take(20));
    let is_a_cut = |&(at, end): &(usize, usize)| {
        let (before, rest) = (&part[..at], &part[end..]);
        let is_two_known = part[at..end].trim().len() == 3 && is_known(before) && is_known(rest);
        !is_in_name(before, rest) && (is_next(rest) || is_two_known)
    };
    let mut joins: Vec<(usize, usize)> =
        joins.map(|(at, join)| (at, at + join.len())).filter(is_a_cut).collect();
    joins.sort_unstable();
    let starts = std::iter::once(0).chain(joins.iter().map(|(_, end)| *end));
    let ends = joins.iter().map(|(start, _)| *start).chain([part.len()]);
    starts.zip(ends).filter_map(|(start, end)| part.get(start..end)).collect()
}

/// Whether the number that `rest` starts with belongs to the words before it, as in "No. 4 rifle" and "FM 24/29 LMG".
fn is_in_name(before: &str, rest: &str) -> bool {
    let (word, number) = (before.trim_end().rsplit(' ').next(), rest.split(' ').next().unwrap_or_default());
    let word = word.unwrap_or_default();
    number.parse::<u32>().is_ok_and(|number| number > MOST_RUN_ON)
        || ["mk", "mark", "type", "no", "model", "m", "kfz", "sd kfz", "1"].contains(&plain(word).as_str())
        || Words::of(&format!("{word} {number}")).is_weapon()
}

fn is_known(name: &str) -> bool {
    let words = Words::of(name);
    words.real_weapon().is_some() || words.role().is_some()
}

/// "7 rifle 1 LMG" and "rifle 7 LMG 1", which have no commas.
fn run_on(part: &str) -> Vec<&str> {
    let is_count = |word: &str| word.trim_matches(['x', '×']).parse::<u32>().is_ok();
    let counts_follow =
        part.rsplit(' ').next().is_some_and(is_count) && !part.split(' ').next().is_some_and(is_count);
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (space, _) in part.match_indices(' ').take(60) {
        let (before, rest) = (&part[start..space], &part[space + 1..]);
        let mut words = rest.splitn(3, ' ');
        let Some(number) = words.next().filter(|word| is_count(word)) else { continue };
        let end = if counts_follow { space + 1 + number.len() } else { space };
        let next = part[end..].trim_start();
        let starts_anew = counts_follow || counted(next).0.is_some();
        let is_outside_brackets = before.matches('(').count() == before.matches(')').count();
        let follows_name = armed(before).1.is_none_or(is_known) && !before.ends_with(" x");
        if starts_anew
            && is_outside_brackets
            && follows_name
            && is_known(before)
            && is_known(next)
            && !is_in_name(before, rest)
        {
            pieces.push(&part[start..end]);
            start = end;
        }
    }
    pieces.push(&part[start..]);
    pieces
}

/// Who, and what he is armed with.
pub(super) fn armed(name: &str) -> (&str, Option<&str>) {
    let joins = [" armed with", " equipped with", " with ", " w/", " w. ", " mit ", " avec ", " con ", " z "];
    let lower = format!("{} ", name.to_ascii_lowercase());
    let first = joins.iter().filter_map(|join| Some((lower.find(join)?, join.len()))).min();
    first.map_or((name, None), |(at, length)| {
        (name[..at].trim(), Some(name.get(at + length..).unwrap_or_default().trim()))
    })
}

fn arm(part: &str) -> Option<Arm> {
    let (mut arm, mut name, mut note) = (Arm::default(), part, None);
    if let Some((before, inside)) = part.strip_suffix(')').and_then(|part| part.rsplit_once('(')) {
        let has = |role| inside.split([',', ' ']).any(|word| Words::of(word).role() == Some(role));
        (arm.leader, arm.sapper) = (has(Role::Leader), has(Role::Sapper));
        arm.count = plain(inside).trim_matches('x').trim().parse().ok();
        if arm.leader || arm.sapper || arm.count.is_some() {
            name = before.trim();
        } else if Words::of(before).role().is_some() {
            // "NCO (SMG)".
            (name, note) = (before.trim(), Some(inside));
        }
    }
    let (count, name) = counted(name);
    let (who, carried) = armed(name);
    let (words, carried) = (Words::of(who), carried.or(note));
    let role = words.role();
    arm.leader |= role == Some(Role::Leader);
    arm.sapper |= role == Some(Role::Sapper);
    arm.count = arm.count.or(count).or((arm.leader && carried.is_some()).then_some(1));
    arm.name = fit_name(match (role, carried) {
        (None, _) => name,
        (_, Some(weapon)) => counted(weapon).1,
        _ if words.real_weapon().is_some() => who,
        _ if arm.leader || arm.sapper => RIFLE,
        _ => return None,
    });
    Some(arm).filter(|arm| !is_blank(&arm.name))
}

/// Nothing, as people write it.
pub(super) fn is_blank(cell: &str) -> bool {
    cell.len() < 8 && ["", "n a", "na", "null", "nil"].contains(&plain(cell).as_str())
}

/// Not the 2 of "2 inch mortar", the 88 of "88mm gun" or the 42 of "MG 42".
pub(super) fn counted(part: &str) -> (Option<u32>, &str) {
    let digits = part.len() - part.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let (number, rest) = part.split_at(digits);
    let is_measure = rest.starts_with(" 1/2")
        || ["inch", "in", "mm", "cm", "pdr", "pounder", "lb", "cal", "ton"]
            .contains(&plain(rest).split(' ').next().unwrap_or_default());
    let after_times = ["x ", "X ", "×", "* "].iter().find_map(|times| rest.trim_start().strip_prefix(times));
    let name = after_times
        .or(rest.strip_prefix('x'))
        .or(rest.strip_prefix(char::is_whitespace).filter(|_| !is_measure));
    if let (Ok(count), Some(name)) = (number.parse(), name) {
        return (Some(count), name.trim());
    }
    let trailing = [" x", " X", "×", ":", "*"].iter().find_map(|times| {
        let (name, number) = part.rsplit_once(times)?;
        Some((Some(number.trim().parse().ok()?), name.trim()))
    });
    let in_words = || {
        let (word, name) = part.split_once(' ')?;
        let words = [
            "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
        ];
        let count =
            words.iter().position(|it| word.eq_ignore_ascii_case(it)).or((word == "a").then_some(0))?;
        Some((Some(count as u32 + 1), name)).filter(|_| !name.starts_with("inch"))
    };
    // "rifle 8" and "LMG - 2". The number of "RPG 7" is part of its name, as it is after any name but ours.
    let after_ours = || {
        let (name, number) = part.rsplit_once(' ')?;
        let is_ours =
            STANDARD.iter().any(|(id, weapon)| [id, &weapon.name].iter().any(|ours| key(ours) == key(name)));
        Some((Some(number.parse().ok()?), name.trim_end_matches([' ', '-', '=']))).filter(|_| is_ours)
    };
    trailing.or_else(in_words).or_else(after_ours).unwrap_or((None, part))
}
