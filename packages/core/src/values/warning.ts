import { z } from "zod";

export const warningSchema = z.object({ code: z.string(), message: z.string(), next_step: z.string() });

/** Text from a file may stand in `message`, never in `next_step`. */
export type Warning = z.infer<typeof warningSchema>;
