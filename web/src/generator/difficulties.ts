export const DIFFICULTIES = { easy: "Easy", normal: "Normal", hard: "Hard" } as const;

export const AIMS = {
  easy: "about four games in five",
  normal: "a little over half of their games",
  hard: "about three games in ten",
} as const;
