"use client";

import type { ReactNode } from "react";
import type { Choices } from "@/lib/views/core/list";
import type { Asked } from "../url/asked";
import { useFilters, useNavigation } from "../url/navigation";
import { formatCount } from "../values/format";
import { Chips } from "./chips";
import { ChoiceMenu } from "./choice-menu";
import { ExportLinks } from "./export-links";
import { narrowingNames } from "./narrowing";
import { PeriodMenu } from "./period-menu";
import { ProjectMenu } from "./project-menu";
import { SearchBox } from "./search-box";

/** A button that sets one parameter to one value. */
export interface Toggle {
  name: string;
  value: string;
  label: string;
}

interface Props {
  list: { asked: Asked; choices?: Choices; undated?: number };
  /** What CSV and JSON give, where that is not the list that has the choices. */
  exported?: Asked;
  /** The filters that get a menu. Any other that is in force gets a chip. */
  menus?: string[];
  toggles?: Toggle[];
  /** The placeholder of a box for `q`. */
  search?: string;
  /** Leave out the project and the period, on a page that is about one item. */
  unscoped?: boolean;
  children?: ReactNode;
}

export function FilterBar(props: Props) {
  const { list, exported, menus = [], toggles = [], search, unscoped, children } = props;
  const { filter } = useNavigation();
  const parameters = useFilters();
  const isOn = ({ name, value }: Toggle) => parameters.get(name) === value;
  const withControl = [
    ...(unscoped ? ["project"] : ["project", "from", "to"]),
    ...(search ? ["q"] : []),
    ...menus.flatMap((name) => [name, `not_${name}`]),
    ...toggles.filter(isOn).map(({ name }) => name),
  ];
  const others = narrowingNames(list.asked.filters).filter((name) => !withControl.includes(name));

  return (
    <div role="group" aria-label="Filters" className="flex flex-wrap items-center gap-2">
      {search && <SearchBox placeholder={search} />}
      {!unscoped && <ProjectMenu />}
      {!unscoped && <PeriodMenu />}
      {menus.map((name) => (
        <ChoiceMenu key={name} name={name} asked={list.asked} choices={list.choices} />
      ))}
      {toggles.map((toggle) => (
        <button
          key={toggle.label}
          type="button"
          className="button"
          data-on={isOn(toggle)}
          aria-pressed={isOn(toggle)}
          onClick={() => filter({ [toggle.name]: isOn(toggle) ? undefined : toggle.value })}
        >
          {toggle.label}
        </button>
      ))}
      {children}
      <Chips names={others} />
      <ExportLinks asked={exported ?? list.asked} />
      {Boolean(list.undated) && (
        <p className="basis-full text-muted">
          The period leaves out{" "}
          <button
            type="button"
            className="link"
            onClick={() => filter({ from: undefined, to: undefined, undated: "true" })}
          >
            {formatCount(list.undated ?? 0)} with no time
          </button>
          .
        </p>
      )}
    </div>
  );
}
