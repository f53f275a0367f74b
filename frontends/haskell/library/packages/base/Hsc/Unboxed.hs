{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | GHC's unboxed numbers. Here they are the ordinary ones, and the compiler decides where those need no box.
module Hsc.Unboxed (module Hsc.Unboxed, unsafeCoerce#) where

import Hsc.Bits
import Hsc.Memory (Ptr)
import Hsc.Pure
import Hsc.Sized
import Unsafe.Coerce (unsafeCoerce#)

infix 4 ==#, /=#, <#, <=#, >#, >=#, ==##, /=##, <##, <=##, >##, >=##
infixl 6 +#, -#, +##, -##
infixl 7 *#, *##, /##
infixl 9 **##

type Int# = Int
type Word# = Word
type Char# = Char
type Addr# = Int
type StablePtr# a = Ptr ()
type Double# = Double
type Float# = Float

-- A narrow number is held extended, so code from before and after GHC 9.2 gave these their own types is accepted.
type Int8# = Int
type Int16# = Int
type Int32# = Int
type Int64# = Int
type Word8# = Word
type Word16# = Word
type Word32# = Word
type Word64# = Word

asInt :: (a -> a -> Bool) -> a -> a -> Int#
asInt test x y = enumIndex (test x y)

(+#), (-#), (*#), quotInt#, remInt#, divInt#, modInt#, andI#, orI#, xorI#, uncheckedIShiftL#, uncheckedIShiftRA#,
  uncheckedIShiftRL#
  :: Int# -> Int# -> Int#
(+#) = (+)
(-#) = (-)
(*#) = (*)
quotInt# = quot
remInt# = rem
divInt# = div
modInt# = mod
andI# = (.&.)
orI# = (.|.)
xorI# = xor
uncheckedIShiftL# = intShl
uncheckedIShiftRA# = intShr
uncheckedIShiftRL# = intShrLogical

negateInt#, notI# :: Int# -> Int#
negateInt# = negate
notI# = complement

quotRemInt# :: Int# -> Int# -> (Int#, Int#)
quotRemInt# = quotRem

(==#), (/=#), (<#), (<=#), (>#), (>=#) :: Int# -> Int# -> Int#
(==#) = asInt (==)
(/=#) = asInt (/=)
(<#) = asInt (<)
(<=#) = asInt (<=)
(>#) = asInt (>)
(>=#) = asInt (>=)

plusWord#, minusWord#, timesWord#, quotWord#, remWord#, and#, or#, xor# :: Word# -> Word# -> Word#
plusWord# = (+)
minusWord# = (-)
timesWord# = (*)
quotWord# = quot
remWord# = rem
and# = (.&.)
or# = (.|.)
xor# = xor

not#, popCnt#, clz#, ctz# :: Word# -> Word#
not# = complement
popCnt# = intToWord . popCount
clz# = intToWord . countLeadingZeros
ctz# = intToWord . countTrailingZeros

uncheckedShiftL#, uncheckedShiftRL# :: Word# -> Int# -> Word#
uncheckedShiftL# = unsafeShiftL
uncheckedShiftRL# = unsafeShiftR

eqWord#, neWord#, ltWord#, leWord#, gtWord#, geWord# :: Word# -> Word# -> Int#
eqWord# = asInt (==)
neWord# = asInt (/=)
ltWord# = asInt (<)
leWord# = asInt (<=)
gtWord# = asInt (>)
geWord# = asInt (>=)

eqChar#, neChar#, ltChar#, leChar#, gtChar#, geChar# :: Char# -> Char# -> Int#
eqChar# = asInt (==)
neChar# = asInt (/=)
ltChar# = asInt (<)
leChar# = asInt (<=)
gtChar# = asInt (>)
geChar# = asInt (>=)

eqFloat#, neFloat#, ltFloat#, leFloat#, gtFloat#, geFloat# :: Float# -> Float# -> Int#
eqFloat# = asInt (==)
neFloat# = asInt (/=)
ltFloat# = asInt (<)
leFloat# = asInt (<=)
gtFloat# = asInt (>)
geFloat# = asInt (>=)

(==##), (/=##), (<##), (<=##), (>##), (>=##) :: Double# -> Double# -> Int#
(==##) = asInt (==)
(/=##) = asInt (/=)
(<##) = asInt (<)
(<=##) = asInt (<=)
(>##) = asInt (>)
(>=##) = asInt (>=)

(+##), (-##), (*##), (/##), (**##) :: Double# -> Double# -> Double#
(+##) = (+)
(-##) = (-)
(*##) = (*)
(/##) = (/)
(**##) = (**)

plusFloat#, minusFloat#, timesFloat#, divideFloat#, powerFloat# :: Float# -> Float# -> Float#
plusFloat# = (+)
minusFloat# = (-)
timesFloat# = (*)
divideFloat# = (/)
powerFloat# = (**)

negateDouble#, sqrtDouble#, expDouble#, logDouble#, sinDouble#, cosDouble#, tanDouble#, asinDouble#, acosDouble#,
  atanDouble#, sinhDouble#, coshDouble#, tanhDouble#, fabsDouble#
  :: Double# -> Double#
negateDouble# = negate
sqrtDouble# = sqrt
expDouble# = exp
logDouble# = log
sinDouble# = sin
cosDouble# = cos
tanDouble# = tan
asinDouble# = asin
acosDouble# = acos
atanDouble# = atan
sinhDouble# = sinh
coshDouble# = cosh
tanhDouble# = tanh
fabsDouble# = abs

negateFloat#, sqrtFloat#, expFloat#, logFloat#, sinFloat#, cosFloat#, tanFloat#, asinFloat#, acosFloat#, atanFloat#,
  sinhFloat#, coshFloat#, tanhFloat#, fabsFloat#
  :: Float# -> Float#
negateFloat# = negate
sqrtFloat# = sqrt
expFloat# = exp
logFloat# = log
sinFloat# = sin
cosFloat# = cos
tanFloat# = tan
asinFloat# = asin
acosFloat# = acos
atanFloat# = atan
sinhFloat# = sinh
coshFloat# = cosh
tanhFloat# = tanh
fabsFloat# = abs

int2Word# :: Int# -> Word#
int2Word# = intToWord

word2Int# :: Word# -> Int#
word2Int# = wordToInt

int2Double# :: Int# -> Double#
int2Double# = intToDouble

double2Int# :: Double# -> Int#
double2Int# = doubleToInt

int2Float# :: Int# -> Float#
int2Float# = intToFloat

float2Int# :: Float# -> Int#
float2Int# = doubleToInt . floatToDouble

float2Double# :: Float# -> Double#
float2Double# = floatToDouble

double2Float# :: Double# -> Float#
double2Float# = doubleToFloat

ord# :: Char# -> Int#
ord# = ord

chr# :: Int# -> Char#
chr# = unsafeChr

tagToEnum# :: Int# -> a
tagToEnum# = enumAt

addIntC#, subIntC# :: Int# -> Int# -> (Int#, Int#)
addIntC# x y = (x + y, addOverflows x y)
subIntC# x y = (x - y, subOverflows x y)

addWordC#, subWordC# :: Word# -> Word# -> (Word#, Int#)
addWordC# x y = (x + y, ltWord# (x + y) x)
subWordC# x y = (x - y, ltWord# x y)

quotRemWord2# :: Word# -> Word# -> Word# -> (Word#, Word#)
quotRemWord2# high low divisor = case (toInteger high `shiftL` 64 + toInteger low) `quotRem` toInteger divisor of
  (quotient, remainder) -> (fromInteger quotient, fromInteger remainder)

word2Double# :: Word# -> Double#
word2Double# = fromIntegral

timesWord2#, plusWord2#, quotRemWord# :: Word# -> Word# -> (Word#, Word#)
plusWord2# x y = (intToWord (ltWord# (x + y) x), x + y)
quotRemWord# = quotRem
timesWord2# x y = (mulHigh x y, x * y)

foreign import prim "int_add_overflows" addOverflows :: Int -> Int -> Int
foreign import prim "int_sub_overflows" subOverflows :: Int -> Int -> Int
foreign import prim "int_mul_overflows" mulIntMayOflo# :: Int# -> Int# -> Int#
foreign import prim "word_mul_high" mulHigh :: Word -> Word -> Word

intToInt8#, narrow8Int# :: Int# -> Int#
intToInt8# x = fromIntegral (fromIntegral x :: Int8)
narrow8Int# = intToInt8#

intToInt16#, narrow16Int# :: Int# -> Int#
intToInt16# x = fromIntegral (fromIntegral x :: Int16)
narrow16Int# = intToInt16#

intToInt32#, narrow32Int# :: Int# -> Int#
intToInt32# x = fromIntegral (fromIntegral x :: Int32)
narrow32Int# = intToInt32#

int8ToInt#, int16ToInt#, int32ToInt#, int64ToInt#, intToInt64# :: Int# -> Int#
int8ToInt# = id
int16ToInt# = id
int32ToInt# = id
int64ToInt# = id
intToInt64# = id

wordToWord8#, narrow8Word# :: Word# -> Word#
wordToWord8# x = fromIntegral (fromIntegral x :: Word8)
narrow8Word# = wordToWord8#

wordToWord16#, narrow16Word# :: Word# -> Word#
wordToWord16# x = fromIntegral (fromIntegral x :: Word16)
narrow16Word# = wordToWord16#

wordToWord32#, narrow32Word# :: Word# -> Word#
wordToWord32# x = fromIntegral (fromIntegral x :: Word32)
narrow32Word# = wordToWord32#

word8ToWord#, word16ToWord#, word32ToWord#, word64ToWord#, wordToWord64# :: Word# -> Word#
word8ToWord# = id
word16ToWord# = id
word32ToWord# = id
word64ToWord# = id
wordToWord64# = id

popCnt8#, popCnt16#, popCnt32#, popCnt64#, clz32#, clz64#, ctz32#, ctz64#, byteSwap#, not64# :: Word# -> Word#
popCnt8# = popCnt# . narrow8Word#
popCnt16# = popCnt# . narrow16Word#
popCnt32# = popCnt# . narrow32Word#
popCnt64# = popCnt#
clz32# x = clz# (narrow32Word# x) - 32
clz64# = clz#
ctz32# x = ctz# (setBit x 32)
ctz64# = ctz#
byteSwap# x = foldl (\swapped at -> unsafeShiftL swapped 8 .|. narrow8Word# (unsafeShiftR x at)) 0 [0, 8 .. 56]
not64# = not#

plusWord64#, subWord64#, timesWord64#, and64#, or64#, xor64# :: Word64# -> Word64# -> Word64#
plusWord64# = (+)
subWord64# = (-)
timesWord64# = (*)
and64# = and#
or64# = or#
xor64# = xor#

uncheckedShiftL64#, uncheckedShiftRL64# :: Word64# -> Int# -> Word64#
uncheckedShiftL64# = uncheckedShiftL#
uncheckedShiftRL64# = uncheckedShiftRL#

-- | The compiler makes the instances.
class DataToTag a where
  dataToTag# :: a -> Int#
