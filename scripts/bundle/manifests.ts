import project from "../../package.json" with { type: "json" };

/** Each key, with dashes, is also the server's flag. */
const OPTIONS = {
  dir: {
    type: "directory",
    title: "Folder of bank exports",
    description: "The folder where you keep what your banks let you download. Those files are only ever read.",
    required: true,
  },
  currency: {
    type: "string",
    title: "Currency",
    description: "Optional: the currency of files that name none, such as USD.",
    required: false,
  },
  ledger: {
    type: "file",
    title: "Beancount ledger",
    description: "Optional: the main file of your Beancount ledger, if you keep one.",
    required: false,
  },
  recursive: {
    type: "boolean",
    title: "Read subfolders",
    description: "Also read the folders inside it.",
    default: false,
  },
  read_only: {
    type: "boolean",
    title: "Save nothing",
    description: "Refuse to save rules, budgets and corrections in the folder.",
    default: false,
  },
};

const { name, version, description, license, keywords } = project;
const about = { name, version, description, license, keywords, author: { name } };

function command(root: string): { command: string; args: string[] } {
  const flags = Object.keys(OPTIONS).map((key) => `--${key.replace("_", "-")}=\${user_config.${key}}`);
  return { command: "node", args: [`${root}/launch.js`, ...flags] };
}

/** Of a desktop bundle. */
export const manifest = {
  manifest_version: "0.3",
  ...about,
  display_name: "Ledger",
  server: { type: "node", entry_point: "launch.js", mcp_config: command("${__dirname}") },
  tools_generated: true,
  prompts_generated: true,
  user_config: OPTIONS,
  compatibility: { platforms: ["darwin", "win32", "linux"], runtimes: { node: project.engines.node } },
};

/** Of a Claude Code plugin. */
export const plugin = { ...about, userConfig: OPTIONS, mcpServers: { ledger: command("${CLAUDE_PLUGIN_ROOT}") } };

/** Claude Code installs a plugin from a marketplace, so the plugin's folder is a marketplace of one. */
export const marketplace = { name, description, owner: about.author, plugins: [{ name, description, source: "./" }] };

export const packageJson = { name, version, type: "module", private: true };
