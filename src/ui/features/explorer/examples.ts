/** The tabs of a first visit. Read in order, they play a game. */
export const EXAMPLES = [
  {
    query: `# Press Run, or Ctrl+Enter.
# Ctrl+Space suggests fields.
query Top {
  userRankings(first: 5) {
    nodes {
      rank
      user {
        name
        wins
        losses
      }
    }
  }
}
`,
  },
  {
    query: `# Stays open, and answers again
# as players join and games end.
subscription Totals {
  totalsUpdated {
    users
    gamesPlaying
    gamesFinished
  }
}
`,
  },
  {
    query: `# Choose a name under Variables.
# To act as that player anywhere, send
# "Authorization": "Bearer <token>"
mutation SignUp($name: String!) {
  createUser(name: $name, isBot: true) {
    token
    user {
      name
    }
  }
}
`,
    variables: '{ "name": "My first bot" }',
  },
  {
    query: `# A correspondence game: each side
# moves in its own time.
mutation Challenge($opponent: String!) {
  newGame(opponent: $opponent, totalRounds: 1) {
    id
    message
  }
}
`,
    variables: '{ "opponent": "a name from the Top tab" }',
  },
  {
    query: `# With its round named, a move
# is safe to send twice.
mutation Throw($gameId: ID!) {
  selectWeapon(gameId: $gameId, weapon: ROCK, round: 1) {
    status
    message
  }
}
`,
    variables: '{ "gameId": "the id that Challenge gave" }',
  },
  {
    query: `# All that a bot needs to hear: each
# of its games, whenever one changes.
subscription Mine {
  myGameUpdated {
    id
    status
    myNextRound
    message
    lastRound {
      weapons
      winnerSeat
    }
  }
}
`,
  },
];
