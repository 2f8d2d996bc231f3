//! The tree that BattleScribe writes as XML and New Recruit also as JSON.

use std::cell::OnceCell;

use adjutant_engine::limits::DEEPEST;
use adjutant_engine::words::excerpt;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde::Deserialize;

use crate::roster::json::{Text, or_empty};
use crate::roster::list::MOST_PARTS;
use crate::roster::words::Role;
use crate::roster::{BadList, Result, other};

/// A roster, force, selection, category, cost, profile or characteristic.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(in crate::roster) struct Node {
    pub name: Text,
    pub custom_name: Text,
    /// Of a selection: unit, model or upgrade.
    #[serde(rename = "type")]
    pub kind: Text,
    /// Of a profile.
    pub type_name: Text,
    pub number: Text,
    pub primary: Text,
    #[serde(alias = "$text")]
    pub value: Text,
    #[serde(deserialize_with = "or_empty")]
    pub forces: Box<[Node]>,
    #[serde(deserialize_with = "or_empty")]
    pub selections: Box<[Node]>,
    #[serde(deserialize_with = "or_empty")]
    pub categories: Box<[Node]>,
    #[serde(deserialize_with = "or_empty")]
    pub costs: Box<[Node]>,
    #[serde(deserialize_with = "or_empty")]
    pub profiles: Box<[Node]>,
    #[serde(deserialize_with = "or_empty")]
    pub characteristics: Box<[Node]>,
    /// Looked up once, since it is often asked for.
    #[serde(skip)]
    pub role: OnceCell<Option<Role>>,
}

/// An element whose end has not come yet.
#[derive(Default)]
struct Open {
    tag: String,
    node: Node,
    children: Vec<Node>,
    /// Version 1.15 has this in place of costs.
    points: Option<Text>,
}

/// A stream and not a document, so that depth and bulk are refused as they come.
pub(super) fn from_xml(text: &str) -> Result<Node> {
    let (mut reader, mut stack, mut parts) = (Reader::from_str(text), Vec::<Open>::new(), 0);
    reader.config_mut().expand_empty_elements = true;
    loop {
        let event = reader.read_event();
        let damaged = |why: quick_xml::Error| {
            let line =
                text.bytes().take(reader.buffer_position() as usize).filter(|&byte| byte == b'\n').count()
                    + 1;
            BadList::Damaged(format!(
                "line {line}: {}",
                why.to_string().chars().take(200).collect::<String>()
            ))
        };
        match event {
            Ok(Event::Start(_)) if stack.len() == DEEPEST => return Err(BadList::TooDeep),
            Ok(Event::Start(_)) if parts == MOST_PARTS => return Err(BadList::TooMuch),
            Ok(Event::Start(start)) => {
                let open = open(&start).map_err(damaged)?;
                if stack.is_empty() && open.tag != "roster" {
                    return other(&not_a_roster(&open.tag));
                }
                stack.push(open);
                parts += 1;
            }
            Ok(Event::Text(words)) => {
                if let Some(open) =
                    stack.last_mut().filter(|it| it.tag == "characteristic" && it.node.value.is_empty())
                {
                    open.node.value = Text(excerpt(words.into_inner().trim()).into());
                }
            }
            Ok(Event::End(_)) => {
                let closed = stack.pop().unwrap_or_default();
                match stack.last_mut() {
                    Some(parent) => parent.take(closed),
                    None => return Ok(closed.finish()),
                }
            }
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_))
                if reader.buffer_position() as usize >= text.len() =>
            {
                return Err(BadList::CutShort);
            }
            Ok(Event::Eof) => return Err(BadList::CutShort),
            Ok(_) => {}
            Err(why) => return Err(damaged(why)),
        }
    }
}

fn not_a_roster(root: &str) -> String {
    match root.to_lowercase().as_str() {
        "catalogue" | "gamesystem" => "it is a game’s catalogue, not a roster".to_owned(),
        "html" => "it is a web page. Export the list as .ros, .rosz or JSON".to_owned(),
        _ => format!("it is XML, but a <{}> and not a BattleScribe roster", excerpt(root)),
    }
}

fn open(start: &BytesStart) -> std::result::Result<Open, quick_xml::Error> {
    let mut open = Open { tag: start.local_name().as_ref().to_owned(), ..Open::default() };
    // The check for repeated attributes takes quadratic time.
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute?;
        let node = &mut open.node;
        let field = match attribute.key.local_name().as_ref() {
            "name" => &mut node.name,
            "customName" => &mut node.custom_name,
            "type" if open.tag == "selection" => &mut node.kind,
            "type" | "profileTypeName" | "typeName" => &mut node.type_name,
            "number" => &mut node.number,
            "primary" => &mut node.primary,
            "value" => &mut node.value,
            "points" => open.points.insert(Text::default()),
            _ => continue,
        };
        *field = Text(attribute.normalized_value(XmlVersion::Implicit1_0)?.trim().into());
    }
    Ok(open)
}

impl Open {
    fn take(&mut self, child: Open) {
        let list = match child.tag.as_str() {
            "forces" => &mut self.node.forces,
            "selections" => &mut self.node.selections,
            "categories" => &mut self.node.categories,
            "costs" => &mut self.node.costs,
            "profiles" => &mut self.node.profiles,
            "characteristics" => &mut self.node.characteristics,
            "force" | "selection" | "category" | "cost" | "profile" | "characteristic" => {
                return self.children.push(child.finish());
            }
            _ => return,
        };
        *list = child.children.into();
    }

    fn finish(mut self) -> Node {
        if let Some(value) = self.points.filter(|_| self.node.costs.is_empty()) {
            self.node.costs = Box::new([Node { name: Text("pts".into()), value, ..Node::default() }]);
        }
        self.node
    }
}
