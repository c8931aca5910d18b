<!-- A problem that cannot be set, and why. -->
<script lang="ts">
  import Page from "../../controls/Page.svelte";
  import { tables } from "../../services/tables.svelte";
  import { say, t } from "../../words/say";
  import Invitation from "../shared/Invitation.svelte";
  import TablesOffer from "./TablesOffer.svelte";
  import type { WayOn } from "./way-on";

  interface Props {
    title: string;
    reason: string;
    onward: WayOn;
    /** Larger tables have been built, which may settle it. */
    onbuilt: () => void;
    onstudy: () => void;
    onback: () => void;
  }

  const { title, reason, onward, onbuilt, onstudy, onback }: Props = $props();

  const missing = $derived((["six", "seven"] as const).find((set) => tables.isMissing(set)));
  let wasBuilding = false;

  void tables.refresh();

  $effect(() => {
    const isBuilding = tables.progress !== undefined;
    if (wasBuilding && !isBuilding && !tables.failure) onbuilt();
    wasBuilding = isBuilding;
  });
</script>

<Page {title} {onback}>
  <Invitation
    piece="white-king"
    title={t("practice-set-aside")}
    detail={reason}
    action={say(onward.label)}
    onclick={onward.run}
  />
  <button type="button" class="button" onclick={onstudy}>{t("practice-open-in-study")}</button>
  {#if missing}
    <section class="card">
      <p>
        {t("practice-tables-would-help")}
        {#if missing === "six"}
          {t("practice-six-cost")}
        {/if}
      </p>
      <TablesOffer set={missing} />
    </section>
  {/if}
</Page>

<style>
  section {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
    padding: var(--space-4);
  }
</style>
