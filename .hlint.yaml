# The hints that do not suit a standard library. Run it as `.ci/run` does.

- arguments: [-XLambdaCase, -XNoPatternSynonyms, -XNoStaticPointers]

# A function's arity decides when it is inlined and what it shares, so the library chooses it.
- ignore: {name: Eta reduce}
- ignore: {name: Avoid lambda}
- ignore: {name: Avoid lambda using `infix`}
- ignore: {name: Redundant lambda}

# Matters of taste.
- ignore: {name: [Use guards, Use infix, Use lambda-case, Use list comprehension]}

# The packages' public names are not ours to choose.
- ignore: {name: Use camelCase}

# These are what CPP macros expand to.
- ignore: {name: Redundant bracket}
- ignore: {name: Evaluate}
- ignore: {name: Use id}
- ignore: {name: Redundant id}

# `liftM` needs only the Monad constraint that the transformers' interfaces give.
- ignore: {name: Use fmap}

# These modules define the functions that the hints would have them use.
- ignore:
    name: ["Monad law, left identity", Redundant evaluate, Use -, Use /=, Use <$>, Use ==, Use >=>, Use >>, Use and,
      Use asum, Use bimap, Use catMaybes, Use concat, Use const, Use elem, Use first, Use fold, Use foldl, Use foldr,
      Use fromMaybe, Use join, Use logBase, Use negate, Use newtype instead of data, Use nonTermination, Use or,
      Use sequenceA, Use sequenceA_, Use sequence_, Use shows, Use sqrt, Use tan, Use traverse, Use uncurry, Use void,
      Use zip]
    within:
      - Hsc.**
      - Control.Applicative
      - Control.Arrow
      - Control.Monad
      - Control.Monad.ST.Lazy
      - Data.Bifunctor
      - Data.Foldable
      - Data.Functor.Contravariant
      - Data.Maybe
