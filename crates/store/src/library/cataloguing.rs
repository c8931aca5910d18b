//! Making the catalogue's rows again after an upgrade, in steps, so that nothing waits long.

use super::{Library, texts};
use crate::StoreError;
use crate::catalogue::{Catalogue, GameRef, Shelf};

const GAMES_IN_A_STEP: u32 = 512;

impl Library {
    pub fn is_catalogued(&self) -> Result<bool, StoreError> {
        Ok(!self.connection.prepare_cached("SELECT 1 FROM outdated WHERE up_to > 0")?.exists([])?)
    }

    /// A game that cannot be read keeps its old row.
    pub fn catalogue_some(&mut self) -> Result<(), StoreError> {
        let transaction = self.write()?;
        let sql = "SELECT id FROM games WHERE id <= (SELECT up_to FROM outdated)
                   ORDER BY id DESC LIMIT ?";
        let games: Vec<i64> = transaction
            .prepare_cached(sql)?
            .query_map([GAMES_IN_A_STEP], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        for &game in &games {
            match texts::read(&transaction, GameRef(game)).map(|(pdn, _)| pdn.parse()) {
                Ok(Ok(tree)) => {
                    Catalogue::new(&transaction, Shelf::Library).describe_again(game, &tree)?
                }
                Ok(Err(_)) | Err(StoreError::DamagedRecord(_)) => {}
                Err(error) => return Err(error),
            }
        }
        transaction
            .execute("UPDATE outdated SET up_to = ?", [games.last().map_or(0, |id| id - 1)])?;
        Ok(transaction.commit()?)
    }
}
