//! The C functions that the evaluator knows: the standard streams, arguments, `exit` and mathematics.

use crate::Ending;
use crate::machine::Machine;
use crate::memory::location_of;
use crate::primitives::region;
use crate::value::{Eval, Kind, Value, end, stuck};
use hsc_il::{Foreign, ForeignTarget, Name, Scalar};
use std::io::{BufRead, Write};

/// What a program sees of the world.
pub struct Streams<'s> {
    pub input: &'s mut dyn BufRead,
    pub output: &'s mut dyn Write,
    pub errors: &'s mut dyn Write,
    /// Whether the output is a terminal, which decides how the libraries buffer it.
    pub is_terminal: bool,
    /// The program's name comes first.
    pub arguments: &'s [String],
}

/// The library's numbers for standard error, for a handle's buffering and its kinds, and for two ways of reading.
const STANDARD_ERROR: i64 = 2;
const BUFFERING: i64 = 1;
const UNBUFFERED: i64 = 0;
const LINE_BUFFERED: i64 = 1;
const BLOCK_BUFFERED: i64 = 2;
const READ_LINE: i64 = 1;
const LOOK_AHEAD: i64 = 3;

const CODE_POINT_BYTES: i64 = 4;

impl<'p> Machine<'p, '_> {
    pub fn foreign(&mut self, foreign: &Foreign, args: &[Value<'p>]) -> Eval<'p, Vec<Value<'p>>> {
        let ForeignTarget::Function(name) = foreign.target else {
            return stuck("the evaluator cannot take or call the address of a C function");
        };
        let result = match mathematics(&name, args) {
            Some(number) => Value::Scalar(number),
            None if let ("strtod", [text, _]) = (name.as_str(), args) => {
                let text = self.memory.c_string(c_argument(text)?)?;
                Value::Scalar(Scalar::Double(String::from_utf8_lossy(&text).parse().unwrap_or_default()))
            }
            None => {
                let args: Vec<_> = args.iter().map(c_argument).collect::<Eval<_>>()?;
                Value::int(self.system_call(&name, &args)?)
            }
        };
        Ok(foreign.result.map(|_| result).into_iter().collect())
    }

    fn system_call(&mut self, name: &str, args: &[i64]) -> Eval<'p, i64> {
        match (name, args) {
            ("exit" | "hs_exit_process", &[status]) => end(Ending::Exited(status)),
            ("putchar", &[byte]) => self.send(1, &[byte as u8]).map(|_| byte & 0xff),
            ("puts", &[text]) => {
                self.memory.c_string(text).and_then(|text| self.send(1, &[&text, &b"\n"[..]].concat()))
            }
            ("getchar", []) => Ok(self.next_byte(true).map_or(-1, i64::from)),
            ("hs_write_chars", &[handle, codes, count, _]) => {
                let text = self.code_points(codes, count)?;
                self.send(handle, text.as_bytes())
            }
            ("hs_write_bytes", &[handle, address, offset, count]) => {
                let bytes = self.memory.bytes(location_of(address.wrapping_add(offset)), count)?.to_vec();
                self.send(handle, &bytes)
            }
            ("hs_report", &[codes, count]) => {
                let text = self.code_points(codes, count)?;
                let program = self.streams.arguments.first().map_or("", String::as_str);
                self.send(STANDARD_ERROR, format!("{program}: {text}\n").as_bytes())
            }
            ("hs_read_chars", &[0, codes, limit, how]) => self.receive(codes, limit, how),
            ("hs_shortest_decimal", &[buffer, significand @ (1..), power, nearer_below])
                if let Ok(power) = power.try_into() =>
            {
                let (digits, point) = crate::decimal::shortest(significand as u64, power, nearer_below != 0);
                self.memory.bytes(location_of(buffer), digits.len() as i64)?.copy_from_slice(&digits);
                Ok(point)
            }
            ("hs_write_mode", &[handle]) => Ok(self.buffering(handle).min(BLOCK_BUFFERED)),
            ("hs_handle_get", &[handle, BUFFERING]) => Ok(self.buffering(handle)),
            ("hs_handle_set", &[handle, BUFFERING, mode]) => {
                self.chosen_buffering.insert(handle, mode);
                Ok(0)
            }
            ("hs_flush" | "hs_handle_set" | "hs_take_fault" | "hs_watch_alerts" | "hs_take_alert", _) => Ok(0),
            ("hs_argument_count", []) => Ok(self.streams.arguments.len() as i64),
            ("hs_argument", &[index]) if let Some(argument) = self.streams.arguments.get(index as usize) => {
                Ok(self.memory.text_address(Name::from(&argument.bytes().map(char::from).collect::<String>())))
            }
            _ => stuck(format!("the evaluator does not know the C function `{name}`")),
        }
    }

    fn buffering(&self, handle: i64) -> i64 {
        self.chosen_buffering.get(&handle).copied().unwrap_or(match handle {
            STANDARD_ERROR => UNBUFFERED,
            _ if self.streams.is_terminal => LINE_BUFFERED,
            _ => BLOCK_BUFFERED,
        })
    }

    fn send(&mut self, handle: i64, bytes: &[u8]) -> Eval<'p, i64> {
        let stream = if handle == STANDARD_ERROR { &mut *self.streams.errors } else { &mut *self.streams.output };
        stream.write_all(bytes).map(|()| 0).or_else(|error| stuck(format!("cannot write: {error}")))
    }

    fn code_points(&mut self, address: i64, count: i64) -> Eval<'p, String> {
        let bytes = self.memory.bytes(location_of(address), count.saturating_mul(CODE_POINT_BYTES))?;
        let codes = bytes.as_chunks().0.iter().map(|&code| u32::from_ne_bytes(code));
        Ok(codes.map(|code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    }

    fn next_byte(&mut self, consume: bool) -> Option<u8> {
        let byte = *self.streams.input.fill_buf().ok()?.first()?;
        self.streams.input.consume(consume.into());
        Some(byte)
    }

    /// Reads up to the end of a line or, unless a line was asked for, one character.
    fn receive(&mut self, address: i64, limit: i64, how: i64) -> Eval<'p, i64> {
        let mut count = 0;
        while let Some(c) = self.next_character(how != LOOK_AHEAD) {
            self.memory.store(location_of(address + count * CODE_POINT_BYTES), CODE_POINT_BYTES as usize, c as i64)?;
            count += 1;
            if c == '\n' || count >= limit || how != READ_LINE {
                break;
            }
        }
        Ok(count)
    }

    fn next_character(&mut self, consume: bool) -> Option<char> {
        let length = self.next_byte(false)?.leading_ones().max(1) as usize;
        let bytes = match consume {
            true => (0..length).map_while(|_| self.next_byte(true)).collect(),
            false => self.streams.input.fill_buf().ok()?.iter().copied().take(length).collect::<Vec<_>>(),
        };
        String::from_utf8_lossy(&bytes).chars().next()
    }
}

