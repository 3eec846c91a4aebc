import picocolors from 'picocolors';
import { grouped } from './text.ts';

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

/** The first `most` of a long list, unless the style is verbose. `rest` is the line that counts the others, if any. */
export function shorten<Item>(items: Item[], most: number, style: Style): { shown: Item[]; rest: string[] } {
  if (style.verbose || items.length <= most) return { shown: items, rest: [] };
  const rest = style.colors.dim(`  and ${grouped(items.length - most)} more. ${style.seeAll}`);
  return { shown: items.slice(0, most), rest: [rest] };
}
