//! Whether any value satisfies the facts, given its type and the `COMPLETE` pragmas; and examples of those that do.

use super::Coverage;
use super::facts::{Facts, Knowledge};
use super::rows::{Head, Match, Place};
use crate::{Constructor, Contents, DataType, Flavour, Shape, Substitution, Type, Unifier, wired};
use hsc_haskell_syntax::ast::{self, Global};
use rustc_hash::FxHashMap;
use std::sync::Arc;

pub const MOST_EXAMPLES: usize = 4;

/// Strict fields are searched this deep for a type that has no values.
const DEEPEST_FIELD: u32 = 2;

pub struct Values<'v, 'c, 'a> {
    coverage: &'v mut Coverage<'c, 'a>,
    facts: &'v Facts,
    equations: Vec<(Type, Type)>,
    /// Those of the subjects, and those that follow from the constructors that are assumed.
    types: FxHashMap<Place, Type>,
}

/// A pattern, and whether it needs parentheses as an argument.
type Example = (String, bool);

impl<'v, 'c, 'a> Values<'v, 'c, 'a> {
    /// Nothing if there are none.
    pub(super) fn satisfying(coverage: &'v mut Coverage<'c, 'a>, facts: &'v Facts, matched: &Match) -> Option<Self> {
        let types = matched.subjects.iter().copied().zip(matched.types.subjects.iter().copied()).collect();
        let mut values = Values { coverage, facts, equations: matched.types.equalities.clone(), types };
        if facts.subtle > 0 {
            facts.places.iter().for_each(|(&place, known)| values.learn_types(place, known));
            values.solve()?;
            facts.places.keys().try_for_each(|&place| values.candidates(place, 1).map(drop))?;
        }
        // With no clause, the subject is evaluated.
        let forced = matched.types.subjects.first().filter(|_| matched.rows.is_empty());
        forced.is_none_or(|&ty| values.has_values(ty, DEEPEST_FIELD)).then_some(values)
    }

    fn data_of(&self, head: Head) -> Option<Arc<DataType>> {
        let Head::Constructor(name) = head else { return None };
        Some(self.coverage.checker.env.constructor(name)?.data)
    }

    fn type_of(&self, place: Place) -> Option<Type> {
        self.types.get(&place).copied().or_else(|| self.coverage.type_of(self.facts.places.get(&place)?.span))
    }

    fn learn_types(&mut self, place: Place, known: &Knowledge) {
        let Some(Head::Constructor(name)) = known.passed.map(|test| test.head) else { return };
        let Some(constructor) = self.coverage.checker.env.constructor(name) else { return };
        for (index, ty) in self.assume_built_by(&constructor, self.type_of(place)).into_iter().enumerate() {
            self.types.extend(self.coverage.places.field(place, name, index).map(|field| (field, ty)));
        }
    }

    /// Adds the equations that hold if a `ty` has this constructor, and returns the types of its fields.
    fn assume_built_by(&mut self, constructor: &Constructor, ty: Option<Type>) -> Vec<Type> {
        let binders = [&constructor.universals[..], &constructor.existentials].concat();
        let fresh = binders.iter().map(|_| Type::var(self.coverage.checker.fresh_type_var("t")));
        let instance = Substitution::of(&binders, fresh);
        let in_context = constructor.context.iter().filter_map(|it| it.operands_of(wired::TYPES.equal));
        let equalities = constructor.equalities.iter().copied().chain(in_context);
        self.equations.extend(ty.map(|ty| (instance.apply(constructor.result), ty)));
        self.equations.extend(equalities.map(|(left, right)| (instance.apply(left), instance.apply(right))));
        constructor.field_types().map(|field| instance.apply(field)).collect()
    }

