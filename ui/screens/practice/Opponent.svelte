<!-- Says who the opponent is, in an ending that the tables in use do not hold. -->
<script lang="ts">
  import type { PastTables } from "../../backend/commands";
  import { tables } from "../../services/tables.svelte";
  import { t } from "../../words/say";
  import TablesOffer from "./TablesOffer.svelte";

  const { pastTables }: { pastTables: PastTables } = $props();

  $effect(() => {
    if (pastTables !== "more-pieces") void tables.refresh();
  });
</script>

{#if pastTables === "more-pieces" ||
  (pastTables === "seven-pieces" && tables.status?.seven === null)}
  <p class="muted">{t("practice-past-tables")}</p>
{:else if pastTables === "six-pieces" && tables.isMissing("six")}
  <p class="muted">
    {t("practice-needs-six")}
  </p>
  <TablesOffer set="six" />
{:else if pastTables === "seven-pieces" && tables.isMissing("seven")}
  <p class="muted">
    {t("practice-needs-seven")}
  </p>
{/if}
