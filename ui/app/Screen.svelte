<!-- Draws one visit's screen, and tells it where each of its ways out leads. -->
<script lang="ts" module>
  /** Play is the first screen. The others are loaded when first opened. */
  const load = {
    friend: () => import("../screens/friends/FriendScreen.svelte"),
    player: () => import("../screens/player/PlayerScreen.svelte"),
    club: () => import("../screens/club/ClubScreen.svelte"),
    roundRobin: () => import("../screens/club/RoundRobinScreen.svelte"),
    learn: () => import("../screens/learn/LearnScreen.svelte"),
    lesson: () => import("../screens/practice/LessonScreen.svelte"),
    task: () => import("../screens/practice/TaskScreen.svelte"),
    puzzles: () => import("../screens/puzzles/PuzzlesScreen.svelte"),
    openings: () => import("../screens/openings/OpeningsScreen.svelte"),
    opening: () => import("../screens/openings/OpeningScreen.svelte"),
    problems: () => import("../screens/problems/BooksScreen.svelte"),
    problem: () => import("../screens/practice/ProblemScreen.svelte"),
    guess: () => import("../screens/guess/GuessScreen.svelte"),
    games: () => import("../screens/games/GamesScreen.svelte"),
    study: () => import("../screens/study/StudyScreen.svelte"),
    review: () => import("../screens/review/ReviewScreen.svelte"),
    together: () => import("../screens/review/TogetherScreen.svelte"),
    settings: () => import("../screens/settings/SettingsScreen.svelte"),
    about: () => import("../screens/settings/AboutScreen.svelte"),
  };
</script>

<script lang="ts">
  import { type ComponentProps, onMount, untrack } from "svelte";
  import {
    type Activity,
    commands,
    type GameRef,
    type OpeningRef,
    type RoundRobinId,
    type Subject,
    type TaskRequest,
  } from "../backend/commands";
  import NewGameSheet from "../screens/play/NewGameSheet.svelte";
  import PlayScreen from "../screens/play/PlayScreen.svelte";
  import type { PlayState } from "../screens/play/state.svelte";
  import { setMemory } from "../services/memory";
  import type { Phrase } from "../words/say";
  import { navigation, type Visit } from "./navigation.svelte";
  import { labelOnwardTo, routeOf } from "./round";
  import { placeOf } from "./routes";
  import { restoreScroll } from "./scroll-positions";

  const { visit, play }: { visit: Visit; play: PlayState } = $props();
  const { route, memory, scrolled } = untrack(() => visit);

  setMemory(memory);
  onMount(() => restoreScroll(scrolled));

  const onback = navigation.back;
  const onplay = (): void => navigation.open("play");
  const onlesson = (name: string): void => navigation.push({ screen: "lesson", name });
  const onstudy = (subject: Subject): void => navigation.push({ screen: "study", subject });
  const onopening = (opening: OpeningRef): void => navigation.push({ screen: "opening", opening });
  const ontask = (request: TaskRequest, title: Phrase): void =>
    navigation.push({ screen: "task", request, title, from: placeOf(route) });
  const onsolve = (game: GameRef): void =>
    navigation.push({ screen: "problem", game, from: placeOf(route) });
  const onplayer = (): void => navigation.open("player");
  const onroundrobin = (id: RoundRobinId): void => navigation.push({ screen: "round-robin", id });
  const onsettings = (): void => navigation.open("settings");

  /** For a step of Today's round: on to the next step, or after the last back to the player's page. */
  const onward = "round" in route && route.round ? onwardThrough(route.round) : undefined;

  function onwardThrough([next, ...rest]: Activity[]): { label: Phrase; run: () => void } {
    const run = next ? (): void => navigation.replace(routeOf(next, rest)) : onback;
    return { label: labelOnwardTo(next), run };
  }

  async function onresume(row: GameRef): Promise<void> {
    const game = await commands.friendGameOf(row);
    if (game) navigation.push({ screen: "friend", game });
    else await play.resume(row).then(onplay);
  }

  function onlevel(level: number): void {
    play.openNewGame(level);
    onplay();
  }
</script>

