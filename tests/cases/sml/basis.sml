fun say parts = print (String.concatWith " " parts ^ "\n")
val int = Int.toString and bool = Bool.toString and real' = Real.toString
fun list show xs = "[" ^ String.concatWith "," (map show xs) ^ "]"
fun option show x = getOpt (Option.map show x, "-")
fun failure f = (ignore (f ()); "none") handle e => exnName e
val xs = List.tabulate (6, fn i => i * i)

val _ = say (map (list int)
  [List.take (xs, 2), List.drop (xs, 4), #1 (List.partition (fn x => x > 3) xs), List.revAppend (xs, [7]),
   List.mapPartial (Option.filter (fn x => x mod 2 = 0)) xs, ListPair.map op + (xs, tl xs), [List.nth (xs, 3), List.last xs]])
val _ = say (map failure
  [fn () => List.nth (xs, ~1), fn () => length (ListPair.zipEq (xs, [1])), fn () => length (List.tabulate (~1, fn i => i)),
   fn () => ord (chr 256), fn () => floor (0.0 / 0.0), fn () => round 1E30, fn () => size (substring ("abc", 2, 2)),
   fn () => Array.sub (Array.fromList [], 0), fn () => IntInf.toInt (IntInf.pow (2, 70)), fn () => valOf NONE,
   fn () => size (TextIO.inputAll (TextIO.openIn "no such file"))])

val _ = say (map int [~7 div 2, ~7 mod 2, Int.quot (~7, 2), Int.rem (~7, 2), round 2.5, ceil ~0.5, trunc ~1.9, IntInf.log2 1025])
val _ = say
  ([Int.fmt StringCvt.BIN ~5, Word.toString (Word.xorb (Word.<< (0wxF, 0w8), 0w255)), IntInf.toString (IntInf.pow (~3, 41)),
    option Word.toString (Word.fromString "0wxAb")] @ map (option int o Int.fromString) [" ~12x", "+3", "-", "x1"])
val _ = say (map real' [1.0, 1E10, 1E12, 1.5E13, 0.1, 1E~4, 1.25E~5, 1E~7, 123456789.123456789, ~0.0, 999999999999.9, 1.0 / 0.0, Math.sqrt 2.0])
val _ = say
  (map (fn format => Real.fmt format 1234.5678) [StringCvt.FIX (SOME 2), StringCvt.FIX (SOME 0), StringCvt.SCI NONE, StringCvt.EXACT]
   @ map (option real' o Real.fromString) ["~1.5e~2x", ".5", "3.", "2e", "e"])

val prefixes = List.tabulate (12, fn count => substring ("abcdefghijk", 0, count))
val _ = say (map bool
  [List.all (fn s => s = implode (explode s)) prefixes, List.exists (fn s => s ^ "x" = s ^ "y" orelse s = s ^ "x") prefixes,
   List.exists (fn s => s ^ "x tail" = s ^ "y tail") prefixes])

val text = "  one two,,three "
val _ = say
  [list (fn s => s) (String.tokens Char.isSpace text), list (fn s => s) (String.fields (fn c => c = #",") text),
   String.translate (str o Char.toUpper) "aB1", String.toString "a\"\n\^A\200", option (fn s => s) (String.fromString "x\\065\\\\"),
   bool (String.isSubstring "two" text), bool (String.isSuffix "x" ""), bool ("ab" < "b"), bool ("ab" <= "a"), StringCvt.padLeft #"0" 3 "7"]
val trimmed = Substring.dropl Char.isSpace (Substring.dropr Char.isSpace (Substring.full text))
val _ = say (map Substring.string
  ([trimmed, #2 (Substring.position "tw" trimmed), Substring.triml 9 trimmed] @ Substring.tokens (not o Char.isAlpha) trimmed))

val a = Array.tabulate (5, fn i => i)
val v = Array.vector a
val _ = (Array.modify (fn x => x * 10) a; Array.copyVec {src = vector [7, 8], dst = a, di = 3})
val _ = say
  [list int (Array.foldr op :: [] a), list int (Vector.foldl op :: [] (Vector.concat [Vector.update (v, 0, 9), Vector.map ~ v])),
   option (int o #1) (Array.findi (fn (_, x) => x > 10) a), int (Vector.length (Vector.tabulate (0, real)))]

val _ = say [option String.toString (TextIO.inputLine TextIO.stdIn), option str (TextIO.lookahead TextIO.stdIn),
             TextIO.inputN (TextIO.stdIn, 3), option String.toString (TextIO.inputLine TextIO.stdIn), bool (TextIO.endOfStream TextIO.stdIn)]
