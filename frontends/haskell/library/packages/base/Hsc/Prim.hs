{-# LANGUAGE NoImplicitPrelude #-}

-- | The types that the compiler represents itself, and the pure primitives on them.
-- Division primitives do not check their divisor, and shifts take their count modulo 64.
module Hsc.Prim where

data Int
data Word
data Char
data Double
data Float
data Integer
data IO (a :: Type)

-- | One mutable boxed value.
data Cell (a :: Type)

-- | A mutable array of boxed values.
data Boxes (a :: Type)

-- | Mutable bytes.
data Bytes

data Bool = False | True
data Ordering = LT | EQ | GT

-- | What @(# a | b #)@ is read as.
data UnboxedSum a b = FirstOfSum a | RestOfSum b

infixr 0 `seq`

foreign import prim "seq" seq :: a -> b -> b
foreign import prim "narrow" unsafeCoerce :: a -> b
foreign import prim "return_io" returnIO :: a -> IO a
foreign import prim "bind_io" bindIO :: IO a -> (a -> IO b) -> IO b

-- | Runs an action whose effects cannot be seen from outside it.
foreign import prim "run_io" runIO :: IO a -> a

foreign import prim "identity" ord :: Char -> Int
foreign import prim "identity" unsafeChr :: Int -> Char
foreign import prim "identity" intToWord :: Int -> Word
foreign import prim "identity" wordToInt :: Word -> Int

-- | Only for enumerations: types whose constructors all have no fields.
foreign import prim "identity" enumIndex :: a -> Int
foreign import prim "identity" enumAt :: Int -> a

foreign import prim "int_add" intAdd :: Int -> Int -> Int
foreign import prim "int_sub" intSub :: Int -> Int -> Int
foreign import prim "int_mul" intMul :: Int -> Int -> Int
foreign import prim "int_quot" intQuot :: Int -> Int -> Int
foreign import prim "int_rem" intRem :: Int -> Int -> Int
foreign import prim "int_div" intDiv :: Int -> Int -> Int
foreign import prim "int_mod" intMod :: Int -> Int -> Int
foreign import prim "int_and" intAnd :: Int -> Int -> Int
foreign import prim "int_or" intOr :: Int -> Int -> Int
foreign import prim "int_xor" intXor :: Int -> Int -> Int
foreign import prim "int_shl" intShl :: Int -> Int -> Int
foreign import prim "int_shr" intShr :: Int -> Int -> Int
foreign import prim "word_shr" intShrLogical :: Int -> Int -> Int
foreign import prim "pop_count" intPopCount :: Int -> Int
foreign import prim "leading_zeros" intLeadingZeros :: Int -> Int
foreign import prim "trailing_zeros" intTrailingZeros :: Int -> Int
foreign import prim "int_eq" intEq :: Int -> Int -> Bool
foreign import prim "int_ne" intNe :: Int -> Int -> Bool
foreign import prim "int_lt" intLt :: Int -> Int -> Bool
foreign import prim "int_le" intLe :: Int -> Int -> Bool

foreign import prim "word_quot" wordQuot :: Word -> Word -> Word
foreign import prim "word_rem" wordRem :: Word -> Word -> Word
foreign import prim "word_lt" wordLt :: Word -> Word -> Bool
foreign import prim "word_le" wordLe :: Word -> Word -> Bool

foreign import prim "double_add" doubleAdd :: Double -> Double -> Double
foreign import prim "double_sub" doubleSub :: Double -> Double -> Double
foreign import prim "double_mul" doubleMul :: Double -> Double -> Double
foreign import prim "double_div" doubleDiv :: Double -> Double -> Double
foreign import prim "double_neg" doubleNeg :: Double -> Double
foreign import prim "double_abs" doubleAbs :: Double -> Double
foreign import prim "double_sqrt" doubleSqrt :: Double -> Double
foreign import prim "double_round" doubleRound :: Double -> Double
foreign import prim "double_eq" doubleEq :: Double -> Double -> Bool
foreign import prim "double_lt" doubleLt :: Double -> Double -> Bool
foreign import prim "double_le" doubleLe :: Double -> Double -> Bool

foreign import prim "float_add" floatAdd :: Float -> Float -> Float
foreign import prim "float_sub" floatSub :: Float -> Float -> Float
foreign import prim "float_mul" floatMul :: Float -> Float -> Float
foreign import prim "float_div" floatDiv :: Float -> Float -> Float
foreign import prim "float_neg" floatNeg :: Float -> Float
foreign import prim "float_abs" floatAbs :: Float -> Float
foreign import prim "float_sqrt" floatSqrt :: Float -> Float
foreign import prim "float_eq" floatEq :: Float -> Float -> Bool
foreign import prim "float_lt" floatLt :: Float -> Float -> Bool
foreign import prim "float_le" floatLe :: Float -> Float -> Bool

foreign import prim "int_to_double" intToDouble :: Int -> Double
foreign import prim "int_to_float" intToFloat :: Int -> Float
foreign import prim "double_to_int" doubleToInt :: Double -> Int
foreign import prim "double_to_float" doubleToFloat :: Double -> Float
foreign import prim "float_to_double" floatToDouble :: Float -> Double
foreign import prim "double_to_bits" doubleToBits :: Double -> Int
foreign import prim "bits_to_double" bitsToDouble :: Int -> Double
foreign import prim "float_to_bits" floatToBits :: Float -> Int
foreign import prim "bits_to_float" bitsToFloat :: Int -> Float

foreign import prim "int_to_integer" intToInteger :: Int -> Integer
foreign import prim "word_to_integer" wordToInteger :: Word -> Integer
foreign import prim "integer_to_int" integerToInt :: Integer -> Int
foreign import prim "integer_to_double" integerToDouble :: Integer -> Double
foreign import prim "integer_to_decimal" integerToDecimal :: Integer -> Bytes
foreign import prim "integer_is_small" integerIsSmall :: Integer -> Bool
foreign import prim "integer_bit_length" integerBitLength :: Integer -> Int
foreign import prim "integer_eq" integerEq :: Integer -> Integer -> Bool
foreign import prim "integer_lt" integerLt :: Integer -> Integer -> Bool
foreign import prim "integer_le" integerLe :: Integer -> Integer -> Bool
foreign import prim "integer_add" integerAdd :: Integer -> Integer -> Integer
foreign import prim "integer_sub" integerSub :: Integer -> Integer -> Integer
foreign import prim "integer_mul" integerMul :: Integer -> Integer -> Integer
foreign import prim "integer_quot" integerQuot :: Integer -> Integer -> Integer
foreign import prim "integer_rem" integerRem :: Integer -> Integer -> Integer
foreign import prim "integer_div" integerDiv :: Integer -> Integer -> Integer
foreign import prim "integer_mod" integerMod :: Integer -> Integer -> Integer
foreign import prim "integer_gcd" integerGcd :: Integer -> Integer -> Integer
foreign import prim "integer_and" integerAnd :: Integer -> Integer -> Integer
foreign import prim "integer_or" integerOr :: Integer -> Integer -> Integer
foreign import prim "integer_xor" integerXor :: Integer -> Integer -> Integer
foreign import prim "integer_shl" integerShl :: Integer -> Int -> Integer
foreign import prim "integer_shr" integerShr :: Integer -> Int -> Integer
foreign import prim "integer_pop_count" integerPopCount :: Integer -> Int

foreign import prim "bytes_length" bytesLength :: Bytes -> Int
foreign import prim "bytes_index8" bytesIndex8 :: Bytes -> Int -> Int
foreign import prim "text_index" textIndex :: Int -> Int
