import fs, { readdirSync, renameSync, rmSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scratch } from "../../test/support/server.js";
import { diskFolder, expandHome } from "./disk-folder.js";
import { MAX_FILE_BYTES } from "./list-exports.js";
import { memoryFolder } from "./memory-folder.js";

const filesOf = (folder) => [...folder.exports().files];
const namesOf = (folder) => filesOf(folder).map(({ name }) => name);

function spyOn(name) {
  const spy = vi.spyOn(fs, name);
  syncBuiltinESMExports();
  return spy;
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

describe("which files are read", () => {
  function mixedFolder() {
    const outside = scratch({ "secret.csv": "" });
    const names = ["b.CSV", "a.tsv", ".a.csv", "~$a.xlsx", "c.docx", "d.DOCX", "e.csv.part", "notes"];
    const dir = scratch(Object.fromEntries([...names, "2025/f.csv", ".old/g.csv"].map((name) => [name, ""])));
    symlinkSync(join(outside, "secret.csv"), join(dir, "link.csv"));
    symlinkSync(outside, join(dir, "linked"));
    return dir;
  }

  test("visible, regular files with a statement's ending, with the rest counted", () => {
    const folder = diskFolder(mixedFolder());
    expect(namesOf(folder)).toEqual(["a.tsv", "b.CSV", "link.csv"]);
    expect(folder.exports().passedOver).toEqual({ ".docx": 2, symlinks: 1, ".part": 1, folders: 1, other: 1 });
  });

  test("subfolders when asked, but no hidden one, and links are only named", () => {
    const files = filesOf(diskFolder(mixedFolder(), { recursive: true }));
    expect(files.filter((file) => "bytes" in file).map(({ name }) => name)).toEqual(["2025/f.csv", "a.tsv", "b.CSV"]);
    expect(files.slice(3)).toEqual(
      ["link.csv", "linked/"].map((name) => ({ name, unreadable: expect.stringContaining("link") })),
    );
  });

  test("an export that is only in the cloud is named, until it is back", () => {
    const dir = scratch({ ".visa.csv.icloud": "", ".photo.jpg.icloud": "", ".giro.csv.icloud": "", "giro.csv": "" });
    expect(filesOf(diskFolder(dir))).toMatchObject([
      { name: "giro.csv" },
      { name: "visa.csv", unreadable: expect.stringContaining("iCloud") },
    ]);
  });

  test("not a link that takes a file's place after the listing", () => {
    const dir = scratch({ "a.csv": "mine", "b.key": "secret" });
    const { files } = diskFolder(dir).exports();
    rmSync(join(dir, "a.csv"));
    symlinkSync(join(dir, "b.key"), join(dir, "a.csv"));
    expect([...files]).toEqual([{ name: "a.csv", unreadable: "It cannot be read: it is a symbolic link." }]);
  });

  test.runIf(process.platform === "linux")("a name that is not UTF-8 is reported, not dropped", () => {
    const dir = scratch();
    writeFileSync(Buffer.from(`${dir}/caf\u00E9.csv`, "latin1"), "");
    expect(filesOf(diskFolder(dir))).toEqual([{ name: "caf\uFFFD.csv", unreadable: expect.stringMatching(/Rename/) }]);
  });

  test("only a leading ~ is the home folder", () => {
    expect(["~", "~/bank", "/a/~/b"].map(expandHome)).toEqual([homedir(), join(homedir(), "bank"), "/a/~/b"]);
  });
});

describe("freshness", () => {
  test("a settled file is not opened again until it changes, even to the same size and mtime", () => {
    const dir = scratch({ "a.csv": "one", "new.txt": "two" });
    for (const name of readdirSync(dir)) utimesSync(join(dir, name), 1000, 1000);
    vi.setSystemTime(Date.now() + 60_000);
    const folder = diskFolder(dir);
    const [first] = filesOf(folder);

    const opened = spyOn("openSync");
    expect(filesOf(folder)[0]).toBe(first);
    expect(opened).not.toHaveBeenCalled();

    renameSync(join(dir, "new.txt"), join(dir, "a.csv"));
    expect(String(filesOf(folder)[0].bytes)).toBe("two");
  });

  test("a file that had just changed is read again, whatever its stats say, and is the same object if equal", () => {
    const dir = scratch({ "a.csv": "one" });
    const stats = fs.lstatSync(join(dir, "a.csv"), { bigint: true });
    vi.setSystemTime(Number(stats.ctimeMs) + 1500);
    const folder = diskFolder(dir);
    const [first] = filesOf(folder);
    expect(filesOf(folder)[0]).toBe(first);

    writeFileSync(join(dir, "a.csv"), "two");
    spyOn("lstatSync").mockReturnValue(stats);
    expect(String(filesOf(folder)[0].bytes)).toBe("two");
  });
});

test("a folder may hold exactly as much as its limits say", () => {
  const dir = scratch(Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`${index}.csv`, ""])));
  for (let index = 0; index < 10; index++) truncateSync(join(dir, `${index}.csv`), MAX_FILE_BYTES);
  truncateSync(join(dir, "10.csv"), 12 * 2 ** 20);
  expect(diskFolder(dir).exports().count).toBe(1000);

  truncateSync(join(dir, "11.csv"), 1);
  expect(() => diskFolder(dir).exports()).toThrow("more than 512 MiB");
});

describe("saving", () => {
  const [first, second] = ["1", "2"].map((text) => ({ name: "settings.json", text }));

  test.each([
    ["disk", () => diskFolder(scratch())],
    ["memory", () => memoryFolder([])],
  ])("on %s, a save that is based on old files is refused", (_, create) => {
    const folder = create();
    expect(folder.save(first, [])).toBe(true);
    expect(folder.save(second, [])).toBe(false);
    expect(folder.saved()).toEqual([first]);
    expect(folder.save(second, folder.saved())).toBe(true);
    expect(folder.saved()).toEqual([second]);
  });

  test.each(["writeFileSync", "readdirSync", "renameSync"])("a rival that saves just before %s is kept", (step) => {
    const dir = scratch();
    const original = fs[step];
    let rivalSaved;
    spyOn(step).mockImplementationOnce((...args) => {
      rivalSaved = diskFolder(dir).save(second, []);
      return original(...args);
    });
    expect([diskFolder(dir).save(first, []), rivalSaved]).toEqual([false, true]);
    expect(diskFolder(dir).saved()).toEqual([second]);
    expect(readdirSync(join(dir, ".ledger-mcp"))).toEqual(["settings.json"]);
  });
});
