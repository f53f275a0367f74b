  -- The methods of StatefulGen, for a pure generator that APPLY steps.
  uniformWord8 = APPLY genWord8
  uniformWord16 = APPLY genWord16
  uniformWord32 = APPLY genWord32
  uniformWord64 = APPLY genWord64
  uniformWord32R = APPLY . genWord32R
  uniformWord64R = APPLY . genWord64R
  uniformShortByteString = APPLY . genShortByteString
#undef APPLY
