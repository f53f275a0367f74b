-- A type that is inferred must be usable.
class Convert a b where convert :: a -> b

oneStep x = convert x
twoSteps x = convert (convert x) -- error: the inferred type of `twoSteps` is ambiguous
