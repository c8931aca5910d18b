<!-- A new game's clock: none, one of the usual ones, or the player's own. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { TimeControl } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import { reveal } from "../../controls/scroll";
  import { t } from "../../words/say";
  import { controlSaid } from "./clock-words";

  const USUAL: Record<string, TimeControl | null> = {
    none: null,
    blitz: { seconds: 300, increment: 3, moves: null },
    rapid: { seconds: 900, increment: 10, moves: null },
    hourly: { seconds: 3600, increment: 0, moves: 30 },
  };
  const CUSTOM = "custom";
  const options = $derived([
    { value: "none", label: t("newgame-no-clock") },
    { value: "blitz", label: "5+3" },
    { value: "rapid", label: "15+10" },
    { value: "hourly", label: t("newgame-hourly-clock") },
    { value: CUSTOM, label: t("newgame-custom-clock") },
  ]);

  interface Props {
    clock: TimeControl | null;
    /** With nothing, for what is typed and is no clock. */
    onchange: (clock: TimeControl | null | undefined) => void;
  }

  const { clock, onchange }: Props = $props();

  const first = untrack(() => clock);
  const isFirst = (name: string): boolean => JSON.stringify(USUAL[name]) === JSON.stringify(first);
  let chosen = $state(Object.keys(USUAL).find(isFirst) ?? CUSTOM);
  const typed = $state({
    minutes: String((first?.seconds ?? 600) / 60),
    increment: String(first?.increment ?? 0),
    moves: String(first?.moves ?? ""),
  });

  function readTyped(): TimeControl | undefined {
    const [minutes, increment, moves] = [typed.minutes, typed.increment, typed.moves].map((text) =>
      text.trim().replace(",", "."),
    );
    const areWhole = [increment, moves].every((text) => /^\d{0,6}$/.test(text ?? ""));
    if (!areWhole || !/^\d{1,6}(\.\d+)?$/.test(minutes ?? "")) return undefined;
    return {
      seconds: Math.round(Number(minutes) * 60),
      increment: Number(increment),
      moves: moves ? Number(moves) : null,
    };
  }

  const control = $derived(chosen === CUSTOM ? readTyped() : USUAL[chosen]);

  function choose(name: string): void {
    chosen = name;
    onchange(control);
  }

  // What was typed is gone if the row was folded, and so must its fault be.
  onMount(() => onchange(control));
</script>

{#snippet field(label: string, key: keyof typeof typed, placeholder = "")}
  <label>
    {label}
    <input
      class="text-field"
      inputmode={key === "minutes" ? "decimal" : "numeric"}
      autocomplete="off"
      {placeholder}
      value={typed[key]}
      oninput={({ currentTarget }) => {
        typed[key] = currentTarget.value;
        onchange(control);
      }}
    >
  </label>
{/snippet}

<Choice legend={t("newgame-clock")} {options} value={chosen} onchange={choose} />
{#if chosen === CUSTOM}
  <div class="fields" {@attach reveal}>
    {@render field(t("newgame-clock-minutes"), "minutes")}
    {@render field(t("newgame-clock-increment"), "increment")}
    {@render field(t("newgame-clock-moves"), "moves", t("newgame-all-moves"))}
  </div>
{/if}
{#if control}
  <p class="muted">{controlSaid(control)}.</p>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    align-items: end;
    gap: var(--space-2);
  }

  label {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-small);
  }

  input {
    font-size: 1rem;
  }
</style>
