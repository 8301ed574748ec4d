// The game as every peer plays it. A state is plain JSON, and a view has the shape of Roshambo's.
const BEATS = { R: 'S', P: 'R', S: 'P' };
const WEAPONS = { R: 'ROCK', P: 'PAPER', S: 'SCISSORS' };

export const newGame = (scoreLimit) => ({ scoreLimit, moves: ['', ''], scores: [0, 0] });

export const isOver = ({ scores, scoreLimit }) => scores.includes(scoreLimit);

const revealedCount = ({ moves }) => Math.min(moves[0].length, moves[1].length);

/** Changes the game in place. False if the move is not allowed. */
export function choose(game, seat, { weapon, round }) {
  const { moves, scores } = game;
  const isOwed = round === revealedCount(game) + 1 && moves[seat].length < round;
  if (isOver(game) || !isOwed || WEAPONS[weapon[0]] !== weapon) return false;
  moves[seat] += weapon[0];
  const [first, second] = moves.map((letters) => letters[round - 1]);
  if (first && second && first !== second) scores[BEATS[first] === second ? 0 : 1] += 1;
  return true;
}

export function viewOf(game) {
  const number = revealedCount(game);
  const weapons = game.moves.map((letters) => WEAPONS[letters[number - 1]]);
  return {
    status: isOver(game) ? 'FINISHED' : 'ACTIVE',
    players: game.scores.map((score, seat) => ({ score, hiddenMoves: game.moves[seat].length - number })),
    lastRound: number === 0 ? null : { number, weapons },
  };
}
