import { useState } from "preact/hooks";
import { language, TAGS, t } from "../language";
import { chooseLanguage } from "../store/languages";
import type { Options } from "./fields";
import { Problem } from "./fields";
import { Icon } from "./icon";
import { messageOf } from "./words";

/** Each language by its own name for itself. */
export const LANGUAGES: Options<string> = TAGS.map((tag) => {
  const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  return [tag, name.charAt(0).toUpperCase() + name.slice(1)];
});

export function LanguagePicker() {
  const [problem, setProblem] = useState<{ text?: string }>({});
  const choose = (tag: string) =>
    chooseLanguage(tag).then(
      () => document.querySelector<HTMLElement>(".language select")?.focus(),
      (error) => setProblem({ text: messageOf(error) }),
    );
  return (
    <div>
      <label class="language row">
        <Icon name="globe" />
        <select
          aria-label={t("page-language")}
          value={language.value.tag}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {LANGUAGES.map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Problem text={problem.text} />
    </div>
  );
}
