//! Lays out one definition as nested YAML.
//!
//! Note [Shallow dumps]
//! A long `do` block or a chain of guards nests thousands deep. A block that would start too far to the right is
//! written as `continue b1` instead, and its statements go under the definition's `where`.

use super::names::Names;
use crate::words::{INLINES, ROLES};
use hsc_il::{Block, Global, Join, Op, Stmt, Tail};
use std::borrow::Cow;

pub const MARK: &str = "  # <-- here";

const DEEPEST_INDENT: usize = 24;

/// YAML needs a `?` before a key of over 1024 characters.
const LONGEST_SIMPLE_KEY: usize = 1000;

/// A line as a YAML scalar, quoted only where YAML would otherwise read something else into it.
pub fn scalar(text: &str) -> Cow<'_, str> {
    let starts_well = text.starts_with(|c| !"-?:,[]{}#&*!|>'\"%@`".contains(c)) || crate::words::starts_number(text);
    if starts_well && !text.contains(": ") && !text.contains(" #") && !text.ends_with(':') {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', "''")).into()
    }
}

/// A key with its colon, to be written at this indentation.
pub fn key(text: &str, indent: usize) -> String {
    let text = scalar(text);
    if text.len() > LONGEST_SIMPLE_KEY { format!("? {text}\n{:indent$}:", "") } else { format!("{text}:") }
}

/// A blank line, then the definition as an item of the list of globals.
pub fn definition(names: &mut Names, global: Global, marked_node: Option<usize>) -> String {
    let def = &names.program.globals[global];
    names.enter(global);
    let mut head = INLINES.word(def.inline).map_or_else(String::new, |word| format!("{word} "));
    head.extend(def.role.and_then(|role| ROLES.word(role)).map(|role| format!("role {role} ")));
    head += &names.typed(names.global(global), def.ty);

    let out = String::from("\n");
    let mut layout = Layout { names, out, outlined: Vec::new(), nodes: 0, marked_node, is_marked: false };
    layout.binding(0, &format!("{head} = "), &def.op);
    if !layout.outlined.is_empty() {
        layout.out += "  where:\n";
    }
    layout.out + &layout.outlined.concat()
}

struct Layout<'a, 'p> {
    names: &'a mut Names<'p>,
    out: String,
    /// See Note [Shallow dumps].
    outlined: Vec<String>,
    nodes: usize,
    marked_node: Option<usize>,
    is_marked: bool,
}

fn has_arms(tail: &Tail) -> bool {
    matches!(tail, Tail::Case(_) | Tail::Dispatch(..))
}

impl Layout<'_, '_> {
    fn count_node(&mut self) {
        self.is_marked |= self.marked_node == Some(self.nodes);
        self.nodes += 1;
    }

    fn start_line(&mut self, indent: usize, lead: &str) {
        self.out.extend(std::iter::repeat_n(' ', indent));
        self.out += lead;
    }

    fn end_line(&mut self, text: &str) {
        self.out += text;
        if std::mem::take(&mut self.is_marked) {
            self.out += MARK;
        }
        self.out.push('\n');
    }

    /// Starts an item of a list that is a mapping with this key.
    fn item_key(&mut self, indent: usize, text: &str) {
        self.start_line(indent, "- ");
        self.out += &key(text, indent + 2);
    }

    fn item(&mut self, indent: usize, text: &str) {
        self.start_line(indent, "- ");
        self.end_line(&scalar(text));
    }

    fn arm(&mut self, indent: usize, text: &str, body: &Block) {
        self.start_line(indent, &key(text, indent));
        self.body(indent, body);
    }

    /// Writes a block as the value of the key just written.
    fn body(&mut self, indent: usize, block: &Block) {
        if block.stmts.is_empty() && !has_arms(&block.tail) {
            self.count_node();
            let text = self.names.tail(&block.tail);
            self.end_line(&format!(" {}", scalar(&text)));
        } else if indent > DEEPEST_INDENT {
            self.outline(block);
        } else {
            self.end_line("");
            block.stmts.iter().for_each(|stmt| self.stmt(indent, stmt));
            self.tail(indent, &block.tail);
        }
    }

    fn outline(&mut self, block: &Block) {
        let index = self.outlined.len();
        let name = format!("b{}", index + 1);
        self.outlined.push(String::new());
        self.end_line(&format!(" continue {name}"));
        let outer = std::mem::take(&mut self.out);
        self.arm(4, &name, block);
        self.outlined[index] = std::mem::replace(&mut self.out, outer);
    }

    fn stmt(&mut self, indent: usize, stmt: &Stmt) {
        match stmt {
            Stmt::Let(vars, op) if vars.is_empty() => self.binding(indent, "do ", op),
            Stmt::Let(vars, op) => {
                let head = self.names.binders(vars) + " = ";
                self.binding(indent, &head, op);
            }
            Stmt::Rec(bindings) => {
                self.open_group(indent, "rec", bindings.is_empty());
                for (var, op) in bindings {
                    let head = self.names.binder(*var) + " = ";
                    self.binding(indent + 2, &head, op);
                }
            }
            Stmt::Joins(joins) if joins.len() == 1 => self.join(indent, &joins[0]),
            Stmt::Joins(joins) => {
                self.open_group(indent, "joins", joins.is_empty());
                joins.iter().for_each(|join| self.join(indent + 2, join));
            }
        }
    }

    fn open_group(&mut self, indent: usize, keyword: &str, is_empty: bool) {
        self.item_key(indent, keyword);
        self.end_line(if is_empty { " []" } else { "" });
    }

    fn join(&mut self, indent: usize, join: &Join) {
        let text = format!("join {}({})", self.names.binder(join.name), self.names.binders(&join.params));
        self.item_key(indent, &text);
        self.body(indent + 2, &join.body);
    }

    fn binding(&mut self, indent: usize, head: &str, op: &Op) {
        self.count_node();
        let text = format!("{head}{}", self.names.op(op));
        let body = match op {
            Op::Lambda(lambda) => &lambda.body,
            Op::Delay(delay) => &delay.body,
            Op::Block(block) => block,
            _ => return self.item(indent, &text),
        };
        self.item_key(indent, &text);
        self.body(indent + 2, body);
    }

    fn tail(&mut self, indent: usize, tail: &Tail) {
        self.count_node();
        let text = self.names.tail(tail);
        let arms: Vec<_> = match tail {
            Tail::Case(case) => {
                let arms = case.arms.iter().map(|(pattern, body)| (self.names.pattern(*pattern), body));
                arms.chain(case.default.iter().map(|body| ("_".into(), body))).collect()
            }
            Tail::Dispatch(_, arms) => arms.iter().map(|(var, body)| (self.names.binder(*var), body)).collect(),
            _ => return self.item(indent, &text),
        };
        self.item_key(indent, &text);
        self.end_line(if arms.is_empty() { " {}" } else { "" });
        arms.iter().for_each(|(text, body)| self.arm(indent + 4, text, body));
    }
}
