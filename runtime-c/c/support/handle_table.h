/* The program's handles. */
#ifndef HS_HANDLE_TABLE_H
#define HS_HANDLE_TABLE_H
#include "handle.h"

/* It stays where it is until another handle is made. */
FileHandle *hs_handle_at(int64_t handle);
int64_t hs_close(int64_t handle);
/* Turns a flag of termios's local modes on or off, until the program ends. */
int64_t hs_handle_set_terminal(FileHandle *file, unsigned long flag, int enabled);

#endif
