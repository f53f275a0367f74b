(* Arrays and vectors. A vector is an array that is never written again, so the two share their code. *)

structure Array = struct
  type 'a array = 'a array
  type 'a vector = 'a vector

  val maxLen : int = 0x7FFFFFFF

  fun length (a : 'a array) : int = _prim "array_length" (a)
  fun sub (a : 'a array, index) : 'a =
    if Common.isBelow (index, length a) then _prim "array_read" (a, index) else raise Subscript
  fun update (a : 'a array, index, x : 'a) : unit =
    if Common.isBelow (index, length a) then _prim "array_write" (a, index, x) else raise Subscript

  fun array (count, x : 'a) : 'a array =
    if count < 0 orelse count > maxLen then raise Size else _prim "array_new" (count, x)

  local
    (* There is no element to fill it with. *)
    fun empty () : 'a array = _prim "narrow" (array (0, ()))
    fun at (a : 'a array, index : int) : 'a = _prim "array_read" (a, index)
    fun put (a : 'a array, index : int, x : 'a) : unit = _prim "array_write" (a, index, x)
  in
    fun tabulate (0, _) = empty ()
      | tabulate (count, f) =
          let val a = if count < 0 orelse count > maxLen then raise Size else array (count, f 0)
          in Common.for (1, count, fn index => put (a, index, f index)); a end

    fun fromList [] = empty ()
      | fromList (all as first :: _) =
          let val a = array (List.length all, first)
          in List.foldl (fn (x, index) => (put (a, index, x); index + 1)) 0 all; a end

    fun foldli f start a =
      let fun from (index, result) = if index < length a then from (index + 1, f (index, at (a, index), result)) else result
      in from (0, start) end

    fun foldri f start a =
      let fun from (index, result) = if index >= 0 then from (index - 1, f (index, at (a, index), result)) else result
      in from (length a - 1, start) end

    fun findi fits a =
      let
        fun from index =
          if index >= length a then NONE
          else let val entry = (index, at (a, index)) in if fits entry then SOME entry else from (index + 1) end
      in from 0 end

    fun modifyi f a = Common.for (0, length a, fn index => put (a, index, f (index, at (a, index))))
  end

  fun foldl f start a = foldli (fn (_, x, result) => f (x, result)) start a
  fun foldr f start a = foldri (fn (_, x, result) => f (x, result)) start a
  fun appi f a = foldli (fn (index, x, ()) => f (index, x)) () a
  fun app f a = appi (fn (_, x) => f x) a
  fun modify f a = modifyi (fn (_, x) => f x) a
  fun find fits a = Option.map (fn (_, x) => x) (findi (fn (_, x) => fits x) a)
  fun exists fits a = isSome (findi (fn (_, x) => fits x) a)
  fun all fits a = not (exists (not o fits) a)
  fun collate compare (a, b) = List.collate compare (foldr op :: [] a, foldr op :: [] b)

  fun vector (a : 'a array) : 'a vector = _prim "array_freeze" (_prim "array_slice" (a, 0 : int, length a))

  fun copy {src : 'a array, dst : 'a array, di} : unit =
    _prim "array_copy" (src, 0 : int, dst, di, Common.sliceLength (length dst, di, SOME (length src)))
  fun copyVec {src : 'a vector, dst : 'a array, di} = copy {src = _prim "identity" (src), dst = dst, di = di}
end

structure Vector = struct
  type 'a vector = 'a vector

  local
    fun view (v : 'a vector) : 'a array = _prim "identity" (v)
    fun freeze (a : 'a array) : 'a vector = _prim "array_freeze" (a)
  in
    val maxLen = Array.maxLen

    fun length v = Array.length (view v)
    fun sub (v : 'a vector, index) : 'a =
      if Common.isBelow (index, length v) then _prim "array_index" (v, index) else raise Subscript
    fun update (v : 'a vector, index, x : 'a) =
      let val copy = _prim "array_slice" (v, 0 : int, length v)
      in Array.update (copy, index, x); freeze copy end

    fun tabulate (count, f) = freeze (Array.tabulate (count, f))
    fun fromList xs = freeze (Array.fromList xs)
    fun mapi f v = tabulate (length v, fn index => f (index, sub (v, index)))
    fun map f v = mapi (fn (_, x) => f x) v

    fun foldli f start v = Array.foldli f start (view v)
    fun foldri f start v = Array.foldri f start (view v)
    fun foldl f start v = Array.foldl f start (view v)
    fun foldr f start v = Array.foldr f start (view v)
    fun appi f v = Array.appi f (view v)
    fun app f v = Array.app f (view v)
    fun findi fits v = Array.findi fits (view v)
    fun find fits v = Array.find fits (view v)
    fun exists fits v = Array.exists fits (view v)
    fun all fits v = Array.all fits (view v)
    fun collate compare (v, w) = Array.collate compare (view v, view w)
    fun concat vectors = fromList (List.foldr (fn (v, rest) => foldr op :: rest v) [] vectors)
  end
end

val vector = Vector.fromList
