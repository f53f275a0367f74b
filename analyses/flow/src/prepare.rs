//! Puts a program into the form that the solver reads.

use hsc_il::{
    Atom, Block, Call, Definition, Effect, EntityRef, Global, Label, Lambda, Op, Place, Program, SecondaryMap, Site,
    Stmt, Tail, Var, VarInfo, VarTable, Visit, VisitMut,
};

/// The number of parameters of each global that is a lambda.
struct Arities(SecondaryMap<Global, Option<usize>>);

impl Arities {
    fn of(program: &Program) -> Arities {
        let mut arities = SecondaryMap::new();
        for (global, def) in &program.globals {
            arities[global] = def.lambda().map(|lambda| lambda.params.len());
        }
        Arities(arities)
    }

    fn of_callee(&self, call: &Call) -> Option<usize> {
        self.0[call.callee.as_global()?]
    }

    fn is_direct(&self, call: &Call) -> bool {
        self.of_callee(call) == Some(call.args.len())
    }
}

/// Drops what only a role keeps alive: from here on, the program's calls are all that there will be.
pub fn close_world(program: &mut Program) {
    for def in program.globals.values_mut() {
        def.role = None;
    }
    program.drop_unreachable();
}

/// Makes a call that gives a global too many arguments into a direct call, and a call of the result.
pub fn split_long_calls(program: &mut Program) {
    let arities = Arities::of(program);
    for def in program.globals.values_mut() {
        SplitLong { arities: &arities, vars: &mut def.vars }.op(&mut def.op);
    }
}

struct SplitLong<'a> {
    arities: &'a Arities,
    vars: &'a mut VarTable,
}

impl VisitMut for SplitLong<'_> {
    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        block.insert_before_calls(|call, out| {
            let Some(arity) = self.arities.of_callee(call).filter(|&arity| arity < call.args.len()) else { return };
            let first = Call::new(call.callee, call.args.drain(..arity).collect(), Effect::Pure, call.site.place);
            let result = self.vars.push(VarInfo::default());
            call.callee = result.into();
            out.push(Stmt::bind(result, Op::Call(first)));
        });
    }
}

/// Leaves no global that is both called directly and used as a value, so that a closure's convention, which a whole
/// web shares, never slows a direct call. A partial application of a global becomes a lambda.
pub fn separate_closures_from_calls(program: &mut Program) {
    let arities = Arities::of(program);
    for def in program.globals.values_mut() {
        ExpandPartial { arities: &arities, vars: &mut def.vars }.op(&mut def.op);
    }
    let mut called = Called { arities: &arities, called: SecondaryMap::new() };
    program.globals.values().for_each(|def| called.op(&def.op));

    let mut wrappers = SecondaryMap::new();
    for global in program.globals.keys().filter(|&global| called.called[global]) {
        let def = &program.globals[global];
        let Some(lambda) = def.lambda().filter(|it| !it.params.is_empty() && it.results.len() == 1) else { continue };
        let mut vars = VarTable::new();
        let op = partial_application(global.into(), Vec::new(), lambda.params.len(), lambda.site.place, &mut vars);
        wrappers[global] = Some(program.globals.push(Definition::new(def.name, vars, op)));
    }
    let mut wrap = UseWrappers { arities: &arities, wrappers: &wrappers };
    program.globals.values_mut().for_each(|def| wrap.op(&mut def.op));
    program.main = program.main.map(|main| wrappers[main].unwrap_or(main));
    program.drop_unreachable();
}

/// The lambda that takes the `missing` arguments and then makes the call.
fn partial_application(callee: Atom, mut args: Vec<Atom>, missing: usize, place: Place, vars: &mut VarTable) -> Op {
    let params: Vec<Var> = (0..missing).map(|_| vars.push(VarInfo::default())).collect();
    args.extend(params.iter().copied().map(Atom::Var));
    // The callee may be an action, and performing a pure function does no harm.
    let call = Call::new(callee, args, Effect::Perform, place);
    Op::Lambda(Box::new(Lambda::new(params, Tail::Call(call).into(), place)))
}

struct ExpandPartial<'a> {
    arities: &'a Arities,
    vars: &'a mut VarTable,
}

impl ExpandPartial<'_> {
    fn expand(&mut self, call: &Call) -> Option<Op> {
        let missing = self.arities.of_callee(call)?.checked_sub(call.args.len()).filter(|&missing| missing > 0)?;
        Some(partial_application(call.callee, call.args.clone(), missing, call.site.place, self.vars))
    }
}

impl VisitMut for ExpandPartial<'_> {
    fn op(&mut self, op: &mut Op) {
        match op {
            Op::Call(call) => {
                if let Some(lambda) = self.expand(call) {
                    *op = lambda;
                }
            }
            _ => self.walk_op(op),
        }
    }

    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        if let Tail::Call(call) = &block.tail
            && let Some(lambda) = self.expand(call)
        {
            let var = self.vars.push(VarInfo::default());
            block.stmts.push(Stmt::bind(var, lambda));
            block.tail = Tail::Return(vec![var.into()]);
        }
    }
}

struct Called<'a> {
    arities: &'a Arities,
    called: SecondaryMap<Global, bool>,
}

impl Visit for Called<'_> {
    fn call(&mut self, call: &Call) {
        if let Some(global) = call.callee.as_global().filter(|_| self.arities.is_direct(call)) {
            self.called[global] = true;
        }
    }
}

struct UseWrappers<'a> {
    arities: &'a Arities,
    wrappers: &'a SecondaryMap<Global, Option<Global>>,
}

impl VisitMut for UseWrappers<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        if let Some(wrapper) = atom.as_global().and_then(|global| self.wrappers[global]) {
            *atom = wrapper.into();
        }
    }

    fn call(&mut self, call: &mut Call) {
        if self.arities.is_direct(call) { self.atoms(&mut call.args) } else { self.walk_call(call) }
    }
}

/// Numbers every lambda, delay and call.
pub fn label(program: &mut Program) {
    let mut labels = (0..).map(Label::new);
    each_site(program, |site| site.label = labels.next());
}

pub fn unlabel(program: &mut Program) {
    each_site(program, |site| site.label = None);
}

/// The label of a site in a program that [`label`] has numbered.
pub fn label_of(site: &Site) -> Label {
    site.label.expect("sites are labelled before they are analysed")
}

fn each_site(program: &mut Program, visit: impl FnMut(&mut Site)) {
    struct EachSite<F>(F);

    impl<F: FnMut(&mut Site)> VisitMut for EachSite<F> {
        fn op(&mut self, op: &mut Op) {
            match op {
                Op::Lambda(lambda) => self.0(&mut lambda.site),
                Op::Delay(delay) => self.0(&mut delay.site),
                _ => {}
            }
            self.walk_op(op);
        }

        fn call(&mut self, call: &mut Call) {
            self.0(&mut call.site);
        }
    }

    let mut sites = EachSite(visit);
    program.globals.values_mut().for_each(|def| sites.op(&mut def.op));
}
