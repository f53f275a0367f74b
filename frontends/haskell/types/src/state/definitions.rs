//! Additions to the elaborated module that every part of the checker makes.

use super::Checker;
use crate::elaborated::{Binding, Expr, Var};
use crate::{Constructor, DataType, Definition, Flavour, Type, TypeCon, Value, ValueSort, wired};
use hsc_haskell_syntax::ast::Global;
use std::sync::Arc;

impl Checker<'_> {
    pub fn define_global(&mut self, name: Global, value: Expr) {
        self.out.bindings.push(Binding::plain(Var::Global(name), value));
    }

    /// A data type that only elaborated code mentions.
    pub fn define_generated_data(&mut self, name: Global, flavour: Flavour, constructors: Vec<Constructor>) {
        for (index, constructor) in constructors.iter().enumerate() {
            self.env
                .define_value(constructor.name, Value { ty: None, sort: ValueSort::Constructor { data: name, index } });
        }
        let data =
            DataType { name, flavour, parameters: vec![], applied: Type::con(name), roles: vec![], constructors };
        self.publish_data(data, wired::TYPES.star);
    }

    /// Records a data type, for lookups and for the elaborated module.
    pub fn publish_data(&mut self, data: DataType, kind: Type) {
        let data = Arc::new(data);
        self.out.data_types.push(data.clone());
        self.env.define_type(data.name, TypeCon { kind, definition: Definition::Data(data) });
    }
}
