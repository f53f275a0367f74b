(* Counts the ways to place n queens so that none attacks another. *)
fun safe (column, placed) =
  let
    fun clear (_, []) = true
      | clear (distance, other :: rest) =
          other <> column andalso abs (other - column) <> distance andalso clear (distance + 1, rest)
  in
    clear (1, placed)
  end

fun solutions (n, placed) =
  if length placed = n then 1
  else
    List.foldl op+ 0
      (List.tabulate (n, fn column => if safe (column, placed) then solutions (n, column :: placed) else 0))

val () = print (Int.toString (solutions (8, [])) ^ "\n")
