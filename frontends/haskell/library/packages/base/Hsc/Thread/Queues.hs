-- | The queues that threads wait in.
module Hsc.Thread.Queues where

-- | First in, first out: the front in order, then the back in reverse.
data Queue a = Queue ![a] ![a]

emptyQueue :: Queue a
emptyQueue = Queue [] []

enqueue :: a -> Queue a -> Queue a
enqueue x (Queue [] []) = Queue [x] []
enqueue x (Queue front back) = Queue front (x : back)

dequeue :: r -> (a -> Queue a -> r) -> Queue a -> r
dequeue none _ (Queue [] []) = none
dequeue none some (Queue [] back) = dequeue none some (Queue (reverse back) [])
dequeue _ some (Queue (x : front) back) = some x $! Queue front back

-- | Earliest first: a skew heap of entries with their times.
data Agenda a = NothingDue | Due !Int a !(Agenda a) !(Agenda a)

mergeAgendas :: Agenda a -> Agenda a -> Agenda a
mergeAgendas NothingDue agenda = agenda
mergeAgendas agenda NothingDue = agenda
mergeAgendas first@(Due time x left right) second@(Due other _ _ _)
  | time <= other = Due time x (mergeAgendas right second) left
  | otherwise = mergeAgendas second first
