/* Which stacks a thread runs on.
 *
 * Note [Shared stacks]
 * Stacks cost system calls to make, and pages that lie far apart are slow to visit in turn. So past a hundred or so,
 * threads share them. One is the tenant; the frames of each other are parked in a block of just their size, and are
 * copied back to the same addresses when it next runs. */
#ifndef HS_TENANCY_H
#define HS_TENANCY_H
#include "../system/stack.h"

typedef struct HsThread {
  HsContext context;
  HsStack *stack;
  /* While it is parked: its roots, which its native frames follow in the same block. */
  HsStack parked;
  Word native_bytes, capacity;
} HsThread;

/* A parked thread whose one root is this action. */
HS_API HsThread *hs_create_thread(Word action);
/* Makes it the tenant of hs_stack, which is its own. The caller must be on another. */
HS_API void hs_move_in(HsThread *thread);
/* For a tenant that has ended. Its record is used again. */
HS_API void hs_retire_thread(HsThread *thread);

#endif
