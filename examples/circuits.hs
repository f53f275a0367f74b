{-# LANGUAGE ModalTypes #-}
-- A guest of clocked circuits. Flattening gives a netlist, which is printed and simulated.
import Control.GArrow
import Prelude hiding (id, (.))

data Gate = And | Or | Xor | Register deriving Show

-- Numbered nets, grouped as the pairs of a program are.
data Bus = Empty | Net Int | Bus :& Bus

-- A gate, the net that it drives and those that it reads.
data Cell = Cell Gate Int [Int]

-- From the first free net and the inputs, to the gates and the outputs.
newtype Circuit x y = Circuit (Int -> Bus -> ([Cell], Bus))

nets :: Bus -> [Int]
nets Empty = []
nets (Net net) = [net]
nets (left :& right) = nets left ++ nets right

wires :: (Bus -> Bus) -> Circuit x y
wires rearrange = Circuit (\_ input -> ([], rearrange input))

gate :: Gate -> Circuit x Bool
gate kind = Circuit (\free input -> ([Cell kind free (nets input)], Net free))

instance Category Circuit where
  id = wires id
  Circuit later . Circuit earlier = Circuit $ \free input ->
    let (first, middle) = earlier free input
        (second, output) = later (free + length first) middle
    in (first ++ second, output)

-- The patterns are lazy, since a loop's input is made from its output.
instance GArrow Circuit (,) () where
  ga_first (Circuit inner) = Circuit (\free ~(x :& z) -> fmap (:& z) (inner free x))
  ga_second (Circuit inner) = Circuit (\free ~(z :& x) -> fmap (z :&) (inner free x))
  ga_cancell = wires (\(_ :& x) -> x)
  ga_cancelr = wires (\(x :& _) -> x)
  ga_uncancell = wires (Empty :&)
  ga_uncancelr = wires (:& Empty)
  ga_assoc = wires (\ ~(~(x :& y) :& z) -> x :& (y :& z))
  ga_unassoc = wires (\ ~(x :& ~(y :& z)) -> (x :& y) :& z)

instance GArrowDrop Circuit (,) () where
  ga_drop = wires (const Empty)

instance GArrowCopy Circuit (,) () where
  ga_copy = wires (\x -> x :& x)

instance GArrowSwap Circuit (,) () where
  ga_swap = wires (\ ~(x :& y) -> y :& x)

instance GArrowLoop Circuit (,) () where
  ga_loop (Circuit inner) = Circuit $ \free x ->
    let (cells, ~(y :& z)) = inner free (x :& z) in (cells, y)

-- The gates, as the guest's own operators.
<[ (&&) ]>, <[ (||) ]>, <[ xor ]> :: <[ Bool -> Bool -> Bool ]>@(Guest Circuit c)
<[ (&&) ]> = <[ \a b -> arrow %%(gate And) (a, b) ]>
<[ (||) ]> = <[ \a b -> arrow %%(gate Or) (a, b) ]>
<[ xor ]> = <[ \a b -> arrow %%(gate Xor) (a, b) ]>

-- The input of the cycle before, and False in the first.
<[ register ]> :: <[ Bool -> Bool ]>@(Guest Circuit c)
<[ register ]> = <[ arrow %%(gate Register) ]>

<[ halfAdder ]> :: <[ Bool -> Bool -> (Bool, Bool) ]>@(Guest Circuit c)
<[ halfAdder ]> = <[ \a b -> (a `xor` b, a && b) ]>

-- Adds two numbers that arrive a bit at a time, the lowest first.
serialAdder :: Circuit (Bool, Bool) Bool
serialAdder = flatten <[ \(a, b) ->
  let (partial, early) = halfAdder a b
      (total, late) = halfAdder partial carry
      carry = register (early || late)
  in total ]>

-- The parity of the last n inputs. This circuit's size is known only at run time.
parity :: Int -> <[ Bool -> Bool ]>@(Guest Circuit c)
parity 1 = <[ \x -> x ]>
parity n = <[ \x -> x `xor` ~~(parity (n - 1)) (register x) ]>

netlist :: Circuit x y -> Bus -> ([Cell], [Int])
netlist (Circuit build) input = nets <$> build (length (nets input)) input

printNetlist :: Circuit x y -> Bus -> IO ()
printNetlist circuit input =
  mapM_ (putStrLn . unwords) ([named "input" (nets input)] ++ map line cells ++ [named "output" output])
  where
    (cells, output) = netlist circuit input
    named word numbers = word : map (('n' :) . show) numbers
    line (Cell kind net operands) = named (show kind) operands ++ named "->" [net]

-- Takes the signal of each input, and gives that of each output.
simulate :: Circuit x y -> Bus -> [[Bool]] -> [[Bool]]
simulate circuit input stimuli = map (signals !!) output
  where
    (cells, output) = netlist circuit input
    signals = stimuli ++ [behaviour kind (map (signals !!) operands) | Cell kind _ operands <- cells]
    behaviour Register operands = False : concat operands
    behaviour And [a, b] = zipWith (&&) a b
    behaviour Or [a, b] = zipWith (||) a b
    behaviour _ operands = foldr1 (zipWith (/=)) operands

main :: IO ()
main = do
  let bits = map (== '1')
      display = putStrLn . map (\bit -> if bit then '1' else '0') . concat
  printNetlist serialAdder (Net 0 :& Net 1)
  display (simulate serialAdder (Net 0 :& Net 1) [bits "11010", bits "01100"])
  display (simulate (flatten (parity 3)) (Net 0) [bits "10001100"])
