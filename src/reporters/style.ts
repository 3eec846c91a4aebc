import picocolors from 'picocolors';

/** How text for people is to look. */
export interface Style {
  colors: ReturnType<typeof picocolors.createColors>;
  /** Print everything, however long. */
  verbose: boolean;
  /** What to do to see everything, for output that was cut short. */
  seeAll: string;
}

/** Colour goes to terminals only, unless `NO_COLOR` or `FORCE_COLOR` says otherwise. */
export function chooseStyle(stream: { isTTY?: boolean }, { verbose, seeAll }: Omit<Style, 'colors'>): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : stream.isTTY === true && TERM !== 'dumb';
  return { colors: picocolors.createColors(wanted && !NO_COLOR), verbose, seeAll };
}
