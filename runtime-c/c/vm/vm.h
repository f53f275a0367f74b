/* The virtual machine, as the program that holds it sees it. There is one in a process.
 * A function that yields HS_VM_FAILED, or false, leaves its reason in hs_vm_problem. */
#ifndef HS_VM_H
#define HS_VM_H
#include <stddef.h>
#include <stdint.h>

enum { HS_VM_HASH_BYTES = 32 };

typedef struct {
  const uint8_t *start;
  size_t length;
} HsVmBytes;

/* What C99 alone cannot do. A signature has a letter for each parameter, a colon, and a letter for any result.
 * Arguments and results are passed in cells: integers extended to 64 bits, and floating-point numbers as their bits. */
typedef struct {
  /* The address of a symbol, or null. */
  void *(*find)(const char *name);
  /* What `call` needs to know of a signature. */
  void *(*prepare)(const char *signature);
  uint64_t (*call)(void *prepared, uint64_t function, const uint64_t *cells);
  /* A C function that calls hs_vm_call_back. It is the same for the same signature and index. */
  uint64_t (*entry)(const char *signature, uint64_t index);
} HsVmForeignCalls;

/* Where a worker keeps modules between runs. What `fetch` yields stays valid, and is empty if there is no such module.
 */
typedef struct {
  HsVmBytes (*fetch)(const uint8_t *hash);
  void (*keep)(HsVmBytes module);
} HsVmStore;

typedef enum { HS_VM_RETURNED, HS_VM_RAISED, HS_VM_FAILED } HsVmEnding;

/* Forgets all modules, values and threads. The arguments must stay valid; `foreign` may be null. */
void hs_vm_start(int argc, char **argv, const HsVmForeignCalls *foreign);
const char *hs_vm_problem(void);

/* Adds the modules that lie end to end in these bytes, which must stay valid. A later definition of a name hides an
 * earlier one. Only the checksums and the names are read now, unless all is to be verified. */
int hs_vm_load(HsVmBytes modules, int verifies);

/* Forces a global, and performs it too if it is an action. */
HsVmEnding hs_vm_run(const char *name, int is_action);
/* Performs `main`, and ends the process as a compiled program would. */
void hs_vm_run_main(void);
/* Evaluates what comes on standard input, until that ends. `store` may be null. */
int hs_vm_serve(const HsVmStore *store);

/* Once the library watches for alerts, makes every Ctrl-C one. Otherwise the second ends the process. */
void hs_vm_survive_interrupts(void);

/* The cells are the entry point's address and then its arguments. The result replaces the first. */
void hs_vm_call_back(uint64_t *cells);

typedef enum {
  HS_VM_THUNK,
  HS_VM_FUNCTION,
  HS_VM_INT,
  HS_VM_DOUBLE,
  HS_VM_FLOAT,
  HS_VM_TEXT,
  HS_VM_INTEGER,
  HS_VM_CONSTRUCTOR,
  HS_VM_ARRAY,
  HS_VM_BYTES,
  HS_VM_CELL
} HsVmKind;

/* The outermost layer of a value. It is valid until code next runs. */
typedef struct {
  uint64_t word;  /* the same for all views of one object */
  uint64_t bits;  /* of a number; for an integer that is no int, how many there are */
  HsVmBytes data; /* the name of a constructor's type */
  HsVmBytes text; /* a constructor's or function's name, or the bytes of a text or byte array */
  const uint64_t *fields;
  size_t field_count;
  HsVmKind kind;
} HsVmView;

int hs_vm_global(const char *name, uint64_t *word);
HsVmView hs_vm_view(uint64_t word);
HsVmBytes hs_vm_digits(uint64_t integer);

/* Makes traced code remember its latest calls, and `finish` see them when the program ends: an array that has each call
 * and the place where it was made, the number of calls in all, and the link behind the last exception. The oldest call
 * is at that number modulo the capacity. trace.c says what a call and a link are. */
void hs_vm_trace(uint64_t capacity, void (*finish)(uint64_t calls, uint64_t total, uint64_t failure));

#endif
