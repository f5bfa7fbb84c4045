import type { Readable, Writable } from "node:stream";
import {
  isJSONRPCRequest,
  type JSONRPCMessage,
  parseJSONRPCMessage,
  ProtocolErrorCode,
  type Transport,
} from "@modelcontextprotocol/server";
import { z } from "zod";

const MAX_LINE_CHARACTERS = 10_000_000;

const withId = z.looseObject({ id: z.union([z.string(), z.number()]) });
const unanswerable = z.union([
  z.looseObject({ method: z.string(), id: z.undefined().optional() }),
  z.looseObject({ error: z.looseObject({}) }),
]);

/**
 * One message a line. The SDK's own stdio transport passes over a malformed line in silence, which leaves its sender
 * waiting, and drops the calls in hand when the input ends, which a script that pipes them in does at once.
 */
export class LineTransport implements Transport {
  onclose?: Transport["onclose"];
  onmessage?: Transport["onmessage"];
  private readonly input: Readable;
  private readonly output: Writable;

  constructor(input: Readable, output: Writable) {
    this.input = input;
    this.output = output;
  }

  async start(): Promise<void> {
    let unfinished = "";
    this.input.setEncoding("utf8").on("data", (chunk: string) => {
      for (const [index, piece] of chunk.split("\n").entries()) {
        if (index > 0) {
          this.receive(unfinished);
          unfinished = "";
        }
        if (unfinished.length <= MAX_LINE_CHARACTERS) unfinished += piece;
      }
    });
    this.input.on("end", () => this.receive(unfinished));
  }

  send(message: JSONRPCMessage): Promise<void> {
    return new Promise((resolve) => this.write(message, resolve));
  }

  async close(): Promise<void> {
    this.input.destroy();
    this.onclose?.();
  }

  private receive(line: string): void {
    if (line.length > MAX_LINE_CHARACTERS)
      return this.refuse(ProtocolErrorCode.InvalidRequest, `A line holds at most ${MAX_LINE_CHARACTERS} characters.`);
    if (line.trim() === "") return;
    let [json, message]: [unknown?, JSONRPCMessage?] = [];
    try {
      json = JSON.parse(line);
      message = parseJSONRPCMessage(json);
    } catch {
      return this.refuseMalformed(json);
    }
    this.onmessage?.(message);
  }

  private refuseMalformed(json: unknown): void {
    if (json === undefined)
      return this.refuse(ProtocolErrorCode.ParseError, "The line is not JSON. Send one whole message on each line.");
    // Answering a notification, or the client's own complaint, could start an exchange with no end.
    if (unanswerable.safeParse(json).success) return;
    const request = withId.safeParse(json).data;
    if (isJSONRPCRequest({ ...request, params: {} }))
      return this.refuse(ProtocolErrorCode.InvalidParams, "params, and its _meta, must be objects.", request?.id);
    this.refuse(ProtocolErrorCode.InvalidRequest, "The line is not one JSON-RPC 2.0 message.", request?.id);
  }

  private refuse(code: ProtocolErrorCode, message: string, id: string | number | null = null): void {
    this.write({ jsonrpc: "2.0", id, error: { code, message } });
  }

  private write(message: object, done?: () => void): void {
    this.output.write(`${JSON.stringify(message)}\n`, () => done?.());
  }
}
