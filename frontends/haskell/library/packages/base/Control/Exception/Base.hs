-- | Another name for "Control.Exception".
module Control.Exception.Base (module Control.Exception, FixIOException (..)) where

import Control.Exception
import Hsc.Exception.Standard (FixIOException (..))
