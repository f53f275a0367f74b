/* The form in which a value goes to another process. It is a version, a checksum of the rest, a count of objects, a
 * reference to the value, and the objects. Each of those is its kind, what the kind needs, and a reference for each
 * field. A reference is twice an object's index, or one more than twice an immediate's number, as a signed number.
 *
 * A module or a data type is an index among those that have been mentioned. The first mention is followed by its hash
 * or its description. */
#ifndef VM_SERIAL_H
#define VM_SERIAL_H
#include "modules.h"

enum { VM_SERIAL_VERSION = 1 };

enum {
  VM_SERIAL_BOX,         /* its id and its bits */
  VM_SERIAL_TEXT,        /* a module, and an offset into its file */
  VM_SERIAL_INTEGER,     /* as a module has it */
  VM_SERIAL_BYTES,       /* a length and the bytes */
  VM_SERIAL_ARRAY,       /* a length */
  VM_SERIAL_CONSTRUCTOR, /* a data type, an index and a count of fields */
  VM_SERIAL_CLOSURE,     /* a module and the index of a code */
  VM_SERIAL_PARTIAL,     /* a count of fields */
  VM_SERIAL_RAISING,     /* a thunk that has failed; its field is the exception */
  VM_SERIAL_KINDS
};

/* It may be refused. It neither evaluates nor collects. */
Word vm_deserialise(HsVmBytes bytes);

#endif
