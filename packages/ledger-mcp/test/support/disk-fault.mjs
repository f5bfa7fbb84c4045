// Loaded before the server, to make the disk misbehave as DISK_FAULT says.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const [fault, detail] = process.env.DISK_FAULT.split(":");

function before(name, act) {
  const original = fs[name];
  fs[name] = (...args) => {
    act(...args);
    return original(...args);
  };
}

function onOpening(file, act) {
  before("openSync", (path) => String(path).endsWith(file) && act(path));
}

const faults = {
  // Dies before the nth step that changes the disk.
  kill() {
    let steps = 0;
    const step = () => ++steps === Number(detail) && process.kill(process.pid, "SIGKILL");
    for (const name of ["mkdirSync", "writeFileSync", "fsyncSync", "renameSync", "rmSync"]) before(name, step);
  },
  // The first write gets half way.
  full() {
    let writes = 0;
    before("writeFileSync", (descriptor, text) => {
      if (++writes > 1) return;
      fs.writeSync(descriptor, text.slice(0, text.length / 2));
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    });
  },
  // The file goes between being listed and being opened.
  vanish: () => onOpening(detail, (path) => fs.rmSync(path)),
  // The file grows while it is being read, once.
  grow() {
    let growing;
    let grown = false;
    onOpening(detail, (path) => (growing = path));
    before("readSync", () => {
      if (!growing || grown) return;
      grown = true;
      fs.appendFileSync(growing, "0.00,USD\n");
    });
  },
};

faults[fault]();
syncBuiltinESMExports();
