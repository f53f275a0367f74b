-- What defaulting must leave alone.
default (Int, Float)

class Mine a where mine :: a -> String
instance Mine Int where mine = show

declared :: String
declared = show (1 / 2) ++ show 3

roundTrip text = show (read text) -- error: is ambiguous
notStandard = mine 3 -- error: is ambiguous
