{-# LANGUAGE NoImplicitPrelude #-}

-- | Reading tuples.
module Hsc.Read.Tuples () where

import Hsc.Base
import Hsc.Monad
import Hsc.Read
import Hsc.Read.Prec

tuple :: ReadPrec a -> ReadPrec a
tuple = parens . paren

next :: Read a => ReadPrec a
next = expectSpecial ',' >> readPrec

instance (Read a, Read b) => Read (a, b) where
  readPrec = tuple ((,) <$> readPrec <*> next)

instance (Read a, Read b, Read c) => Read (a, b, c) where
  readPrec = tuple ((,,) <$> readPrec <*> next <*> next)

instance (Read a, Read b, Read c, Read d) => Read (a, b, c, d) where
  readPrec = tuple ((,,,) <$> readPrec <*> next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e) => Read (a, b, c, d, e) where
  readPrec = tuple ((,,,,) <$> readPrec <*> next <*> next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e, Read f) => Read (a, b, c, d, e, f) where
  readPrec = tuple ((,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g) => Read (a, b, c, d, e, f, g) where
  readPrec = tuple ((,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h) => Read (a, b, c, d, e, f, g, h) where
  readPrec = tuple ((,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i)
  => Read (a, b, c, d, e, f, g, h, i) where
  readPrec = tuple ((,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j)
  => Read (a, b, c, d, e, f, g, h, i, j) where
  readPrec = tuple ((,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*>
    next)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k)
  => Read (a, b, c, d, e, f, g, h, i, j, k) where
  readPrec = tuple ((,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*>
    next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l) where
  readPrec = tuple ((,,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*>
    next <*> next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h, Read i, Read j, Read k, Read l, Read m)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m) where
  readPrec = tuple ((,,,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*>
    next <*> next <*> next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h,
          Read i, Read j, Read k, Read l, Read m, Read n)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m, n) where
  readPrec = tuple ((,,,,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*>
    next <*> next <*> next <*> next <*> next <*> next)

instance (Read a, Read b, Read c, Read d, Read e, Read f, Read g, Read h,
          Read i, Read j, Read k, Read l, Read m, Read n, Read o)
  => Read (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) where
  readPrec = tuple ((,,,,,,,,,,,,,,) <$> readPrec <*> next <*> next <*> next <*> next <*> next <*> next <*> next <*>
    next <*> next <*> next <*> next <*> next <*> next <*> next)
