//! A network as bytes: a header, then its numbers little-endian in the order of its fields.

use super::Network;

const HEADER: &[u8] = b"checkers network 1\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a network of this engine's shape")]
pub struct BadNetwork;

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Result<Box<Network>, BadNetwork> {
        let mut rest = bytes.strip_prefix(HEADER).ok_or(BadNetwork)?;
        let (mut network, mut is_whole) = (Network::zeroed(), true);
        network.each_number(|number| match rest.split_off(..number.len()) {
            Some(stored) => number.copy_from_slice(stored),
            None => is_whole = false,
        });
        if is_whole && rest.is_empty() { Ok(network) } else { Err(BadNetwork) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        self.clone().each_number(|number| bytes.extend_from_slice(number));
        bytes
    }

    /// Lets `visit` read or change the bytes of every number.
    fn each_number(&mut self, mut visit: impl FnMut(&mut [u8])) {
        macro_rules! visit_all {
            ($type:ty, $numbers:expr) => {
                for number in $numbers {
                    let mut bytes = number.to_le_bytes();
                    visit(&mut bytes);
                    *number = <$type>::from_le_bytes(bytes);
                }
            };
        }
        visit_all!(i16, self.input_weights.iter_mut().flat_map(|row| &mut row.0));
        visit_all!(i16, &mut self.input_biases.0);
        for head in &mut self.heads {
            visit_all!(i8, head.hidden_weights.0.as_flattened_mut().as_flattened_mut());
            visit_all!(i32, &mut head.hidden_biases);
            visit_all!(i16, &mut head.output_weights);
            visit_all!(i32, [&mut head.output_bias]);
        }
    }
}
