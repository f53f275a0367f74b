//! Language extensions: their names, what each implies, and the editions that bundle them.

use hsc_diagnostics::{Diagnostic, Span};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

macro_rules! extensions {
    ($($name:ident)*) => {
        /// The extensions that hsc accepts, under GHC's names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Extension { $($name),* }

        const ALL: &[(&str, Extension)] = &[$((stringify!($name), Extension::$name)),*];
    };
}

extensions! {
    AllowAmbiguousTypes BangPatterns BinaryLiterals BlockArguments CApiFFI CPP CUSKs ConstrainedClassMethods
    ConstraintKinds DataKinds DatatypeContexts DeepSubsumption DefaultSignatures DeriveAnyClass DeriveDataTypeable
    DeriveFoldable DeriveFunctor DeriveGeneric DeriveLift DeriveTraversable DerivingStrategies DerivingVia
    DisambiguateRecordFields DoAndIfThenElse DuplicateRecordFields EmptyCase EmptyDataDecls EmptyDataDeriving
    ExistentialQuantification ExplicitForAll ExplicitNamespaces ExtendedDefaultRules FieldSelectors FlexibleContexts
    FlexibleInstances ForeignFunctionInterface FunctionalDependencies GADTSyntax GADTs GHCForeignImportPrim
    GeneralizedNewtypeDeriving HexFloatLiterals ImplicitParams ImplicitPrelude ImportQualifiedPost ImpredicativeTypes
    IncoherentInstances InstanceSigs InterruptibleFFI KindSignatures LambdaCase LexicalNegation LiberalTypeSynonyms
    MagicHash MonoLocalBinds MonomorphismRestriction MultiParamTypeClasses MultiWayIf MultilineStrings NPlusKPatterns
    NamedFieldPuns NamedWildCards NegativeLiterals NondecreasingIndentation NumDecimals NumericUnderscores
    OverlappingInstances OverloadedLabels OverloadedLists OverloadedRecordDot OverloadedStrings PackageImports
    ParallelListComp PartialTypeSignatures PatternGuards PatternSynonyms PolyKinds PostfixOperators
    QuantifiedConstraints RankNTypes RecordWildCards RecursiveDo RoleAnnotations ScopedTypeVariables
    StandaloneDeriving StandaloneKindSignatures StarIsType Strict StrictData TraditionalRecordSyntax TupleSections
    TypeAbstractions TypeApplications TypeFamilies TypeFamilyDependencies TypeOperators TypeSynonymInstances
    UnboxedSums UnboxedTuples UndecidableInstances UndecidableSuperClasses UnicodeSyntax UnliftedFFITypes
    UnliftedNewtypes ViewPatterns

    BareKindSignatures ClassDefaults ExistentialTypes GenericDeriving ImpredicativeArguments LocalInstances
    QuantifierInference RelaxedMonomorphism ResultSignatures TypeWildcards UHC UHCMacros UHCPrimitives
    VariantSubsumption

    ModalTypes Polytypic
}

use Extension as X;

/// Older and other spellings.
const SYNONYMS: &[(&str, Extension)] = &[
    ("DoRec", X::RecursiveDo),
    ("GeneralisedNewtypeDeriving", X::GeneralizedNewtypeDeriving),
    ("NullaryTypeClasses", X::MultiParamTypeClasses),
    ("PatternSignatures", X::ScopedTypeVariables),
    ("PolymorphicComponents", X::RankNTypes),
    ("Rank2Types", X::RankNTypes),
    ("RecordPuns", X::NamedFieldPuns),
];

/// Accepted, on or off, and without effect.
const IGNORED: &[&str] = &["AutoDeriveTypeable", "MonoPatBinds", "RelaxedPolyRec", "Safe", "Trustworthy", "Unsafe"];

/// GHC has these and hsc does not.
const UNSUPPORTED: &str = "AlternativeLayoutRule ApplicativeDo Arrows ExplicitLevelImports ExtendedLiterals \
    JavaScriptFFI LinearTypes NamedDefaults \
    MonadComprehensions OrPatterns OverloadedRecordUpdate ParallelArrays QualifiedDo QuasiQuotes RebindableSyntax \
    RequiredTypeArguments StaticPointers TemplateHaskell TemplateHaskellQuotes TransformListComp TypeData \
    UnliftedDatatypes";

const EVERY_EDITION: &str = "ImplicitPrelude StarIsType MonomorphismRestriction TraditionalRecordSyntax FieldSelectors";
const HASKELL_98: &str = "CUSKs NPlusKPatterns DatatypeContexts NondecreasingIndentation DeepSubsumption";
const SINCE_2010: &str = "EmptyDataDecls ForeignFunctionInterface PatternGuards DoAndIfThenElse";
const HASKELL_2010: &str = "CUSKs DatatypeContexts DeepSubsumption";
const GHC_2021: &str = "BangPatterns BinaryLiterals ConstrainedClassMethods ConstraintKinds DeriveDataTypeable \
    DeriveGeneric DeriveLift DeriveTraversable EmptyCase EmptyDataDeriving ExistentialQuantification \
    FlexibleContexts FlexibleInstances GADTSyntax GeneralizedNewtypeDeriving HexFloatLiterals ImportQualifiedPost \
    InstanceSigs MultiParamTypeClasses NamedFieldPuns NamedWildCards NumericUnderscores PolyKinds PostfixOperators \
    RankNTypes ScopedTypeVariables StandaloneDeriving StandaloneKindSignatures TupleSections TypeApplications \
    TypeOperators";
