import { useEffect, useState } from "react";
import { useSite } from "../shell/site";

export async function fetchApi<Result>(target: string, signal?: AbortSignal): Promise<Result> {
  const response = await fetch(new URL(target, location.origin), { signal }).catch(() => {
    throw new Error("the server does not answer");
  });
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body as Result;
  const refusal = (body as { error?: { message: string } } | undefined)?.error;
  throw new Error(refusal?.message ?? `the server answered ${response.status}`);
}

interface Answer<Result> {
  target?: string;
  result?: Result;
  failure?: string;
}

/**
 * Asks the API, and again after each ingest or when `version` changes. The last answer stays until
 * the next one comes.
 */
export function useApi<Result>(target: string | undefined, version?: number) {
  const head = useSite().status?.head;
  const [answer, setAnswer] = useState<Answer<Result>>({});

  useEffect(() => {
    if (target === undefined) return;
    const asking = new AbortController();
    const settle = (outcome: Answer<Result>) => {
      if (!asking.signal.aborted) setAnswer({ target, ...outcome });
    };
    fetchApi<Result>(target, asking.signal).then(
      (result) => settle({ result }),
      (error: Error) => settle({ failure: error.message }),
    );
    return () => asking.abort();
  }, [target, head, version]);

  return { result: answer.result, failure: answer.failure, isStale: answer.target !== target };
}
