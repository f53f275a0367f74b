//! Builds the tables of types and data types from the solver's nodes.

use super::webs::Webs;
use crate::prepare::label_of;
use crate::solve::{Facts, FunSource, Member, Node, Part, Source, Sources, Web};
use hsc_il::types::{Form, FunType, Labels, Shape, Type};
use hsc_il::{
    Con, Constructor, Data, DataType, Global, Label, Lambda, PrimaryMap, Program, Rep, SecondaryMap, TypeId, Types,
};
use rustc_hash::FxHashMap;

/// How the values of one type fit another.
#[derive(Clone, Copy)]
pub enum Fit {
    All,
    /// Only the values of this narrower type do.
    Some(TypeId),
    None,
}

pub struct Table<'a> {
    /// Holds the data types that the untyped terms name.
    pub old: &'a Program,
    pub facts: &'a Facts,
    webs: &'a Webs<'a>,
    pub new: Program,
    interned: FxHashMap<Type, TypeId>,
    members: FxHashMap<(Web, Sources), TypeId>,
    label_sets: FxHashMap<(Web, Sources), Labels>,
    sink_sets: FxHashMap<Web, Labels>,
    of_nodes: SecondaryMap<Node, Option<TypeId>>,
    /// The union that all crowded nodes hold.
    crowd: Option<TypeId>,
    /// The old data type that each new one is made from.
    origins: PrimaryMap<Data, Data>,
    new_cons: FxHashMap<(Data, Con), Con>,
    /// New data types for constructors that belong to no web.
    loose: FxHashMap<Con, Data>,
    fits: FxHashMap<(TypeId, TypeId), Fit>,
}

