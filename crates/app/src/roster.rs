//! Who plays on this device, and what they are called. These names are stored, so they never change.

use std::cmp::Reverse;

pub use checkers_store::PlayerId;
use checkers_store::{Facts, Kind, Stamp, StoreError, fact};
use checkers_words::{Language, Phrase, phrase};
use serde::{Deserialize, Serialize};
use specta::Type;
use strum::VariantArray;

use crate::error::{CommandError, CommandResult};
use crate::people::People;

pub(crate) const LONGEST_NAME: usize = 30;
/// A player with none of these has only looked around.
const WORK: [Kind; 11] = [
    Kind::Exchange,
    Kind::DayPlayed,
    Kind::Joined,
    Kind::Name,
    Kind::Picture,
    Kind::Draft,
    Kind::Star,
    Kind::Claim,
    Kind::Chosen,
    Kind::Attempt,
    Kind::Milestone,
];

#[derive(Deserialize, Serialize)]
pub(crate) struct Name(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Type, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    Fox,
    Owl,
    Cat,
    Dog,
    Bear,
    Rabbit,
    Panda,
    Lion,
    Frog,
    Penguin,
    Deer,
    Badger,
}

/// Its key is when. A device's first player needs none.
#[derive(Deserialize, Serialize)]
pub(crate) struct Joined {}

/// A removed player's facts all stay, until it is for good.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub(crate) struct Removal {
    pub is_for_good: bool,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct OpenPlayer(pub PlayerId);

fact!(Name, Name, ());
fact!(Picture, Picture, ());
fact!(Joined, Joined, Stamp);
fact!(Removal, Removal, ());
fact!(OpenPlayer, OpenPlayer, ());

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub id: PlayerId,
    /// Never empty, and no other player's.
    pub name: Phrase,
    /// Otherwise the name only stands in for one.
    pub is_named: bool,
    pub picture: Picture,
    /// How many who joined earlier have the same picture. It is drawn differently for each.
    pub twin: usize,
}

#[derive(Debug, Serialize, Type)]
pub struct PlayersView {
    pub open: Profile,
    /// In the order that they joined, the open one included.
    pub all: Vec<Profile>,
    /// The latest first.
    pub removed: Vec<Profile>,
}

#[derive(Default)]
pub(crate) struct Roster {
    pub all: Vec<Profile>,
    pub removed: Vec<Profile>,
}

struct Member {
    profile: Profile,
    /// Alike on every device.
    place: (Stamp, Option<PlayerId>),
    named_at: Stamp,
    removed_at: Option<Stamp>,
    is_blank: bool,
}

impl Profile {
    pub(crate) fn unnamed(id: PlayerId) -> Profile {
        Profile { id, name: phrase!("rows-you"), is_named: false, picture: Picture::Fox, twin: 0 }
    }

    /// Nothing, where the name only stands in for one.
    pub fn given_name(&self) -> Option<&str> {
        if let Phrase::Verbatim(name) = &self.name { Some(name) } else { None }
    }

    /// A name that stands in for one is taken in every language, since players may differ in theirs.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        Language::all().any(|it| it.say(&self.name).to_lowercase() == name.to_lowercase())
    }
}

pub(crate) fn is_blank(facts: Facts) -> Result<bool, StoreError> {
    let mut has_work = WORK.into_iter().map(|kind| facts.has_any(kind));
    Ok(has_work.find(|has| !matches!(has, Ok(false))).transpose()?.is_none())
}

impl Roster {
    /// It lists whoever the `facts` are seen by. Any other who has only looked around is left out,
    /// unless there is nobody else.
    pub fn read(facts: Facts) -> Result<Roster, StoreError> {
        let (people, mut members) = (People::read(facts)?, Vec::new());
        for &id in people.owners.union(&facts.player().into_iter().collect()) {
            members.extend(Member::read(facts.of(id), &people, id)?);
        }
        members.sort_by_key(|member| member.place);
        let is_listed = |it: &Member| !it.is_blank || Some(it.profile.id) == facts.player();
        if members.iter().any(is_listed) {
            members.retain(is_listed);
        } else {
            members.truncate(1);
        }
        let is_alone = members.iter().filter(|member| member.removed_at.is_none()).count() == 1;
        for (index, Member { profile, removed_at, .. }) in members.iter_mut().enumerate() {
            if !profile.is_named && (!is_alone || removed_at.is_some()) {
                profile.name = phrase!("record-player-number", number = index + 1);
            }
            let usual = Picture::VARIANTS[index % Picture::VARIANTS.len()];
            profile.picture = facts.of(profile.id).get(&())?.unwrap_or(usual);
        }
        tell_pictures_apart(&mut members);
        let mut removed: Vec<_> = members.extract_if(.., |it| it.removed_at.is_some()).collect();
        removed.sort_by_key(|member| Reverse(member.removed_at));
        tell_namesakes_apart(&mut members);
        let [all, removed] =
            [members, removed].map(|it| it.into_iter().map(|it| it.profile).collect());
        Ok(Roster { all, removed })
    }

