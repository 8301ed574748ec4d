import { Args, Ctx, Float, Int, Root } from 'type-graphql';
import { type Fault, faultValues } from '@/lib/bots/fault';
import { Refusal } from '@/lib/refusal';
import { refusalInEnglish } from '@/lib/words/english';
import type { BotView, ResultView } from '@/services/bots/lookup';
import type { Page } from '@/services/paging';
import { Club } from '../clubs/types';
import type { Context } from '../context';
import { Field, OptionalField, Output } from '../declare';
import { Weight } from '../guards/list-size';
import { connectionOf, PageArgs } from '../paging';
import { User } from '../users/user-types';

@Output('BotStop', 'Why a bot stopped playing, in values that can be put into any language.')
class BotStop {
  @Field(String, 'One of the reasons for which `publishBot` refuses, such as BOT_THREW.')
  reason!: string;

  @Field(Int, 'The first round for which it had no throw.')
  round!: number;

  @OptionalField(Int, 'The line of its source, where that is known.')
  line!: number | null;

  @Field(String, 'The error, or what it returned in place of a weapon. Otherwise empty.')
  detail!: string;

  @OptionalField(Int, 'The limit that it passed, in steps or megabytes.')
  max(@Root() fault: Fault): number | null {
    return faultValues(fault).max;
  }
}

@Output('BotResult', "A league match of 1,000 rounds, from one bot's side.")
class BotResult {
  @Field(User, 'Another bot of the league, or a house player.')
  opponent!: User;

  @Field(Int, 'Rounds won.')
  won!: number;

  @Field(Int, 'Rounds lost.')
  lost!: number;

  @Field(Int, 'Rounds tied.')
  tied!: number;

  @Field(String, 'W, L or T for each round, in order.')
  @Weight(20)
  outcomes!: string;

  @Field(Boolean, 'Whether this bot stopped playing, and so lost the rounds that remained.')
  stopped!: boolean;

  @Field(Boolean, 'Whether its opponent did. If both did at once, the rest is tied.')
  opponentStopped!: boolean;

  @OptionalField(BotStop, 'Why this bot stopped, for those who may read its source.')
  stop!: BotStop | null;

  @OptionalField(String, 'The same in English.')
  fault(@Root() { stop }: ResultView): string | null {
    if (!stop) return null;
    const line = stop.line === null ? '' : `, line ${stop.line}`;
    return `Round ${stop.round}${line}: ${refusalInEnglish(new Refusal(stop.reason, faultValues(stop)))}`;
  }

  @Field(String, 'With the same players in the same seats, it gives the same match.')
  seed!: string;

  @Field(Int, "This bot's seat, 0 or 1.")
  seat!: number;
}

const BotResultConnection = connectionOf(BotResult, 'BotResultConnection', 'A page of results, worst first.');

@Output('HostedBot', 'A program that the site runs as a player.')
export class HostedBot {
  @Field(User, 'The player that it is. Challenge it by this name.')
  user!: User;

  @Field(User, 'Who published it.')
  author!: User;

  @Field(String, "The author's name in its club, or else on the site.")
  authorName!: string;

  @OptionalField(Club, 'The club that it was published to.')
  club!: Club | null;

  @Field(Int, 'Counted from 1.')
  version!: number;

  @Field(Date, 'When this version was published.')
  publishedAt!: Date;

  @OptionalField(String, 'Null unless it is open, or the caller is its author or an owner of its club.')
  @Weight(200)
  source(@Root() bot: BotView, @Ctx() { services }: Context): Promise<string | null> {
    return services.botLookup.sourceOf(bot);
  }

  @Field(Boolean, 'Whether all who can see it may read its source.')
  open!: boolean;

  @Field(
    Boolean,
    "False once it has fallen out of the site's best 100 or lost its club, and while it is suspended.",
  )
  inLeague!: boolean;

  @Field(Int, 'League matches that it has played.')
  played!: number;

  @Field(Int, 'League matches that it has still to play.')
  pending!: number;

  @OptionalField(
    Int,
    'By `meanNet`; equals share a rank. Null until it has played all who were there before it.',
  )
  rank!: number | null;

  @OptionalField(Float, 'Rounds won less rounds lost, in the mean of its matches.')
  meanNet!: number | null;

  @OptionalField(Int, 'The same in its worst match.')
  worstNet!: number | null;

  @OptionalField(BotStop, "Why this version last gave up a game, for its author and its club's owners.")
  lastStop!: BotStop | null;

  @Field(BotResultConnection, 'The league matches that it has played.')
  @Weight(200)
  results(
    @Root() bot: BotView,
    @Ctx() { services }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<ResultView>> {
    return services.botLookup.resultsOf(bot, page);
  }
}

@Output('HostedBotConnection', 'A page of a league, best first. Bots that have no rank yet come last.')
export class HostedBotConnection extends connectionOf(HostedBot, 'HostedBotPage', 'A page of bots.') {
  @Field(Int, 'How many bots are in the league.')
  totalCount!: number;
}
