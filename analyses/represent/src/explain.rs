//! Says which representation each function and constructor got, and what kept it from a better one.

use crate::closures::{self, Plan, Web};
use crate::{Options, finalise, split};
use hsc_il::types::{Form, Type};
use hsc_il::{
    Atom, Call, Con, Definition, Global, Label, Name, Op, Place, Program, SecondaryMap, Stmt, TypeId, Var, Visit,
};
use indexmap::IndexMap;

/// One finding about a place in the source.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Remark {
    pub place: Place,
    /// The function or constructor.
    pub name: Name,
    pub is_function: bool,
    pub representation: String,
    /// The flow that polluted it: what, and from where.
    pub cause: Option<(String, Place)>,
    /// For a function, the unknown calls that it may reach. These are the edges of the flow graph.
    pub sinks: Vec<Place>,
}

/// The remarks on a program at the flow stage, in order of place.
pub fn explain(program: &Program, options: &Options) -> Vec<Remark> {
    let mut prepared = program.clone();
    crate::prepare(&mut prepared, options);
    let sites = Sites::of(&prepared);
    let mut remarks = functions(&prepared, &sites, options);

    let mut last = program.clone();
    split(&mut last, options);
    finalise(&mut last, options);
    remarks.extend(Sites::of(&last).constructions.iter().map(|&(con, place)| constructor(&last, &sites, con, place)));
    for remark in &mut remarks {
        remark.sinks.sort();
        remark.sinks.dedup();
    }
    remarks.sort();
    remarks.dedup();
    remarks
}

struct Function {
    name: Name,
    ty: TypeId,
    arity: usize,
}

#[derive(Default)]
struct Sites {
    places: IndexMap<Label, Place>,
    functions: IndexMap<Label, Function>,
    constructions: Vec<(Con, Place)>,
    /// Where each global is first mentioned. That is the place of a constant which the optimiser has made.
    mentions: SecondaryMap<Global, Place>,
}

impl Sites {
    fn of(program: &Program) -> Sites {
        let mut sites = Sites::default();
        for global in program.callees_first().into_iter().flatten().rev() {
            let def = &program.globals[global];
            let own = def.vars.values().map(|info| info.place).find(|place| place.line > 0);
            let place = own.unwrap_or(sites.mentions[global]);
            Collect { sites: &mut sites, def, place }.binding(def.name, def.ty, Place::default(), &def.op);
        }
        sites
    }

    fn place(&self, label: Label) -> Place {
        self.places.get(&label).copied().unwrap_or_default()
    }
}

fn known_or(place: Place, other: Place) -> Place {
    if place.line == 0 { other } else { place }
}

struct Collect<'a> {
    sites: &'a mut Sites,
    def: &'a Definition,
    /// That of the nearest lambda or delay.
    place: Place,
}

impl Collect<'_> {
    fn local(&mut self, var: Var, op: &Op) {
        let info = self.def.vars[var];
        self.binding(if info.name.is_empty() { self.def.name } else { info.name }, info.ty, info.place, op);
    }

    fn binding(&mut self, name: Name, ty: TypeId, place: Place, op: &Op) {
        let outer = self.place;
        match op {
            Op::Lambda(lambda) => {
                let function = Function { name, ty, arity: lambda.params.len() };
                self.sites.functions.extend(lambda.site.label.map(|label| (label, function)));
            }
            Op::Construct(con, _) => self.sites.constructions.push((*con, known_or(place, outer))),
            _ => {}
        }
        if let Some(site) = op.site() {
            self.place = known_or(site.place, outer);
            self.sites.places.extend(site.label.map(|label| (label, self.place)));
        }
        self.op(op);
        self.place = outer;
    }
}

impl Visit for Collect<'_> {
    fn stmt(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Let(vars, op) if vars.len() == 1 => self.local(vars[0], op),
            Stmt::Rec(bindings) => bindings.iter().for_each(|(var, op)| self.local(*var, op)),
            _ => self.walk_stmt(stmt),
        }
    }

    fn atom(&mut self, atom: &Atom) {
        if let Atom::Global(global) = atom {
            self.code(global);
        }
    }

    fn code(&mut self, global: &Global) {
        self.sites.mentions[*global] = known_or(self.sites.mentions[*global], self.place);
    }

    fn call(&mut self, call: &Call) {
        self.sites.places.extend(call.site.label.map(|label| (label, known_or(call.site.place, self.place))));
        self.walk_call(call);
    }
}

