import { MIN_GAMES } from './plain-ranks';

export const PAGE_SIZE = 50;

const RANKING = 'rank user { name isBot wins losses draws winRatio rating { value settled } }';
const GAME = 'id format status createdAt endedAt players { score user { name } } winner { name }';
const CLUB_ROW = 'rank points wins draws losses member { name user { id } }';
const page = (fields) => `nodes { ${fields} } pageInfo { hasNextPage endCursor }`;

export const ONE_RANK = {
  name: 'rank',
  title: "A mid-table player's rank",
  query: `query ($midTableName: String!) { userRanking(name: $midTableName) { ${RANKING} } }`,
  board: 'record',
};

/**
 * Variables come from a subject. `board` names the ranking to check the answer's ranks against, and
 * `lists` picks the lists that must be full pages, so that both sizes do the same work.
 */
export const OPERATIONS = [
  {
    name: 'top',
    title: 'The top page',
    query: `{ userRankings { ${page(RANKING)} } }`,
    lists: ({ userRankings }) => [userRankings.nodes],
    board: 'record',
  },
  {
    name: 'middle',
    title: 'A page from the middle',
    query: `query ($midTableCursor: String!) { userRankings(after: $midTableCursor) { ${page(RANKING)} } }`,
    lists: ({ userRankings }) => [userRankings.nodes],
    board: 'record',
  },
  ONE_RANK,
  {
    name: 'search',
    title: 'A name search',
    query: `query ($prefix: String!) { searchUsers(prefix: $prefix) { ${page(RANKING)} } }`,
    lists: ({ searchUsers }) => [searchUsers.nodes],
    board: 'record',
  },
  {
    name: 'rating',
    title: 'The rating board',
    query: `{ userRankings(order: RATING) { ${page(RANKING)} } }`,
    lists: ({ userRankings }) => [userRankings.nodes],
    board: 'rating',
  },
  {
    name: 'min-games',
    title: `The top page with at least ${MIN_GAMES} games`,
    query: `{ userRankings(minGames: ${MIN_GAMES}) { ${page(RANKING)} } }`,
    lists: ({ userRankings }) => [userRankings.nodes],
    board: 'minGames',
  },
  ...[
    ['today', "Today's table", 'period: TODAY'],
    ['week', "This week's table of people", 'period: THIS_WEEK, players: PEOPLE'],
    ['last-month', "Last month's table", 'period: THIS_MONTH, previous: true'],
    ['bots', 'The all-time table of bots', 'players: BOTS'],
  ].map(([name, title, view]) => ({
    name,
    title,
    query: `{ userRankings(${view}) { ${page(RANKING)} } }`,
    lists: ({ userRankings }) => [userRankings.nodes],
  })),
  {
    name: 'month-rank',
    title: 'A rank in this month',
    query: `query ($busyName: String!) { userRanking(name: $busyName, period: THIS_MONTH) { ${RANKING} } }`,
  },
  {
    name: 'week-search',
    title: "A search among this week's people",
    query: `query ($prefix: String!) { searchUsers(prefix: $prefix, period: THIS_WEEK, players: PEOPLE) { ${page(RANKING)} } }`,
    lists: ({ searchUsers }) => [searchUsers.nodes],
  },
  {
    name: 'results',
    title: '`finishedGames` after a cursor',
    query: `query ($resultCursor: String!) { finishedGames(after: $resultCursor) { ${page(GAME)} } }`,
    lists: ({ finishedGames }) => [finishedGames.nodes],
  },
  {
    name: 'results-since',
    title: '`finishedGames` since a time',
    query: `query ($halfway: DateTimeISO!) { finishedGames(since: $halfway) { ${page(GAME)} } }`,
    lists: ({ finishedGames }) => [finishedGames.nodes],
  },
  {
    name: 'user-stats',
    title: '`userStats`',
    query: `{ userStats { ${page('user { name } wins losses draws winRatio')} } }`,
    lists: ({ userStats }) => [userStats.nodes],
  },
  {
    name: 'user-games',
    title: '`userGames`',
    query: `query ($busyName: String!) {
      userGames(name: $busyName, status: [WAITING, ACTIVE, FINISHED]) { ${page(GAME)} }
    }`,
    lists: ({ userGames }) => [userGames.nodes],
  },
  {
    name: 'all-games',
    title: '`allGames`',
    query: `{ allGames { ${page(GAME)} } }`,
    lists: ({ allGames }) => [allGames.nodes],
  },
  {
    name: 'lobby',
    title: 'The lobby',
    query: `{ lobby { playersOnline openGames { ${GAME} } liveGames { ${GAME} } } }`,
    lists: ({ lobby }) => [lobby.openGames, lobby.liveGames],
  },
  {
    name: 'player',
    title: 'A player page',
    query: `query ($busyName: String!) {
      user(name: $busyName) {
        online streak bestStreak rating { value deviation settled } ratingHistory { at rating }
        weapons { weapon thrown won lost drawn } headToHead { wins losses draws }
      }
      userRanking(name: $busyName) { ${RANKING} }
      playing: userGames(name: $busyName) { ${page(GAME)} }
      past: userGames(name: $busyName, status: [FINISHED]) { ${page(GAME)} }
    }`,
    lists: ({ past }) => [past.nodes],
    board: 'record',
  },
  {
    name: 'club',
    title: "A club's page",
    query: `{
      club(id: "club0") {
        name code memberCount me { name isOwner } chat { host }
        members(hereNow: true) { ${page('name user { id name }')} }
        table { ${page(CLUB_ROW)} }
        allTime: table(period: ALL_TIME) { ${page(CLUB_ROW)} }
        pastWinners { month ${CLUB_ROW} }
        unfinishedGames { ${GAME} }
        latestGames { ${GAME} }
        tournaments(first: 10) { ${page('code name status winnerName')} }
      }
    }`,
    lists: ({ club }) => [club.table.nodes, club.allTime.nodes],
  },
  { name: 'totals', title: '`totals`', query: '{ totals { users gamesPlaying gamesFinished } }' },
  { name: 'empty', title: 'An empty request, for comparison', query: '{ __typename }' },
];

export function rankingsIn({ userRanking, userRankings, searchUsers }) {
  return (userRankings ?? searchUsers)?.nodes ?? [userRanking];
}
