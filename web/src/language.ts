// The page's language. English is in the engine, and any other is fetched when it is chosen.

import { signal } from "@preact/signals";
import type { Catalog } from "ladders";
import { say, setLanguage } from "ladders";

const FILES = import.meta.glob<string>(["../../crates/ladders/locales/*.ftl", "!**/en.ftl"], {
  query: "?url",
  import: "default",
  eager: true,
});
const URLS = new Map(
  Object.entries(FILES).map(([path, url]) => [path.replace(/.*\/|\.ftl$/g, ""), url]),
);

export const ENGLISH: Catalog = { tag: "en", text: "" };
export const TAGS = [ENGLISH.tag, ...URLS.keys()];

/** The language of the screen. */
export const language = signal(ENGLISH);

/** The words of a catalog's entry. */
export function t(id: string, values: Record<string, string | number | undefined> = {}): string {
  return say(id, JSON.stringify(values));
}

/** The first of the browser's languages that the page has. */
export function browserTag(): string {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return wanted.find((tag) => TAGS.includes(tag)) ?? ENGLISH.tag;
}

export function urlOf(tag: string): string | undefined {
  return URLS.get(tag);
}

export function speak(catalog: Catalog): void {
  setLanguage(catalog);
  document.documentElement.lang = catalog.tag;
  language.value = catalog;
}
