// What another transport needs to serve the same tools: `createServer(createSession(folder), { onCall }).connect(…)`.
export { diskFolder } from "./folder/disk-folder.js";
export type { Folder } from "./folder/folder.js";
export { memoryFolder } from "./folder/memory-folder.js";
export { type CallRecord, createServer } from "./mcp/server.js";
export { createSession, type Session, type SessionOptions } from "./session.js";
export { tools } from "./tools/index.js";
