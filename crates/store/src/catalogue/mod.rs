//! What games are searched and explored by. The library has one catalogue, and each player's played
//! games another. All of it can be made again from the record.

mod date;
mod entry;
mod explorer;
mod file;
mod line;
mod search;
mod text;
mod visits;
mod writing;

pub use self::date::{DateError, DateSpan};
pub use self::entry::{Against, Entry, Place};
pub use self::explorer::{Continuation, Explorer};
pub use self::file::{Catalogue, GameRef, Shelf};
pub use self::line::LineHash;
pub use self::search::{Filter, Found, GameOrder, Remark, SetUp, Tally};
pub use self::text::{Label, Vocabulary, fold, mark};
pub use self::writing::Batch;
