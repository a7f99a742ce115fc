//! A network as it is shipped.
//!
//! After a short header comes a Zstandard stream. For each chunk of weights it holds a bitmap of
//! those that are not 0, then their low bytes, then their high bytes: kept apart, each kind gets
//! a Huffman code of its own. On 4×4 the late network follows.

use std::io::{self, BufReader, Read, Write};

use super::{Network, layout::Layout, memory::zeroed_table};
use crate::late::{CachedNetwork, LateNetwork};

const MARK: &[u8; 7] = b"suan-nt";
const CHUNK: usize = 1 << 19;
const COMPRESSION_LEVEL: i32 = 16;

/// `weights` are in steps, and as many as the layout for `side` has. `late` is from [`LateNetwork::write`].
pub(crate) fn write(side: usize, points_a_step: u16, weights: &[i16], late: &[u8]) -> io::Result<Vec<u8>> {
    let header = [&MARK[..], &[side as u8], &points_a_step.to_le_bytes()].concat();
    let mut stream = zstd::Encoder::new(header, COMPRESSION_LEVEL)?;
    // A small window keeps unpacking light on memory, and far matches are rare.
    stream.window_log(20)?;
    stream.include_checksum(true)?;
    for chunk in weights.chunks(CHUNK) {
        let bits =
            |eight: &[i16]| eight.iter().rev().fold(0, |bits, &weight| bits << 1 | u8::from(weight != 0));
        let bitmap: Vec<u8> = chunk.chunks(8).map(bits).collect();
        let kept = chunk.iter().filter(|&&weight| weight != 0);
        let (low, high): (Vec<u8>, Vec<u8>) =
            kept.map(|&weight| <(u8, u8)>::from(zigzag(weight).to_le_bytes())).unzip();
        for section in [bitmap, low, high] {
            stream.write_all(&section)?;
            stream.flush()?;
        }
    }
    stream.write_all(late)?;
    stream.finish()
}

pub(crate) fn read(mut bytes: &[u8]) -> io::Result<Network> {
    let mut header = [0; 10];
    bytes.read_exact(&mut header)?;
    let [mark @ .., side, step_low, step_high] = header;
    let side = usize::from(side);
    let layout = Layout::of(side).filter(|_| mark == *MARK).ok_or(io::ErrorKind::InvalidData)?;
    let mut stream = BufReader::new(zstd::Decoder::with_buffer(bytes)?);
    let mut section = |length: usize| {
        let mut bytes = vec![0; length];
        stream.read_exact(&mut bytes).map(|()| bytes)
    };
    let mut weights = zeroed_table(layout.weight_count());
    for chunk in weights.chunks_mut(CHUNK) {
        let bitmap = section(chunk.len().div_ceil(8))?;
        let count = bitmap.iter().map(|bits| bits.count_ones() as usize).sum();
        let mut kept = section(count)?.into_iter().zip(section(count)?);
        for (eight, mut bits) in chunk.chunks_mut(8).zip(bitmap) {
            while bits != 0 {
                let place = eight.get_mut(bits.trailing_zeros() as usize);
                let (weight, (low, high)) = place.zip(kept.next()).ok_or(io::ErrorKind::InvalidData)?;
                *weight = unzigzag(u16::from_le_bytes([low, high]));
                bits &= bits - 1;
            }
        }
    }
    let late = (side == 4).then(|| LateNetwork::read(&mut stream).map(CachedNetwork::new)).transpose()?;
    // The checksum is only compared at the stream's end.
    if stream.read(&mut [0])? != 0 {
        return Err(io::ErrorKind::InvalidData.into());
    }
    Ok(Network {
        side,
        layout,
        weights,
        points_a_step: u16::from_le_bytes([step_low, step_high]).into(),
        late,
    })
}

/// Moves the sign to the lowest bit, so that small weights of either sign have a high byte of 0.
fn zigzag(weight: i16) -> u16 {
    (weight << 1 ^ weight >> 15) as u16
}

fn unzigzag(code: u16) -> i16 {
    (code >> 1) as i16 ^ -((code & 1) as i16)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sparse_weights() -> Vec<i16> {
        let mut weights = vec![0; Layout::of(3).unwrap().weight_count()];
        let samples = [1, -1, 127, -128, 300, i16::MAX, i16::MIN].into_iter().cycle();
        weights.iter_mut().rev().step_by(100_003).zip(samples).for_each(|(weight, sample)| *weight = sample);
        weights
    }

    #[test]
    fn weights_come_back_as_written_and_damage_is_noticed() {
        let weights = sparse_weights();
        let mut bytes = write(3, 32, &weights, &[]).unwrap();
        let network = read(&bytes).unwrap();
        assert_eq!((network.side, network.points_a_step), (3, 32.0));
        assert!(network.weights == weights);

        for length in [0, 9, bytes.len() / 2] {
            assert!(read(&bytes[..length]).is_err());
        }
        *bytes.last_mut().unwrap() ^= 1;
        assert!(read(&bytes).is_err());
    }
}
