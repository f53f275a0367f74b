//! Reads tables of rules. `standard.rules` describes the format.

use crate::graph::Graph;
use crate::language::Node;
use egg::{ENodeOrVar, Id, Pattern, PatternAst, RecExprParseError, Subst, Var};
use std::sync::Arc;

pub const STANDARD_RULES: &str = include_str!("../standard.rules");

#[derive(Clone, Debug)]
pub struct Rule {
    pub name: String,
    pub(crate) left: Pattern<Node>,
    pub(crate) right: Pattern<Node>,
    pub(crate) condition: Option<PatternAst<Node>>,
    /// The variables that match only constants.
    constants: Vec<Var>,
}

/// By default, the standard table.
#[derive(Clone, Debug)]
pub struct Rules(Arc<Vec<Rule>>);

#[derive(Debug, PartialEq)]
pub struct RuleError {
    pub line: usize,
    pub message: String,
}

impl Default for Rules {
    fn default() -> Rules {
        let mut rules = Rules::none();
        rules.add(STANDARD_RULES).expect("the standard table is well formed");
        rules
    }
}

impl Rules {
    pub fn none() -> Rules {
        Rules(Arc::default())
    }

    /// Adds the rules of a table.
    pub fn add(&mut self, table: &str) -> Result<(), RuleError> {
        for (text, line) in table.trim_start_matches('\u{feff}').lines().zip(1..) {
            let text = text.split('#').next().unwrap_or("").trim();
            if !text.is_empty() {
                let rule = Rule::parse(text).map_err(|message| RuleError { line, message })?;
                Arc::make_mut(&mut self.0).push(rule);
            }
        }
        Ok(())
    }

    pub fn all(&self) -> &[Rule] {
        &self.0
    }
}

fn pattern(text: &str) -> Result<Pattern<Node>, String> {
    // The parser would ignore whatever follows the first term.
    let mut depths = text.trim().chars().scan(0, |depth, c| {
        *depth += i32::from(c == '(') - i32::from(c == ')');
        Some((*depth, c))
    });
    let malformed = || format!("`{}` is not one term", text.trim());
    if depths.any(|(depth, c)| depth < 0 || (depth == 0 && c.is_whitespace())) {
        return Err(malformed());
    }
    text.parse::<Pattern<Node>>().map_err(|error| match error {
        RecExprParseError::BadOp(error) => error.to_string(),
        _ => malformed(),
    })
}

impl Rule {
    fn parse(text: &str) -> Result<Rule, String> {
        let parts = text.split_once(':').and_then(|(name, rest)| Some((name, rest.split_once("=>")?)));
        let (name, (left, rest)) = parts.ok_or("a rule has the form `name: LEFT => RIGHT`")?;
        let (right, condition) = rest.split_once(" if ").map_or((rest, None), |(right, test)| (right, Some(test)));
        let (left, right, condition) = (pattern(left)?, pattern(right)?, condition.map(pattern).transpose()?);

        let bound = left.vars();
        let is_constant = |var: &Var| var.to_string()[1..].starts_with(char::is_uppercase);
        let constants: Vec<_> = bound.iter().copied().filter(is_constant).collect();
        if left.ast.len() < 2 {
            return Err("the left side must apply a primitive".into());
        }
        if let Some(var) = right.vars().into_iter().find(|var| !bound.contains(var)) {
            return Err(format!("`{var}` is not on the left side"));
        }
        if let Some(var) = condition.iter().flat_map(Pattern::vars).find(|var| !constants.contains(var)) {
            return Err(format!(
                "`{var}` is in the condition, so it must be a constant of the left side, such as `?A`"
            ));
        }
        Ok(Rule { name: name.trim().into(), left, right, condition: condition.map(|it| it.ast), constants })
    }

    /// Whether a match of the left side may be rewritten.
    pub(crate) fn admits(&self, graph: &Graph, found: &Subst) -> bool {
        let constant = |var| graph[found[var]].data;
        let holds = |test: &PatternAst<Node>| value(test, test.root(), &constant).is_some_and(|value| value != 0);
        self.constants.iter().all(|&var| constant(var).is_some()) && self.condition.as_ref().is_none_or(holds)
    }
}

fn value(term: &PatternAst<Node>, id: Id, constant: &impl Fn(Var) -> Option<i64>) -> Option<i64> {
    match &term[id] {
        ENodeOrVar::Var(var) => constant(*var),
        ENodeOrVar::ENode(node) => node.fold(|operand| value(term, operand, constant)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistakes_are_reported_with_their_line() {
        for (rule, expected) in [
            ("(int_add ?x 0) => ?x", "has the form"),
            ("a: (int_plus ?x 0) => ?x", "`int_plus` is not"),
            ("a: (int_add ?x) => ?x", "takes 2 operands"),
            ("a: (int_add ?x 0 => ?x", "not one term"),
            ("a: (int_add ?x 0) => ?x ?x", "not one term"),
            ("a: (int_add ?x 0) =>", "not one term"),
            ("a: ?x => ?x", "must apply"),
            ("a: (int_add ?x 0) => ?y", "`?y` is not on the left"),
            ("a: (int_add ?x 0) => ?x if ?x", "must be a constant"),
        ] {
            let error = Rules::none().add(&format!("# comment\r\n{rule}")).unwrap_err();
            assert!(error.line == 2 && error.message.contains(expected), "{rule}: {error:?}");
        }
    }
}
