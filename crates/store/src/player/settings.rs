//! Small JSON values by name.

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use crate::StoreError;

impl Store {
    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, StoreError> {
        let json: Option<String> = self
            .connection
            .query_row("SELECT value FROM settings WHERE name = ?", [name], |row| row.get(0))
            .optional()?;
        json.map(|json| serde_json::from_str(&json).map_err(StoreError::damaged)).transpose()
    }

    pub fn save_setting(&self, name: &str, value: &impl Serialize) -> Result<(), StoreError> {
        write(&self.connection, name, value)
    }

    /// Renames a value that cannot be read, so that nothing is written over it.
    pub fn set_setting_aside(&self, name: &str) -> Result<(), StoreError> {
        let sql = "UPDATE settings
                   SET name = 'unreadable/' || name || '/' ||
                       (SELECT count(*) FROM settings WHERE name LIKE 'unreadable/%')
                   WHERE name = ?";
        self.connection.execute(sql, [name])?;
        Ok(())
    }
}

pub(crate) fn write(
    connection: &Connection,
    name: &str,
    value: &impl Serialize,
) -> Result<(), StoreError> {
    let json = serde_json::to_string(value).map_err(StoreError::damaged)?;
    connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, &json])?;
    Ok(())
}
