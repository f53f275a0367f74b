//! Tokens, with the facts about position that layout and operator spacing need.

use hsc_diagnostics::Span;
use ustr::Ustr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    VarId,
    ConId,
    VarSym,
    ConSym,
    Literal,
    /// `?x`
    ImplicitParameter,
    /// `#x`
    Label,
    /// `~~` or `%%`, under `ModalTypes`.
    Escape,
    // Operators that are syntax in some places.
    Minus,
    Bang,
    Tilde,
    Dot,
    Star,
    At,
    // Keywords.
    Case,
    Class,
    Data,
    Default,
    Deriving,
    Do,
    Else,
    Foreign,
    If,
    Import,
    In,
    Infix,
    Instance,
    Let,
    Mdo,
    Module,
    Newtype,
    Of,
    Rec,
    Then,
    Type,
    Where,
    Underscore,
    // Reserved symbols.
    DotDot,
    DoubleColon,
    Equals,
    Backslash,
    Bar,
    LeftArrow,
    RightArrow,
    FatArrow,
    /// `(`, or `(#`.
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    /// The start of a pragma that the parser reads. Its text is the pragma's name in capitals.
    OpenPragma,
    ClosePragma,
    Comma,
    Semicolon,
    Backquote,
    Tick,
    /// Never lexed: what the parser sees in place of a token whose indentation starts a new item.
    NewItem,
    /// Never lexed: what the parser sees in place of a token whose indentation ends the block.
    Dedent,
    End,
}

impl Kind {
    pub fn is_variable_symbol(self) -> bool {
        matches!(self, Kind::VarSym | Kind::Minus | Kind::Bang | Kind::Tilde | Kind::Dot | Kind::Star)
    }

    pub fn is_symbol(self) -> bool {
        self == Kind::ConSym || self.is_variable_symbol()
    }

    pub fn opens_bracket(self) -> bool {
        matches!(self, Kind::OpenParen | Kind::OpenBracket | Kind::OpenBrace | Kind::OpenPragma)
    }

    pub fn closes_bracket(self) -> bool {
        matches!(self, Kind::CloseParen | Kind::CloseBracket | Kind::CloseBrace | Kind::ClosePragma)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// Without the qualifier. Empty for a literal.
    pub text: Ustr,
    pub qualifier: Option<Ustr>,
    pub span: Span,
    /// From 1, with tab stops eight apart.
    pub column: u32,
    /// For a literal, its index among the literals; for an opening bracket, the index of the token that closes it.
    pub link: u32,
    pub starts_line: bool,
    /// It touches a name, literal or closing bracket on its left.
    pub touches_left: bool,
    /// It touches a name, literal or opening bracket on its right.
    pub touches_right: bool,
}

impl Token {
    /// As in `f !x`.
    pub fn is_prefix(&self) -> bool {
        !self.touches_left && self.touches_right
    }

    /// As in `x@y`.
    pub fn is_tight(&self) -> bool {
        self.touches_left && self.touches_right
    }

    /// Whether this is the given word, which is a keyword only in some places.
    pub fn is_word(&self, word: &str) -> bool {
        self.kind == Kind::VarId && self.qualifier.is_none() && self.text == word
    }
}
