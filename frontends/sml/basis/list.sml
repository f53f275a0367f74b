(* Lists. Functions are applied to elements from left to right, except by foldr. *)

structure List = struct
  datatype list = datatype list
  exception Empty

  fun null [] = true
    | null _ = false
  fun getItem [] = NONE
    | getItem (x :: rest) = SOME (x, rest)
  fun hd (x :: _) = x
    | hd [] = raise Empty
  fun tl (_ :: rest) = rest
    | tl [] = raise Empty
  fun last [x] = x
    | last (_ :: rest) = last rest
    | last [] = raise Empty

  fun foldl _ result [] = result
    | foldl f result (x :: rest) = foldl f (f (x, result)) rest
  fun foldr _ result [] = result
    | foldr f result (x :: rest) = f (x, foldr f result rest)
  fun app _ [] = ()
    | app f (x :: rest) = (f x : unit; app f rest)
  fun map _ [] = []
    | map f (x :: rest) = f x :: map f rest
  fun mapPartial _ [] = []
    | mapPartial f (x :: rest) = case f x of SOME y => y :: mapPartial f rest | NONE => mapPartial f rest
  fun filter _ [] = []
    | filter keep (x :: rest) = if keep x then x :: filter keep rest else filter keep rest
  fun find _ [] = NONE
    | find fits (x :: rest) = if fits x then SOME x else find fits rest
  fun exists _ [] = false
    | exists fits (x :: rest) = fits x orelse exists fits rest
  fun all _ [] = true
    | all fits (x :: rest) = fits x andalso all fits rest

  fun length xs = foldl (fn (_, count : int) => count + 1) 0 xs
  fun revAppend ([], ys) = ys
    | revAppend (x :: rest, ys) = revAppend (rest, x :: ys)
  fun rev xs = revAppend (xs, [])
  fun [] @ ys = ys
    | (x :: rest) @ ys = x :: rest @ ys
  fun concat lists = foldr op @ [] lists

  fun partition fits xs =
    let
      fun sort ([], yes, no) = (rev yes, rev no)
        | sort (x :: rest, yes, no) = if fits x then sort (rest, x :: yes, no) else sort (rest, yes, x :: no)
    in sort (xs, [], []) end

  fun take (_, 0) = []
    | take (x :: rest, count : int) = x :: take (rest, count - 1)
    | take ([], _) = raise Subscript
  fun drop (xs, 0) = xs
    | drop (_ :: rest, count : int) = drop (rest, count - 1)
    | drop ([], _) = raise Subscript
  fun nth (xs, index) = case drop (xs, index) of x :: _ => x | [] => raise Subscript

  fun tabulate (count : int, f) =
    let fun from index = if index = count then [] else f index :: from (index + 1)
    in if count < 0 then raise Size else from 0 end

  fun collate _ ([], []) = EQUAL
    | collate _ ([], _) = LESS
    | collate _ (_, []) = GREATER
    | collate compare (x :: xs, y :: ys) = case compare (x, y) of EQUAL => collate compare (xs, ys) | other => other
end

exception Empty = List.Empty
val null = List.null and hd = List.hd and tl = List.tl and length = List.length and rev = List.rev and op @ = List.@
and app = List.app and map = List.map and foldl = List.foldl and foldr = List.foldr

structure ListPair = struct
  exception UnequalLengths

  local
    (* The lists' ends are compared by `finish`, which may object to what is left over. *)
    fun foldLeft finish f result (x :: xs, y :: ys) = foldLeft finish f (f (x, y, result)) (xs, ys)
      | foldLeft finish _ result rests = (finish rests : unit; result)
    fun foldRight finish f result (x :: xs, y :: ys) = f (x, y, foldRight finish f result (xs, ys))
      | foldRight finish _ result rests = (finish rests : unit; result)
    fun bothEmpty ([], []) = ()
      | bothEmpty _ = raise UnequalLengths
  in
    fun foldl f result lists = foldLeft ignore f result lists
    fun foldr f result lists = foldRight ignore f result lists
    fun foldlEq f result lists = foldLeft bothEmpty f result lists
    fun foldrEq f result lists = foldRight bothEmpty f result lists
  end

  fun map f lists = rev (foldl (fn (x, y, done) => f (x, y) :: done) [] lists)
  fun mapEq f lists = rev (foldlEq (fn (x, y, done) => f (x, y) :: done) [] lists)
  fun app f lists = foldl (fn (x, y, ()) => f (x, y)) () lists
  fun appEq f lists = foldlEq (fn (x, y, ()) => f (x, y)) () lists
  fun zip lists = foldr (fn (x, y, rest) => (x, y) :: rest) [] lists
  fun zipEq lists = foldrEq (fn (x, y, rest) => (x, y) :: rest) [] lists
  fun unzip pairs = List.foldr (fn ((x, y), (xs, ys)) => (x :: xs, y :: ys)) ([], []) pairs

  fun exists fits (x :: xs, y :: ys) = fits (x, y) orelse exists fits (xs, ys)
    | exists _ _ = false
  fun all fits lists = not (exists (not o fits) lists)
  fun allEq fits (x :: xs, y :: ys) = fits (x, y) andalso allEq fits (xs, ys)
    | allEq _ (xs, ys) = null xs andalso null ys
end
