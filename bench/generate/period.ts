/** The six months that all generated data falls in. */
export const FIRST_DAY = Date.UTC(2026, 0, 1);
export const DAYS = 180;