    /// Nothing if the equations contradict each other. Families come last, as the rest may let them reduce.
    fn solve(&mut self) -> Option<Unifier<'static>> {
        let checker = &mut *self.coverage.checker;
        let mut equations: Vec<[Type; 2]> =
            self.equations.iter().map(|it| [it.0, it.1].map(|ty| checker.zonk(ty))).collect();
        equations.retain(|sides| !sides.iter().any(|side| side.has(Contents::FORALL)));
        equations.sort_by_key(|sides| sides.iter().any(|side| side.has(Contents::FAMILY)));
        let mut unifier = Unifier::new(&|_| true);
        for sides in equations {
            let [left, right] = sides.map(|side| checker.normalise(unifier.apply(side)));
            unifier.unify_all(&[left], &[right]).then_some(())?;
        }
        Some(unifier)
    }

    fn can_build(&mut self, data: &DataType, constructor: &Constructor, ty: Option<Type>, depth: u32) -> bool {
        let is_strict = |at: usize| constructor.fields[at].strict || data.flavour == Flavour::Newtype;
        if !constructor.refines && !(0..constructor.fields.len()).any(is_strict) {
            return true;
        }
        let outer = self.equations.len();
        let fields = self.assume_built_by(constructor, ty);
        let mut strict = fields.into_iter().enumerate().filter(|field| depth > 0 && is_strict(field.0));
        let is_possible = self.solve().is_some() && strict.all(|(_, field)| self.has_values(field, depth - 1));
        self.equations.truncate(outer);
        is_possible
    }

    fn data_type(&mut self, ty: Type) -> Option<Arc<DataType>> {
        let ty = self.coverage.checker.zonk(ty);
        let ty = if matches!(ty.head().shape(), Shape::Con(_)) { ty } else { self.solve()?.apply(ty) };
        let ty = self.coverage.checker.normalise(ty);
        // The primitive types are declared without constructors.
        let is_primitive = |data: &DataType| data.constructors.is_empty() && data.name.module == ast::PRIM_MODULE;
        self.coverage.checker.data_type_of(ty).filter(|data| !is_primitive(data))
    }

    fn has_values(&mut self, ty: Type, depth: u32) -> bool {
        self.data_type(ty)
            .is_none_or(|data| data.constructors.iter().any(|it| self.can_build(&data, it, Some(ty), depth)))
    }

    /// Up to `most` constructors or synonyms that the place may have. Nothing if a complete set is exhausted.
    fn candidates(&mut self, place: Place, most: usize) -> Option<Vec<Global>> {
        let env = &self.coverage.checker.env;
        let head_of =
            |name| if env.constructor(name).is_some() { Head::Constructor(name) } else { Head::Synonym(name) };
        let is_open = |name: &Global| self.facts.outcome(place, head_of(*name)) != Some(false);
        let Some(known) = self.facts.places.get(&place) else { return Some(Vec::new()) };
        let own = known.excluded.filter(|_| known.passed.is_none()).and_then(|it| self.data_of(it.0));
        let own = own.map(|data| data.constructors.iter().map(|it| it.name).collect::<Vec<_>>());
        let begun = self.coverage.complete.iter().filter(|set| !set.iter().all(is_open));
        let remaining = |set: &Vec<Global>| set.iter().copied().filter(is_open).collect::<Vec<_>>();
        let sets: Vec<Vec<Global>> = own.iter().chain(begun).map(remaining).collect();
        let (ty, mut fewest) = (self.type_of(place), Vec::new());
        for set in sets {
            let is_possible = |name: &Global| {
                let constructor = self.coverage.checker.env.constructor(*name);
                constructor.is_none_or(|it| self.can_build(&it.data, &it, ty, DEEPEST_FIELD))
            };
            let possible: Vec<Global> = set.into_iter().filter(is_possible).take(most).collect();
            if possible.is_empty() {
                return None;
            }
            if fewest.is_empty() || possible.len() < fewest.len() {
                fewest = possible;
            }
        }
        Some(fewest)
    }

    /// Each is a pattern for every subject.
    pub fn examples(&mut self, matched: &Match) -> Vec<String> {
        let subjects: Vec<Option<Place>> = matched.subjects.iter().copied().map(Some).collect();
        let row = |parts: Vec<Example>| if let [only] = &parts[..] { only.0.clone() } else { arguments(&parts) };
        self.combinations(&subjects).into_iter().map(row).collect()
    }

    fn combinations(&mut self, places: &[Option<Place>]) -> Vec<Vec<Example>> {
        places.iter().fold(vec![Vec::new()], |rows, place| {
            let choices = place.map(|place| self.examples_at(place)).unwrap_or_else(|| vec![anything()]);
            let longer =
                rows.iter().flat_map(|row| choices.iter().map(|it| [&row[..], std::slice::from_ref(it)].concat()));
            longer.take(MOST_EXAMPLES).collect()
        })
    }

    fn examples_at(&mut self, place: Place) -> Vec<Example> {
        let built = self.coverage.places.built.get(&place).copied();
        let passed = self.facts.places.get(&place).and_then(|known| known.passed);
        let names = match (built, passed.map(|test| (test.head, test.span))) {
            (Some(name), _) | (_, Some((Head::Constructor(name) | Head::Synonym(name), _))) => vec![name],
            (_, Some((Head::Literal(_), span))) => {
                let text = self.coverage.checker.sources.text(span);
                return vec![(text.to_owned(), text.starts_with('-'))];
            }
            _ => self.candidates(place, MOST_EXAMPLES).unwrap_or_default(),
        };
        let mut examples = Vec::new();
        for name in names {
            let arity = self.coverage.checker.shape_of(name).map_or(0, |shape| shape.fields.len());
            let fields: Vec<_> = (0..arity).map(|index| self.coverage.places.field(place, name, index)).collect();
            examples.extend(self.combinations(&fields).iter().map(|fields| applied(name, fields)));
        }
        if examples.is_empty() { vec![anything()] } else { examples }
    }
}

fn anything() -> Example {
    ("_".to_owned(), false)
}

fn argument((text, is_compound): &Example) -> String {
    if *is_compound { format!("({text})") } else { text.clone() }
}

fn arguments(parts: &[Example]) -> String {
    parts.iter().map(argument).collect::<Vec<_>>().join(" ")
}

fn applied(name: Global, fields: &[Example]) -> Example {
    match fields {
        [] => (name.name.to_string(), false),
        _ if name.tuple_arity().is_some() => {
            (format!("({})", fields.iter().map(|it| it.0.as_str()).collect::<Vec<_>>().join(", ")), false)
        }
        [left, right] if name == wired::cons() => (format!("{} : {}", argument(left), right.0), true),
        [left, right] if ast::is_operator(&name.name) => {
            (format!("{} {} {}", argument(left), name.name, argument(right)), true)
        }
        _ => (format!("{} {}", name.name, arguments(fields)), true),
    }
}
