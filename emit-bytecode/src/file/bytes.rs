//! Numbers and strings as bytes. A number has seven bits to a byte, the lowest first.

use std::fmt;

#[derive(Debug)]
pub enum Damaged {
    NotBytecode,
    Truncated,
    Version(u32),
    Checksum,
    Malformed,
}

impl fmt::Display for Damaged {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Damaged::NotBytecode => f.write_str("it is not hsc's bytecode"),
            Damaged::Truncated => f.write_str("it is truncated"),
            Damaged::Version(found) => write!(f, "it is bytecode of version {found}, not {}", super::VERSION),
            Damaged::Checksum => f.write_str("it is damaged: its checksum is wrong"),
            Damaged::Malformed => f.write_str("it is damaged: its tables are malformed"),
        }
    }
}

impl std::error::Error for Damaged {}

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(mut self, number: impl Into<u64>) -> Writer {
        let mut rest = number.into();
        while rest >= 128 {
            self.0.push(rest as u8 | 128);
            rest >>= 7;
        }
        self.0.push(rest as u8);
        self
    }

    pub fn numbers(self, numbers: impl IntoIterator<Item = impl Into<u64>>) -> Writer {
        numbers.into_iter().fold(self, Writer::number)
    }

    pub fn count(self, count: usize) -> Writer {
        self.number(count as u64)
    }

    /// The sign is in the lowest bit.
    pub fn signed(self, number: i64) -> Writer {
        self.number((number << 1 ^ number >> 63) as u64)
    }

    pub fn raw(mut self, bytes: &[u8]) -> Writer {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn bytes(self, bytes: &[u8]) -> Writer {
        self.count(bytes.len()).raw(bytes)
    }
}

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Damaged> {
        self.0.split_off(..length).ok_or(Damaged::Malformed)
    }

    pub fn number(&mut self) -> Result<u64, Damaged> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.take(1)?[0];
            number |= u64::from(byte & 127) << shift;
            if byte < 128 {
                return Ok(number);
            }
        }
        Err(Damaged::Malformed)
    }

    pub fn count(&mut self) -> Result<usize, Damaged> {
        self.number()?.try_into().map_err(|_| Damaged::Malformed)
    }

    pub fn signed(&mut self) -> Result<i64, Damaged> {
        self.number().map(|number| (number >> 1) as i64 ^ -((number & 1) as i64))
    }

    pub fn bytes(&mut self) -> Result<&'a [u8], Damaged> {
        let length = self.count()?;
        self.take(length)
    }

    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T, Damaged>) -> Result<Vec<T>, Damaged> {
        (0..self.count()?).map(|_| read(self)).collect()
    }
}
