//! Gives every constructor, global and variable a spelling of its own, and notes which types are mentioned.

use crate::words::{BASIC_TYPES, is_reserved, name_token, undecorated};
use hsc_il::{Con, Data, Global, Name, PrimaryMap, Program, TypeId, Var, VarTable};
use rustc_hash::{FxHashMap, FxHashSet};

/// How many entities have had each name.
type Counts = FxHashMap<Name, u32>;

pub struct Names<'a> {
    pub program: &'a Program,
    datas: PrimaryMap<Data, String>,
    cons: FxHashMap<Con, String>,
    globals: PrimaryMap<Global, String>,
    global_counts: Counts,
    var_table: Option<&'a VarTable>,
    vars: FxHashMap<Var, String>,
    var_counts: Counts,
    pub mentioned_types: FxHashSet<TypeId>,
    pub mentioned_datas: FxHashSet<Data>,
}

fn spell(name: Name, count: &mut u32) -> String {
    *count += 1;
    name_token(match *count {
        _ if name.is_empty() => format!("_{count}"),
        1 if !is_reserved(&name) && undecorated(&name) == name.as_str() => name.to_string(),
        _ => format!("{name}~{count}"),
    })
}

impl<'a> Names<'a> {
    pub fn new(program: &'a Program) -> Names<'a> {
        let (mut counts, mut data_counts) = (Counts::default(), Counts::default());
        let datas = program.datas.values().map(|data| spell(data.name, data_counts.entry(data.name).or_default()));
        let mut unique = |name| spell(name, counts.entry(name).or_default());
        let globals = program.globals.values().map(|def| unique(def.name)).collect();
        let declared = program.datas.values().flat_map(|data| &data.cons);
        let cons = declared.filter_map(|&con| Some((con, unique(program.cons.get(con)?.name)))).collect();
        Names {
            program,
            datas: datas.collect(),
            cons,
            globals,
            global_counts: counts,
            var_table: None,
            vars: FxHashMap::default(),
            var_counts: Counts::default(),
            mentioned_types: FxHashSet::default(),
            mentioned_datas: FxHashSet::default(),
        }
    }

    /// From now on, variables are this definition's.
    pub fn enter(&mut self, global: Global) {
        self.var_table = Some(&self.program.globals[global].vars);
        self.vars = FxHashMap::default();
        self.var_counts = Counts::default();
    }

    pub fn global(&self, global: Global) -> String {
        self.globals.get(global).cloned().unwrap_or_else(|| format!("?{global}"))
    }

    pub fn data(&mut self, data: Data) -> String {
        self.mentioned_datas.insert(data);
        self.datas.get(data).cloned().unwrap_or_else(|| format!("?{data}"))
    }

    pub fn con(&mut self, con: Con) -> String {
        self.mentioned_datas.extend(self.program.cons.get(con).map(|con| con.data));
        self.cons.get(&con).cloned().unwrap_or_else(|| format!("?{con}"))
    }

    pub fn var(&mut self, var: Var) -> String {
        let Some(info) = self.var_table.and_then(|table| table.get(var)) else { return format!("?{var}") };
        let spelling = self.vars.entry(var).or_insert_with(|| {
            let taken = self.global_counts.get(&info.name).copied().unwrap_or(0);
            spell(info.name, self.var_counts.entry(info.name).or_insert(taken))
        });
        spelling.clone()
    }

    pub fn ty(&mut self, ty: TypeId) -> String {
        BASIC_TYPES.word(ty).map(String::from).unwrap_or_else(|| {
            self.mentioned_types.insert(ty);
            ty.to_string()
        })
    }

    pub fn types(&mut self, types: &[TypeId]) -> String {
        commas(types.iter().map(|&ty| self.ty(ty)))
    }

    pub fn typed(&mut self, name: String, ty: TypeId) -> String {
        if ty == TypeId::ANY { name } else { format!("{name}:{}", self.ty(ty)) }
    }

    pub fn binder(&mut self, var: Var) -> String {
        let ty = self.var_table.and_then(|table| table.get(var)).map_or(TypeId::ANY, |info| info.ty);
        let name = self.var(var);
        self.typed(name, ty)
    }

    pub fn binders(&mut self, vars: &[Var]) -> String {
        commas(vars.iter().map(|&var| self.binder(var)))
    }
}

pub fn commas(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}
