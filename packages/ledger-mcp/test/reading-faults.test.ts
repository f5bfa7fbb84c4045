import { chmodSync, cpSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { CLI, csv, preload, scratch, startServer } from "./support/server.js";

const withFault = (fault) => ({ nodeFlags: preload("disk-fault.mjs"), env: { DISK_FAULT: fault } });
const sumOf = (server) => server.call("totals", { group_by: "none" });

describe.skipIf(process.platform === "win32")("permissions", () => {
  /** Root may read and write anything, so a server that starts as root first becomes nobody. */
  function startUnprivileged(dir, flags) {
    const programs = scratch({ "unprivileged.cjs": "if (process.getuid() === 0) process.setuid(65534);" });
    cpSync(dirname(CLI), programs, { recursive: true });
    writeFileSync(join(programs, "package.json"), '{ "type": "module" }');
    writeFileSync(join(programs, "start.mjs"), 'await import("./unprivileged.cjs"); await import("./cli.js");');
    chmodSync(programs, 0o755);
    return startServer(dir, { cli: join(programs, "start.mjs"), flags });
  }

  function restrict(path, mode) {
    chmodSync(path, mode);
    onTestFinished(() => chmodSync(path, 0o755));
  }

  test("a folder that cannot be written to refuses a save and still answers", async () => {
    const dir = scratch({ "a.csv": csv("-1.00") });
    restrict(dir, 0o555);
    const server = await startUnprivileged(dir);
    const error = await server.failure("configure", { currency: "USD", save: true });
    expect(error).toMatchObject({ code: "IO", message: expect.stringContaining("permission is denied") });
    expect(await server.total()).toBe("-1.00");
  });

  test("a file or subfolder that cannot be read is named, and makes the answer incomplete", async () => {
    const dir = scratch({ "a.csv": csv("-1.00"), "b.csv": csv("-2.00"), "old/c.csv": csv("-4.00") });
    restrict(dir, 0o755);
    for (const name of ["b.csv", "old"]) restrict(join(dir, name), 0);
    const server = await startUnprivileged(dir, ["--recursive"]);
    const denied = { status: "error", message: expect.stringContaining("permission is denied") };
    expect(await sumOf(server)).toMatchObject({
      complete: false,
      groups: [{ total: "-1.00" }],
      files: [{ status: "ok" }, { file: "b.csv", ...denied }, { file: "old/", ...denied }],
    });

    for (const name of ["b.csv", "old"]) chmodSync(join(dir, name), 0o755);
    expect(await server.total()).toBe("-7.00");
  });
});

test("a file that vanishes as it is about to be read is no longer in the folder", async () => {
  const server = await startServer(
    scratch({ "a.csv": csv("-1.00"), "b.csv": csv("-2.00") }),
    withFault("vanish:b.csv"),
  );
  expect(await sumOf(server)).toMatchObject({ file_count: 1, groups: [{ total: "-1.00" }] });
});

test("a folder that vanishes is an error until it is back", async () => {
  const outer = scratch({ "bank/a.csv": csv("-1.00") });
  const server = await startServer(join(outer, "bank"));
  renameSync(join(outer, "bank"), join(outer, "away"));
  expect(await server.failure("cashflow")).toMatchObject({ code: "IO" });
  renameSync(join(outer, "away"), join(outer, "bank"));
  expect(await server.total()).toBe("-1.00");
});

test("a file that grows while it is read is left out by name, and counted once it is whole", async () => {
  const dir = scratch({ "a.csv": csv("-1.00"), "b.csv": `${csv()}2026-01-15,Rent,-90` });
  const server = await startServer(dir, withFault("grow:b.csv"));
  expect(await sumOf(server)).toMatchObject({
    complete: false,
    groups: [{ total: "-1.00" }],
    files: [{ status: "ok" }, { status: "error", message: expect.stringContaining("still being written") }],
  });
  expect(await server.total()).toBe("-901.00");
});

test.each([
  ["before its first byte", ""],
  ["in the middle of a row", `${csv("-2.00")}2026-01-16,Re`],
  ["in the middle of an amount", `${csv("-2.00")}2026-01-16,Rent,-9`],
])("a download that has stalled %s makes the answer incomplete", async (_, content) => {
  const server = await startServer(scratch({ "a.csv": csv("-1.00"), "b.csv": content }));
  expect((await sumOf(server)).complete).toBe(false);
});

describe("40 MiB of one thing, under a 512 MiB heap", () => {
  const flood = (unit) => Buffer.alloc(40 * 2 ** 20, unit);
  const afterRows = (...parts) => Buffer.concat([csv("-2.00"), ...parts].map((part) => Buffer.from(part)));

  test.each([
    ["commas", () => flood(",")],
    ["line ends", () => flood("\n")],
    ["digits", () => flood("7")],
    ["junk rows", () => flood("x,y,z\n")],
    ["an unclosed quote", () => afterRows('2026-01-16,"', flood("a,b\n"))],
    ["commas after a header", () => afterRows(flood(","))],
    ["digits in an amount", () => afterRows("2026-01-16,Rent,", flood("7"), ",USD\n")],
    ["junk rows after a header", () => afterRows(flood("x,y,z,w\n"))],
  ])("%s: the file is refused by name and the other one still counts", async (_, content) => {
    const dir = scratch({ "good.csv": csv("-1.00"), "flood.csv": content() });
    const server = await startServer(dir, { nodeFlags: ["--max-old-space-size=512"] });
    const text = await server.text("totals", { group_by: "none", file: "good.csv" });
    expect(JSON.parse(text)).toMatchObject({
      groups: [{ total: "-1.00" }],
      files: [
        { file: "flood.csv", status: expect.stringMatching(/error|not_counted/), transactions: 0 },
        { file: "good.csv", status: "ok" },
      ],
    });
    for (const reply of [text, await server.text("check"), await server.text("import_csv", { file: "flood.csv" })])
      expect(Buffer.byteLength(reply)).toBeLessThanOrEqual(24_000);
  });
});
