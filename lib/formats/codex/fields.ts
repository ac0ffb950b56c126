import { z } from "zod";
import { fields } from "../logs/fields";
import {
  amount,
  counted,
  flag,
  identifier,
  integer,
  name,
  time,
  variants,
  word,
} from "../logs/keepers";

const TOKENS = {
  input_tokens: counted("input"),
  cached_input_tokens: counted("cacheRead"),
  cache_write_input_tokens: counted("cacheWrite"),
  output_tokens: counted("output"),
  reasoning_output_tokens: amount,
  total_tokens: amount,
};

const tokens = fields(TOKENS);

/** Its input and output tell one response from the next. Nothing is summed from it. */
const runningTotal = fields({
  ...TOKENS,
  cached_input_tokens: amount,
  cache_write_input_tokens: amount,
});

const source = variants(
  {
    client: word,
    subagent: fields({
      subagent: fields({
        thread_spawn: fields({ parent_thread_id: name, agent_nickname: name, agent_role: name }),
      }),
    }),
  },
  (raw) => (typeof raw === "string" ? "client" : "subagent"),
);

const item = {
  type: word,
  id: name,
  call_id: name,
  name: identifier,
  namespace: identifier,
  role: word,
  status: word,
};

export const lineFields = fields({
  type: word,
  timestamp: time,
  ordinal: amount,
  payload: fields({
    ...item,
    forked_from_id: name,
    parent_thread_id: name,
    source,
    agent_nickname: name,
    agent_role: name,
    cli_version: identifier,
    turn_id: name,
    model: name,
    approval_policy: word,
    exit_code: integer,
    success: flag,
    duration: fields({ secs: amount, nanos: amount }),
    duration_ms: amount,
    new_thread_id: name,
    info: fields({ total_token_usage: runningTotal, last_token_usage: tokens }),
    response_id: name,
    usage: tokens,
  }),
});

/** The earliest layout has no envelope: a header, and then each item as a line of its own. */
export const bareFields = fields({ ...item, timestamp: time });

export const lineSchema = z.union([lineFields.schema, bareFields.schema]);
