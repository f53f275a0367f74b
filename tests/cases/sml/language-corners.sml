(* Corners of the core language. The expected output is Poly/ML's. *)
fun say parts = print (String.concatWith " " parts ^ "\n")
val int = Int.toString and bool = Bool.toString and real' = Real.toString
fun failure f = (ignore (f ()); "none") handle e => exnName e

(* Constants and identifiers. *)
val x' = ~0x1F and x_1 = 0w10 and !% = 0wxfF and <=> = 1.5e~1 and \\ = 2E2 and |+| = 007
val () = say [int x', Word.toString (x_1 + !%), real' <=>, real' \\, int |+|, String.toString "\a\b\v\f\r\^@\^_\255\u00e9\"\\\   \"]
val () = say [int (3-1), int (3 - ~1), int (~ 3 * 2), int (op~ 4), (fn #"\"" => "quote" | _ => "no") #"\034"]

(* Fixity: default precedence, symbolic constructors, scope, and op in every position. *)
infix ++  infixr 7 ** ::: infix 0 |>
datatype 'a seq = Nil | ::: of 'a * 'a seq
datatype term = op ++ of term * term | Num of int
fun x |> f = f x
fun op ** (a, b) = if b = 0 then 1 else a * (a ** (b - 1))
fun total Nil = 0 | total (x ::: rest) = x + total rest
fun eval (op ++ (a, b)) = eval a - eval b | eval (Num n) = n
fun ((a, _) ** (_, b)) c = a + b + c
local infix 5 minus in fun a minus b = a - b end
local val hidden = 1 in infix 3 onto fun a onto b = a :: hidden :: b end
val () = say [1 ::: 2 ::: Nil |> total |> int, int (eval (Num 9 ++ Num 3 ++ Num 2)), int (((1, 0) ** (0, 2)) 3),
              int (minus (5, 2)), int (length (1 onto [])), int (foldl op+ 0 (op:: (1, [2])))]
nonfix ++
val () = say [int (eval (++ (Num 1, Num 2)))]

(* Records, tuples and their derived forms. *)
type point = {x : int, y : int}
type ('a, 'b) arrow = 'a -> 'b
val swap : (int * string, {2 : int, 1 : string}) arrow = fn {1 = a, 2 = b} => (b, a)
fun norm ({x : int as 0, y} : point) = y | norm {x = x, y = y : int} = x * y
val {a = (p, q), b = r as {c, ...}} = {b = {c = 3, d = ()}, a = (1, 2)}
val {} = () and () = {} and {1 = one} = {1 = 1}
fun both r = #x r + #y (r : point)
val () = say [#1 (swap (1, "s")), int (norm {y = 4, x = 0}), int (norm {y = 4, x = 2}), int (p + q + c + one + #c r),
              int (both {x = 1, y = 2}), bool ({1 = "a", 2 = 2} = ("a", 2)), int (hd (map #2 [(1, 2, 3)]))]

(* Datatypes: mutual recursion, replication, generativity, and constructors as functions. *)
datatype even = Zero | Even of odd and odd = Odd of even
datatype copy = datatype even
datatype ('a, 'b) either = Left of 'a | Right of 'b
datatype 'a stream = Next of 'a * (unit -> 'a stream)
datatype ''a set = Set of ''a list
fun count Zero = 0 | count (Even (Odd n)) = 2 + count n
fun from n = Next (n, fn () => from (n + 1))
fun nth (Next (x, _), 0) = x | nth (Next (_, rest), n) = nth (rest (), n - 1)
datatype t = A | B
val first = A
fun isFirst v = v = first
val old = B
datatype t = B | A of int
val () = say [int (count ((Even o Odd o Even o Odd) Zero : copy)), int (nth (from 3, 100)), bool (isFirst old),
              bool (map Left [1] = [Left 1 : (int, string) either]), bool (Set [A 1] <> Set [B]), int (! (hd (map ref [7])))]

(* Polymorphism and the value restriction. *)
val (empty, identity) = ([], fn x => x)
val SOME pair = SOME (fn x => (x, x))
val rec f = fn 0 => [] | n => g (n - 1) and g = fn n => f n
fun ('a, 'b) apply (h : 'a -> 'b) x = let fun inner (y : 'a) : 'b = h y in inner x end
val 'a twice = fn (h : 'a -> 'a) => h o h
fun 'a escape (x : 'a) = let exception Out of 'a in (raise Out x) handle Out y => y end
fun elem _ [] = false | elem (x : ''a) (y :: ys) = x = y orelse elem x ys
val later = ref []
val () = later := ["settled"]
val () = say [int (length (1 :: empty) + length ("" :: empty)), identity "i", int (identity 1), #1 (pair "p"), int (#2 (pair 2)),
              int (length (1 :: f 3) + length (true :: g 2)), apply int (twice (twice (fn n => n * 2)) 1), escape "e", int (escape 5),
              bool (elem (1, ["a"]) [(1, []), (1, ["a"])]), bool (elem later [later]), hd (!later)];

(* Overloading. *)
fun square x = x * x
fun half x = x / 2.0
fun below (a, b) = a < b andalso size a > 0
fun wrap w = w - 0w1 < w
val big = 4611686018427387904 * 4 : IntInf.int;
val () = say [int (square 3), real' (half 3.0), bool (below ("a", "b")), bool (wrap 0w0), IntInf.toString (~ big div 3 mod 1000),
              bool (#"a" >= #"b"), real' (~ (abs ~2.0)), int (abs ~3), Word.toString (0w17 mod 0w5 + 0w17 div 0w5)]

(* Exceptions: order of evaluation, handlers that decline or raise, and exceptions as data. *)
exception Plain and Carries of exn list * (int -> int)
val trail = ref ""
fun note s x = (trail := !trail ^ s; x)
fun nested 0 = raise Plain | nested n = nested (n - 1) handle Div => 0
fun generative n = let exception Local in if n = 0 then raise Local else (generative (n - 1) handle Local => "wrong") end
val () = say
  [int ((raise Carries ([Div, Fail "x"], fn n => n + 1)) handle Carries ([_, Fail s], k) => k (size s)),
   failure (fn () => nested 1000), failure (fn () => generative 3), failure (fn () => (raise Plain) handle Plain => raise Div | Div => 1),
   failure (fn () => (note "a" 1, raise Plain, note "b" 2)), failure (fn () => (note "f" (fn x => x)) (note "x" (1 div 0))),
   failure (fn () => let val _ = 1 mod 0 in () end), failure (fn () => let val 1 = 2 in () end), failure (fn () => (fn [] => 0) [1]),
   failure (fn () => let fun two 0 0 = 0 in two 1 end), failure (fn () => ~ (valOf Int.minInt)), failure (fn () => valOf Int.minInt div ~1),
   failure (fn () => abs (valOf Int.minInt)), failure (fn () => valOf Int.maxInt * 2), failure (fn () => raise raise Subscript),
   failure (fn () => [note "1" 1, note "2" 2] @ note "3" []), !trail]

(* References, loops, sequences and the precedence of the keywords. *)
val cell = ref 0 and knot = ref (fn n : int => n)
val () = knot := (fn 0 => 1 | n => n * !knot (n - 1))
val () = while (cell := !cell + 1; !cell < 5) do ()
fun deref (ref (ref x)) = x
val closures = let val i = ref 0 and all = ref [] in while !i < 3 do (let val n = !i in all := (fn () => n + !i) :: !all end; i := !i + 1); !all end
val () = say [int (!cell), int (!knot 5), deref (ref (ref "r")), bool (ref 1 = ref 1), String.concat (map (fn k => int (k ())) closures),
              bool (false andalso (raise Plain) orelse true), bool (true orelse false andalso false), bool (false orelse if true then true else false),
              int (if true then 1 else 2 handle _ => 3), int (case 1 of 0 => 0 | _ => case 2 of 1 => 1 | _ => 2), int (let in 1; 2 end), int (let ;; val a = 1; in a end)]

(* abstype, local and open. *)
abstype 'a stack = Stack of 'a items withtype 'a items = 'a list
with val bottom = Stack [] fun push (x, Stack xs) = Stack (x :: xs) fun depth (Stack xs) = length xs exception Bottom end
local open List Option in val found = valOf (find (fn n => n > 1) (concat [[1], [2]])) val mapped = map size (SOME "abc") end
fun deep 0 = 0 | deep n = 1 + deep (n - 1)
val () = say [int (depth (push (1, push (2, bottom)))), int found, int (valOf mapped), exnName Bottom, int (deep 1000000)];
1 + 2;
say [int it];
