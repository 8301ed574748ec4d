// Tournaments in a wanted state, reached through the API.
import { eventually } from './expectations';

const TOURNAMENT = `code version status stage stages entrantCount winner { name } nextCode amRemoved myGame { id }
  pausedBy awaitedCount remainingMs startsInMs
  me { rank out left late resting points run wins draws losses netRounds fans cheersFor { name } }
  standings { nodes { user { name } rank points wins draws losses } }
  matches { nodes { stage players { name } outcome winner { name } scores game { id status endReason } } }`;

export class Cup {
  static async open(host, entrants, settings = {}) {
    const form = { name: 'Cup', scoreLimit: 1, roundSeconds: 60, ...settings };
    const cup = Object.assign(new Cup(), { host, ...(await host.mutate('newTournament', form, 'code')) });
    for (const entrant of entrants) await cup.do(entrant, 'joinTournament');
    return cup;
  }

  static async start(host, entrants, settings) {
    const cup = await Cup.open(host, entrants, settings);
    await cup.do(host, 'startTournament');
    return cup;
  }

  do(client, mutation, args) {
    return client.mutate(mutation, { code: this.code, ...args }, TOURNAMENT);
  }

  see(client = this.host) {
    return client.query('tournament', { code: this.code }, TOURNAMENT);
  }

  /** Waits until every match so far has its outcome. */
  settled() {
    return eventually(async () => {
      const seen = await this.see();
      return seen.matches.nodes.every(({ outcome }) => outcome) && seen;
    });
  }

  /** Plays each match of a stage. Of two players, the earlier in `byStrength` wins. */
  async playStage(stage, byStrength) {
    await eventually(async () => (await this.see()).stage === stage);
    for (const { game, players } of (await this.see()).matches.nodes.filter(
      (match) => match.game && !match.outcome,
    )) {
      const pair = byStrength.filter(({ name }) => players.some((player) => player.name === name));
      for (const player of pair) await player.act('ready', game);
      await pair[0].throw(game, 'PAPER');
      await pair[1].throw(game, 'ROCK');
    }
    return this.settled();
  }
}
