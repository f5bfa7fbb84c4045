import { type Browser, chromium } from "playwright-core";
import { requireProgram } from "./programs.js";

/** Starts the `chromium` on PATH, headless and with its own background traffic turned off. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: requireProgram("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
