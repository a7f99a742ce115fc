//! Eight symbols of Crockford's base 32: four bits of rules, twenty of chance and a CRC-16.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use crc::{CRC_16_IBM_3740, Crc};
use data_encoding::{Encoding, Specification};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::model::*;

const SYMBOLS: usize = 8;
const CHANCE_BITS: u32 = 20;
/// Catches every slip within three neighbouring symbols, and all but 1 in 65,536 of the rest.
const CHECK: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.encoding().expect("the symbols are 32 and distinct")
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Code {
    /// The catalogue says which mode has this number.
    pub rules: u8,
    chance: u32,
}

impl Code {
    pub fn new(rules: u8, chance: u32) -> Self {
        Self { rules, chance: chance % (1 << CHANCE_BITS) }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let payload = &(self.chance << 4 | u32::from(self.rules)).to_be_bytes()[1..];
        let symbols = BASE_32.encode(&[payload, &CHECK.checksum(payload).to_be_bytes()].concat());
        write!(formatter, "{}-{}", &symbols[..SYMBOLS / 2], &symbols[SYMBOLS / 2..])
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        use GeneralCategory::{ConnectorPunctuation, DashPunctuation, Format};
        let is_filler = |c: &char| {
            c.is_whitespace()
                || *c == '−'
                || matches!(c.general_category(), DashPunctuation | ConnectorPunctuation | Format)
        };
        let symbols: String =
            typed.nfkc().filter(|c| !is_filler(c)).map(|c| c.to_ascii_uppercase()).collect();
        let count = symbols.chars().count();
        if count != SYMBOLS {
            return Err(Error::CodeLength { count, wanted: SYMBOLS });
        }
        let bytes = BASE_32.decode(symbols.as_bytes()).unwrap_or_default();
        let [a, b, c, high, low] = bytes[..] else { return Err(Error::CodeMistyped) };
        if CHECK.checksum(&[a, b, c]) != u16::from_be_bytes([high, low]) {
            return Err(Error::CodeMistyped);
        }
        Ok(Self { rules: c & 0xf, chance: u32::from_be_bytes([0, a, b, c]) >> 4 })
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map_err(|_| text)
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    #[test]
    fn case_spaces_dashes_and_look_alikes_do_not_matter() {
        for (rules, chance) in iproduct!(0..16, [0, 1, 33_825, u32::MAX]) {
            let code = Code::new(rules, chance);
            let text = code.to_string();
            let full_width = text.chars().filter_map(|c| char::from_u32(c as u32 + 0xfee0)).collect();
            for typed in [
                text.to_lowercase(),
                text.replace('-', ""),
                format!(" {}\n", text.replace('-', " — ")),
                text.replace('0', "o").replace('1', "l"),
                full_width,
            ] {
                assert_eq!(typed.parse(), Ok(code), "{typed}");
            }
        }
    }

    #[test]
    fn every_wrong_symbol_and_every_swap_of_neighbours_is_caught() {
        let right: Vec<char> = Code::new(2, 123_456).to_string().replace('-', "").chars().collect();
        let symbols: Vec<char> = BASE_32.specification().symbols.chars().collect();
        for (place, &first, &second) in iproduct!(0..SYMBOLS - 1, &symbols, &symbols) {
            let mut typed = right.clone();
            (typed[place], typed[place + 1]) = (first, second);
            assert_eq!(String::from_iter(&typed).parse::<Code>().is_ok(), typed == right);
        }
        assert_eq!("AB-C".parse::<Code>(), Err(Error::CodeLength { count: 3, wanted: 8 }));
        assert_eq!("算算算算算算算算".parse::<Code>(), Err(Error::CodeMistyped));
    }
}
