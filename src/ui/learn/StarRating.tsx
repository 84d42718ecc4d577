import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { getStarCount, MAX_STAR_COUNT } from "../../core/lessons/scoring.ts";

const STAR_NUMBERS = Array.from({ length: MAX_STAR_COUNT }, (_, index) => index + 1);

interface StarRatingProps {
  readonly crossCount: number;
  readonly par: number;
  readonly sizePx?: number;
}

export function StarRating({ crossCount, par, sizePx = 14 }: StarRatingProps): ReactNode {
  const starCount = getStarCount(crossCount, par);
  return (
    <span className="star-rating" role="img" aria-label={`${starCount} of ${MAX_STAR_COUNT} stars`}>
      {STAR_NUMBERS.map((starNumber) => (
        <Star
          key={starNumber}
          size={sizePx}
          className={starNumber <= starCount ? "earned" : undefined}
          aria-hidden
        />
      ))}
    </span>
  );
}
