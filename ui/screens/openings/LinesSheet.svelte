<!-- An opening's lines and traps, to pick the one on the board. -->
<script lang="ts">
  import type { OpeningLine } from "../../backend/commands";
  import LinkList, { type Link } from "../../controls/LinkList.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { say, t } from "../../words/say";

  interface Props {
    lines: OpeningLine[];
    traps: Promise<OpeningLine[]>;
    onpick: (line: OpeningLine) => void;
    onclose: () => void;
  }

  const { lines, traps, onpick, onclose }: Props = $props();

  const link = (line: OpeningLine): Link => ({
    title: say(line.title),
    detail: say(line.detail),
    open: () => {
      onpick(line);
      onclose();
    },
  });
</script>

<Sheet title={t("openings-lines-and-traps")} tall {onclose}>
  <LinkList title={t("openings-lines")} links={lines.map(link)} />
  {#await traps}
    <p class="muted" role="status">{t("openings-traps-loading")}</p>
  {:then found}
    {#if found.length > 0}
      <LinkList title={t("openings-traps")} links={found.map(link)} />
    {:else}
      <p class="muted">{t("openings-no-traps")}</p>
    {/if}
  {:catch error}
    {const cause = explain(error)}
    <p class="problem" role="alert">{t("openings-traps-failed", { cause })}</p>
  {/await}
</Sheet>
