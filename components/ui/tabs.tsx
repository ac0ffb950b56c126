import { formatCount } from "../values/format";

/** For a link to a tab from further down its page. */
export const TABS_ID = "tabs";

export interface Tab {
  id: string;
  label: string;
  href: string;
  count?: number;
}

/** Each tab is an address of its own, so Back and a pasted link find it again. */
export function Tabs({ label, tabs, current }: { label: string; tabs: Tab[]; current: string }) {
  return (
    <nav id={TABS_ID} aria-label={label} className="flex flex-wrap gap-x-4 border-b">
      {tabs.map((tab) => (
        <a
          key={tab.id}
          href={tab.href}
          aria-current={tab.id === current ? "page" : undefined}
          className="-mb-px border-b-2 border-transparent py-1.5 text-muted hover:text-ink aria-[current]:border-accent aria-[current]:font-semibold aria-[current]:text-ink"
        >
          {tab.label}
          {tab.count !== undefined && ` ${formatCount(tab.count)}`}
        </a>
      ))}
    </nav>
  );
}
