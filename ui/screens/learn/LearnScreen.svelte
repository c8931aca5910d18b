<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { commands } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import Contents from "./Contents.svelte";

  const waysOut: Omit<ComponentProps<typeof Contents>, "course"> = $props();
</script>

{#await commands.course() then course}
  <Contents {course} {...waysOut} />
{:catch error}
  <Page title="Learn">
    <p class="problem" role="alert">The course could not be opened: {explain(error)}.</p>
  </Page>
{/await}
