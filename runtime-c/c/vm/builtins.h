/* The VM's own code. Thunk updates, handlers and interrupts are ordinary frames that return into it. */
#ifndef VM_BUILTINS_H
#define VM_BUILTINS_H
#include "instructions.h"

/* The primitives that run other code are functions, numbered after the runtime's thunks. */
enum { VM_CODE_TRY = HS_ID_FIRST, VM_CODE_COLLECT, VM_CODE_SWITCH_THREAD, VM_CODE_EXIT_THREAD, VM_FIRST_CODE };

/* A site at which all of the first registers are live, and whose result is ignored. */
enum { VM_ALL_LIVE = -1 };
#define VM_ENTRY(registers) VM_POLL, VM_ALL_LIVE, registers, registers

/* Each comes straight after a site. What its frame holds is in brackets. */
typedef struct {
  const Cell *update;          /* [thunk]: writes the result over it */
  const Cell *watched;         /* [cell]: writes the result into it */
  const Cell *checkpointed;    /* []: returns the result from the frame beneath too */
  const Cell *handler;         /* []: an action has returned to `try` */
  const Cell *raised;          /* [exception]: makes `try` return it */
  const Cell *interrupt;       /* [0, action]: performs it */
  const Cell *interrupted;     /* [0]: that has returned */
  const Cell *stop;            /* []: returns to C */
  const Cell *perform;         /* [action] */
  const Cell *force;           /* [value or thunk] */
  const Cell *force_action;    /* [action or thunk]: forces and performs it */
  const Cell *yield;           /* [value or thunk]: returns it */
  const Cell *apply_result[4]; /* [one to four arguments]: applies the result to them */
} VmBuiltins;
extern const VmBuiltins vm_builtins;

void vm_start_builtins(void);

#endif