    pub fn find(&self, id: PlayerId) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.id == id)
    }

    /// The name as it is to be stored. It may be empty, so that nobody has to type.
    pub fn free_name(&self, typed: &str, owner: Option<PlayerId>) -> CommandResult<String> {
        let name = tidy(typed);
        if name.chars().count() > LONGEST_NAME {
            return Err(CommandError::input(phrase!("errors-long-name", count = LONGEST_NAME)));
        }
        match self.all.iter().find(|other| Some(other.id) != owner && other.is_called(&name)) {
            Some(_) => Err(CommandError::input(phrase!("errors-name-taken"))),
            None => Ok(name),
        }
    }
}

/// The player to open the app on, other than `but_for`.
pub(crate) fn last_opened(
    facts: Facts,
    but_for: Option<PlayerId>,
) -> Result<Option<PlayerId>, StoreError> {
    let (people, last) = (People::read(facts)?, facts.get::<OpenPlayer>(&())?);
    let last = last.map(|last| people.here(last.0)).filter(|id| people.owners.contains(id));
    let mut players: Vec<_> = Roster::read(facts.of(last))?.all.iter().map(|it| it.id).collect();
    players.retain(|&id| Some(id) != but_for);
    Ok(last.filter(|last| players.contains(last)).or(players.first().copied()))
}

impl Member {
    fn read(facts: Facts, people: &People, id: PlayerId) -> Result<Option<Member>, StoreError> {
        let removal = facts.dated::<Removal>(&())?;
        if removal.as_ref().is_some_and(|removal| removal.fact.is_for_good) {
            return Ok(None);
        }
        let joined = facts.keys::<Joined>()?.into_iter().map(|(joined, _)| joined).min();
        let name = facts.dated::<Name>(&())?.map(|name| (tidy(&name.fact.0), name.at));
        let (name, named_at) = name.filter(|(name, _)| !name.is_empty()).unzip();
        let unnamed = Profile::unnamed(id);
        Ok(Some(Member {
            profile: name.map_or(unnamed.clone(), |name| Profile {
                name: name.into(),
                is_named: true,
                ..unnamed
            }),
            place: (joined.unwrap_or(0), people.ids_of(id).first().copied()),
            named_at: named_at.unwrap_or(Stamp::MAX),
            removed_at: removal.map(|removal| removal.at),
            is_blank: is_blank(facts)?,
        }))
    }
}

/// A removed player is passed over, so that their picture is free again.
fn tell_pictures_apart(members: &mut [Member]) {
    let mut earlier = Vec::new();
    for Member { profile, removed_at, .. } in members {
        profile.twin = earlier.iter().filter(|&&picture| picture == profile.picture).count();
        earlier.extend(removed_at.is_none().then_some(profile.picture));
    }
}

/// Two who were named on different devices may have the same name. The later gets a number.
fn tell_namesakes_apart(members: &mut [Member]) {
    let mut by_age: Vec<&mut Member> = members.iter_mut().collect();
    by_age.sort_by_key(|member| member.named_at);
    let mut taken: Vec<String> = Vec::new();
    for Member { profile, .. } in by_age {
        let wanted = profile.name.clone();
        for number in 2.. {
            // Every stand-in among several has a number, so start-up seldom has to word one.
            let may_clash = |name: &&String| profile.is_named || name.contains(char::is_numeric);
            if !taken.iter().filter(may_clash).any(|name| profile.is_called(name)) {
                break;
            }
            profile.name = match &wanted {
                Phrase::Verbatim(name) => format!("{name} {number}").into(),
                name => phrase!("record-namesake", name, number),
            };
        }
        taken.extend(profile.given_name().map(str::to_owned));
    }
}

/// On one line, and without the unseen characters that would turn the text around it backwards or
/// make two names look the same. Joiners stay inside a name, where emoji and some scripts need them.
pub(crate) fn tidy(typed: &str) -> String {
    let is_unseen = |c: char| {
        let is_direction = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let is_mark = matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}');
        is_direction || is_mark || (c.is_control() && !c.is_whitespace())
    };
    let seen = typed.replace(is_unseen, "");
    let words = seen.split_whitespace().map(|word| word.trim_matches(['\u{200C}', '\u{200D}']));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
