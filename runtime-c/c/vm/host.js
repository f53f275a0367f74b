// What surrounds the VM in JavaScript. Emscripten puts this before its own code, and hsc defines `haskellProgram`.

const isNode = typeof process === "object" && typeof require === "function";

// The other side of support/javascript.c.
Module.haskell = (() => {
  const objects = [];
  const numbers = new Map();
  const compiled = new Map();
  let pushed = [];
  let result;
  return {
    pushNumber: (number) => pushed.push(number),
    pushBoolean: (truth) => pushed.push(truth !== 0),
    pushObject: (number) => pushed.push(objects[number]),
    apply(address) {
      const given = pushed;
      pushed = [];
      if (!compiled.has(address)) compiled.set(address, new Function("$", `return (${UTF8ToString(address)});`));
      result = compiled.get(address)(given);
      return 0;
    },
    takeNumber: () => Number(result),
    takeBoolean: () => Number(Boolean(result)),
    takeObject() {
      if (!numbers.has(result)) numbers.set(result, objects.push(result) - 1);
      return numbers.get(result);
    },
  };
})();

Module.arguments = [`/program/${haskellProgram.name}`, ...(isNode ? process.argv.slice(2) : [])];

Module.preRun = () => {
  const bytes = isNode
    ? Buffer.from(haskellProgram.bytecode, "hex")
    : Uint8Array.from(haskellProgram.bytecode.match(/../g), (pair) => parseInt(pair, 16));
  FS.mkdir("/program");
  FS.writeFile(Module.arguments[0], bytes);
  if (!isNode) return;
  Object.assign(ENV, process.env);
  FS.mkdir("/host");
  FS.mount(NODEFS, { root: "/" }, "/host");
  FS.chdir(`/host${process.cwd()}`);
};

// Emscripten's own standard streams pass whole lines of text. Under Node they can pass bytes.
Module.onRuntimeInitialized = () => {
  if (!isNode) return;
  const files = require("fs");
  for (const descriptor of [0, 1, 2]) {
    const transfer = (call) => (_, buffer, offset, length) => {
      for (;;) {
        try {
          return call(descriptor, buffer, offset, length);
        } catch (error) {
          if (error.code !== "EAGAIN") throw new FS.ErrnoError(NODEFS.convertNodeCode(error));
        }
      }
    };
    const stream = FS.getStream(descriptor);
    stream.stream_ops = { ...stream.stream_ops, read: transfer(files.readSync), write: transfer(files.writeSync) };
  }
};
