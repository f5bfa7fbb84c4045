import type { SavedFile, SourceFile } from "@ledger-mcp/core";
import { byName, type Folder, sameSavedFiles } from "./folder.js";

/** A folder that touches no disk. Folders may share `files`; what is saved in one is never seen by another. */
export function memoryFolder(files: readonly SourceFile[], initiallySaved: readonly SavedFile[] = []): Folder {
  let saved = initiallySaved.toSorted(byName);
  return {
    exports: () => ({ count: files.length, files, passedOver: {} }),
    saved: () => saved,
    save(file, basis) {
      if (!sameSavedFiles(saved, basis)) return false;
      saved = [...saved.filter(({ name }) => name !== file.name), file].toSorted(byName);
      return true;
    },
  };
}
