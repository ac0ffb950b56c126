import { WordBadge } from "./badge";
import { formatCount } from "./format";

interface Props {
  broken: number;
  cannot_tell: number;
  /** For a column with room for one badge's words: the second badge gives only its count. */
  narrow?: boolean;
}

export function CheckCounts({ broken, cannot_tell, narrow }: Props) {
  const isCut = narrow && broken > 0 && cannot_tell > 0;
  return (
    <span
      className="relative inline-flex gap-1"
      title={isCut ? `${broken} broken, ${cannot_tell} cannot tell` : undefined}
    >
      {broken > 0 && <WordBadge word="broken">{formatCount(broken)} broken</WordBadge>}
      {cannot_tell > 0 && (
        <WordBadge word="cannot_tell">
          {formatCount(cannot_tell)}{" "}
          <span className={isCut ? "not-print:sr-only" : undefined}>cannot tell</span>
        </WordBadge>
      )}
      {broken + cannot_tell === 0 && <span className="text-muted">none</span>}
    </span>
  );
}
