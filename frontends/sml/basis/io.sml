(* Text files, the command line and the process, over the runtime's buffered handles. *)

structure Native = struct
  (* The characters from an address up to a zero. *)
  fun stringAt (address : int) =
    let
      fun at index : char = _prim "peek8" (address + index)
      fun lengthFrom index = if at index = #"\000" then index else lengthFrom (index + 1)
    in String.tabulate (lengthFrom 0, at) end
end

structure OS = struct
  exception SysErr of string * int option
end

structure IO = struct
  exception Io of {name : string, function : string, cause : exn}
  exception ClosedStream
end

structure TextIO = struct
  type vector = string
  type elem = char

  local
    (* A negative status is an errno, or from ~1001 down one of the runtime's own failures. *)
    fun checked (name, function) (status : int) =
      let
        fun cause () =
          if status = ~1001 then IO.ClosedStream
          else if status < ~1000 then OS.SysErr ("The file cannot be used in this way", NONE)
          else OS.SysErr (Native.stringAt (_prim "hs_error_text i:p" (~status)), SOME (~status))
      in if status < 0 then raise IO.Io {name = name, function = function, cause = cause ()} else status end

    (* The runtime's numbers for the ways to open a file, and to read from one. *)
    val reading = 0 and writing = 1 and appending = 2
    val anything = 0 and oneLine = 1 and ahead = 3

    fun openFile (function, mode : int) path =
      checked (path, function) (_prim "hs_open bii:i" (path ^ "\000", mode, 0 : int))
  in
    (* An input stream has a file, unless it is only of a string, and what has been read from that but not consumed. *)
    abstype instream = In of int option * string * substring ref and outstream = Out of int * string
    with
      val stdIn = In (SOME 0, "stdIn", ref (Substring.full "")) and stdOut = Out (1, "stdOut") and stdErr = Out (2, "stdErr")

      fun openIn path = In (SOME (openFile ("TextIO.openIn", reading) path), path, ref (Substring.full ""))
      fun openString s = In (NONE, "", ref (Substring.full s))
      fun openOut path = Out (openFile ("TextIO.openOut", writing) path, path)
      fun openAppend path = Out (openFile ("TextIO.openAppend", appending) path, path)
      fun closeIn (In (file, _, pending)) =
        (pending := Substring.full ""; Option.app (fn file : int => ignore (_prim "hs_close i:i" (file) : int)) file)
      fun closeOut (Out (file, name)) = ignore (checked (name, "TextIO.closeOut") (_prim "hs_close i:i" (file)))
      fun flushOut (Out (file, name)) = ignore (checked (name, "TextIO.flushOut") (_prim "hs_flush i:i" (file)))

      fun output (Out (file, name), s) =
        ignore (checked (name, "TextIO.output") (_prim "hs_write_bytes ibii:i" (file, s, 0 : int, size s)))

      (* At most `limit` characters; none at the end of the file, or once it is closed. *)
      local
        fun readFile (In (NONE, _, _), _, _) = ""
          | readFile (In (SOME file, name, _), limit : int, how : int) =
              let
                val buffer = _prim "bytes_new" (limit)
                val status = _prim "hs_read_bytes ibiii:i" (file, buffer, 0 : int, limit, how)
              in if status = ~1001 then "" else substring (_prim "bytes_freeze" (buffer), 0, checked (name, "TextIO.input") status) end

        fun readPending (pending, limit, how) =
          let
            val most = Substring.slice (!pending, 0, SOME (Int.min (limit, Substring.size (!pending))))
            val length = if how = oneLine then Substring.size (Substring.takel (fn c => c <> #"\n") most) + 1 else limit
            val (part, rest) = Substring.splitAt (!pending, Int.min (length, Substring.size most))
          in if how = ahead then () else pending := rest; Substring.string part end

        fun read (stream as In (_, _, pending), limit, how) =
          if Substring.isEmpty (!pending) then readFile (stream, limit, how) else readPending (pending, limit, how)

        fun readMore (stream as In (_, _, pending)) =
          case readFile (stream, 4096, anything) of
            "" => false
          | more => (pending := Substring.full (Substring.string (!pending) ^ more); true)
      in
        fun canInput (stream as In (file, _, pending), count) =
          let fun isReady (file : int) = _prim "hs_input_ready ii:i" (file, 0 : int) <> (0 : int)
          in
            if count < 0 then raise Size
            else if not (Substring.isEmpty (!pending)) then SOME (Int.min (count, Substring.size (!pending)))
            else if getOpt (Option.map isReady file, true) then SOME (size (read (stream, Int.min (count, 4096), ahead)))
            else NONE
          end

        (* The scanner's state is an offset in what is pending. *)
        fun scanStream scan (stream as In (_, _, pending)) =
          let
            fun next at =
              if at < Substring.size (!pending) then SOME (Substring.sub (!pending, at), at + 1)
              else if readMore stream then next at
              else NONE
          in Option.map (fn (result, at) => (pending := Substring.triml at (!pending); result)) (scan next 0) end

        fun input stream = read (stream, 4096, anything)
        fun input1 stream = Substring.first (Substring.full (read (stream, 1, anything)))
        fun lookahead stream = Substring.first (Substring.full (read (stream, 1, ahead)))

        fun inputN (stream, count) =
          let
            fun from 0 = []
              | from left = case read (stream, Int.min (left, 4096), anything) of "" => [] | part => part :: from (left - size part)
          in if count < 0 then raise Size else concat (from count) end

        fun inputLine stream =
          let
            fun from parts =
              case (read (stream, 256, oneLine), parts) of
                ("", []) => NONE
              | ("", _) => SOME (concat (rev ("\n" :: parts)))
              | (part, _) => if String.isSuffix "\n" part then SOME (concat (rev (part :: parts))) else from (part :: parts)
          in from [] end
      end
    end
  end

  fun inputAll stream = inputN (stream, String.maxSize)
  fun endOfStream stream = not (isSome (lookahead stream))
  fun output1 (stream, c) = output (stream, str c)
  fun outputSubstr (stream, part) = output (stream, Substring.string part)
  fun print s = (output (stdOut, s); flushOut stdOut)
end

val print = TextIO.print

structure CommandLine = struct
  local fun argument (index : int) = Native.stringAt (_prim "hs_argument i:p" (index))
  in
    fun name () = argument 0
    fun arguments () = List.tabulate (Int.max (_prim "hs_argument_count :i" () - 1, 0), fn index => argument (index + 1))
  end
end

structure OS = struct
  open OS
  structure Process = struct
    type status = int
    val success : status = 0 and failure : status = 1
    fun isSuccess status = status = success
    fun exit (status : status) : 'a = (_prim "hs_exit_process i:" (status) : unit; exit status)
  end
end
