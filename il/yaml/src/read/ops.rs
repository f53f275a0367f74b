//! Reads the operations and tails that fit on one line.

use super::Read;
use super::scope::Scope;
use super::tokens::Tokens;
use crate::words::{C_TYPES, CALLS, RAISES};
use hsc_il::{Call, Convention, Effect, Foreign, ForeignTarget, Op, Place, Prim, Site, Tail};

pub fn op(scope: &Scope, tokens: &mut Tokens) -> Read<Op> {
    if let Some(effect) = tokens.eat_keyword(&CALLS) {
        return call(scope, tokens, effect).map(Op::Call);
    }
    if let Some(prim) = tokens.eat_with(Prim::named) {
        return Ok(Op::Prim(prim, scope.args(tokens)?));
    }
    Ok(match () {
        _ if tokens.eat("force") => Op::Force(scope.atom(tokens)?),
        _ if tokens.eat("narrow") => Op::Narrow(scope.atom(tokens)?),
        _ if tokens.eat("try") => Op::Try(scope.atom(tokens)?),
        _ if tokens.eat("coerce") => Op::Coerce(scope.atom(tokens)?),
        _ if tokens.eat("field") => {
            Op::Field(scope.tables.con(tokens, "constructor")?, tokens.number()?, scope.atom(tokens)?)
        }
        _ if tokens.eat("foreign") => Op::Foreign(Box::new(foreign(tokens)?), scope.args(tokens)?),
        _ if tokens.eat("bundle") => Op::Bundle(scope.args(tokens)?),
        _ if tokens.eat("project") => Op::Project(tokens.number()?, scope.atom(tokens)?),
        _ if tokens.eat("inject") => Op::Inject(tokens.number()?, scope.atom(tokens)?),
        _ if tokens.eat("close") => Op::Close(scope.tables.global(tokens)?, scope.args(tokens)?),
        _ if tokens.eat("import") => Op::Import,
        _ if tokens.peek(1) == "(" => {
            Op::Construct(scope.tables.con(tokens, "constructor or primitive")?, scope.args(tokens)?)
        }
        _ => Op::Copy(scope.atom(tokens)?),
    })
}

pub fn tail(scope: &Scope, tokens: &mut Tokens) -> Read<Tail> {
    if let Some(effect) = tokens.eat_keyword(&CALLS) {
        return call(scope, tokens, effect).map(Tail::Call);
    }
    if let Some(effect) = tokens.eat_keyword(&RAISES) {
        return Ok(Tail::Raise(effect, scope.atom(tokens)?));
    }
    Ok(match () {
        _ if tokens.eat("return") => {
            Tail::Return(if tokens.is_empty() { Vec::new() } else { tokens.commas(|tokens| scope.atom(tokens))? })
        }
        _ if tokens.eat("jump") => Tail::Jump(scope.join(tokens)?, scope.args(tokens)?),
        _ if tokens.eat("unreachable") => Tail::Unreachable,
        _ => return tokens.expected("a block's last line: `return`, `call`, `perform`, `jump`, `case` or `raise`"),
    })
}

fn call(scope: &Scope, tokens: &mut Tokens, effect: Effect) -> Read<Call> {
    let convention = match () {
        _ if tokens.peek(1) == "(" => Convention::Curried,
        _ if tokens.eat("direct") => Convention::Direct,
        _ if tokens.eat("known") => Convention::Known(scope.tables.global(tokens)?),
        _ if tokens.eat("closure") => Convention::Closure,
        _ if tokens.eat("pointer") => Convention::Pointer,
        _ => Convention::Curried,
    };
    Ok(Call { callee: scope.atom(tokens)?, args: scope.args(tokens)?, effect, convention, site: site(tokens)? })
}

pub fn site(tokens: &mut Tokens) -> Read<Site> {
    let label = if tokens.eat("@") { Some(tokens.label()?) } else { None };
    let number = |tokens: &mut Tokens| tokens.expect(":").and_then(|()| tokens.number());
    let place = match tokens.eat("at") {
        true => Place { file: tokens.text()?, line: number(tokens)?, column: number(tokens)? },
        false => Place::default(),
    };
    Ok(Site { place, label })
}

fn foreign(tokens: &mut Tokens) -> Read<Foreign> {
    let effect = tokens.keyword(&CALLS, "`call` or `perform`")?;
    let target = match () {
        _ if tokens.eat("dynamic") => ForeignTarget::Dynamic,
        _ if tokens.eat("entry") => ForeignTarget::Entry(hsc_il::Signature(tokens.text()?)),
        _ if tokens.eat("export") => ForeignTarget::Export(tokens.text()?, hsc_il::Signature(tokens.text()?)),
        _ if tokens.eat("declared") => ForeignTarget::Declared(tokens.text()?),
        _ if tokens.eat("value") => ForeignTarget::Value(tokens.text()?),
        _ if tokens.eat("address") => ForeignTarget::Address(tokens.text()?),
        _ => ForeignTarget::Function(tokens.text()?),
    };
    let header = if tokens.eat("from") { Some(tokens.text()?) } else { None };
    let c_type = |tokens: &mut Tokens| tokens.keyword(&C_TYPES, "a C type such as `i64`");
    let params = tokens.list("()", c_type)?;
    tokens.expect("->")?;
    let result = if tokens.eat("void") { None } else { Some(c_type(tokens)?) };
    Ok(Foreign { target, header, params, result, effect })
}
