import { post } from '../support/site.ts';

/** A name that would break out of an attribute, and that a CI runner would obey at the start of a line. */
export const HOSTILE_NAME = `::error "'><img src=x onerror=alert(1)><!--&amp;.md`;

/** An article with markup and terminal escapes on both sides of a foreign word. */
export const HOSTILE_POST = post(
  `</script><script>alert(2)</script>"'\u001B[31mこの问题を調べます。::error \\<!-- \\<img src=x>`,
);

/** Its line, as a screen must show it. */
export const HOSTILE_LINE = `</script><script>alert(2)</script>"'\\u{1b}[31mこの问题を調べます。::error \\<!-- \\<img src=x>`;
