/// <reference lib="es2024.string" />
import { isAscii, isUtf8 } from "node:buffer";
import { StringDecoder } from "node:string_decoder";
import type { Problem } from "@/lib/model/problem";

const BYTE_ORDER_MARK = "\uFEFF";
/** Half of a surrogate pair, which no UTF-8 decodes to. */
const UNDECODED = "\uDC80";
const PART_SIZE = 16 * 1024;

/** Bytes that are not UTF-8 leave a mark, so that only the document that holds them is refused. */
export function decodeLine(bytes: Buffer): string {
  if (isAscii(bytes)) return bytes.toString("latin1");
  const text = isUtf8(bytes) ? bytes.toString("utf8") : decodeWithMarks(bytes);
  // Joining files leaves their byte-order marks at the start of later lines too.
  return withoutByteOrderMark(text);
}

export function withoutByteOrderMark(text: string): string {
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

/** In parts, since each mark takes tens of bytes while it is made. */
function decodeWithMarks(bytes: Buffer): string {
  const decoder = new StringDecoder("utf8");
  const marked = (text: string) => text.split("\uFFFD").join(UNDECODED);
  let text = "";
  for (let at = 0; at < bytes.length; at += PART_SIZE) {
    text += marked(decoder.write(bytes.subarray(at, at + PART_SIZE)));
  }
  return text + marked(decoder.end());
}

/** For the text of a document that starts on a line. */
export function encodingProblemIn(text: string, firstLine: number): Problem | undefined {
  if (text.isWellFormed()) return undefined;
  const line = firstLine + text.split("\n").findIndex((each) => !each.isWellFormed());
  const message = "the text is not UTF-8 or UTF-16; save the file as UTF-8";
  return { line, code: "invalid_encoding", message };
}

/** In Shift-JIS and GBK, a character can end in the byte of a backslash. */
export function mayHideQuote(text: string): boolean {
  return text.includes(`${UNDECODED}\\"`);
}
