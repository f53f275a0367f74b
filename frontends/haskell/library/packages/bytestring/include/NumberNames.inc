  , readInt, readInt8, readInt16, readInt32, readInt64, readInteger
  , readWord, readWord8, readWord16, readWord32, readWord64, readNatural
