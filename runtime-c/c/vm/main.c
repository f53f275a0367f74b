/* The VM as a program of its own. It can call only the C functions that are linked with it. */
#include "bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static HS_NORETURN void refuse_file(const char *path, const char *reason) {
  fprintf(stderr, "error: cannot run %s: %s\n", path, reason);
  exit(HS_EXIT_FAILURE);
}

static HsVmBytes read_whole_file(const char *path) {
  static VmBuffer contents;
  uint8_t block[4096];
  FILE *file = fopen(path, "rb");
  for (size_t count; file && (count = fread(block, 1, sizeof block, file));)
    vm_append(&contents, (HsVmBytes){block, count});
  if (!file || ferror(file) || fclose(file)) refuse_file(path, "it cannot be read");
  return vm_contents(&contents);
}

int main(int argc, char **argv) {
  if (argc < 2) {
    fputs("usage: VM FILE.hsb [ARGUMENTS]\n       VM --worker\n", stderr);
    return 2;
  }
  const char *path = argv[1];
  hs_vm_start(argc - 1, argv + 1, 0);
  if (!strcmp(path, "--worker")) {
    if (!hs_vm_serve(0)) refuse_file("the worker", hs_vm_problem());
    return 0;
  }
  if (!hs_vm_load(read_whole_file(path), 1)) refuse_file(path, hs_vm_problem());
  hs_vm_run_main();
}
