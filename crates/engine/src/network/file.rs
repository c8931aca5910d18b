//! A network as bytes: a header, then its numbers little-endian in the order of its fields.

use bytemuck::bytes_of_mut;

use super::Network;

const HEADER: &[u8] = b"checkers network 2\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a network of this engine's shape")]
pub struct BadNetwork;

const _: () = assert!(cfg!(target_endian = "little"), "the numbers are copied as they are stored");

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Result<Box<Network>, BadNetwork> {
        let mut rest = bytes.strip_prefix(HEADER).ok_or(BadNetwork)?;
        let mut network = Network::zeroed();
        for field in network.fields_as_bytes() {
            field.copy_from_slice(rest.split_off(..field.len()).ok_or(BadNetwork)?);
        }
        if rest.is_empty() { Ok(network) } else { Err(BadNetwork) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [HEADER, &self.clone().fields_as_bytes().concat()].concat()
    }

    /// In the file's order, and without the padding that aligns them in memory.
    fn fields_as_bytes(&mut self) -> Vec<&mut [u8]> {
        let mut fields = Vec::new();
        for stage in &mut self.stages {
            let rows = stage.input_weights.iter_mut().chain([&mut stage.input_biases]);
            fields.extend(rows.map(|row| bytes_of_mut(&mut row.0)));
            for head in &mut stage.heads {
                fields.extend([
                    bytes_of_mut(&mut head.hidden_weights.0),
                    bytes_of_mut(&mut head.hidden_biases),
                    bytes_of_mut(&mut head.output_weights),
                    bytes_of_mut(&mut head.output_bias),
                ]);
            }
        }
        fields
    }
}

#[test]
fn a_network_is_written_as_it_was_read_and_only_a_whole_one_is_read() {
    let shipped = include_bytes!("../../assets/evaluation.network");
    assert!(Network::from_bytes(shipped).unwrap().to_bytes() == shipped);
    for bytes in [&shipped[..shipped.len() - 1], &[shipped, &b"!"[..]].concat(), &shipped[1..]] {
        assert_eq!(Network::from_bytes(bytes).err(), Some(BadNetwork));
    }
}
