<!-- How a text was read, to be checked and mended before any of it is kept. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import PenLine from "@lucide/svelte/icons/pen-line";
  import { onDestroy, untrack } from "svelte";
  import type { ReadingView } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { notices } from "../../services/notices.svelte";
  import { t } from "../../words/say";
  import ReadGame from "./ReadGame.svelte";

  /** The text is read again once the typing pauses. */
  const PAUSE_MS = 250;

  interface Props {
    /** The file's. */
    name?: string;
    first: ReadingView;
    /** What keeping this reading would do, unless it cannot be kept. */
    action: (view: ReadingView) => string | undefined;
    mend: (text: string, index: number) => Promise<ReadingView>;
    show: (index: number, text: string) => Promise<ReadingView | undefined>;
    onkeep: (view: ReadingView) => void;
    onclose: () => void;
  }

  const { name, first, action, mend, show, onkeep, onclose }: Props = $props();

  let view = $state.raw(untrack(() => first));
  let text = $state(untrack(() => first.text));
  let isMending = $state(false);
  let isTyped = false;
  let isOver = false;
  let pause: ReturnType<typeof setTimeout> | undefined;
  let turn = Promise.resolve();

  onDestroy(() => {
    isOver = true;
    clearTimeout(pause);
  });

  /** Does some work after all that came before it, and after any typing has been read. */
  function inTurn(work?: () => void | Promise<void>): void {
    clearTimeout(pause);
    const step = async (): Promise<void> => {
      if (isTyped && !isOver) {
        isTyped = false;
        view = await mend(text, view.index);
      }
      if (!isOver) await work?.();
    };
    turn = turn.then(step).catch((error: unknown) => notices.report(error));
  }

  function oninput(): void {
    isTyped = true;
    clearTimeout(pause);
    pause = setTimeout(inTurn, PAUSE_MS);
  }

  function step(by: 1 | -1): void {
    inTurn(async () => {
      view = (await show(Math.max(0, view.index + by), text)) ?? view;
      text = view.text;
    });
  }

  function keep(): void {
    inTurn(() => {
      if (!action(view)) return;
      isOver = true;
      onkeep(view);
    });
  }

  /** Puts the caret on the line of the fault, if there is one. */
  function takeFocus(field: HTMLTextAreaElement): void {
    const line = untrack(() => view.game?.fault?.line ?? 1);
    const above = field.value.split("\n").slice(0, line - 1);
    const at = above.reduce((length, { length: more }) => length + more + 1, 0);
    field.setSelectionRange(at, at);
    field.focus();
  }
</script>

<Sheet title={t("shared-check-reading")} tall {onclose}>
  <p class="muted">
    {#if name}
      <strong>{name}</strong>
    {/if}
    {view.isGuessed ? t("shared-guessed") : t("shared-not-guessed")}
    {#if view.games > 1 && view.faulty > 0}
      <span class="problem">{t("shared-unreadable", { count: view.faulty })}</span>
    {/if}
  </p>
  {#if view.games > 1 && view.game}
    <div class="steps">
      <button
        type="button"
        class="button"
        aria-label={t("shared-previous-game")}
        disabled={view.index === 0}
        onclick={() => step(-1)}
      >
        <ChevronLeft size={22} />
      </button>
      <p role="status">
        <strong>{t("shared-game-of", { number: view.game.number, total: view.games })}</strong>
        {#if view.shown < view.games}
          <span class="muted"
            >{t("shared-to-check", { number: view.index + 1, total: view.shown })}</span
          >
        {/if}
      </p>
      <button
        type="button"
        class="button"
        aria-label={t("shared-next-game")}
        disabled={view.index + 1 >= view.shown}
        onclick={() => step(1)}
      >
        <ChevronRight size={22} />
      </button>
    </div>
  {/if}
  {#if isMending}
    <textarea
      class="text-field"
      rows="6"
      aria-label={t("shared-the-text")}
      spellcheck="false"
      autocapitalize="off"
      bind:value={text}
      {oninput}
      {@attach takeFocus}
    ></textarea>
  {/if}
  {#if view.game}
    <ReadGame game={view.game} />
  {:else}
    <p class="problem" role="alert">{t("shared-no-game")}</p>
  {/if}
  {#snippet footer()}
    {#if isMending}
      <button type="button" class="button" onclick={onclose}>{t("common-cancel")}</button>
    {:else}
      <button type="button" class="button" onclick={() => (isMending = true)}>
        <PenLine size={20} />{t("shared-mend-text")}
      </button>
    {/if}
    <button type="button" class="button primary" disabled={!action(view)} onclick={keep}>
      {action(view) ?? t("shared-nothing-to-keep")}
    </button>
  {/snippet}
</Sheet>

<style>
  p {
    overflow-wrap: anywhere;
    font-size: var(--text-small);
  }

  p > :is(strong, span) {
    display: block;
  }

  strong {
    color: var(--text);
  }

  .steps {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    text-align: center;
  }

  .steps p {
    flex: 1;
  }

  .steps button {
    padding: 0;
  }

  textarea {
    min-height: 9.5em;
    padding-block: var(--space-2);
    resize: none;
    font-variant-numeric: tabular-nums;
  }
</style>
