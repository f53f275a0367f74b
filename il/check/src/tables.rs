//! The rules for what lies outside the definitions: the data types, and `main`.

use hsc_il::{Definition, Op, Program};

pub fn check(program: &Program) -> Result<(), String> {
    for (data, declared) in &program.datas {
        for (index, &con) in (0..).zip(&declared.cons) {
            let listed = program.cons.get(con).filter(|listed| (listed.data, listed.index) == (data, index));
            let listed = listed.ok_or_else(|| format!("constructor {index} of `{}` is misplaced", declared.name))?;
            if declared.is_enumeration && !listed.fields.is_empty() {
                return Err(format!("`{}` has fields, but belongs to an enumeration", listed.name));
            }
            if !listed.fields.iter().all(|&ty| program.types.nodes.is_valid(ty)) {
                return Err(format!("a field of `{}` has a type that is not in the table", listed.name));
            }
        }
    }
    let is_action = |def: &Definition| match &def.op {
        Op::Lambda(lambda) => lambda.params.len() == 1 && lambda.captures.is_empty(),
        _ => false,
    };
    match program.main {
        Some(main) if !program.globals.get(main).is_some_and(is_action) => {
            Err("the main global must be a lambda of one parameter".into())
        }
        _ => Ok(()),
    }
}
