// Loaded before the server in every test: any way out of the process is reported on stderr, and throws.
import childProcess from "node:child_process";
import dgram from "node:dgram";
import dns from "node:dns";
import { writeSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";

function forbid(owner, names) {
  for (const name of names)
    owner[name] = function forbidden() {
      writeSync(2, `Network attempt: ${name}\n`);
      throw new Error(`Network attempt: ${name}`);
    };
}

// HTTP, HTTP/2, TLS and WebSocket all go through these two.
forbid(net.Socket.prototype, ["connect"]);
forbid(net.Server.prototype, ["listen"]);
forbid(dgram.Socket.prototype, ["bind", "connect", "send"]);
for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype])
  forbid(
    owner,
    Object.getOwnPropertyNames(owner).filter((name) => /^(lookup|resolve|reverse)/.test(name)),
  );
forbid(childProcess, ["exec", "execFile", "execFileSync", "execSync", "fork", "spawn", "spawnSync"]);
forbid(globalThis, ["fetch"]);
syncBuiltinESMExports();
