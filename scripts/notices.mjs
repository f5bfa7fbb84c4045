import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licences of the packages inside these esbuild results and of the core's data, which must travel with the bundles. */
export function thirdPartyNotices(root, results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
  return [...folders]
    .map((folder) => {
      const read = (name) => readFileSync(join(root, folder, name), "utf8").trim();
      const { name, version, license } = JSON.parse(read("package.json"));
      const texts = readdirSync(join(root, folder)).filter((file) => /^(licen[cs]e|notice)(\.|$)/i.test(file));
      return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
    })
    .concat(readFileSync(join(root, "packages/core/NOTICE"), "utf8").trim())
    .toSorted()
    .join(`\n\n${"-".repeat(80)}\n\n`);
}
