(* Constructors in tail position are built in a loop, while the collector runs and exceptions pass through. *)
exception Found of int
datatype chain = End | Left of chain * int | Right of real * chain

fun upTo (lo, hi) = if lo > hi then [] else lo :: upTo (lo + 1, hi)
fun mapping _ [] = []
  | mapping f (x :: xs) = f x :: mapping f xs
fun zigzag 0 = End
  | zigzag n = if n mod 3 = 0 then Left (zigzag (n - 1), n) else Right (real n, zigzag (n - 1))
fun weigh (End, sum) = sum
  | weigh (Left (rest, n), sum) = weigh (rest, sum + n)
  | weigh (Right (x, rest), sum) = weigh (rest, sum - floor x)

fun show n = print (Int.toString n ^ "\n")
val total = foldl op+ 0
val numbers = upTo (1, 100000)
val () = show (total (mapping hd (mapping (fn n => upTo (n, n + 3)) numbers)))
val () = show (weigh (zigzag 100000, 0))
fun search wanted = total (mapping (fn n => if n = wanted then raise Found n else n) (upTo (1, 9))) handle Found n => ~n
val () = show (total (mapping (fn n => search (n mod 12)) numbers))

(* An exception between the two halves of a curried call. *)
val steps = [fn n => if n > 1 then raise Found n else fn m => n + m, fn n => fn m => n * m]
val () = app (fn step => app (fn n => show (step n 5 handle Found n => ~n)) [1, 2]) steps

fun kind "" = 0 | kind "a" = 1 | kind "ab" = 2 | kind "ba" = 3 | kind "rather a long one" = 4 | kind _ = 5
val words = ["", "a", "b", "ab", "ba", "bb", "abc", "rather a long " ^ "one", "rather a long two"]
val () = print (concat (map (Int.toString o kind) words) ^ "\n")
val () = show (length (List.filter op= (List.concat (map (fn v => map (fn w => (v, implode (explode w))) words) words))))
