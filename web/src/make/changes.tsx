import { sentence } from "ladders";
import { t } from "../language";

/** What to do to a bought board, to make it the adjusted one. */
export function ChangeList({ changes }: { changes: string[] }) {
  return (
    <>
      <h2>{t("page-changes-to-the-original")}</h2>
      <ol class="prose">
        {changes.map((change) => (
          <li key={change}>{sentence(change)}</li>
        ))}
      </ol>
    </>
  );
}

export function ChangeCard({ changes }: { changes: string[] }) {
  return changes.length > 0 ? (
    <section class="card stack">
      <ChangeList changes={changes} />
    </section>
  ) : null;
}
