{-# LANGUAGE NoImplicitPrelude #-}

-- | Catching exceptions, and masking the asynchronous ones.
module Hsc.Exception.Handling where

import Hsc.Exception
import Hsc.Exception.Standard
import Hsc.Memory
import Hsc.Pure

data MaskingState = Unmasked | MaskedInterruptible | MaskedUninterruptible
  deriving (Eq, Show)

foreign import prim "catch" catchRaised :: IO a -> (SomeException -> IO a) -> IO a

-- | The number of the fault, if the runtime itself has raised. What it raises is not an exception.
foreign import ccall unsafe "hs_take_fault" takeFault :: IO Int
foreign import ccall unsafe "hs_take_alert" rawTakeAlert :: Int -> IO Int
foreign import ccall unsafe "hs_mark_asynchronous" markAsynchronous :: IO ()

-- | The numbers are those of support.h.
faultException :: Int -> SomeException
faultException fault = case fault of
  1 -> toException NonTermination
  2 -> toException (Alert StackOverflow)
  3 -> toException (Alert HeapOverflow)
  _ -> toException (Alert UserInterrupt)
{-# NOINLINE faultException #-}

-- | Hands over Ctrl-C or a heap overflow, if one is waiting and the thread is masked no more than this.
takeAlert :: MaskingState -> (SomeException -> IO ()) -> IO ()
takeAlert most receive = rawTakeAlert (enumIndex most) >>= \fault -> when (fault /= 0) (receive (faultException fault))

-- | The thunks that this abandons are not to blame, and may start again.
raiseAsynchronously :: SomeException -> IO a
raiseAsynchronously exception = markAsynchronous >> raiseIO exception
{-# NOINLINE raiseAsynchronously #-}

-- | Leaves the masking state as it was where the exception was raised.
catchRaw :: IO a -> (SomeException -> IO a) -> IO a
catchRaw action handler = action `catchRaised` \raised -> identify raised >>= handler

-- | No asynchronous exception can come between the raise and the handler, which starts in this state.
catchMasking :: MaskingState -> IO a -> (SomeException -> IO a) -> IO a
catchMasking state action handler =
  action `catchRaised` \raised -> storeMaskingState state >> identify raised >>= handler

identify :: SomeException -> IO SomeException
identify raised = takeFault >>= \fault -> if fault == 0 then return raised else return $! faultException fault

-- | No evaluation is moved across this.
foreign import prim "barrier" sequencePoint :: IO ()

-- | Says whether other threads may interrupt the running one (1) or not (0), and yields the old setting.
foreign import prim "allow_interrupt" allowPreemption :: Int -> IO Int

-- | The action must not raise.
withoutPreemption :: IO a -> IO a
withoutPreemption action = allowPreemption 0 >>= \before -> action <* allowPreemption before

-- | A section that no thread interrupts. It neither raises nor evaluates the program's values: it yields an action that
-- does, to run once it is over.
critical :: IO (IO a) -> IO a
critical = join . withoutPreemption

-- | A byte for the running thread's masking state, and one that is set if 'pendingDelivery' may have work to do. The
-- runtime sees them too.
maskingState :: Bytes
maskingState = runIO (newPinnedBytes 2 >>= \bytes -> bytes <$ writeBytes16 bytes 0 0)
{-# NOINLINE maskingState #-}

-- | Raises an exception that was sent to the running thread while it was masked. The scheduler replaces it.
pendingDelivery :: Cell (IO ())
pendingDelivery = runIO (newCell (takeAlert Unmasked raiseAsynchronously))
{-# NOINLINE pendingDelivery #-}

getMaskingState :: IO MaskingState
getMaskingState = readBytes8 maskingState 0 >>= \number -> return $! case number of
  0 -> Unmasked
  1 -> MaskedInterruptible
  _ -> MaskedUninterruptible

-- | Delivers nothing.
storeMaskingState :: MaskingState -> IO ()
storeMaskingState = writeBytes8 maskingState 0 . enumIndex

setMaskingState :: MaskingState -> IO ()
setMaskingState state = do
  storeMaskingState state
  when (state == Unmasked) (readBytes8 maskingState 1 >>= \isDue -> when (isDue /= 0) deliverPending)

deliverPending :: IO ()
deliverPending = writeBytes8 maskingState 1 0 >> join (readCell pendingDelivery)
{-# NOINLINE deliverPending #-}

expectDelivery :: IO ()
expectDelivery = writeBytes8 maskingState 1 1

withMaskingState :: MaskingState -> IO a -> IO a
withMaskingState state action = do
  before <- getMaskingState
  if before == state then action else setMaskingState state *> action <* setMaskingState before

atLeastMasked :: MaskingState -> MaskingState
atLeastMasked Unmasked = MaskedInterruptible
atLeastMasked state = state

mask, uninterruptibleMask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
mask body = getMaskingState >>= \outer -> withMaskingState (atLeastMasked outer) (body (withMaskingState outer))
uninterruptibleMask body =
  getMaskingState >>= \outer -> withMaskingState MaskedUninterruptible (body (withMaskingState outer))

mask_, uninterruptibleMask_, interruptible :: IO a -> IO a
mask_ action = mask (\_ -> action)
uninterruptibleMask_ = withMaskingState MaskedUninterruptible
interruptible action = do
  state <- getMaskingState
  if state == MaskedInterruptible then withMaskingState Unmasked action else action

allowInterrupt :: IO ()
allowInterrupt = interruptible (return ())

evaluate :: a -> IO a
evaluate x = sequencePoint >>= \_ -> x `seq` (sequencePoint >> return x)

-- | The handler runs masked.
catchJust :: Exception e => (e -> Maybe b) -> IO a -> (b -> IO a) -> IO a
catchJust select action handler = do
  outer <- getMaskingState
  catchMasking (atLeastMasked outer) action $ \exception ->
    maybe (raiseIO exception) handler (fromException exception >>= select) <* setMaskingState outer

catch :: Exception e => IO a -> (e -> IO a) -> IO a
catch = catchJust Just

handle :: Exception e => (e -> IO a) -> IO a -> IO a
handle = flip catch

handleJust :: Exception e => (e -> Maybe b) -> (b -> IO a) -> IO a -> IO a
handleJust select = flip (catchJust select)

try :: Exception e => IO a -> IO (Either e a)
try = tryJust Just

tryJust :: Exception e => (e -> Maybe b) -> IO a -> IO (Either b a)
tryJust select action = catchJust select (fmap Right action) (return . Left)

data Handler a = forall e. Exception e => Handler (e -> IO a)

instance Functor Handler where
  fmap f (Handler handler) = Handler (fmap f . handler)

catches :: IO a -> [Handler a] -> IO a
catches action handlers = catchJust (\exception -> foldr (offer exception) Nothing handlers) action id
  where
    offer :: SomeException -> Handler a -> Maybe (IO a) -> Maybe (IO a)
    offer exception (Handler handler) others = fmap handler (fromException exception) <|> others

onException :: IO a -> IO b -> IO a
onException action cleanUp = action `catch` \exception -> cleanUp >> raiseIO exception

bracketOnError :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracketOnError acquire release use =
  mask (\restore -> acquire >>= \resource -> restore (use resource) `onException` release resource)

bracket :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracket acquire release use = mask $ \restore -> do
  resource <- acquire
  (restore (use resource) `onException` release resource) <* release resource

bracket_ :: IO a -> IO b -> IO c -> IO c
bracket_ before after action = bracket before (const after) (const action)

finally :: IO a -> IO b -> IO a
finally action after = bracket_ (return ()) after action
