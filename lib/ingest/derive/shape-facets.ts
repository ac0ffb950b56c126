import { memoised } from "@/lib/model/collections";
import type { Facet, FacetWriter } from "@/lib/store/facets";
import type { Shapes } from "@/lib/store/shapes";

const MOST_SETTINGS = 100;
const MOST_SHAPES = 2000;

/** Slice 0 stands for no slice. */
export type Destination = { slice: number } & Pick<Facet, "vehicle" | "pattern">;

type Setting = Pick<Facet, "linked" | "vehicle" | "pattern">;

/** Finds the facets of actions. With no findings, a shape has the same one in every like slice. */
export class ShapeFacets {
  private readonly withoutFindings = memoised(MOST_SETTINGS, (setting: string) =>
    memoised(MOST_SHAPES, (shape: number) => this.idOf(shape, JSON.parse(setting) as Setting, [])),
  );

  constructor(
    private readonly facets: FacetWriter,
    private readonly shapes: Shapes,
    private readonly project: string,
  ) {}

  within({ slice, vehicle, pattern }: Destination) {
    const setting = { linked: slice > 0, vehicle, pattern };
    const usualOf = this.withoutFindings(JSON.stringify(setting));
    return (shape: number, findings: string[]): number =>
      findings.length > 0 ? this.idOf(shape, setting, findings) : usualOf(shape);
  }

  private idOf(shape: number, setting: Setting, findings: string[]): number {
    const { kind, tool, verdict, status, agent, skill } = this.shapes.action(shape);
    const own = { kind, tool, verdict, status, agent, skill };
    return this.facets.idOf({ project: this.project, ...own, ...setting, findings, repeat: false });
  }
}
