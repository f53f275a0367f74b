/* Moves bytes between a handle's buffers and its descriptor. */
#ifndef HS_HANDLE_BUFFERS_H
#define HS_HANDLE_BUFFERS_H
#include "handle.h"

int64_t hs_handle_drain(FileHandle *file);
/* Waits for as long as it takes, even if there are threads or Ctrl-C has been pressed. */
int64_t hs_handle_drain_finally(FileHandle *file);
/* Empties the output buffer or, if that would mean waiting, enlarges it. */
int64_t hs_handle_make_room(FileHandle *file);
/* Adds to the unread input. Yields how many bytes came: 0 at the end of the file. */
int64_t hs_handle_fill(FileHandle *file);
/* Whether a read would answer within the time. A negative time has no limit. */
int64_t hs_handle_poll(const FileHandle *file, int milliseconds);
/* Makes the descriptor's position the handle's own. */
int64_t hs_handle_synchronise(FileHandle *file);

#endif
