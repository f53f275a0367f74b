//! Literals, static objects and top-level thunks.

use super::merge::Names;
use super::text::{from_bits, initialiser, int_literal, string_literal};
use crate::layout::{Layout, OBJECT_TAG, fits_immediate};
use crate::plan::{Plan, Set, as_selector};
use hsc_il::{Atom, Global, Op, Rep};
use num_bigint::{BigInt, Sign};
use rustc_hash::FxHashMap;

/// What an allocation builds.
pub struct Object {
    pub layout: Layout,
    id: usize,
    pub fields: Vec<Atom>,
    pub code: Option<Global>,
}

impl Object {
    /// A lambda or delay stands for its own closure or thunk.
    pub fn new(plan: &Plan, names: &Names, op: &Op, global: Option<Global>) -> Object {
        let (code, fields) = match (op, global) {
            (Op::Construct(con, fields), _) => {
                let id = plan.program.cons[*con].index as usize;
                return Object { layout: plan.constructor_layout(*con), id, fields: fields.clone(), code: None };
            }
            (Op::Close(code, fields), _) => (*code, &fields[..]),
            (Op::Lambda(_) | Op::Delay(_), Some(code)) => (code, &[][..]),
            _ => unreachable!("not an allocation of the final stage"),
        };
        Object { layout: plan.closure_layout(code), id: names.code_id(code), fields: fields.to_vec(), code: Some(code) }
    }

    /// The words before the fields, for an object whose code tells the collector what it reaches.
    pub fn header(&self, plan: &Plan) -> Vec<String> {
        let reaches = self.code.is_some_and(|code| plan.constants.within[code] != Set::EMPTY);
        let selects = self.code.is_some_and(|code| as_selector(&plan.functions[&code]).is_some());
        let flags = [(reaches, " | HS_REACHES"), (selects, " | HS_REDUCIBLE")];
        self.layout.header(self.id, &flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect::<String>())
    }
}

/// The contents of `hs_statics`.
pub struct Statics<'a> {
    plan: &'a Plan<'a>,
    names: &'a Names<'a>,
    /// The words of each object.
    objects: Vec<String>,
    pub word_count: usize,
    /// The position and tag of each global's object.
    globals: FxHashMap<Global, (usize, usize)>,
    /// The position of each unnamed object, by its words.
    interned: FxHashMap<String, usize>,
}

impl<'a> Statics<'a> {
    pub fn new(plan: &'a Plan, names: &'a Names) -> Statics<'a> {
        let (globals, interned) = Default::default();
        let mut statics = Statics { plan, names, objects: Vec::new(), word_count: 0, globals, interned };
        // A top-level thunk is in `hs_constants`, with only its free variables here.
        let each = plan.values.iter().map(|&it| (it, statics.object(it)));
        let objects: Vec<_> =
            each.filter(|(global, it)| !it.fields.is_empty() || !plan.constants.thunks.contains(global)).collect();
        for (global, object) in &objects {
            statics.globals.insert(*global, (statics.word_count, object.layout.tag));
            statics.word_count += object.layout.size + usize::from(plan.constants.within[*global] != Set::EMPTY);
        }
        statics.objects.resize(objects.len(), String::new());
        for (index, (global, object)) in objects.iter().enumerate() {
            statics.objects[index] = statics.object_words(object, plan.constants.within[*global]);
        }
        statics
    }

    fn object(&self, global: Global) -> Object {
        Object::new(self.plan, self.names, &self.plan.program.globals[global].op, Some(global))
    }

    fn object_words(&mut self, object: &Object, reach: Set) -> String {
        let mut words = object.layout.header(object.id, if reach == Set::EMPTY { "" } else { " | HS_REACHES" });
        words.resize(object.layout.size, "0".into());
        for (&atom, &(rep, position)) in object.fields.iter().zip(&object.layout.fields) {
            words[position] = self.bits(atom, rep);
        }
        words.extend((reach != Set::EMPTY).then(|| reach.0.to_string()));
        words.join(", ")
    }

    pub fn words(&mut self) -> String {
        initialiser(std::mem::take(&mut self.objects).into_iter())
    }

    /// The initialiser of `hs_constants`.
    pub fn constants(&self) -> String {
        let plan = self.plan;
        initialiser(plan.constants.thunks.iter().map(|&global| match self.globals.get(&global) {
            Some((position, _)) => format!("{{HS_HEADER(HS_ID_STATIC, 1, 2), HS_STATIC({position}, {OBJECT_TAG})}}"),
            None => format!("{{{}}}", self.object(global).header(plan)[0]),
        }))
    }

    fn intern(&mut self, words: &[String]) -> String {
        let position = *self.interned.entry(words.join(", ")).or_insert_with_key(|text| {
            self.objects.push(text.clone());
            self.word_count += words.len();
            self.word_count - words.len()
        });
        format!("HS_STATIC({position}, {OBJECT_TAG})")
    }

    /// The object by which a frame keeps a set of constants alive.
    pub fn keeper(&mut self, set: Set) -> String {
        self.intern(&["HS_HEADER(0, 0, 1) | HS_REACHES".into(), set.0.to_string()])
    }

    /// A literal or global, as a C expression of this representation.
    pub fn atom(&mut self, atom: Atom, rep: Rep) -> String {
        match (atom, rep) {
            (Atom::Double(bits), Rep::Double) if f64::from_bits(bits).is_finite() => {
                format!("({:e})", f64::from_bits(bits))
            }
            _ => from_bits(self.bits(atom, rep), rep),
        }
    }

    /// The same as a constant expression for the word in which it is stored.
    pub fn bits(&mut self, atom: Atom, rep: Rep) -> String {
        let program = self.plan.program;
        let raw = match atom {
            Atom::Var(_) => unreachable!("a variable is not constant"),
            Atom::Global(global) => return self.global(global, rep),
            Atom::Integer(value) => return self.integer(&value.into()),
            Atom::BigInteger(digits) => return self.integer(&digits.parse().unwrap_or_default()),
            Atom::Text(text) => format!("(Word){}", string_literal(&text)),
            Atom::Double(bits) => format!("{bits:#x}u"),
            Atom::Int(value) if !fits_immediate(value) => int_literal(value),
            Atom::Int(value) => return small(value, rep),
            Atom::Con(con) => return small(program.cons[con].index.into(), rep),
            Atom::Float(bits) => return small(bits.into(), rep),
        };
        if rep == Rep::Word { self.intern(&["HS_BOX_HEADER".into(), raw]) } else { raw }
    }

    fn global(&self, global: Global, rep: Rep) -> String {
        if rep == Rep::Code {
            return format!("(Word){}", self.names.function(global));
        }
        if let Some(index) = self.plan.constants.thunks.get_index_of(&global) {
            return format!("HS_CONSTANT({index})");
        }
        let (position, tag) = self.globals[&global];
        format!("HS_STATIC({position}, {tag})")
    }

    fn integer(&mut self, value: &BigInt) -> String {
        if let Some(value) = i64::try_from(value).ok().filter(|&value| fits_immediate(value)) {
            return small(value, Rep::Word);
        }
        let (sign, limbs) = value.to_u64_digits();
        let count = if sign == Sign::Minus { -(limbs.len() as i64) } else { limbs.len() as i64 };
        let limbs = limbs.into_iter().map(|limb| format!("{limb:#x}u"));
        self.intern(&["HS_INTEGER_HEADER".into(), int_literal(count)].into_iter().chain(limbs).collect::<Vec<_>>())
    }
}

fn small(value: i64, rep: Rep) -> String {
    if rep == Rep::Word { format!("HS_SMALL({value})") } else { int_literal(value) }
}
