export { MatchGame } from '../../game/game-page';
