// Starts the server with the options that the user has set. A client passes on all of them, each as `--name=value`:
// an unset one is empty or still its `${user_config.name}`, and a switch is `true` or `false`.
const SWITCHES = new Set(["--recursive", "--read-only"]);

const given = process.argv.slice(2).flatMap((argument) => {
  const [, name, value] = /^(--[a-z-]+)=(.*)$/s.exec(argument) ?? [];
  if (name === undefined) return [argument];
  if (SWITCHES.has(name)) return value === "true" ? [name] : [];
  return value.trim() === "" || /^\$\{user_config\.\w+\}$/.test(value) ? [] : [argument];
});
process.argv.splice(2, Infinity, ...given);
await import("./dist/cli.js");
