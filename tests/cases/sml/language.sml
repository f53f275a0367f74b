(* The core language: (* nested comments, *) fixity, records, patterns, exceptions, references and equality. *)
fun say parts = print (String.concatWith " " parts ^ "\n")
val int = Int.toString and bool = Bool.toString

infixr 5 +++  infix 6 plus
fun a +++ b = a ^ "(" ^ b ^ ")"
fun (a plus b) scale = (a + b) * scale
val _ = say ["a" +++ "b" +++ "c", int ((1 plus 2) 3), int (let nonfix + infix 9 - in + (1, 2 * 5 - 1) end), int (op - (1, 3))]

(* Fields and arguments are evaluated as they are written. *)
fun trace s x = (print s; x)
val r = {z = trace "z" 1, a = trace "a" "two", 10 = 10, 9 = trace "9" 3.0}
fun staged a = trace "f" (fn b => a + b)
fun total ({z, 10 = ten, ...} : {z : int, a : string, 9 : real, 10 : int}) = z + ten
val _ = say [#a r, int (total r), int (staged (trace "1" 1) (trace "2" 2)), int (#2 (1, 2, 3))]

datatype 'a tree = Leaf | Node of 'a forest * 'a | Named of {name : string, item : 'a}
withtype 'a forest = 'a tree list
fun items Leaf = []
  | items (Node (whole as (children, _))) = #2 whole :: List.concat (map items children)
  | items (Named {item, ...}) = [item]
val sample = Node (map Named [{name = "n", item = 2}] @ [Leaf, let val pair = ([], 3) in Node pair end], 1)
fun kind ("", _) = "empty" | kind (_, #"x") = "x" | kind ("ab", _) = "ab" | kind _ = "other"
fun big (0 : IntInf.int) = "zero" | big 100000000000000000000 = "huge" | big _ = "some"
val _ = say (map int (items sample) @ map kind [("", #"x"), ("ab", #"x"), ("ab", #"y"), ("a", #"\n")] @ map big [0, IntInf.pow (10, 20), 7])

(* Equality, at known types and through polymorphic code. *)
fun member (x, ys) = List.exists (fn y => x = y) ys
fun even ([], _) = true | even (x :: xs, y) = if x = y then odd (xs, y) else even (xs, y)
and odd ([], _) = false | odd (x :: xs, y) = if x <> y then odd (xs, y) else even (xs, y)
datatype 'a nest = Flat of 'a | Deep of ('a * 'a) nest
val (same, differ) = (op =, fn (a, b) => a <> b)
val cell = ref 1.0
val _ = say (map bool
  [sample = sample, sample = Leaf, member (("a", [1]), [("a", []), ("a", [1])]), even ([#"a", #"b", #"a"], #"a"),
   Deep (Flat (1, 2)) = Deep (Flat (1, 3)), same (cell, cell), same (cell, ref 1.0), differ (vector ["a"], vector ["a"]),
   member (SOME (0w1, ()), [NONE, SOME (0w1, ())]), let fun twice x = [x, x] = [x] in twice 1 orelse twice "s" end])

(* Each run of a declaration makes a new exception. *)
exception Found of int * string
exception Again = Found
fun fresh () = let exception E of int in (fn n => raise E n, fn f => f () handle E n => "caught" ^ int n) end
val ((throw, catch), (_, other)) = (fresh (), fresh ())
fun name f = (ignore (f ()); "none") handle e => exnName e
val _ = say
  [catch (fn () => other (fn () => throw 4)), (raise Again (1, "x")) handle Found (0, _) => "zero" | Found (_, s) => s,
   name (fn () => 1 div 0), name (fn () => valOf Int.maxInt + 1), name (fn () => hd []), name (fn () => String.sub ("", 0)),
   name (fn () => let val SOME x = NONE in x + 1 end), name (fn () => case 1 of 2 => 3), exnMessage (Fail "no")]

abstype counter = Counter of int ref
with
  fun counter () = Counter (ref 0)
  fun tick (Counter (c as ref n)) = n before c := n + 1
end
local val c = counter () and n = ref 0
in val count = (while tick c < 10 do n := !n + 2; !n) end
val rec loop = fn (0, sum) => sum | (n, sum) => loop (n - 1, sum + n)
fun 'a pick (x : 'a) (_ : 'a) = let val keep = fn (y : 'a) => y in keep x end
val x = 1 val x = 2 and y = x;
say [int count, int (loop (1000000, 0)), int (pick y x), Real.toString (abs ~1.5 * 2.0), "tab\t\065\^A\u0041\
    \gap"];