{#snippet playFrom(from: ComponentProps<typeof NewGameSheet>["from"], onclose: () => void)}
  <NewGameSheet {play} {from} onstarted={onplay} {onclose} />
{/snippet}

{#if route.screen === "play"}
  <PlayScreen
    {play}
    {onplayer}
    ontoday={() => navigation.push({ screen: "player", isForToday: true })}
    {onsettings}
    {onroundrobin}
    onstudy={() => onstudy("live")}
    onreview={() => navigation.push({ screen: "review", of: "play" })}
    {onlesson}
  />
{:else if route.screen === "friend"}
  {#await load.friend() then { default: FriendScreen }}
    <FriendScreen
      game={route.game}
      isNews={route.isNews ?? false}
      onreview={async () =>
        navigation.push({
          screen: "review",
          of: { game: await commands.friendGameRow(route.game) },
        })}
      {onback}
    />
  {/await}
{:else if route.screen === "player"}
  {#await load.player() then { default: PlayerScreen }}
    <PlayerScreen
      levels={play.levels}
      showsToday={route.isForToday === true && scrolled.size === 0}
      onround={(first, rest) => navigation.push(routeOf(first, rest))}
      {onlesson}
      {onlevel}
      onclub={() => navigation.push({ screen: "club" })}
      {onsettings}
      {onplay}
      {onback}
    />
  {/await}
{:else if route.screen === "club"}
  {#await load.club() then { default: ClubScreen }}
    <ClubScreen {onroundrobin} {onback} />
  {/await}
{:else if route.screen === "round-robin"}
  {#await load.roundRobin() then { default: RoundRobinScreen }}
    <RoundRobinScreen
      id={route.id}
      onplay={(seats) => play.playPairing(route.id, seats).then(onplay)}
      {onback}
    />
  {/await}
{:else if route.screen === "learn"}
  {#await load.learn() then { default: LearnScreen }}
    <LearnScreen
      {onlesson}
      {ontask}
      onpuzzles={() => navigation.open("puzzles")}
      onopenings={() => navigation.push({ screen: "openings" })}
      onproblems={() => navigation.push({ screen: "problems" })}
    />
  {/await}
{:else if route.screen === "lesson"}
  {#await load.lesson() then { default: LessonScreen }}
    <LessonScreen
      name={route.name}
      onnext={(name) => navigation.replace({ screen: "lesson", name })}
      {onward}
      {onlesson}
      {onback}
    />
  {/await}
{:else if route.screen === "task"}
  {#await load.task() then { default: TaskScreen }}
    <TaskScreen
      request={route.request}
      title={route.title}
      {onward}
      {onlesson}
      {onstudy}
      {onback}
      {playFrom}
    />
  {/await}
{:else if route.screen === "openings"}
  {#await load.openings() then { default: OpeningsScreen }}
    <OpeningsScreen onopen={onopening} {ontask} {onback} />
  {/await}
{:else if route.screen === "opening"}
  {#await load.opening() then { default: OpeningScreen }}
    <OpeningScreen
      opening={route.opening}
      ongames={(fen) => navigation.push({ screen: "games", fen })}
      {ontask}
      {onstudy}
      {onback}
    />
  {/await}
{:else if route.screen === "problems"}
  {#await load.problems() then { default: BooksScreen }}
    <BooksScreen {onsolve} ongames={() => navigation.open("games")} {onback} />
  {/await}
{:else if route.screen === "problem"}
  {#await load.problem() then { default: ProblemScreen }}
    <ProblemScreen
      game={route.game}
      onnext={(game) => navigation.replace({ ...route, game })}
      onstudy={() => onstudy({ game: route.game })}
      {onlesson}
      {onback}
    />
  {/await}
{:else if route.screen === "guess"}
  {#await load.guess() then { default: GuessScreen }}
    <GuessScreen game={route.game} onstudy={() => onstudy({ game: route.game })} {onback} />
  {/await}
{:else if route.screen === "puzzles"}
  {#await load.puzzles() then { default: PuzzlesScreen }}
    <PuzzlesScreen {ontask} {onlesson} onlearn={() => navigation.open("learn")} />
  {/await}
{:else if route.screen === "games"}
  {#await load.games() then { default: GamesScreen }}
    <GamesScreen
      fen={route.fen}
      among={route.among}
      onreview={(games) => navigation.push({ screen: "review-together", games })}
      onopen={(game, list, fen) =>
        navigation.push({ screen: "study", subject: { game }, list, fen })}
      {onsolve}
      onguess={(game) => navigation.push({ screen: "guess", game, from: "games" })}
      onsheet={(sheet) => navigation.push({ screen: "study", sheet })}
      {onresume}
      ondeleted={() => play.retry()}
      {onplay}
    />
  {/await}
{:else if route.screen === "study"}
  {#await load.study() then { default: StudyScreen }}
    <StudyScreen
      subject={route.subject}
      list={route.list}
      fen={route.fen}
      sheet={route.sheet}
      analyseAt={route.analyseAt}
      onreview={() => navigation.push({ screen: "review", of: "study" })}
      onfindgames={(fen, among) => navigation.push({ screen: "games", fen, among })}
      {onsolve}
      {playFrom}
    />
  {/await}
{:else if route.screen === "review"}
  {#await load.review() then { default: ReviewScreen }}
    {const subject = route.of === "study" ? undefined : route.of === "play" ? "live" : route.of}
    <ReviewScreen
      of={route.of}
      firstPly={route.ply}
      onanalyse={(analyseAt) => navigation.push({ screen: "study", subject, analyseAt })}
      {onlesson}
      {onopening}
      {onback}
    />
  {/await}
{:else if route.screen === "review-together"}
  {#await load.together() then { default: TogetherScreen }}
    <TogetherScreen
      games={route.games}
      onreview={(game, ply) => navigation.push({ screen: "review", of: { game }, ply })}
      {onlesson}
      {ontask}
      {onback}
    />
  {/await}
{:else if route.screen === "settings"}
  {#await load.settings() then { default: SettingsScreen }}
    <SettingsScreen onabout={() => navigation.open("about")} {onplayer} {onback} />
  {/await}
{:else if route.screen === "about"}
  {#await load.about() then { default: AboutScreen }}
    <AboutScreen {onback} />
  {/await}
{:else}
  <!-- A route with no branch above fails the type checker here. -->
  {route.screen satisfies never}
{/if}
