<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { commands } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import { t } from "../../words/say";
  import Contents from "./Contents.svelte";

  const waysOut: Omit<ComponentProps<typeof Contents>, "course"> = $props();
</script>

{#await commands.course() then course}
  <Contents {course} {...waysOut} />
{:catch error}
  <Page title={t("common-learn")}>
    <p class="problem" role="alert">{t("learn-unopened", { cause: explain(error) })}</p>
  </Page>
{/await}
