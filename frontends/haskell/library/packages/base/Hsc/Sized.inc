-- One sized integer type. The includer defines TYPE, its NAME as a string, its WIDTH, whether it IS_SIGNED,
-- the machine type that is its CARRIER, and WRAP, which brings a carrier into range and constructs.

newtype TYPE = TYPE CARRIER deriving (Eq, Ord)

instance Num TYPE where
  TYPE x + TYPE y = WRAP (x + y)
  TYPE x - TYPE y = WRAP (x - y)
  TYPE x * TYPE y = WRAP (x * y)
  abs (TYPE x) = WRAP (abs x)
  signum (TYPE x) = TYPE (signum x)
  fromInteger n = WRAP (fromInteger n)

instance Bounded TYPE where
  minBound = if IS_SIGNED then bit (WIDTH - 1) else 0
  maxBound = complement minBound

instance Enum TYPE where
  succ x = if x == maxBound then succError NAME else x + 1
  pred x = if x == minBound then predError NAME else x - 1
  toEnum = sizedToEnum NAME
  fromEnum (TYPE x) = if x > fromIntegral (maxBound :: Int) then fromEnumError NAME x else fromIntegral x
  enumFrom from = enumFromTo from maxBound
  enumFromThen from next = enumFromThenTo from next (if next >= from then maxBound else minBound)
  enumFromTo (TYPE from) (TYPE to) = map TYPE (enumFromTo from to)
  enumFromThenTo (TYPE from) (TYPE next) (TYPE to) = map TYPE (enumFromThenTo from next to)

instance Real TYPE where
  toRational (TYPE x) = toRational x
  cheapDouble (TYPE x) = cheapDouble x

instance Integral TYPE where
  quot n@(TYPE x) (TYPE y) = if IS_SIGNED && y == -1 then checkedNegate n else TYPE (quot x y)
  div n@(TYPE x) (TYPE y) = if IS_SIGNED && y == -1 then checkedNegate n else TYPE (div x y)
  rem (TYPE x) (TYPE y) = TYPE (rem x y)
  mod (TYPE x) (TYPE y) = TYPE (mod x y)
  quotRem n d = let !r = rem n d in (quot n d, r)
  divMod n d = let !r = mod n d in (div n d, r)
  toInteger (TYPE x) = toInteger x

instance Ix TYPE where
  range = enumeratedRange
  unsafeIndex (TYPE low, _) (TYPE i) = fromIntegral (i - low)
  inRange = liesBetween

instance Show TYPE where
  showsPrec precedence (TYPE x) = showsPrec precedence x

instance Read TYPE where
  readsPrec = integralReadsPrec
  readPrec = integralReadPrec

instance Bits TYPE where
  TYPE x .&. TYPE y = TYPE (x .&. y)
  TYPE x .|. TYPE y = TYPE (x .|. y)
  xor (TYPE x) (TYPE y) = TYPE (xor x y)
  complement (TYPE x) = WRAP (complement x)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just WIDTH
  isSigned _ = IS_SIGNED
  shiftL (TYPE x) n = WRAP (shiftL x n)
  shiftR (TYPE x) n = TYPE (shiftR x n)
  unsafeShiftL (TYPE x) n = WRAP (unsafeShiftL x n)
  unsafeShiftR (TYPE x) n = TYPE (unsafeShiftR x n)
  rotate (TYPE x) n = WRAP (fromIntegral (rotateWithin WIDTH (fromIntegral x) n))
  popCount (TYPE x) = popCount (zeroExtend WIDTH (fromIntegral x))

instance FiniteBits TYPE where
  finiteBitSize _ = WIDTH
  countLeadingZeros (TYPE x) = countLeadingZeros (zeroExtend WIDTH (fromIntegral x)) - (64 - WIDTH)
  countTrailingZeros (TYPE x) = min WIDTH (countTrailingZeros x)

#undef TYPE
#undef NAME
#undef WIDTH
