<!-- A message for a friend, and each way that this device can pass it on. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import FileDown from "@lucide/svelte/icons/file-down";
  import Image from "@lucide/svelte/icons/image";
  import Share from "@lucide/svelte/icons/share-2";
  import { untrack } from "svelte";
  import type { FriendView } from "../../backend/commands";
  import type { Action } from "../../controls/action";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import { device } from "../shared/device.svelte";
  import QrCode from "./QrCode.svelte";
  import {
    copyMessage,
    copyPicture,
    saveMessage,
    shareMessage,
    shareText,
    textOf,
  } from "./sending";

  const COPIED = phrase("friends-copied");

  interface Props {
    game: FriendView;
    isCopied: boolean;
    onclose: () => void;
  }

  const { game, isCopied, onclose }: Props = $props();

  let news: Phrase = $state.raw(untrack(() => (isCopied ? COPIED : "")));
  let hasFailed = $state(false);

  /** `work` gives what to tell the player, if anything. */
  const way = (
    label: string,
    Icon: Action["Icon"],
    work: () => Promise<Phrase | null>,
  ): Action => ({
    label,
    Icon,
    run: () =>
      work().then(
        (said) => ([hasFailed, news] = [false, said ?? ""]),
        (error: unknown) =>
          ([hasFailed, news] = [true, phrase("friends-not-sent", { cause: explain(error) })]),
      ),
  });

  const ways: Action[] = $derived([
    ...(device.hasShareSheet
      ? [
          way(t("friends-share"), Share, () => shareMessage(game).then(() => null)),
          way(t("friends-share-text"), Share, () => shareText(game).then(() => null)),
        ]
      : [
          way(t("friends-copy"), Copy, () => copyMessage(Promise.resolve(game)).then(() => COPIED)),
          way(t("friends-copy-picture"), Image, () =>
            copyPicture(game).then(() => phrase("friends-picture-copied")),
          ),
        ]),
    way(t("friends-save-file"), FileDown, () =>
      saveMessage(game).then((name) => name && phrase("friends-saved", { file: name })),
    ),
  ]);
</script>

<Sheet title={t("friends-send-title")} {onclose}>
  <p class={["news", { problem: hasFailed }]} role="status">{say(news)}</p>
  <div class="letter">
    <p class="text" data-message>{textOf(game)}</p>
    {#if game.letter?.qr}
      <figure>
        <QrCode rows={game.letter.qr} />
        <figcaption class="muted">{t("friends-qr-caption")}</figcaption>
      </figure>
    {/if}
  </div>
  <div class="ways">
    {#each ways as { label, Icon, run }, index (index)}
      <button type="button" class="button" onclick={run}><Icon size={20} />{say(label)}</button>
    {/each}
  </div>
  {#snippet footer()}
    <button type="button" class="button primary" onclick={onclose}>{t("common-done")}</button>
  {/snippet}
</Sheet>

<style>
  .news {
    font-weight: 600;
  }

  .news:empty {
    position: absolute;
  }

  .letter {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-3);
  }

  .text {
    flex: 1 1 14rem;
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    white-space: pre-line;
    -webkit-user-select: text;
    user-select: text;
  }

  figure {
    flex: 0 0 200px;
    margin: 0;
  }

  figcaption {
    font-size: var(--text-label);
    text-align: center;
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .ways .button {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  @media (max-width: 560px) {
    .letter {
      order: 1;
    }
  }
</style>
