<!-- The backups that the app has kept. Each opens its preview. -->
<script lang="ts">
  import type { KeptBackup, Reason } from "../../backend/commands";
  import LinkList, { type Link } from "../../controls/LinkList.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { backups } from "../../services/backups.svelte";
  import { decimal } from "../../words/formats";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import { when } from "./when";

  const REASONS: Record<Reason, Phrase> = {
    automatic: phrase("settings-kept-automatic"),
    asked: phrase("settings-kept-asked"),
    "before-restore": phrase("settings-kept-before-restore"),
  };

  const { kept, onclose }: { kept: KeptBackup[]; onclose: () => void } = $props();

  const sizeOf = (bytes: number): string =>
    bytes < 999_000
      ? t("common-kilobytes", { size: Math.ceil(bytes / 1000) })
      : t("common-megabytes", { size: decimal(bytes / 1e6, 1) });

  function linkTo({ number, madeAt, reason, bytes }: KeptBackup): Link {
    const { day, date, time } = when(madeAt);
    const name = phrase("settings-kept-name", { day, date, time });
    return {
      title: t("settings-kept-at", { day, date, time }),
      detail: `${say(REASONS[reason])} · ${sizeOf(bytes)}`,
      open: () => backups.lookAt({ kind: "kept", number }, name),
    };
  }
</script>

<Sheet title={t("settings-automatic")} {onclose}>
  <p class="muted">
    {t("settings-kept-detail")}
  </p>
  <LinkList links={kept.map(linkTo)} />
</Sheet>