const GHC_2024: &str = "DataKinds DerivingStrategies DisambiguateRecordFields GADTs LambdaCase RoleAnnotations";
const GLASGOW_EXTS: &str = "ConstrainedClassMethods DeriveDataTypeable DeriveGeneric DeriveTraversable \
    EmptyDataDecls ExistentialQuantification FlexibleContexts FlexibleInstances ForeignFunctionInterface \
    FunctionalDependencies GeneralizedNewtypeDeriving ImplicitParams InterruptibleFFI KindSignatures \
    LiberalTypeSynonyms MagicHash ParallelListComp PatternGuards PostfixOperators RankNTypes RecursiveDo \
    ScopedTypeVariables StandaloneDeriving TypeOperators UnboxedTuples UnicodeSyntax UnliftedFFITypes";

/// UHC's own extensions, and then those of GHC that it has too.
#[rustfmt::skip]
const UTRECHT: &[Extension] = &[
    X::BareKindSignatures, X::ClassDefaults, X::ExistentialTypes, X::GenericDeriving, X::ImpredicativeArguments,
    X::LocalInstances, X::QuantifierInference, X::RelaxedMonomorphism, X::ResultSignatures, X::TypeWildcards,
    X::UHCMacros, X::UHCPrimitives, X::VariantSubsumption,
    X::BangPatterns, X::DeriveDataTypeable, X::DeriveFunctor, X::EmptyDataDeriving, X::ExistentialQuantification,
    X::FlexibleContexts, X::FlexibleInstances, X::StandaloneDeriving, X::UndecidableInstances,
];

impl Extension {
    fn named(name: &str) -> Option<Extension> {
        ALL.iter().chain(SYNONYMS).find(|(known, _)| *known == name).map(|&(_, extension)| extension)
    }

    fn implied(self) -> &'static [Extension] {
        match self {
            X::RankNTypes | X::QuantifiedConstraints | X::ScopedTypeVariables => &[X::ExplicitForAll],
            X::LiberalTypeSynonyms | X::ExistentialQuantification => &[X::ExplicitForAll],
            X::ImpredicativeTypes => &[X::RankNTypes],
            X::FlexibleInstances => &[X::TypeSynonymInstances],
            X::FunctionalDependencies => &[X::MultiParamTypeClasses],
            X::MultiParamTypeClasses => &[X::ConstrainedClassMethods],
            X::TypeFamilyDependencies => &[X::TypeFamilies],
            X::TypeFamilies => &[X::ExplicitNamespaces, X::KindSignatures, X::MonoLocalBinds],
            X::TypeOperators => &[X::ExplicitNamespaces],
            X::GADTs => &[X::MonoLocalBinds, X::GADTSyntax],
            X::PolyKinds => &[X::KindSignatures],
            X::DeriveTraversable => &[X::DeriveFunctor, X::DeriveFoldable],
            X::DerivingVia => &[X::DerivingStrategies],
            X::RecordWildCards | X::DuplicateRecordFields => &[X::DisambiguateRecordFields],
            X::Strict => &[X::StrictData],
            X::ModalTypes => &[X::RankNTypes, X::TypeOperators, X::MultiParamTypeClasses, X::FlexibleContexts],
            X::UnboxedSums => &[X::UnboxedTuples],
            X::BareKindSignatures => &[X::KindSignatures],
            X::ExistentialTypes | X::ImpredicativeArguments | X::QuantifierInference => &[X::VariantSubsumption],
            X::GenericDeriving => &[X::DeriveGeneric, X::MultiParamTypeClasses, X::PolyKinds, X::TypeOperators],
            X::ResultSignatures => &[X::ScopedTypeVariables, X::VariantSubsumption],
            X::TypeWildcards => &[X::PartialTypeSignatures],
            X::VariantSubsumption => &[X::DeepSubsumption, X::ImpredicativeTypes],
            X::UHC => UTRECHT,
            _ => &[],
        }
    }
}

impl std::fmt::Display for Extension {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(ALL[*self as usize].0)
    }
}

/// The language of one module. The default is GHC2021.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Extensions {
    enabled: [u64; ALL.len().div_ceil(64)],
    /// The edition is Haskell 98 or Haskell 2010, where spaces around an operator do not change its meaning.
    pub report_edition: bool,
}

impl Default for Extensions {
    fn default() -> Extensions {
        static DEFAULT: LazyLock<Extensions> = LazyLock::new(|| Extensions::bundling(&[SINCE_2010, GHC_2021], false));
        *DEFAULT
    }
}

impl Extensions {
    pub fn has(&self, extension: Extension) -> bool {
        self.enabled[extension as usize / 64] >> (extension as usize % 64) & 1 == 1
    }

