-- A lazy string is a list of strict ones, none of them empty. The includer imports the strict type as S, with its
-- `characters`,
-- and defines the type's full NAME and that of its INVARIANT.

data STRING = Empty | Chunk !S.STRING STRING

chunk :: S.STRING -> STRING -> STRING
chunk part@(S.STRING slice) rest = if size slice == 0 then rest else Chunk part rest

empty :: STRING
empty = Empty

defaultChunkSize, smallChunkSize, chunkOverhead :: Int
defaultChunkSize = 32768 - chunkOverhead
smallChunkSize = 4096 - chunkOverhead
chunkOverhead = 16

-- | Whether no chunk is empty.
INVARIANT :: STRING -> Bool
INVARIANT = notElem mempty . toChunks

foldrChunks :: (S.STRING -> a -> a) -> a -> STRING -> a
foldrChunks f end = go
  where
    go Empty = end
    go (Chunk part rest) = f part (go rest)
{-# INLINE foldrChunks #-}

foldlChunks :: (a -> S.STRING -> a) -> a -> STRING -> a
foldlChunks f start = foldl' f start . toChunks

toChunks :: STRING -> [S.STRING]
toChunks string = build (\c n -> foldrChunks c n string)
{-# INLINE toChunks #-}

fromChunks :: [S.STRING] -> STRING
fromChunks = foldr chunk Empty

toStrict :: STRING -> S.STRING
toStrict = mconcat . toChunks

fromStrict :: S.STRING -> STRING
fromStrict part = chunk part Empty

-- | Packs a list in chunks that start small, so that little of it is needed at first, and grow.
packInChunks :: ([e] -> S.STRING) -> [e] -> STRING
packInChunks packStrict = go 32
  where
    go _ [] = Empty
    go wanted xs = Chunk (packStrict (take wanted xs)) (go (min 4096 (2 * wanted)) (drop wanted xs))

-- | Drops what two strings have in common at their start, as far as whole chunks of either go.
dropCommonChunks :: STRING -> STRING -> (STRING, STRING)
dropCommonChunks (Chunk (S.STRING x) xs) (Chunk (S.STRING y) ys)
  | Just left <- stripSlice x y = dropCommonChunks xs (chunk (S.STRING left) ys)
  | Just left <- stripSlice y x = dropCommonChunks (chunk (S.STRING left) xs) ys
dropCommonChunks xs ys = (xs, ys)

instance Eq STRING where
  x == y = compare x y == EQ

instance Ord STRING where
  compare x y = case dropCommonChunks x y of (xs, ys) -> compare (take 1 (toChunks xs)) (take 1 (toChunks ys))

instance Semigroup STRING where
  front <> back = foldrChunks Chunk back front

instance Monoid STRING where
  mempty = Empty

instance IsString STRING where
  fromString = packInChunks fromString

instance Show STRING where
  showsPrec precedence = showsPrec precedence . concatMap characters . toChunks

instance Read STRING where
  readsPrec precedence text = [(fromString x, rest) | (x, rest) <- readsPrec precedence text]

instance NFData STRING where
  rnf = foldrChunks seq ()

instance Literal.IsList STRING where
  type Item STRING = Literal.Item S.STRING
  fromList = packInChunks Literal.fromList
  toList = concatMap Literal.toList . toChunks

LISTED_DATA(STRING, NAME)
