//! Prints the nodes of a function: the arms of a case in place, and join points under labels.

use super::Printer;
use crate::graph::{ENTRY, Exit, NodeId};
use crate::layout::{FIRST_NULLARY_KEY, IMMEDIATE_TAG};
use crate::print::frame::{Frame, JoinKind};
use crate::print::text::{c_type, int_literal};
use hsc_il::{Atom, Con, Pattern, Rep};

/// C compilers limit the nesting of braces, so a deeper arm gets a label.
const DEEPEST_NESTING: usize = 40;
/// A case with more arms is a `switch`.
const MOST_TESTED_ARMS: usize = 3;

type Arms = [(Option<Pattern>, NodeId)];

impl Printer<'_, '_> {
    pub(super) fn nodes(&mut self) {
        if self.function.loops.contains_key(&ENTRY) {
            self.labelled[ENTRY] = Some(self.frame_for(ENTRY));
        } else {
            self.node(ENTRY);
        }
        for &id in &self.function.order {
            let Some(frame) = self.labelled[id].clone() else { continue };
            self.text += &format!("{id}:;\n");
            self.frame = frame;
            for &param in self.function.nodes[id].params {
                let is_declared = id == ENTRY && !self.locals.contains(&param);
                self.define(param);
                if is_declared {
                    self.locals.remove(&param);
                }
            }
            self.node(id);
        }
    }

    fn node(&mut self, id: NodeId) {
        let (node, live) = (&self.function.nodes[id], &self.liveness.at_start[id]);
        self.frame.retain(|var| live.contains(&var));
        self.is_cold = node.is_cold || !self.plan.hot.contains(&self.function.global);
        if let Some((value, thunk)) = self.function.tail_force(node).filter(|_| !self.plan.has_restartable_thunks) {
            self.steps(id, node.steps.len() - 1);
            return self.tail_force(value, thunk);
        }
        self.steps(id, node.steps.len());
        match &node.exit {
            Exit::Return(atoms) => self.return_results(atoms),
            Exit::Call { call, returns } => self.tail_call(call, *returns),
            Exit::Jump(target, args) => self.jump(id, *target, args),
            Exit::Case(subject, arms) => self.case(*subject, arms),
            Exit::Raise { exception, .. } => self.raise(*exception),
            Exit::Unreachable => self.line("HS_UNREACHABLE();"),
        }
    }

    /// The arrangement in which the first jump to a join point leaves the variables that are free in it.
    fn frame_for(&self, target: NodeId) -> Frame {
        let (nodes, live) = (&self.function.nodes, &self.liveness.at_start[target]);
        let mut frame = self.frame.clone();
        frame.retain(|var| live.contains(&var));
        frame.forget(nodes[target].params);
        frame.for_join(match self.function.loops.get(&target) {
            None => JoinKind::Merge,
            Some(body) if body.iter().flat_map(|&id| nodes[id].calls()).any(|call| self.plan.may_collect(call)) => {
                JoinKind::LoopWithCalls
            }
            Some(_) => JoinKind::Loop,
        })
    }

    fn jump(&mut self, source: NodeId, target: NodeId, args: &[Atom]) {
        let mut assignments = Vec::new();
        for (&param, &arg) in self.function.nodes[target].params.iter().zip(args) {
            let (name, rep) = (self.name(param), self.function.rep(param));
            let value = self.operand(arg, rep);
            if value != name {
                assignments.push((c_type(rep), name, value));
            }
        }
        let expected = self.labelled[target].take().unwrap_or_else(|| self.frame_for(target));
        let moves = std::mem::take(&mut self.frame).conform(&expected);
        self.make_moves(&moves);
        self.labelled[target] = Some(expected);

        // Within a loop, the arguments may mention the parameters.
        let is_back_edge = self.function.loops.get(&target).is_some_and(|body| body.contains(&source));
        if is_back_edge && assignments.len() > 1 {
            let reads = assignments.iter().map(|(ty, name, value)| format!("{ty} next_{name} = {value}; "));
            let writes = assignments.iter().map(|(_, name, _)| format!("{name} = next_{name}; "));
            self.line(format_args!("{{ {}goto {target}; }}", reads.chain(writes).collect::<String>()));
        } else {
            let writes: String = assignments.iter().map(|(_, name, value)| format!("{name} = {value}; ")).collect();
            self.line(format_args!("{writes}goto {target};"));
        }
    }