    /// The error for using `what` while its extension is off.
    pub fn require(&self, extension: Extension, span: Span, what: &str) -> Option<Diagnostic> {
        (!self.has(extension)).then(|| {
            Diagnostic::error(span, format!("{what} needs the extension `{extension}`"))
                .help(format!("put `{{-# LANGUAGE {extension} #-}}` at the top of the file"))
        })
    }

    /// Turns on an extension and those that it implies.
    pub fn enable(&mut self, extension: Extension) {
        self.enabled[extension as usize / 64] |= 1 << (extension as usize % 64);
        extension.implied().iter().for_each(|&implied| self.enable(implied));
    }

    #[must_use]
    pub fn union(self, other: Extensions) -> Extensions {
        Extensions { enabled: std::array::from_fn(|word| self.enabled[word] | other.enabled[word]), ..self }
    }

    pub fn disable(&mut self, extension: Extension) {
        self.enabled[extension as usize / 64] &= !(1 << (extension as usize % 64));
    }

    /// The language that `-X` flags and `LANGUAGE` pragmas name: the last edition, then the rest in order.
    /// Names that [`Extensions::check_name`] refuses are skipped.
    pub fn from_names<'a>(names: impl IntoIterator<Item = &'a str> + Clone) -> Extensions {
        let edition = names.clone().into_iter().filter_map(Extensions::edition).last();
        let mut extensions = edition.unwrap_or_default();
        // Before 9.2, GHC had this on unless an edition was named. It only accepts what would be an empty `do`.
        if edition.is_none() {
            extensions.enable(X::NondecreasingIndentation);
        }
        for name in names {
            extensions.apply(name);
        }
        extensions
    }

    /// Says why a name of an extension or edition is not accepted.
    pub fn check_name(name: &str) -> Result<(), String> {
        let unsupported = |name| UNSUPPORTED.split_whitespace().any(|known| known == name);
        let turns_off_unsupported = name.strip_prefix("No").is_some_and(unsupported);
        if Extensions::edition(name).is_some() || Extensions::default().apply(name) || turns_off_unsupported {
            return Ok(());
        }
        if unsupported(name) {
            return Err(format!("the extension `{name}` is not supported"));
        }
        let near = hsc_diagnostics::did_you_mean(name, ALL.iter().map(|(known, _)| *known));
        Err(format!("unknown extension `{name}`{}", near.map(|near| format!("; {near}")).unwrap_or_default()))
    }

    fn edition(name: &str) -> Option<Extensions> {
        match name {
            "Haskell98" => Some(Extensions::bundling(&[HASKELL_98], true)),
            "Haskell2010" | "UHC" => Some(Extensions::bundling(&[SINCE_2010, HASKELL_2010], true)),
            "GHC2021" => Some(Extensions::default()),
            "GHC2024" => Some(Extensions::bundling(&[SINCE_2010, GHC_2021, GHC_2024], false)),
            _ => None,
        }
    }

    fn bundling(bundles: &[&str], report_edition: bool) -> Extensions {
        let mut extensions = Extensions { enabled: Default::default(), report_edition };
        extensions.enable_all(EVERY_EDITION);
        bundles.iter().for_each(|bundle| extensions.enable_all(bundle));
        extensions
    }

    fn enable_all(&mut self, names: &str) {
        names.split_whitespace().filter_map(Extension::named).for_each(|extension| self.enable(extension));
    }

    /// Applies `Name` or `NoName`, and says whether it is known. `GlasgowExts` stands for `-fglasgow-exts`.
    fn apply(&mut self, name: &str) -> bool {
        if let Some(extension) = Extension::named(name) {
            self.enable(extension);
        } else if let Some(extension) = name.strip_prefix("No").and_then(Extension::named) {
            self.disable(extension);
        } else if name == "GlasgowExts" {
            self.enable_all(GLASGOW_EXTS);
        } else if name == "TypeInType" {
            self.enable_all("DataKinds PolyKinds");
        } else {
            return IGNORED.contains(&name.strip_prefix("No").unwrap_or(name));
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bundles_name_only_real_extensions() {
        for bundle in [EVERY_EDITION, HASKELL_98, SINCE_2010, HASKELL_2010, GHC_2021, GHC_2024, GLASGOW_EXTS] {
            bundle.split_whitespace().for_each(|name| assert!(Extension::named(name).is_some(), "{name}"));
        }
    }

    #[test]
    fn the_edition_applies_before_the_extensions() {
        let extensions = Extensions::from_names(["GADTs", "Haskell2010", "NoImplicitPrelude"]);
        assert!(extensions.has(X::MonoLocalBinds));
        assert!(!extensions.has(X::BangPatterns) && !extensions.has(X::ImplicitPrelude));
    }

    #[test]
    fn unsupported_extensions_are_refused_by_name() {
        assert_eq!(Extensions::check_name("Arrows").unwrap_err(), "the extension `Arrows` is not supported");
        assert!(Extensions::check_name("GADT").unwrap_err().contains("`GADTs`"));
        assert_eq!(Extensions::check_name("NoTemplateHaskell"), Ok(()));
    }
}
