import { join } from "node:path";
import { buildSync } from "esbuild";

const [{ text: HOST }] = buildSync({
  entryPoints: [join(import.meta.dirname, "app-host.ts")],
  bundle: true,
  write: false,
}).outputFiles;

/** Calls a tool as a client of MCP Apps does, and shows its page. Gives the page's frame and the calls that it makes. */
export async function showTool(page, client, name, args = {}, options = {}) {
  const { hostContext = { theme: "light" }, capabilities = { serverTools: {} }, passOn = (result) => result } = options;
  const { tools } = await client.listTools();
  const uri = tools.find((tool) => tool.name === name)._meta.ui.resourceUri;
  const [{ text: html }] = (await client.readResource({ uri })).contents;
  const calls = [];
  await page.exposeFunction("callTool", async (params) => {
    calls.push(params);
    return passOn(await client.callTool(params));
  });
  await page.setContent(
    `<meta name="viewport" content="width=device-width"><html style="color-scheme: ${hostContext.theme}"><body style="margin: 8px">`,
  );
  await page.addScriptTag({ content: HOST });
  const result = passOn(await client.callTool({ name, arguments: args }));
  await page.evaluate((given) => globalThis.host(given), { html, args, result, hostContext, capabilities });
  return { frame: page.frameLocator("iframe"), calls };
}
