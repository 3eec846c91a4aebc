import type { AstroIntegrationLogger } from 'astro';
import { type Finding, isError } from '../core/finding.ts';
import { limitListed, type Report } from '../core/report.ts';
import { isRecordable } from '../pipeline/baseline.ts';
import type { Gate } from '../pipeline/gate.ts';
import { formatAnnotations, inGitHubActions } from '../reporters/github.ts';
import { chooseStyle, type Style } from '../reporters/style.ts';
import { formatFindings, formatReport, formatTotals } from '../reporters/terminal.ts';
import { describeFindings } from '../reporters/totals.ts';
import { astroError } from './error.ts';

/** `check` doesn't build, so only a build can list all the findings on its pages. */
function chooseLogStyle({ findings }: Report, logger: AstroIntegrationLogger): Style {
  const command = findings.some(({ page }) => page) ? 'astro build' : 'astro-content-gate check';
  return chooseStyle(process.stdout, {
    verbose: logger.options.level === 'debug',
    seeAll: `Run \`npx ${command} --verbose\` to see the rest.`,
  });
}

/** Logs at the level of the worst finding. Astro's label takes the first line, so that each position begins its own. */
function log(text: string, findings: Finding[], logger: AstroIntegrationLogger): void {
  if (findings.some(isError)) logger.error(`\n${text}`);
  else if (findings.length > 0) logger.warn(`\n${text}`);
  else logger.info(text);
}

/** Writes a report to Astro's log. Returns it as it was listed, without the findings past the limit for one file. */
export function logReport(report: Report, logger: AstroIntegrationLogger): Report {
  const listed = limitListed(report);
  log(formatReport(listed, chooseLogStyle(report, logger)), report.findings, logger);
  return listed;
}

/** Writes some of a report's findings to Astro's log, and the totals of all. */
export function logNews(news: Finding[], report: Report, logger: AstroIntegrationLogger): void {
  const style = chooseLogStyle(report, logger);
  log([...formatFindings(news, style), formatTotals(report, style)].join('\n'), news, logger);
}

/** Astro doesn't notice a change to a module that the content config imports, such as one that holds a default. */
const STALE_STORE = ' If you have mended what a schema or a loader adds, run `astro build --force`.';

/**
 * Ends a build or a sync with its report. The findings go to the log and not into the error, because Astro renders an
 * error's message as Markdown.
 */
export function logAndFail(report: Report, gate: Gate, root: string, logger: AstroIntegrationLogger): void {
  const { findings } = logReport(report, logger);
  if (inGitHubActions()) {
    for (const line of formatAnnotations(findings, root)) process.stdout.write(`${line}\n`);
  }
  const errors = report.findings.filter(isError);
  if (errors.length === 0) return;
  const hint = `Fix the errors listed above.${errors.some(({ field }) => field) ? STALE_STORE : ''}${suggestBaseline(errors, gate)}`;
  throw astroError(`The content was rejected: ${describeFindings(errors)}`, hint);
}

/** A site with a baseline has chosen to fail on new findings, but its baseline may be older than the check of pages. */
function suggestBaseline(errors: Finding[], { baseline }: Gate): string {
  const isNewToPages = errors.some(({ page }) => page) && ![...(baseline?.values() ?? [])].some(({ page }) => page);
  if (baseline ? !isNewToPages : !errors.some(isRecordable)) return '';
  const command = `npx astro-content-gate baseline${baseline ? ' --accept-new' : ''}`;
  return ` To accept what is there today and fail only on new findings, run \`${command}\`.`;
}
