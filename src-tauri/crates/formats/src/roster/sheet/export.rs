//! A roster as a sheet that reads back the same.

use adjutant_firefight::forces::roster::Roster;
use adjutant_firefight::spec::{FigureSpec, Stats, UnitSpec};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::cells::marked;
use super::header::Column;
use crate::roster::list::{Arm, Person};
use crate::roster::phrase;

const ROLES: [&str; 4] = ["", " (leader)", " (sapper)", " (leader, sapper)"];

/// What a unit has only for a club's own rules, as JSON in one cell.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct OwnStats {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_quality: Option<String>,
    pub stats: Stats,
}

impl OwnStats {
    fn cell(unit: &UnitSpec) -> Option<String> {
        let own = OwnStats { own_quality: unit.own_quality.clone(), stats: unit.stats.unwrap_or_default() };
        (own != OwnStats::default()).then(|| json!(own).to_string())
    }
}

/// As JSON, one for each group in the cell of weapons.
fn people(unit: &UnitSpec) -> Option<String> {
    let people: Vec<Person> = unit.figures.iter().map(Person::of).collect();
    people.iter().any(|it| *it != Person::default()).then(|| json!(people).to_string())
}

type Cell = fn(&UnitSpec) -> Option<String>;

/// Each of these columns is written only if some unit has a cell for it.
const EXTRAS: [(Column, Cell); 2] = [(Column::OwnStats, OwnStats::cell), (Column::People, people)];

/// With a byte order mark, without which Excel does not take it for UTF-8.
pub fn to_csv(name: &str, mut roster: Roster) -> String {
    simplify_ids(&mut roster);
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    let mut write =
        |row: &[String]| writer.write_record(row).expect("every row is as long, and goes to memory");
    let mut extras = EXTRAS.to_vec();
    extras.retain(|(_, cell)| roster.units.iter().any(|unit| cell(unit).is_some()));
    let columns = Column::EXPORTED.into_iter().chain(extras.iter().map(|it| it.0));
    write(&columns.map(|it| it.heading().to_owned()).collect::<Vec<_>>());
    // One weapon to a row, to stay within what a cell can hold.
    for index in 0..roster.units.len().max(roster.weapons.len()).max(1) {
        let name = if index == 0 { marked(name) } else { String::new() };
        let weapon = roster.weapons.get_index(index).map(|(id, weapon)| json!({ id: weapon }).to_string());
        let unit = roster.units.get(index).map(cells).unwrap_or_default();
        let extra = |&(_, cell): &(_, Cell)| roster.units.get(index).and_then(cell).unwrap_or_default();
        let extras: Vec<String> = extras.iter().map(extra).collect();
        write(&[&unit[..], &[name, weapon.unwrap_or_default()], &extras].concat());
    }
    let bytes = writer.into_inner().expect("it goes to memory");
    format!("\u{feff}{}", String::from_utf8_lossy(&bytes))
}

/// An id from a scenario file can be any text, and must not be read back as two weapons or a count.
fn simplify_ids(roster: &mut Roster) {
    let reads_back =
        |id: &String| exported_arms(&format!("1 {id}, 1 {id}")) == Some(vec![Arm::new(id, 1); 2]);
    for old in roster.weapons.keys().filter(|id| !reads_back(id)).cloned().collect::<Vec<_>>() {
        let new = (1..).map(|number| format!("weapon_{number}")).find(|id| !roster.weapons.contains_key(id));
        let (new, mut weapon) = (new.unwrap_or_default(), roster.weapons[&old].clone());
        if weapon.name.is_empty() {
            weapon.name.clone_from(&old);
        }
        roster.weapons.shift_remove(&old);
        roster.weapons.insert(new.clone(), weapon);
        let loads = roster.weapons.values_mut().flat_map(|weapon| &mut weapon.loads);
        let ids = roster.units.iter_mut().flat_map(UnitSpec::weapon_ids).chain(loads);
        ids.filter(|id| **id == old).for_each(|id| id.clone_from(&new));
    }
}

/// A cell of weapons that was written here. Its ids are as they stand, even one such as "gunner".
pub(super) fn exported_arms(cell: &str) -> Option<Vec<Arm>> {
    let arm = |part: &str| {
        let (count, rest) = part.split_once(' ')?;
        let (place, id) =
            ROLES.iter().enumerate().rev().find_map(|(at, roles)| Some((at, rest.strip_suffix(roles)?)))?;
        let arm = Arm { leader: place % 2 == 1, sapper: place >= 2, ..Arm::new(id, count.parse().ok()?) };
        (!id.starts_with("x ")).then_some(arm)
    };
    phrase::parts(cell).take(1000).map(arm).collect()
}

/// In the order of the header.
fn cells(unit: &UnitSpec) -> [String; 11] {
    let group = |FigureSpec { count, weapon, leader, sapper, .. }: &FigureSpec| {
        let roles = ROLES[usize::from(*leader) + 2 * usize::from(*sapper)];
        format!("{count} {weapon}{roles}")
    };
    let mounted = unit.vehicle.iter().flat_map(|vehicle| &vehicle.weapons).map(|id| format!("1 {id}"));
    let having = |role: fn(&FigureSpec) -> bool| {
        unit.figures.iter().filter(|it| role(it)).map(|it| it.count).sum::<u32>()
    };
    let vehicle = unit.vehicle.as_ref();
    [
        marked(&unit.name),
        unit.size().to_string(),
        unit.quality.word().to_owned(),
        unit.figures.iter().map(group).chain(mounted).collect::<Vec<_>>().join(", "),
        unit.points.map(|points| points.to_string()).unwrap_or_default(),
        having(|group| group.leader).to_string(),
        having(|group| group.sapper).to_string(),
        vehicle.map(|vehicle| vehicle.kind.word().to_owned()).unwrap_or_default(),
        vehicle.and_then(|vehicle| vehicle.armour).map(|armour| armour.to_string()).unwrap_or_default(),
        json!(unit.colour).as_str().unwrap_or_default().to_owned(),
        marked(unit.photo.as_deref().unwrap_or_default()),
    ]
}
