/** The six months that all generated data falls in. */
export const FIRST_DAY = Date.UTC(2026, 0, 1);
export const DAYS = 180;

/** For records that are added to that data. */
export const LATER = Date.UTC(2026, 6, 1);