impl<'a> Table<'a> {
    pub fn new(old: &'a Program, facts: &'a Facts, webs: &'a Webs<'a>) -> Table<'a> {
        let new = Program::default();
        Table {
            old,
            facts,
            webs,
            interned: new.types.nodes.iter().map(|(id, ty)| (ty.clone(), id)).collect(),
            new,
            members: FxHashMap::default(),
            label_sets: FxHashMap::default(),
            sink_sets: FxHashMap::default(),
            of_nodes: SecondaryMap::new(),
            crowd: None,
            origins: PrimaryMap::new(),
            new_cons: FxHashMap::default(),
            loose: FxHashMap::default(),
            fits: FxHashMap::default(),
        }
    }

    pub fn finish(self) -> Program {
        self.new
    }

    pub fn types(&self) -> &Types {
        &self.new.types
    }

    fn intern(&mut self, ty: Type) -> TypeId {
        *self.interned.entry(ty).or_insert_with_key(|ty| self.new.types.nodes.push(ty.clone()))
    }

    fn of_values(&mut self, values: Vec<TypeId>) -> TypeId {
        if let [only] = values[..] { only } else { self.intern(Type::Word(values)) }
    }

    fn or_thunks(&mut self, thunks: Option<Labels>, value: TypeId) -> TypeId {
        thunks.map_or(value, |sources| self.intern(Type::Lazy { sources, value }))
    }

    /// The same members, held in a word.
    pub fn as_word(&mut self, ty: TypeId) -> TypeId {
        if self.types().rep(ty) == Rep::Word { ty } else { self.intern(Type::Word(vec![ty])) }
    }

    pub fn of_node(&mut self, node: Node) -> TypeId {
        if let Some(ty) = self.of_nodes[node] {
            return ty;
        }
        let graph = &self.facts.graph;
        let thunks = graph.member(node, Shape::Thunk).map(|it| self.labels(self.canonical(it), Label::from_u32));
        let value = if graph.is_crowded(node) { self.of_crowd(node) } else { self.values_at(node) };
        let ty = self.or_thunks(thunks, value);
        let ty = if self.webs.is_word(node) { self.as_word(ty) } else { ty };
        self.of_nodes[node] = Some(ty);
        ty
    }

    fn canonical(&self, member: Member) -> Member {
        Member { web: self.facts.graph.representative(member.web), ..member }
    }

    fn member_types(&mut self, node: Node) -> Vec<TypeId> {
        let values = self.facts.graph.members(node).iter().filter(|member| member.shape != Shape::Thunk);
        values.map(|&member| self.of_member(self.canonical(member))).collect()
    }

    fn values_at(&mut self, node: Node) -> TypeId {
        let values = self.member_types(node);
        self.of_values(values)
    }

    /// The id comes first, as the crowd's members may contain it. Until they are known it is an empty union.
    fn of_crowd(&mut self, node: Node) -> TypeId {
        self.crowd.unwrap_or_else(|| {
            let id = *self.crowd.insert(self.new.types.nodes.push(Type::Word(Vec::new())));
            let union = Type::Word(self.member_types(node));
            self.interned.insert(union.clone(), id);
            self.new.types.nodes[id] = union;
            id
        })
    }

    fn of_part(&mut self, web: Web, part: Part) -> TypeId {
        self.facts.graph.existing_part(web, part).map_or(TypeId::NEVER, |node| self.of_node(node))
    }

    fn sources(&self, member: Member) -> &'a [Source] {
        self.facts.sources(member).unwrap_or(&self.webs.sources[member.web])
    }

    fn labels(&mut self, member: Member, label: impl Fn(Source) -> Label) -> Labels {
        let sources = self.sources(member);
        let labels = || self.new.types.add_labels(sources.iter().copied().map(label).collect());
        *self.label_sets.entry((member.web, member.sources)).or_insert_with(labels)
    }

    fn of_member(&mut self, member: Member) -> TypeId {
        let key = (member.web, if member.shape == Shape::Fun { member.sources } else { Sources::ALL });
        if let Some(ty) = member.shape.fixed_type().or_else(|| self.members.get(&key).copied()) {
            return ty;
        }
        if let Shape::Data(data) = member.shape {
            return self.data_web(data, member.web);
        }
        // The id comes first, as the type may contain itself.
        let id = self.new.types.nodes.push(Type::Any);
        self.members.insert(key, id);
        self.new.types.nodes[id] = match member.shape {
            Shape::Fun => Type::Fun(self.function(member)),
            container => {
                let content = self.of_part(member.web, Part::CONTENT);
                let content = self.as_word(content);
                if container == Shape::Cell { Type::Cell(content) } else { Type::Array(content) }
            }
        };
        id
    }

    fn function(&mut self, member: Member) -> FunType {
        let (webs, web) = (self.webs, member.web);
        let form = match webs.exact_arity[web] {
            Some(_) => Form::Closure,
            None if self.sources(member).iter().any(|&source| FunSource::from(source).is_partial) => Form::Partial,
            None => Form::Curried,
        };
        let stages: Vec<Web> = webs.stages(web).take(webs.exact_arity[web].unwrap_or(1)).collect();
        FunType {
            form,
            sources: self.labels(member, |source| FunSource::from(source).label),
            sinks: *self.sink_sets.entry(web).or_insert_with(|| self.new.types.add_labels(webs.sinks[web].clone())),
            params: stages.iter().map(|&stage| self.of_part(stage, Part::PARAM)).collect(),
            results: stages.last().map(|&stage| self.of_part(stage, Part::RESULT)).into_iter().collect(),
        }
    }

    /// The type of a global that is only called directly.
    pub fn direct_function(&mut self, global: Global, lambda: &Lambda) -> TypeId {
        let (facts, label) = (self.facts, label_of(&lambda.site));
        let fun = FunType {
            form: Form::Closure,
            sources: self.new.types.add_labels(vec![label]),
            sinks: self.new.types.add_labels(facts.direct_calls[global].clone()),
            params: lambda.params.iter().map(|&param| self.of_node(facts.var(global, param))).collect(),
            results: facts.lambdas[&label].results.iter().map(|&node| self.of_node(node)).collect(),
        };
        self.new.types.nodes.push(Type::Fun(fun))
    }

    /// Declares a data type that has these constructors of an old one, as yet without fields.
    fn declare(&mut self, origin: Data, old_cons: &[Con]) -> Data {
        let data = self.origins.push(origin);
        let mut cons = Vec::new();
        for (index, &old) in (0..).zip(old_cons) {
            let con =
                self.new.cons.push(Constructor { name: self.old.cons[old].name, data, index, fields: Vec::new() });
            self.new_cons.insert((data, old), con);
            cons.push(con);
        }
        let DataType { name, kind, is_enumeration, .. } = self.old.datas[origin];
        self.new.datas.push(DataType { name, cons, kind, is_enumeration })
    }

    /// A web's data type has only the constructors that the web builds.
    fn data_web(&mut self, origin: Data, web: Web) -> TypeId {
        let old = self.old;
        let built: Vec<Con> = self.webs.sources[web].iter().map(|&it| old.datas[origin].cons[it as usize]).collect();
        let data = self.declare(origin, &built);
        let id = self.intern(Type::Data(data));
        self.members.insert((web, Sources::ALL), id);
        for con in built {
            let Constructor { index, ref fields, .. } = old.cons[con];
            let fields = (0..).zip(fields).map(|(position, _)| self.of_part(web, Part(index, position))).collect();
            self.new.cons[self.new_cons[&(data, con)]].fields = fields;
        }
        id
    }

    /// The new name of a constructor among the values of a type, with the member that has it.
    pub fn con_in(&self, ty: TypeId, old: Con) -> Option<(Con, TypeId)> {
        self.types().values(ty).find_map(|member| match self.types().nodes[member] {
            Type::Data(data) if self.origins[data] == self.old.cons[old].data => {
                Some((*self.new_cons.get(&(data, old))?, member))
            }
            _ => None,
        })
    }

    /// The member of a type that is made from this old data type.
    pub fn data_in(&self, ty: TypeId, origin: Data) -> Option<TypeId> {
        let is_from_origin = |ty: &Type| matches!(ty, Type::Data(data) if self.origins[*data] == origin);
        self.types().values(ty).find(|&member| is_from_origin(&self.types().nodes[member]))
    }

    /// The new name and the type of a constructor of an enumeration, or of a nullary one that flows nowhere.
    pub fn loose_con(&mut self, old: Con) -> (Con, TypeId) {
        let origin = self.old.data_of(old);
        let cons = if origin.is_enumeration { &origin.cons[..] } else { std::slice::from_ref(&old) };
        let data = self.loose.get(&cons[0]).copied().unwrap_or_else(|| self.declare(self.old.cons[old].data, cons));
        self.loose.insert(cons[0], data);
        (self.new_cons[&(data, old)], if origin.is_enumeration { TypeId::INT } else { self.intern(Type::Data(data)) })
    }

    /// Compares shapes alone: along a flow, members of one shape agree by construction.
    pub fn fit(&mut self, from: TypeId, to: TypeId) -> Fit {
        if from == to && from != TypeId::NEVER {
            return Fit::All;
        }
        if let Some(&fit) = self.fits.get(&(from, to)) {
            return fit;
        }
        let types = self.types();
        let admitted: rustc_hash::FxHashSet<_> = types.values(to).map(|member| types.shape(member)).collect();
        let values: Vec<_> = types.values(from).filter(|&member| admitted.contains(&types.shape(member))).collect();
        let thunks = types.thunks(from).filter(|_| types.thunks(to).is_some());
        let fit = if values.is_empty() && thunks.is_none() {
            Fit::None
        } else if values.len() == types.values(from).count() && thunks == types.thunks(from) {
            Fit::All
        } else {
            let value = self.of_values(values);
            Fit::Some(self.or_thunks(thunks, value))
        };
        self.fits.insert((from, to), fit);
        fit
    }
}
