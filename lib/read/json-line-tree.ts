import type { LineTree } from "@/lib/model/document";
import { Tokens } from "./json-brackets";

type Children = Record<string, LineTree> | LineTree[];

/** The line of each value in a text that is known to be JSON. A member stands on its key's line. */
export function lineTreeOf(text: string): LineTree | undefined {
  const top: LineTree[] = [];
  const outer: Children[] = [];
  let parent: Children = top;
  let key: { name: string; line: number } | undefined;

  const tokens = new Tokens();
  for (const [line, part] of text.split("\n").entries()) {
    tokens.load(part);
    for (let token = tokens.next(); token !== undefined; token = tokens.next()) {
      if (token === "," || token === ":") continue;
      if (token === "}" || token === "]") {
        parent = outer.pop() ?? top;
      } else if (!key && !Array.isArray(parent)) {
        key = { name: unquoted(part.slice(tokens.start, tokens.end)), line };
      } else {
        const children = childrenOpenedBy(token);
        const at = key?.line ?? line;
        const tree: LineTree = children ? [at, children] : at;
        if (Array.isArray(parent)) parent.push(tree);
        else if (key) parent[key.name] = tree;
        key = undefined;
        if (children) outer.push(parent);
        parent = children ?? parent;
      }
    }
  }
  return top[0];
}

function unquoted(text: string): string {
  return text.includes("\\") ? (JSON.parse(text) as string) : text.slice(1, -1);
}

function childrenOpenedBy(token: string): Children | undefined {
  if (token === "[") return [];
  return token === "{" ? (Object.create(null) as Children) : undefined;
}
