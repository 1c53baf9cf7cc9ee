import type { ComponentChildren } from "preact";
import { t } from "../language";

/** The screen for an address that leads nowhere. */
export function DeadEnd({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="splash">
      <img src="./icon.svg" alt="" width="72" height="72" />
      <div role="alert" class="stack">
        <h1>{title}</h1>
        <p class="lines">{children}</p>
      </div>
      <p class="quiet">{t("page-your-own-games-and")}</p>
      <a class="button primary" href="#new">
        {t("page-go-to-your-games")}
      </a>
    </div>
  );
}
