import type { Metadata } from "next";
import { ReloadOnceFound } from "@/components/shell/reload-once-found";
import { Link } from "@/components/ui/link";
import { Problem } from "@/components/ui/problem";

export const metadata: Metadata = { title: "Not found" };

export default function NotFound() {
  return (
    <Problem title="Not found" cause="No page, and nothing that was ingested, has this address.">
      <Link href="/sources">See which files were read</Link>
      <ReloadOnceFound />
    </Problem>
  );
}
