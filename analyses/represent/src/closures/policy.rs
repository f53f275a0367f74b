//! What each strategy makes of a web.

use super::webs::{Source, Web};
use crate::Closures;
use hsc_il::Label;
use hsc_il::types::Form;

pub enum Plan {
    /// All the web's functions have this form.
    Single(Form),
    /// A virtual variant, with a member for each group.
    Variant(Vec<Group>),
    /// Where only closed functions can be, each is a virtual tuple of a pointer and a closure.
    Pairs,
}

pub struct Group {
    pub form: Form,
    pub sources: Vec<Label>,
}

pub fn plan(strategy: Closures, web: &Web) -> Plan {
    let is_closed = |source: &&Source| source.closed.is_some();
    let closed = web.sources.iter().filter(is_closed).count();
    let is_mixed = 0 < closed && closed < web.sources.len();
    let selective = if closed == web.sources.len() && !web.needs_words { Form::Pointer } else { Form::Closure };
    match strategy {
        Closures::Uniform => Plan::Single(Form::Closure),
        Closures::SinkSplit if is_mixed => {
            let (closed, open): (Vec<&Source>, _) = web.sources.iter().partition(is_closed);
            let group =
                |form, sources: Vec<&Source>| Group { form, sources: sources.iter().map(|it| it.label).collect() };
            Plan::Variant(vec![group(Form::Pointer, closed), group(Form::Closure, open)])
        }
        Closures::SourceSplit if is_mixed && !web.needs_words => Plan::Pairs,

        Closures::Defunc | Closures::SelectiveDefunc | Closures::Inline => {
            let is_tag_alone = |source| is_closed(&source) && strategy != Closures::Defunc;
            let form = |source| if is_tag_alone(source) { Form::Pointer } else { Form::Environment };
            let groups = web.sources.iter().map(|it| Group { form: form(it), sources: vec![it.label] }).collect();
            Plan::Variant(groups)
        }
        _ => Plan::Single(selective),
    }
}
