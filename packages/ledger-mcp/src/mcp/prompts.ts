export interface Prompt {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly arguments: readonly { readonly name: string; readonly description: string; readonly required?: boolean }[];
  /** The user's message. Required arguments have been checked to be there. */
  text(args: Readonly<Record<string, string | undefined>>): string;
}

export const prompts: readonly Prompt[] = [];
