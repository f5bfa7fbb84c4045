import { type BigIntStats, closeSync, constants, fstatSync, lstatSync, openSync, readSync } from "node:fs";

export type FileContent =
  | { readonly status: "read"; readonly bytes: Buffer; readonly stats: BigIntStats }
  | { readonly status: "too_large" | "not_regular" | "changing" };

// The entry may have been replaced since it was listed: never follow a link, and never wait on a pipe.
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** The whole of a regular file, provided that it held still while it was read. */
export function readRegularFile(path: string, maxBytes: number): FileContent {
  // Windows has no O_NOFOLLOW.
  if (process.platform === "win32" && lstatSync(path).isSymbolicLink())
    throw Object.assign(new Error("The file is a symbolic link."), { code: "ELOOP" });
  const descriptor = openSync(path, READ_FLAGS);
  try {
    const stats = fstatSync(descriptor, { bigint: true });
    if (!stats.isFile()) return { status: "not_regular" };
    if (stats.size > maxBytes) return { status: "too_large" };
    const bytes = Buffer.allocUnsafeSlow(Number(stats.size));
    for (let filled = 0; filled < bytes.length;) {
      const count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
      if (count === 0) return { status: "changing" };
      filled += count;
    }
    // Not ctime: replacing a file by rename changes the old one's, whose content is still whole.
    const after = fstatSync(descriptor, { bigint: true });
    if (after.size !== stats.size || after.mtimeNs !== stats.mtimeNs) return { status: "changing" };
    return { status: "read", bytes, stats };
  } finally {
    closeSync(descriptor);
  }
}
