<script lang="ts">
  import { inBytes } from "../../controls/words";
  import { tables } from "../../services/tables.svelte";
  import TableSet from "./TableSet.svelte";

  void tables.refresh();

  const six = $derived(tables.status?.six);
  const seven = $derived(tables.status?.seven);
</script>

<TableSet
  set="six"
  title="Six-piece endings"
  offer="Endings of up to five pieces are built in. Six take some minutes to work out on this device, and about 50 MB."
  done="The computer plays every ending of up to six pieces from its tables."
  isBegun={six !== undefined && six.bytes > 0}
/>
{#if six && seven}
  <TableSet
    set="seven"
    title="Seven-piece endings"
    subject="seven-piece endings"
    offer={`Every ending of four against three, with the six-piece ones. They need ${inBytes(seven.diskBytes)} of disk, and ${inBytes(seven.memoryBytes)} of memory for about ${seven.minutes} minutes on a fast computer.`}
    done="The computer plays every ending of four against three from its tables."
    isBegun={seven.bytes > six.bytes}
  />
{/if}
