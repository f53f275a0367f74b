//! The types and constructors that no library module declares, and the primitive types that literals have.

use super::{Binder, Constructor, DataType, Definition, Family, Flavour, Mode, Shape, TyVar, Type, TypeCon};
use super::{Value, ValueSort};
use hsc_haskell_syntax::ast::{self, Associativity, ConstructorSyntax, Fixity, Global, Namespace, Role};
use rustc_hash::FxHashMap;
use std::sync::{Arc, LazyLock, OnceLock};
use ustr::{Ustr, ustr};

macro_rules! wired_types {
    ($($(#[$doc:meta])* $field:ident = $name:literal,)*) => {
        pub struct WiredTypes { pub natural: Type, $($(#[$doc])* pub $field: Type,)* }

        pub static TYPES: LazyLock<WiredTypes> =
            LazyLock::new(|| WiredTypes {
                natural: Type::con(Global::new("Numeric.Natural", "Natural", Namespace::Type)),
                $($field: Type::con(Global::prim($name, Namespace::Type)),)*
            });
    };
}

wired_types! {
    star = "Type",
    constraint = "Constraint",
    symbol = "Symbol",
    nat = "Nat",
    arrow = "->",
    list = "[]",
    unit = "()",
    equal = "~",
    coercible = "Coercible",
    /// `?x :: t` is this applied to the symbol `"x"` and to `t`.
    implicit = "?",
    /// `exists a. t` is this applied to `forall a. t`.
    exists = "exists",
    /// Marks a given that is a local instance.
    local_instance = "instance",
    any = "Any",
    bool = "Bool",
    char = "Char",
    int = "Int",
    word = "Word",
    integer = "Integer",
    float = "Float",
    double = "Double",
    io = "IO",
}

pub fn list(element: Type) -> Type {
    TYPES.list.app(element)
}

pub fn string() -> Type {
    list(TYPES.char)
}

/// A tuple of types or of constraints.
pub fn tuple(components: &[Type]) -> Type {
    Type::con(Global::tuple(components.len(), Namespace::Type)).apps(components.iter().copied())
}

pub fn equality(left: Type, right: Type) -> Type {
    TYPES.equal.apps([left, right])
}

pub fn exists(binders: Vec<Binder>, body: Type) -> Type {
    // `Type::forall` would join a `forall` at the top of the body to these binders.
    TYPES.exists.app(Type::new(Shape::Forall(binders, Vec::new(), body)))
}

/// `scheme` is `forall binders. context => head`.
pub fn local_instance(scheme: Type) -> Type {
    TYPES.local_instance.app(scheme)
}

/// Stands for a type or a kind that nothing determines.
pub fn any() -> Type {
    Type::new(Shape::Family(Global::prim("Any", Namespace::Type), Vec::new()))
}

pub fn unit() -> Global {
    Global::tuple(0, Namespace::Value)
}

pub fn nil() -> Global {
    Global::prim("[]", Namespace::Value)
}

pub fn cons() -> Global {
    Global::prim(":", Namespace::Value)
}

pub fn boolean(value: bool) -> Global {
    Global::prim(if value { "True" } else { "False" }, Namespace::Value)
}

/// Entities of one data type, or several types without constructors.
#[derive(Default)]
struct Table {
    types: FxHashMap<Ustr, Arc<TypeCon>>,
    values: FxHashMap<Ustr, Arc<Value>>,
}

fn binder(index: usize) -> Binder {
    let name = if index < 26 { char::from(b'a' + index as u8).to_string() } else { format!("t{index}") };
    Binder { var: TyVar { name: ustr(&name), unique: index as u64 }, kind: TYPES.star, mode: Mode::Specified }
}

impl Table {
    fn add_type(&mut self, con: Type, kind: Type, definition: Definition) {
        self.types.extend(con.as_con().map(|name| (name.name, Arc::new(TypeCon { kind, definition }))));
    }

    fn add_data(&mut self, name: Global, parameters: Vec<Binder>, constructors: Vec<Constructor>) {
        for (index, constructor) in constructors.iter().enumerate() {
            let body = Type::functions(constructor.field_types(), constructor.result);
            let ty = Some(Type::forall(parameters.clone(), Vec::new(), body));
            let sort = ValueSort::Constructor { data: name, index };
            self.values.insert(constructor.name.name, Arc::new(Value { ty, sort }));
        }
        let kind = Type::functions(parameters.iter().map(|parameter| parameter.kind), TYPES.star);
        let (applied, roles) = (constructors[0].result, vec![Role::Representational; parameters.len()]);
        let data = DataType { name, flavour: Flavour::Data, parameters, applied, roles, constructors };
        self.add_type(Type::con(name), kind, Definition::Data(Arc::new(data)));
    }

    fn of_tuple(arity: usize) -> Table {
        let parameters: Vec<Binder> = (0..arity).map(binder).collect();
        let fields: Vec<Type> = parameters.iter().map(Binder::ty).collect();
        let name = Global::tuple(arity, Namespace::Value);
        let constructor = Constructor::plain(name, parameters.clone(), &fields, tuple(&fields));
        let mut table = Table::default();
        table.add_data(Global::tuple(arity, Namespace::Type), parameters, vec![constructor]);
        table
    }

    fn add_list(&mut self) {
        let element = binder(0);
        let result = list(element.ty());
        let empty = Constructor::plain(nil(), vec![element], &[], result);
        let pair = Constructor {
            syntax: ConstructorSyntax::Infix,
            fixity: Fixity { associativity: Associativity::Right, precedence: 5 },
            ..Constructor::plain(cons(), vec![element], &[element.ty(), result], result)
        };
        self.add_data(Global::prim("[]", Namespace::Type), vec![element], vec![empty, pair]);
    }

    fn of_the_rest() -> Table {
        let (mut table, t) = (Table::default(), &*TYPES);
        table.add_list();
        let kind = binder(10);
        let relation = Type::forall(vec![kind], Vec::new(), Type::functions([kind.ty(); 2], t.constraint));
        table.add_type(t.nat, t.star, Definition::Synonym { parameters: Vec::new(), body: t.natural });
        let kinds = [t.star, t.constraint, t.symbol].map(|con| (con, t.star));
        let others = [
            (t.arrow, Type::functions([t.star; 2], t.star)),
            (t.equal, relation),
            (t.coercible, relation),
            (t.implicit, Type::functions([t.symbol, t.star], t.constraint)),
        ];
        for (con, kind) in kinds.into_iter().chain(others) {
            table.add_type(con, kind, Definition::Abstract);
        }
        let stuck = Family { arity: 0, kind_arguments: Vec::new(), equations: Some(Vec::new()), injective: Vec::new() };
        table.add_type(t.any, Type::forall(vec![kind], Vec::new(), kind.ty()), Definition::Family(Arc::new(stuck)));
        table
    }

    fn holding(name: Global) -> Option<&'static Table> {
        static TUPLES: [OnceLock<Table>; ast::MAX_TUPLE + 1] = [const { OnceLock::new() }; ast::MAX_TUPLE + 1];
        static REST: LazyLock<Table> = LazyLock::new(Table::of_the_rest);
        match name.tuple_arity() {
            _ if name.module != ast::PRIM_MODULE => None,
            Some(arity) => Some(TUPLES.get(arity)?.get_or_init(|| Table::of_tuple(arity))),
            None => Some(&REST),
        }
    }
}

pub(super) fn type_con(name: Global) -> Option<Arc<TypeCon>> {
    Table::holding(name)?.types.get(&name.name).cloned()
}

pub(super) fn value(name: Global) -> Option<Arc<Value>> {
    Table::holding(name)?.values.get(&name.name).cloned()
}
