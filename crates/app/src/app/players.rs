//! Adding, switching and removing players.

use checkers_store::catalogue::Shelf;
use checkers_store::{Change, StoreError};
use checkers_words::phrase;

use super::App;
use crate::backups::merging;
use crate::error::{CommandError, CommandResult};
use crate::preference::{Preference, Setting};
use crate::roster::{
    Joined, Name, OpenPlayer, Picture, PlayerId, PlayersView, Profile, Removal, Roster, is_blank,
};

impl App {
    /// It always answers. While the data cannot be read, there is one player with no name.
    pub fn players(&self) -> PlayersView {
        let storage = &self.player().storage;
        let roster = storage.read_or_stand_in(Roster::read);
        let open = roster.find(storage.player).cloned();
        let open = open.unwrap_or_else(|| Profile::unnamed(storage.player));
        PlayersView { open, all: roster.all, removed: roster.removed }
    }

    /// It does not switch to them, since they may only be a guest in a game. They start in the
    /// language that the open player has chosen.
    pub fn add_player(&self, name: &str, picture: Picture) -> CommandResult<PlayerId> {
        let storage = &self.player().storage;
        let (name, mut change) = (self.roster()?.free_name(name, None)?, storage.change());
        let id = PlayerId(change.new_id());
        if storage.read(is_blank)? {
            change.put(&0, &Joined {});
        }
        change.as_player(Some(id), |change| {
            change.put(&id.0.stamp(), &Joined {});
            describe(change, name, picture);
            if let Some(language) = storage.chosen_language() {
                change.put(&Setting::Language, &Preference(language.code().into()));
            }
        });
        storage.save(change);
        Ok(id)
    }

    pub fn edit_player(&self, id: PlayerId, name: &str, picture: Picture) -> CommandResult<()> {
        let roster = self.roster()?;
        let old = roster.find(id).ok_or(CommandError::stale())?;
        let name = roster.free_name(name, Some(id))?;
        self.say_of(id, |change| {
            if name.is_empty() && old.is_named {
                change.withdraw::<Name>(&());
            }
            describe(change, name, picture);
        });
        Ok(())
    }

    pub fn switch_player(&self, id: PlayerId) -> CommandResult<()> {
        // A request for one who has gone has lost a race with their removal.
        self.roster()?.find(id).ok_or(CommandError::stale())?;
        if self.player().storage.player != id {
            self.say_of(id, |change| _ = change.put(&(), &OpenPlayer(id)));
            self.reopen_after(|_| Ok(id))?;
        }
        Ok(())
    }

    /// All that they did stays, out of sight.
    pub fn remove_player(&self, id: PlayerId) -> CommandResult<()> {
        let roster = self.roster()?;
        roster.find(id).ok_or(CommandError::stale())?;
        let another = roster.all.iter().find(|other| other.id != id);
        let another = another.ok_or(CommandError::refused(phrase!("errors-only-player")))?;
        self.pin().admit()?;
        if self.player().storage.player == id {
            self.switch_player(another.id)?;
        }
        self.say_of(id, |change| _ = change.put(&(), &Removal { is_for_good: false }));
        Ok(())
    }

    /// Their name is given afresh, so that whoever has taken it meanwhile keeps it.
    pub fn bring_back_player(&self, id: PlayerId) -> CommandResult<()> {
        let removed = self.removed(id)?;
        self.say_of(id, |change| {
            change.withdraw::<Removal>(&());
            if let Some(name) = removed.given_name() {
                change.put(&(), &Name(name.to_owned()));
            }
        });
        Ok(())
    }

    /// Deletes a removed player for good, but for their games with other players.
    pub fn erase_player(&self, id: PlayerId) -> CommandResult<()> {
        self.removed(id)?;
        self.pin().admit()?;
        let (_restoring, database) = (self.restoring.lock(), &self.device.database);
        let (mut change, now) = (database.change(Some(id)), database.now());
        change.put(&(), &Removal { is_for_good: true });
        database.store.rewrite(|here| merging::merge(here, &change.rows, &[], None, now))?;
        Shelf::Played(id).throw_away(database.store.folder());
        Ok(())
    }

    fn roster(&self) -> Result<Roster, StoreError> {
        self.player().storage.read(Roster::read)
    }

    fn removed(&self, id: PlayerId) -> CommandResult<Profile> {
        self.roster()?.removed.into_iter().find(|it| it.id == id).ok_or(CommandError::stale())
    }

    fn say_of(&self, id: PlayerId, say: impl FnOnce(&mut Change)) {
        let mut change = self.device.database.change(Some(id));
        say(&mut change);
        self.device.database.save(change);
    }
}

/// No name is stored for one who has none, so that it never replaces their name from elsewhere.
fn describe(change: &mut Change, name: String, picture: Picture) {
    if !name.is_empty() {
        change.put(&(), &Name(name));
    }
    change.put(&(), &picture);
}
