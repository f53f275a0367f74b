//! Reads the nested part of a definition: blocks, and the forms that have blocks beneath them.

use super::scope::{Scope, Tables};
use super::tokens::Tokens;
use super::tree::{Node, Position};
use super::{Read, ops};
use hsc_il::{Atom, Block, Case, Definition, Delay, Join, Lambda, Name, Op, Pattern, Stmt, Tail, TypeId, Var};
use rustc_hash::FxHashMap;

/// One line, and what is nested beneath it.
struct Item<'a> {
    tokens: Tokens<'a>,
    beneath: Option<&'a Node<'a>>,
}

impl<'a> Item<'a> {
    fn new(node: &'a Node<'a>) -> Read<Item<'a>> {
        if let Some((extra, _)) = node.nested().get(1) {
            return extra.at.fail("this belongs to the line above, so it needs more indentation");
        }
        Ok(Item { tokens: Tokens::new(node.head())?, beneath: node.nested().first().map(|(_, value)| value) })
    }

    /// Ends a line that must have something beneath it.
    fn opens(&self) -> Read<&'a Node<'a>> {
        self.tokens.finish()?;
        self.beneath.map_or_else(|| self.tokens.expected("`:` and a body"), Ok)
    }

    /// Ends a line that stands alone.
    fn closes(&self) -> Read<()> {
        self.tokens.finish()?;
        let message = "this line cannot have a body; write a type as `x:int`, and quote a line that contains `: `";
        self.beneath.map_or(Ok(()), |_| self.tokens.position().fail(message))
    }
}

pub struct DefinitionReader<'a> {
    scope: Scope<'a>,
    /// The blocks under `where` that no `continue` has named yet.
    outlined: FxHashMap<Name, (Position, &'a Node<'a>)>,
    positions: Vec<Position>,
}

impl<'a> DefinitionReader<'a> {
    /// Reads a global, given the rest of its line after the `=`. Yields the positions of its nodes.
    pub fn read(tables: &'a Tables, def: &mut Definition, node: &'a Node, tokens: Tokens<'a>) -> Read<Vec<Position>> {
        let mut reader =
            DefinitionReader { scope: Scope::new(tables), outlined: FxHashMap::default(), positions: vec![] };
        for (key, blocks) in node.nested().iter().skip(1) {
            Tokens::whole(key, |tokens| tokens.expect("where"))?;
            for (key, block) in blocks.entries()? {
                let (name, at) = Tokens::whole(key, Tokens::name)?;
                if reader.outlined.insert(name, (at, block)).is_some() {
                    return at.fail(format!("`{name}` is defined twice"));
                }
            }
        }
        def.op = reader.op(Item { tokens, beneath: node.nested().first().map(|(_, value)| value) })?;
        def.vars = reader.scope.vars;
        match reader.outlined.iter().min_by_key(|(_, (at, _))| at.line) {
            Some((name, (at, _))) => at.fail(format!("no `continue` leads to `{name}`")),
            None => Ok(reader.positions),
        }
    }

    /// Reads a block, then ends the scopes that were opened since the depth was `outer`.
    fn block(&mut self, mut node: &'a Node<'a>, outer: usize) -> Read<Block> {
        let mut stmts = Vec::new();
        loop {
            let Some((last, before)) = node.items()?.split_last() else { return node.at.fail("this block is empty") };
            for stmt in before {
                stmts.push(self.stmt(Item::new(stmt)?)?);
            }
            let mut item = Item::new(last)?;
            if !item.tokens.eat("continue") {
                let tail = self.tail(item)?;
                self.scope.leave(outer);
                return Ok(Block { stmts, tail });
            }
            let (name, at) = item.tokens.name()?;
            item.closes()?;
            let missing = || at.error(format!("there is no block `{name}` under `where`, or it is continued twice"));
            (_, node) = self.outlined.remove(&name).ok_or_else(missing)?;
        }
    }

    fn stmt(&mut self, mut item: Item<'a>) -> Read<Stmt> {
        if item.tokens.is_binding() {
            let binders = item.tokens.commas(|tokens| self.scope.binder(tokens))?;
            item.tokens.expect("=")?;
            let op = self.op(item)?;
            return Ok(Stmt::Let(binders.into_iter().map(|binder| self.scope.reveal(binder)).collect(), op));
        }
        let group = |item: &Item<'a>| item.opens()?.items()?.iter().map(Item::new).collect::<Read<Vec<_>>>();
        match () {
            _ if item.tokens.eat("do") => Ok(Stmt::Let(Default::default(), self.op(item)?)),
            _ if item.tokens.eat("rec") => self.rec(group(&item)?),
            _ if item.tokens.eat("joins") => self.joins(group(&item)?),
            _ if item.tokens.peek(0) == "join" => self.joins(vec![item]),
            _ => item.tokens.expected("a statement (`x = ...`, `do`, `rec` or `join`) before the block's last line"),
        }
    }

