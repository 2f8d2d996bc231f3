//! The invitation, and the phones that have taken it up. They outlast a restart, so that phones can come back.

use std::collections::BTreeSet;

use crate::{Result, Store};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredInvitation {
    pub battle: i64,
    pub code: String,
    pub address: String,
    pub port: u16,
    pub host_seat: String,
    /// When it was made or last changed.
    pub at: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StoredGuest {
    /// Never used again.
    pub id: i64,
    pub seat: String,
    /// The one that lets it in: the invitation's, or one of its own.
    pub code: String,
    pub token: String,
    /// What the phone calls itself, so that it can ask twice and be seated once. None until a phone has come.
    pub device: Option<String>,
    pub name: String,
}

impl Store {
    pub fn invitation(&self) -> Result<Option<StoredInvitation>> {
        self.row("SELECT battle, code, address, port, host_seat, at FROM invitation", [], |row| {
            let (battle, code, address, port, host_seat, at) = row.try_into()?;
            Ok(StoredInvitation { battle, code, address, port, host_seat, at })
        })
    }

    pub fn set_invitation(&self, invitation: &StoredInvitation) -> Result<()> {
        let StoredInvitation { battle, code, address, port, host_seat, at } = invitation;
        let sql = "INSERT OR REPLACE INTO invitation VALUES (1, ?, ?, ?, ?, ?, ?)";
        self.run(sql, (battle, code, address, port, host_seat, at))
    }

    /// With all its guests.
    pub fn drop_invitation(&self) -> Result<()> {
        self.transaction(|| Ok(self.db.execute_batch("DELETE FROM guests; DELETE FROM invitation")?))
    }

    pub fn guests(&self) -> Result<Vec<StoredGuest>> {
        self.rows("SELECT id, seat, code, token, device, name FROM guests ORDER BY id", [], |row| {
            let (id, seat, code, token, device, name) = row.try_into()?;
            Ok(StoredGuest { id, seat, code, token, device, name })
        })
    }

    pub fn guest_ids(&self) -> Result<BTreeSet<i64>> {
        self.rows("SELECT id FROM guests", [], |row| row.get(0))
    }

    pub fn has_guest(&self, id: i64) -> Result<bool> {
        Ok(self.db.prepare_cached("SELECT 1 FROM guests WHERE id = ?")?.exists([id])?)
    }

    /// A new one if its id is 0. It takes the place of any other of the same device. Gives its id.
    pub fn set_guest(&self, guest: &StoredGuest) -> Result<i64> {
        let StoredGuest { id, seat, code, token, device, name } = guest;
        let sql = "INSERT OR REPLACE INTO guests VALUES (nullif(?, 0), ?, ?, ?, ?, ?)";
        Ok(self.db.prepare(sql)?.insert((id, seat, code, token, device, name))?)
    }

    pub fn drop_guest(&self, id: i64) -> Result<()> {
        self.run("DELETE FROM guests WHERE id = ?", [id])
    }
}
