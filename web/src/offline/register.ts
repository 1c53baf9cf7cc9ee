import { signal } from "@preact/signals";
import { t } from "../language";
import { hasUnsaved } from "../store/collection";
import { announce } from "../ui/notices";

/** Whether the page would open with no signal. */
export const worksOffline = signal(false);

/** Installs the service worker, and offers each new version once it has fully arrived. */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("./sw.js");
  let wanted = false;
  worksOffline.value = workers.controller !== null;

  workers.addEventListener("controllerchange", () => {
    // The old version's files are gone, so other tabs follow, unless that would lose a game.
    if (worksOffline.value && (wanted || !hasUnsaved())) location.reload();
    worksOffline.value = true;
  });

  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    announce(t("page-a-new-version-of"), {
      label: t("page-update"),
      run() {
        wanted = true;
        if (registration.waiting) registration.waiting.postMessage("take over");
        else location.reload();
      },
    });
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();

  // An installed app may stay open for weeks. With no signal the check fails, which is fine.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
