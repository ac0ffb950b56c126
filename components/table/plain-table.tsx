import { Term } from "../values/term";
import type { Column } from "./column";
import { rowKeys } from "./row-keys";
import type { RowProps } from "./use-row-selection";

interface Props<Item> {
  label: string;
  items: Item[];
  columns: Column<Item>[];
  rowProps?(item: Item): RowProps;
}

/** Rows that are all at hand. It scrolls sideways on its own, so the page never has to. */
export function PlainTable<Item>({ label, items, columns, rowProps }: Props<Item>) {
  const rows = items.map((item) => ({ item, props: rowProps?.(item) }));
  const keys = rowKeys(rows.map(({ props }) => props?.["data-row"]));
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="card scrolls-sideways @container print:overflow-visible"
    >
      <table className="data-table" aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ id, header, term, layout }) => (
              <th key={id} scope="col" className={layout === "numeric" ? layout : undefined}>
                {term ? <Term name={term}>{header}</Term> : header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ item, props }, index) => (
            <tr key={keys[index]} {...props}>
              {columns.map(({ id, layout = "clipped", cell }, position) =>
                position === 0 ? (
                  <th key={id} scope="row" className={layout}>
                    {cell(item)}
                  </th>
                ) : (
                  <td key={id} className={layout}>
                    {cell(item)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
