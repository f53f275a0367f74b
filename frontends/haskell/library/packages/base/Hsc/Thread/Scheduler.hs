{-# LANGUAGE LambdaCase #-}

-- | Lightweight threads on one core, over the runtime's coroutines.
--
-- The scheduler's state, and every structure that threads wait on, changes only in a 'critical' section.
module Hsc.Thread.Scheduler
  ( ThreadId (..), ThreadStatus (..), BlockReason (..), Waiter, suspend, resume, isPending
  , myThreadId, spawn, yield, sleep, Readiness (..), awaitDescriptor, throwTo, threadStatus, hasThreads
  ) where

import Control.Monad
import Hsc.Clock
import Hsc.Exception
import Hsc.Exception.Handling
import Hsc.Exception.Standard
import Hsc.IO.Handle
import Hsc.Memory
import Hsc.Prim (Bytes, Cell, enumIndex, runIO)
import Hsc.Thread.Queues

foreign import prim "thread_new" newCoroutine :: IO () -> IO Int
foreign import prim "thread_self" currentCoroutine :: IO Int
foreign import prim "thread_switch" switchCoroutine :: Int -> IO ()
foreign import prim "thread_exit" exitCoroutine :: Int -> IO ()
foreign import prim "set_interrupt" setInterrupt :: IO () -> IO ()

foreign import ccall unsafe "hs_wait" rawWait :: Bytes -> Int -> Int -> IO ()
foreign import ccall unsafe "hs_never_block" neverBlockOnHandles :: IO ()

data ThreadId = ThreadId
  { threadNumber :: !Int
  , progress :: !(Cell Progress)
  , activity :: !(Cell Activity)
  , inbox :: !(Cell [(SomeException, IO Bool)])
  -- ^ Exceptions that have been sent, oldest first, each with what resumes its sender unless that has given up.
  }

instance Eq ThreadId where a == b = threadNumber a == threadNumber b
instance Ord ThreadId where compare a b = compare (threadNumber a) (threadNumber b)
instance Show ThreadId where showsPrec _ thread = showString "ThreadId " . shows (threadNumber thread)

-- | A thread gets its stack only when it first runs, so that those which soon end all use the same few.
data Progress = Unstarted (IO ()) | Started !Int

data Activity = Active | forall a. Waiting BlockReason MaskingState (Waiter a) | Ended

data BlockReason =
  BlockedOnMVar | BlockedOnBlackHole | BlockedOnException | BlockedOnSTM | BlockedOnForeignCall | BlockedOnOther
  deriving (Eq, Ord, Show)

data ThreadStatus = ThreadRunning | ThreadFinished | ThreadBlocked BlockReason | ThreadDied
  deriving (Eq, Ord, Show)

-- | One wait of one thread. Once it has an outcome, whichever queue still holds it passes over it.
data Waiter a = Waiter !ThreadId !(Cell (Maybe (IO a)))

-- | The last number given out, the number at which to forget ended threads, and the threads, newest first.
data Census = Census !Int !Int ![ThreadId]

mainThread :: ThreadId
mainThread = runIO (currentCoroutine >>= newThread 1 . Started)
{-# NOINLINE mainThread #-}

running :: Cell ThreadId
running = runIO (newCell $! mainThread)
{-# NOINLINE running #-}

runnable :: Cell (Queue ThreadId)
runnable = runIO (newCell emptyQueue)
{-# NOINLINE runnable #-}

sleepers :: Cell (Agenda (Waiter ()))
sleepers = runIO (newCell NothingDue)
{-# NOINLINE sleepers #-}

-- | Those who wait for descriptors, each with its request to 'rawWait'.
pollers :: Cell [(Int, Waiter ())]
pollers = runIO (newCell [])
{-# NOINLINE pollers #-}

census :: Cell Census
census = runIO (newCell $! Census 1 64 [mainThread])
{-# NOINLINE census #-}

newThread :: Int -> Progress -> IO ThreadId
newThread number !start = do
  thread <- ThreadId number <$> newCell start <*> newCell Active <*> newCell []
  return $! thread

coroutineOf :: ThreadId -> IO Int
coroutineOf thread = readCell (progress thread) >>= \case
  Started coroutine -> return coroutine
  Unstarted action -> do
    !coroutine <- newCoroutine action
    coroutine <$ writeCell (progress thread) (Started coroutine)

changing :: Cell a -> (a -> a) -> IO ()
changing cell f = readCell cell >>= \x -> writeCell cell $! f x

myThreadId :: IO ThreadId
myThreadId = readCell running

hasThreads :: IO Bool
hasThreads = (\(Census latest _ _) -> latest > 1) <$> readCell census

threadStatus :: ThreadId -> IO ThreadStatus
threadStatus thread = readCell (activity thread) >>= \now -> return $ case now of
  Active -> ThreadRunning
  Waiting reason _ _ -> ThreadBlocked reason
  Ended -> ThreadFinished

-- | Ends a wait with a result or an exception. Yields whether it was still going on.
conclude :: Waiter a -> IO a -> IO Bool
conclude (Waiter thread outcome) result = readCell outcome >>= maybe wake (\_ -> return False)
  where wake = True <$ (writeCell outcome (Just result) >> writeCell (activity thread) Active >> makeRunnable thread)

makeRunnable :: ThreadId -> IO ()
makeRunnable !thread = changing runnable (enqueue thread)
{-# NOINLINE makeRunnable #-}

resume :: Waiter a -> a -> IO Bool
resume waiter = conclude waiter . return

isPending :: Waiter a -> IO Bool
isPending (Waiter _ outcome) = null <$> readCell outcome

-- | Raises the running thread's oldest pending exception, if there is one and it is allowed to, or else goes on.
deliverIf :: Bool -> IO (IO a) -> IO (IO a)
deliverIf allowed continue = do
  pending <- myThreadId >>= readCell . inbox
  arrived <- if null pending then return Nothing else receive allowed
  maybe continue (return . raiseAsynchronously) arrived
{-# INLINE deliverIf #-}

receive :: Bool -> IO (Maybe SomeException)
receive allowed = do
  thread <- myThreadId
  pending <- readCell (inbox thread)
  unless (null pending) expectDelivery
  case pending of
    (exception, acknowledge) : others | allowed -> do
      writeCell (inbox thread) others
      wanted <- acknowledge
      if wanted then return (Just exception) else receive allowed
    _ -> return Nothing
{-# NOINLINE receive #-}

deliverIfUnmasked :: IO a -> IO (IO a)
deliverIfUnmasked next = getMaskingState >>= \state -> deliverIf (state == Unmasked) (return next)

-- | Blocks the running thread, within a critical section, after putting it wherever it will be resumed from.
suspend :: BlockReason -> (Waiter a -> IO ()) -> IO (IO a)
suspend reason register = getMaskingState >>= \state -> deliverIf (state /= MaskedUninterruptible) $ do
  thread <- myThreadId
  outcome <- newCell Nothing
  register (Waiter thread outcome)
  writeCell (activity thread) (Waiting reason state (Waiter thread outcome))
  runOthers
  readCell outcome >>= deliverIfUnmasked . maybe (throwIO Deadlock) id

runOthers :: IO ()
runOthers = do
  state <- readBytes8 maskingState 0
  thread <- myThreadId
  next <- chooseNext
  when (next /= thread) (coroutineOf next >>= switchCoroutine)
  writeBytes8 maskingState 0 state
{-# NOINLINE runOthers #-}

chooseNext :: IO ThreadId
chooseNext = readCell runnable >>= dequeue (checkEvents True >> chooseNext) choose
  where choose next others = next <$ (writeCell runnable others >> writeCell running next)
{-# NOINLINE chooseNext #-}

yield :: IO ()
yield = critical $ do
  checkEvents False
  myThreadId >>= makeRunnable
  runOthers
  deliverIfUnmasked (return ())
{-# NOINLINE yield #-}

-- | Resumes the threads whose time or input has come. If nothing can run, first waits for that.
checkEvents :: Bool -> IO ()
checkEvents !idle = do
  waiting <- readCell pollers
  agenda <- readCell sleepers
  case (waiting, agenda) of
    ([], NothingDue) | not idle -> return ()
    _ -> awaitEvents idle
  takeAlert MaskedUninterruptible $ \alert -> deliverOnUnmasking >> void (post mainThread alert (return True))
{-# NOINLINE checkEvents #-}

awaitEvents :: Bool -> IO ()
awaitEvents idle = do
  waiting <- readCell pollers >>= filterM (isPending . snd)
  (woke, delay) <- wakeSleepers False
  let patience = if idle && not woke then delay else 0
      !count = length waiting
  if count == 0 && patience < 0 then breakDeadlock else when (patience /= 0 || count > 0) $ do
    descriptors <- newBytes (4 * count)
    forM_ (zip [0, 4 ..] waiting) (\(offset, (descriptor, _)) -> writeBytes32 descriptors offset descriptor)
    rawWait descriptors count patience
    forM_ (zip [0, 4 ..] waiting) (\(offset, (_, waiter)) -> readBytes32 descriptors offset >>= \ready ->
      when (ready /= 0) (void (resume waiter ())))
  writeCell pollers waiting
{-# NOINLINE awaitEvents #-}

-- | Yields whether any has woken, and the nanoseconds until the next is due: -1 if none is left.
wakeSleepers :: Bool -> IO (Bool, Int)
wakeSleepers !woke = readCell sleepers >>= \case
  NothingDue -> return (woke, -1)
  Due time waiter left right -> do
    now <- readClock SteadyClock
    pending <- isPending waiter
    if pending && time > now then return (woke, time - now) else do
      writeCell sleepers $! mergeAgendas left right
      resume waiter () >>= wakeSleepers . (|| woke)

-- | No thread will ever run again, so each that waits for another gets an exception.
breakDeadlock :: IO ()
breakDeadlock = readCell census >>= \(Census _ _ threads) -> forM_ threads $ \thread ->
  readCell (activity thread) >>= \case
    Waiting BlockedOnMVar _ waiter -> void (conclude waiter (throwIO BlockedIndefinitelyOnMVar))
    Waiting BlockedOnSTM _ waiter -> void (conclude waiter (throwIO BlockedIndefinitelyOnSTM))
    Waiting _ _ waiter | thread == mainThread -> void (conclude waiter (throwIO Deadlock))
    _ -> return ()

-- | For some microseconds.
sleep :: Int -> IO ()
sleep !duration = critical (suspend BlockedOnOther (resumeAfter duration))

resumeAfter :: Int -> Waiter () -> IO ()
resumeAfter duration waiter = do
  now <- readClock SteadyClock
  let due = now + 1000 * max 0 (min duration ((maxBound - now) `quot` 1000))
  changing sleepers (`mergeAgendas` Due due waiter NothingDue NothingDue)

-- | For at most some milliseconds, unless they are negative.
awaitDescriptor :: Readiness -> Int -> Int -> IO ()
awaitDescriptor !readiness !descriptor !limit = critical $ suspend BlockedOnOther $ \waiter -> do
  changing pollers ((2 * descriptor + enumIndex readiness, waiter) :)
  when (limit >= 0) (resumeAfter (1000 * min limit (maxBound `quot` 1000)) waiter)

-- | Yields whether the exception has arrived already. If not, the action runs when it does.
post :: ThreadId -> SomeException -> IO Bool -> IO Bool
post target exception acknowledge = readCell (activity target) >>= \case
  Ended -> return True
  Waiting _ state waiter | state /= MaskedUninterruptible -> conclude waiter (raiseAsynchronously exception)
  _ -> False <$ (readCell (inbox target) >>= \pending ->
    writeCell (inbox target) (pending ++ [(exception, acknowledge)]))
{-# NOINLINE post #-}

-- | Returns once the exception has been raised in the target.
throwTo :: Exception e => ThreadId -> e -> IO ()
throwTo !target e = critical $ do
  expectResumption
  let exception = toException e
  sender <- myThreadId
  receipt <- newCell (return False)
  arrived <- if target == sender then return True else post target exception (join (readCell receipt))
  if arrived
    then return (when (target == sender) (raiseAsynchronously exception))
    else suspend BlockedOnException (\waiter -> writeCell receipt (resume waiter ()))

-- | Starts a thread in the running one's masking state. The handler takes whatever its action raises.
spawn :: (SomeException -> IO ()) -> IO () -> IO ThreadId
spawn handler action = do
  started <- hasThreads
  unless started beginPreemption
  state <- getMaskingState
  withoutPreemption $ do
    thread <- enrol (catchMasking MaskedUninterruptible (begin state) recover >> finish)
    thread <$ makeRunnable thread
  where
    begin state =
      stop >> expectDelivery >> allowPreemption 1 >> setMaskingState state >> action >> stop
    recover exception = allowPreemption 1 >> (handler exception `catchRaw` \_ -> return ()) >> stop
    stop = storeMaskingState MaskedUninterruptible
    finish = do
      _ <- allowPreemption 0
      thread <- myThreadId
      writeCell (activity thread) Ended
      readCell (inbox thread) >>= mapM_ snd
      chooseNext >>= coroutineOf >>= exitCoroutine

enrol :: IO () -> IO ThreadId
enrol action = do
  Census latest review threads <- readCell census
  thread <- newThread (latest + 1) (Unstarted action)
  kept <- if latest < review then return threads else filterM (fmap (/= ThreadFinished) . threadStatus) threads
  let nextReview = if latest < review then review else latest + 64 + length kept
  writeCell census $! Census (latest + 1) nextReview (thread : kept)
  return thread
{-# NOINLINE enrol #-}

deliverOnUnmasking :: IO ()
deliverOnUnmasking = writeCell pendingDelivery (critical (deliverIfUnmasked (return ())))

beginPreemption :: IO ()
beginPreemption = do
  _ <- getMaskingState
  deliverOnUnmasking
  writeCell handleWaiter $ \readiness file limit ->
    getAttribute "hWaitForInput" DescriptorAttribute file >>= \descriptor -> awaitDescriptor readiness descriptor limit
  neverBlockOnHandles
  setInterrupt yield
{-# NOINLINE beginPreemption #-}