fn c_argument<'p>(value: &Value<'p>) -> Eval<'p, i64> {
    match value.kind() {
        Some(Kind::Bytes(_)) => region(value).map(crate::memory::address_of),
        _ => value.as_int(),
    }
}

/// Defines the functions of `math.h` at one precision.
macro_rules! math_library {
    ($function:ident $float:ty) => {
        fn $function(name: &str, args: &[$float]) -> Option<$float> {
            Some(match (name, args) {
                ("sin", [x]) => x.sin(),
                ("cos", [x]) => x.cos(),
                ("tan", [x]) => x.tan(),
                ("asin", [x]) => x.asin(),
                ("acos", [x]) => x.acos(),
                ("atan", [x]) => x.atan(),
                ("sinh", [x]) => x.sinh(),
                ("cosh", [x]) => x.cosh(),
                ("tanh", [x]) => x.tanh(),
                ("asinh", [x]) => x.asinh(),
                ("acosh", [x]) => x.acosh(),
                ("atanh", [x]) => x.atanh(),
                ("exp", [x]) => x.exp(),
                ("expm1", [x]) => x.exp_m1(),
                ("log", [x]) => x.ln(),
                ("log10", [x]) => x.log10(),
                ("log1p", [x]) => x.ln_1p(),
                ("fmod", [x, y]) => x % y,
                ("sqrt", [x]) => x.sqrt(),
                ("atan2", [y, x]) => y.atan2(*x),
                ("pow", [x, y]) => x.powf(*y),
                _ => return None,
            })
        }
    };
}

math_library!(on_doubles f64);
math_library!(on_floats f32);

fn mathematics(name: &str, args: &[Value]) -> Option<Scalar> {
    use Scalar::{Double, Float, Int};
    match args.iter().map(|arg| arg.as_scalar().ok()).collect::<Option<Vec<_>>>()?[..] {
        [Double(x), Int(exponent)] if name == "scalbln" => Some(Double(scaled(x, exponent))),
        [Double(x)] => on_doubles(name, &[x]).map(Double),
        [Double(x), Double(y)] => on_doubles(name, &[x, y]).map(Double),
        [Float(x)] => on_floats(name.strip_suffix('f')?, &[x]).map(Float),
        [Float(x), Float(y)] => on_floats(name.strip_suffix('f')?, &[x, y]).map(Float),
        _ => None,
    }
}

/// `x` times a power of two, which may itself be out of a double's range. Only the last step can round.
fn scaled(x: f64, exponent: i64) -> f64 {
    const STEP: i32 = 900;
    let exponent = exponent.clamp(-3 * i64::from(STEP), 3 * i64::from(STEP)) as i32;
    let steps = 0..(exponent / STEP).abs();
    steps.fold(x * 2f64.powi(exponent % STEP), |x, _| x * 2f64.powi(STEP * exponent.signum()))
}