    fn rec(&mut self, mut items: Vec<Item<'a>>) -> Read<Stmt> {
        let mut vars = Vec::new();
        for item in &mut items {
            vars.push(self.scope.bind(&mut item.tokens)?);
            item.tokens.expect("=")?;
        }
        let bindings = vars.into_iter().zip(items).map(|(var, item)| Ok((var, self.op(item)?)));
        bindings.collect::<Read<_>>().map(Stmt::Rec)
    }

    fn joins(&mut self, mut items: Vec<Item<'a>>) -> Read<Stmt> {
        let mut names = Vec::new();
        for item in &mut items {
            item.tokens.expect("join")?;
            names.push(self.scope.bind(&mut item.tokens)?);
        }
        let joins = names.into_iter().zip(items).map(|(name, mut item)| {
            let outer = self.scope.depth();
            let params = self.params(&mut item.tokens, "()")?;
            Ok(Join { name, params, body: self.block(item.opens()?, outer)? })
        });
        joins.collect::<Read<_>>().map(Stmt::Joins)
    }

    fn params(&mut self, tokens: &mut Tokens, brackets: &str) -> Read<Vec<Var>> {
        tokens.list(brackets, |tokens| self.scope.bind(tokens))
    }

    fn captures(&mut self, tokens: &mut Tokens) -> Read<Vec<Var>> {
        if tokens.peek(0) == "[" { self.params(tokens, "[]") } else { Ok(Vec::new()) }
    }

    fn op(&mut self, mut item: Item<'a>) -> Read<Op> {
        self.positions.push(item.tokens.start);
        let outer = self.scope.depth();
        let tokens = &mut item.tokens;
        if tokens.eat("lambda") {
            let (captures, params) = (self.captures(tokens)?, self.params(tokens, "()")?);
            let results = match tokens.eat("->") {
                true => tokens.list("()", |tokens| self.scope.tables.ty(tokens))?,
                false => vec![TypeId::ANY],
            };
            let (takes_dictionaries, site) = (tokens.eat("dictionaries"), ops::site(tokens)?);
            let body = self.block(item.opens()?, outer)?;
            Ok(Op::Lambda(Box::new(Lambda { captures, params, results, body, takes_dictionaries, site })))
        } else if tokens.eat("delay") {
            let (captures, site) = (self.captures(tokens)?, ops::site(tokens)?);
            Ok(Op::Delay(Box::new(Delay { captures, body: self.block(item.opens()?, outer)?, site })))
        } else if tokens.eat("block") {
            Ok(Op::Block(Box::new(self.block(item.opens()?, outer)?)))
        } else {
            let op = ops::op(&self.scope, tokens)?;
            item.closes().map(|()| op)
        }
    }

    fn tail(&mut self, mut item: Item<'a>) -> Read<Tail> {
        self.positions.push(item.tokens.start);
        if item.tokens.eat("case") {
            let subject = self.scope.atom(&mut item.tokens)?;
            self.case(subject, item.opens()?)
        } else if item.tokens.eat("dispatch") {
            let subject = self.scope.atom(&mut item.tokens)?;
            let arms = item.opens()?.entries()?.iter().map(|(key, body)| {
                let outer = self.scope.depth();
                Ok((Tokens::whole(key, |tokens| self.scope.bind(tokens))?, self.block(body, outer)?))
            });
            Ok(Tail::Dispatch(subject, arms.collect::<Read<_>>()?))
        } else {
            let tail = ops::tail(&self.scope, &mut item.tokens)?;
            item.closes().map(|()| tail)
        }
    }

    fn case(&mut self, subject: Atom, arms: &'a Node<'a>) -> Read<Tail> {
        let mut case = Case { subject, arms: Vec::new(), default: None };
        for (key, body) in arms.entries()? {
            if case.default.is_some() {
                return key.at.fail("no arm may follow the default arm `_`");
            }
            let pattern = Tokens::whole(key, |tokens| self.pattern(tokens))?;
            let body = self.block(body, self.scope.depth())?;
            match pattern {
                Some(pattern) => case.arms.push((pattern, body)),
                None => case.default = Some(body),
            }
        }
        Ok(Tail::Case(Box::new(case)))
    }

    /// Reads a pattern, or the `_` of a default arm.
    fn pattern(&self, tokens: &mut Tokens) -> Read<Option<Pattern>> {
        if tokens.eat("_") {
            return Ok(None);
        }
        match tokens.literal()? {
            Some(Atom::Int(value)) => Ok(Some(Pattern::Int(value))),
            Some(_) => tokens.start.fail("a pattern is a constructor, an int or `_`"),
            None => Ok(Some(Pattern::Con(self.scope.tables.con(tokens, "constructor")?))),
        }
    }
}
