(* Each named structure of the Basis, at its edges. The expected output is Poly/ML's. *)
fun say parts = print (String.concatWith " " parts ^ "\n")
val int = Int.toString and bool = Bool.toString and real' = Real.toString and big = IntInf.toString
fun text s = "\"" ^ String.toString s ^ "\""
fun list show xs = "[" ^ String.concatWith "," (map show xs) ^ "]"
fun option show x = getOpt (Option.map show x, "-")
fun order LESS = "<" | order EQUAL = "=" | order GREATER = ">"
fun try show f = show (f ()) handle e => exnName e
fun each show thunks = say (map (try show) thunks)
fun over show f xs = say (map (fn x => try show (fn () => f x)) xs)
val trail = ref ""
fun note n = (trail := !trail ^ int n; n)
fun traced f = (trail := ""; ignore (try (fn _ => "") f); !trail)
val ints = list int and xs = [1, 2, 3]
fun scanned show scan s = case scan Substring.getc (Substring.full s) of NONE => "-" | SOME (x, rest) => show x ^ "|" ^ Substring.string rest;

(* List, ListPair, Option *)
val () = over ints (fn n => List.take (xs, n) @ List.drop (xs, n)) [~1, 0, 3, 4]
val () = each int [fn () => List.last [], fn () => hd (tl []), fn () => List.nth (xs, 3), fn () => #1 (valOf (List.getItem xs))]
val () = say (map (order o List.collate Int.compare) [(xs, xs), (xs, [1, 3]), (xs, [1]), ([], xs)])
val () = say [traced (fn () => map note xs), traced (fn () => foldr (note o #1) 0 xs), traced (fn () => List.filter (fn n => note n > 1) xs),
              traced (fn () => List.tabulate (3, note)), traced (fn () => List.mapPartial (SOME o note) xs), traced (fn () => List.all (fn n => note n < 2) xs),
              traced (fn () => ListPair.map (note o #1) (xs, xs)), traced (fn () => ListPair.foldr (note o #2) 0 (xs, tl xs)),
              traced (fn () => ListPair.appEq (ignore o note o #1) (xs, tl xs)), traced (fn () => List.partition (fn n => note n > 1) xs)]
val () = each ints [fn () => ListPair.mapEq op * (xs, xs), fn () => ListPair.mapEq op * (xs, []), fn () => #2 (ListPair.unzip (ListPair.zip (xs, tl xs))),
                    fn () => ListPair.foldlEq (fn (a, b, c) => a - b :: c) [] (xs, rev xs), fn () => ListPair.foldrEq (fn (a, _, c) => a :: c) [] ([1], xs)]
val () = say (map bool [ListPair.all op = (xs, [1]), ListPair.allEq op = (xs, [1]), ListPair.exists op > (xs, rev xs), null [], isSome (SOME 1)])
val () = say (map (option int) [Option.join (SOME NONE), Option.compose (~, Int.fromString) "3", Option.composePartial (Int.fromString, SOME) "x",
                                Option.filter (fn n => n > 0) 1, Option.mapPartial SOME (SOME 2), List.find (fn n => n > 1) xs]);

(* Char and String *)
val chars = List.tabulate (256, chr)
val () = over int (fn test => foldl (fn (c, sum) => sum + ord c) 0 (List.filter test chars))
  [Char.isAlpha, Char.isAlphaNum, Char.isAscii, Char.isCntrl, Char.isDigit, Char.isGraph, Char.isHexDigit, Char.isLower, Char.isPrint,
   Char.isPunct, Char.isSpace, Char.isUpper, Char.contains "az", Char.notContains "az", fn c => Char.toUpper c <> c, fn c => Char.toLower c <> c]
val () = each Char.toString [fn () => Char.succ Char.maxChar, fn () => Char.pred Char.minChar, fn () => chr ~1, fn () => Char.succ #"\126", fn () => chr Char.maxOrd]
val odd = "\000\a\t\031 ?'\"\\\127\200"
val () = say [String.toString odd, String.toCString odd, bool (String.fromString (String.toString (implode chars)) = SOME (implode chars)),
              bool (String.fromCString (String.toCString (implode chars)) = SOME (implode chars))]
val () = over (option text) String.fromString ["", "a\\qb", "\\q", "a\nb", "\\ \\", "\\ \\\n", "a\\ \n\\b", "\\256", "\\u0041\\^A", "\"", "ab\\"]
val () = over (option Char.toString) Char.fromString ["", "ab", "\\n", "\\06", "\\ \\x", "\\^a", "\t", "\\\""]
val () = over (option text) String.fromCString ["a\\x41g\\101\\7\\?\\'", "\\q", "", "a\\x", "\\0", "\\x100"]
val () = say [option Char.toCString (Char.fromCString "\\x7f"), option Char.toCString (Char.fromCString "\\8"), scanned text String.scan "ab\\qc"]
val () = over text String.extract [("abc", 3, NONE), ("abc", 4, NONE), ("abc", 1, SOME 2), ("abc", 1, SOME 3), ("abc", ~1, SOME 1), ("abc", 1, SOME ~1), ("abc", 1, Int.maxInt)]
val () = over (list text) (String.fields Char.isPunct) ["", ",", "a,,b,"]
val () = over (list text) (String.tokens Char.isPunct) ["", ",", "a,,b,"]
val () = say (map (order o String.compare) [("", ""), ("a", "ab"), ("\200", "a"), ("a\000b", "a\000c")] @ [order (String.collate (Char.compare o (fn (a, b) => (b, a))) ("a", "b"))])
val () = say (map bool [String.isPrefix "" "", String.isPrefix "ab" "a", String.isSuffix "bc" "abc", String.isSubstring "" "", String.isSubstring "bd" "abc", String.>= ("b", "ab")])
val () = say [text (String.concatWith "," []), String.map Char.succ "abc", implode (rev (explode "abc")), StringCvt.padRight #"." 4 "ab", option bool (Bool.fromString " TRUEx"), scanned bool Bool.scan " falsey"];

(* Substring *)
val part = Substring.substring ("(hello, world)", 1, 12)
fun slice s = let val (_, first, length) = Substring.base s in int first ^ "+" ^ int length end
fun halves (a, b) = slice a ^ "/" ^ slice b
val () = each slice [fn () => Substring.triml 20 part, fn () => Substring.trimr 20 part, fn () => Substring.triml ~1 part, fn () => Substring.trimr ~1 part,
                     fn () => Substring.slice (part, 12, NONE), fn () => Substring.slice (part, 2, SOME 11), fn () => Substring.taker Char.isAlpha part,
                     fn () => Substring.takel Char.isDigit part, fn () => Substring.span (Substring.splitAt (part, 3)), fn () => Substring.span (part, Substring.full "x"),
                     fn () => Substring.extract ("abc", 4, NONE)]
val () = each halves [fn () => Substring.position "o" part, fn () => Substring.position "d)" part, fn () => Substring.position "" part,
                      fn () => Substring.splitl Char.isAlpha part, fn () => Substring.splitr Char.isAlpha part, fn () => Substring.splitAt (part, 13)]
val () = say [list slice (Substring.fields (not o Char.isAlpha) part), list slice (Substring.tokens (not o Char.isAlpha) part), try str (fn () => Substring.sub (part, 12)),
              Substring.concatWith "-" [part, part], Substring.translate (fn c => if c = #"l" then "" else str c) part, order (Substring.compare (part, Substring.full "help")),
              implode (Substring.foldl op :: [] part), implode (Substring.foldr op :: [] part), option str (Substring.first part), bool (Substring.isSuffix "world" part)];

(* Int, IntInf and Word, within the 63 bits that Poly/ML has *)
val signs = [(7, 2), (~7, 2), (7, ~2), (~7, ~2), (7, 0)]
val () = app (fn operation => over int operation signs) [op div, op mod, Int.quot, Int.rem, Int.min, Int.max, Int.sign o #1]
val () = over (fn (q, r) => big q ^ "," ^ big r) (fn (f, a, b) => f (IntInf.pow (a, 25), b)) [(IntInf.divMod, ~7, 1000003), (IntInf.quotRem, ~7, 1000003), (IntInf.divMod, 7, 0)]
val () = over big IntInf.pow [(0, 0), (2, ~1), (~1, ~3), (0, ~1), (~2, 65)]
val huge = IntInf.pow (2, 100)
val () = each big [fn () => IntInf.andb (~ huge - 5, 255), fn () => IntInf.orb (~ huge, 5), fn () => IntInf.xorb (huge, ~1), fn () => IntInf.notb huge,
                   fn () => IntInf.<< (~3, 0w70), fn () => IntInf.~>> (~ huge - 1, 0w99), fn () => Int.toLarge (IntInf.log2 huge), fn () => Int.toLarge (IntInf.log2 0)]
val () = say (map (fn radix => Int.fmt radix ~255 ^ "," ^ IntInf.fmt radix 4096 ^ "," ^ Word.fmt radix 0w10) [StringCvt.BIN, StringCvt.OCT, StringCvt.DEC, StringCvt.HEX])
val () = over (fn s => s) (scanned int (Int.scan StringCvt.HEX)) ["0x1Fg", "0xg", "~0Xa", " +ff", "- 1", "99999999999999999999"]
val () = over (fn s => s) (scanned Word.toString (Word.scan StringCvt.HEX)) ["0wx1F", "0wxg", "0X2", "~1", "fffffffffffffffff"]
val () = over (fn s => s) (scanned Word.toString (Word.scan StringCvt.DEC)) ["0w12", "0wx", "+1"]
val () = each Word.toString [fn () => Word.>> (0wxF0, 0w4), fn () => Word.<< (0w1, 0w200), fn () => Word.andb (Word.notb 0w5, 0wxFF), fn () => 0w1 div 0w0,
                             fn () => Word.andb (Word.~>> (Word.fromInt ~256, 0w200), 0wxF), fn () => Word.fromLargeInt 300, fn () => Word.max (0w1, 0w2),
                             fn () => Word.fromLargeWord (Word.toLargeWord 0w9)]
val () = each int [fn () => Word.toIntX (Word.fromInt ~3), fn () => Word.toInt (Word.fromInt ~3), fn () => Word.toIntX (0w2 - 0w5), fn () => Int.fromLarge huge];

(* Real and Math *)
val nan = 0.0 / 0.0
val reals = [2.5, ~2.5, 3.5, ~0.4, Real.posInf, nan]
val () = app (fn f => over int f reals) [floor, ceil, round, trunc, Real.sign]
val () = app (fn f => over real' f reals) [Real.realFloor, Real.realCeil, Real.realRound o Real.abs, Real.realTrunc, Real.realMod, Real.checkFloat, #whole o Real.split]
val samples = [0.0, 0.5, 1.5, 10.0, 123.456, 1E~3, 1.2E~5, 99999.5, 1E15, 1.5E300, 5E~324, Real.negInf, nan]
val () = app (fn format => over (fn s => s) (Real.fmt format) samples)
  [StringCvt.SCI (SOME 0), StringCvt.SCI (SOME 3), StringCvt.GEN (SOME 1), StringCvt.GEN (SOME 4), StringCvt.GEN NONE, StringCvt.EXACT]
val () = app (fn format => over (fn s => s) (Real.fmt format) (List.take (samples, 9))) [StringCvt.FIX (SOME 0), StringCvt.FIX (SOME 2), StringCvt.FIX NONE]
val () = over (fn s => s) (fn format => Real.fmt format 1.0) [StringCvt.FIX (SOME ~1), StringCvt.GEN (SOME 0)]
val () = over (fn s => s) (scanned real' Real.scan) ["1e", "1.e3", "-.5E+2", "1e400", "+ 1"]
val () = say (map bool [Real.== (nan, nan), Real.!= (nan, nan), Real.?= (nan, 1.0), nan < 1.0, nan >= 1.0, Real.== (0.0, ~0.0), Real.isNormal Real.minPos, Real.signBit ~0.0])
val () = each real' [fn () => Real.min (nan, 1.0), fn () => Real.max (2.0, nan), fn () => Real.rem (~7.5, 2.0), fn () => Real.copySign (3.0, ~0.0), fn () => Real.fromLargeInt huge,
                     fn () => Real.*+ (2.0, 3.0, 4.0), fn () => Real.*- (2.0, 3.0, 4.0), fn () => #man (Real.toManExp 48.0), fn () => real (#exp (Real.toManExp 48.0)),
                     fn () => Real.fromManExp {man = 0.75, exp = 6}, fn () => Real.nextAfter (1.0, 2.0) - 1.0, fn () => Real.nextAfter (0.0, ~1.0), fn () => Real.Math.pi]
val () = say [try order (fn () => Real.compare (nan, 1.0)), big (Real.toLargeInt IEEEReal.TO_NEGINF ~1E20), int (Real.toInt IEEEReal.TO_POSINF 1.1),
              bool (Real.compareReal (nan, 1.0) = IEEEReal.UNORDERED), bool (Real.compareReal (1.0, 2.0) = IEEEReal.LESS),
              bool (map Real.class [nan, Real.negInf, ~0.0, 1.0, Real.minPos] = [IEEEReal.NAN, IEEEReal.INF, IEEEReal.ZERO, IEEEReal.NORMAL, IEEEReal.SUBNORMAL])]
val () = let val {digits, exp, sign, ...} = Real.toDecimal ~123.5
         in say [ints digits, int exp, bool sign, option real' (Real.fromDecimal (Real.toDecimal 1.25E~9)),
                 option real' (Real.fromDecimal {class = IEEEReal.NORMAL, sign = false, digits = [12], exp = 0})] end
val () = over real' (fn f => f 0.5) [Math.sqrt, Math.sin, Math.cos, Math.tan, Math.asin, Math.acos, Math.atan, Math.exp, Math.ln, Math.log10, Math.sinh, Math.cosh, Math.tanh]
val () = over real' Math.pow [(2.0, 0.5), (~8.0, 0.5), (0.0, ~1.0), (nan, 0.0), (1.0, nan), (1.0, Real.posInf), (~1.0, Real.negInf), (~2.0, 3.0)]
val () = say (map real' [Math.atan2 (~0.0, ~1.0), Math.ln 0.0, Math.sqrt ~1.0, Math.e]);

(* Array and Vector *)
val a = Array.fromList xs and v = vector xs and negative = valOf (Int.fromString "~1")
fun array a = ints (Array.foldr op :: [] a) and vector' v = ints (Vector.foldr op :: [] v)
val () = each array [fn () => Array.array (negative, 0), fn () => Array.tabulate (negative, note), fn () => (Array.update (a, 3, 0); a), fn () => (Array.modifyi op + a; a),
                     fn () => (Array.copy {src = a, dst = a, di = 1}; a), fn () => (Array.copy {src = a, dst = a, di = 0}; a),
                     fn () => let val b = Array.array (5, 0) in Array.copy {src = a, dst = b, di = 2}; b end, fn () => (Array.copyVec {src = v, dst = a, di = negative}; a)]
val () = each vector' [fn () => Vector.update (v, 3, 0), fn () => Vector.update (v, 0, 9), fn () => v, fn () => Vector.mapi op * v, fn () => Vector.concat [], fn () => Array.vector a]
val () = say [traced (fn () => Vector.map note v), traced (fn () => Vector.foldri (note o #1) 0 v), traced (fn () => Array.appi (ignore o note o #1) a),
              traced (fn () => Array.exists (fn n => note n = 3) a), order (Vector.collate Int.compare (v, vector [1, 2])), option int (Vector.find (fn n => n > 5) v),
              bool (a = Array.fromList [1, 3, 5]), bool (a = a), bool (v = vector xs), bool (Array.array (0, 0) = Array.array (0, 0)), try int (fn () => Vector.sub (v, negative))];

(* TextIO and CommandLine *)
val name = "basis-edges.tmp"
fun write open' s = let val out = open' name in TextIO.output (out, s); TextIO.output1 (out, #"!"); TextIO.closeOut out; TextIO.closeOut out; out end
val closed = write TextIO.openOut "12 lines\n\n"
val _ = write TextIO.openAppend "last"
fun drain input =
  say [option int (TextIO.scanStream (Int.scan StringCvt.DEC) input), option int (TextIO.scanStream (Int.scan StringCvt.DEC) input), option str (TextIO.input1 input),
       option int (TextIO.canInput (input, 2)), text (TextIO.inputN (input, 2)), option text (TextIO.inputLine input), option text (TextIO.inputLine input),
       option str (TextIO.lookahead input), option text (TextIO.inputLine input), option text (TextIO.inputLine input), bool (TextIO.endOfStream input),
       text (TextIO.input input), (TextIO.closeIn input; text (TextIO.inputAll input)), try text (fn () => TextIO.inputN (input, ~1))]
val () = (drain (TextIO.openIn name); drain (TextIO.openString "12 lines\n\n!last!"))
val () = say [(TextIO.output (closed, "x"); "written") handle IO.Io {cause = IO.ClosedStream, ...} => "closed",
              (ignore (TextIO.openIn "no such file"); "opened") handle IO.Io {name, cause = OS.SysErr _, ...} => name, bool (CommandLine.name () <> "")]
