//! Compiles and runs expressions, statements and declarations.

use super::{INPUT_NAME, Input, Interpreter};
use crate::session::{Reported, print};
use crate::vm::heap;
use anyhow::{Context, Result, bail};
use hsc_diagnostics::{Diagnostic, Sources, Span, has_errors};
use hsc_haskell_lower::{Compiled, Interface, Mode};
use hsc_haskell_query::prompt::{self, IT, PRINT, RUN, Writer};
use hsc_haskell_query::{Catalogue, words};
use hsc_haskell_syntax::ast::{self, Expr, Global, Namespace, StatementKind, ValueDeclaration};
use hsc_haskell_syntax::{Extension, Options, parse_module, parse_statement};
use hsc_haskell_types::{Type, wired};
use hsc_vm::Ending;
use std::sync::Arc;

/// One input's text, and what is needed to compile declarations that stand for it.
pub struct Fragment {
    pub sources: Sources,
    pub syntax: Options,
    pub imports: Vec<ast::Import>,
}

impl Fragment {
    pub fn module(&self, values: Vec<ValueDeclaration>) -> ast::Module {
        let mut module = parse_module(&mut Sources::default(), INPUT_NAME, "", &self.syntax).0;
        module.values.written = values;
        module
    }
}

/// A compiled input that has not run yet, with its warnings; or its errors.
type Attempt = Result<(Input, Vec<Diagnostic>), Vec<Diagnostic>>;

impl Input {
    pub fn global(&self, name: &str, namespace: Namespace) -> Global {
        Global::new(&self.interface.names.module, name, namespace)
    }

    /// The type of its variable `it`, or the kind of its type of that name.
    pub fn type_of_it(&self, namespace: Namespace) -> Result<Type> {
        Catalogue::new([&self.interface]).type_of(self.global(&prompt::hidden(IT), namespace)).context("it has no type")
    }
}

