//! Who is looking, and who may act.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::TeamId;

pub const MOST_TEAMS: usize = 64;

/// A side's place in its scenario's list of sides.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct SideId(pub u8);

impl SideId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// One device that everybody uses: it acts for any side and shows no secret.
    #[default]
    Shared,
    /// Acts for one side and sees that side's secrets.
    Side(SideId),
    /// Acts for any side and sees every secret.
    Umpire,
    /// Shows what is public, and does nothing.
    Screen,
    /// One or more places in teams.
    Teams(#[ts(as = "Vec<Post>")] Posts),
}

impl Seat {
    pub fn acts_for(self, side: SideId) -> bool {
        matches!(self, Seat::Shared | Seat::Umpire) || self == Seat::Side(side)
    }

    pub fn sees_secrets_of(self, side: SideId) -> bool {
        self == Seat::Umpire || self == Seat::Side(side)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TeamRole")]
pub enum Role {
    Commander,
    Support,
    Operations,
}

impl Role {
    pub const ALL: [Role; 3] = [Role::Commander, Role::Support, Role::Operations];

    pub fn name(self) -> &'static str {
        ["Commander", "Support officer", "Operations officer"][self as usize]
    }

    pub fn job(self) -> &'static str {
        ["Does anything, and locks the orders", "Passes stocks, and asks for more", "Drafts the orders"]
            [self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Post {
    pub team: TeamId,
    pub role: Role,
}

/// For each role, a bit for each team, so that a seat stays small and can be copied.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Vec<Post>", into = "Vec<Post>")]
pub struct Posts([u64; 3]);

impl Posts {
    pub fn has(self, team: TeamId, role: Role) -> bool {
        self.0[role as usize].checked_shr(team.0.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// A team past the most that there can be is left out.
    pub fn with(mut self, Post { team, role }: Post) -> Posts {
        self.0[role as usize] |= 1_u64.checked_shl(team.0.into()).unwrap_or(0);
        self
    }

    pub fn all(self) -> impl Iterator<Item = Post> {
        let every =
            (0..MOST_TEAMS as u16).flat_map(|team| Role::ALL.map(|role| Post { team: TeamId(team), role }));
        every.filter(move |post| self.has(post.team, post.role))
    }
}

impl TryFrom<Vec<Post>> for Posts {
    type Error = String;

    fn try_from(posts: Vec<Post>) -> Result<Posts, String> {
        match posts.iter().find(|post| post.team.index() >= MOST_TEAMS) {
            Some(post) => Err(format!("there is no team {}", post.team.0)),
            None if posts.is_empty() => Err("it names no team".to_owned()),
            None => Ok(posts.into_iter().fold(Posts::default(), Posts::with)),
        }
    }
}

impl From<Posts> for Vec<Post> {
    fn from(posts: Posts) -> Vec<Post> {
        posts.all().collect()
    }
}

impl From<Post> for Seat {
    fn from(post: Post) -> Seat {
        Seat::Teams(Posts::default().with(post))
    }
}
