use std::fmt;

/// A numeric annotation, `$n`. The first six are displayed as `!`, `?`, `!!`, `??`, `!?` and `?!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Annotation(u8);

const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

impl Annotation {
    /// `!`
    pub const GOOD: Annotation = Annotation(1);
    /// `?`
    pub const MISTAKE: Annotation = Annotation(2);
    /// `!!`
    pub const BRILLIANT: Annotation = Annotation(3);
    /// `??`
    pub const BLUNDER: Annotation = Annotation(4);
    /// `!?`
    pub const INTERESTING: Annotation = Annotation(5);
    /// `?!`
    pub const DUBIOUS: Annotation = Annotation(6);

    /// The annotation `$number`.
    pub const fn new(number: u8) -> Annotation {
        Annotation(number)
    }

    /// The `n` of `$n`.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its marks, such as `?!`, if it is one of the six that have them.
    pub fn glyph(self) -> Option<&'static str> {
        GLYPHS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    pub(crate) fn from_glyph(glyph: &str) -> Option<Annotation> {
        (1..=6).map(Annotation).find(|annotation| annotation.glyph() == Some(glyph))
    }
}

impl fmt::Display for Annotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.glyph() {
            Some(glyph) => f.write_str(glyph),
            None => write!(f, "${}", self.0),
        }
    }
}
