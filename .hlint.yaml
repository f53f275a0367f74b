# The hints that do not suit a standard library. Run it as `.ci/run` does.

- arguments: [-XLambdaCase, -XNoPatternSynonyms, -XNoStaticPointers]

# A function's arity decides when it is inlined and what it shares, so the library chooses it.
- ignore: {name: Eta reduce}
- ignore: {name: Avoid lambda}
- ignore: {name: Avoid lambda using `infix`}
- ignore: {name: Redundant lambda}

# Matters of taste.
- ignore: {name: [Use guards, Use infix, Use lambda-case, Use list comprehension, Use first, Use uncurry, Use void,
    Use mapMaybe, Use zipWithM_]}

# Whether a type is lifted, and where an action starts, are part of a library's behaviour.
- ignore: {name: [Use newtype instead of data, "Monad law, left identity", Use >>]}

# The packages' public names are not ours to choose.
- ignore: {name: Use camelCase}

# These are what CPP macros and included files expand to.
- ignore: {name: Redundant bracket}
- ignore: {name: Evaluate}
- ignore: {name: Use id}
- ignore: {name: Redundant id}
- ignore: {name: [Functor law, Use fewer imports, Use withFile, Use withBinaryFile]}

# `liftM` needs only the Monad constraint that the transformers' interfaces give.
- ignore: {name: Use fmap}

# These modules define the functions that the hints would have them use.
- ignore:
    name: [Redundant compare, Redundant evaluate, Use -, Use /=, Use <$>, Use ==, Use >=>, Use and,
      Use asum, Use bimap, Use catMaybes, Use concat, Use const, Use elem, Use fold, Use foldl, Use foldr,
      Use fromMaybe, Use join, Use logBase, Use negate, Use nonTermination, Use or,
      Use sequenceA, Use sequenceA_, Use sequence_, Use shows, Use sqrt, Use tan, Use traverse, Use zip]
    within:
      - Hsc.**
      - Control.Applicative
      - Control.Arrow
      - Control.Monad
      - Control.Monad.ST.Lazy
      - Data.Bifunctor
      - Data.ByteString.Internal.Slice
      - Data.Foldable
      - Data.Functor.Contravariant
      - Data.Maybe
