-- Declares one of C's arithmetic types as a newtype of the Haskell type that represents it.
#define ARITHMETIC(NAME, TYPE, CLASSES) \
newtype NAME = NAME TYPE deriving newtype (Eq, Ord, Show, Read, Enum, Num, Real, Storable) deriving newtype CLASSES
#define INTEGRAL(NAME, TYPE) ARITHMETIC(NAME, TYPE, (Bounded, Integral, Bits, FiniteBits, Ix))
#define FLOATING(NAME, TYPE) ARITHMETIC(NAME, TYPE, (Fractional, Floating, RealFrac, RealFloat))
