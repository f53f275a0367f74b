structure Stack = struct end (* error: core *)
