-- | Command lines in the manner of GNU getopt.
module System.Console.GetOpt (getOpt, getOpt', usageInfo, ArgOrder (..), OptDescr (..), ArgDescr (..)) where

import Data.List (intercalate, isPrefixOf)

data ArgOrder a = RequireOrder | Permute | ReturnInOrder (String -> a)
  deriving (Functor)

data OptDescr a = Option [Char] [String] (ArgDescr a) String
  deriving (Functor)

data ArgDescr a = NoArg a | ReqArg (String -> a) String | OptArg (Maybe String -> a) String
  deriving (Functor)

usageInfo :: String -> [OptDescr a] -> String
usageInfo header options = unlines (header : zipWith3 row (aligned shorts) (aligned longs) helps)
  where
    (shorts, longs, helps) = unzip3 (concatMap describe options)
    row short long help = "  " ++ short ++ "  " ++ long ++ "  " ++ help
    aligned column = let width = maximum (map length column) in map (take width . (++ repeat ' ')) column
    describe (Option letters names argument help) = zip3
      (listed [['-', letter] ++ placeholder " " "" argument | letter <- letters])
      (listed ["--" ++ name ++ placeholder "=" "=" argument | name <- names])
      (if null help then [""] else lines help)
    listed forms = intercalate ", " forms : repeat ""
    placeholder _ _ (NoArg _) = ""
    placeholder required _ (ReqArg _ name) = required ++ name
    placeholder _ optional (OptArg _ name) = "[" ++ optional ++ name ++ "]"

-- | The options, the other arguments and the errors.
getOpt :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String])
getOpt order options arguments = (found, others, errors ++ ["unrecognized option `" ++ name ++ "'\n" | name <- unknown])
  where (found, others, unknown, errors) = getOpt' order options arguments

data Parsed a = Found a | Other String | Unknown String | Faulty String

-- | As 'getOpt', with the unknown options apart from the errors.
getOpt' :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String], [String])
getOpt' order options arguments =
  ([x | Found x <- parsed], [x | Other x <- parsed], [x | Unknown x <- parsed], [x | Faulty x <- parsed])
  where
    parsed = go arguments
    go [] = []
    go ("--" : rest) = map other rest
    go (('-' : '-' : text) : rest) = long (break (== '=') text) rest
    go (('-' : letter : attached) : rest) = short letter attached rest
    go (argument : rest) = other argument : case order of RequireOrder -> map other rest; _ -> go rest
    other = case order of ReturnInOrder wrap -> Found . wrap; _ -> Other
    long (name, value) rest = case (candidates, value) of
      ([], _) -> Unknown (shown ++ value) : go rest
      ([Option _ _ (NoArg _) _], _ : _) -> Faulty ("option `" ++ shown ++ "' doesn't allow an argument\n") : go rest
      ([Option _ _ argument _], _) -> taking shown argument (if null value then Nothing else Just (drop 1 value)) rest
      _ -> ambiguous shown candidates : go rest
      where
        shown = "--" ++ name
        matching test = [option | option@(Option _ names _ _) <- options, any (test name) names]
        candidates = if null (matching (==)) then matching isPrefixOf else matching (==)
    short letter attached rest = case [option | option@(Option letters _ _ _) <- options, letter `elem` letters] of
      [] -> Unknown shown : afterCluster
      [Option _ _ (NoArg x) _] -> Found x : afterCluster
      [Option _ _ argument _] -> taking shown argument (if null attached then Nothing else Just attached) rest
      candidates -> ambiguous shown candidates : go rest
      where
        shown = ['-', letter]
        afterCluster = go (['-' : attached | not (null attached)] ++ rest)
    taking shown argument value rest = case (argument, value, rest) of
      (NoArg x, _, _) -> Found x : go rest
      (OptArg f _, _, _) -> Found (f value) : go rest
      (ReqArg f _, Just text, _) -> Found (f text) : go rest
      (ReqArg f _, _, text : later) -> Found (f text) : go later
      (ReqArg _ name, _, []) -> [Faulty ("option `" ++ shown ++ "' requires an argument " ++ name ++ "\n")]
    ambiguous shown = Faulty . usageInfo ("option `" ++ shown ++ "' is ambiguous; could be one of:")
