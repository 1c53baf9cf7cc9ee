import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "./icon";

const PAGE = 50;

/** The first of `items`, and a button that shows more, or nothing if those are all. */
export function useLongList<Item>(items: readonly Item[]): [Item[], ComponentChildren] {
  const [most, setMost] = useState(PAGE);
  const left = items.length - most;
  const more = left > 0 && (
    <Button label={t("page-show-more", { count: left })} onClick={() => setMost(most + PAGE)} />
  );
  return [items.slice(0, most), more];
}
