import { keep, recall } from "../state/kept";

/** The deck that this browser's player last chose for a format. */
export const favourite = {
  get: (format: string) => recall<string>(`favourite.${format}`),
  set: (format: string, deck: string) => keep(`favourite.${format}`, deck),
};
