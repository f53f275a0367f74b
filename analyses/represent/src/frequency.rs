//! Estimates how often each stretch of code runs, to weight costs by.

use crate::Options;
use crate::edit::type_of;
use hsc_il::types::Labels;
use hsc_il::{Atom, Call, Convention, Global, Inline, Label, Op, Place, Program, SecondaryMap, Site, Stmt, Var, Visit};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// How many times a loop is taken to go round.
const TRIPS: u64 = 8;
const MAX_WEIGHT: u64 = TRIPS.pow(5);
/// A call that may reach more functions says little of any, and would make one loop of much of the program.
const MAX_TARGETS: usize = 16;
/// Leaves room for sums of costs.
const MAX_MEASURED: u64 = 1 << 36;

/// Code whose statements run about equally often.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Region {
    Global(Global),
    /// The body of a local lambda or delay.
    Local(Label),
    Join(Global, Var),
    /// Stands between the calls that have these sources and their code, so that edges stay few.
    Targets(Labels),
}

pub struct Weights(FxHashMap<Region, u64>);

impl Weights {
    /// From the profile if there is one, and otherwise from the depth of loops and recursion.
    pub fn of(program: &Program, options: &Options) -> Weights {
        let regions = Regions::of(program);
        if options.profile.is_empty() {
            let mut weights = Weights(FxHashMap::default());
            regions.estimate(program, regions.0.keys().copied().collect(), &mut weights);
            return weights;
        }
        let measured = |place| options.profile.get(place).map_or(0, |&entries| entries.min(MAX_MEASURED));
        Weights(regions.0.iter().map(|(&region, found)| (region, measured(&found.place))).collect())
    }

    pub fn global(&self, global: Global) -> u64 {
        self.region(Region::Global(global))
    }

    pub fn region(&self, region: Region) -> u64 {
        self.0.get(&region).copied().unwrap_or(0)
    }
}

#[derive(Default)]
struct Found {
    /// That of the nearest lambda or delay.
    place: Place,
    /// What the region mentions, jumps to or may call.
    successors: Vec<Region>,
}

#[derive(Default)]
struct Regions(IndexMap<Region, Found, FxBuildHasher>);

impl Regions {
    fn of(program: &Program) -> Regions {
        let (mut regions, mut globals) = (Regions::default(), SecondaryMap::new());
        for (global, def) in &program.globals {
            let (region, site) = (Region::Global(global), def.op.site().unwrap_or_default());
            if let Some(label) = site.label {
                globals[label] = Some(region);
            }
            regions.0.entry(region).or_default().place = site.place;
            Survey { program, regions: &mut regions, global, region }.walk_op(&def.op);
        }
        for (region, found) in &mut regions.0 {
            if let Region::Targets(sources) = *region {
                let code = |&label: &Label| globals[label].unwrap_or(Region::Local(label));
                found.successors = program.types.labels[sources].iter().map(code).collect();
            }
        }
        regions
    }

    fn successors(&self, region: Region) -> impl Iterator<Item = Region> {
        self.0[&region].successors.iter().copied()
    }

    /// A region weighs as much as the heaviest that leads to it, and more for each loop that it is in.
    fn estimate(&self, program: &Program, regions: Vec<Region>, weights: &mut Weights) {
        let is_cold = |it: Region| matches!(it, Region::Global(it) if program.globals[it].inline == Inline::Never);
        for group in hsc_graph::components(regions, |region| self.successors(region)).into_iter().rev() {
            let inherited = group.iter().map(|&region| weights.region(region)).fold(1, u64::max);
            let is_loop = group.len() > 1 || self.successors(group[0]).any(|next| next == group[0]);
            let weight = if is_loop {
                MAX_WEIGHT.min(inherited * TRIPS)
            } else if is_cold(group[0]) {
                1
            } else {
                inherited
            };
            for region in group.iter().flat_map(|&region| self.successors(region)).chain(group.iter().copied()) {
                weights.0.insert(region, weight.max(weights.region(region)));
            }
            if is_loop && weight < MAX_WEIGHT {
                // The inner loops are the cycles of join points that avoid the outermost region.
                let joins = group.into_iter().skip(1).filter(|region| matches!(region, Region::Join(..)));
                self.estimate(program, joins.collect(), weights);
            }
        }
    }
}

struct Survey<'a> {
    program: &'a Program,
    regions: &'a mut Regions,
    global: Global,
    region: Region,
}

impl Survey<'_> {
    fn leads_to(&mut self, next: Region) {
        self.regions.0[&self.region].successors.push(next);
    }

    fn within(&mut self, region: Region, place: Place, visit: impl FnOnce(&mut Self)) {
        self.regions.0.entry(region).or_default().place = place;
        let outer = std::mem::replace(&mut self.region, region);
        visit(self);
        self.region = outer;
    }
}

impl Visit for Survey<'_> {
    fn atom(&mut self, atom: &Atom) {
        if let Atom::Global(global) = atom {
            self.code(global);
        }
    }

    fn code(&mut self, global: &Global) {
        self.leads_to(Region::Global(*global));
    }

    fn jump_target(&mut self, join: &Var) {
        self.leads_to(Region::Join(self.global, *join));
    }

    fn stmt(&mut self, stmt: &Stmt) {
        let Stmt::Joins(joins) = stmt else { return self.walk_stmt(stmt) };
        for join in joins {
            let place = self.regions.0[&self.region].place;
            self.within(Region::Join(self.global, join.name), place, |this| this.block(&join.body));
        }
    }

    fn op(&mut self, op: &Op) {
        let Some(Site { label: Some(label), place }) = op.site() else { return self.walk_op(op) };
        self.leads_to(Region::Local(label));
        self.within(Region::Local(label), place, |this| this.walk_op(op));
    }

    fn call(&mut self, call: &Call) {
        self.walk_call(call);
        let callee = type_of(self.program, &self.program.globals[self.global].vars, call.callee);
        if let Some(fun) = callee.and_then(|ty| self.program.types.fun(ty))
            && call.convention != Convention::Direct
            && self.program.types.labels[fun.sources].len() <= MAX_TARGETS
        {
            self.leads_to(Region::Targets(fun.sources));
            self.regions.0.entry(Region::Targets(fun.sources)).or_default();
        }
    }
}
