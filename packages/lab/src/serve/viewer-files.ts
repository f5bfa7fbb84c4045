import { join } from "node:path";
import { build } from "esbuild";

export interface ViewerFile {
  readonly type: string;
  readonly text: string;
}

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ledger-mcp lab</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="viewer.css">
<script type="module" src="viewer.js"></script>
<body></body>
</html>`;

/** The viewer's files by name, bundled from source. */
export async function viewerFiles(): Promise<Map<string, ViewerFile>> {
  const bundle = async (entry: string): Promise<string> => {
    const entryPoints = [join(import.meta.dirname, "../viewer", entry)];
    return (await build({ entryPoints, bundle: true, format: "esm", write: false })).outputFiles[0].text;
  };
  return new Map([
    ["", { type: "text/html", text: PAGE }],
    ["viewer.js", { type: "text/javascript", text: await bundle("main.tsx") }],
    ["viewer.css", { type: "text/css", text: await bundle("viewer.css") }],
  ]);
}
