//! What training learns, and the file that holds it: little-endian 16-bit numbers, in the order of the fields.

use bytemuck::{Pod, Zeroable};

use super::{head::Head, inputs::CROSSINGS, line::LINES};

pub const CHANNELS: usize = 32;
/// A cell's rows and its activity are whole numbers of steps, with this many to 1.
pub const STEPS: f32 = 256.0;
/// In steps. The 41 cells that a stone can change then add up within 16 bits.
pub const MOST_ACTIVITY: i16 = 768;
const STEPS_IN_FILE: f32 = 2048.0;

pub type Row = [f32; CHANNELS];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Parameters {
    /// As the first player sees the line.
    pub lines: [Row; LINES],
    /// For the side that would make the crossing, and for the other.
    pub crossings: [[Row; 2]; CROSSINGS],
    pub head: Head,
}

impl Parameters {
    pub fn zeroed() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    pub fn numbers(&self) -> &[f32] {
        bytemuck::cast_slice(std::slice::from_ref(self))
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        let mut parameters = Self::zeroed();
        let numbers = parameters.numbers_mut();
        if bytes.len() != 2 * numbers.len() {
            return None;
        }
        for (number, &pair) in numbers.iter_mut().zip(bytes.as_chunks().0) {
            *number = f32::from(i16::from_le_bytes(pair)) / STEPS_IN_FILE;
        }
        Some(parameters)
    }

    pub fn file(&self) -> Vec<u8> {
        self.numbers()
            .iter()
            .flat_map(|number| ((number * STEPS_IN_FILE).round() as i16).to_le_bytes())
            .collect()
    }
}
