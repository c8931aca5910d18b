<!-- Between two people a handicap is in plain sight, and the stronger of them gives it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { commands, type Giver, type Profile, type Start } from "../../backend/commands";
  import { SIDE_NAMES } from "../../board/pieces";
  import Choice from "../../controls/Choice.svelte";
  import { reveal } from "../../controls/scroll";
  import { players } from "../../services/players.svelte";
  import { say, t } from "../../words/say";

  const amounts = $derived([
    { value: 0, label: t("newgame-no-handicap") },
    { value: 1, label: t("newgame-one-man") },
    { value: 2, label: "2" },
    { value: 3, label: "3" },
    { value: 4, label: "4" },
  ]);

  interface Props {
    start: Start | null;
    /** Nothing for two players who have no names. */
    guest: Profile | undefined;
  }

  let { start = $bindable(), guest }: Props = $props();

  let stronger: Giver = "player";

  const handicap = $derived(start?.kind === "handicap" ? start : undefined);

  function setGiver(giver: Giver): void {
    if (handicap) start = { ...handicap, giver };
  }

  function setMen(men: number): void {
    start = men === 0 ? null : { kind: "handicap", men, giver: handicap?.giver ?? stronger };
  }

  async function compareWith(opponent: Profile | undefined): Promise<void> {
    const answer = opponent ? await commands.strongerOfTwo(opponent.id) : "player";
    if (opponent?.id !== guest?.id) return;
    stronger = answer;
    setGiver(stronger);
  }

  $effect(() => {
    const opponent = guest;
    untrack(() => compareWith(opponent));
  });
</script>

<Choice
  legend={t("newgame-handicap")}
  options={amounts}
  value={handicap?.men ?? 0}
  onchange={setMen}
/>
{#if handicap}
  <div {@attach reveal}>
    <Choice
      legend={t("newgame-who-is-short")}
      options={[
        { value: "player", label: say(guest ? players.open.name : SIDE_NAMES.red) },
        { value: "opponent", label: say(guest?.name ?? SIDE_NAMES.white) },
      ]}
      value={handicap.giver}
      onchange={setGiver}
    />
  </div>
{/if}

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
