// Catalogs are kept once they are fetched, so that a language works with no signal.

import type { Catalog } from "ladders";
import { browserTag, ENGLISH, speak, TAGS, t, urlOf } from "../language";
import { Setting } from "./settings";

export const isTag = (stored: unknown): boolean => TAGS.includes(stored as string);

const chosenTag = new Setting<string | undefined>("language", undefined, isTag);

/** With no signal, the catalog of an earlier version will do. */
export async function catalogOf(tag: string): Promise<Catalog> {
  const url = urlOf(tag);
  if (!url) return ENGLISH;
  const kept = new Setting(
    `catalog-${tag}`,
    { url: "", text: "" },
    (stored) => typeof (stored as Catalog).text === "string",
  );
  if (kept.value.url !== url) {
    const response = await fetch(url).catch(() => undefined);
    const text = response?.ok ? await response.text().catch(() => "") : "";
    // A network's sign-in page may answer in its place.
    if (text.includes("board-title =")) kept.set({ url, text });
  }
  if (!kept.value.text) throw new Error(t("page-language-offline"));
  return { tag, text: kept.value.text };
}

/** Speaks the language that was last chosen, or else the browser's, or else English. */
export async function restoreLanguage(): Promise<void> {
  await catalogOf(chosenTag.value ?? browserTag())
    .then(speak)
    .catch(() => {});
}

let latest = "";

export async function chooseLanguage(tag: string): Promise<void> {
  latest = tag;
  const catalog = await catalogOf(tag);
  if (tag !== latest) return;
  chosenTag.set(tag);
  speak(catalog);
}