impl Interpreter<'_> {
    pub(super) fn interpret(&mut self, text: &str) -> Result<()> {
        if let Some(command) = text.trim_start().strip_prefix(':') {
            return self.command(command);
        }
        let mut fragment = self.fragment(text)?;
        let statement = match parse_statement(&mut fragment.sources, INPUT_NAME, text, &fragment.syntax) {
            Ok(statement) => statement,
            Err(errors) => return self.declarations(text, fragment, errors),
        };
        let values = match statement.kind {
            StatementKind::Expr(expr) => return self.expression(&fragment, expr),
            StatementKind::LetImplicit(_) => bail!("an implicit parameter cannot be bound at the prompt"),
            other => {
                let writer = self.writer(statement.span);
                let variables = self.defined_by(fragment.module(writer.declare(&other)), &fragment.imports);
                writer.statement(other, &variables)
            }
        };
        let input = self.compile(&fragment, fragment.module(values))?;
        self.run(input, &[RUN])
    }

    pub(super) fn fragment(&mut self, text: &str) -> Result<Fragment> {
        let is_import = words::all(text).next().is_some_and(|(_, word)| word == "import");
        let imports = if is_import { Vec::new() } else { self.implicit_imports(text)? };
        Ok(Fragment { sources: Sources::default(), syntax: self.syntax()?, imports })
    }

    pub(super) fn writer(&self, span: Span) -> Writer {
        Writer { span, runner: self.settings.runner }
    }

    /// If the text is neither a statement nor declarations, the reading that got further is reported.
    fn declarations(&mut self, text: &str, fragment: Fragment, as_statement: Vec<Diagnostic>) -> Result<()> {
        let mut fragment = Fragment { sources: Sources::default(), ..fragment };
        let (module, diagnostics) = parse_module(&mut fragment.sources, INPUT_NAME, text, &fragment.syntax);
        let reach = |errors: &[Diagnostic]| errors.iter().find(|it| it.is_error()).map(|it| it.span.start);
        let is_statement = has_errors(&diagnostics) && reach(&as_statement) >= reach(&diagnostics);
        self.session.report(if is_statement { &as_statement } else { &diagnostics }, &fragment.sources)?;
        for import in module.imports.iter().filter(|import| import.span != Span::NOWHERE) {
            self.import(fragment.sources.text(import.span))?;
        }
        let mut attempt = self.attempt(&fragment, module.clone());
        let default = module.default.clone();
        if attempt.is_err() && !module.instances.is_empty() {
            attempt = self.replacing_instances(&fragment, module);
        }
        let input = self.report(&fragment, attempt)?;
        self.default = default.or(self.default.take());
        self.run(input, &[])
    }

    /// Tries again without the earlier inputs' instances that are spelt like the module's.
    fn replacing_instances(&mut self, fragment: &Fragment, module: ast::Module) -> Attempt {
        let outline = |head: &str| -> Vec<String> {
            let constructors = words::all(head).filter(|(_, word)| !word.starts_with(char::is_lowercase));
            constructors.map(|(_, word)| word.into()).chain(head.matches(['[', ',']).map(String::from)).collect()
        };
        let heads: Vec<_> =
            module.instances.iter().map(|it| outline(fragment.sources.text(it.head.applied.span))).collect();
        let originals: Vec<_> = self.inputs.iter().map(|input| input.interface.clone()).collect();
        for input in &mut self.inputs {
            let mut types = input.interface.types.clone();
            types.retain_instances(|head| !heads.contains(&outline(&head.to_string())));
            input.interface = Arc::new(Interface { names: input.interface.names.clone(), types });
        }
        self.attempt(fragment, module).inspect_err(|_| {
            self.inputs.iter_mut().zip(originals).for_each(|(input, original)| input.interface = original);
        })
    }

    /// An action is performed, and its result shown if it can be. Anything else is shown.
    fn expression(&mut self, fragment: &Fragment, expr: Expr) -> Result<()> {
        let writer = self.writer(expr.span);
        let typed = self.attempt(fragment, fragment.module(vec![writer.bind_it(expr.clone())]));
        let typed = self.report(fragment, typed.map(|(input, _)| (input, Vec::new())))?;
        let constructor = typed.type_of_it(Namespace::Value)?.split_forall().2.split_app().map(|(head, _)| head);
        if constructor.is_some_and(|head| head == wired::TYPES.io || head.as_var().is_some()) {
            for printing in [Some(writer.print_it(PRINT)), None] {
                let values = writer.perform_it(expr.clone()).into_iter().chain(printing).collect();
                if let attempt @ Ok(_) = self.attempt(fragment, fragment.module(values)) {
                    let input = self.report(fragment, attempt)?;
                    let is_unit = input.type_of_it(Namespace::Value)? == wired::TYPES.unit;
                    return self.run(input, if is_unit { &[RUN] } else { &[RUN, PRINT] });
                }
            }
        }
        let input = self.compile(fragment, fragment.module(vec![writer.bind_it(expr), writer.print_it(RUN)]))?;
        self.run(input, &[RUN])
    }

    /// Compiles an expression as `it`, with an action that forces it. If `is_defaulted`, its type has no context.
    pub(super) fn compile_expression(&mut self, text: &str, is_defaulted: bool) -> Result<Input> {
        let mut fragment = self.fragment(text)?;
        let expr = match parse_statement(&mut fragment.sources, INPUT_NAME, text, &fragment.syntax).map(|it| it.kind) {
            Ok(StatementKind::Expr(expr)) => expr,
            Ok(_) => bail!("expected an expression, and found a statement"),
            Err(errors) => return self.report(&fragment, Err(errors)),
        };
        let writer = self.writer(expr.span);
        let mut module = fragment.module(vec![writer.bind_it(expr)]);
        if is_defaulted {
            module.extensions.enable(Extension::MonomorphismRestriction);
            module.values.written.push(writer.force_it());
        }
        self.compile(&fragment, module)
    }

    pub(super) fn show_head_normal_form(&mut self, text: &str) -> Result<()> {
        let input = self.compile_expression(text, true)?;
        let it = input.global(&prompt::hidden(IT), Namespace::Value);
        self.run(input, &[RUN])?;
        print(&(self.show_unevaluated(it)? + "\n"))
    }

    /// Evaluates nothing.
    pub(super) fn show_unevaluated(&mut self, global: Global) -> Result<String> {
        let interfaces: Vec<_> = self.interfaces().cloned().collect();
        let catalogue = Catalogue::new(&interfaces);
        let value = self.loaded.vm().global(&global.to_string()).context("it is not a variable")?;
        Ok(heap::show(value, catalogue.type_of(global).unwrap_or_else(wired::any), &catalogue.environment))
    }

    fn attempt(&mut self, fragment: &Fragment, module: ast::Module) -> Attempt {
        let module = self.enclose(module, &fragment.imports);
        let imports: Vec<_> = self.interfaces().cloned().collect();
        let options = hsc_haskell_lower::Options { is_main: false };
        let outcome = hsc_haskell_lower::compile(module, &fragment.sources, &options, &imports, Mode::Lower);
        let Some(Compiled { mut interface, code: Some(code) }) = outcome.module else {
            return Err(outcome.diagnostics);
        };
        prompt::reveal(&mut interface.names);
        Ok((Input { interface: Arc::new(interface), code }, outcome.diagnostics))
    }

    fn report(&self, fragment: &Fragment, attempt: Attempt) -> Result<Input> {
        let (Ok((_, diagnostics)) | Err(diagnostics)) = &attempt;
        self.session.report(diagnostics, &fragment.sources)?;
        Ok(attempt.map_err(|_| Reported)?.0)
    }

    pub(super) fn compile(&mut self, fragment: &Fragment, module: ast::Module) -> Result<Input> {
        let attempt = self.attempt(fragment, module);
        self.report(fragment, attempt)
    }

    /// Performs those of these actions that it has. Only if they succeed do its definitions come into scope.
    fn run(&mut self, input: Input, actions: &[&str]) -> Result<()> {
        self.loaded.vm().load(hsc_emit_bytecode::emit(&input.code)?)?;
        let catalogue = Catalogue::new([&input.interface]);
        for action in actions.iter().map(|action| input.global(action, Namespace::Value)) {
            if catalogue.type_of(action).is_some() && self.loaded.vm().perform(&action.to_string())? == Ending::Raised {
                return Err(Reported.into());
            }
        }
        let shown = if self.settings.shows_types { catalogue.browse(&input.interface.names) } else { String::new() };
        self.inputs.push(input);
        print(&shown)
    }
}
