export type Place = "play" | "settings";

export const navigation: { place: Place } = $state({ place: "play" });
