import { deflateRawSync, inflateRawSync } from "node:zlib";

/** JSON as text, or deflated where it is long. */
export type PackedJson = string | Uint8Array;

export function packJson(value: unknown, worthDeflating: number): PackedJson {
  const text = JSON.stringify(value);
  return text.length < worthDeflating ? text : deflateRawSync(text, { level: 1 });
}

export function unpackJson<T>(packed: PackedJson): T {
  return JSON.parse(typeof packed === "string" ? packed : inflateRawSync(packed).toString()) as T;
}
