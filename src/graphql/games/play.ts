import { Arg, Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { GameView } from '@/lib/game/view';
import type { Weapon } from '@/lib/weapons';
import { requirePlayer } from '@/services/users/caller';
import type { Context } from '../context';
import { GameId } from '../declare';
import { WeaponEnum } from '../enums';
import { Game } from './game-types';

@Resolver()
export class PlayResolver {
  @Mutation(() => Game, {
    description: 'Takes the free seat of a live game, or accepts one by correspondence. Harmless to repeat.',
  })
  joinGame(@Ctx() { services, caller }: Context, @GameId() gameId: string): Promise<GameView> {
    return services.play.join(requirePlayer(caller).userId, gameId);
  }

  @Mutation(() => Game, {
    description: 'Says that the caller is there, for 20 s. Play starts when both are ready at once.',
  })
  ready(@Ctx() { services, caller }: Context, @GameId() gameId: string): Promise<GameView> {
    return services.play.ready(requirePlayer(caller).userId, gameId);
  }

  @Mutation(() => Game, {
    description: 'Takes back `ready` before its 20 s are up. Does nothing once play has started.',
  })
  unready(@Ctx() { services, caller }: Context, @GameId() gameId: string): Promise<GameView> {
    return services.play.unready(requirePlayer(caller).userId, gameId);
  }

  @Mutation(() => Game, { description: "Makes the caller's choice for their next round. It is final." })
  selectWeapon(
    @Ctx() { services, caller }: Context,
    @GameId() gameId: string,
    @Arg('weapon', () => WeaponEnum, { description: 'What to throw.' }) weapon: Weapon,
    @Arg('round', () => Int, {
      nullable: true,
      description: 'Give it, and the move is safe to send again and cannot land in a later round.',
    })
    round?: number | null,
  ): Promise<GameView> {
    return services.play.selectWeapon(requirePlayer(caller).userId, gameId, { weapon, round: round ?? null });
  }

  @Mutation(() => Game, {
    description: 'Ends a game without a result, or declines an invitation. See `Game.canCancel`.',
  })
  cancelGame(@Ctx() { services, caller }: Context, @GameId() gameId: string): Promise<GameView> {
    return services.play.cancel(requirePlayer(caller).userId, gameId);
  }

  @Mutation(() => Game, { description: 'Gives up an active live game, as a loss.' })
  resignGame(@Ctx() { services, caller }: Context, @GameId() gameId: string): Promise<GameView> {
    return services.play.resign(requirePlayer(caller).userId, gameId);
  }
}
