//! Infers how far each parameter of a data type may be changed by `coerce`.

use crate::state::Checker;
use crate::{Contents, DataType, Shape, TyVar, Type};
use hsc_haskell_syntax::ast::{self, Global, Role};
use rustc_hash::FxHashMap;

struct Inference<'c, 'a> {
    checker: &'c Checker<'a>,
    /// The roles so far of the group's own types. They only ever grow.
    group: FxHashMap<Global, Vec<Role>>,
    uses: FxHashMap<TyVar, Role>,
}

impl Inference<'_, '_> {
    fn note(&mut self, ty: Type, role: Role) {
        if role == Role::Phantom || !ty.has(Contents::VAR) {
            return;
        }
        let (head, arguments) = ty.spine();
        match head.shape() {
            Shape::Var(var) => _ = self.uses.entry(*var).and_modify(|it| *it = role.max(*it)).or_insert(role),
            Shape::Family(_, own) => own.iter().for_each(|&argument| self.note(argument, Role::Nominal)),
            Shape::Forall(_, context, body) => context.iter().chain([body]).for_each(|&part| self.note(part, role)),
            _ => {}
        }
        for (position, argument) in arguments.into_iter().enumerate() {
            let own = head.as_con().and_then(|name| self.group.get(&name)?.get(position).copied());
            let inner = own.unwrap_or_else(|| self.checker.role_of(head, position));
            self.note(argument, if role == Role::Nominal { role } else { inner });
        }
    }

    /// What the constructors need of each parameter.
    fn needed(&mut self, data: &DataType) -> Vec<Role> {
        let mut roles = vec![Role::Phantom; data.roles.len()];
        for constructor in &data.constructors {
            self.uses.clear();
            constructor
                .field_types()
                .chain(constructor.context.clone())
                .for_each(|ty| self.note(ty, Role::Representational));
            constructor.equalities.iter().flat_map(|it| [it.0, it.1]).for_each(|ty| self.note(ty, Role::Nominal));
            for (role, argument) in roles.iter_mut().zip(constructor.result.spine().1) {
                *role = argument.as_var().and_then(|var| self.uses.get(&var)).map_or(*role, |&used| used.max(*role));
            }
        }
        roles
    }
}

impl Checker<'_> {
    pub(super) fn infer_roles(&mut self, mut group: Vec<(&mut DataType, &ast::TypeDeclaration)>) {
        let annotation = |source: &ast::TypeDeclaration, at: usize| source.roles.as_ref()?.get(at).copied()?;
        for (data, source) in &mut group {
            // The primitive types hold values of their arguments, without constructors to show it.
            let least = if data.name.module == ast::PRIM_MODULE { Role::Representational } else { Role::Phantom };
            data.roles = (0..data.roles.len()).map(|at| annotation(source, at).unwrap_or(least)).collect();
        }
        let roles = group.iter().map(|(data, _)| (data.name, data.roles.clone())).collect();
        let mut inference = Inference { checker: self, group: roles, uses: FxHashMap::default() };
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (data, _) in &mut group {
                let roles: Vec<Role> =
                    inference.needed(data).into_iter().zip(&data.roles).map(|(a, &b)| a.max(b)).collect();
                changed |= roles != data.roles;
                inference.group.insert(data.name, roles.clone());
                data.roles = roles;
            }
        }
        for (data, source) in group {
            if source.roles.as_ref().is_some_and(|roles| roles.len() != data.roles.len()) {
                self.error(source.name.span, format!("`{}` needs one role for each of its parameters", source.name));
            }
            for (at, role) in
                data.roles.iter().enumerate().filter(|&(at, &role)| annotation(source, at).is_some_and(|it| it < role))
            {
                let role = format!("{role:?}").to_lowercase();
                self.error(
                    source.name.span,
                    format!("the role of parameter {} of `{}` must be {role}", at + 1, source.name),
                );
            }
        }
    }
}
