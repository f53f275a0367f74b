{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | GHC's unboxed numbers. Here they are the ordinary ones, and the compiler decides where those need no box.
module Hsc.Unboxed where

import Hsc.Bits
import Hsc.Pure
import Hsc.Sized
import qualified Unsafe.Coerce

infix 4 ==#, /=#, <#, <=#, >#, >=#, ==##, /=##, <##, <=##, >##, >=##
infixl 6 +#, -#, +##, -##
infixl 7 *#, *##, /##
infixl 9 **##

type Int# = Int
type Word# = Word
type Char# = Char
type Double# = Double
type Float# = Float
type Int8# = Int8
type Int16# = Int16
type Int32# = Int32
type Int64# = Int64
type Word8# = Word8
type Word16# = Word16
type Word32# = Word32
type Word64# = Word64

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

unsafeCoerce# :: a -> b
unsafeCoerce# = Unsafe.Coerce.unsafeCoerce

addIntC#, subIntC# :: Int# -> Int# -> (Int#, Int#)
addIntC# x y = (x + y, addOverflows x y)
subIntC# x y = (x - y, subOverflows x y)

timesWord2# :: Word# -> Word# -> (Word#, Word#)
timesWord2# x y = (mulHigh x y, x * y)

foreign import prim "int_add_overflows" addOverflows :: Int -> Int -> Int
foreign import prim "int_sub_overflows" subOverflows :: Int -> Int -> Int
foreign import prim "int_mul_overflows" mulIntMayOflo# :: Int# -> Int# -> Int#
foreign import prim "word_mul_high" mulHigh :: Word -> Word -> Word

intToInt8# :: Int# -> Int8#
intToInt8# = fromIntegral

int8ToInt# :: Int8# -> Int#
int8ToInt# = fromIntegral

narrow8Int# :: Int# -> Int#
narrow8Int# = int8ToInt# . intToInt8#

intToInt16# :: Int# -> Int16#
intToInt16# = fromIntegral

int16ToInt# :: Int16# -> Int#
int16ToInt# = fromIntegral

narrow16Int# :: Int# -> Int#
narrow16Int# = int16ToInt# . intToInt16#

intToInt32# :: Int# -> Int32#
intToInt32# = fromIntegral

int32ToInt# :: Int32# -> Int#
int32ToInt# = fromIntegral

narrow32Int# :: Int# -> Int#
narrow32Int# = int32ToInt# . intToInt32#

intToInt64# :: Int# -> Int64#
intToInt64# = fromIntegral

int64ToInt# :: Int64# -> Int#
int64ToInt# = fromIntegral

wordToWord8# :: Word# -> Word8#
wordToWord8# = fromIntegral

word8ToWord# :: Word8# -> Word#
word8ToWord# = fromIntegral

narrow8Word# :: Word# -> Word#
narrow8Word# = word8ToWord# . wordToWord8#

wordToWord16# :: Word# -> Word16#
wordToWord16# = fromIntegral

word16ToWord# :: Word16# -> Word#
word16ToWord# = fromIntegral

narrow16Word# :: Word# -> Word#
narrow16Word# = word16ToWord# . wordToWord16#

wordToWord32# :: Word# -> Word32#
wordToWord32# = fromIntegral

word32ToWord# :: Word32# -> Word#
word32ToWord# = fromIntegral

narrow32Word# :: Word# -> Word#
narrow32Word# = word32ToWord# . wordToWord32#

wordToWord64# :: Word# -> Word64#
wordToWord64# = fromIntegral

word64ToWord# :: Word64# -> Word#
word64ToWord# = fromIntegral
