/* Calls to C. The letters of a signature are those of the IL, with `y` for a byte array and `w` for a word as it is. */
#include "foreign.h"

#include "primitives.h"
#include <stdlib.h>
#include <string.h>

/* The number of a new handle is boxed as an address is. */
enum { HANDLE_RESULT = 'p' };

struct VmForeign {
  VmTarget target;
  const char *name, *signature;
  char result;
  Word (*stub)(const Word *cells);
  Word address;
  void *prepared;
};

static const HsVmForeignCalls *foreign_host;
static HsVector linked_foreigns;

void vm_start_foreign(const HsVmForeignCalls *host) {
  foreign_host = host;
  while (linked_foreigns.count) free(VM_POINTER(linked_foreigns.items[--linked_foreigns.count]));
}

Word vm_parameter_count(VmTarget target, const char *signature) {
  static const char letters[] = "bhiqBHIQfdpyw";
  size_t count = strspn(signature, letters);
  const char *colon = signature + count;
  vm_expect(count <= VM_MOST_PARAMETERS && *colon == ':' && (!colon[1] || (strchr(letters, colon[1]) && !colon[2])) &&
                (count || (target != VM_TARGET_DYNAMIC && target != VM_TARGET_ENTRY)),
            "a signature is malformed");
  return count;
}

static const VmNative *find_native(const char *name) {
  static VmMap by_name;
  if (!by_name.count)
    for (const VmNative *native = vm_natives; native->name; native++)
      vm_map_put(&by_name, vm_bytes_of(native->name), VM_ADDRESS(native));
  return VM_POINTER(vm_map_get(&by_name, vm_bytes_of(name)));
}

static const HsVmForeignCalls *host_for(const char *what) {
  if (!foreign_host) vm_refuse("this VM was built without libffi, so it cannot call `%s`", what);
  return foreign_host;
}

static Word find_symbol(const char *name) {
  const VmNative *native = find_native(name);
  if (native) return native->stub ? VM_ADDRESS(native->function) : VM_ADDRESS(native->variable);
  void *address = host_for(name)->find(name);
  if (!address) vm_refuse("cannot find the C symbol `%s`", name);
  return VM_ADDRESS(address);
}

static void resolve_function(VmForeign *foreign, const char *name) {
  const VmNative *native = find_native(name);
  if (native && native->stub && native->parameter_count == strcspn(foreign->signature, ":")) {
    foreign->stub = native->stub;
  } else {
    foreign->address = find_symbol(name);
    foreign->prepared = host_for(name)->prepare(foreign->signature);
  }
}

/* The host may have compiled a stub for a capi import. If not, the last word of its name is what C calls it. */
static void resolve_declared(VmForeign *foreign) {
  const char *space = strrchr(foreign->name, ' '), *name = space ? space + 1 : foreign->name;
  int has_stub = foreign_host && foreign_host->find(foreign->name);
  if (!has_stub && foreign->target == VM_TARGET_VALUE) vm_refuse("only a C compiler can find the value of `%s`", name);
  foreign->target = VM_TARGET_FUNCTION;
  resolve_function(foreign, has_stub ? foreign->name : name);
}

static void resolve_foreign(VmForeign *foreign) {
  switch (foreign->target) {
  case VM_TARGET_FUNCTION: resolve_function(foreign, foreign->name); break;
  case VM_TARGET_ADDRESS: foreign->address = find_symbol(foreign->name); break;
  case VM_TARGET_DYNAMIC: foreign->prepared = host_for("dynamic")->prepare(foreign->signature + 1); break;
  case VM_TARGET_ENTRY: host_for("wrapper"); break;
  default: resolve_declared(foreign);
  }
}

const VmForeign *vm_link_foreign(VmTarget target, const char *name, const char *signature) {
  VmForeign *foreign = hs_calloc(1, sizeof *foreign);
  hs_push(&linked_foreigns, VM_ADDRESS(foreign));
  *foreign = (VmForeign){.target = target, .name = name, .signature = signature, .result = strchr(signature, ':')[1]};
  if (!strcmp(name, "hs_open") || !strcmp(name, "hs_adopt")) foreign->result = HANDLE_RESULT;
  resolve_foreign(foreign);
  return foreign;
}

static Word narrowed(char letter, Word n) {
  switch (letter) {
  case 'b': return (Word)(int8_t)n;
  case 'h': return (Word)(int16_t)n;
  case 'i': return (Word)(int32_t)n;
  case 'B': return (uint8_t)n;
  case 'H': return (uint16_t)n;
  case 'I': return (uint32_t)n;
  default: return n;
  }
}

/* A floating-point number is boxed as a large int is. */
static Word to_cell(char letter, Word x) {
  return letter == 'w' ? x : letter == 'y' ? hs_bytes_address(x) : narrowed(letter, vm_unbox_int(x));
}

static Word from_cell(char letter, Word cell) {
  switch (letter) {
  case 0: return HS_SMALL(0);
  case 'w': return cell;
  case 'p': return cell ? vm_box(VM_BOX_LOCAL, cell) : HS_SMALL(0);
  case 'd': return vm_box(VM_BOX_DOUBLE, cell);
  case 'f': return vm_box(VM_BOX_FLOAT, cell);
  default: return vm_box_int(narrowed(letter, cell));
  }
}

static Word call_through_host(const VmForeign *foreign, const Word *cells) {
  switch (foreign->target) {
  case VM_TARGET_FUNCTION: return foreign_host->call(foreign->prepared, foreign->address, cells);
  case VM_TARGET_DYNAMIC: return foreign_host->call(foreign->prepared, cells[0], cells + 1);
  case VM_TARGET_ENTRY: return foreign_host->entry(foreign->name, cells[0]);
  default: return foreign->address;
  }
}

Word vm_call_foreign(const VmForeign *foreign, const Word *arguments) {
  Word cells[VM_MOST_PARAMETERS];
  cells[0] = 0;
  for (int i = 0; foreign->signature[i] != ':'; i++) cells[i] = to_cell(foreign->signature[i], arguments[i]);
  return from_cell(foreign->result, foreign->stub ? foreign->stub(cells) : call_through_host(foreign, cells));
}
