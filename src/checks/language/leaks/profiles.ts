import { japanese } from '../ja/index.ts';
import { makeKorean } from '../ko/index.ts';
import { JAPANESE, type Language } from '../locales/locale.ts';
import { makeChinese } from '../zh/index.ts';
import { makeProfile } from './other-scripts.ts';
import type { Profile } from './profile.ts';

/** The languages that have a folder of their own, by their script. Any other only objects to scripts it doesn't use. */
const BY_SCRIPT: Record<string, (language: Language) => Profile> = {
  Kana: () => japanese,
  Hangul: makeKorean,
  Han: makeChinese,
};

const profiles = new Map<string, Profile>();

/**
 * The profile of a language. For a text that should have been in the `intended` one, it passes that language's
 * letters: the Chinese title of a post that was left in English is no leak. Japanese is held to its rules anywhere.
 */
export function findProfile(language: Language, intended?: Language): Profile {
  const isTolerant = intended !== undefined && language !== JAPANESE && intended.script !== 'Latin';
  const key = `${language.name} ${language.script} ${isTolerant ? intended.name : ''}`;
  const profile =
    profiles.get(key) ??
    (isTolerant
      ? tolerate(findProfile(language), findProfile(intended).letters)
      : (BY_SCRIPT[language.script] ?? makeProfile)(language));
  profiles.set(key, profile);
  return profile;
}

function tolerate(profile: Profile, letters: RegExp): Profile {
  return {
    ...profile,
    findMatches: (scanned) =>
      profile.findMatches(scanned).filter(({ start, end }) => !letters.test(scanned.text.slice(start, end))),
  };
}
