//! The exceptions that translated code raises, worded as GHC words them.

use super::Translator;
use super::library::Known;
use hsc_diagnostics::Span;
use hsc_haskell_types::elaborated::Site;
use hsc_il::{Name, Tail};
use hsc_matching::Emit;

impl Translator<'_> {
    pub(super) fn raise(&mut self, thrower: Known, message: &str) -> Tail {
        let text: Vec<u32> = message.chars().map(u32::from).collect();
        let message = self.delay(|this| this.unpack(&text));
        let (thrower, message) = (self.known(thrower), self.il.bind(message));
        self.pure_call(thrower, vec![message])
    }

    pub(super) fn match_failure(&mut self, site: Site) -> Tail {
        let span =
            if matches!(site, Site::Lambda | Site::Case | Site::MultiIf) { self.unparenthesised() } else { self.span };
        let what = match site {
            Site::Function(name) => format!("patterns in function {name}"),
            Site::Lambda if !self.sources.text(span).starts_with("\\case") => "patterns in lambda".to_owned(),
            Site::Lambda | Site::Case | Site::Generated => "patterns in case".to_owned(),
            Site::MultiIf => "guards in multi-way if".to_owned(),
            Site::PatternBinding => format!("patterns in {}", left_side(self.sources.text(self.span))),
            Site::RecordUpdate => "patterns in record update".to_owned(),
        };
        self.raise(Known::PatError, &format!("{}: Non-exhaustive {what}\n", self.describe(span)))
    }

    /// The current span without the parentheses around it, for a phrase that cannot itself start with one.
    fn unparenthesised(&self) -> Span {
        let mut span = self.span;
        while self.sources.text(span).starts_with('(') && self.sources.text(span).ends_with(')') {
            span = Span::new(span.start + 1, span.end - 1);
        }
        span
    }

    pub(super) fn missing_field(&mut self, label: Option<Name>, span: Span) -> Tail {
        let label = label.map(|label| format!(" {label}")).unwrap_or_default();
        self.raise(
            Known::RecConError,
            &format!("{}: Missing field in record construction{label}\n", self.describe(span)),
        )
    }

    pub(super) fn missing_method(&mut self, method: Name, span: Span) -> Tail {
        let place = self.describe(span);
        self.raise(
            Known::NoMethodError,
            &format!("{place}: No instance nor default method for class operation {method}\n"),
        )
    }

    fn describe(&self, span: Span) -> String {
        let (start, end) = (self.sources.location(span), self.sources.end_location(span));
        let last_column = end.column.saturating_sub(1);
        if start.line != end.line {
            format!("{}:({},{})-({},{last_column})", start.path, start.line, start.column, end.line)
        } else if last_column > start.column {
            format!("{start}-{last_column}")
        } else {
            start.to_string()
        }
    }
}

/// The text of a binding up to its `=` or its first guard, on one line.
fn left_side(binding: &str) -> String {
    let mut braces = 0;
    let is_inside = |word: &&str| {
        braces += word.matches('{').count() as isize - word.matches('}').count() as isize;
        braces > 0 || !matches!(*word, "=" | "|")
    };
    binding.lines().take(1).flat_map(str::split_whitespace).take_while(is_inside).collect::<Vec<_>>().join(" ")
}
