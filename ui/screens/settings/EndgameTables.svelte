<script lang="ts">
  import { tables } from "../../services/tables.svelte";
  import { t } from "../../words/say";
  import { inBytes } from "../shared/sizes";
  import TableSet from "./TableSet.svelte";

  const six = $derived(tables.status?.six);
  const seven = $derived(tables.status?.seven);
</script>

<TableSet
  set="six"
  title={t("settings-six")}
  offer={t("settings-six-offer")}
  done={t("settings-six-built")}
  isBegun={six !== undefined && six.bytes > 0}
/>
{#if six && seven}
  <TableSet
    set="seven"
    title={t("settings-seven")}
    offer={t("settings-seven-offer", {
      disk: inBytes(seven.diskBytes),
      memory: inBytes(seven.memoryBytes),
      minutes: seven.minutes,
    })}
    done={t("settings-seven-built")}
    isBegun={seven.bytes > six.bytes}
  />
{/if}