    fn case(&mut self, subject: Atom, arms: &Arms) {
        let data = arms[0].0.and_then(|pattern| self.data_constructor(pattern));
        let subject = self.operand(subject, if data.is_some() { Rep::Word } else { Rep::Int });
        if arms.len() > MOST_TESTED_ARMS {
            return self.switch(&subject, data, arms);
        }
        let mut arms = arms.to_vec();
        // Without a default, the arm whose test would cost most can go untested.
        if arms.iter().all(|(pattern, _)| pattern.is_some()) {
            arms.sort_by_key(|(pattern, _)| pattern.is_some_and(|pattern| self.has_fields(pattern)));
        }
        let is_cold = |arms: &Arms| arms.iter().all(|&(_, arm)| self.function.nodes[arm].is_cold);
        let hints = (1..arms.len()).map(|next| (is_cold(&arms[next - 1..next]), is_cold(&arms[next..])));
        for (&(pattern, arm), hint) in arms.iter().zip(hints.collect::<Vec<_>>()) {
            let test = pattern.map(|pattern| self.test(&subject, pattern)).unwrap_or_default();
            match hint {
                (true, false) => self.line(format_args!("if (HS_UNLIKELY({test})) {{")),
                (false, true) => self.line(format_args!("if (HS_LIKELY({test})) {{")),
                _ => self.line(format_args!("if ({test}) {{")),
            }
            self.nested_arm(arm);
            self.line("}");
        }
        self.node(arms[arms.len() - 1].1);
    }

    fn switch(&mut self, subject: &str, data: Option<Con>, arms: &Arms) {
        let family = data.map(|con| self.plan.family(con));
        let key = match family.map(|family| (family.tagged.is_some(), family.nullary_count)) {
            None => "",
            Some((true, 0 | 1)) => "HS_TAG",
            Some((true, _)) => "HS_TAG_OR_INDEX",
            Some((false, 0)) => "HS_HEADER_INDEX",
            Some((false, _)) => "HS_INDEX",
        };
        self.line(format_args!("switch ({key}({subject})) {{"));
        for &(pattern, arm) in arms {
            match pattern {
                Some(pattern) => self.line(format_args!("case {}: {{", int_literal(self.switch_key(pattern)))),
                None => self.line("default: {"),
            }
            self.nested_arm(arm);
            self.line("}");
        }
        self.line(if arms[arms.len() - 1].0.is_some() { "default: HS_UNREACHABLE(); }" } else { "}" });
    }

    fn nested_arm(&mut self, arm: NodeId) {
        let frame = self.frame.clone();
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            self.labelled[arm] = Some(frame.clone());
            self.line(format_args!("goto {arm};"));
        } else {
            self.node(arm);
        }
        self.depth -= 1;
        self.frame = frame;
    }

    /// The constructor that a pattern matches, unless it is matched as an int.
    fn data_constructor(&self, pattern: Pattern) -> Option<Con> {
        match pattern {
            Pattern::Con(con) if !self.plan.program.data_of(con).is_enumeration => Some(con),
            _ => None,
        }
    }

    fn has_fields(&self, pattern: Pattern) -> bool {
        matches!(pattern, Pattern::Con(con) if !self.plan.program.cons[con].fields.is_empty())
    }

    fn test(&self, subject: &str, pattern: Pattern) -> String {
        let key = self.plan.program.pattern_key(pattern);
        let Some(con) = self.data_constructor(pattern) else { return format!("{subject} == {}", int_literal(key)) };
        let family = self.plan.family(con);
        match (&family.tagged, family.nullary_count) {
            _ if !self.has_fields(pattern) => format!("{subject} == HS_SMALL({key})"),
            (Some(_), _) => format!("HS_TAG({subject}) == {}", family.tag(con)),
            (None, 0) => format!("HS_HEADER_INDEX({subject}) == {key}"),
            (None, _) => format!("!HS_IS_SMALL({subject}) && HS_HEADER_INDEX({subject}) == {key}"),
        }
    }

    fn switch_key(&self, pattern: Pattern) -> i64 {
        let key = self.plan.program.pattern_key(pattern);
        let Some(con) = self.data_constructor(pattern) else { return key };
        let family = self.plan.family(con);
        match (&family.tagged, family.nullary_count) {
            (None, _) => key,
            _ if self.has_fields(pattern) => family.tag(con) as i64,
            (_, 1) => IMMEDIATE_TAG as i64,
            _ => FIRST_NULLARY_KEY as i64 + key,
        }
    }
}
