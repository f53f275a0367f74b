/* The loaded modules, and the tables that all of them share. docs/bytecode.md describes the file.
 *
 * Note [Lazy linking]
 * Loading a module reads only its checksum and the names that it defines. Its tables are indexed when one of those
 * names is first needed, and a function is verified and linked when it is first entered. */
#ifndef VM_MODULES_H
#define VM_MODULES_H
#include "bytes.h"
#include "instructions.h"

enum { VM_MOST_CODES = 1 << 19, VM_MOST_CONSTANTS = 1 << 20, VM_MOST_REGISTERS = 1 << 16, VM_MOST_OPERANDS = 1 << 16 };

typedef struct {
  HsVmBytes *entries;
  uint32_t *numbers; /* by which the VM knows each entry; 0 until it is linked */
  Word count;
} VmTable;

typedef struct {
  HsVmBytes file, hash, body;
  int is_open;
  VmTable strings, datas, constants, codes;
  uint32_t first_code;
} VmModule;

typedef enum { VM_CODE_FUNCTION, VM_CODE_THUNK, VM_CODE_SELECTOR } VmCodeKind;

typedef struct {
  VmModule *module;
  HsVmBytes name, instructions;
  VmCodeKind kind;
  uint32_t number, arity, captures, registers;
  Cell stub[VM_POLL_CELLS + 2]; /* the entry until it is linked */
  Cell *cells;
} VmCode;

/* By number. The first codes are the runtime's own, and have only entries. */
extern VmCode *vm_codes[VM_MOST_CODES];
extern const Cell *vm_entries[VM_MOST_CODES];
/* The addresses of the modules, in the order that they were loaded. */
extern HsVector vm_modules;
/* Of any code in an open module. */
extern Word vm_largest_frame;

HS_INLINE VmModule *vm_module_at(Word index) { return VM_POINTER(vm_modules.items[index]); }
/* The code of a thunk of the program, or of a function that is not a partial application. */
HS_INLINE VmCode *vm_code_of(Word function) { return vm_codes[(uint32_t)HS_ID(*HS_OBJECT(function))]; }

void vm_forget_modules(void);
/* Takes one from the front of the bytes. */
VmModule *vm_load_module(HsVmBytes *files);
VmModule *vm_open(VmModule *module);
/* Null if it has not been loaded. */
VmModule *vm_find_module(HsVmBytes hash);
/* Yields the index of the constant, and the open module that has it. */
Word vm_find_export(HsVmBytes name, VmModule **module);

/* Each reads an index into one of the module's tables. A string is followed by a zero. */
HsVmBytes vm_read_string(const VmModule *module, HsVmBytes *bytes);
VmCode *vm_read_code(const VmModule *module, HsVmBytes *bytes);
Word vm_read_data(VmModule *module, HsVmBytes *bytes);

/* A data type is its name and those of its constructors. Equal ones get the same number. */
Word vm_data_number(HsVmBytes description);
HsVmBytes vm_data_description(Word number);
Word vm_read_constructor_index(HsVmBytes *bytes, Word data);
Word vm_code_shape(const VmCode *code);

#endif
