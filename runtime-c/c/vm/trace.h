/* What the rest of the VM tells the tracer. Neither does anything unless a program is being traced. */
#ifndef VM_TRACE_H
#define VM_TRACE_H

/* The runtime itself is about to raise. */
void vm_trace_fault(void);
/* The program is about to end. Traced code calls this too, before it exits. */
void hs_vm_end_trace(void);

#endif
