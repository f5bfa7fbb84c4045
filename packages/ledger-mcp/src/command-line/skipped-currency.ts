interface Answer {
  readonly warnings?: readonly { readonly code: string }[];
}

export interface WayOut {
  readonly message: string;
  /** The arguments that give the answer that was probably meant. */
  readonly args: Readonly<Record<string, unknown>>;
}

/** The server's `--currency` is the one to assume, so people expect that of a command's too, where it is a filter. */
export function skippedCurrency({ warnings = [] }: Answer, args: WayOut["args"]): WayOut | undefined {
  const [code] = [args.currency].flat();
  const isCode = typeof code === "string" && /^[A-Za-z]{3}$/.test(code);
  if (!isCode || !warnings.some((warning) => warning.code === "unknown_currency")) return undefined;
  return {
    message:
      `Here --currency is a filter, and it skipped the files that name no currency. ` +
      `If they are in ${code}, add --assume-currency ${code}.`,
    args: { ...args, assume_currency: code },
  };
}