fn functions(program: &Program, sites: &Sites, options: &Options) -> Vec<Remark> {
    let types = &program.types;
    let (webs, plans) = closures::plan_webs(program, options);
    let mut planned = IndexMap::new();
    for (web, plan) in webs.iter().zip(&plans) {
        planned.extend(web.sources.iter().map(|it| (it.label, exact(web, plan, it.closed.is_some(), sites))));
    }
    let remark = |(label, function): (&Label, &Function)| {
        let fun = types.function_in(function.ty)?;
        let places = types.labels[fun.sinks].iter().filter_map(|sink| sites.places.get(sink)).copied();
        let ((representation, cause), sinks) = match planned.swap_remove(label) {
            Some(found) => (found, places.collect()),
            None if fun.form.is_exact() => (("called directly", None), Vec::new()),
            None => (("closure that takes words", Some(curried(program, sites, *label, function))), places.collect()),
        };
        Some(Remark {
            place: sites.place(*label),
            name: function.name,
            is_function: true,
            representation: representation.into(),
            cause,
            sinks,
        })
    };
    sites.functions.iter().filter_map(remark).collect()
}

fn exact(web: &Web, plan: &Plan, is_closed: bool, sites: &Sites) -> (&'static str, Option<(String, Place)>) {
    let open = web.sources.iter().find(|source| source.closed.is_none()).filter(|_| is_closed);
    let cause = open.map(|open| ("it meets a function that has free variables".to_string(), sites.place(open.label)));
    let in_word = || {
        (is_closed && web.needs_words).then(|| ("it is kept in a thunk, a cell or a union".into(), Place::default()))
    };
    match plan {
        Plan::Single(Form::Pointer) => ("code pointer", None),
        Plan::Single(_) => ("closure", cause.or_else(in_word)),
        Plan::Pairs if is_closed => ("code pointer and closure", cause),
        Plan::Pairs => ("closure", None),
        Plan::Variant(groups) if groups.iter().any(|group| group.form == Form::Closure) => {
            (if is_closed { "tagged code pointer" } else { "tagged closure" }, cause)
        }
        Plan::Variant(groups) if is_closed && groups.iter().any(|it| it.form == Form::Pointer) => ("tag", None),
        Plan::Variant(_) => ("tag and environment", None),
    }
}

/// Why a function's web does not call exactly.
fn curried(program: &Program, sites: &Sites, label: Label, function: &Function) -> (String, Place) {
    let types = &program.types;
    let sinks = types.function_in(function.ty).map(|fun| fun.sinks);
    let of_web = types.nodes.keys().filter_map(|ty| types.fun(ty)).filter(|fun| Some(fun.sinks) == sinks);
    let mut met = of_web.flat_map(|fun| &types.labels[fun.sources]);
    match met.find(|it| sites.functions.get(*it).is_some_and(|other| other.arity != function.arity)) {
        Some(&other) => ("it meets a function of another arity".into(), sites.place(other)),
        None => ("it is applied partially, or by the runtime".into(), sites.place(label)),
    }
}

fn constructor(program: &Program, sites: &Sites, con: Con, place: Place) -> Remark {
    let (types, con) = (&program.types, &program.cons[con]);
    let field = |&ty: &TypeId| match types.nodes[ty] {
        Type::Int => "raw int",
        Type::Double => "raw double",
        Type::Float => "raw float",
        Type::Lazy { .. } => "lazy",
        _ => "evaluated",
    };
    let cause = con.fields.iter().enumerate().find_map(|(index, &ty)| match types.thunks(ty) {
        Some(thunks) => Some((format!("field {index} is given a thunk"), sites.place(*types.labels[thunks].first()?))),
        None => (types.values(ty).count() > 1).then(|| (format!("field {index} holds values of several types"), place)),
    });
    let representation = format!("fields: {}", Vec::from_iter(con.fields.iter().map(field)).join(", "));
    Remark { place, name: con.name, is_function: false, representation, cause, sinks: Vec::new() }
}
