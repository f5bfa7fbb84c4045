import { plainText } from "./terminal-text.js";

function posixWord(word: string): string {
  if (/^[\w./:,+@-]+$/.test(word)) return word;
  if (plainText(word) === word) return `'${word.replaceAll("'", `'\\''`)}'`;
  return `$'${[...Buffer.from(word)].map((byte) => `\\x${byte.toString(16).padStart(2, "0")}`).join("")}'`;
}

function powerShellWord(word: string): string {
  // Bare, a word that starts like a number or a parameter could be rewritten.
  if (/^[a-z][\w./:\\-]*$/i.test(word)) return word;
  // PowerShell takes curly quotes for straight ones.
  if (plainText(word) === word) return `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return `"${word.replace(/[^\w .]/gu, (character) => `\`u{${character.codePointAt(0)?.toString(16)}}`)}"`;
}

/** A file's name may hold anything, and must stay one word that runs nothing: in PowerShell 7 on Windows. */
export function shellWord(word: string): string {
  return process.platform === "win32" ? powerShellWord(word) : posixWord(word);
}
