import type { JSONRPCErrorResponse, JSONRPCRequest, JSONRPCResultResponse } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";

/** A request and what came of it, both whole, as text. */
export interface Exchange {
  /** The tool, or else the request's method. */
  readonly name: string;
  readonly arguments: string;
  readonly result: string;
  readonly error: string | null;
  readonly durationMs: number;
}

type Asked = Pick<Exchange, "name" | "arguments">;
type Answered = Pick<Exchange, "result" | "error">;

const toolCall = z.object({ name: z.string(), arguments: z.unknown().optional() });
const textBlocks = z.array(z.object({ text: z.string() }));
const toolError = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

/** What every client asks of every server. It says nothing about an agent unless it fails. */
export function isHousekeeping({ method }: JSONRPCRequest): boolean {
  return method === "initialize" || method === "ping" || method.endsWith("/list");
}

export function asked({ method, params }: JSONRPCRequest): Asked {
  const tool = method === "tools/call" ? toolCall.safeParse(params).data : undefined;
  const args = tool ? tool.arguments : params;
  return { name: tool?.name ?? method, arguments: jsonOf(args === undefined ? {} : args) };
}

/** The text that the client's model is shown, where there is one. */
export function answered(response: JSONRPCResultResponse | JSONRPCErrorResponse): Answered {
  if ("error" in response) return { result: jsonOf(response.error), error: response.error.message };
  const { content, contents, isError } = response.result;
  const blocks = textBlocks.safeParse(content ?? contents).data;
  const result = blocks?.map(({ text }) => text).join("\n") ?? jsonOf(response.result);
  return { result, error: isError === true ? errorIn(result) : null };
}

/** A request that never reached the product. */
export function refused(body: string, status: number, message: string): Exchange {
  const error = `HTTP ${status}: ${message}`;
  return { name: "refused", arguments: body, result: error, error, durationMs: 0 };
}

function errorIn(text: string): string {
  try {
    const { code, message } = toolError.parse(JSON.parse(text)).error;
    return `${code}: ${message}`;
  } catch {
    return text;
  }
}

function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // JSON.parse reads deeper nesting than JSON.stringify can write.
    return "Nested too deeply to show.";
  }
}
