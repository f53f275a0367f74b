//! The choices that a user may make.

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident $variants:tt) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name $variants

        impl $name {
            pub const NAMES: &[&str] = <Self as strum::VariantNames>::VARIANTS;
        }
    };
}

choice!(
    /// How the functions that meet at a call are represented.
    Closures {
        /// Every function is a closure.
        Uniform,
        /// Closed functions are code pointers, unless they meet an open one.
        Selective,
        /// Where closed and open functions meet they are tagged, and the call dispatches.
        SinkSplit,
        /// A closed function that meets an open one travels as both a pointer and a closure.
        SourceSplit,
        /// Each function is a tag and an environment.
        Defunc,
        /// As `Defunc`, but a closed function is a tag alone.
        SelectiveDefunc,
        /// As `SelectiveDefunc`, with the functions' bodies in the arms of each call.
        Inline,
        /// A cheap one of those for each web, chosen greedily within a budget of code.
        #[default]
        Auto,
        /// The cheapest under the same costs, as found by an SMT solver.
        Optimal,
    }
);

impl Closures {
    /// Whether each web's strategy is chosen under the cost model.
    pub fn is_by_cost(self) -> bool {
        matches!(self, Closures::Auto | Closures::Optimal)
    }
}

choice!(
    /// Where a closure keeps its free variables.
    ClosureLayout {
        /// Beside the code pointer.
        #[default]
        Flat,
        /// In a record of their own.
        Separate,
    }
);

choice!(
    /// How constructors hold their fields.
    DataLayout {
        /// Each field is a word.
        Uniform,
        /// Web by web, fields are raw, flattened or dropped.
        #[default]
        Auto,
    }
);

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub closures: Closures,
    pub layout: ClosureLayout,
    pub data: DataLayout,
    /// The rewrites that cancel conversions, when candidates are priced.
    pub rules: hsc_egraph::Rules,
    /// How often the lambdas and delays at each place ran. If it is empty, costs are weighted by recursion.
    pub profile: rustc_hash::FxHashMap<hsc_il::Place, u64>,
    /// Is told when a choice may not be the one that was asked for.
    pub warn: Option<fn(&str)>,
}
