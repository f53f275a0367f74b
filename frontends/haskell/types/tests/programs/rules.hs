-- The two sides of a rewrite rule have one type.
{-# RULES
"fine" forall f g xs. map f (map g xs) = map (f . g) xs
"typed" forall a. forall (x :: a). id x = x :: a
"wrong" forall x. not (not x) = 'x' -- error: `Char`
  #-}
