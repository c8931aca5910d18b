<!-- Says who the opponent is, in an ending that the tables in use do not hold. -->
<script lang="ts">
  import type { PastTables } from "../../backend/commands";
  import { tables } from "../../services/tables.svelte";
  import TablesOffer from "./TablesOffer.svelte";

  const { pastTables }: { pastTables: PastTables } = $props();

  $effect(() => {
    if (pastTables !== "more-pieces") void tables.refresh();
  });
</script>

{#if pastTables === "more-pieces" ||
  (pastTables === "seven-pieces" && tables.status?.seven === null)}
  <p class="muted">This is past the endgame tables, so you face the engine at full strength.</p>
{:else if pastTables === "six-pieces" && tables.isMissing("six")}
  <p class="muted">
    You face full strength. Perfect play needs tables that take some minutes and 50 MB.
  </p>
  <TablesOffer set="six" />
{:else if pastTables === "seven-pieces" && tables.isMissing("seven")}
  <p class="muted">
    You face full strength. Perfect play needs the seven-piece tables, which Settings can build.
  </p>
{/if}
