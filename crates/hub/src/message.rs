//! One line: `command flag name=value name="two words"`.

use std::fmt;
use std::str::FromStr;

use crate::HubError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub command: String,
    /// A flag's value is empty.
    arguments: Vec<(String, String)>,
}

impl Message {
    pub fn new(command: &str) -> Message {
        Message { command: command.to_owned(), arguments: Vec::new() }
    }

    /// Adds an argument. The protocol has no escapes, so what would end the value is replaced.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl ToString) -> Message {
        let value = value.to_string().replace('"', "'").replace(char::is_control, " ");
        self.arguments.push((name.to_owned(), value));
        self
    }

    pub fn arguments(&self) -> impl Iterator<Item = (&str, &str)> {
        self.arguments.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.arguments.iter().rev().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn require(&self, name: &str) -> Result<&str, HubError> {
        let missing = || HubError::Missing { command: self.command.clone(), name: name.to_owned() };
        self.get(name).ok_or_else(missing)
    }

    /// An optional argument of some type, which `expected` describes for the error.
    pub fn parsed<T: FromStr>(&self, name: &str, expected: &str) -> Result<Option<T>, HubError> {
        let parse = |value: &str| value.parse().map_err(|_| HubError::value(name, value, expected));
        self.get(name).map(parse).transpose()
    }
}

impl FromStr for Message {
    type Err = HubError;

    fn from_str(line: &str) -> Result<Message, HubError> {
        let mut rest = line.trim();
        let mut message = Message::new(take_word(&mut rest)?);
        while !rest.is_empty() {
            let name = take_word(&mut rest)?;
            let value = if let Some(after) = rest.strip_prefix('=') {
                rest = after.trim_start();
                take_value(&mut rest)?
            } else {
                ""
            };
            message.arguments.push((name.to_owned(), value.to_owned()));
        }
        Ok(message)
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || c == '=' || c == '"'
}

fn take_word<'a>(rest: &mut &'a str) -> Result<&'a str, HubError> {
    let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
    *rest = after.trim_start();
    if word.is_empty() { Err(HubError::Syntax) } else { Ok(word) }
}

fn take_value<'a>(rest: &mut &'a str) -> Result<&'a str, HubError> {
    let Some(quoted) = rest.strip_prefix('"') else { return take_word(rest) };
    let (value, after) = quoted.split_once('"').ok_or(HubError::OpenQuote)?;
    *rest = after.trim_start();
    Ok(value)
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        self.arguments.iter().try_for_each(|(name, value)| match value.as_str() {
            "" => write!(f, " {name}"),
            value if value.contains(ends_word) => write!(f, " {name}=\"{value}\""),
            value => write!(f, " {name}={value}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn reads_flags_values_and_quotes() {
        let message: Message = " pos  flag pos=x moves=\"1-5 a=b\" none=\"\"\r".parse().unwrap();
        assert_eq!(message.to_string(), "pos flag pos=x moves=\"1-5 a=b\" none");
        assert_eq!((message.get("flag"), message.get("other")), (Some(""), None));
    }

    #[test]
    fn refuses_broken_lines() {
        assert_eq!("pos moves=\"1-5".parse::<Message>(), Err(HubError::OpenQuote));
        for line in ["", "=", "go=think", "pos pos=", "pos a=b=c", "\"go\""] {
            assert_eq!(line.parse::<Message>(), Err(HubError::Syntax), "{line}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_value_stays_one_argument_on_one_line(value in "[a=\" \n\ré]{0,8}") {
            let message = Message::new("error").with("message", value).with("last", 1);
            prop_assert_eq!(message.to_string().lines().count(), 1);
            prop_assert_eq!(message.to_string().parse(), Ok(message));
        }
    }
}
