import { DEFAULT_PROJECT } from "@/lib/model/project";

/** Tells apart two sides with one id. As on a slice's page, the default project goes unsaid. */
export function ProjectNote({ project = DEFAULT_PROJECT }: { project?: string }) {
  if (project === DEFAULT_PROJECT) return null;
  return <span className="font-normal text-muted"> in {project}</span>;
}
